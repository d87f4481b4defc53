package goal_test

import (
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"gonum.org/v1/gonum/graph/topo"
)

func built(g *graph.Graph, err error) *graph.Graph {
	if err != nil {
		panic(err)
	}
	return g
}

// An oracle pairs a goal with a plain statement of it.
type oracle struct {
	goal.Goal
	plain func(*graph.Graph) bool
}

func oracles() []oracle {
	list := []oracle{
		{goal.Triangle(), copyOf(built(graph.Complete(3)))},
		{goal.Connected(), func(g *graph.Graph) bool { return len(topo.ConnectedComponents(g.Gonum())) <= 1 }},
		{goal.PerfectMatching(), func(g *graph.Graph) bool { return plainMatching(g, make([]bool, g.Order())) }},
	}
	for k := 1; k <= 3; k++ {
		list = append(list,
			oracle{goal.Diameter(k), func(g *graph.Graph) bool { return plainDiameterAtMost(g, k) }},
			oracle{goal.MinDegree(k), func(g *graph.Graph) bool {
				return !slices.ContainsFunc(plainDegrees(g), func(d int) bool { return d < k })
			}},
			oracle{goal.MaxDegree(k), func(g *graph.Graph) bool {
				return slices.ContainsFunc(plainDegrees(g), func(d int) bool { return d >= k })
			}})
	}
	for k := 2; k <= 7; k++ {
		list = append(list, oracle{goal.Clique(k), copyOf(built(graph.Complete(k)))})
		list = append(list, oracle{goal.Path(k), copyOf(built(graph.Path(k)))})
		if k >= 3 {
			list = append(list, oracle{goal.Cycle(k), copyOf(built(graph.Cycle(k)))})
		}
	}
	for _, h := range []*graph.Graph{
		built(graph.New(3)),
		built(graph.New(6, graph.Edge{U: 1, V: 4})),
		built(graph.Path(5)),
		built(graph.Cycle(4)).Complement(),
		built(graph.Cycle(6)).Complement(),
		built(graph.CompleteBipartite(1, 4)),
		built(graph.CompleteBipartite(2, 3)),
		built(graph.CompleteBipartite(3, 3)).Complement(),
	} {
		list = append(list, oracle{goal.Subgraph(h), copyOf(h)})
	}
	return list
}

func plainDegrees(g *graph.Graph) []int {
	degrees := make([]int, g.Order())
	for e := range g.Edges() {
		degrees[e.U]++
		degrees[e.V]++
	}
	return degrees
}

func plainDiameterAtMost(g *graph.Graph, k int) bool {
	for source := range g.Order() {
		distance := map[int]int{source: 0}
		for queue := []int{source}; len(queue) > 0; queue = queue[1:] {
			for v := range g.Neighbours(queue[0]) {
				if _, seen := distance[v]; !seen && distance[queue[0]] < k {
					distance[v], queue = distance[queue[0]]+1, append(queue, v)
				}
			}
		}
		if len(distance) < g.Order() {
			return false
		}
	}
	return true
}

func plainMatching(g *graph.Graph, matched []bool) bool {
	u := slices.Index(matched, false)
	for v := range g.Neighbours(u) {
		if !matched[v] {
			matched[u], matched[v] = true, true
			if plainMatching(g, matched) {
				return true
			}
			matched[u], matched[v] = false, false
		}
	}
	return u < 0
}

// eachEmbedding tries every injection of h into g until visit returns true.
func eachEmbedding(h, g *graph.Graph, image []int, visit func(image []int) bool) bool {
	if len(image) == h.Order() {
		return visit(image)
	}
	for v := range g.Order() {
		fits := true
		for i, u := range image {
			fits = fits && u != v && (g.Has(u, v) || !h.Has(i, len(image)))
		}
		if fits && eachEmbedding(h, g, append(image, v), visit) {
			return true
		}
	}
	return false
}

func copyOf(h *graph.Graph) func(*graph.Graph) bool {
	return func(g *graph.Graph) bool {
		return eachEmbedding(h, g, make([]int, 0, h.Order()), func([]int) bool { return true })
	}
}

// copiesOf returns the copies of h in g, by name, with the number of edges of
// each that lie outside owned.
func copiesOf(h, g, owned *graph.Graph) map[string]int {
	copies := map[string]int{}
	eachEmbedding(h, g, nil, func(image []int) bool {
		var set []graph.Edge
		missing := 0
		for e := range h.Edges() {
			set = append(set, graph.Edge{U: image[e.U], V: image[e.V]})
			if !owned.Has(image[e.U], image[e.V]) {
				missing++
			}
		}
		copies[setName(set)] = missing
		return false
	})
	return copies
}

func setName(set []graph.Edge) string {
	var indices []int
	for _, e := range set {
		indices = append(indices, e.Index())
	}
	slices.Sort(indices)
	return fmt.Sprint(indices)
}
