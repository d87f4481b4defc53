package cluster

import (
	"hash/crc32"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/claims"
)

var (
	testID     = Identity{1, 2, 3}
	testScores = game.Bounds{Low: -1, High: 1}
)

// fact returns the ith of many facts, of which every other has a zone. No other test makes one.
func fact(i int, work uint8) Fact {
	f := Fact{Key: game.Key{uint64(i), ^uint64(i)}, Low: int16(i%3 - 1), High: 1, Work: work, Shared: i%4 == 1}
	if i%2 == 1 {
		f.Zone, f.Moves = game.Zone{uint64(i), 1 << 40}, uint16(i)
	}
	return f
}

func facts(from, to int, work uint8) (list []Fact) {
	for i := from; i < to; i++ {
		list = append(list, fact(i, work))
	}
	return list
}

func TestAMessageIsReadBackOrRefused(t *testing.T) {
	want := message{sender: 7, sequence: 9, asks: true, marks: []claims.Mark{2, 4}, facts: facts(0, 5, 3)}
	data := want.append(nil, testID)
	var got message
	if !got.parse(data, testID, testScores, 2) || !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v", got)
	}
	if got.parse(data, Identity{9}, testScores, 2) {
		t.Error("a message of another search is taken")
	}
	for i := range data {
		changed := slices.Clone(data)
		changed[i] ^= 1
		if got.parse(changed, testID, testScores, 2) || got.parse(data[:i], testID, testScores, 2) {
			t.Errorf("damage at byte %d goes unnoticed", i)
		}
		// Under a right checksum, a message that is cut short may lose facts but must not change one.
		cut := order.AppendUint32(slices.Clone(data[:i]), crc32.ChecksumIEEE(data[:i]))
		if got.parse(cut, testID, testScores, 2) && !reflect.DeepEqual(got.facts, want.facts[:len(got.facts)]) {
			t.Errorf("the first %d bytes give %+v", i, got.facts)
		}
	}
}

func TestImpossibleFactsAreRefused(t *testing.T) {
	for name, spoil := range map[string]func(*Fact){
		"too low":        func(f *Fact) { f.Low = -2 },
		"too high":       func(f *Fact) { f.High = 2 },
		"crossed bounds": func(f *Fact) { f.Low, f.High = 1, 0 },
		"too much work":  func(f *Fact) { f.Work = 65 },
	} {
		m := message{facts: facts(0, 2, 3)}
		spoil(&m.facts[1])
		if new(message).parse(m.append(nil, testID), testID, testScores, 2) {
			t.Errorf("%s: the fact is taken", name)
		}
	}
}

// A network delivers each message at once, to all processes but the sender and the deaf.
type network struct{ processes []*process }

// A process has one worker, which is in no position until a test says so.
type process struct {
	*Link
	network *network
	number  uint64
	inbox   [][]byte
	deaf    bool

	post    *Post
	line    claims.Line
	nodes   int64
	learned []Fact
	largest int // of the messages sent
}

// start adds a process, which is junior to those before it.
func (n *network) start(memory int64) *process {
	p, table := &process{network: n, number: uint64(len(n.processes) + 1)}, new(claims.Table)
	p.Link = NewLink(p, testID, testScores, 2, table, memory, func(f Fact) { p.learned = append(p.learned, f) })
	p.post, n.processes = p.NewPost(), append(n.processes, p)
	p.line.Join(table)
	return p
}

func (p *process) Worker() uint64 { return p.number }

func (p *process) Send(_ string, message []byte) {
	p.largest = max(p.largest, len(message))
	for _, other := range p.network.processes {
		if other != p && !other.deaf {
			other.inbox = append(other.inbox, slices.Clone(message))
		}
	}
}

func (p *process) Receive(string) (message []byte) {
	if len(p.inbox) > 0 {
		message, p.inbox = p.inbox[0], p.inbox[1:]
	}
	return message
}

// search lets some nodes pass, in which the worker proves some facts, and then has it exchange.
func (p *process) search(nodes int64, proved ...Fact) (lapsed bool) {
	for _, f := range proved {
		p.post.Add(f)
	}
	p.nodes += nodes
	return p.post.Exchange(&p.line, p.nodes)
}

// settle lets everyone exchange until all that was asked for has arrived.
func (n *network) settle() {
	for range 5 {
		for _, p := range n.processes {
			p.search(sendEvery)
		}
	}
}

func (p *process) expect(t *testing.T, want []Fact) {
	t.Helper()
	got := slices.Clone(p.learned)
	slices.SortFunc(got, func(a, b Fact) int { return int(a.Key[0]) - int(b.Key[0]) })
	if !reflect.DeepEqual(got, want) {
		t.Errorf("process %d has learned %d facts, which are not the %d expected", p.number, len(got), len(want))
	}
}

func TestFactsReachTheOthersUnlessTheyAreCheap(t *testing.T) {
	var n network
	a, b := n.start(0), n.start(0)
	n.settle()
	many := facts(0, 3*maxFacts, leastWork)
	a.search(sendEvery, append(facts(-5, 0, leastWork-1), many...)...)
	if a.post.Due(a.nodes+sendEvery-1) || !a.post.Due(a.nodes+sendEvery) || a.largest > 64_000 {
		t.Errorf("the next exchange is due at %d, and the largest message has %d bytes", a.post.due-a.nodes, a.largest)
	}
	a.inbox = append(a.inbox, b.inbox[0]) // as a server does that echoes
	b.inbox = append(b.inbox, []byte("rubbish"))
	n.settle()
	a.expect(t, nil)
	b.expect(t, many)
	if b.Received.Load() != int64(len(many)) || b.Dropped.Load() != 1 {
		t.Errorf("%d received and %d dropped", b.Received.Load(), b.Dropped.Load())
	}
}

func TestALatecomerGetsTheCostlyFactsFromOneProcess(t *testing.T) {
	var n network
	a, _ := n.start(1<<20), n.start(1<<20)
	n.settle()
	costly := facts(0, 2*maxFacts+1, archivedWork)
	a.search(sendEvery, append(facts(-5, 0, archivedWork-1), costly...)...)
	n.settle()
	late := n.start(1 << 20)
	n.settle()
	late.expect(t, costly)

	// Once a process has caught up, what is sent again for others does not fill its archive.
	for _, p := range n.processes {
		p.search(8 * lapseAfter)
	}
	n.settle()
	n.start(1 << 20)
	n.settle()
	if kept := len(late.archive.facts); kept != len(costly) {
		t.Errorf("%d facts are kept, of %d", kept, len(costly))
	}
}

func TestAProcessThatMissedMuchAsksAgain(t *testing.T) {
	for missed, want := range map[int][]Fact{longGap / 2: nil, 2 * longGap: facts(0, 1, archivedWork)} {
		var n network
		a, b := n.start(0), n.start(0)
		n.settle()
		b.deaf = true
		a.search(sendEvery, fact(0, archivedWork))
		for range missed {
			a.search(sendEvery)
		}
		b.deaf = false
		n.settle()
		b.expect(t, want)
	}
}

func TestClaimsHoldWhileTheirProcessIsHeard(t *testing.T) {
	var n network
	a, b := n.start(0), n.start(0)
	key := fact(0, 0).Key
	isFree := func() bool {
		entered := b.line.Enter(key, true, b.nodes)
		if entered {
			b.line.Leave(false)
		}
		return entered
	}
	stay := func(nodes int64) { a.search(nodes); b.search(1) }
	a.line.Enter(key, true, a.nodes)
	stay(claimAfter - 1)
	if !isFree() {
		t.Error("a short stay is claimed")
	}
	stay(1)
	if isFree() {
		t.Error("a long stay is not claimed")
	}
	a.line.Leave(false)
	stay(1)
	if !isFree() {
		t.Error("a claim outlasts the stay")
	}
	a.line.Enter(key, true, a.nodes)
	stay(claimAfter)
	if b.search(lapseAfter/2) || isFree() {
		t.Error("a claim lapses early")
	}
	if !b.search(lapseAfter) || !isFree() || b.search(1) {
		t.Error("the claim of a silent process does not lapse, or that is not reported once")
	}
}

func TestOfTwoCrossedClaimsTheJuniorsGoes(t *testing.T) {
	var n network
	senior, junior := n.start(0), n.start(0)
	for _, p := range n.processes {
		p.line.Enter(fact(0, 0).Key, true, 0)
	}
	n.settle()
	_, seniorGoes := senior.line.Crossed()
	if _, juniorGoes := junior.line.Crossed(); seniorGoes || !juniorGoes {
		t.Errorf("the senior backs off: %v; the junior: %v", seniorGoes, juniorGoes)
	}
}

func TestAFileKeepsTheCostliestFactsThatFit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "facts")
	load := func(id Identity) (*process, error) {
		p := new(network).start(0)
		p.id = id
		return p, p.Load(t.Context(), path)
	}
	if _, err := load(testID); err != nil {
		t.Errorf("without a file: %v", err)
	}
	p, costly := new(network).start(0), facts(0, 100, archivedWork+1)
	p.search(sendEvery, append(facts(100, 5*maxFacts, archivedWork), costly...)...)
	if err := p.Save(path); err != nil {
		t.Fatal(err)
	}
	for id, want := range map[Identity][]Fact{testID: costly, {9}: nil} {
		resumed, err := load(id)
		if err != nil {
			t.Error(err)
		}
		resumed.expect(t, want)
	}
	os.Truncate(path, 100)
	cut, _ := load(testID)
	cut.expect(t, nil)
	os.WriteFile(path, []byte("notes that happen to be in the way"), 0o666)
	if _, err := load(testID); err == nil {
		t.Error("a file of another kind is taken, and would be replaced")
	}
}

func TestTheSamplesOpen(t *testing.T) {
	for name, want := range map[string][]Fact{"v1.facts": nil, "v2.facts": facts(0, 20, archivedWork)} {
		p := new(network).start(0)
		if err := p.Load(t.Context(), "../../testdata/"+name); err != nil {
			t.Error(err)
		}
		p.expect(t, want)
	}
}
