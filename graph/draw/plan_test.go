package draw

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/graphgames/graphgames/graph"
)

// runs returns the straight runs of some length on a grid, numbered row by row.
func runs(length int, sides ...int) (sets [][]int) {
	c := rowByRow(grid(sides...).Order(), sides...)
	for u := range c {
		for v := u + 1; v < len(c); v++ {
			set := []int{u, v}
			for touching(c[u], c[v]) && len(set) < length {
				next := c[set[len(set)-1]]
				for i := range next {
					next[i] += c[v][i] - c[u][i]
				}
				set = append(set, slices.Index(c, next))
				if set[len(set)-1] < 0 {
					break
				}
			}
			if len(set) == length && set[length-1] >= 0 {
				sets = append(sets, set)
			}
		}
	}
	return sets
}

func planOf(t *testing.T, p Picture) Plan {
	t.Helper()
	plan, err := p.Plan()
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func TestLinesAreDrawnStraight(t *testing.T) {
	for name, c := range map[string]struct {
		length   int
		sides    []int
		label    func(at cell) string
		shuffled bool
	}{
		"in order":    {5, []int{7, 9}, nil, false},
		"a cube":      {4, []int{4, 4, 4}, nil, false},
		"in no order": {3, []int{3, 3}, nil, true},
		"numbers":     {4, []int{5, 6}, func(at cell) string { return fmt.Sprint(6*at[2] + at[3] + 1) }, true},
		"chess":       {5, []int{15, 15}, func(at cell) string { return fmt.Sprintf("%c%d", 'a'+at[3], at[2]+1) }, true},
		"signs":       {3, []int{4, 5}, func(at cell) string { return fmt.Sprint(at[2]-2, "_", at[3]-1) }, true},
		"prefixes":    {3, []int{3, 3, 3}, func(at cell) string { return fmt.Sprintf("x%d-y%d-z%d", at[1], at[2], at[3]) }, true},
		"x y z w":     {4, []int{4, 4, 4}, func(at cell) string { return fmt.Sprintf("%c%d%c", 'a'+at[1], at[2], "xyzw"[at[3]]) }, false},
	} {
		n := grid(c.sides...).Order()
		p, number := Picture{Board: must(graph.New(n)), Sets: runs(c.length, c.sides...)}, rand.New(rand.NewPCG(1, 2)).Perm(n)
		if !c.shuffled {
			slices.Sort(number)
		}
		for v, at := range rowByRow(n, c.sides...) {
			if c.label != nil {
				p.Labels = append(p.Labels, make([]string, n-len(p.Labels))...)
				p.Labels[number[v]] = c.label(at)
			}
		}
		for _, set := range p.Sets {
			for i, v := range set {
				set[i] = number[v]
			}
		}
		plan := planOf(t, p)
		for _, set := range p.Sets {
			middle := between(plan.at(set[0]), plan.at(set[c.length-1]), 1/float64(c.length-1))
			if r2.Norm(r2.Sub(middle, plan.at(set[1]))) > 1e-9 {
				t.Fatalf("%s: the set %v is bent", name, set)
			}
		}
	}
}

func TestPointsOfAnyHypergraphKeepApart(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for _, c := range [][3]int{{7, 7, 3}, {49, 20, 3}, {49, 400, 6}, {23, 1, 23}, {30, 0, 0}, {301, 50, 4}} {
		p := Picture{Board: must(graph.New(c[0])), Sets: [][]int{}}
		for range c[1] {
			p.Sets = append(p.Sets, rng.Perm(c[0])[:c[2]])
		}
		plan := planOf(t, p)
		for v := range plan.Places {
			for u := range v {
				if d := plan.Side * plan.apart(u, v); !(d >= 2*vertexRadius) {
					t.Errorf("%d points in %d sets: %d and %d are %.0f apart", c[0], c[1], u, v, d)
				}
			}
		}
	}
}

func TestCloseVerticesDoNotChangeTheSize(t *testing.T) {
	for n := 2; n < 30; n++ {
		p := Picture{Board: must(graph.Complete(n))}
		before := planOf(t, p)
		p.Places = slices.Clone(before.Places)
		p.Places[1] = p.Places[0]
		if after := planOf(t, p); after.Side > before.Side+1e-6 {
			t.Errorf("on %d vertices the side goes from %g to %g", n, before.Side, after.Side)
		}
	}
}

func annotated() Picture {
	p := sample(must(graph.Complete(4)), 2, 2)
	p.Losing, p.Remarks = true, []string{"needs 1", "", "", hostile}
	p.Zone, p.Spent = Band{"a zone", []Spot{{2, 3}, {1, 1}}}, Band{"deleted", []Spot{{0, 0}}}
	p.Marks, p.Notes = []Mark{{3, 1, 9}}, []Note{{Spot{2, 3}, "W7"}, {Spot{1, 1}, hostile}}
	return p
}

func TestBandsAndNotesAreInEveryFormat(t *testing.T) {
	for format := range formats {
		text := rendered(t, annotated(), format)
		for _, want := range []string{"losing set", "a zone", "deleted", "W7", "needs 1"} {
			if !strings.Contains(text, want) || strings.Contains(text, hostile) {
				t.Errorf("%s lacks %q, or has markup", format, want)
			}
		}
	}
}
