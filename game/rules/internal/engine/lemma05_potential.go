package engine

import (
	"math"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/live"
)

// safe is a potential that is below 1 whatever the rounding, and that a checker accepts too.
const safe = 1 - 1e-8

// A potential is a sum over the live sets, each weighed by what it lacks.
type potential struct{ danger []float64 }

// powers returns the potential in which each point that a set lacks multiplies its weight by step.
func powers(f *Fork, step float64) *potential {
	c := &potential{make([]float64, f.Board.Points+1)}
	for k, weight := 0, 1.0; k < len(c.danger) && weight > 0x1p-1000; k, weight = k+1, weight*step {
		c.danger[k] = weight
	}
	return c
}

// newPotential returns Beck's, for the sets of a player and the opponent who blocks them.
func newPotential(f *Fork, maker game.Player) *potential {
	return powers(f, math.Pow(1+float64(f.shortestRun(maker.Other())), -1/float64(f.Bias[maker])))
}

func (c *potential) of(sets *live.List) (total float64) {
	for k, most := sets.Lacking(); k <= most; k++ {
		from, to := sets.Group(k)
		total += float64(to-from) * c.danger[k]
	}
	return total
}

// blockable reports whether the family lets a player keep the opponent from a goal just by claiming points.
// Whoever does so does not lose by the points that it takes (Lemma 16).
func (f *Fork) blockable() bool { return f.live != nil && f.Dead == Nothing }

// byPotential is the Erdős–Selfridge theorem, in Beck's form for the bias a:b (Lemma 5). The blocker
// succeeds if the sum of (1+b)^(-k/a) over the live sets, each lacking k points, is below 1 at
// the start of the blocker's turn, or below 1/(1+b) at any time.
func byPotential(f *Fork) (judge, int) {
	if !f.blockable() {
		return nil, 0
	}
	potentials := [2]*potential{newPotential(f, game.Max), newPotential(f, game.Min)}
	runs := [2]int{f.shortestRun(game.Min), f.shortestRun(game.Max)} // of each player's blocker
	return f.thwarting(func(p *Position, a *aim, _ *inquiry) bool {
		total := potentials[a.by].of(a.sets)
		if p.Turn == a.by || p.Owed < runs[a.by] {
			total *= 1 + float64(runs[a.by])
		}
		return total < safe
	}), 5
}
