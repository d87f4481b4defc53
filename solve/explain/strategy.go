package explain

import (
	"bytes"
	"context"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/check"
	"github.com/graphgames/graphgames/solve/check/strategy"
	"github.com/graphgames/graphgames/solve/internal/search"
	"github.com/graphgames/graphgames/solve/proof"
)

// A side is what a strategy certificate proves for one player.
type side[P any] struct {
	*search.Game[P]
	prover game.Player
	score  int
	proved map[game.Key]bool
}

// readStrategy returns the start of any game for each prover.
func readStrategy[P any](ctx context.Context, s solve.Solver[P], opt Options) (claim check.Claim, roots [2]step, err error) {
	var file bytes.Buffer
	if err := proof.Certify(ctx, &file, s, proof.Options{Strategy: true, Memory: opt.Memory}); err != nil {
		return claim, roots, err
	}
	c, err := strategy.Open(&file)
	if err != nil {
		return claim, roots, err
	}
	g, err := search.NewGame(s.Game(), 0)
	if err != nil {
		return claim, roots, err
	}
	proved := [2]map[game.Key]bool{{}, {}}
	claim, err = strategy.Walk(ctx, c, s.Game(), strategy.Options{Memory: opt.Memory, Assume: true}, func(prover game.Player, p *P) {
		proved[prover][g.SymmetryKey(p)] = true
	})
	claim.Assumes = nil // symmetry, which the tree shows wherever it is used
	for prover := range roots {
		roots[prover] = (&side[P]{g, game.Player(prover), claim.Score, proved[prover]}).at(g.Start())
	}
	return claim, roots, err
}

// A played position is a step of a strategy certificate.
type played[P any] struct {
	*side[P]
	position *P
}

func (s *side[P]) at(p *P) step {
	if s.Over(p) {
		return nil
	}
	return played[P]{s, p}
}

func (s played[P]) class() game.Key { return s.SymmetryKey(s.position) }
func (s played[P]) reason() string  { return "" }

func (s played[P]) relabelling(from step) string {
	return bySymmetry(s.Game, s.position, from.(played[P]).position)
}

// bySymmetry is the note for two positions with the same key.
func bySymmetry[P any](g *search.Game[P], p, q *P) string {
	if bytes.Equal(g.Encode(nil, p), g.Encode(nil, q)) {
		return ""
	}
	return ", by symmetry"
}

func (s *side[P]) after(p *P, m game.Move) *P {
	next := new(P)
	s.Play(next, p, m)
	return next
}

// lastMove returns a move of the prover's that ends the game well, if it is the prover's turn.
func (s *side[P]) lastMove(p *P) (game.Move, bool) {
	if s.Turn(p) == s.prover {
		for _, m := range s.Moves(nil, p) {
			if score, over := s.Outcome(s.after(p, m)); over && !s.prover.Prefers(s.score, score) {
				return m, true
			}
		}
	}
	return 0, false
}

func (s played[P]) move() (game.Move, step, bool) {
	if m, ok := s.lastMove(s.position); ok || s.Turn(s.position) != s.prover {
		return m, nil, ok
	}
	for _, m := range s.Moves(nil, s.position) {
		if next := s.after(s.position, m); !s.Over(next) && s.proved[s.SymmetryKey(next)] {
			return m, s.at(next), true
		}
	}
	panic("the keys of the game merge positions that are not alike")
}

func (s played[P]) replies() (all []choice) {
	first := map[game.Key]int{}
	for _, m := range slices.Sorted(slices.Values(s.Moves(nil, s.position))) {
		next := s.after(s.position, m)
		key, c := s.SymmetryKey(next), choice{moves: []game.Move{m}, next: s.at(next)}
		if i, alike := first[key]; alike {
			all[i].likewise = append(all[i].likewise, m)
			continue
		}
		// Replies that lose at once are joined by their answer, which says more than symmetry.
		if c.next != nil {
			if _, ends := s.lastMove(next); !ends {
				first[key] = len(all)
			}
		}
		all = append(all, c)
	}
	return all
}
