package solve

import (
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/zone"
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
	zones   *zones.Store // nil unless zones are shared
}

func newTranspositions[P any](g *search.Game[P], opt Options) transpositions[P] {
	t, extra := transpositions[P]{game: g}, 0
	if g.Zoner != nil {
		extra = len(game.Zone{})
	}
	if g.Sharer != nil {
		elements := zone.Capacity
		if g.MakerSymmetry != nil {
			elements = g.MakerSymmetry.SharedElements()
		}
		t.zones = zones.New(opt.Memory/8, elements)
		opt.Memory -= opt.Memory / 8
	}
	t.entries = table.New(opt.Memory, extra, opt.Threads > 1)
	return t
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
	e, ok := t.entries.Get(key)
	if !ok {
		return false
	}
	v.Bounds = v.Meet(boundsOf(e))
	if t.game.Zoner != nil && v.Low > 0 {
		v.zone = e.Extra
		if t.game.Values != nil {
			v.zone = t.game.Zoner.UnpackZone(p, v.zone)
		}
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
	switch {
	case g.Zoner == nil || v.Low <= 0:
	case g.Values != nil:
		e.Extra = g.Zoner.PackZone(p, v.zone)
	case g.Symmetry != nil:
		e.Extra = zone.All()
	default:
		e.Extra = v.zone
	}
	if old, ok := t.entries.Put(key, e); ok && (old.Low > e.High || old.High < e.Low) {
		return search.ErrContradiction
	}
	post.Add(cluster.Fact{Key: key, Zone: e.Extra, Low: e.Low, High: e.High, Work: work})
	if t.zones != nil && v.Low > 0 {
		shared := cluster.Fact{Key: g.Sharer.MakerKey(p), Zone: g.Sharer.ShareZone(p, v.zone), Low: 1, High: 1, Work: work, Shared: true}
		var symmetries func() zone.Symmetries
		if g.MakerSymmetry != nil {
			symmetries = func() zone.Symmetries { return g.MakerSymmetry.MakerSymmetries(p) }
		}
		t.zones.Add(shared.Key, shared.Zone, symmetries)
		post.Add(shared)
	}
	return nil
}

// learn adds a fact of another process, and reports whether the table gained by it.
func (t *transpositions[P]) learn(f cluster.Fact) (gained bool, err error) {
	if f.Shared {
		if t.zones != nil {
			t.zones.Add(f.Key, f.Zone, nil)
		}
		return false, nil
	}
	e := table.Entry{Low: f.Low, High: f.High, Work: f.Work, Extra: f.Zone}
	if old, ok := t.entries.Get(f.Key); ok {
		e.Low, e.High = max(e.Low, old.Low), min(e.High, old.High)
		if e.Low == old.Low && e.High == old.High || e.Low > e.High {
			return false, search.CheckBounds(boundsOf(e))
		}
		if old.Low > 0 {
			e.Extra = old.Extra
		}
	}
	t.entries.Put(f.Key, e)
	return true, nil
}

// sharedWin looks for a zone proved elsewhere that is free in p, and makes v that win.
func (t *transpositions[P]) sharedWin(p *P, v *verdict) bool {
	if t.zones == nil {
		return false
	}
	sharer := t.game.Sharer
	z, ok := t.zones.Find(sharer.MakerKey(p), sharer.ShareZone(p, zone.All()))
	if ok {
		*v = verdict{game.Exactly(1), sharer.AdoptZone(p, z)}
	}
	return ok
}

// zoneOf returns a zone for v that holds for a search with zones, even if this has none.
func (t *transpositions[P]) zoneOf(v *verdict) []uint64 {
	if t.game.Zoner == nil || v.Low <= 0 {
		return nil
	}
	return v.zone[:]
}
