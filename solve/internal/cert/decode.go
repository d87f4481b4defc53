package cert

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"hash"
	"hash/crc32"
	"io"
	"math"
	"slices"
)

var errDamaged = errors.New("the file is damaged")

// ErrOtherGame is the error for a file that states another game than the reader's.
var ErrOtherGame = errors.New("the file is of another game")

// ReadPart passes the nodes of a partial certificate of the game g to visit, and returns its
// entries. Every number is in range, and every reference points backwards. Damage may show
// only at the end. It reads the versions 1 to 3.
func ReadPart(r io.Reader, g *Game, visit func(*Node) error) (entries []Entry, err error) {
	in, magic := bufio.NewReader(r), partMagic
	if head, _ := in.Peek(len(magic) + 1); bytes.HasSuffix(head, []byte{partVersion}) {
		magic = partHead(g)
	}
	d, err := newDecoder(in, magic, g)
	if err != nil {
		return nil, err
	}
	if err := d.nodes(visit); err != nil {
		return nil, err
	}
	for count := d.number(math.MaxInt32); count > 0 && !d.failed; count-- {
		entries = append(entries, Entry{d.node(formLinks), d.ref()})
	}
	return entries, d.end()
}

type decoder struct {
	game    *Game
	in      *bufio.Reader
	sum     hash.Hash32
	version byte
	count   int // of the nodes so far
	failed  bool
	skims   bool // whether to leave out positions and relabellings

	labelSize  int
	beforeNode func() // unless it is nil
}

func newDecoder(r io.Reader, magic string, g *Game) (*decoder, error) {
	d := &decoder{game: g, sum: crc32.NewIEEE(), labelSize: g.LabelSize()}
	d.in = bufio.NewReader(io.TeeReader(r, d.sum))
	head := d.bytes(len(magic) + 1)
	d.version = head[len(magic)]
	if string(head[:len(magic)]) != magic || d.version < 1 || d.version > version {
		return nil, errors.New("the file is of no known kind and version")
	}
	if d.version == 1 {
		d.bytes(8) // the length
	}
	want := encoder{game: g}
	if d.version < 3 && g.Goals[0].Name == "touched" { // which was not built into checkers yet
		want.game = new(*g)
		want.game.Goals = []Goal{{Kind: Own, Name: "touched", Monotone: true, Invariant: true}}
	}
	want.header()
	if !bytes.Equal(d.bytes(len(want.out)), want.out) {
		return nil, ErrOtherGame
	}
	return d, nil
}

func (d *decoder) end() error {
	const intact = 0x2144DF1C // the CRC-32 of any bytes that end in their own
	d.bytes(4)
	if _, err := d.in.ReadByte(); err != io.EOF || d.failed || d.sum.Sum32() != intact {
		return errDamaged
	}
	return nil
}

func (d *decoder) bytes(count int) []byte {
	data := make([]byte, count)
	_, err := io.ReadFull(d.in, data)
	d.failed = d.failed || err != nil
	return data
}

func (d *decoder) number(most int) int {
	x, err := binary.ReadUvarint(d.in)
	if err != nil || most < 0 || x > uint64(most) {
		d.failed = true
		return 0
	}
	return int(x)
}

func (d *decoder) signed() int {
	x := d.number(math.MaxInt32)
	return x>>1 ^ -(x & 1)
}

func unpack[Value byte | uint16](d *decoder, count, width int) []Value {
	if d.skims {
		_, err := d.in.Discard((count*width + 7) / 8)
		d.failed = d.failed || err != nil
		return nil
	}
	values, data := make([]Value, count), append(d.bytes((count*width+7)/8), 0, 0, 0, 0)
	for i := range values {
		values[i] = Value(binary.LittleEndian.Uint32(data[i*width/8:]) >> (i * width % 8) & (1<<width - 1))
	}
	return values
}

func (d *decoder) nodes(visit func(*Node) error) error {
	declared := -1
	if d.version == 1 {
		declared = d.number(math.MaxInt32)
	}
	for ; d.count != declared; d.count++ {
		if d.beforeNode != nil {
			d.beforeNode()
		}
		form := d.form()
		if form == formEnd {
			break
		}
		n := d.node(form)
		if d.failed {
			return errDamaged
		}
		if err := visit(&n); err != nil {
			return err
		}
	}
	return nil
}

// form reads that of the next node, which version 1 leaves out.
func (d *decoder) form() int {
	if d.version == 1 {
		return formLinks
	}
	return d.number(formAdvance)
}

func (d *decoder) head() Node {
	prover := d.number(2)
	n := Node{Prover: min(prover, 1), Weaker: prover == 2, Bound: d.signed()}
	n.Turn, n.Owed, n.Limit = d.number(1), d.number(math.MaxInt32), d.number(math.MaxInt32)
	n.Cells = unpack[byte](d, len(d.game.Cells), 2)
	return n
}

func (d *decoder) node(form int) Node {
	n, pairs := d.head(), len(d.game.Cells)
	switch form {
	case formAlias:
		alias := d.ref()
		n.Alias = &alias
		return n
	case formWitness:
		for range d.number(2 * pairs) {
			n.Witness = append(n.Witness, d.number(pairs-1))
		}
		return n
	case formAdvance:
		n.Links = []Link{{Edge: d.number(pairs - 1), Ref: d.ref()}}
		advance := d.ref()
		n.Advance = &advance
		return n
	case formSymmetric:
		for range d.number(MaxSymmetries) {
			n.Symmetries = append(n.Symmetries, d.label())
		}
	}
	for count := d.number(math.MaxInt32); count > 0 && !d.failed; count-- {
		l := Link{Edge: d.number(d.game.lastMove())}
		for len(l.Given) < d.game.given() && !d.failed {
			l.Given = append(l.Given, d.number(pairs-1))
		}
		l.Ref = d.ref()
		n.Links = append(n.Links, l)
	}
	return n
}

func (d *decoder) ref() Ref {
	r := Ref{Node: d.number(d.count)}
	if r.Node != 0 && (d.game.Symmetric() || d.version > 2 && d.game.OnPoints() && d.number(1) == 1) {
		r.Label = d.label()
	}
	return r
}

func (d *decoder) label() []uint16 {
	label := unpack[uint16](d, d.labelSize, labelWidth(d.labelSize))
	if d.skims {
		return nil
	}
	for i, name := range slices.Sorted(slices.Values(label)) {
		d.failed = d.failed || int(name) != i
	}
	return label
}
