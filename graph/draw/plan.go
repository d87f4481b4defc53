package draw

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/spatial/r2"

	"github.com/graphgames/graphgames/graph"
)

// A Plan is the geometry of a picture, for those who draw it themselves.
type Plan struct {
	// Places is as in a [Picture].
	Places [][2]float64

	// Side is the length in pixels of the unit square that leaves room for the labels, and Widths has the
	// width of each vertex.
	Side   float64
	Widths []float64

	// Guides has the lines to draw faintly: the edges of the board, or in a hypergraph without
	// any, those of its grid or of its sets.
	Guides []graph.Edge
}

// Plan lays the picture out.
func (p Picture) Plan() (Plan, error) {
	if err := p.check(); err != nil {
		return Plan{}, err
	}
	plan := Plan{Places: p.Places}
	var points []r2.Vec
	switch cells := p.cells(); {
	case cells != nil && p.Sets != nil:
		points, plan.Guides = cells.lattice(p.Sets)
	case p.Places != nil:
	case cells != nil:
		points, _ = cells.lattice(pairs(p.Board))
	case p.isBare() && p.Layout != Circle:
		points = bySets(p.Board.Order(), p.Sets)
	default:
		points = place(p.Board, p.Layout)
	}
	for v := len(plan.Places); v < len(points); v++ {
		plan.Places = append(plan.Places, [2]float64{points[v].X, points[v].Y})
	}
	if plan.Guides == nil && p.Board.Size() <= maxFreeEdges {
		plan.Guides = slices.Collect(p.Board.Edges())
	}
	if plan.Guides == nil && len(p.Sets) <= p.Board.Order() {
		for _, set := range p.Sets {
			plan.Guides = append(plan.Guides, Plan{Places: plan.Places}.Trace(set)...)
		}
	}
	for v := range plan.Places {
		plan.Widths = append(plan.Widths, vertexWidth(p.label(v)))
	}
	plan.Side = p.side(plan)
	return plan, nil
}

// Positions returns where the vertices stand, in the form of Places.
func (p Picture) Positions() ([][2]float64, error) {
	plan, err := p.Plan()
	return plan.Places, err
}

// isBare reports whether the picture is of a hypergraph that has no board to stand on.
func (p Picture) isBare() bool { return p.Sets != nil && p.Board.Size() == 0 }

func (p Picture) label(v int) string {
	if len(p.Labels) == 0 {
		return strconv.Itoa(v)
	}
	return plain(p.Labels[v])
}

func (plan Plan) at(v int) r2.Vec { return r2.Vec{X: plan.Places[v][0], Y: plan.Places[v][1]} }

func (plan Plan) apart(u, v int) float64 { return r2.Norm(r2.Sub(plan.at(u), plan.at(v))) }

// side lets a number, and the longest label, fit between a typical vertex and its nearest
// neighbour. A few vertices that stand closer do not change it.
func (p Picture) side(plan Plan) float64 {
	n, spacing := len(plan.Places), 5*vertexRadius
	if n < 2 {
		return minSide
	}
	if p.Sets != nil {
		spacing = 4 * vertexRadius
	}
	spacing = max(spacing, 1.25*slices.Max(plan.Widths)+vertexRadius/2)
	var gaps []float64
	for v := 0; v < n; v += 1 + n/128 {
		gap := math.Inf(1)
		for u := range n {
			if u != v {
				gap = min(gap, plan.apart(u, v))
			}
		}
		gaps = append(gaps, gap)
	}
	slices.Sort(gaps)
	typical := max(gaps[min(max(len(gaps)/2, 2), n-1)], 1/float64(n))
	return min(max(spacing/typical, minSide), maxSide)
}

// Trace returns lines that join up some vertices: a shortest tree, along the guides where it can.
func (plan Plan) Trace(vertices []int) (tree []graph.Edge) {
	guided := map[int]bool{}
	for _, e := range plan.Guides {
		if slices.Contains(vertices, e.U) {
			guided[e.Index()] = true
		}
	}
	length := func(e graph.Edge) float64 {
		if guided[e.Index()] {
			return plan.apart(e.U, e.V) / 1000
		}
		return plan.apart(e.U, e.V)
	}
	// This is Prim's algorithm. Each link leads from the tree to a vertex outside it.
	var links []graph.Edge
	for _, v := range vertices[min(1, len(vertices)):] {
		links = append(links, graph.Edge{U: vertices[0], V: v})
	}
	shorter := func(a, b graph.Edge) int { return cmp.Compare(length(a), length(b)) }
	for len(links) > 0 {
		next := slices.MinFunc(links, shorter)
		tree, links = append(tree, next), slices.DeleteFunc(links, func(e graph.Edge) bool { return e.V == next.V })
		for i, old := range links {
			if link := (graph.Edge{U: next.V, V: old.V}); shorter(link, old) < 0 {
				links[i] = link
			}
		}
	}
	return tree
}
