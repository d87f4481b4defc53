package prover

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/bitset"
	"github.com/graphgames/graphgames/internal/evidence"
	"github.com/graphgames/graphgames/solve/internal/cert"
)

// A labelling has a new name for each vertex.
type labelling [64]byte

var identity = func() (label labelling) {
	for v := range label {
		label[v] = byte(v)
	}
	return label
}()

// set makes l the given names, or the identity if there are none.
func (l *labelling) set(names []uint16) {
	*l = identity
	for v, name := range names {
		l[v&63] = byte(name)
	}
}

func (l *labelling) inverse(n int) (back labelling) {
	for v, to := range l[:n] {
		back[to&63] = byte(v)
	}
	return back
}

// compose returns the relabelling that is first and then second.
func compose(first []byte, second *labelling) (both labelling) {
	for v, to := range first {
		both[v&63] = second[to&63]
	}
	return both
}

// renamed returns the number of the edge of a move, once its ends are renamed.
func (s *statement) renamed(m game.Move, label *labelling) int {
	a, b := int(label[s.edges[m].U&63]), int(label[s.edges[m].V&63])
	return max(a, b)*(max(a, b)-1)>>1 + min(a, b)
}

// relabel makes dst the renamed edges of src.
func (s *statement) relabel(dst, src game.Zone, label *labelling) game.Zone {
	dst.Clear()
	for m := range src.All {
		dst.Add(s.renamed(game.Move(m), label))
	}
	return dst
}

// store makes n assert a position, with each vertex renamed.
func (s *statement) store(n *cert.Node, p *evidence.Position, label *labelling) {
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
