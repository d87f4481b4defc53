package canon_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/graph/graph6"
)

func must[T any](x T, err error) T {
	if err != nil {
		panic(err)
	}
	return x
}

func build(n int, adjacent func(u, v int) bool) *graph.Graph {
	g := must(graph.New(n))
	for v := range n {
		for u := range v {
			if adjacent(u, v) {
				g.Add(u, v)
			}
		}
	}
	return g
}

func disjoint(parts ...*graph.Graph) *graph.Graph {
	var edges []graph.Edge
	n := 0
	for _, part := range parts {
		for e := range part.Edges() {
			edges = append(edges, graph.Edge{U: n + e.U, V: n + e.V})
		}
		n += part.Order()
	}
	return must(graph.New(n, edges...))
}

func cycles(lengths ...int) *graph.Graph {
	var parts []*graph.Graph
	for _, length := range lengths {
		parts = append(parts, must(graph.Cycle(length)))
	}
	return disjoint(parts...)
}

func paley(p int) *graph.Graph {
	square := make([]bool, p)
	for x := range p {
		square[x*x%p] = true
	}
	return build(p, func(u, v int) bool { return square[v-u] })
}

// switched is the line graph of K8, switched on the given edges of K8.
func switched(on *graph.Graph) *graph.Graph {
	return build(28, func(u, v int) bool {
		a, b := graph.EdgeAt(u), graph.EdgeAt(v)
		meet := a.U == b.U || a.U == b.V || a.V == b.U || a.V == b.V
		return meet != (on.Has(a.U, a.V) != on.Has(b.U, b.V))
	})
}

func chang() *graph.Graph { return switched(build(8, func(u, v int) bool { return u/2 == v/2 })) }

func rook() *graph.Graph { return build(16, func(u, v int) bool { return u/4 == v/4 || u%4 == v%4 }) }

func shrikhande() *graph.Graph {
	return build(16, func(u, v int) bool {
		x, y := (v/4-u/4)&3, (v-u)&3
		return x == 0 && y%2 == 1 || y == 0 && x%2 == 1 || x == y && x%2 == 1
	})
}

func shuffled(rng *rand.Rand, g *graph.Graph) *graph.Graph {
	return must(g.Relabel(rng.Perm(g.Order())))
}

func key(t testing.TB, w *canon.Workspace, colours []int, layers ...*graph.Graph) [2]uint64 {
	t.Helper()
	if err := w.Label(colours, layers...); err != nil {
		t.Fatal(err)
	}
	return w.Key(0)
}

// allGraphs returns one graph of each class on n vertices, by adding edges.
func allGraphs(t testing.TB, n int) []*graph.Graph {
	var w canon.Workspace
	all, seen := []*graph.Graph{must(graph.New(n))}, map[[2]uint64]bool{}
	for i := 0; i < len(all); i++ {
		g := all[i].Clone()
		for e := range all[i].Complement().Edges() {
			g.Add(e.U, e.V)
			if k := key(t, &w, nil, g); !seen[k] {
				seen[k], all = true, append(all, g.Clone())
			}
			g.Remove(e.U, e.V)
		}
	}
	return all
}

func TestCountsOfGraphs(t *testing.T) {
	for i, want := range []int{1, 2, 4, 11, 34, 156, 1044, 12346} {
		n, labelled := i+1, new(big.Int)
		all := allGraphs(t, n)
		if len(all) != want {
			t.Errorf("%d classes on %d vertices, want %d", len(all), n, want)
		}
		var w canon.Workspace
		for _, g := range all {
			key(t, &w, nil, g)
			copies := new(big.Int).MulRange(1, int64(n))
			labelled.Add(labelled, copies.Div(copies, w.GroupOrder()))
		}
		if labelled.Int64() != 1<<(n*(n-1)/2) {
			t.Errorf("the group orders on %d vertices account for %v labelled graphs", n, labelled)
		}
	}
}

func TestCountOfThreeStateColouringsOfK6(t *testing.T) {
	var w canon.Workspace
	seen := map[[2]uint64]bool{}
	for _, red := range allGraphs(t, 6) {
		free, blue := slices.Collect(red.Complement().Edges()), new(graph.Graph)
		for subset := range 1 << len(free) {
			blue.Reset(6)
			for i, e := range free {
				if subset>>i&1 != 0 {
					blue.Add(e.U, e.V)
				}
			}
			seen[key(t, &w, nil, red, blue)] = true
		}
	}
	if len(seen) != 25506 {
		t.Errorf("%d classes, want 25506", len(seen))
	}
}

func TestHardGraphs(t *testing.T) {
	cube := build(64, func(u, v int) bool { d := u ^ v; return d&(d-1) == 0 })
	forms := map[string]string{}
	for name, c := range map[string]struct {
		g     *graph.Graph
		order string
	}{
		"K20":              {must(graph.Complete(20)), "2432902008176640000"},
		"K5,5":             {must(graph.CompleteBipartite(5, 5)), "28800"},
		"petersen":         {graph.Petersen(), "120"},
		"6-cube":           {cube, "46080"},
		"paley29":          {paley(29), "406"},
		"paley61":          {paley(61), "1830"},
		"T8":               {switched(must(graph.New(8))), "40320"},
		"chang1":           {chang(), "384"},
		"chang2":           {switched(cycles(3, 5)), "360"},
		"chang3":           {switched(cycles(8)), "96"},
		"rook":             {rook(), "1152"},
		"shrikhande":       {shrikhande(), "192"},
		"both twice":       {disjoint(rook(), shrikhande(), rook(), shrikhande()), "195689447424"},
		"Fano plane":       {build(14, func(u, v int) bool { return u < 7 && v >= 7 && 0b1011>>((v-u)%7)&1 != 0 }), "336"},
		"plane of order 4": {build(42, func(u, v int) bool { return u < 21 && v >= 21 && 0b10100000000010011>>((v-u)%21)&1 != 0 }), "241920"},
		"C64":              {cycles(64), "128"},
		"cycles 334455":    {cycles(3, 3, 4, 4, 5, 5), "1843200"},
		"cycles 3..11":     {cycles(3, 4, 5, 6, 7, 8, 9, 10, 11), "10218700800"},
		"their inverse":    {cycles(3, 4, 5, 6, 7, 8, 9, 10, 11).Complement(), "10218700800"},
		"10 hexagons":      {cycles(6, 6, 6, 6, 6, 6, 6, 6, 6, 6), "224685731296051200"},
	} {
		rng, want := rand.New(rand.NewPCG(1, 2)), must(canon.Form(c.g))
		if other, ok := forms[want.String()]; ok {
			t.Errorf("%s and %s have the same form", name, other)
		}
		forms[want.String()] = name
		var w canon.Workspace
		for range 30 {
			g := shuffled(rng, c.g)
			key(t, &w, nil, g)
			if !must(g.Relabel(w.Labelling(nil))).Equal(want) || w.GroupOrder().String() != c.order {
				t.Fatalf("%s as %s: another form, or group order %v for %s", name, graph6.Format(g), w.GroupOrder(), c.order)
			}
		}
	}
}

// regular scrambles a circulant graph by swaps that keep the degrees.
func regular(rng *rand.Rand, n, half, swaps int) *graph.Graph {
	g := build(n, func(u, v int) bool { return min(v-u, n-v+u) <= half })
	for range swaps {
		edges := slices.Collect(g.Edges())
		a, b := edges[rng.IntN(len(edges))], edges[rng.IntN(len(edges))]
		if a.U != b.V && a.V != b.U && !g.Has(a.U, b.V) && !g.Has(a.V, b.U) {
			g.Remove(a.U, a.V)
			g.Remove(b.U, b.V)
			g.Add(a.U, b.V)
			g.Add(a.V, b.U)
		}
	}
	return g
}

// sample returns layers and colours with plenty of symmetry.
func sample(rng *rand.Rand, most int) (colours []int, layers []*graph.Graph) {
	n := 6 + rng.IntN(most-5)
	for range 1 + rng.IntN(3) {
		part := must(graph.Random(2+rng.IntN(n/2-1), 0.5, rng.Uint64()))
		copies := slices.Repeat([]*graph.Graph{part}, n/part.Order())
		layers = append(layers, []*graph.Graph{
			regular(rng, n, 1+rng.IntN(2), rng.IntN(12)),
			must(graph.Random(n, rng.Float64()*rng.Float64(), rng.Uint64())),
			disjoint(append(copies, must(graph.New(n%part.Order())))...),
		}[rng.IntN(3)])
	}
	if rng.IntN(3) == 0 {
		step := []int{1, 5, 1000}[rng.IntN(3)]
		for range n {
			colours = append(colours, step*(rng.IntN(8)/6))
		}
	}
	return colours, layers
}

func relabelAll(label, colours []int, layers []*graph.Graph) (newColours []int, newLayers []*graph.Graph) {
	newColours = slices.Clone(colours)
	for v, c := range colours {
		newColours[label[v]] = c
	}
	for _, g := range layers {
		newLayers = append(newLayers, must(g.Relabel(label)))
	}
	return newColours, newLayers
}

func text(colours []int, layers []*graph.Graph) string {
	if len(colours) > 0 && slices.Max(colours) == 0 {
		colours = nil
	}
	return fmt.Sprint(colours, layers)
}

func TestRelabellingChangesNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	var w canon.Workspace
	forms := map[[2]uint64]string{}
	for i := range 2000 {
		colours, layers := sample(rng, []int{12, 18, 24, 64}[i%4])
		want := key(t, &w, colours, layers...)
		form, order := text(relabelAll(w.Labelling(nil), colours, layers)), w.GroupOrder()
		if other, ok := forms[want]; ok && other != form {
			t.Fatalf("one key for %s and %s", form, other)
		}
		forms[want] = form
		for _, perm := range w.Generators() {
			if i%8 < 2 && text(relabelAll(perm, colours, layers)) != text(colours, layers) {
				t.Fatalf("%v is no automorphism of %s", perm, text(colours, layers))
			}
		}
		colours, layers = relabelAll(rng.Perm(layers[0].Order()), colours, layers)
		if key(t, &w, colours, layers...) != want || w.GroupOrder().Cmp(order) != 0 ||
			text(relabelAll(w.Labelling(nil), colours, layers)) != form {
			t.Fatalf("relabelling changes the key, group or form of %s", text(colours, layers))
		}
	}
}

// generate lists the group that the permutations generate.
func generate(n int, generators [][]int) [][]int {
	identity := make([]int, n)
	for v := range identity {
		identity[v] = v
	}
	group, seen := [][]int{identity}, map[string]bool{fmt.Sprint(identity): true}
	for i := 0; i < len(group); i++ {
		for _, g := range generators {
			product := make([]int, n)
			for v := range product {
				product[v] = g[group[i][v]]
			}
			if !seen[fmt.Sprint(product)] {
				seen[fmt.Sprint(product)], group = true, append(group, product)
			}
		}
	}
	return group
}

func TestGeneratorsOrbitsAndThin(t *testing.T) {
	var w canon.Workspace
	for _, g := range allGraphs(t, 6) {
		key(t, &w, nil, g)
		group, orbits := generate(6, w.Generators()), w.Orbits(nil)
		if int64(len(group)) != w.GroupOrder().Int64() {
			t.Fatalf("%v: the generators give %d of %v automorphisms", g, len(group), w.GroupOrder())
		}
		for v, got := range orbits {
			if want := slices.MinFunc(group, func(a, b []int) int { return a[v] - b[v] })[v]; got != want {
				t.Fatalf("%v: vertex %d is in the orbit of %d, want %d", g, v, got, want)
			}
		}
		thin, restored := g.Complement(), must(graph.New(6))
		w.Thin(thin)
		for _, perm := range group {
			for e := range thin.Edges() {
				restored.Add(perm[e.U], perm[e.V])
			}
		}
		if !restored.Equal(g.Complement()) || len(group) == 720 && thin.Size() > 1 {
			t.Fatalf("%v: the free edges are thinned to %v", g, thin)
		}
	}
}

func TestAPairThatRefinementAloneTellsApart(t *testing.T) {
	a, b := must(canon.Form(must(graph6.Parse("GCY^B_")))), must(canon.Form(must(graph6.Parse("GBdlEC"))))
	if !a.Equal(b) {
		t.Errorf("the forms are %v and %v", a, b)
	}
}

func TestKeysTellInputsApart(t *testing.T) {
	var w canon.Workspace
	seen := map[[2]uint64]bool{}
	for n := range 20 {
		g := must(graph.New(n))
		for _, layers := range [][]*graph.Graph{{g}, {g, g}, {g, g, g}} {
			for _, colour := range []int{0, 1, 2, 63, 64, 65}[:min(1+5*n, 6)] {
				key(t, &w, slices.Repeat([]int{colour}, n), layers...)
				for _, tag := range []uint64{0, 1, 2, 4, 512, 1 << 63} {
					if seen[w.Key(tag)] {
						t.Fatalf("a repeated key: %d vertices of colour %d, %d layers, tag %d", n, colour, len(layers), tag)
					}
					seen[w.Key(tag)] = true
				}
			}
		}
	}
}

func TestNoAllocationOnAReusedWorkspace(t *testing.T) {
	var w canon.Workspace
	labels := make([]int, 0, 64)
	for _, g := range []*graph.Graph{chang(), cycles(3, 3, 4, 4, 5, 5), must(graph.Random(64, 0.05, 1))} {
		allocs := testing.AllocsPerRun(3, func() {
			w.Label(nil, g, g)
			w.Key(7)
			w.Orbits(w.Labelling(labels)[:0])
		})
		if allocs > 0 {
			t.Errorf("%v allocations for %v", allocs, g)
		}
	}
}

func TestBadInput(t *testing.T) {
	var w canon.Workspace
	g := graph.Petersen()
	for cause, err := range map[string]error{
		"limit of 64":      w.Label(nil, must(graph.New(65))),
		"0 layers":         w.Label(nil),
		"9 layers":         w.Label(nil, slices.Repeat([]*graph.Graph{g}, 9)...),
		"nil":              w.Label(nil, nil),
		"another 3":        w.Label(nil, g, cycles(3)),
		"1 colours for 10": w.Label([]int{0}, g),
		"negative":         w.Label([]int{0, -1, 0}, cycles(3)),
	} {
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want an error about %q", err, cause)
		}
	}
	w.Key(0)
	if len(w.Labelling(nil))+len(w.Orbits(nil))+len(w.Generators()) > 0 {
		t.Error("a refused graph leaves a result behind")
	}
}

func Example() {
	var w canon.Workspace
	if err := w.Label(nil, graph.Petersen()); err != nil {
		fmt.Println(err)
	}
	fmt.Println(w.GroupOrder(), w.Orbits(nil))
	// Output: 120 [0 0 0 0 0 0 0 0 0 0]
}
