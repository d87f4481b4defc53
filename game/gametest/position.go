package gametest

import (
	"bytes"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/contract"
)

// A node is a position, with one way to reach it and what is known of it.
type node[P any] struct {
	p      *P
	parent *node[P]
	move   game.Move // leads here from parent
	detour string    // or else what was done to parent
	code   string    // its encoding
	contract.Facts
	verdict[P]
}

// inspect asks the rules of g about a position, without judging the answers.
func inspect[P any](g game.Game[P], p *P) (contract.Facts, []game.Move) {
	if score, over := g.Outcome(p); over {
		return contract.Facts{Over: true, Score: score}, nil
	}
	moves := g.Moves(nil, p)
	return contract.Facts{Turn: g.Turn(p), Choice: len(moves)}, moves
}

func (p *probe[P]) encode(position *P) string { return string(p.game.Encode(nil, position)) }

// ask makes a call that must leave the position as it was.
func (c *checker[P]) ask(contract string, n *node[P], call func()) {
	c.testing(contract, n)
	call()
	c.buffer = c.game.Encode(c.buffer[:0], n.p)
	if string(c.buffer) != n.code {
		c.fail("the call changes the position that it reads")
	}
}

func (c *checker[P]) start() *node[P] {
	c.testing("Start", nil)
	n := &node[P]{p: c.game.Start()}
	if n.p == nil {
		c.fail("the position is nil")
	}
	return c.examine(n)
}

func (c *checker[P]) play(n *node[P], m game.Move) *node[P] {
	next := &node[P]{p: new(P), parent: n, move: m}
	c.ask("Play", n, func() { c.game.Play(next.p, n.p, m) })
	return c.examine(next)
}

// examine fills in the encoding and the facts of a new node.
func (c *checker[P]) examine(n *node[P]) *node[P] {
	c.testing("Encode", n)
	n.code = c.encode(n.p)
	if c.encode(n.p) != n.code {
		c.fail("two calls give different bytes")
	}
	c.ask("Outcome", n, func() { n.Score, n.Over = c.game.Outcome(n.p) })
	switch size := max(n.Score, -n.Score); {
	case !n.Over:
		n.Score = 0
		c.ask("Turn", n, func() { n.Turn = c.game.Turn(n.p) })
		if n.Turn != game.Max && n.Turn != game.Min {
			c.fail("player %d is neither Max nor Min", n.Turn)
		}
		n.Choice = len(c.legal(n))
		if n.Choice == 0 {
			c.fail("there is no move, but Outcome says that the game is not over")
		}
	case size > game.MaxScore || size < 0:
		c.fail("the score %d is beyond MaxScore", n.Score)
	case size > 1 && !c.info.Scored:
		c.fail("the score is %d, but Info.Scored is false", n.Score)
	}
	if c.info.Impartial && n.parent != nil && n.detour == "" {
		c.checkImpartial(n)
	}
	return n
}

func (c *checker[P]) checkImpartial(n *node[P]) {
	c.testing("Info.Impartial", n)
	switch {
	case !n.Over && n.Turn == n.parent.Turn:
		c.fail("%s moves twice in a row", c.info.Role(n.Turn))
	case c.info.Scored || n.Over && n.Score == 0:
		c.fail("the game must have neither scores nor draws")
	}
}

// legal returns the moves of a position. Nodes do not keep them, since they may
// be very many.
func (c *checker[P]) legal(n *node[P]) (moves []game.Move) {
	if !n.Over {
		c.ask("Moves", n, func() { moves = c.game.Moves(make([]game.Move, 0, n.Choice), n.p) })
	}
	return moves
}

// checkAppending checks Encode and Moves on a buffer that is in use, and returns
// the moves.
func (c *checker[P]) checkAppending(n *node[P]) []game.Move {
	c.testing("Encode", n)
	buffer := bytes.Repeat([]byte{0xa5}, 2*len(n.code)+3)
	if string(c.game.Encode(buffer[:3], n.p)) != "\xa5\xa5\xa5"+n.code {
		c.fail("it does not simply append to dst")
	}
	moves := c.legal(n)
	if n.Over {
		return nil
	}
	again := c.game.Moves([]game.Move{-7}, n.p)
	if len(again) == 0 || again[0] != -7 {
		c.fail("it does not append to dst")
	}
	if !slices.Equal(again[1:], moves) {
		c.fail("two calls give %s and %s", c.names(moves), c.names(again[1:]))
	}
	slices.Sort(again[1:])
	for i := 2; i < len(again); i++ {
		if again[i] == again[i-1] {
			c.fail("the move %s is listed twice", c.name(again[i]))
		}
	}
	return moves
}
