package prover

import (
	"cmp"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/bitset"
	"github.com/graphgames/graphgames/solve/internal/table"
	"github.com/graphgames/graphgames/solve/internal/zones"
)

// In a proof for Maker, any node in which his graph is the same, up to isomorphism, serves a position in which
// its zone is free, whatever Breaker owns. That makes proofs many times smaller than a table of positions would.
// The nodes are written in the labels of Maker's graph, and stored under its key. Where the store may miss
// some of those, they are stored under the key of their whole position too.

// A zoneNode is what the store has with a zone.
type zoneNode struct {
	number int32
	label  labelling // from the vertices of the node to those of the key, or nil if they are the same
}

// zoneNodeBytes is the size of one, beside its label.
const zoneNodeBytes = 32

func (w *worker[P]) newZone() game.Zone { return bitset.New(len(w.edges)) }

// recallZone is recall in a proof with zones.
func (w *worker[P]) recallZone(f *frame[P]) bool {
	key, names := f.in.zoned.MakerClass(f.position)
	w.set(&f.label, names)
	f.show()
	found, partial := w.fit(f, key, f.label)
	if !found && partial {
		whole, names := f.in.zoned.WholeClass(f.position)
		found, _ = w.fit(f, whole, names[:len(w.identity)])
	}
	// This key is for claims alone.
	f.key = key
	for i, word := range f.shown.Free {
		f.key = game.Key{f.key[1], table.Hash(game.Key{f.key[0] + f.shown.Owned[game.Max][i], word})}
	}
	return found
}

// fit makes a node under a key the proof of f, if one serves it. The label leads from f to the key.
func (w *worker[P]) fit(f *frame[P], key game.Key, label labelling) (found, partial bool) {
	zone, back, there := w.scratch[1], &w.labellings[0], &w.labellings[1]
	match := w.wins.Find(zone, key, w.relabel(w.scratch[0], f.shown.Free, label), cmp.Or(f.shown.Limit, len(w.edges)))
	if !match.Found {
		return false, match.Partial
	}
	back.invert(label)
	w.relabel(f.proof.zone, zone, *back)
	if match.Symmetry != nil {
		*there = (*there)[:0]
		for _, v := range label {
			*there = append(*there, uint16(match.Symmetry[v]))
		}
		back.invert(*there)
	}
	toKey := match.Value.label
	if toKey == nil {
		toKey = w.identity
	}
	f.proof.node, f.proof.limit, f.proof.label = int(match.Value.number), match.Moves, compose(f.proof.label[:0], toKey, *back)
	return true, false
}

// rememberZone stores the proof of f.
func (w *worker[P]) rememberZone(f *frame[P], work uint8) {
	win := zones.Win[zoneNode]{Value: zoneNode{number: int32(f.proof.node)}, Moves: f.proof.limit}
	key, _ := f.in.zoned.MakerClass(f.position)
	symmetries := func() game.Symmetries { return f.in.zoned.MakerSymmetries(f.position) }
	if partial := w.wins.Add(key, w.relabel(w.scratch[0], f.proof.zone, f.label), win, work, symmetries); !partial {
		return
	}
	key, names := f.in.zoned.WholeClass(f.position)
	label := names[:len(w.identity)]
	win.Value.label = compose(make(labelling, 0, len(label)), f.proof.label, label)
	w.wins.Add(key, w.relabel(w.scratch[0], f.proof.zone, label), win, work, nil)
}
