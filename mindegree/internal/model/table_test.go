package model

import (
	"maps"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/graph"
)

// fromMask returns the graph on n vertices whose edge i is bit i of mask.
func fromMask(n, mask int) *graph.Graph {
	g, _ := graph.New(n)
	for i := range n * (n - 1) / 2 {
		if e := graph.EdgeAt(i); mask>>i&1 != 0 {
			g.Add(e.U, e.V)
		}
	}
	return g
}

// typeOf reads the paper's number for a free edge off the graph.
// It is 0 for a stall with δ = 3.
func typeOf(g *graph.Graph, delta int, e graph.Edge) int {
	ends := [2]site{outside, outside}
	self := false
	components(g, delta, func(p Part, vertices []int) {
		for i, v := range []int{e.U, e.V} {
			if slices.Contains(vertices, v) {
				ends[i] = site{p.Kind, g.Degree(v) < 2}
			}
		}
		self = self || slices.Contains(vertices, e.U) && slices.Contains(vertices, e.V)
	})
	if delta == 2 {
		const letters = "ABC----S"
		first, second := min(ends[0].kind, ends[1].kind), max(ends[0].kind, ends[1].kind)
		name := string([]byte{letters[first], letters[second]})
		return 1 + slices.Index([]string{"CC", "BB", "BC", "AA", "AB", "AC", "AS", "BS", "CS", "SS"}, name)
	}
	return max(0, slices.Index(table3[:], row3{ends[0], ends[1], self}), slices.Index(table3[:], row3{ends[1], ends[0], self}))
}

// compareMoves checks that the free edges of g and the table make the same moves.
// It passes each move to visit while g has its edge.
func compareMoves(t *testing.T, g *graph.Graph, delta int, visit func(Move)) {
	s := Of(g, delta)
	onGraph, inTable := map[Move]bool{}, map[Move]bool{}
	stalls := 0
	for e := range g.Complement().Edges() {
		moveType := typeOf(g, delta, e)
		g.Add(e.U, e.V)
		m := Move{moveType, Of(g, delta)}
		visit(m)
		g.Remove(e.U, e.V)
		stalls += count(m.To == s)
		if m.To != s || delta == 2 {
			onGraph[m] = true
		}
	}
	for m := range s.Moves {
		if m.To != s || stalls > 0 {
			inTable[m] = true
		}
	}
	if !maps.Equal(onGraph, inTable) {
		t.Fatalf("δ=%d, %v, state %v:\nthe graph has %v\nthe table has %v", delta, g, s, onGraph, inTable)
	}

	n, deficiency := g.Order(), 0
	for v := range n {
		deficiency += max(0, delta-g.Degree(v))
	}
	if s.Deficiency() != deficiency {
		t.Fatalf("δ=%d, %v: deficiency %d, want %d", delta, g, s.Deficiency(), deficiency)
	}
	if stalls > 0 && !mayHaveStall(s) {
		t.Fatalf("δ=%d, %v: mayHaveStall denies %d stalls", delta, g, stalls)
	}
	if s.canStall(Mover(n, delta, n*(n-1)/2-g.Size())) != (stalls%2 == 1) {
		t.Fatalf("δ=%d, %v: canStall is wrong about %d stalls", delta, g, stalls)
	}
}

func TestTablesOnAllSmallGraphs(t *testing.T) {
	for delta := 2; delta <= 3; delta++ {
		for n := delta + 1; n <= 6; n++ {
			for mask := range 1 << (n * (n - 1) / 2) {
				g := fromMask(n, mask)
				sorted := true // every graph has a labelling with ascending degrees
				for v := 1; v < n; v++ {
					sorted = sorted && g.Degree(v-1) <= g.Degree(v)
				}
				if sorted {
					compareMoves(t, g, delta, func(Move) {})
				}
			}
		}
	}
}

// checkEveryState compares the table with one real graph of each state that play
// can reach. Every row must occur.
func checkEveryState(t *testing.T, n, delta, rows int) {
	queue := []*graph.Graph{fromMask(n, 0)}
	seen, used := map[State]bool{Start(n, delta): true}, map[int]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		g := queue[0]
		compareMoves(t, g, delta, func(m Move) {
			used[m.Type] = true
			if !seen[m.To] {
				seen[m.To], queue = true, append(queue, g.Clone())
			}
		})
	}
	delete(used, 0)
	if len(used) != rows {
		t.Errorf("δ=%d: %d types of move occur, want %d", delta, len(used), rows)
	}
}

func TestTablesInEveryState(t *testing.T) {
	checkEveryState(t, 14, 2, 10)
	checkEveryState(t, 9, 3, 34)
}

// The rows have the paper's numbers. Rows 21 and 25 are damaged in the version we read.
func TestRowsByNumber(t *testing.T) {
	l, m, h, c := Light, Medium, Heavy, Cycle
	for number, row := range [...]struct{ from, to []Part }{
		1:  {[]Part{{l, 3}, {l, 5}}, []Part{{l, 8}}},
		2:  {[]Part{{l, 3}, {l, 6}}, []Part{{m, 3}, {m, 1}, {m, 4}}},
		3:  {[]Part{{l, 4}, {l, 6}}, []Part{{m, 1}, {m, 2}, {m, 1}, {m, 4}}},
		4:  {[]Part{{l, 5}}, []Part{{c, 5}}},
		5:  {[]Part{{l, 6}}, []Part{{m, 2}, {h, 3}}},
		6:  {[]Part{{l, 8}}, []Part{{m, 1}, {m, 2}, {h, 3}}},
		7:  {[]Part{{c, 7}}, []Part{{h, 2}, {h, 3}}},
		8:  {[]Part{{c, 3}, {c, 5}}, []Part{{h, 2}, {h, 4}}},
		9:  {[]Part{{l, 3}, {c, 5}}, []Part{{m, 3}, {h, 4}}},
		10: {[]Part{{l, 4}, {c, 5}}, []Part{{m, 1}, {m, 2}, {h, 4}}},
		11: {[]Part{{l, 4}}, []Part{{m, 4}}},
		12: {[]Part{{l, 4}}, []Part{{m, 1}, {m, 2}}},
		13: {[]Part{{c, 4}}, []Part{{h, 3}}},
		14: {[]Part{{m, 4}}, []Part{{h, 4}}},
		15: {[]Part{{m, 4}}, []Part{{h, 2}, {m, 1}}},
		16: {[]Part{{m, 4}}, []Part{{h, 1}, {h, 2}}},
		17: {[]Part{{m, 8}}, []Part{{h, 1}, {m, 2}, {h, 3}}},
		18: {[]Part{{m, 2}, {c, 5}}, []Part{{h, 2}, {h, 4}}},
		19: {[]Part{{m, 4}, {c, 5}}, []Part{{h, 1}, {m, 2}, {h, 4}}},
		20: {[]Part{{m, 2}, {l, 5}}, []Part{{m, 7}}},
		21: {[]Part{{m, 4}, {l, 5}}, []Part{{m, 5}, {h, 1}, {m, 2}}},
		22: {[]Part{{m, 4}, {l, 5}}, []Part{{m, 1}, {m, 3}, {h, 4}}},
		23: {[]Part{{m, 4}, {l, 5}}, []Part{{h, 1}, {m, 2}, {m, 3}, {m, 1}}},
		24: {[]Part{{m, 2}, {m, 5}}, []Part{{h, 7}}},
		25: {[]Part{{m, 4}, {m, 5}}, []Part{{h, 1}, {h, 5}, {m, 2}}},
		26: {[]Part{{m, 4}, {m, 5}}, []Part{{m, 2}, {m, 1}, {h, 1}, {h, 3}}},
		27: {[]Part{{h, 8}}, []Part{{h, 1}, {h, 2}, {h, 3}}},
		28: {[]Part{{h, 4}}, []Part{{h, 1}, {h, 2}}},
		29: {[]Part{{h, 4}, {c, 5}}, []Part{{h, 1}, {h, 2}, {h, 4}}},
		30: {[]Part{{h, 4}, {l, 5}}, []Part{{m, 5}, {h, 1}, {h, 2}}},
		31: {[]Part{{h, 4}, {l, 5}}, []Part{{h, 1}, {h, 2}, {m, 1}, {m, 3}}},
		32: {[]Part{{h, 4}, {m, 5}}, []Part{{h, 1}, {h, 5}, {h, 2}}},
		33: {[]Part{{h, 4}, {m, 5}}, []Part{{h, 1}, {h, 2}, {h, 3}, {m, 1}}},
		34: {[]Part{{h, 4}, {h, 5}}, []Part{{h, 1}, {h, 2}, {h, 4}}},
	} {
		if number == 0 {
			continue
		}
		from, to := stateOf(20, row.from...), stateOf(20, row.to...)
		if !slices.Contains(slices.Collect(from.Moves), Move{number, to}) {
			t.Errorf("row %d does not lead from %v to %v", number, from, to)
		}
	}
}

func stateOf(n int, parts ...Part) State { return pack(3, n, nil).replace(nil, parts) }

func TestMovesStopWhenAsked(t *testing.T) {
	for _, s := range []State{
		triple{2, 2, 2}.state(12),
		stateOf(30, Part{Light, 6}, Part{Light, 1}, Part{Medium, 5}, Part{Heavy, 5}, Part{Cycle, 6}),
	} {
		for wanted := range len(slices.Collect(s.Moves)) {
			calls := 0
			s.Moves(func(Move) bool { calls++; return calls <= wanted })
			if calls != wanted+1 {
				t.Fatalf("%v: %d moves were yielded, want %d", s, calls, wanted+1)
			}
		}
	}
}
