package cert

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"math"
	"math/bits"
	"slices"
	"sync"
)

// The first bytes of each kind of file. The version follows.
const (
	fileMagic = "ggproof"
	partMagic = "ggparts"
	version   = 3

	// A partial certificate of this version has the game's fingerprint, and then the version of the rest.
	partVersion = 3
)

// A Writer writes a file as its nodes come. It is safe for concurrent use.
type Writer struct {
	mu    sync.Mutex
	to    io.Writer
	out   encoder // what has not been written yet
	sum   uint32
	count int
	err   error
}

// NewWriter begins a certificate.
func NewWriter(to io.Writer, g *Game, score int) *Writer {
	w := begin(to, fileMagic, g)
	w.out.signed(score)
	return w
}

// NewPartWriter begins a partial certificate, which proves positions other than the start.
func NewPartWriter(to io.Writer, g *Game) *Writer { return begin(to, partHead(g), g) }

func partHead(g *Game) string {
	return partMagic + string(append([]byte{partVersion}, g.Fingerprint[:]...))
}

func begin(to io.Writer, magic string, g *Game) *Writer {
	w := &Writer{to: to, out: encoder{g, append([]byte(magic), version)}}
	w.out.header()
	return w
}

// Add writes a node, be it sound or not, and returns its number. It may use the storage of scratch.
func (w *Writer) Add(n *Node, scratch *[]byte) (int, error) {
	e := encoder{w.out.game, (*scratch)[:0]}
	e.node(n)
	*scratch = e.out
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.count == math.MaxInt32 {
		return 0, errors.New("a certificate has fewer than 2³¹ positions")
	}
	w.out.out = append(w.out.out, e.out...)
	w.count++
	if len(w.out.out) >= 1<<18 {
		w.flush()
	}
	return w.count, w.err
}

// Count returns the number of nodes so far.
func (w *Writer) Count() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.count
}

func (w *Writer) flush() {
	if w.err == nil {
		w.sum = crc32.Update(w.sum, crc32.IEEETable, w.out.out)
		_, w.err = w.to.Write(w.out.out)
	}
	w.out.out = w.out.out[:0]
}

// End ends a certificate with the references from the start, for Max and for Min.
func (w *Writer) End(roots [2]Ref) error {
	w.out.number(formEnd)
	w.out.ref(roots[0])
	w.out.ref(roots[1])
	return w.seal()
}

// EndPart ends a partial certificate.
func (w *Writer) EndPart(entries []Entry) error {
	w.out.number(formEnd, len(entries))
	for _, entry := range entries {
		w.out.head(&entry.Node)
		w.out.number(0)
		w.out.ref(entry.Proof)
	}
	return w.seal()
}

func (w *Writer) seal() error {
	w.out.out = binary.LittleEndian.AppendUint32(w.out.out, crc32.Update(w.sum, crc32.IEEETable, w.out.out))
	w.flush()
	return w.err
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

func pack[Value byte | uint16](e *encoder, values []Value, width int) {
	pending, count := uint64(0), 0
	for _, v := range values {
		pending |= uint64(v) << (count & 63)
		count += width
		if count >= 32 {
			e.out, pending, count = binary.LittleEndian.AppendUint32(e.out, uint32(pending)), pending>>32, count-32
		}
	}
	for ; count > 0; count -= 8 {
		e.out, pending = append(e.out, byte(pending)), pending>>8
	}
}

func labelWidth(size int) int { return bits.Len(uint(max(size, 1) - 1)) }

func (e *encoder) header() {
	g := e.game
	e.text(g.Family)
	e.number(g.Order, g.First, g.Bias[0], g.Bias[1], g.Limit)
	pack(e, g.Cells, 2)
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

func (e *encoder) head(n *Node) {
	if n.Weaker {
		e.number(2)
	} else {
		e.number(n.Prover)
	}
	e.signed(n.Bound)
	e.number(n.Turn, n.Owed, n.Limit)
	pack(e, n.Cells, 2)
}

func (e *encoder) node(n *Node) {
	switch {
	case n.Alias != nil:
		e.number(formAlias)
		e.head(n)
		e.ref(*n.Alias)
		return
	case len(n.Witness) > 0:
		e.number(formWitness)
		e.head(n)
		e.list(n.Witness)
		return
	case n.Advance != nil && len(n.Links) == 1:
		e.number(formAdvance)
		e.head(n)
		e.number(n.Links[0].Edge)
		e.ref(n.Links[0].Ref)
		e.ref(*n.Advance)
		return
	case len(n.Symmetries) > 0:
		e.number(formSymmetric)
		e.head(n)
		e.number(len(n.Symmetries))
		for _, label := range n.Symmetries {
			pack(e, label, labelWidth(len(label)))
		}
	default:
		e.number(formLinks)
		e.head(n)
	}
	e.number(len(n.Links))
	for _, l := range n.Links {
		e.number(l.Edge)
		e.number(l.Given...)
		e.ref(l.Ref)
	}
}

func (e *encoder) ref(r Ref) {
	e.number(r.Node)
	if r.Node == 0 {
		return
	}
	if e.game.OnPoints() {
		identity := slices.IsSorted(r.Label)
		e.flag(!identity)
		if identity {
			return
		}
	}
	pack(e, r.Label, labelWidth(len(r.Label)))
}
