// Package pointgroup finds the symmetries of a hypergraph of any size, and labels
// colourings of its points under them.
package pointgroup

import (
	"math/rand/v2"
	"slices"

	"github.com/graphgames/graphgames/game/rules/internal/board"
)

// A Perm maps each point to its entry.
type Perm []uint16

// A Group is a stabiliser chain. The elements of each level keep the base points of the
// earlier levels in place, and take its own to each point of its orbit, in one way each.
// Every symmetry is a product of one element from each level. It never changes.
type Group struct {
	points int
	levels []level
}

type level struct {
	base     int
	elements []Perm // the identity first
}

// The bounds on the effort. Beyond them the result is a subgroup, which merges fewer
// positions and is just as sound.
const (
	maxLevels  = 64
	maxSteps   = 1 << 26
	maxEntries = 1 << 22
)

// Of returns the permutations of the points that map each family of sets to itself.
// Points that lie in no set stay in place.
func Of(points int, families ...*board.Sets) *Group {
	f := newFinder(points, families)
	f.descend()
	g := &Group{points: points}
	var generators []Perm
	entries := 0
	for depth := len(f.path) - 1; depth >= 0 && f.steps < maxSteps; depth-- {
		at := f.path[depth]
		elements := transversal(points, at.base, generators)
		for point, colour := range at.colours {
			reached := func(e Perm) bool { return int(e[at.base]) == point }
			if colour != at.colours[at.base] || slices.ContainsFunc(elements, reached) {
				continue
			}
			if found := f.find(depth, at.colours, point); found != nil {
				generators = append(generators, found)
				elements = transversal(points, at.base, generators)
			}
		}
		entries += len(elements) * points
		if entries > maxEntries || f.steps >= maxSteps {
			break
		}
		if len(elements) > 1 {
			g.levels = slices.Insert(g.levels, 0, level{at.base, elements})
		}
	}
	return g
}

// Trivial reports whether the identity is the only element.
func (g *Group) Trivial() bool { return len(g.levels) == 0 }

func identity(points int) Perm {
	p := make(Perm, points)
	for i := range p {
		p[i] = uint16(i)
	}
	return p
}

// after returns the permutation that is q and then p.
func (p Perm) after(q Perm) Perm {
	product := make(Perm, len(p))
	for i, image := range q {
		product[i] = p[image]
	}
	return product
}

// transversal returns one element that takes base to each point of its orbit.
func transversal(points, base int, generators []Perm) []Perm {
	elements, seen := []Perm{identity(points)}, make([]bool, points)
	seen[base] = true
	for i := 0; i < len(elements); i++ {
		for _, g := range generators {
			if image := g[elements[i][base]]; !seen[image] {
				elements, seen[image] = append(elements, g.after(elements[i])), true
			}
		}
	}
	return elements
}

// Random returns a uniformly random element.
func (g *Group) Random(rng *rand.Rand) Perm {
	p := identity(g.points)
	for _, l := range g.levels {
		p = p.after(l.elements[rng.IntN(len(l.elements))])
	}
	return p
}

// A finder searches for symmetries by individualisation and refinement. Its colours are
// hashes, which only guide it: each permutation found is tested on the sets.
type finder struct {
	families []*board.Sets
	sorted   [][]int32 // the indices of each family's sets in lexical order, once they are needed
	path     []branch  // to the first colouring without two points alike
	leaf     []uint64
	steps    int
}

// A branch is a colouring, and the point that is then set apart.
type branch struct {
	colours []uint64
	base    int
}

func newFinder(points int, families []*board.Sets) *finder {
	f := &finder{families: families, sorted: make([][]int32, len(families)), leaf: make([]uint64, points)}
	for point := range f.leaf {
		f.leaf[point] = mix(uint64(point) + 1)
	}
	for _, sets := range families {
		for set := range sets.All {
			for _, point := range set {
				f.leaf[point] = 0
			}
		}
	}
	return f
}

// has reports whether a family has a set.
func (f *finder) has(family int, set []uint16) bool {
	sets := f.families[family]
	compare := func(i int32, set []uint16) int { return slices.Compare(sets.At(int(i)), set) }
	if f.sorted[family] == nil {
		f.sorted[family] = make([]int32, sets.Len())
		for i := range f.sorted[family] {
			f.sorted[family][i] = int32(i)
		}
		slices.SortFunc(f.sorted[family], func(i, j int32) int { return compare(i, sets.At(int(j))) })
	}
	_, found := slices.BinarySearchFunc(f.sorted[family], set, compare)
	return found
}

func mix(x uint64) uint64 {
	x = (x ^ x>>30 + 0x9E3779B97F4A7C15) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

// refine returns the colours once a point, if any, is set apart and no class splits further.
func (f *finder) refine(colours []uint64, point int) []uint64 {
	colours = slices.Clone(colours)
	if point >= 0 {
		colours[point] = mix(^colours[point])
	}
	for classes := 0; ; {
		next := make([]uint64, len(colours))
		for i, sets := range f.families {
			for set := range sets.All {
				sum := uint64(i)
				for _, point := range set {
					sum += mix(colours[point])
				}
				for _, point := range set {
					next[point] += mix(sum)
				}
				f.steps += len(set)
			}
		}
		for point := range next {
			next[point] = mix(next[point] + 3*colours[point])
		}
		f.steps += 8 * len(next)
		count := len(slices.Compact(slices.Sorted(slices.Values(next))))
		if count <= classes {
			return next
		}
		colours, classes = next, count
	}
}

// descend sets points apart until no two are alike, and keeps the last steps.
func (f *finder) descend() {
	for f.leaf = f.refine(f.leaf, -1); f.steps < maxSteps; {
		counts := map[uint64]int{}
		for _, colour := range f.leaf {
			counts[colour]++
		}
		base := slices.IndexFunc(f.leaf, func(colour uint64) bool { return counts[colour] > 1 })
		if base < 0 {
			return
		}
		f.path = append(f.path[max(len(f.path)+1-maxLevels, 0):], branch{f.leaf, base})
		f.leaf = f.refine(f.leaf, base)
	}
}

// find looks for a symmetry that takes the path's colouring at a depth to the given one,
// and its base to the given point.
func (f *finder) find(depth int, colours []uint64, point int) Perm {
	colours = f.refine(colours, point)
	if depth+1 == len(f.path) {
		return f.match(colours)
	}
	next := f.path[depth+1]
	for point, colour := range colours {
		if colour == next.colours[next.base] && f.steps < maxSteps {
			if found := f.find(depth+1, colours, point); found != nil {
				return found
			}
		}
	}
	return nil
}

// match returns the permutation from the path's last colouring to another, if it is a symmetry.
func (f *finder) match(colours []uint64) Perm {
	where, p := map[uint64]int{}, make(Perm, len(colours))
	for point, colour := range colours {
		where[colour] = point
	}
	for point, colour := range f.leaf {
		image, ok := where[colour]
		if !ok {
			return nil
		}
		p[point] = uint16(image)
	}
	var image []uint16
	for i, sets := range f.families {
		for set := range sets.All {
			f.steps += 8 * len(set)
			image = image[:0]
			for _, point := range set {
				image = append(image, p[point])
			}
			slices.Sort(image)
			if !f.has(i, image) {
				return nil
			}
		}
	}
	return p
}
