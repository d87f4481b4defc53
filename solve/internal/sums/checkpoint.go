package sums

import (
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/checkpoint"
	"github.com/graphgames/graphgames/solve/internal/table"
)

// record logs what is known of the current part. The path ends with any move of the part, which
// names it. The digest of all its moves guards against a Split that has since been changed.
func (s *Search[P]) record(part *P, known knowledge, work uint8) {
	if s.Log.Wants(work) {
		digest := s.digest(part)
		s.Log.RecordPart(append(s.path, s.moves[0]), known.Bounds, []uint64{uint64(known.reached), digest}, work)
	}
}

// digest leaves the moves of a part in s.moves, and returns a hash that ignores their order.
func (s *Search[P]) digest(part *P) (sum uint64) {
	s.moves = s.game.Moves(s.moves[:0], part)
	for _, m := range s.moves {
		sum += table.Hash([2]uint64{uint64(m)})
	}
	return sum
}

// Restore takes in a fact of a checkpoint. The position is the one that the fact's place leads to or, for
// a fact about a part, the one that its path begins at. A fact that fits no part is passed over.
func (s *Search[P]) Restore(p *P, f *checkpoint.Fact) {
	if !f.OfPart() {
		s.restoreWinner(p, f)
		return
	}
	var part *P
	path, next := f.Moves[f.LimitAt:], new(P)
	for i, m := range path {
		if i > 0 {
			s.game.Play(next, part, path[i-1])
			p = next
		}
		part = s.partWith(p, m)
		if part == nil {
			return
		}
	}
	if part != nil && len(f.Zone) == 2 && f.Zone[1] == s.digest(part) && f.Bounds.Low >= 0 {
		s.store.put(s.keys.of(part), knowledge{f.Bounds, uint16(f.Zone[0])}, f.Work)
	}
}

// partWith returns the part of p that has a move, or nil.
func (s *Search[P]) partWith(p *P, m game.Move) *P {
	parts := s.begin(p)
	for i := range parts {
		s.moves = s.game.Moves(s.moves[:0], &parts[i])
		if slices.Contains(s.moves, m) {
			return &parts[i]
		}
	}
	return nil
}

// restoreWinner takes in what another solver proved: whether the value of p is 0.
func (s *Search[P]) restoreWinner(p *P, f *checkpoint.Fact) {
	parts := s.begin(p)
	if len(parts) != 1 || !f.Bounds.Decides(1) {
		return
	}
	key := s.keys.of(&parts[0])
	if known := s.store.get(key); known.Low == 0 && !known.exact() {
		known.note(0, f.Bounds.Low > 0 == (s.game.Turn(p) == game.Max))
		s.store.put(key, known, f.Work)
	}
}
