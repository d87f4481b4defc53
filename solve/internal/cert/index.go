package cert

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"slices"
)

// An Index finds the nodes of a certificate that stays on disk. Its own size is at most a megabyte.
type Index struct {
	Roots [2]Ref // from the start, for Max and for Min

	decoder decoder // as it stands before the first node
	marks   []mark
}

// A mark says where a node starts.
type mark struct {
	earlier int // nodes
	offset  int64
}

// NewIndex reads a whole certificate of the game g, and notes where some of its nodes start.
func NewIndex(ctx context.Context, file *io.SectionReader, g *Game) (*Index, error) {
	d, err := newDecoder(file, fileMagic, g)
	if err != nil {
		return nil, err
	}
	d.signed() // the score
	x, gap := &Index{decoder: *d}, max(file.Size()>>16, 512)
	d.skims, d.beforeNode = true, func() {
		read, _ := file.Seek(0, io.SeekCurrent)
		if offset := read - int64(d.in.Buffered()); x.marks == nil || offset >= x.marks[len(x.marks)-1].offset+gap {
			x.marks = append(x.marks, mark{d.count, offset})
		}
	}
	if err := d.nodes(func(*Node) error { return ctx.Err() }); err != nil {
		return nil, err
	}
	d.skims = false
	x.Roots = [2]Ref{d.ref(), d.ref()}
	return x, d.end()
}

// Node reads from the same file a node that some reference names: the whole of it, or only what it asserts.
func (x *Index) Node(file io.ReaderAt, number int, whole bool) (*Node, error) {
	after, _ := slices.BinarySearchFunc(x.marks, number, func(m mark, number int) int { return cmp.Compare(m.earlier, number) })
	d, from := x.decoder, x.marks[after-1]
	d.in = bufio.NewReaderSize(io.NewSectionReader(file, from.offset, 1<<62), 1024)
	for d.count, d.skims = from.earlier, true; d.count+1 < number && !d.failed; d.count++ {
		d.node(d.form())
	}
	d.skims = false
	var n Node
	if form := d.form(); whole {
		n = d.node(form)
	} else {
		n = d.head()
	}
	if d.failed {
		return nil, errDamaged
	}
	return &n, nil
}
