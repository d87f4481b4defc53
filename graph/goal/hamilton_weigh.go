package goal

import (
	"math/bits"
)

// maxCounted is the largest board whose tours are counted. That takes n·2ⁿ
// numbers of memory, twice, and n²·2ⁿ steps.
const maxCounted = 12

// weigh counts the tours through each edge by dynamic programming over sets of
// vertices, with weight 1 for an owned edge and 1/8 for any other.
func (t tour) weigh(q Query, weights []float64) {
	n := q.Board.Order()
	if !t.plausible(q.Board) || n < 2 {
		return
	}
	if n > maxCounted {
		weighByDegree(q, weights, 2)
		return
	}
	var weight [maxCounted][maxCounted]float32
	for e := range q.Board.Edges() {
		w := float32(1) / 8
		if q.Owned != nil && q.Owned.Has(e.U, e.V) {
			w = 1
		}
		weight[e.U][e.V], weight[e.V][e.U] = w, w
	}
	// A cycle is two paths from the last vertex, which it pays to leave out of the sets.
	m := n
	var out, back [maxCounted]float32
	switch {
	case t.closed:
		m, out, back = n-1, weight[n-1], weight[n-1]
	case t.fixed():
		out[t.ends.U], back[t.ends.V] = 1, 1
	default:
		for v := range n {
			out[v], back[v] = 1, 1
		}
	}
	heads := countPaths(m, &weight, &out)
	tails := heads
	if t.fixed() {
		tails = countPaths(m, &weight, &back)
	}
	// Unless the ends are fixed, the two directions of a tour both count.
	var through [maxCounted][maxCounted]float32
	all := 1<<m - 1
	for set := 1; set < all; set++ {
		head, tail := &heads[set], &tails[all^set]
		for us := uint(set); us != 0; us &= us - 1 {
			u := bits.TrailingZeros(us)
			if head[u] == 0 {
				continue
			}
			for vs := uint(all ^ set); vs != 0; vs &= vs - 1 {
				v := bits.TrailingZeros(vs)
				through[u][v] += float32(head[u] * tail[v])
			}
		}
	}
	for e := range q.Board.Edges() {
		sum := through[e.U][e.V]
		if e.V == m {
			sum = heads[all][e.U]
		} else if t.fixed() {
			sum += through[e.V][e.U]
		}
		weights[e.Index()] += float64(sum * weight[e.U][e.V])
	}
}

// countPaths returns, for each set of the first m vertices and each member, the
// weight of the paths through the set that end there. A path also has the weight
// of its start. Products are converted so that no machine fuses them with sums.
func countPaths(m int, weight *[maxCounted][maxCounted]float32, start *[maxCounted]float32) [][maxCounted]float32 {
	paths := make([][maxCounted]float32, 1<<m)
	for set := uint(1); set < 1<<m; set++ {
		for vs := set; vs != 0; vs &= vs - 1 {
			v := bits.TrailingZeros(vs)
			rest := set &^ (1 << v)
			var sum float32
			if rest == 0 {
				sum = start[v]
			}
			for before, us := &paths[rest], rest; us != 0; us &= us - 1 {
				u := bits.TrailingZeros(us)
				sum += float32(before[u] * weight[v][u])
			}
			paths[set][v] = sum
		}
	}
	return paths
}

// weighByDegree favours the edges between vertices that are still short of a degree and have
// few edges to choose from.
func weighByDegree(q Query, weights []float64, degree int) {
	need := func(v int) float64 {
		owned := 0
		if q.Owned != nil {
			owned = q.Owned.Degree(v)
		}
		return max(float64(degree-owned), 0.125) / float64(q.Board.Degree(v))
	}
	for e := range q.Board.Edges() {
		weights[e.Index()] += need(e.U) * need(e.V)
	}
}
