package pointgroup

import (
	"math/rand/v2"
	"testing"

	"github.com/graphgames/graphgames/game/rules/internal/board"

	"github.com/graphgames/graphgames/graph"
)

func triangles(n int) (sets [][]int) {
	for w := range n {
		for v := range w {
			for u := range v {
				sets = append(sets, []int{graph.Edge{U: u, V: v}.Index(), graph.Edge{U: u, V: w}.Index(), graph.Edge{U: v, V: w}.Index()})
			}
		}
	}
	return sets
}

func TestOrdersOfGroups(t *testing.T) {
	fano := [][]int{{0, 1, 2}, {0, 3, 4}, {0, 5, 6}, {1, 3, 5}, {1, 4, 6}, {2, 3, 6}, {2, 4, 5}}
	for want, g := range map[int]*Group{
		168: of(7, fano), 24: of(9, fano, fano[:1]), 720: of(15, triangles(6)), 479001600: of(66, triangles(12)), 1: of(5),
	} {
		order := 1
		for _, l := range g.levels {
			order *= len(l.elements)
		}
		if order != want {
			t.Errorf("a group has the order %d, want %d", order, want)
		}
	}
}

// There are 156 graphs on 6 vertices.
func TestKeysAreTheClasses(t *testing.T) {
	l, keys := NewLabeller(of(15, triangles(6))), map[[2]uint64]bool{}
	colours := make([]byte, 15)
	for edges := range 1 << 15 {
		for i := range colours {
			colours[i] = byte(edges >> i & 1)
		}
		l.Label(colours)
		keys[l.Key(0)] = true
	}
	if len(keys) != 156 {
		t.Errorf("%d keys", len(keys))
	}
}

func TestAPointThatDoesNotLeadHasATwin(t *testing.T) {
	rng, g := rand.New(rand.NewPCG(1, 1)), of(15, triangles(6))
	l, led := NewLabeller(g), 0
	for range 200 {
		colours := make([]byte, 15)
		for range rng.IntN(5) {
			colours[rng.IntN(15)] = byte(1 + rng.IntN(2))
		}
		l.Label(colours)
		leads := make([]bool, len(colours))
		for point := range colours {
			leads[point] = l.Leads(point)
		}
		marked := map[[2]uint64]bool{}
		for point := range colours {
			colours[point] += 4
			l.Label(colours)
			colours[point] -= 4
			if !leads[point] {
				led++
				if !marked[l.Key(0)] {
					t.Fatalf("%v: point %d is like no earlier one", colours, point)
				}
			}
			marked[l.Key(0)] = true
		}
	}
	if led < 1000 {
		t.Errorf("only %d points were left out", led)
	}
}

func of(points int, families ...[][]int) *Group {
	var all []*board.Sets
	for _, family := range families {
		sets, _ := board.NewSets(points, family)
		all = append(all, sets)
	}
	return Of(points, all...)
}
