package graph6

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/bits"

	"github.com/graphgames/graphgames/graph"
)

// A LineError reports a line that is no graph. Reading can go on after it.
type LineError struct {
	Line int   // counting from 1
	Err  error // the cause

	// Text is the line, or its first 4,096 bytes.
	Text string
}

// Error gives the line and the cause.
func (e *LineError) Error() string { return fmt.Sprintf("graph6: line %d: %v", e.Line, e.Err) }

// Unwrap returns the cause.
func (e *LineError) Unwrap() error { return e.Err }

// ErrTooLarge is wrapped by the error for a graph with too many vertices.
var ErrTooLarge = errors.New("over the limit")

// A Reader reads graphs, one a line. Its memory is bounded by the size of a graph
// of [graph.MaxOrder] vertices, however long a line is. It is not safe for
// concurrent use.
type Reader struct {
	// MaxOrder, unless it is 0, makes a graph with more vertices a bad line, which is
	// known from its first bytes.
	MaxOrder int

	in       scanner
	line     int
	body     []byte      // scratch for a line of graph6
	previous graph.Graph // what an incremental line would change
	noBase   error       // why there is no such graph, after a bad line
}

// NewReader returns a Reader that reads from r. It may read ahead, but never
// waits for more than the line that it returns.
func NewReader(r io.Reader) *Reader { return &Reader{in: newScanner(bufio.NewReader(r))} }

// Line returns the line, counting from 1, of the graph that Read last returned,
// or 0 before the first.
func (r *Reader) Line() int { return r.line }

// Read returns the next graph, which belongs to the caller, or [io.EOF] at the end.
//
// A bad line gives a [*LineError], and the next call goes on with the line after
// it. Incremental lines that build on a bad one are bad too. Any other error is
// final: the source failed, or holds gzip or UTF-16, which the caller must decode.
func (r *Reader) Read() (*graph.Graph, error) {
	g := new(graph.Graph)
	if err := r.ReadInto(g); err != nil {
		return nil, err
	}
	return g, nil
}

// ReadInto is Read in the storage of g, which after an error holds nothing of use.
func (r *Reader) ReadInto(g *graph.Graph) error {
	for r.in.nextLine() {
		found, err := r.readLine(g)
		if err != nil && len(r.in.head) < 2 && r.in.c != endOfLine {
			r.in.advance() // the second byte tells gzip and UTF-16 from a bad line
		}
		if r.in.err != nil && r.in.err != io.EOF {
			break // what came of the line is incomplete, even if it parses
		}
		if err != nil {
			if err != r.noBase {
				r.noBase = fmt.Errorf("incremental sparse6 builds on line %d, which is bad", r.in.line)
			}
			return &LineError{r.in.line, err, r.in.wholeLine()}
		}
		if found {
			r.previous.Set(g)
			r.line, r.noBase = r.in.line, nil
			return nil
		}
	}
	if r.in.err == io.EOF {
		return io.EOF
	}
	return fmt.Errorf("graph6: %w", r.in.err)
}

// readLine reports whether the line has content.
func (r *Reader) readLine(g *graph.Graph) (found bool, err error) {
	s := &r.in
	if s.atData() {
		return true, r.readDense(g)
	}
	if err := s.skipPreamble(); err != nil || s.c == endOfLine {
		return false, err
	}
	switch {
	case s.accept("&"):
		return true, errDirected
	case s.accept(";"):
		if r.noBase != nil {
			return true, r.noBase
		}
		if r.line == 0 {
			return true, errors.New("incremental sparse6 needs a graph before it")
		}
		g.Set(&r.previous)
		return true, readSparse(s, g, true)
	case s.accept(":"):
		n, err := r.readOrder()
		if err != nil {
			return true, err
		}
		g.Reset(n)
		return true, readSparse(s, g, false)
	}
	return true, r.readDense(g)
}

// readOrder reads a number of 6 bits, or 18 after one marker, or 36 after two.
func (r *Reader) readOrder() (int, error) {
	s, digits := &r.in, 1
	if s.accept("~") {
		digits = 3
		if s.accept("~") {
			digits = 6
		}
	}
	var n int64
	for range digits {
		digit, ok := s.six()
		if !ok {
			return 0, cmp.Or(s.finish(), errors.New("cut short: the number of vertices is incomplete"))
		}
		n = n<<6 | int64(digit)
	}
	if limit := min(cmp.Or(r.MaxOrder, graph.MaxOrder), graph.MaxOrder); n > int64(limit) {
		return 0, fmt.Errorf("%d vertices are %w of %d", n, ErrTooLarge, limit)
	}
	return int(n), nil
}

func (r *Reader) readDense(g *graph.Graph) error {
	s := &r.in
	n, err := r.readOrder()
	if err != nil {
		return err
	}
	// The graph is allocated only once the line has proved long enough.
	length := denseLength(n)
	r.body = s.sixes(r.body[:0], length)
	if s.atData() {
		return fmt.Errorf("too long: a graph of %d vertices ends in column %d", n, s.column-1)
	}
	if err := s.finish(); err != nil {
		return err
	}
	if len(r.body) < length {
		return fmt.Errorf("cut short: a graph of %d vertices needs %d characters of edges, not %d", n, length, len(r.body))
	}
	if padding := 6*length - n*(n-1)/2; padding > 0 && r.body[length-1]&(1<<padding-1) != 0 {
		return fmt.Errorf("the last character has bits set beyond the edges of %d vertices", n)
	}
	g.Reset(n)
	if n <= maxShortRow {
		unpackRows(g.Words(), r.body)
		return nil
	}
	for i, six := range r.body {
		for rest := mirrored[six&ones]; rest != 0; rest &= rest - 1 {
			e := graph.EdgeAt(6*i + bits.TrailingZeros8(rest))
			g.Add(e.U, e.V)
		}
	}
	return nil
}

// unpackRows fills short rows, without a branch that depends on the edges.
func unpackRows(rows []uint64, sixes []byte) {
	pending, count := uint64(0), 0
	for v := range rows {
		for ; count < v; count, sixes = count+6, sixes[1:] {
			pending |= uint64(mirrored[sixes[0]&ones]) << (count & 63)
		}
		bit := uint64(1) << (v & 63)
		rows[v], count = pending&(bit-1), count-v
		for u := range rows[:v] {
			rows[u] |= bit & -(pending & 1)
			pending >>= 1
		}
	}
}

// readSparse adds the edges that follow to g, or toggles them if the line is
// incremental. See appendSparse for the encoding.
func readSparse(s *scanner, g *graph.Graph, incremental bool) error {
	n, width := g.Order(), vertexWidth(g.Order())
	current, pending, count := 0, 0, 0
	for value, ok := s.six(); ok; value, ok = s.six() {
		for pending, count = pending<<6|value, count+6; count > width; pending &= 1<<count - 1 {
			mayBePadding := count < 6 && !s.atData()
			count -= width + 1
			x := pending >> count & (1<<width - 1)
			current += pending >> (count + width)
			switch {
			case max(x, current) >= n:
				if !mayBePadding {
					return fmt.Errorf("vertex %d is outside a graph of %d vertices", max(x, current), n)
				}
				return s.finish()
			case x > current:
				current = x
			case x == current:
				return fmt.Errorf("the graph has a loop at vertex %d", x)
			case !g.Has(x, current):
				g.Add(x, current)
			case incremental:
				g.Remove(x, current)
			default:
				return fmt.Errorf("the graph has the edge %d-%d more than once", x, current)
			}
		}
	}
	if err := s.finish(); err != nil {
		return err
	}
	if count >= 6 {
		return errors.New("cut short: the last edge is incomplete")
	}
	return nil
}
