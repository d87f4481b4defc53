package graph6_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/graph6"
	gonum6 "gonum.org/v1/gonum/graph/encoding/graph6"
)

// assorted returns every graph on up to 5 vertices, and random ones around the
// orders at which either format changes. Some have isolated vertices at the end,
// which is where the padding of sparse6 matters.
func assorted() (graphs []*graph.Graph) {
	for n := range 6 {
		for mask := range 1 << (n * (n - 1) / 2) {
			g, _ := graph.New(n)
			for i := range n * (n - 1) / 2 {
				if e := graph.EdgeAt(i); mask>>i&1 != 0 {
					g.Add(e.U, e.V)
				}
			}
			graphs = append(graphs, g)
		}
	}
	for _, n := range []int{7, 8, 9, 15, 16, 17, 32, 33, 56, 57, 62, 63, 64, 65, 128, 129} {
		for seed := range 30 {
			g, _ := graph.Random(n, []float64{0.02, 0.1, 0.5, 0.2, 1}[seed%5], uint64(seed))
			for u := range n {
				for v := n - seed%3; v < n; v++ {
					g.Remove(u, v)
				}
			}
			graphs = append(graphs, g)
		}
	}
	return graphs
}

func TestRoundTrip(t *testing.T) {
	for _, g := range assorted() {
		checkRoundTrip(t, g)
	}
	long, _ := graph.Cycle(4100)
	checkRoundTrip(t, long)
	largest, _ := graph.New(graph.MaxOrder, graph.Edge{U: 5, V: graph.MaxOrder - 1})
	if h, err := graph6.Parse(graph6.FormatSparse(largest)); err != nil || !h.Equal(largest) {
		t.Errorf("the largest order did not come back: %v", err)
	}
}

func TestFormatAgreesWithGonum(t *testing.T) {
	for _, g := range assorted() {
		if g.Order() > 65 {
			continue
		}
		if got, want := graph6.Format(g), string(gonum6.Encode(g.Gonum())); got != want {
			t.Fatalf("%v: got %q, want %q", g, got, want)
		}
	}
}

func TestVertexCountGrowsAt63(t *testing.T) {
	for n, want := range map[int]string{62: "}", 63: "~??~", 64: "~?@?"} {
		g, _ := graph.New(n)
		if got := graph6.Format(g); got != want+strings.Repeat("?", (n*(n-1)/2+5)/6) {
			t.Errorf("n = %d: got %q", n, got)
		}
		if got := graph6.FormatSparse(g); got != ":"+want {
			t.Errorf("n = %d: got %q", n, got)
		}
	}
}

func TestSparsePadding(t *testing.T) {
	for dense, want := range map[string]string{"A_": ":An", "CW": ":CoJ", "C?": ":C", "?": ":?"} {
		if g, err := graph6.Parse(dense); err != nil || graph6.FormatSparse(g) != want {
			t.Errorf("%s: got %s and %v, want %s", dense, graph6.FormatSparse(g), err, want)
		}
	}
}

func TestWriterErrors(t *testing.T) {
	r, w := io.Pipe()
	r.Close()
	if err := graph6.NewWriter(w).Write(graph.Petersen()); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a closed pipe gave %v", err)
	}
	if err := graph6.NewWriter(io.Discard).WriteSparse(nil); err == nil {
		t.Error("a nil graph was written")
	}
}
