package gametest

import (
	"bytes"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/contract"
)

// inspect asks the rules of g about a position, without judging the answers.
func inspect[P any](g game.Game[P], p *P) (contract.Facts, []game.Move) {
	if score, over := g.Outcome(p); over {
		return contract.Facts{Over: true, Score: score}, nil
	}
	moves := g.Moves(nil, p)
	return contract.Facts{Turn: g.Turn(p), Choice: len(moves)}, moves
}

func (c *checker[P]) encode(p *P) string { return string(c.game.Encode(nil, p)) }

// checkFacts checks what the rules say of a new node.
func (c *checker[P]) checkFacts(n *node[P]) {
	switch size := max(n.Score, -n.Score); {
	case n.Turn != game.Max && n.Turn != game.Min:
		c.Testing("Turn", n)
		c.Fail("player %d is neither Max nor Min", n.Turn)
	case !n.Over && n.Choice == 0:
		c.Testing("Moves", n)
		c.Fail("there is no move, but Outcome says that the game is not over")
	case size > game.MaxScore || size < 0:
		c.Testing("Outcome", n)
		c.Fail("the score %d is beyond MaxScore", n.Score)
	case size > 1 && !c.info.Scored:
		c.Testing("Outcome", n)
		c.Fail("the score is %d, but Info.Scored is false", n.Score)
	case c.info.Impartial && n.Parent != nil && n.Detour == "":
		c.checkImpartial(n)
	}
}

func (c *checker[P]) checkImpartial(n *node[P]) {
	c.Testing("Info.Impartial", n)
	switch {
	case !n.Over && n.Turn == n.Parent.Turn:
		c.Fail("%s moves twice in a row", c.info.Role(n.Turn))
	case c.info.Scored || n.Over && n.Score == 0:
		c.Fail("the game must have neither scores nor draws")
	}
}

// checkAppending checks Encode and Moves on a buffer that is in use, and returns
// the moves.
func (c *checker[P]) checkAppending(n *node[P]) []game.Move {
	c.Testing("Encode", n)
	buffer := bytes.Repeat([]byte{0xa5}, 2*len(n.Code)+3)
	if string(c.game.Encode(buffer[:3], n.P)) != "\xa5\xa5\xa5"+n.Code {
		c.Fail("it does not simply append to dst")
	}
	moves := n.Moves()
	c.Testing("Moves", n)
	if n.Over {
		return nil
	}
	again := c.game.Moves([]game.Move{-7}, n.P)
	if len(again) == 0 || again[0] != -7 {
		c.Fail("it does not append to dst")
	}
	if !slices.Equal(again[1:], moves) {
		c.Fail("two calls give %s and %s", c.Names(moves), c.Names(again[1:]))
	}
	slices.Sort(again[1:])
	for i := 2; i < len(again); i++ {
		if again[i] == again[i-1] {
			c.Fail("the move %s is listed twice", c.Name(again[i]))
		}
	}
	return moves
}
