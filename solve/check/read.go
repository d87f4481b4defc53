package check

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"math/bits"
)

const (
	magic   = "ggproof"
	version = 1
	largest = math.MaxInt32 // of the numbers in a file
)

// readBody returns what lies between the head and the checksum. The checksum
// only tells damage from false logic; no proof rests on it.
func readBody(r io.Reader, maxSize int64) ([]byte, error) {
	const headSize, sumSize = 16, 4
	maxSize = cmp.Or(maxSize, 1<<30)
	head, err := io.ReadAll(io.LimitReader(r, headSize))
	switch {
	case err != nil:
		return nil, err
	case bytes.HasPrefix(head, []byte("ggstrat")):
		return nil, errors.New("the file is a strategy certificate, which package strategy verifies")
	case !bytes.HasPrefix(head, []byte(magic)):
		return nil, errors.New("the file is not a certificate")
	case len(head) < headSize:
		return nil, errors.New("the file is truncated")
	case head[7] != version:
		return nil, fmt.Errorf("the certificate has version %d, and only %d is known", head[7], version)
	}
	size := binary.LittleEndian.Uint64(head[8:])
	if maxSize < headSize+sumSize || size > uint64(maxSize-headSize-sumSize) {
		return nil, fmt.Errorf("the file declares a body of %d bytes, which is over %w, %d", size, ErrSize, maxSize)
	}
	// The buffer grows with the bytes that arrive, not with the declared size.
	rest, err := io.ReadAll(io.LimitReader(r, int64(size)+sumSize+1))
	switch {
	case err != nil:
		return nil, err
	case uint64(len(rest)) < size+sumSize:
		return nil, errors.New("the file is truncated")
	case uint64(len(rest)) > size+sumSize:
		return nil, errors.New("the file is longer than it declares")
	case crc32.Update(crc32.ChecksumIEEE(head), crc32.IEEETable, rest[:size]) != binary.LittleEndian.Uint32(rest[size:]):
		return nil, errors.New("the file is damaged: its checksum is wrong")
	}
	return rest[:size], nil
}

// A reader takes fields from the body. After its first error it has no more
// bytes, and returns harmless values.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) fail(format string, args ...any) {
	r.rest, r.err = nil, cmp.Or(r.err, fmt.Errorf(format, args...))
}

// blame returns the reader's error, of which err is then a mere consequence.
func (r *reader) blame(err error) error { return cmp.Or(r.err, err) }

func (r *reader) number(what string, least, most int) int {
	x, size := binary.Uvarint(r.rest)
	switch {
	case size <= 0 || size > 5:
		r.fail("%s is cut short or too long", what)
	case x > largest || int(x) < least || int(x) > most:
		r.fail("%s is %d, outside %d to %d", what, x, least, most)
	default:
		r.rest = r.rest[size:]
		return int(x)
	}
	return least
}

func (r *reader) signed() int {
	x := r.number("a score", 0, largest)
	return x>>1 ^ -(x & 1)
}

func (r *reader) text() string {
	size := r.number("the length of a name", 1, 1<<16)
	if size > len(r.rest) {
		r.fail("a name is cut short")
		return ""
	}
	text := string(r.rest[:size])
	r.rest = r.rest[size:]
	return text
}

// packed fills dst with values of the given width in bits.
func (r *reader) packed(dst []byte, width int) {
	clear(dst)
	size := (len(dst)*width + 7) / 8
	if size > len(r.rest) {
		r.fail("a position or relabelling is cut short")
		return
	}
	next, pending, count := r.rest, 0, 0
	for i := range dst {
		if count < width {
			next, pending, count = next[1:], pending|int(next[0])<<count, count+8
		}
		dst[i], pending, count = byte(pending&(1<<width-1)), pending>>width, count-width
	}
	r.rest = r.rest[size:]
	if pending != 0 {
		r.fail("the padding bits are not zero")
	}
}

// labels reads a permutation of n vertices that keeps the fixed ones in place.
func (r *reader) labels(n int, fixed set) (label [maxOrder]byte) {
	r.packed(label[:n], bits.Len(uint(n-1)))
	var seen set
	for v, to := range label[:n] {
		seen |= 1 << to
		if fixed.has(v) && int(to) != v {
			r.fail("the relabelling moves vertex %d, which the goal fixes", v)
		}
	}
	if seen != upTo(n) {
		r.fail("the relabelling is no permutation")
		return identity()
	}
	return label
}

func identity() (label [maxOrder]byte) {
	for v := range label {
		label[v] = byte(v)
	}
	return label
}

// edges reads the state of every pair of vertices into p, calling v label[v].
func (r *reader) edges(p *position, n int, label [maxOrder]byte) {
	var cells [maxOrder * (maxOrder - 1) / 2]byte
	r.packed(cells[:pairs(n)], 2)
	layers := [4]*rows{nil, &p.free, &p.own[maxPlayer], &p.own[minPlayer]}
	for v := range n {
		for u := range v {
			if layer := layers[cells[pairs(v)+u]]; layer != nil {
				layer.add(edge{int(label[u]), int(label[v])})
			}
		}
	}
}

func (r *reader) edge(n int) edge {
	index, v := r.number("an edge", 0, pairs(n)-1), 1
	for ; index >= v; v++ {
		index -= v
	}
	return edge{index, v}
}
