package cluster

import (
	"encoding/hex"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/claims"
)

// An Exchange is that of package solve.
type Exchange interface {
	Worker() uint64
	Send(topic string, message []byte)
	Receive(topic string) []byte
}

// Time is counted in nodes, so that a simulation is exact and a slow game needs no other settings.
const (
	claimAfter = 64 // nodes in a position
	sendEvery  = 256
	leastWork  = 2       // of a fact that is sent, as in Fact.Work
	lapseAfter = 1 << 17 // nodes without a word from a process, after which its claims go
	maxPeers   = 4096
	longGap    = 64 // messages lost in a row, after which the costly facts are asked for
)

// A Link joins the workers of one process to the others. It is safe for concurrent use.
type Link struct {
	// Received counts the facts taken in, and Dropped the messages refused.
	Received, Dropped atomic.Int64

	exchange Exchange
	id       Identity
	topic    string
	scores   game.Bounds
	width    int // words in a zone
	claims   *claims.Table
	learn    func(Fact)

	mu      sync.Mutex
	posts   []*Post
	out, in message
	data    []byte
	peers   map[uint64]*peer
	clock   int64 // nodes, as the first post counts them
	swept   int64
	lapses  int // how many processes have fallen silent with claims
	archive archive
	behind  bool // whether the archive lacks what was proved before this process began
	resend  int  // how many facts of the archive are still to be sent again
}

type peer struct {
	marks    []claims.Mark
	sequence uint32
	heard    int64
}

// NewLink returns a link that passes each fact of another process to learn. It keeps costly
// facts in about the given number of bytes.
func NewLink(e Exchange, id Identity, scores game.Bounds, width int, table *claims.Table, memory int64, learn func(Fact)) *Link {
	l := &Link{exchange: e, id: id, topic: hex.EncodeToString(id[:]), scores: scores, width: width, claims: table, learn: learn, peers: map[uint64]*peer{}}
	l.behind = true
	l.out.sender, l.out.asks, l.archive.room = e.Worker(), true, int(min(max(memory/int64(160+8*width), maxFacts), 1<<20))
	return l
}

// A Post is where one worker hands in its facts and claims. A nil post does nothing.
type Post struct {
	link   *Link
	facts  []Fact
	marks  []claims.Mark // as last handed in
	due    int64
	lapses int // that the worker knows of
}

// NewPost returns the post for one more worker.
func (l *Link) NewPost() *Post {
	if l == nil {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.posts = append(l.posts, &Post{link: l})
	return l.posts[len(l.posts)-1]
}

// Add passes on a fact, unless it is cheaper to prove again than for everyone to take in.
func (p *Post) Add(f Fact) {
	if p != nil && f.Work >= leastWork {
		f.Zone = slices.Clone(f.Zone)
		p.facts = append(p.facts, f)
	}
}

// Due reports whether the worker should call Exchange.
func (p *Post) Due(nodes int64) bool { return p != nil && nodes >= p.due }

// Exchange sends the worker's facts and claims, and takes in what has arrived. It reports
// whether claims have lapsed, so that moves which the worker left to others are open again.
func (p *Post) Exchange(line *claims.Line, nodes int64) (lapsed bool) {
	if p == nil {
		return false
	}
	l := p.link
	l.mu.Lock()
	defer l.mu.Unlock()
	p.due, p.marks = nodes+sendEvery, line.Marks(p.marks[:0], nodes-claimAfter)
	l.out.marks = l.out.marks[:0]
	for _, post := range l.posts {
		l.out.marks = append(l.out.marks, post.marks[:min(len(post.marks), maxMarks/len(l.posts))]...)
	}
	if p == l.posts[0] {
		l.clock = nodes
	}
	l.receive()
	l.archive.add(p.facts)
	l.send(p.facts, false)
	p.facts, l.resend = p.facts[:0], min(l.resend, len(l.archive.facts))
	if from := max(l.resend-maxFacts, 0); l.resend > 0 {
		l.send(l.archive.facts[from:l.resend], true)
		l.resend = from
	}
	lapsed, p.lapses = p.lapses != l.lapses, l.lapses
	return lapsed
}

func (l *Link) send(facts []Fact, again bool) {
	for sent := false; len(facts) > 0 || !sent; facts, sent = facts[len(l.out.facts):], true {
		l.out.facts, l.out.again = facts[:min(len(facts), factsPerMessage(l.width))], again
		l.out.sequence++
		l.data = l.out.append(l.data[:0], l.id)
		l.exchange.Send(l.topic, l.data)
		l.out.asks = false
	}
}

// receive takes a bounded number of messages, so that a flood cannot stop the search.
func (l *Link) receive() {
	for range 256 + 4*len(l.peers) {
		data := l.exchange.Receive(l.topic)
		if data == nil {
			break
		}
		if !l.in.parse(data, l.id, l.scores, l.width) {
			l.Dropped.Add(1)
		} else if l.in.sender != l.out.sender {
			l.hear(&l.in)
		}
	}
	if l.clock-l.swept > lapseAfter/4 {
		l.swept, l.behind = l.clock, l.behind && l.clock < 8*lapseAfter
		for sender, p := range l.peers {
			if l.clock-p.heard > lapseAfter {
				l.lapses += min(len(p.marks), 1)
				l.replaceClaims(sender, p, nil)
				delete(l.peers, sender)
			}
		}
	}
}

func (l *Link) hear(m *message) {
	for _, f := range m.facts {
		l.learn(f)
	}
	l.Received.Add(int64(len(m.facts)))
	if !m.again || l.behind {
		l.archive.add(m.facts)
	}
	p := l.peers[m.sender]
	if p == nil && len(l.peers) == maxPeers {
		return
	}
	if p == nil {
		p = new(peer)
		l.peers[m.sender] = p
	}
	l.out.asks = l.out.asks || p.sequence != 0 && int32(m.sequence-p.sequence) > longGap
	p.sequence, p.heard = m.sequence, l.clock
	l.replaceClaims(m.sender, p, m.marks)
	if m.asks && l.resend == 0 && l.mostSenior(m.sender) {
		l.resend = len(l.archive.facts)
	}
}

// mostSenior reports whether this process has the lowest number of all but one.
func (l *Link) mostSenior(but uint64) bool {
	for sender := range l.peers {
		if sender < l.out.sender && sender != but {
			return false
		}
	}
	return true
}

func (l *Link) replaceClaims(sender uint64, p *peer, marks []claims.Mark) {
	for _, mark := range p.marks {
		if !slices.Contains(marks, mark) {
			l.claims.Release(mark)
		}
	}
	for _, mark := range marks {
		l.claims.Claim(mark, sender < l.out.sender)
	}
	p.marks = append(p.marks[:0], marks...)
}
