package mindegree

import (
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/graph"
)

// maskGame is a minimum degree game stated on bit masks of edges.
type maskGame struct {
	Config
	stars []uint // the edges at each vertex
}

func newMaskGame(c Config) maskGame {
	m := maskGame{c, make([]uint, c.N)}
	for i := range m.edges() {
		m.stars[graph.EdgeAt(i).U] |= 1 << i
		m.stars[graph.EdgeAt(i).V] |= 1 << i
	}
	return m
}

func (m maskGame) edges() int { return m.N * (m.N - 1) / 2 }

func (m maskGame) over(mask uint) bool {
	return !slices.ContainsFunc(m.stars, func(star uint) bool { return bits.OnesCount(star&mask) < m.Delta })
}

// free returns the indices of the free edges after which keep holds.
func (m maskGame) free(mask uint, keep func(uint) bool) []int {
	var edges []int
	for i := range m.edges() {
		if mask>>i&1 == 0 && keep(mask|1<<i) {
			edges = append(edges, i)
		}
	}
	return edges
}

// eachGraph visits the labelled graphs with ascending degrees, which include every
// graph up to isomorphism.
func (m maskGame) eachGraph(visit func(mask uint, g *graph.Graph)) {
	for mask := range uint(1) << m.edges() {
		if slices.IsSortedFunc(m.stars, func(a, b uint) int { return bits.OnesCount(a&mask) - bits.OnesCount(b&mask) }) {
			g, _ := graph.New(m.N)
			for rest := mask; rest != 0; rest &= rest - 1 {
				e := graph.EdgeAt(bits.TrailingZeros(rest))
				g.Add(e.U, e.V)
			}
			visit(mask, g)
		}
	}
}

// eachConfig visits both modes and every δ, for n in a range.
func eachConfig(from, to int, visit func(Config)) {
	for n := from; n <= to; n++ {
		for delta := 1; delta < n; delta++ {
			visit(Config{N: n, Delta: delta})
			visit(Config{N: n, Delta: delta, Avoid: true})
		}
	}
}

func TestAnalyseAgainstDefinitions(t *testing.T) {
	eachConfig(2, 6, func(c Config) {
		m := newMaskGame(c)
		safe := func(mask uint) bool { return !m.over(mask) && (c.Avoid || m.free(mask, m.over) == nil) }
		m.eachGraph(func(mask uint, g *graph.Graph) {
			var want []int
			penultimate, weight, deficiency := false, 0, 0
			if !m.over(mask) {
				if !c.Avoid {
					want = m.free(mask, m.over)
				}
				if want == nil {
					want = m.free(mask, safe)
				}
				penultimate = want == nil
				if penultimate {
					want = m.free(mask, func(uint) bool { return true })
				}
			}
			for v := range c.N {
				if g.Degree(v) < c.Delta {
					weight, deficiency = weight+1, deficiency+c.Delta-g.Degree(v)
				}
			}
			c.Start = g
			a, err := Analyse(c)
			if err != nil {
				t.Fatal(err)
			}
			var got []int
			for e := range a.Rational {
				got = append(got, e.Index())
			}
			if !slices.Equal(got, want) || a.Penultimate != penultimate || a.Weight != weight || a.Deficiency != deficiency {
				t.Fatalf("%+v: got %+v with moves %v; want %d, %d, %v with moves %v", c, a, got, weight, deficiency, penultimate, want)
			}
		})
	})
}

// The paper lists three penultimate positions of achievement. There are others
// for n ≤ δ + 3, named here by the degrees of their free edges.
func TestPenultimatePositions(t *testing.T) {
	const one, two, three = "one vertex", "two adjacent", "three independent"
	const p3, twoEdges, c4, p5, k4 = "[1 1 2]", "[1 1 1 1]", "[2 2 2 2]", "[1 1 2 2 2]", "[3 3 3 3]"
	eachConfig(2, 7, func(c Config) {
		n, spare := c.N, c.N-c.Delta
		found := map[string]bool{}
		m := newMaskGame(c)
		if c.Avoid && n == 7 {
			return
		}
		m.eachGraph(func(_ uint, g *graph.Graph) {
			c.Start = g
			a, _ := Analyse(c)
			if !a.Penultimate {
				return
			}
			free := g.Complement()
			switch size := g.Size(); {
			case c.Avoid:
				if size != (n-1)*(n-2)/2+c.Delta-1 {
					t.Fatalf("%+v is penultimate with %d edges", c, size)
				}
				found[one] = true
			case a.Weight == 1 && size == (n-1)*(n-2)/2+c.Delta-2:
				found[one] = true
			case a.Weight == 2 && a.Deficiency == 2 && size == (n-2)*(n-3)/2+2*(c.Delta-2)+1:
				found[two] = true
			case a.Weight == 3 && a.Deficiency == 3 && size == (n-3)*(n-4)/2+3*(c.Delta-1):
				found[three] = true
			default:
				var degrees []int
				for v := range n {
					if free.Degree(v) > 0 {
						degrees = append(degrees, free.Degree(v))
					}
				}
				slices.Sort(degrees)
				found[fmt.Sprint(degrees)] = true
			}
		})
		want := map[string]bool{one: true}
		if !c.Avoid {
			want = map[string]bool{
				one: spare >= 2 && c.Delta >= 2, two: spare >= 2 && c.Delta >= 2 && (spare > 2 || n > 5),
				three: spare >= 2 && (spare == 2 || n > 4),
				p3:    spare == 1 && n >= 3, twoEdges: spare == 1 && n >= 4,
				c4: spare == 2 && n >= 4, p5: spare == 2 && n >= 5, k4: spare == 3,
			}
			maps.DeleteFunc(want, func(_ string, occurs bool) bool { return !occurs })
		}
		if !maps.Equal(found, want) {
			t.Errorf("n=%d δ=%d avoid=%v: found %v, want %v", n, c.Delta, c.Avoid, found, want)
		}
	})
}

func TestAnalyseKeepsItsOwnGraph(t *testing.T) {
	g, _ := graph.New(130)
	a, err := Analyse(Config{Delta: 2, Start: g})
	if err != nil {
		t.Fatal(err)
	}
	g.Add(0, 1)
	all, _ := graph.Complete(130)
	if !slices.Equal(slices.Collect(a.Rational), slices.Collect(all.Edges())) {
		t.Error("not every edge is rational at the start")
	}
}
