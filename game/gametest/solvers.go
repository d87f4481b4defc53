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
			c.ask(fmt.Sprint("solver ", algorithm), n, func() {
				result, err = solve.From(c.ctx, c.game, n.p, solve.Options{Algorithm: algorithm, Threads: 1, Memory: 64 << 20, Unchecked: true})
			})
			c.poll()
			if err != nil {
				c.fail("%v", err)
			}
			if !result.Solved || result.Score != n.value {
				c.fail("it gives the winner %s and the score %d, but minimax gives %d", result.Winner, result.Score, n.value)
			}
			at := n
			for _, m := range result.Line {
				if !slices.Contains(at.moves, m) || at.child(m).value != n.value {
					c.fail("%s is no best move in its line %s", c.name(m), c.names(result.Line))
				}
				at = at.child(m)
			}
		}
	}
}
