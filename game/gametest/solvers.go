package gametest

import (
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/solve"
)

// checkSolvers compares each fast solver with minimax, from solved positions.
func (c *checker[P]) checkSolvers(roots []*node[P]) {
	for i, n := range roots {
		if n.Over || slices.Contains(roots[:i], n) {
			continue
		}
		for _, algorithm := range []solve.Algorithm{solve.DFS, solve.DFPN, solve.Retrograde} {
			var result solve.Result
			var err error
			c.Ask(fmt.Sprint("solver ", algorithm), n, func() {
				result, err = solve.From(c.ctx, c.game, n.P, solve.Options{Algorithm: algorithm, Threads: 1, Memory: 64 << 20, Unchecked: true})
			})
			c.Poll()
			if err != nil {
				c.Fail("%v", err)
			}
			if !result.Solved || result.Score != n.Value {
				c.Fail("it gives the winner %s and the score %d, but minimax gives %d", result.Winner, result.Score, n.Value)
			}
			at := n
			for _, m := range result.Line {
				if !slices.Contains(at.Moves(), m) || at.Child(m).Value != n.Value {
					c.Fail("%s is no best move in its line %s", c.Name(m), c.Names(result.Line))
				}
				at = at.Child(m)
			}
		}
	}
}
