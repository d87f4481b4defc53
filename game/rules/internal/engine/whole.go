package engine

import (
	"math/rand/v2"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/symmetry"
	"github.com/graphgames/graphgames/graph/bitset"
)

// whole is the reduction that leaves nothing out, and only merges isomorphic positions (Lemma 1).
type whole struct {
	fork     *Fork
	labeller *symmetry.Labeller
	seen     board.Snapshot // the position that the labeller holds
	layers   [3]bitset.Set
}

func newWhole(f *Fork) *whole {
	b := f.Board
	return &whole{fork: f, labeller: symmetry.NewLabeller(f.Symmetry), layers: [3]bitset.Set{b.NewSet(), b.NewSet(), b.NewSet()}}
}

func (*whole) fits(*Position) bool { return true }

// label returns the labeller, holding p. Where some pairs are not on the board, the free points are
// labelled too. A player whose points do not count then needs no layer.
func (w *whole) label(p *Position) *symmetry.Labeller {
	f, b := w.fork, w.fork.Board
	switch {
	case !w.seen.Update(p):
	case b.Graph != nil && b.Dense() && p.Offer == 0 && f.Shared:
		w.labeller.LabelGraphs(&p.Graphs[game.Max])
	case b.Graph != nil && b.Dense() && p.Offer == 0:
		w.labeller.LabelGraphs(&p.Graphs[game.Max], &p.Graphs[game.Min])
	default:
		free := b.FreePoints(w.layers[2], p)
		for player := game.Max; player <= game.Min; player++ {
			w.layers[player].Set(free)
			if f.counts(player) {
				w.layers[player].Or(free, mine(p, player))
			}
		}
		if p.Offer == 0 {
			w.labeller.Label(w.layers[:2]...)
			break
		}
		var buffer board.OfferBuffer
		w.layers[2].Clear()
		for _, m := range f.Offers.Append(buffer[:0], p.Offer) {
			w.layers[2].Add(b.Point(m))
		}
		w.labeller.Label(w.layers[:]...)
	}
	return w.labeller
}

func (w *whole) labelled(p *Position) labelling { return labelling{labeller: w.label(p)} }

func (w *whole) key(p *Position) game.Key {
	return w.label(p).Key(w.fork.tags.of(p, p.Free, 0) | wholeTag)
}

// SymmetryKey implements [game.SymmetryKeyer]. The bit of the tag that sets value keys apart says here
// whether the game is over.
func (f *Fork) SymmetryKey(p *Position) game.Key {
	tag := f.tags.of(p, p.Free, 0)
	if p.Over {
		tag |= wholeTag
	}
	return f.whole.label(p).Key(tag)
}

func (w *whole) candidates(dst []game.Move, p *Position) []game.Move {
	f := w.fork
	f.Board.FreePoints(f.pool, p)
	if !f.narrow(p, f.pool) && f.orbits && f.zones.thins(p) {
		f.thin(w.label(p))
	}
	f.rankByShape(p)
	return f.appendChoice(dst, p, nil)
}

// Shuffle implements [game.Shuffler].
func (f *Fork) Shuffle(dst, src *Position, rng *rand.Rand) {
	board.Copy(dst, src)
	if f.unusual(src) {
		return
	}
	image := f.Symmetry.Random(rng)
	board.Copy(dst, f.Board.Empty())
	for player := game.Max; player <= game.Min; player++ {
		for point := range mine(src, player).All {
			f.Board.Claim(dst, player, image.Move(f.Board.Move(point)))
		}
	}
	dst.State = src.State
	if src.Offer != 0 {
		moves := f.Offers.Append(nil, src.Offer)
		for i, m := range moves {
			moves[i] = image.Move(m)
		}
		dst.Offer = f.Offers.Of(moves)
	}
}
