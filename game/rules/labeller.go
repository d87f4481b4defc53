package rules

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/pointgroup"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/internal/zone"
)

// A labeller labels up to three layers of edges under the symmetries of a game's goals:
// as a graph, or as a colouring of the points of a hypergraph.
type labeller struct {
	colours []int // of the vertices, such that symmetries keep the goals; nil if all are alike
	canon   canon.Workspace
	labels  []int

	points       *pointgroup.Labeller // nil on a graph
	pointColours []byte
}

func newLabeller(g *Game) *labeller {
	if h := g.points; h != nil {
		return &labeller{points: pointgroup.NewLabeller(h.group()), pointColours: make([]byte, h.points)}
	}
	return &labeller{colours: g.vertexColours()}
}

// vertexColours gives each vertex that a symmetry must not move a colour of its own.
func (g *Game) vertexColours() []int {
	invariant := g.goals[0].Invariant && g.goals[1].Invariant || g.about.Measure.Invariant
	colours, fixed := make([]int, g.about.Board.Order()), 0
	for v := range colours {
		if !invariant || slices.Contains(g.goals[0].Fixed, v) || slices.Contains(g.goals[1].Fixed, v) {
			fixed++
			colours[v] = fixed
		}
	}
	if fixed == 0 {
		return nil
	}
	return colours
}

func (l *labeller) label(layers ...*graph.Graph) {
	if l.points == nil {
		l.canon.Label(l.colours, layers...)
		return
	}
	clear(l.pointColours)
	for i, layer := range layers {
		for e := range layer.Edges() {
			if point := int(edgeMove(e.U, e.V)); point < len(l.pointColours) {
				l.pointColours[point] |= 1 << i
			}
		}
	}
	l.points.Label(l.pointColours)
}

func (l *labeller) key(tag uint64) game.Key {
	if l.points != nil {
		return l.points.Key(tag)
	}
	return l.canon.Key(tag)
}

// thin keeps at least one edge of each orbit, and usually only one. G is a union of orbits.
func (l *labeller) thin(g *graph.Graph) {
	if l.points == nil {
		l.canon.Thin(g)
		return
	}
	for e := range g.Edges() {
		if !l.points.Leads(int(edgeMove(e.U, e.V))) {
			g.Remove(e.U, e.V)
		}
	}
}

// A renaming maps the vertices or the points of a board whose edges fit a zone.
type renaming [zone.Capacity]uint8

// renamings gives the way to the canonical labels, and back.
func (l *labeller) renamings(to, from *renaming) {
	if l.points != nil {
		for label, point := range l.points.Sources() {
			to[point], from[label] = uint8(label), uint8(point)
		}
		return
	}
	l.labels = l.canon.Labelling(l.labels[:0])
	for v, label := range l.labels {
		to[v], from[label] = uint8(label), uint8(v)
	}
}

// carry returns the image of a set of edges.
func (l *labeller) carry(z game.Zone, image *renaming) (carried game.Zone) {
	for i, word := range z {
		for ; word != 0; word &= word - 1 {
			e := uint8(i<<6+bits.TrailingZeros64(word)) & 127
			if l.points != nil {
				e = image[e]
			} else {
				e = edgeIndex[image[edgeEnds[e][0]%maxZoned]%maxZoned][image[edgeEnds[e][1]%maxZoned]%maxZoned]
			}
			carried[e>>6&1] |= 1 << (e & 63)
		}
	}
	return carried
}

// randomSymmetry returns what a random symmetry of a game does to its edges.
func (g *Game) randomSymmetry(rng *rand.Rand) func(game.Move) game.Move {
	if g.points != nil {
		image := g.points.group().Random(rng)
		return func(m game.Move) game.Move { return game.Move(image[m]) }
	}
	var w canon.Workspace
	w.Label(g.vertexColours(), g.about.Board)
	generators, image := w.Generators(), make([]int, g.about.Board.Order())
	for v := range image {
		image[v] = v
	}
	for range len(image) * len(generators) {
		if step := rng.IntN(len(generators) + 1); step < len(generators) {
			for v := range image {
				image[v] = generators[step][image[v]]
			}
		}
	}
	return func(m game.Move) game.Move {
		e := graph.EdgeAt(int(m))
		return game.Move(graph.Edge{U: image[e.U], V: image[e.V]}.Index())
	}
}
