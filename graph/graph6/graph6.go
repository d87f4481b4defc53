// Package graph6 reads and writes graph6 and sparse6, the one-line formats of
// Brendan McKay's nauty.
//
// Input may mix graph6, sparse6 and incremental sparse6. Around the graphs it
// may have headers such as >>graph6<<, UTF-8 byte-order marks, white space, blank
// lines, and comments from # to the end of the line. A line ends with LF, CR LF
// or CR. Loops, parallel edges, directed graphs and more than [graph.MaxOrder]
// vertices are errors.
package graph6

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/graphgames/graphgames/graph"
)

// Each byte of either format holds six bits, most significant first, plus 63.
const (
	zero = 63 // the byte for 000000
	ones = 63 // the bits 111111, which also mark a long vertex count
)

// Parse reads the one graph in text, which is graph6 or sparse6.
func Parse(text string) (*graph.Graph, error) {
	r := Reader{in: newScanner(bufio.NewReaderSize(strings.NewReader(text), min(len(text), 4096)))}
	g, err := r.Read()
	if err == io.EOF {
		return nil, errors.New("graph6: the text holds no graph")
	}
	if err == nil {
		_, err = r.Read()
		if err == io.EOF {
			return g, nil
		}
	}
	if err == nil {
		return nil, errors.New("graph6: the text holds more than one graph")
	}
	if bad, ok := errors.AsType[*LineError](err); ok && bad.Line == 1 {
		return nil, fmt.Errorf("graph6: %w", bad.Err)
	}
	return nil, err
}

// Format returns g, which must not be nil, as graph6, without a header or a line end.
func Format(g *graph.Graph) string { return string(appendDense(nil, g)) }

// Append appends [Format] of g to dst.
func Append(dst []byte, g *graph.Graph) []byte { return appendDense(dst, g) }

// FormatSparse returns g, which must not be nil, as sparse6, without a header or a line end.
func FormatSparse(g *graph.Graph) string { return string(appendSparse(nil, g)) }
