package graph_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/graph"
	gonum "gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/multi"
	"gonum.org/v1/gonum/graph/simple"
)

func TestGonumRoundTrip(t *testing.T) {
	for _, n := range orders {
		g := must(graph.Random(n, 0.1, 7))
		copied := simple.NewUndirectedGraph()
		gonum.Copy(copied, g.Gonum())
		for _, src := range []gonum.Undirected{g.Gonum(), copied} {
			if h, ids, err := graph.FromGonum(src); err != nil || !h.Equal(g) || len(ids) != n {
				t.Errorf("n = %d: came back as %v, %v", n, h, err)
			}
		}
	}
}

func TestGonumView(t *testing.T) {
	g := must(graph.New(3))
	view := g.Gonum()
	if view.Edge(2, 0) != nil || view.From(2).Len() != 0 || view.Nodes().Len() != 3 {
		t.Error("the view does not show three isolated vertices")
	}
	g.Add(0, 2)
	if e := view.EdgeBetween(2, 0); e == nil || e.From().ID() != 2 || e.To().ID() != 0 || view.From(2).Len() != 1 {
		t.Errorf("the view shows the new edge as %v", e)
	}
	for _, id := range []int64{-1, 3, 1<<32 + 2} {
		if view.Node(id) != nil || view.From(id).Next() || view.HasEdgeBetween(0, id) || view.Edge(id, 0) != nil {
			t.Errorf("the view has a node %d", id)
		}
	}
}

func TestFromGonum(t *testing.T) {
	src := multi.NewUndirectedGraph()
	src.AddNode(multi.Node(7))
	src.SetLine(src.NewLine(multi.Node(100), multi.Node(-4)))
	g, ids, err := graph.FromGonum(src)
	if err != nil || g.String() != "3:[0-2]" || !slices.Equal(ids, []int64{-4, 7, 100}) {
		t.Errorf("got %v, %v and %v", g, ids, err)
	}
	src.SetLine(src.NewLine(multi.Node(7), multi.Node(7)))
	if _, _, err := graph.FromGonum(src); err == nil || !strings.Contains(err.Error(), "node 7 has a loop") {
		t.Errorf("a loop gave %v", err)
	}
}

func TestParallelEdgesAreRefused(t *testing.T) {
	src := multi.NewUndirectedGraph()
	for count := 1; count <= 2; count++ {
		src.SetLine(src.NewLine(multi.Node(3), multi.Node(5)))
		if _, _, err := graph.FromGonum(src); (err != nil) != (count == 2) {
			t.Errorf("%d lines give %v", count, err)
		}
	}
}
