package live

import (
	"math"
	"math/bits"

	"github.com/graphgames/graphgames/graph/bitset"
	"github.com/graphgames/graphgames/internal/wordhash"
)

// A Defence looks for a win of Breaker's on the live sets alone. It knows no symmetry and keeps no zone, so
// a position costs it a fraction of what it costs a solver. Maker tries every point that can help him, and
// Breaker only his best few. So its wins are real, and its failures say nothing.
type Defence struct {
	bias   [2]int  // of Maker and Breaker
	danger []int64 // of a set by what it lacks, in Beck's potential (Lemma 5), rounded up
	width  int     // words in a set of points
	frames []*defenceFrame
	left   int // positions that the search may still visit

	known []knownPosition // by the key, which may take the place of another
	noted int
	words []uint64 // scratch for a key
}

// A Turn says who claims the next points, and how many.
type Turn struct {
	Breaker bool
	Owed    int // for Maker at most his bias, as the potential takes for granted
	Budget  int // the points that Maker may claim in all
}

// An Outlook is what a Defence knows of a position.
type Outlook int8

const (
	Unknown Outlook = iota
	Holds           // Breaker wins
	Fails           // his best few points are not enough
)

// A Finding is the result of a search.
type Finding struct {
	Outlook Outlook
	Point   int // that Breaker holds by if he is to move, or -1 if the potential is enough
	Visited int
}

type knownPosition struct {
	key     [2]uint64
	outlook Outlook
	point   int16
}

// A defenceFrame is the storage for one position on the current line.
type defenceFrame struct {
	choices bitset.Set // the points that are still to be tried
	scores  []int64    // the danger of the sets through each of them
	sets    *List      // of the next position
	owned   bitset.Set // likewise
}

const (
	one           = 1 << 32 // the potential from which on Maker has hope
	breakersWidth = 3
	maxKnown      = 1 << 16
)

// NewDefence returns one for so many points, and the biases of Maker and Breaker.
func NewDefence(points int, bias [2]int) *Defence {
	return &Defence{bias: [2]int{min(bias[0], points), min(bias[1], points)}, width: bitset.Words(points)}
}

// Search visits at most so many positions. It takes lists of up to 2^18 sets, none of which lacks more than the budget.
func (d *Defence) Search(sets *List, owned bitset.Set, turn Turn, positions int) Finding {
	if d.known == nil {
		d.known = make([]knownPosition, 64)
		step := math.Pow(1+float64(d.bias[1]), -1/float64(d.bias[0]))
		for danger := float64(one); len(d.danger) <= 64*d.width; danger *= step {
			d.danger = append(d.danger, int64(danger)+2)
		}
	}
	d.left = positions
	outlook, point := d.search(0, sets, owned, turn)
	return Finding{outlook, point, positions - d.left}
}

func (d *Defence) search(depth int, sets *List, owned bitset.Set, turn Turn) (_ Outlook, point int) {
	// 1. The potential, a set that Maker can complete at once, and a point that ends them all.
	var total int64
	start := 0
	for i, end := range sets.ends {
		total, start = total+int64(end-start)*d.danger[sets.least+i], end
	}
	if total < one && (turn.Breaker && turn.Owed >= d.bias[1] || total*int64(1+d.bias[1]) < one) {
		return Holds, -1
	}
	if sets.Within(OneIf(!turn.Breaker) * turn.Owed) {
		return Fails, -1
	}
	f := d.frame(depth)
	if turn.Breaker && !sets.All.Within(owned) {
		return Holds, f.choices.AndNot(sets.All, owned).First()
	}

	// 2. What is known. The union of the live sets tells all about them (Lemma 4).
	open := f.choices.AndNot(sets.Any, owned)
	d.words = append(append(d.words[:0], sets.Any...), open...)
	key := wordhash.Of(d.words, uint64(min(turn.Budget, open.Size()))<<32|uint64(turn.Owed<<1|OneIf(turn.Breaker)))
	if known := d.slot(key); known.key == key {
		return known.outlook, int(known.point)
	}
	if d.left == 0 {
		return Unknown, -1
	}
	d.left--

	// 3. The moves.
	clear(f.scores)
	for k, most := sets.Lacking(); k <= most; k++ {
		sets.Tally(f.scores, k, open, d.danger[k])
	}
	found := knownPosition{key: key}
	if turn.Breaker {
		found.outlook, point = d.block(depth, sets, owned, turn, total)
	} else {
		found.outlook = d.endure(depth, sets, owned, turn, total)
	}
	found.point = int16(point)
	if found.outlook != Unknown {
		d.note(found)
	}
	return found.outlook, point
}

// block tries Breaker's best points. He must take one of any set that Maker could complete next.
func (d *Defence) block(depth int, sets *List, owned bitset.Set, turn Turn, total int64) (_ Outlook, point int) {
	f := d.frames[depth]
	point, second := f.best()
	if d.bias[0] == 1 && d.hopeless(total-f.scores[point], second) { // as no score rises by Breaker's move
		return Holds, point
	}
	if sets.Within(d.bias[0]) {
		sets.Lacks(f.choices, 0, owned)
		point, _ = f.best()
	}
	for tries := 1; ; tries++ {
		f.sets.Claim(sets, point, false, turn.Budget)
		if outlook, _ := d.search(depth+1, f.sets, owned, d.after(turn)); outlook != Fails {
			return outlook, point
		}
		f.choices.Remove(point)
		if tries == breakersWidth || f.choices.Empty() {
			return Fails, -1
		}
		point, _ = f.best()
	}
}

// endure tries Maker's points. The best comes first, as it is the likeliest to end the search.
func (d *Defence) endure(depth int, sets *List, owned bitset.Set, turn Turn, total int64) Outlook {
	f, next := d.frames[depth], d.after(turn)
	for point, _ := f.best(); point >= 0; point = f.choices.First() {
		f.choices.Remove(point)
		if next.Breaker && d.hopeless(total, f.scores[point]) {
			continue
		}
		f.sets.Claim(sets, point, true, next.Budget)
		f.owned.Set(owned).Add(point)
		if outlook, _ := d.search(depth+1, f.sets, f.owned, next); outlook != Holds {
			return outlook
		}
	}
	return Holds
}

// hopeless reports whether the last point of Maker's turn, which has a score, leaves a potential below 1. It
// multiplies the danger of its sets by at most 1 plus Breaker's bias.
func (d *Defence) hopeless(total, score int64) bool {
	return score < one && total+score*int64(d.bias[1]) < one
}

// after returns the turn once a point is claimed.
func (d *Defence) after(t Turn) Turn {
	t.Owed, t.Budget = t.Owed-1, t.Budget-OneIf(!t.Breaker)
	if t.Owed == 0 {
		t.Breaker = !t.Breaker
		t.Owed = d.bias[OneIf(t.Breaker)]
	}
	return t
}

// best returns the choice with the highest score, and the highest score of the others.
func (f *defenceFrame) best() (point int, second int64) {
	const pointBits = 12
	var first int64
	for i, word := range f.choices {
		for scores := (*[64]int64)(f.scores[64*i:]); word != 0; word &= word - 1 {
			bit := bits.TrailingZeros64(word)
			entry := scores[bit&63]<<pointBits | int64(64*i+bit)
			first, second = max(first, entry), max(second, min(first, entry))
		}
	}
	return int(first & (1<<pointBits - 1)), second >> pointBits
}

func (d *Defence) frame(depth int) *defenceFrame {
	if w := d.width; depth == len(d.frames) {
		d.frames = append(d.frames, &defenceFrame{make(bitset.Set, w), make([]int64, 64*w), NewList(w), make(bitset.Set, w)})
	}
	return d.frames[depth]
}

func (d *Defence) slot(key [2]uint64) *knownPosition { return &d.known[key[0]&uint64(len(d.known)-1)] }

// note keeps a position, in room that grows with use.
func (d *Defence) note(found knownPosition) {
	d.noted++
	if old := d.known; d.noted > len(old) && len(old) < maxKnown {
		d.known = make([]knownPosition, 4*len(old))
		clear(d.known) // fresh memory faults twice if it is read before it is written
		for _, known := range old {
			if known.outlook != Unknown {
				*d.slot(known.key) = known
			}
		}
	}
	*d.slot(found.key) = found
}
