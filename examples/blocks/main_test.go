package main

import (
	"strings"
	"testing"
	"time"

	"github.com/graphgames/graphgames/graph"
)

func TestNoBlockHasSevenVertices(t *testing.T) {
	var out strings.Builder
	if err := run(t.Context(), &out, 7, 0, time.Hour); err != nil || out.String() != "20 edges: Maker wins 0 of 1, and 0 are open []\n" {
		t.Errorf("got %q, %v", &out, err)
	}
}

// An edge is at an end or between two other vertices. Let only one of those kinds be spare.
func TestThinnerBoards(t *testing.T) {
	full, _ := graph.Complete(6)
	full.Remove(0, 1)
	boards := thinner([]*graph.Graph{full}, true)
	if all, some := thinner(boards[1:], true), thinner(boards[1:], false); len(boards) != 2 || len(all) != 2 || len(some) != 4 {
		t.Errorf("%d boards, then %d or %d", len(boards), len(all), len(some))
	}
}
