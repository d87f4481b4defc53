// Package sums finds the Grundy values of a [game.Splitter] by a search of its parts.
//
// It follows Lemoine and Viennot, "Nimbers are inevitable" (arXiv 1011.5841): to learn whether a sum
// has some value, find the values of all its parts but the largest, and ask of that one only whether
// it has the value that is then needed. A "no" takes just one good move.
package sums

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/checkpoint"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// A Search is for one goroutine.
type Search[P any] struct {
	// Visit is called for each node, and ends the search by returning an error.
	Visit func() error

	// Log, unless it is nil, gets what is proved.
	Log *checkpoint.Log

	game     game.Game[P]
	splitter game.Splitter[P]
	keys     keyer[P]
	store    Store

	frames search.Stack[frame[P]]
	path   []game.Move // from the position asked about to the current part
	moves  []game.Move // scratch
	nodes  int64
	err    error // why the search is unwinding, if it is
}

// A frame is the storage for one part on the current line.
type frame[P any] struct {
	child   P
	moves   []game.Move
	parts   []P // of all the options
	options []option
	order   []uint64 // for each option, the number of moves in its largest part above its index
	of      *P       // the part that was expanded, until the next is looked up
}

// An option is the position after a move, as a range of a frame's parts. The largest comes last.
type option struct {
	move     game.Move
	from, to int32
}

// New returns a search of a fork, which keeps its values in a store.
func New[P any](fork game.Game[P], splitter game.Splitter[P], store Store) *Search[P] {
	return &Search[P]{game: fork, splitter: splitter, store: store, keys: newKeyer(fork, splitter, store)}
}

// Value returns the Grundy value of a position.
func (s *Search[P]) Value(p *P) (value int, err error) {
	parts := s.begin(p)
	for i := range parts {
		value ^= s.value(&parts[i])
	}
	return value, s.err
}

// Equals reports whether a position has a given Grundy value. The player to move loses if that is 0.
func (s *Search[P]) Equals(p *P, value int) (bool, error) {
	parts, value := s.withoutSolved(s.begin(p), value)
	s.putLargestLast(parts)
	return s.sumEquals(parts, value), s.err
}

// begin readies the search for a question about p, and returns its parts.
func (s *Search[P]) begin(p *P) []P {
	s.path, s.err = s.path[:0], nil
	if _, over := s.game.Outcome(p); over {
		return nil
	}
	return s.splitter.Split(nil, p)
}

// withoutSolved drops the parts whose values are known, and returns the value that the rest then need.
func (s *Search[P]) withoutSolved(parts []P, value int) ([]P, int) {
	open := 0
	for i := range parts {
		if known := s.store.get(s.keys.of(&parts[i])); known.exact() {
			value ^= known.Low
		} else {
			parts[open], parts[i] = parts[i], parts[open]
			open++
		}
	}
	return parts[:open], value
}

// putLargestLast returns the number of moves of the largest part.
func (s *Search[P]) putLargestLast(parts []P) (size int) {
	largest := 0
	for i := range parts {
		s.moves = s.game.Moves(s.moves[:0], &parts[i])
		if len(s.moves) > size {
			largest, size = i, len(s.moves)
		}
	}
	if last := len(parts) - 1; largest < last {
		parts[largest], parts[last] = parts[last], parts[largest]
	}
	return size
}

// sumEquals finds the values of all the parts but the last, and asks whether that one makes up the value.
func (s *Search[P]) sumEquals(parts []P, value int) bool {
	if len(parts) == 0 {
		return value == 0
	}
	last := len(parts) - 1
	for i := range last {
		value ^= s.value(&parts[i])
	}
	return s.equals(&parts[last], value)
}

// value returns the least value that no option of a part has.
func (s *Search[P]) value(part *P) int {
	key, known := s.lookUp(part)
	for !known.exact() && s.err == nil {
		s.probe(part, key, &known, known.Low)
	}
	return known.Low
}

// equals reports whether a part has a value. It looks first for an option with that value, which
// refutes it at once. Settling the lower values first, as one might expect, visits 3 to 8 times the nodes.
func (s *Search[P]) equals(part *P, value int) bool {
	key, known := s.lookUp(part)
	if !known.excludes(value) && value < known.High && value < known.Low+window {
		s.probe(part, key, &known, value)
	}
	for !known.excludes(value) && !known.exact() && s.err == nil {
		s.probe(part, key, &known, known.Low)
	}
	return !known.excludes(value)
}

func (s *Search[P]) lookUp(part *P) (game.Key, knowledge) {
	s.nodes++
	if s.err == nil {
		s.err = s.Visit()
	}
	s.frames.At(len(s.path)).of = nil
	key := s.keys.of(part)
	return key, s.store.get(key)
}

// probe finds out whether an option of a part has a value, and stores what that shows.
func (s *Search[P]) probe(part *P, key game.Key, known *knowledge, value int) {
	before := s.nodes
	_, found := s.findOption(part, value)
	if s.err == nil && value >= game.MaxScore-1 {
		s.err = fmt.Errorf("solve: a Grundy value is over the limit of %d", game.MaxScore-2)
	}
	if s.err != nil {
		return
	}
	known.note(value, found)
	work := uint8(bits.Len64(uint64(s.nodes - before)))
	s.store.put(key, *known, work)
	s.record(part, *known, work)
}

// findOption returns a move to a position with a value. It tries the moves that leave the least first.
func (s *Search[P]) findOption(part *P, value int) (m game.Move, found bool) {
	if s.err != nil {
		return 0, false
	}
	f := s.frames.At(len(s.path))
	if f.of != part {
		s.expand(f, part)
	}
	for _, rank := range f.order {
		o := f.options[uint32(rank)]
		s.path = append(s.path, o.move)
		found := s.sumEquals(f.parts[o.from:o.to], value)
		s.path = s.path[:len(s.path)-1]
		if found || s.err != nil {
			return o.move, found
		}
	}
	return 0, false
}

// expand lists the options of a part.
func (s *Search[P]) expand(f *frame[P], part *P) {
	f.moves, f.parts, f.options = s.game.Moves(f.moves[:0], part), f.parts[:0], f.options[:0]
	f.order, f.of = f.order[:0], part
	s.err = search.CheckMoves(f.moves, len(s.path))
	mover := s.game.Turn(part)
	for _, m := range f.moves {
		s.game.Play(&f.child, part, m)
		from := len(f.parts)
		if score, over := s.game.Outcome(&f.child); !over {
			f.parts = s.splitter.Split(f.parts, &f.child)
		} else if mover.Prefers(0, score) {
			continue
		}
		f.order = append(f.order, uint64(s.putLargestLast(f.parts[from:]))<<32|uint64(len(f.options)))
		f.options = append(f.options, option{m, int32(from), int32(len(f.parts))})
	}
	slices.Sort(f.order)
}

// Key returns the key of a part, which is equal for parts with the same shape.
func (s *Search[P]) Key(part *P) game.Key { return s.keys.of(part) }

// Kept returns the value that the store has for a part, if it has one.
func (s *Search[P]) Kept(part *P) (value int, ok bool) {
	known := s.store.get(s.keys.of(part))
	return known.Low, known.exact()
}

// HasOption reports whether it finds an option of a part with a value, which is not the part's own. It
// does not look above the values that the search had to try.
func (s *Search[P]) HasOption(part *P, value int) (bool, error) {
	s.path, s.err = s.path[:0], nil
	key, known := s.lookUp(part)
	if !known.excludes(value) && value < known.Low+window {
		s.probe(part, key, &known, value)
	}
	return value < known.Low || known.reached>>(value-known.Low)&1 != 0, s.err
}

// MoveTo returns a move from a part to a position with a value, if there is one.
func (s *Search[P]) MoveTo(part *P, value int) (m game.Move, found bool, err error) {
	s.path, s.err = s.path[:0], nil
	s.lookUp(part)
	m, found = s.findOption(part, value)
	return m, found, s.err
}

// Candidates implements [game.Selector] without a search. It gives one move that is known to win, or
// else all that do not lose at once, or else all.
func (s *Search[P]) Candidates(dst []game.Move, p *P) []game.Move {
	var f frame[P]
	s.expand(&f, p)
	start := len(dst)
	for _, rank := range f.order {
		o := f.options[uint32(rank)]
		if open, value := s.withoutSolved(f.parts[o.from:o.to], 0); len(open) == 0 && value == 0 {
			return append(dst[:start], o.move)
		}
		dst = append(dst, o.move)
	}
	if len(dst) == start {
		return append(dst, f.moves...)
	}
	return dst
}
