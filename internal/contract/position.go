package contract

import (
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/game"
)

// Facts is what the rules say of a position, in a form that can be compared.
type Facts struct {
	Over   bool
	Score  int         // if over
	Turn   game.Player // if not
	Choice int         // the number of moves
}

func (f Facts) String() string {
	if f.Over {
		return fmt.Sprintf("is over with score %d", f.Score)
	}
	return fmt.Sprintf("has %d moves for %s", f.Choice, game.Info{}.Role(f.Turn))
}

// A Node is a position, with one way to reach it and what is known of it.
type Node[P any] struct {
	P      *P
	Parent *Node[P]
	Move   game.Move // leads here from Parent
	Detour string    // or else what was done to Parent
	Code   string    // its encoding
	Facts
	Verdict[P]

	game  game.Game[P]
	moves []game.Move // or nil if they are many, and minimax has not needed them
}

// manyMoves is the number of moves above which a node does not keep them.
const manyMoves = 256

// Moves returns the legal moves, which must not be changed.
func (n *Node[P]) Moves() []game.Move {
	if n.moves != nil || n.Over {
		return n.moves
	}
	return n.game.Moves(make([]game.Move, 0, n.Choice), n.P)
}

// String says by which steps the position is reached from the start, and adds its view.
func (n *Node[P]) String() string {
	var steps []string
	for at := n; at.Parent != nil; at = at.Parent {
		if at.Detour != "" {
			steps = append(steps, "("+at.Detour+")")
		} else {
			steps = append(steps, moveName(n.game, at.Move))
		}
	}
	if steps == nil {
		return "position: the start" + showView(n.game, n.P)
	}
	slices.Reverse(steps)
	return "position: after the moves " + abridge(steps, 1000) + showView(n.game, n.P)
}

// Testing says which contract the calls that follow put to the test, and on which position, if any.
func (g *Game[P]) Testing(contract string, at *Node[P]) {
	g.question = question{contract: contract}
	if at != nil {
		g.question.subject = at
	}
}

// Clash ends the test because of how the position in question compares with another.
func (g *Game[P]) Clash(other *Node[P], format string, args ...any) {
	Stop(fmt.Errorf("%w\nother %v", g.breach(fmt.Sprintf(format, args...)), other))
}

// Ask makes a call that must leave the position as it was. Only a thorough checker looks.
func (g *Game[P]) Ask(contract string, n *Node[P], call func()) {
	g.Testing(contract, n)
	call()
	if g.Thorough {
		g.checkUnchanged(n)
	}
}

func (g *Game[P]) checkUnchanged(n *Node[P]) {
	g.encoding = g.rules.Encode(g.encoding[:0], n.P)
	if string(g.encoding) != n.Code {
		g.Fail("the call changes the position that it reads")
	}
}

// Start returns a new copy of the opening position.
func (g *Game[P]) Start() *Node[P] {
	g.Testing("Start", nil)
	n := &Node[P]{P: g.rules.Start()}
	if n.P == nil {
		g.Fail("the position is nil")
	}
	return g.Examine(n)
}

// Play returns the position after a legal move.
func (g *Game[P]) Play(n *Node[P], m game.Move) *Node[P] {
	next := &Node[P]{P: new(P), Parent: n, Move: m}
	g.Testing("Play", n)
	g.rules.Play(next.P, n.P, m)
	g.checkUnchanged(n)
	return g.Examine(next)
}

// Examine fills in the encoding, the moves and the facts of a new node.
func (g *Game[P]) Examine(n *Node[P]) *Node[P] {
	g.Poll()
	n.game = g.rules
	g.Testing("Encode", n)
	g.encoding = g.rules.Encode(g.encoding[:0], n.P)
	n.Code = string(g.encoding)
	if g.Thorough && string(g.rules.Encode(nil, n.P)) != n.Code {
		g.Fail("two calls give different bytes")
	}
	g.Ask("Outcome", n, func() { n.Score, n.Over = g.rules.Outcome(n.P) })
	if !n.Over {
		g.Ask("Turn", n, func() { n.Turn = g.rules.Turn(n.P) })
		g.Ask("Moves", n, func() { g.moves = g.rules.Moves(g.moves[:0], n.P) })
		n.Score, n.Choice = 0, len(g.moves)
		if n.Choice <= manyMoves {
			n.moves = slices.Clone(g.moves)
		}
	}
	g.work += 1 + n.Choice/32
	if g.Vet != nil {
		g.Vet(n)
	}
	return n
}

// RandomMove returns one of the legal moves.
func (g *Game[P]) RandomMove(n *Node[P]) game.Move { return n.Moves()[g.Rand.IntN(n.Choice)] }

// PlayAtRandom makes a random move. While that ends the game it tries another, up to so many times.
func (g *Game[P]) PlayAtRandom(n *Node[P], patience int) *Node[P] {
	next := g.Play(n, g.RandomMove(n))
	for ; next.Over && patience > 0; patience-- {
		next = g.Play(n, g.RandomMove(n))
	}
	return next
}

// longestLine bounds the moves listed in one playout, so that a game may be huge or endless.
const longestLine = 1 << 17

// playout returns the positions of a line from the start. It makes the given moves where they are
// legal, and random ones otherwise, with some patience.
func (g *Game[P]) playout(moves []game.Move, patience int) []*Node[P] {
	line := []*Node[P]{g.Start()}
	for i, listed := 0, 0; line[i].Choice > 0 && listed < longestLine; i++ {
		n := line[i]
		listed += n.Choice + 64
		if i < len(moves) && slices.Contains(n.Moves(), moves[i]) {
			line = append(line, g.Play(n, moves[i]))
		} else {
			line = append(line, g.PlayAtRandom(n, min(n.Choice-1, patience)))
		}
	}
	return line
}

// CheckSame checks two positions with one encoding. It plays up to so many random moves, the same from both.
func (g *Game[P]) CheckSame(n, other *Node[P], moves int) {
	for a, b := n, other; ; moves-- {
		g.Testing("Encode", n)
		switch same := a.Code == b.Code && a.Facts == b.Facts && (!g.Thorough || slices.Equal(a.Moves(), b.Moves())); {
		case !same && a == n:
			g.Clash(other, "two positions have the same bytes, but one %v %s and the other %v %s",
				a.Facts, g.Names(a.Moves()), b.Facts, g.Names(b.Moves()))
		case !same:
			g.Clash(other, "two positions have the same bytes, but the same moves from them end differently")
		case a.Choice == 0 || moves == 0:
			return
		}
		m := g.RandomMove(a)
		a, b = g.Play(a, m), g.Play(b, m)
	}
}

// ToTheEnd is a number of moves for [Game.CheckSame] that few games outlast.
const ToTheEnd = 1000

// FailRepeat reports a line on which an encoding comes back.
func (g *Game[P]) FailRepeat(n, earlier *Node[P]) {
	g.CheckSame(n, earlier, ToTheEnd)
	g.Testing("termination", n)
	g.Clash(earlier, "a position comes back, so play can go on for ever, unless Encode leaves something out")
}
