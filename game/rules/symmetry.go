package rules

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
)

// A labeller labels layers of edges under the symmetries of a game's goals.
type labeller struct {
	colours []int // of the vertices, such that symmetries keep the goals; nil if all are alike
	canon   canon.Workspace
	labels  []int
}

// newLabeller gives each vertex that a symmetry must not move a colour of its own.
func newLabeller(g *Game) *labeller {
	invariant := g.goals[0].Invariant && g.goals[1].Invariant || g.about.Measure.Invariant
	colours, fixed := make([]int, g.about.Board.Order()), 0
	for v := range colours {
		if !invariant || slices.Contains(g.goals[0].Fixed, v) || slices.Contains(g.goals[1].Fixed, v) {
			fixed++
			colours[v] = fixed
		}
	}
	if fixed == 0 {
		colours = nil
	}
	return &labeller{colours: colours}
}

func (l *labeller) label(layers ...*graph.Graph) { l.canon.Label(l.colours, layers...) }

func (l *labeller) key(tag uint64) game.Key { return l.canon.Key(tag) }

// thin keeps at least one edge of each orbit of g, and usually only one.
func (l *labeller) thin(g *graph.Graph) { l.canon.Thin(g) }

// A renaming maps vertices, on a board whose edges fit a zone.
type renaming [maxZoned]uint8

// renamings gives the way to the canonical labels, and back.
func (l *labeller) renamings(to, from *renaming) {
	l.labels = l.canon.Labelling(l.labels[:0])
	for v, label := range l.labels {
		to[v], from[label] = uint8(label), uint8(v)
	}
}

// carry returns the image of a set of edges.
func (l *labeller) carry(z game.Zone, image *renaming) (carried game.Zone) {
	for i, word := range z {
		for ; word != 0; word &= word - 1 {
			ends := edgeEnds[(i<<6+bits.TrailingZeros64(word))&127]
			e := edgeIndex[image[ends[0]%maxZoned]%maxZoned][image[ends[1]%maxZoned]%maxZoned]
			carried[e>>6&1] |= 1 << (e & 63)
		}
	}
	return carried
}

// symmetry labels whole positions, and remembers the last.
type symmetry struct {
	game     *Game
	labeller *labeller
	last     Position
	valid    bool
	layers   [3]graph.Graph
}

func newSymmetry(g *Game) *symmetry { return &symmetry{game: g, labeller: newLabeller(g)} }

// label returns the labeller, holding p.
func (s *symmetry) label(p *Position) *labeller {
	g, n := s.game, s.game.about.Board.Order()
	if s.valid && p.owned == s.last.owned && p.offer == s.last.offer &&
		(n <= maxZoned || p.claimed[0].Equal(&s.last.claimed[0]) && p.claimed[1].Equal(&s.last.claimed[1])) {
		return s.labeller
	}
	s.valid, s.last.state = true, p.state
	if n > maxZoned {
		s.last.set(p)
	}
	layers := append(make([]*graph.Graph, 0, 3), &p.claimed[0], &p.claimed[1])
	if g.edges < n*(n-1)/2 {
		// A pair that is not on the board gets the fourth colour: it is in both layers.
		all, board := ^uint64(0)>>(64-n), g.about.Board.Words()
		for i := range layers {
			rows := g.rowsOf(&s.layers[i])
			for v, row := range p.claimed[i].Words() {
				rows[v] = row | all&^board[v]&^(1<<v)
			}
			layers[i] = &s.layers[i]
		}
	} else if g.shared {
		layers = layers[:1]
	}
	if p.offer != 0 {
		i, j := offered(p.offer)
		clear(g.rowsOf(&s.layers[2]))
		for _, e := range []graph.Edge{graph.EdgeAt(int(i)), graph.EdgeAt(int(j))} {
			s.layers[2].Add(e.U, e.V)
		}
		layers = append(layers, &s.layers[2])
	}
	s.labeller.label(layers...)
	return s.labeller
}

// tag packs all of a position but its edges into a small number. A move limit that
// covers the given number of edges is as good as none.
func (g *Game) tag(p *Position, edges int) uint64 {
	tag := 0
	if p.left < edges {
		tag = p.left + 1
	}
	tag = 2 * (tag*min(max(g.about.Bias[0], g.about.Bias[1]), g.edges) + max(p.owed-1, 0))
	if p.over {
		tag++
	}
	return uint64(tag*2 + int(p.turn))
}

// SymmetryKey implements [game.SymmetryKeyer].
func (s *symmetry) SymmetryKey(p *Position) game.Key { return s.label(p).key(s.game.tag(p, p.free)) }

// Shuffle implements [game.Shuffler].
func (s *symmetry) Shuffle(dst, src *Position, rng *rand.Rand) {
	board := s.game.about.Board
	s.valid = false
	s.labeller.label(board)
	generators, image := s.labeller.canon.Generators(), make([]int, board.Order())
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
	moved := func(e graph.Edge) game.Move { return game.Move(graph.Edge{U: image[e.U], V: image[e.V]}.Index()) }
	dst.state = src.state
	dst.free, dst.owned = s.game.edges, [2]game.Zone{}
	for i := range dst.claimed {
		dst.claimed[i].Reset(len(image))
		for e := range src.claimed[i].Edges() {
			dst.claim(game.Player(i), moved(e))
		}
	}
	if src.offer != 0 {
		i, j := offered(src.offer)
		dst.offer = offerOf(moved(graph.EdgeAt(int(i))), moved(graph.EdgeAt(int(j))))
	}
}
