package engine

import (
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/symmetry"
	"github.com/graphgames/graphgames/graph/bitset"
)

// zones gives Maker-Breaker with a monotone goal its relevance zones. More points, free or his own,
// never harm Maker (Lemma 3). So a win carries over to every position in which he has the same points
// and its zone is free. The board plays no part in that: an edge that is not on it is as good as Breaker's.
type zones struct {
	fork     *Fork
	weighing weighing
	sparing  *sparing // or nil

	measured, isLocal bool // whether local has been worked out, and its result

	chose board.Snapshot // the position that the fork's choice was made for
	moves []game.Move

	keyed []keyed // by the number of free points, so each position on a line has its own

	labeller *symmetry.Labeller
	classes  []makerClass // by a hash; Maker meets many moves of Breaker's with the same of his own
	misses   int          // since the cache last grew

	inquiry   inquiry
	all, zone game.Zone
}

// keyed has the way to the labels of a position's value key.
type keyed struct {
	position board.Snapshot
	renaming symmetry.Renaming
}

// A makerClass is a set of Maker's with its canonical labelling.
type makerClass struct {
	owned    bitset.Set
	tag      uint64      // with Maker to move
	keys     [2]game.Key // by the player to move
	renaming symmetry.Renaming
}

const (
	maxClasses = 1 << 11

	// maxSymmetries bounds the images of a position that are looked up, besides itself.
	maxSymmetries = 7
)

func newZones(f *Fork) *zones {
	b := f.Board
	return &zones{fork: f, sparing: newSparing(f), keyed: make([]keyed, b.Points+1), labeller: symmetry.NewLabeller(f.Symmetry),
		classes: make([]makerClass, 8), inquiry: inquiry{by: game.Max, score: 1, zone: b.NewSet()},
		all: bitset.Below(b.Moves), zone: bitset.New(b.Moves)}
}

func (z *zones) candidates(dst []game.Move, p *Position, view reduction) []game.Move {
	moves := view.candidates(dst, p)
	z.chose.Update(p)
	if len(z.fork.aims) == 0 {
		z.weighing.reorder(z.fork, moves[len(dst):], p)
	}
	z.sparing.reorder(moves[len(dst):], p)
	return moves
}

// thins reports whether to keep only one move of each orbit. For Breaker that costs a zone of the whole board. So
// it pays only where his zones would be large anyway, and each repeat would derive a long list of live sets.
func (z *zones) thins(p *Position) bool {
	if z == nil || p.Turn == game.Max {
		return true
	}
	f := z.fork
	return (len(f.aims) == 0 || f.aims[0].sets.Len() >= f.long(2000)) && !z.local()
}

// ZoneSize implements [game.Zoner].
func (z *zones) ZoneSize() int { return z.fork.Board.Moves }

// Zone implements [game.Zoner].
func (z *zones) Zone(dst game.Zone, p *Position) {
	f := z.fork
	if _, won := f.inquire(p, &z.inquiry); won {
		f.Board.AddMoves(dst, z.inquiry.zone)
		return
	}
	if z.chose.Update(p) {
		z.moves = f.Candidates(z.moves[:0], p)
	}
	f.Board.AddMoves(dst, f.assumed)
}

// remember keeps the labels of a value key, as the positions below p will use the labeller before
// the zone of p is packed.
func (z *zones) remember(p *Position, view reduction) {
	k := &z.keyed[p.Free]
	k.position.Update(p)
	view.labelled(p).labeller.Renaming(&k.renaming)
}

func (z *zones) renaming(p *Position) *symmetry.Renaming {
	if z.keyed[p.Free].position.Update(p) {
		z.fork.ValueKey(p)
	}
	return &z.keyed[p.Free].renaming
}

// PackZone implements [game.Zoner]. It drops any dead points.
func (z *zones) PackZone(dst game.Zone, p *Position, won game.Zone) {
	f, r := z.fork, z.renaming(p)
	useful := f.Board.FreePoints(f.spare, p)
	if f.view(p) != f.whole {
		useful = f.live.open
	}
	f.Board.AddMoves(z.zone.Clear(), useful)
	r.Forward(dst, z.zone.And(z.zone, won))
}

// UnpackZone implements [game.Zoner].
func (z *zones) UnpackZone(dst game.Zone, p *Position, packed game.Zone) {
	z.renaming(p).Back(dst, z.zone.And(packed, z.all))
}

func (z *zones) class(p *Position) *makerClass {
	if z.misses > len(z.classes) && len(z.classes) < maxClasses {
		z.classes, z.misses = make([]makerClass, 4*len(z.classes)), 0
	}
	owned, tag := mine(p, game.Max), z.fork.tags.of(p, board.Unlimited, 0)&^turnTag
	hash := tag
	for _, word := range owned {
		high, low := bits.Mul64(word^hash<<40^hash>>24, 0x9E3779B97F4A7C15)
		hash = high ^ low>>32
	}
	c := &z.classes[hash&uint64(len(z.classes)-1)]
	if c.owned == nil || c.tag != tag || !owned.Within(c.owned) || !c.owned.Within(owned) {
		z.misses++
		l := z.labelMaker(p)
		c.owned, c.tag, c.keys = append(c.owned[:0], owned...), tag, [2]game.Key{l.Key(tag), l.Key(tag | turnTag)}
		l.Renaming(&c.renaming)
	}
	return c
}

func (z *zones) labelMaker(p *Position) *symmetry.Labeller {
	if z.fork.Board.Graph != nil {
		z.labeller.LabelGraphs(&p.Graphs[game.Max])
	} else {
		z.labeller.Label(mine(p, game.Max))
	}
	return z.labeller
}

// MakerKey implements [game.ZoneSharer].
func (z *zones) MakerKey(p *Position) (key game.Key, moves int) {
	if p.Left == board.Unlimited {
		return z.class(p).keys[p.Turn], z.ZoneSize()
	}
	return z.class(p).keys[p.Turn], p.Left
}

// ShareZone implements [game.ZoneSharer]. It renames the moves that are left out, if those are fewer.
func (z *zones) ShareZone(dst game.Zone, p *Position, won game.Zone) {
	b, r := z.fork.Board, &z.class(p).renaming
	b.AddMoves(z.zone.Clear(), b.FreePoints(z.fork.spare, p))
	if 2*z.zone.And(z.zone, won).Size() <= b.Moves {
		r.Forward(dst, z.zone)
		return
	}
	r.Forward(dst, z.zone.AndNot(z.all, z.zone))
	dst.AndNot(z.all, dst)
}

// AdoptZone implements [game.ZoneSharer].
func (z *zones) AdoptZone(dst game.Zone, p *Position, shared game.Zone) {
	z.class(p).renaming.Back(dst, shared)
}

// MakerSymmetries implements [game.SymmetricSharer].
func (z *zones) MakerSymmetries(p *Position) game.Symmetries {
	b, r := z.fork.Board, &z.class(p).renaming
	found := z.labelMaker(p).Automorphisms(r, maxSymmetries)
	b.AddMoves(z.zone.Clear(), mine(p, game.Max))
	found.Owned = bitset.New(b.Moves)
	r.Forward(found.Owned, z.zone)
	return found
}

// MakerClass implements [evidence.Zoned].
func (z *zones) MakerClass(p *Position) (game.Key, []uint16) {
	c := z.class(p)
	return exactly(c.keys[p.Turn], p.Short, board.Unlimited), c.renaming.Names()
}

// WholeClass implements [evidence.Zoned].
func (z *zones) WholeClass(p *Position) (game.Key, []uint16) {
	key, names := z.fork.classIn(z.fork.whole, p)
	return exactly(key, p.Short, board.Unlimited), names
}
