package rules

import (
	"math/rand/v2"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
)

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
		clear(g.rowsOf(&s.layers[2]))
		g.drawOffer(&s.layers[2], p)
		layers = append(layers, &s.layers[2])
	}
	s.labeller.label(layers...)
	return s.labeller
}

// tag packs all of a position but its edges into a small number. A move limit that
// covers the given number of edges is as good as none, unless it tells the time
// in a list of turns.
func (g *Game) tag(p *Position, edges int) uint64 {
	tag, steps := 0, g.steps()
	if p.left < edges || g.about.Turns != nil {
		tag = p.left + 1
	}
	tag = 2 * (tag*steps + max(p.owed-1, 0))
	if p.over {
		tag++
	}
	return uint64(tag*2+int(p.turn)) | g.keyTag
}

// steps returns the number of moves in the longest turn.
func (g *Game) steps() int {
	steps := min(max(g.about.Bias[0], g.about.Bias[1]), g.edges)
	if g.passes {
		steps++
	}
	if g.mayAdvance() {
		steps = min(steps*maxTurnsOwed, g.edges)
	}
	return steps
}

// SymmetryKey implements [game.SymmetryKeyer].
func (s *symmetry) SymmetryKey(p *Position) game.Key { return s.label(p).key(s.game.tag(p, p.free)) }

// Shuffle implements [game.Shuffler].
func (s *symmetry) Shuffle(dst, src *Position, rng *rand.Rand) {
	g, moved := s.game, s.game.randomSymmetry(rng)
	if s, ok := g.turns.(schedule); ok && s.restricted(g, src) {
		moved = func(m game.Move) game.Move { return m }
	}
	dst.state = src.state
	dst.free, dst.owned = g.edges, [2]game.Zone{}
	for i := range dst.claimed {
		dst.claimed[i].Reset(g.about.Board.Order())
		for e := range src.claimed[i].Edges() {
			dst.claim(game.Player(i), moved(edgeMove(e.U, e.V)))
		}
	}
	if src.offer != 0 {
		edges := g.offered(nil, src.offer)
		for i, e := range edges {
			edges[i] = moved(e)
		}
		dst.offer = g.offerOf(edges)
	}
}
