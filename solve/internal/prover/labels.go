package prover

import (
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/bitset"
	"github.com/graphgames/graphgames/internal/evidence"
	"github.com/graphgames/graphgames/solve/internal/cert"
)

// A labelling has a new name for each vertex of a graph, or for each point of a hypergraph up to the last that
// lies in a set.
type labelling []uint16

// set makes l the first of some names.
func (s *statement) set(l *labelling, names []uint16) {
	*l = append((*l)[:0], names[:len(s.identity)]...)
}

// invert makes l the inverse of another labelling.
func (l *labelling) invert(other labelling) {
	back := slices.Grow((*l)[:0], len(other))[:len(other)]
	for v, to := range other {
		back[to] = uint16(v)
	}
	*l = back
}

// compose appends the relabelling that is first and then second.
func compose(dst, first, second labelling) labelling {
	for _, to := range first {
		dst = append(dst, second[to])
	}
	return dst
}

// renamed returns the number of the edge of a move, once it or its ends are renamed. A pass comes after the last edge.
func (s *statement) renamed(m game.Move, label labelling) int {
	switch {
	case m == evidence.Pass:
		return len(s.edges)
	case s.onPoints && int(m) < len(label):
		return int(label[m])
	case s.onPoints:
		return int(m)
	}
	a, b := int(label[s.edges[m].U]), int(label[s.edges[m].V])
	return max(a, b)*(max(a, b)-1)>>1 + min(a, b)
}

// relabel makes dst the renamed edges of src.
func (s *statement) relabel(dst, src game.Zone, label labelling) game.Zone {
	dst.Clear()
	for m := range src.All {
		dst.Add(s.renamed(game.Move(m), label))
	}
	return dst
}

// store makes n assert a position, with each vertex renamed.
func (s *statement) store(n *cert.Node, p *evidence.Position, label labelling) {
	n.Cells = append(n.Cells[:0], make([]byte, len(s.edges))...)
	for i, layer := range [...]game.Zone{p.Free, p.Owned[0], p.Owned[1]} {
		for m := range layer.All {
			n.Cells[s.renamed(game.Move(m), label)] = cert.Free + byte(i)
		}
	}
	n.Turn, n.Owed, n.Limit = int(p.Turn), p.Owed, p.Limit
}

// load is the reverse, with no renaming.
func (s *statement) load(n *cert.Node) *evidence.Position {
	layers := [...]game.Zone{bitset.New(len(s.edges)), bitset.New(len(s.edges)), bitset.New(len(s.edges))}
	for m, state := range n.Cells {
		if state != cert.Absent {
			layers[state-cert.Free].Add(m)
		}
	}
	return &evidence.Position{Free: layers[0], Owned: [2]game.Zone(layers[1:]), Turn: game.Player(n.Turn), Owed: n.Owed, Limit: n.Limit}
}
