package gametest

import (
	"slices"

	"github.com/graphgames/graphgames/game"
)

func (c *checker[P]) checkOpening() {
	c.testing("Info", nil)
	c.info = c.game.Info()
	first := c.start()
	c.testing("Start", first)
	second := c.game.Start()
	if second == nil || c.encode(second) != first.code {
		c.fail("two calls give positions with different encodings")
	}
	if moves := c.legal(first); len(moves) > 0 {
		c.testing("Play", first)
		c.game.Play(second, second, moves[0])
		c.testing("Start", first)
		if c.encode(first.p) != first.code {
			c.fail("the position is no new copy: a move in one opening position changes another")
		}
	}
	c.spare = second
	c.testing("Fork", nil)
	if fork, err := game.Fork(c.game); err == nil {
		c.fork = fork
		if fork == nil {
			c.fail("it returns neither a game nor an error")
		}
	}
}

// playAtRandom plays one game and checks the rules at each step. A patient game
// avoids moves that end it, and so reaches the late positions that minimax can solve.
func (c *checker[P]) playAtRandom(patient bool) (line []game.Move) {
	earlier := map[string]*node[P]{}
	for n := c.start(); ; {
		c.poll()
		moves := c.checkAppending(n)
		c.testing("Info", n)
		if c.game.Info() != c.info {
			c.fail("it changes from %+v to %+v", c.info, c.game.Info())
		}
		c.checkView(n)
		c.checkFork(n, moves)
		if n.Over {
			c.checkDescribed(line)
			return line
		}
		c.checkMoveAbilities(n, moves)
		c.testing("termination", n)
		if len(line) == c.opt.MaxMoves {
			c.fail("the game is not over after %d moves; if that is right, raise Options.MaxMoves", len(line))
		}
		next := c.play(n, moves[c.rng.IntN(len(moves))])
		for tries := min(2*len(moves), 100); patient && next.Over && tries > 0; tries-- {
			next = c.play(n, moves[c.rng.IntN(len(moves))])
		}
		c.checkPlay(n, next)
		earlier[n.code] = n
		if earlier[next.code] != nil {
			c.failRepeat(next, earlier[next.code])
		}
		n, line = next, append(line, next.move)
	}
}

// failRepeat reports a line on which an encoding comes back.
func (c *checker[P]) failRepeat(n, earlier *node[P]) {
	c.checkSamePosition(n, earlier, true)
	c.testing("termination", n)
	c.clash(earlier, "a position comes back, so play can go on for ever, unless Encode leaves something out")
}

func (c *checker[P]) checkFork(n *node[P], moves []game.Move) {
	if c.fork == nil {
		return
	}
	c.ask("Fork", n, func() {
		if got, theirs := inspect(c.fork, n.p); got != n.Facts || !slices.Equal(theirs, moves) {
			c.fail("for the game the position %v %s, but for its fork it %v %s", n.Facts, c.names(moves), got, c.names(theirs))
		}
		if string(c.fork.Encode(nil, n.p)) != n.code || n.parent == nil && c.encode(c.fork.Start()) != n.code {
			c.fail("the game and its fork differ in Start or Encode")
		}
	})
}

// checkPlay makes the move from n to next again, into every kind of target.
func (c *checker[P]) checkPlay(n, next *node[P]) {
	play := func(g game.Game[P]) func(dst, src *P) {
		return func(dst, src *P) { g.Play(dst, src, next.move) }
	}
	c.checkWriting("Play", "the move "+c.name(next.move), n, next, play(c.game))
	if _, ok := game.Ability[game.Forker[P]](c.game); ok && c.fork != nil {
		c.checkWriting("Play", "in a fork, the move "+c.name(next.move), n, next, play(c.fork))
	}
}

// checkWriting checks a method that, like Play, turns the position n into want.
func (c *checker[P]) checkWriting(contract, action string, n, want *node[P], write func(dst, src *P)) {
	inPlace := c.duplicate(n)
	for _, target := range []struct {
		kind     string
		dst, src *P
	}{
		{"into a zero position again", new(P), n.p},
		{"into a used position", c.spare, n.p},
		{"in place", inPlace, inPlace},
	} {
		if target.src == nil {
			continue
		}
		c.ask(contract, n, func() { write(target.dst, target.src) })
		if got, _ := inspect(c.game, target.dst); c.encode(target.dst) != want.code || got != want.Facts {
			c.fail("%s gives another position when it is written %s", action, target.kind)
		}
		c.checkUnshared(contract, action, want, target.dst)
	}
}

// checkUnshared plays on in p, a copy of n, which must not disturb n's parent.
func (c *checker[P]) checkUnshared(contract, action string, n *node[P], p *P) {
	for at, left := n, 2; !at.Over && left > 0; left-- {
		moves := c.legal(at)
		at = c.play(at, moves[c.rng.IntN(len(moves))])
		c.testing("Play", at.parent)
		c.game.Play(p, p, at.move)
		c.testing(contract, n.parent)
		if c.encode(n.parent.p) != n.parent.code {
			c.fail("after %s, dst shares storage with src: playing on in one changes the other", action)
		}
	}
}

// duplicate returns a copy of n that may be changed, or nil after a detour.
func (c *checker[P]) duplicate(n *node[P]) *P {
	if n.parent == nil {
		return c.game.Start()
	}
	if n.detour != "" {
		return nil
	}
	c.testing("Play", n.parent)
	p := new(P)
	c.game.Play(p, n.parent.p, n.move)
	return p
}

// checkSamePosition checks two positions with one encoding. To be thorough, it
// plays the same random moves from both.
func (c *checker[P]) checkSamePosition(n, other *node[P], thorough bool) {
	a, b := n, other
	for range 1000 {
		moves, others := c.legal(a), c.legal(b)
		c.testing("Encode", n)
		if a.code != b.code || a.Facts != b.Facts || !slices.Equal(moves, others) {
			if a == n {
				c.clash(other, "two positions have the same bytes, but one %v %s and the other %v %s", a.Facts, c.names(moves), b.Facts, c.names(others))
			}
			c.clash(other, "two positions have the same bytes, but the same moves from them end differently")
		}
		if a.Over || !thorough {
			return
		}
		m := moves[c.rng.IntN(len(moves))]
		a, b = c.play(a, m), c.play(b, m)
	}
}

// replay returns the positions of a line.
func (c *checker[P]) replay(line []game.Move) []*node[P] {
	nodes := []*node[P]{c.start()}
	for i, m := range line {
		nodes = append(nodes, c.play(nodes[i], m))
	}
	return nodes
}
