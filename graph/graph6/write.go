package graph6

import (
	"errors"
	"fmt"
	"io"
	"math/bits"

	"github.com/graphgames/graphgames/graph"
)

// A Writer writes graphs, one a line, without a header. It passes each line on
// at once, so many small graphs go faster through a [bufio.Writer]. It is not
// safe for concurrent use.
type Writer struct {
	out  io.Writer
	line []byte
}

// NewWriter returns a Writer that writes to w.
func NewWriter(w io.Writer) *Writer { return &Writer{out: w} }

// Write writes g as a line of graph6.
func (w *Writer) Write(g *graph.Graph) error { return w.write(g, appendDense) }

// WriteSparse writes g as a line of sparse6.
func (w *Writer) WriteSparse(g *graph.Graph) error { return w.write(g, appendSparse) }

func (w *Writer) write(g *graph.Graph, encode func([]byte, *graph.Graph) []byte) error {
	if g == nil {
		return errors.New("graph6: the graph to write is nil")
	}
	w.line = append(encode(w.line[:0], g), '\n')
	if _, err := w.out.Write(w.line); err != nil {
		return fmt.Errorf("graph6: %w", err)
	}
	return nil
}

// appendOrder never needs the 36-bit form, which starts above graph.MaxOrder.
func appendOrder(dst []byte, n int) []byte {
	if n < ones {
		return append(dst, byte(zero+n))
	}
	return append(dst, zero+ones, byte(zero+n>>12), byte(zero+n>>6&ones), byte(zero+n&ones))
}

// denseLength is the number of bytes that follow the vertex count in graph6.
func denseLength(n int) int { return (n*(n-1)/2 + 5) / 6 }

// maxShortRow is the order up to which a row and what is left of a byte fit a word.
const maxShortRow = 56

// mirrored has each six bits in reverse, as graph6 puts the first pair highest.
var mirrored = func() (table [ones + 1]byte) {
	for six := range table {
		table[six] = bits.Reverse8(byte(six)) >> 2
	}
	return table
}()

func appendDense(dst []byte, g *graph.Graph) []byte {
	dst = appendOrder(dst, g.Order())
	if g.Order() <= maxShortRow {
		pending, count := uint64(0), 0
		for v, row := range g.Words() {
			pending |= row & (1<<(v&63) - 1) << (count & 63)
			for count += v; count >= 6; count, pending = count-6, pending>>6 {
				dst = append(dst, zero+mirrored[pending&ones])
			}
		}
		if count > 0 {
			dst = append(dst, zero+mirrored[pending&ones])
		}
		return dst
	}
	start := len(dst)
	for range denseLength(g.Order()) {
		dst = append(dst, zero)
	}
	for e := range g.Edges() {
		i := e.Index()
		dst[start+i/6] += 1 << (5 - i%6)
	}
	return dst
}

// vertexWidth is the number of bits that sparse6 gives a vertex.
func vertexWidth(n int) int { return bits.Len(uint(max(n-1, 0))) }

// appendSparse writes pairs of a bit and a vertex x. The bit advances the current
// vertex by one. Then x is joined to it, or becomes current if it is larger.
func appendSparse(dst []byte, g *graph.Graph) []byte {
	n, width := g.Order(), vertexWidth(g.Order())
	dst = appendOrder(append(dst, ':'), n)
	pending, count := 0, 0
	put := func(value, length int) {
		pending, count = pending<<length|value, count+length
		for ; count >= 6; count -= 6 {
			dst = append(dst, byte(zero+pending>>(count-6)&ones))
		}
		pending &= ones
	}
	current, advance := 0, 1<<width
	for e := range g.Edges() {
		switch e.V {
		case current:
			put(e.U, width+1)
		case current + 1:
			put(advance|e.U, width+1)
		default:
			put(advance|e.V, width+1)
			put(e.U, width+1)
		}
		current = e.V
	}
	if count > 0 {
		// Padding is all ones, unless that would read as a loop at the last vertex.
		if 6-count > width && n == 1<<width && current == n-2 {
			put(0, 1)
		}
		put(ones>>count, 6-count)
	}
	return dst
}
