package cert

import (
	"encoding/binary"
	"hash/crc32"
	"math/bits"
)

// The first bytes of each kind of file. The last of them is the version.
const (
	fileMagic = "ggproof\x01"
	partMagic = "ggparts\x01"
)

// Encode returns the bytes of the certificate, be it sound or not.
func (f *File) Encode() []byte {
	e := encoder{game: &f.Game}
	e.header()
	e.signed(f.Score)
	e.nodes(f.Nodes)
	e.ref(f.Roots[0])
	e.ref(f.Roots[1])
	return Frame(e.out)
}

// Encode returns the bytes of a partial certificate: the frame, game and nodes of
// a whole one, then the number of entries, and each as a node and a reference.
func (p *Part) Encode(g *Game) []byte {
	e := encoder{game: g}
	e.header()
	e.nodes(p.Nodes)
	e.number(len(p.Entries))
	for _, entry := range p.Entries {
		e.node(entry.Node)
		e.ref(entry.Proof)
	}
	return frame(partMagic, e.out)
}

// Frame makes a certificate file from its body.
func Frame(body []byte) []byte { return frame(fileMagic, body) }

func frame(magic string, body []byte) []byte {
	out := binary.LittleEndian.AppendUint64([]byte(magic), uint64(len(body)))
	out = append(out, body...)
	return binary.LittleEndian.AppendUint32(out, crc32.ChecksumIEEE(out))
}

type encoder struct {
	game *Game
	out  []byte
}

func (e *encoder) number(xs ...int) {
	for _, x := range xs {
		e.out = binary.AppendUvarint(e.out, uint64(x))
	}
}

func (e *encoder) signed(x int) { e.out = binary.AppendVarint(e.out, int64(x)) }

func (e *encoder) flag(on bool) {
	if on {
		e.number(1)
	} else {
		e.number(0)
	}
}

func (e *encoder) list(xs []int) {
	e.number(len(xs))
	e.number(xs...)
}

func (e *encoder) text(s string) {
	e.number(len(s))
	e.out = append(e.out, s...)
}

func (e *encoder) packed(values []byte, width int) {
	pending, count := 0, 0
	for _, v := range values {
		pending |= int(v) << count
		count += width
		if count >= 8 {
			e.out, pending, count = append(e.out, byte(pending)), pending>>8, count-8
		}
	}
	if count > 0 {
		e.out = append(e.out, byte(pending))
	}
}

func labelWidth(order int) int { return bits.Len(uint(order - 1)) }

func (e *encoder) header() {
	g := e.game
	e.text(g.Family)
	e.number(g.Order, g.First, g.Bias[0], g.Bias[1], g.Limit)
	e.packed(g.Cells, 2)
	for _, goal := range g.Goals {
		e.number(goal.Kind)
		switch goal.Kind {
		case BuiltIn:
			e.text(goal.Name)
		case Own:
			e.text(goal.Name)
			e.flag(goal.Monotone)
			e.flag(goal.Invariant)
			e.list(goal.Fixed)
		case Hypergraph:
			e.number(len(goal.Sets))
			for _, set := range goal.Sets {
				e.list(set)
			}
		}
	}
}

func (e *encoder) nodes(nodes []Node) {
	e.number(len(nodes))
	for _, n := range nodes {
		e.node(n)
	}
}

func (e *encoder) node(n Node) {
	e.number(n.Prover)
	e.signed(n.Bound)
	e.number(n.Turn, n.Owed, n.Limit)
	e.packed(n.Cells, 2)
	e.number(len(n.Links))
	for _, l := range n.Links {
		e.number(l.Edge)
		if e.game.hasOffers() {
			e.number(l.Given)
		}
		e.ref(l.Ref)
	}
}

func (e *encoder) ref(r Ref) {
	e.number(r.Node)
	if r.Node != 0 {
		e.packed(r.Label, labelWidth(e.game.Order))
	}
}
