package gametest

import (
	"cmp"
	"fmt"
	"sync"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/contract"
)

// checkConcurrency reads the same positions from several goroutines, each with
// the game and a fork of its own, and expects the answers that one goroutine gets.
func (c *checker[P]) checkConcurrency(line []game.Move) {
	nodes := c.replay(line)
	nodes = nodes[max(len(nodes)-20, 0):] // early keys can be costly, and are asked for often here
	want := make([]string, len(nodes))
	for i, n := range nodes {
		c.Poll()
		want[i] = c.readAll(c.fork, n)
	}
	errs := make([]error, 3)
	var group sync.WaitGroup
	for worker := range errs {
		group.Go(func() {
			p := &checker[P]{Game: contract.NewGame(&contract.Checker{Thorough: true}, c.game), game: c.game}
			errs[worker] = p.Run(c.ctx, func() {
				p.Testing("Fork", nil)
				var fork game.Game[P]
				if c.fork != nil {
					var err error
					fork, err = game.Fork(c.game)
					if err != nil {
						p.Fail("a second call fails: %v", err)
					}
				}
				for round := range 4 * len(nodes) {
					p.Poll()
					i := (round + worker) % len(nodes)
					if p.readAll(fork, nodes[i]) != want[i] {
						p.Testing("concurrent use", nodes[i])
						p.Fail("the answers change when several goroutines ask; scratch space belongs in a fork")
					}
				}
			})
		})
	}
	group.Wait()
	c.require(cmp.Or(errs...))
}

// readAll sums up what the game and a fork, if there is one, say of a position.
func (c *checker[P]) readAll(fork game.Game[P], n *node[P]) (answers string) {
	for _, g := range []game.Game[P]{c.game, fork} {
		if g == nil {
			return answers
		}
		c.Testing("concurrent use", n)
		got, moves := inspect(g, n.P)
		answers += fmt.Sprint(got, moves) + string(g.Encode(nil, n.P))
		if len(moves) > 0 {
			next := new(P)
			g.Play(next, n.P, moves[0])
			answers += string(g.Encode(nil, next))
		}
	}
	if k, ok := game.Ability[game.SymmetryKeyer[P]](fork); ok {
		c.Testing("SymmetryKey", n)
		answers += fmt.Sprint(k.SymmetryKey(n.P))
	}
	if k, ok := game.Ability[game.ValueKeyer[P]](fork); ok && !n.Over {
		c.Testing("ValueKey", n)
		answers += fmt.Sprint(k.ValueKey(n.P))
	}
	return answers
}
