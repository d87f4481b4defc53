package gametest

import (
	"cmp"
	"fmt"
	"sync"

	"github.com/graphgames/graphgames/game"
)

// checkConcurrency reads the same positions from several goroutines, each with
// the game and a fork of its own, and expects the answers that one goroutine gets.
func (c *checker[P]) checkConcurrency(line []game.Move) {
	nodes := c.replay(line)
	nodes = nodes[max(len(nodes)-20, 0):] // early keys can be costly, and are asked for often here
	want := make([]string, len(nodes))
	for i, n := range nodes {
		c.poll()
		want[i] = c.readAll(c.fork, n)
	}
	errs := make([]error, 3)
	var group sync.WaitGroup
	for worker := range errs {
		group.Go(func() {
			p := probe[P]{game: c.game, contract: "Fork"}
			errs[worker] = p.guard(func() {
				var fork game.Game[P]
				if c.fork != nil {
					var err error
					fork, err = game.Fork(c.game)
					if err != nil {
						p.fail("a second call fails: %v", err)
					}
				}
				for round := range 4 * len(nodes) {
					c.poll()
					i := (round + worker) % len(nodes)
					if p.readAll(fork, nodes[i]) != want[i] {
						p.testing("concurrent use", nodes[i])
						p.fail("the answers change when several goroutines ask; scratch space belongs in a fork")
					}
				}
			})
		})
	}
	group.Wait()
	if err := cmp.Or(errs...); err != nil {
		stop(err)
	}
}

// readAll sums up what the game and a fork, if there is one, say of a position.
func (p *probe[P]) readAll(fork game.Game[P], n *node[P]) (answers string) {
	for _, g := range []game.Game[P]{p.game, fork} {
		if g == nil {
			return answers
		}
		p.testing("concurrent use", n)
		got, moves := inspect(g, n.p)
		answers += fmt.Sprint(got, moves) + string(g.Encode(nil, n.p))
		if len(moves) > 0 {
			next := new(P)
			g.Play(next, n.p, moves[0])
			answers += string(g.Encode(nil, next))
		}
	}
	if k, ok := game.Ability[game.SymmetryKeyer[P]](fork); ok {
		p.testing("SymmetryKey", n)
		answers += fmt.Sprint(k.SymmetryKey(n.p))
	}
	if k, ok := game.Ability[game.ValueKeyer[P]](fork); ok && !n.Over {
		p.testing("ValueKey", n)
		answers += fmt.Sprint(k.ValueKey(n.p))
	}
	return answers
}
