package mindegree

import (
	"context"
	"errors"
	"fmt"
	"iter"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/mindegree/internal/model"
)

// A State is a position of the achievement game with δ = 2 or 3 in the paper's
// model: the components of the unsaturated vertices, and the number of saturated
// ones. States are values that can be compared with ==, and are safe for
// concurrent use. The zero State belongs to no game.
type State struct{ s model.State }

// StateOf returns the state of a graph for δ = 2 or 3.
func StateOf(g *graph.Graph, delta int) (State, error) {
	if g == nil {
		return State{}, errors.New("mindegree: the graph is nil")
	}
	if delta != 2 && delta != 3 {
		return State{}, fmt.Errorf("mindegree: the paper has state models for delta 2 and 3, not %d", delta)
	}
	if _, err := (Config{Delta: delta, Start: g}).order(); err != nil {
		return State{}, err
	}
	return State{model.Of(g, delta)}, nil
}

// String writes the state as the paper does. For δ = 2 that is "[a,b,c]", the
// numbers of parts of kind A, B and C. For δ = 3 it gives the sizes of each kind:
// "l(1^4) m(1,2)" has four light parts of size 1 and two medium parts. With no
// parts it is "()".
func (s State) String() string { return s.s.String() }

// Weight returns the number of unsaturated vertices.
func (s State) Weight() int { return s.s.Weight }

// Deficiency returns the sum of what the degrees lack of δ.
func (s State) Deficiency() int { return s.s.Deficiency() }

// A Part is a component of the unsaturated vertices.
type Part struct {
	// Kind is the paper's letter. For δ = 2, "A" is an end vertex with a saturated
	// neighbour, "B" is a pair of end vertices, and "C" is an isolated vertex. For
	// δ = 3, "l", "m" and "h" are light, medium and heavy paths, which have 0, 1 and
	// 2 edges to saturated vertices, and "c" is a cycle.
	Kind string

	// Size is the number of vertices.
	Size int
}

// Parts returns the parts of the state, by kind in the order above and then by size.
func (s State) Parts() []Part {
	var parts []Part
	for _, r := range s.s.Runs(nil) {
		for range r.Count {
			parts = append(parts, Part{r.Kind.String(), r.Size})
		}
	}
	return parts
}

// Moves yields the moves of the state by the paper's tables: the type, from 1 to
// 10 for δ = 2 and from 1 to 34 for δ = 3, and the state that results. Each pair
// comes once, in order of type.
//
// A stall keeps the state. It is type 10 for δ = 2, and has no number for δ = 3,
// where it is left out. A graph has one only while two saturated vertices are not
// joined, which a state does not record.
func (s State) Moves() iter.Seq2[int, State] {
	return func(yield func(int, State) bool) {
		if s.s.Weight == 0 {
			return
		}
		seen := map[model.Move]bool{}
		for m := range s.s.Moves {
			if !seen[m] && !yield(m.Type, State{m.To}) {
				return
			}
			seen[m] = true
		}
	}
}

// A Class says who wins from a state, in a game that began without edges.
//
// W is the player who wins if the game comes down to one vertex of degree δ − 2,
// or to three of degree δ − 1 with no edge among them. That is Alpha if
// C(n−1,2) + δ is odd, and otherwise Beta. L is the other player.
type Class string

// The classes. No state is lost for whoever moves, as one of the two players
// would have a stall in hand.
const (
	MoverWin Class = "Mover-win" // the player to move wins
	WWin     Class = "W-win"     // W wins, whoever is to move
	LWin     Class = "L-win"     // L wins, whoever is to move
)

// Class finds the class of a state by a search over the move tables. With fewer
// than δ saturated vertices some moves are missing, so the class can depend on n;
// otherwise it depends only on the parts and on the parity of n. Some states, such
// as the start, have room for no stall and so fix whose turn it is. For the other
// player's turn, the class supposes one stall.
//
// With δ = 3, the time can grow exponentially in the size of the parts. It is an
// error if the game is over, if the weight is above 64, or if the search
// needs more than two million states.
func (s State) Class(ctx context.Context) (Class, error) {
	if s.s.Weight == 0 {
		return "", errors.New("mindegree: a state without an unsaturated vertex has no class")
	}
	var search model.Search
	wFirst, err := search.Wins(ctx, s.s, model.W)
	if err != nil {
		return "", err
	}
	lFirst, err := search.Wins(ctx, s.s, model.L)
	switch {
	case err != nil:
		return "", err
	case wFirst && lFirst:
		return MoverWin, nil
	case wFirst:
		return WWin, nil
	}
	return LWin, nil
}

// StateLegend says how to read what [Game.State] writes. It is empty unless δ is 2 or 3.
func (g *Game) StateLegend() string {
	return map[int]string{
		2: "A state [a,b,c] has a end vertices with a saturated neighbour, b pairs of adjacent end vertices, and c isolated vertices.",
		3: "A state has the sizes of the paths of unsaturated vertices with no (l), one (m) and two (h) edges to saturated ones, " +
			"and of their cycles (c). A power repeats a size.",
	}[g.delta]
}

// State writes the paper's [State] of a position, which is how package explain then speaks. It is empty unless δ is 2 or 3.
func (g *Game) State(p *rules.Position) string {
	s, err := StateOf(p.Claimed(game.Max), g.delta)
	switch {
	case err != nil:
		return ""
	case g.delta == 3:
		return "[" + s.String() + "]"
	}
	return s.String()
}
