package solve

import (
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/bitset"
	"github.com/graphgames/graphgames/solve/internal/cluster"
	"github.com/graphgames/graphgames/solve/internal/search"
	"github.com/graphgames/graphgames/solve/internal/table"
	"github.com/graphgames/graphgames/solve/internal/zones"
)

// transpositions is the transposition table as one worker sees it. It renames zones
// on their way in and out.
type transpositions[P any] struct {
	game    *search.Game[P]
	entries *table.Table
	zones   *zones.Hand[struct{}] // nil unless zones are shared

	all, stored, free game.Zone // empty unless zones are in use; the last two are scratch
}

func newTranspositions[P any](g *search.Game[P], opt Options) transpositions[P] {
	var t transpositions[P]
	if g.Sharer != nil {
		t.zones = zones.New[struct{}](opt.Memory/8, g.ZoneSize, 0).Hand()
		opt.Memory -= opt.Memory / 8
	}
	t.entries = table.New(opt.Memory, bitset.Words(g.ZoneSize), opt.Threads > 1)
	return t.through(g)
}

// through returns the same table for another fork.
func (t *transpositions[P]) through(g *search.Game[P]) transpositions[P] {
	other := transpositions[P]{game: g, entries: t.entries, all: bitset.Below(g.ZoneSize), stored: g.NewZone(), free: g.NewZone()}
	if g.Sharer != nil {
		other.zones = t.zones.Hand()
	}
	return other
}

func (t *transpositions[P]) size() (entries, bytes int64) {
	entries, bytes = t.entries.Size()
	if t.zones != nil {
		bytes += t.zones.Bytes()
	}
	return entries, bytes
}

// effort puts a number of nodes on the scale of table.Entry.Work.
func effort(nodes int64) uint8 { return uint8(bits.Len64(uint64(nodes))) }

func boundsOf(e table.Entry) game.Bounds { return game.Bounds{Low: int(e.Low), High: int(e.High)} }

// probe adds what the table knows of p to v, and reports whether that decides it.
func (t *transpositions[P]) probe(p *P, key game.Key, v *verdict, target int) bool {
	e, ok := t.entries.Get(key, t.stored)
	if !ok {
		return false
	}
	v.Bounds = v.Meet(boundsOf(e))
	switch g := t.game; {
	case g.Zoner == nil || v.Low <= 0:
	case g.Values != nil:
		g.Zoner.UnpackZone(v.zone.Clear(), p, t.stored)
	default:
		v.zone.Set(t.stored)
	}
	return v.Decides(target)
}

// store keeps a verdict, and posts it to any other processes. Only a value key
// comes with a way to rename zones, so under a symmetry key the zone is that of everything.
func (t *transpositions[P]) store(p *P, key game.Key, v *verdict, work uint8, post *cluster.Post) error {
	if err := search.CheckBounds(v.Bounds); err != nil {
		return err
	}
	g, e := t.game, table.Entry{Low: int16(v.Low), High: int16(v.High), Work: work}
	zone := t.zoneOf(v)
	switch {
	case zone == nil:
	case g.Values != nil:
		zone = t.stored.Clear()
		g.Zoner.PackZone(zone, p, v.zone)
	case g.Symmetry != nil:
		zone = t.all
	}
	if old, ok := t.entries.Put(key, e, zone); ok && (old.Low > e.High || old.High < e.Low) {
		return search.ErrContradiction
	}
	post.Add(cluster.Fact{Key: key, Zone: zone, Low: e.Low, High: e.High, Work: work})
	if t.zones != nil && v.Low > 0 {
		t.share(p, v.zone, work, post)
	}
	return nil
}

// share keeps the zone of a win for all positions in which Maker owns the same.
func (t *transpositions[P]) share(p *P, won game.Zone, work uint8, post *cluster.Post) {
	g := t.game
	key, moves := g.Sharer.MakerKey(p)
	g.Sharer.ShareZone(t.stored.Clear(), p, won)
	var symmetries func() game.Symmetries
	if g.Symmetric != nil {
		symmetries = func() game.Symmetries { return g.Symmetric.MakerSymmetries(p) }
	}
	t.zones.Add(key, t.stored, zones.Win[struct{}]{Moves: moves}, work, symmetries)
	post.Add(cluster.Fact{Key: key, Zone: t.stored, Low: 1, High: 1, Work: work, Shared: true, Moves: uint16(min(moves, g.ZoneSize))})
}

// learn adds a fact of another process, and reports whether the table gained by it.
func (t *transpositions[P]) learn(f cluster.Fact) (gained bool, err error) {
	if f.Shared {
		if t.zones != nil {
			t.zones.Add(f.Key, f.Zone, zones.Win[struct{}]{Moves: int(f.Moves)}, f.Work, nil)
		}
		return false, nil
	}
	e, zone := table.Entry{Low: f.Low, High: f.High, Work: f.Work}, f.Zone
	if len(zone) != len(t.all) {
		zone = t.all
	}
	if old, ok := t.entries.Get(f.Key, t.stored); ok {
		e.Low, e.High = max(e.Low, old.Low), min(e.High, old.High)
		if e.Low == old.Low && e.High == old.High || e.Low > e.High {
			return false, search.CheckBounds(boundsOf(e))
		}
		if old.Low > 0 {
			zone = t.stored
		}
	}
	t.entries.Put(f.Key, e, zone)
	return true, nil
}

// sharedWin looks for a zone proved elsewhere that is free in p, and makes v that win.
func (t *transpositions[P]) sharedWin(p *P, v *verdict) bool {
	if t.zones == nil {
		return false
	}
	sharer := t.game.Sharer
	key, moves := sharer.MakerKey(p)
	sharer.ShareZone(t.free.Clear(), p, t.all)
	if !t.zones.Find(t.stored, key, t.free, moves).Found {
		return false
	}
	v.Bounds = game.Exactly(1)
	sharer.AdoptZone(v.zone.Clear(), p, t.stored)
	return true
}

// zoneOf returns the zone of v, or nil if it has none.
func (t *transpositions[P]) zoneOf(v *verdict) game.Zone {
	if t.game.Zoner == nil || v.Low <= 0 {
		return nil
	}
	return v.zone
}
