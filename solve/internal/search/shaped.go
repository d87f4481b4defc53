package search

import (
	"slices"

	"github.com/graphgames/graphgames/game"
)

// shaped selects moves for a game that describes its positions. It keeps one of each orbit
// of the game's own candidates, where that pays, or, if it has none, orders the legal moves too.
type shaped[P any] struct {
	game     game.Game[P]
	labeller *game.Labeller[P]
	own      game.Selector[P] // or nil
	scores   game.Bounds

	thrift thrift
	keys   bool // whether it gives the keys too, and so hears of each position then
	labels bool // whether the last position is worth labelling
	moves  []game.Move

	orbits []int
	ranked []rankedMove
	child  P
}

type rankedMove struct {
	move     game.Move
	activity int
}

// key returns the key of the shape of p if that is worth finding, and otherwise one made from that of its encoding.
func (s *shaped[P]) key(p *P, exact game.Key) game.Key {
	s.moves = s.game.Moves(s.moves[:0], p)
	s.labels = s.thrift.labels(len(s.moves))
	if !s.labels {
		return game.Key{exact[0] ^ 0x243F6A8885A308D3, exact[1] ^ 0x13198A2E03707344} // apart from the keys of shapes
	}
	key := s.labeller.SymmetryKey(p)
	s.thrift.meet(key, exact)
	return key
}

func (s *shaped[P]) Candidates(dst []game.Move, p *P) []game.Move {
	start := len(dst)
	if s.own != nil {
		dst = s.own.Candidates(dst, p)
	} else {
		dst = s.game.Moves(dst, p)
	}
	moves := dst[start:]
	if !s.keys {
		s.labels = s.thrift.labels(len(moves))
	}
	if s.labels && len(moves) > 1 {
		s.orbits, dst = s.labeller.Orbits(s.orbits[:0], p, moves), dst[:start]
		for i, m := range moves {
			if s.orbits[i] == i {
				dst = append(dst, m)
			}
		}
		if !s.keys && 2*len(dst[start:]) < len(moves) {
			s.thrift.gains++
		}
	}
	if s.own != nil || len(dst) <= start+1 {
		return dst
	}
	return s.order(dst[:start], p, dst[start:])
}

// order keeps only a move that ends the game with the best score there is, and drops
// those that end it with the worst, unless all do. The busiest sites come first.
func (s *shaped[P]) order(dst []game.Move, p *P, moves []game.Move) []game.Move {
	turn, best, worst := s.game.Turn(p), s.scores.High, s.scores.Low
	if turn.Prefers(worst, best) {
		best, worst = worst, best
	}
	s.ranked = s.ranked[:0]
	for _, m := range moves {
		s.game.Play(&s.child, p, m)
		switch score, over := s.game.Outcome(&s.child); {
		case over && score == best:
			return append(dst, m)
		case !over || score != worst:
			s.ranked = append(s.ranked, rankedMove{m, s.labeller.Activity(p, m)})
		}
	}
	if len(s.ranked) == 0 {
		return append(dst, moves[0])
	}
	slices.SortStableFunc(s.ranked, func(a, b rankedMove) int { return b.activity - a.activity })
	for _, r := range s.ranked {
		dst = append(dst, r.move)
	}
	return dst
}
