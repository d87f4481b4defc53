package check

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"math/bits"
)

const largest = math.MaxInt32 // of the numbers in a file

// A reader takes fields from the body. After its first error it has no more
// bytes, and returns harmless values.
type reader struct {
	data []byte // all that has come since the last cut
	at   int
	err  error

	source io.Reader // of more data, or nil
	room   int       // the bytes that the game or a node may take, if there is a source
}

func (r *reader) fail(format string, args ...any) {
	*r = reader{err: cmp.Or(r.err, fmt.Errorf(format, args...))}
}

// blame returns the reader's error, of which err is then a mere consequence.
func (r *reader) blame(err error) error { return cmp.Or(r.err, err) }

// fits fails if the game or a node takes too many bytes.
func (r *reader) fits(size int) bool {
	if r.room > 0 && size > r.room {
		r.fail("the game or one node takes over %d bytes, which is too much for %w", r.room, ErrMemory)
	}
	return r.err == nil
}

// has reports whether so many bytes are left.
func (r *reader) has(size int) bool { return len(r.data)-r.at >= size || r.fetch(size) }

func (r *reader) fetch(size int) bool {
	for len(r.data)-r.at < size && r.source != nil {
		if !r.fits(r.at - 2*batchBytes) { // as a node starts within a batch's length of the last cut
			break
		}
		if len(r.data) == cap(r.data) {
			r.data = append(make([]byte, 0, 2*len(r.data)+1<<16), r.data...)
		}
		n, err := r.source.Read(r.data[len(r.data):cap(r.data)])
		r.data = r.data[:len(r.data)+n]
		if err != nil { // which the source will repeat to whoever asks
			r.source = nil
		}
	}
	return len(r.data)-r.at >= size
}

// cut returns the bytes that have been read since the last cut.
func (r *reader) cut() []byte {
	done := r.data[:r.at]
	r.data, r.at = r.data[r.at:], 0
	return done
}

func (r *reader) number(what string, least, most int) int {
	r.has(5)
	x, size := binary.Uvarint(r.data[r.at:])
	switch {
	case size <= 0 || size > 5:
		r.fail("%s is cut short or too long", what)
	case x > largest || int(x) < least || int(x) > most:
		r.fail("%s is %d, outside %d to %d", what, x, least, most)
	default:
		r.at += size
		return int(x)
	}
	return least
}

// list reads a count, and yields so many times, or until there is an error.
func (r *reader) list(what string, least, most int, each func()) {
	for count := r.number(what, least, most); count > 0 && r.err == nil; count-- {
		each()
	}
}

func (r *reader) signed() int {
	x := r.number("a score", 0, largest)
	return x>>1 ^ -(x & 1)
}

// packed returns the bytes of so many bits.
func (r *reader) packed(what string, bits int) []byte {
	size := (bits + 7) / 8
	if !r.has(size) {
		r.fail("%s is cut short", what)
	} else if bits%8 != 0 && r.data[r.at+size-1]>>(bits%8) != 0 {
		r.fail("the padding bits of %s are not zero", what)
	} else {
		r.at += size
		return r.data[r.at-size : r.at]
	}
	return make([]byte, size)
}

func (r *reader) text() string {
	return string(r.packed("a name", 8*r.number("the length of a name", 1, 1<<16)))
}

func (r *reader) edge(n int) edge { return numbered[r.number("an edge", 0, pairs(n)-1)] }

// The forms of a node, which say what proves it.
const (
	formEnd = iota // no node, but the end of the nodes
	formLinks
	formSymmetric
	formWitness
	formAlias
	formAdvance
)

// A node is as the file has it.
type node struct {
	head
	form       int
	symmetries [][]byte
	links      []link
	given      []edge // those of all the links, end to end
	witness    []edge
	alias      reference
	advance    reference
}

// A head is what a node asserts: that the position has the bound.
type head struct {
	bound
	weaker bool // whether that is in the weaker game
	tempo
	states []byte
}

const linkBytes, edgeBytes = 64, 16

type link struct {
	move  edge
	given []edge // to Waiter, when Client keeps the move
	reference
}

// A reference with the number 0 is a leaf.
type reference struct {
	number int
	label  []byte // packed, or nil for the identity
}

// readNode reads into x all of a node after its form.
func (g *game) readNode(in *reader, form int, x *node) {
	prover := in.number("the prover", 0, 2)
	x.form, x.weaker, x.bound = form, prover == 2, bound{min(prover, 1), in.signed()}
	x.turn = in.number("the turn", 0, 1)
	least, most := 1, g.bias[x.turn]
	if g.Passes {
		least = 0
	}
	if g.mayAdvance(&x.head) {
		most = largest
	}
	x.owed, x.left = in.number("the number of edges owed", least, most), g.readLimit(in)
	x.states = in.packed("a position", 2*pairs(g.n))
	x.symmetries, x.links, x.given, x.witness = x.symmetries[:0], x.links[:0], x.given[:0], x.witness[:0]
	switch form {
	case formAlias:
		x.alias = g.readReference(in)
	case formAdvance:
		x.links = append(x.links, link{move: in.edge(g.n), reference: g.readReference(in)})
		x.advance = g.readReference(in)
	case formWitness:
		in.list("the size of a witness", 0, 2*pairs(g.n), func() { x.witness = append(x.witness, in.edge(g.n)) })
	case formSymmetric:
		in.list("the number of symmetries", 1, maxOrder, func() { x.symmetries = append(x.symmetries, g.readLabel(in)) })
		fallthrough
	default:
		in.list("the number of links", 0, largest, func() {
			move, first := g.readMove(in), len(x.given)
			fits := func() bool { return in.fits(len(x.links)*linkBytes + len(x.given)*edgeBytes) }
			for g.Offers && len(x.given)-first < g.bias[minPlayer] && fits() {
				x.given = append(x.given, in.edge(g.n))
			}
			x.links = append(x.links, link{move, x.given[first:], g.readReference(in)})
			fits()
		})
	}
}

// readMove reads an edge, or the number after the last for a pass.
func (g *game) readMove(in *reader) edge {
	if !g.Passes {
		return in.edge(g.n)
	}
	if number := in.number("a move", 0, pairs(g.n)); number < pairs(g.n) {
		return numbered[number]
	}
	return passing
}

func (g *game) readReference(in *reader) reference {
	r := reference{number: in.number("a reference", 0, largest)}
	if r.number > 0 {
		r.label = g.readLabel(in)
	}
	return r
}

func (g *game) labelWidth() int { return bits.Len(uint(g.n - 1)) }

func (g *game) readLabel(in *reader) []byte {
	if g.points != nil {
		return g.points.read(in)
	}
	if !g.symmetric {
		return nil
	}
	return in.packed("a relabelling", g.n*g.labelWidth())
}

// A labelling has the new name of each vertex.
type labelling [maxOrder]byte

func (l *labelling) of(e edge) edge { return edge{int(l[e.u&63]), int(l[e.v&63])} }

var identity = func() (label labelling) {
	for v := range label {
		label[v] = byte(v)
	}
	return label
}()

// unpackLabel fills label with a permutation that keeps the fixed vertices in place.
func (g *game) unpackLabel(label *labelling, packed []byte) error {
	if len(packed) == 0 {
		*label = identity
		return nil
	}
	width, pending, count, seen := uint(g.labelWidth()), uint(0), uint(0), set(0)
	for v := range label[:g.n] {
		if count < width {
			packed, pending, count = packed[1:], pending|uint(packed[0])<<(count&7), count+8
		}
		label[v], pending, count = byte(pending&(1<<(width&7)-1)), pending>>(width&7), count-width
		seen |= single(int(label[v]))
	}
	for v := range g.fixed.each {
		if int(label[v]) != v {
			return fmt.Errorf("the relabelling moves vertex %d, which the goal fixes", v)
		}
	}
	if seen != upTo(g.n) {
		return fmt.Errorf("the relabelling is no permutation")
	}
	return nil
}

// unpack makes p the position of a head, with each vertex renamed.
func (p *position) unpack(h *head, label *labelling) *position {
	clear(p.all)
	p.tempo, p.completed = h.tempo, 0
	n := len(p.free)
	for v := range p.free {
		p.free[v] = upTo(n) &^ single(v)
	}
	// Only the pairs that are not free, which is state 1, are visited.
	for first := 0; first < pairs(n); first += 32 {
		var eight [8]byte
		copy(eight[:], h.states[first/4:])
		states := binary.LittleEndian.Uint64(eight[:])
		for bit := range (set(states>>1|^states) & 0x5555555555555555 & upTo(2*min(pairs(n)-first, 32))).each {
			e := label.of(numbered[first+bit/2])
			p.free.remove(e)
			if state := states >> (bit & 63); state&2 != 0 {
				p.own[state&1].add(e)
			}
		}
	}
	return p
}
