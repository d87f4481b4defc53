package strategy

import (
	"encoding/binary"
	"errors"
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
)

// form reads a relabelling, and returns bytes that are equal for two positions only if they
// are the same, or their shapes are once relabelled. Without labels it is the encoding.
func (v *verifier[P]) form(p *P, turn game.Player) (string, error) {
	n := int(v.number(0, 64))
	if n == 0 {
		return string(v.game.Encode([]byte{0}, p)), nil
	}
	var label, source [64]int
	var seen uint64
	for vertex := range n {
		label[vertex] = int(v.number(0, int64(n-1)))
		source[label[vertex]], seen = vertex, seen|1<<label[vertex]
	}
	if v.describe == nil {
		return "", errors.New("the file relabels a position, but the game has no shapes")
	}
	s := &v.shape
	v.describe(s, p)
	if bits.OnesCount64(seen) != n || len(s.Colours) != n {
		return "", errors.New("the relabelling is no permutation of the position's vertices")
	}
	v.relabelled = true
	form := append(make([]byte, 0, 128), byte(n), byte(turn))
	for _, count := range append([]int{len(s.Layers), len(s.Counters)}, s.Counters...) {
		form = binary.AppendVarint(form, int64(count))
	}
	for _, vertex := range source[:n] {
		form = binary.AppendVarint(form, int64(s.Colours[vertex]))
	}
	layers := []*graph.Graph{s.Board}
	for i := range s.Layers {
		layers = append(layers, &s.Layers[i])
	}
	for _, layer := range layers {
		if layer != nil && layer.Order() != n {
			return "", errors.New("a layer of the shape has other vertices than its colours")
		}
		// A board that is missing restricts no relabelling, like a complete one.
		edges := make([]byte, n*(n-1)/16+1)
		if layer != nil && (layer != s.Board || layer.Size() < n*(n-1)/2) {
			edges[0] = 1
			for e := range layer.Edges() {
				bit := graph.Edge{U: label[e.U], V: label[e.V]}.Index() + 1
				edges[bit/8] |= 1 << (bit % 8)
			}
		}
		form = append(form, edges...)
	}
	return string(form), nil
}
