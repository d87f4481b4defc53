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

// A position comes with one way to reach it, and with what is known of it.
type position[P any] struct {
	game   game.Game[P]
	p      *P
	parent *position[P]
	move   game.Move // leads here from parent
	isPart bool      // whether it is instead the part of parent that has that move
	code   string    // its encoding
	moves  []game.Move
	Facts
	verdict
}

func (n *position[P]) String() string {
	var steps []string
	for at := n; at.parent != nil; at = at.parent {
		step := MoveName(n.game, at.move)
		if at.isPart {
			step = "(the part with the move " + step + ")"
		}
		steps = append(steps, step)
	}
	slices.Reverse(steps)
	return "position: " + ShowPosition(n.game, steps, n.p)
}

// testing says which contract the calls that follow put to the test.
func (g *Game[P]) testing(contract string, at *position[P]) {
	g.question = question{contract: contract, subject: at}
}

// clash ends the test because of how the position in question compares with another.
func (g *Game[P]) clash(other *position[P], format string, args ...any) {
	Stop(fmt.Errorf("%w\nother %v", g.breach(fmt.Sprintf(format, args...)), other))
}

func (g *Game[P]) start() *position[P] { return g.examine(&position[P]{p: g.rules.Start()}) }

func (g *Game[P]) play(n *position[P], m game.Move) *position[P] {
	next := &position[P]{p: new(P), parent: n, move: m}
	g.testing("Play", n)
	g.rules.Play(next.p, n.p, m)
	g.checkUnchanged(n)
	return g.examine(next)
}

func (g *Game[P]) checkUnchanged(n *position[P]) {
	g.encoding = g.rules.Encode(g.encoding[:0], n.p)
	if string(g.encoding) != n.code {
		g.fail("the call changes the position that it reads")
	}
}

// examine fills in the encoding, the moves and the facts of a new position.
func (g *Game[P]) examine(n *position[P]) *position[P] {
	g.poll()
	g.work++
	g.encoding = g.rules.Encode(g.encoding[:0], n.p)
	n.game, n.code = g.rules, string(g.encoding)
	if score, over := g.rules.Outcome(n.p); over {
		n.Facts = Facts{Over: true, Score: score}
		return n
	}
	g.moves = g.rules.Moves(g.moves[:0], n.p)
	n.moves, n.Facts = slices.Clone(g.moves), Facts{Turn: g.rules.Turn(n.p), Choice: len(g.moves)}
	g.work += n.Choice / 32
	return n
}

func (g *Game[P]) randomMove(n *position[P]) game.Move { return n.moves[g.Rand.IntN(len(n.moves))] }

// longestLine bounds the moves listed in one playout, so that a game may be huge or endless.
const longestLine = 1 << 17

// playout returns the positions of a line from the start. It makes the given moves where they are
// legal, and random ones otherwise. A patient player avoids ending the game.
func (g *Game[P]) playout(moves []game.Move, patient bool) []*position[P] {
	line := []*position[P]{g.start()}
	for i, listed := 0, 0; line[i].Choice > 0 && listed < longestLine; i++ {
		n, m := line[i], g.randomMove(line[i])
		if i < len(moves) && slices.Contains(n.moves, moves[i]) {
			m = moves[i]
		}
		next := g.play(n, m)
		for tries := min(n.Choice-1, 8); patient && next.Over && tries > 0; tries-- {
			next = g.play(n, g.randomMove(n))
		}
		line, listed = append(line, next), listed+n.Choice+64
	}
	return line
}

func movesOf[P any](line []*position[P]) (moves []game.Move) {
	for _, n := range line[1:] {
		moves = append(moves, n.move)
	}
	return moves
}
