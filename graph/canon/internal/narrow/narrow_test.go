package narrow

import (
	"math/rand/v2"
	"testing"
)

// One matrix serves graphs of every order in turn, so leftovers are always present.
func TestAgainstSingleBits(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var m Matrix
	var order [MaxOrder]uint8
	for range 3000 {
		n, density := rng.IntN(MaxOrder+1), rng.Float64()*1.2
		rows, numbers := make([]uint64, n), make([]uint8, n)
		for v, at := range rng.Perm(n) {
			order[at], numbers[v] = uint8(v), uint8(rng.Uint64())
			for u := range v {
				if rng.Float64() < density {
					rows[u], rows[v] = rows[u]|1<<v, rows[v]|1<<u
				}
			}
		}
		var degrees, sums, wantDegrees, wantSums [2]uint64
		var packed [2]uint64
		index := 0
		for v := range n {
			for u := range n {
				wantDegrees[v/8] += rows[v] >> u & 1 << (v % 8 * 8)
				wantSums[v/8] += rows[v] >> u & 1 * uint64(weight[numbers[u]]) << (v % 8 * 8)
			}
			for u := range v {
				packed[index/64] |= rows[order[v]] >> order[u] & 1 << (index % 64)
				index++
			}
		}
		degrees[0], degrees[1] = m.Load(rows)
		sums[0], sums[1] = m.SumNeighbours(numbers)
		low, high := m.Pack(&order, n)
		if degrees != wantDegrees || sums != wantSums || [2]uint64{low, high} != packed {
			t.Fatalf("rows %x in order %v: degrees %x, sums %x and edges %x %x, want %x, %x and %x",
				rows, order[:n], degrees, sums, low, high, wantDegrees, wantSums, packed)
		}
	}
}

func TestSumsFitInAByte(t *testing.T) {
	for number, w := range weight {
		if int(w)*(MaxOrder-1) > 255 {
			t.Errorf("the weight of %d is %d", number, w)
		}
	}
}
