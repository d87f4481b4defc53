package words

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/graphgames/graphgames/examples/internal/input"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/graph6"
)

// maxFile bounds a file after decompression. The largest graph takes 22 MB as graph6.
const maxFile = 32 << 20

var (
	// Two numbers as spreadsheets, Python and networkx write an edge.
	edgeLine = regexp.MustCompile(`^[(\[]?\s*"?(\d+)"?(?:\s*[,;|]\s*|--?|\s+--?\s+|\s+)"?(\d+)"?\s*[)\]]?(?:\s+\{\})?[\s,;]*$`)
	// A line that starts with a number is meant as an edge, since graph6 has no digits.
	numberLine = regexp.MustCompile(`^["(\[,]?\s*\d`)
	// A spreadsheet's error, such as #REF!, must not pass for a comment and lose an edge.
	errorCell = regexp.MustCompile(`^#(?:N/A|[A-Z/0]+[!?])[,;\s]+\d`)
	// Two words that name the columns. No separator is a byte of graph6.
	headerLine = regexp.MustCompile(`^"?\pL\w*"?(?:\s*[,;]\s*|\s+)"?\pL\w*"?[\s,;]*$`)
)

// readFile reads a file with one graph: a line of graph6 or sparse6, or an edge a line.
func readFile(name string) (typed, error) {
	f, err := os.Open(name)
	if err != nil {
		return typed{}, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(input.Text(f), maxFile+1))
	if err != nil {
		return typed{}, err
	}
	if len(data) > maxFile {
		return typed{}, fmt.Errorf("the file is over the limit of %d MB", maxFile>>20)
	}
	for line := range strings.Lines(string(data)) {
		if numberLine.MatchString(content(line)) {
			return readEdgeLines(string(data))
		}
	}
	r := graph6.NewReader(bytes.NewReader(data))
	g, err := r.Read()
	if err == io.EOF {
		return typed{}, errors.New("the file has no graph")
	}
	if err != nil {
		return typed{}, fmt.Errorf("%w (the file must have graph6, sparse6, or one edge a line such as 0 1)", err)
	}
	if _, err := r.Read(); err == nil {
		return typed{}, errors.New("the file has more than one graph; census solves each graph of a file")
	} else if err != io.EOF {
		return typed{}, err
	}
	return typed{graph: g}, nil
}

// content drops a comment and the space around a line, and empties a
// spreadsheet's empty row.
func content(line string) string {
	if !errorCell.MatchString(line) {
		line, _, _ = strings.Cut(line, "#")
	}
	line = strings.TrimSpace(line)
	if strings.Trim(line, ",; \t") == "" {
		return ""
	}
	return line
}

func readEdgeLines(text string) (typed, error) {
	var edges []graph.Edge
	var count int
	var header bool
	for line := range strings.Lines(text) {
		count++
		line = content(line)
		match := edgeLine.FindStringSubmatch(line)
		switch {
		case line == "":
		case match != nil:
			e, err := edge(match[1], match[2])
			if err != nil {
				return typed{}, fmt.Errorf("line %d: %w", count, err)
			}
			edges = append(edges, e)
		case len(edges) == 0 && !header && headerLine.MatchString(line):
			header = true
		default:
			return typed{}, fmt.Errorf("line %d: %q is not an edge: two whole numbers and nothing else, such as 0 1", count, shorten(line))
		}
	}
	t, err := fromEdges(edges)
	if n, rest := edges[0].U, edges[1:]; edges[0].V == len(rest) && len(rest) > 0 &&
		!slices.ContainsFunc(rest, func(e graph.Edge) bool { return max(e.U, e.V) > n }) {
		t.notes = []string{fmt.Sprintf("the first line of the file was read as the edge %v; remove it if it counts the vertices and edges", edges[0])}
	}
	return t, err
}
