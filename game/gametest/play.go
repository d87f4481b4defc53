package gametest

import (
	"slices"

	"github.com/graphgames/graphgames/game"
)

func (c *checker[P]) checkOpening() {
	c.Testing("Info", nil)
	c.info = c.game.Info()
	first := c.Start()
	c.Testing("Start", first)
	second := c.game.Start()
	if second == nil || c.encode(second) != first.Code {
		c.Fail("two calls give positions with different encodings")
	}
	if moves := first.Moves(); len(moves) > 0 {
		c.Testing("Play", first)
		c.game.Play(second, second, moves[0])
		c.Testing("Start", first)
		if c.encode(first.P) != first.Code {
			c.Fail("the position is no new copy: a move in one opening position changes another")
		}
	}
	c.spare = second
	c.Testing("Fork", nil)
	if fork, err := game.Fork(c.game); err == nil {
		c.fork = fork
		if fork == nil {
			c.Fail("it returns neither a game nor an error")
		}
	}
}

// checkLine plays one game and checks the rules at each step. A patient game
// avoids moves that end it, and so reaches the late positions that minimax can solve.
func (c *checker[P]) checkLine(patient bool) (line []game.Move) {
	earlier := map[string]*node[P]{}
	for n := c.Start(); ; {
		moves := c.checkAppending(n)
		c.Testing("Info", n)
		if c.game.Info() != c.info {
			c.Fail("it changes from %+v to %+v", c.info, c.game.Info())
		}
		c.checkView(n)
		c.checkFork(n, moves)
		if n.Over {
			c.checkDescribed(line)
			return line
		}
		c.checkMoveAbilities(n, moves)
		c.Testing("termination", n)
		if len(line) == c.opt.MaxMoves {
			c.Fail("the game is not over after %d moves; if that is right, raise Options.MaxMoves", len(line))
		}
		patience := 0
		if patient {
			patience = min(2*len(moves), 100)
		}
		next := c.PlayAtRandom(n, patience)
		c.checkPlay(n, next)
		earlier[n.Code] = n
		if earlier[next.Code] != nil {
			c.FailRepeat(next, earlier[next.Code])
		}
		n, line = next, append(line, next.Move)
	}
}

func (c *checker[P]) checkFork(n *node[P], moves []game.Move) {
	if c.fork == nil {
		return
	}
	c.Ask("Fork", n, func() {
		if got, theirs := inspect(c.fork, n.P); got != n.Facts || !slices.Equal(theirs, moves) {
			c.Fail("for the game the position %v %s, but for its fork it %v %s", n.Facts, c.Names(moves), got, c.Names(theirs))
		}
		if string(c.fork.Encode(nil, n.P)) != n.Code || n.Parent == nil && c.encode(c.fork.Start()) != n.Code {
			c.Fail("the game and its fork differ in Start or Encode")
		}
	})
}

// checkPlay makes the move from n to next again, into every kind of target.
func (c *checker[P]) checkPlay(n, next *node[P]) {
	play := func(g game.Game[P]) func(dst, src *P) {
		return func(dst, src *P) { g.Play(dst, src, next.Move) }
	}
	c.checkWriting("Play", "the move "+c.Name(next.Move), n, next, play(c.game))
	if _, ok := game.Ability[game.Forker[P]](c.game); ok && c.fork != nil {
		c.checkWriting("Play", "in a fork, the move "+c.Name(next.Move), n, next, play(c.fork))
	}
}

// checkWriting checks a method that, like Play, turns the position n into want.
func (c *checker[P]) checkWriting(contract, action string, n, want *node[P], write func(dst, src *P)) {
	inPlace := c.duplicate(n)
	for _, target := range []struct {
		kind     string
		dst, src *P
	}{
		{"into a zero position again", new(P), n.P},
		{"into a used position", c.spare, n.P},
		{"in place", inPlace, inPlace},
	} {
		if target.src == nil {
			continue
		}
		c.Ask(contract, n, func() { write(target.dst, target.src) })
		if got, _ := inspect(c.game, target.dst); c.encode(target.dst) != want.Code || got != want.Facts {
			c.Fail("%s gives another position when it is written %s", action, target.kind)
		}
		c.checkUnshared(contract, action, want, target.dst)
	}
}

// checkUnshared plays on in p, a copy of n, which must not disturb n's parent.
func (c *checker[P]) checkUnshared(contract, action string, n *node[P], p *P) {
	for at, left := n, 2; !at.Over && left > 0; left-- {
		at = c.PlayAtRandom(at, 0)
		c.Testing("Play", at.Parent)
		c.game.Play(p, p, at.Move)
		c.Testing(contract, n.Parent)
		if c.encode(n.Parent.P) != n.Parent.Code {
			c.Fail("after %s, dst shares storage with src: playing on in one changes the other", action)
		}
	}
}

// duplicate returns a copy of n that may be changed, or nil after a detour.
func (c *checker[P]) duplicate(n *node[P]) *P {
	if n.Parent == nil {
		return c.game.Start()
	}
	if n.Detour != "" {
		return nil
	}
	c.Testing("Play", n.Parent)
	p := new(P)
	c.game.Play(p, n.Parent.P, n.Move)
	return p
}

// replay returns the positions of a line.
func (c *checker[P]) replay(line []game.Move) []*node[P] {
	nodes := []*node[P]{c.Start()}
	for i, m := range line {
		nodes = append(nodes, c.Play(nodes[i], m))
	}
	return nodes
}
