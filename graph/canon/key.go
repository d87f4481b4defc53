package canon

import (
	"math/bits"

	"github.com/graphgames/graphgames/graph/canon/internal/narrow"
)

// Key returns 128 bits that stand for the canonical form together with a tag,
// which can hold the rest of a game position, such as whose turn it is. Keys are
// the same on every machine and in every release.
//
// Where everything fits, the key is the form itself, and differs from every other
// such key. That covers one layer on 16 vertices with a tag below 4, and two
// layers on 11 vertices with a tag below 512. Vertex colours take three bits, and
// for each vertex as many as the largest colour has. Otherwise the key is a
// fixed hash. Modelled as random, it makes a collision among k keys less likely
// than k²/2¹²⁹, which is below 10⁻¹⁴ for a million million of them. It is not
// built to resist an adversary.
func (w *Workspace) Key(tag uint64) [2]uint64 {
	// From the low end:
	//
	//	1 bit   whether there are several layers, and if so 3 bits of their number
	//	4 bits  the order less one
	//	1 bit   whether there are vertex colours
	//	        each layer's relabelled edges, in the order of their indices
	//	3 bits  if there are colours, their width less one, and then each colour
	//	        the tag
	//
	// Each field's length follows from those before, so the bits can be read back.
	n, layers := w.graph.N, len(w.graph.Layers)
	if layers == 1 && n >= 1 && n <= 15 && w.topColour < 8 && tag < 4 {
		if key, ok := w.shortKey(tag); ok {
			return key
		}
	}
	out := &w.bits
	out.words, out.last, out.used = out.words[:0], 0, 0
	head := uint64(n-1)&15 | uint64(min(w.topColour, 1))<<4
	if layers > 1 {
		out.put(head<<4|uint64(layers-1)<<1|1, 9)
	} else {
		out.put(head<<1, 6)
	}
	for l := range layers {
		w.putEdges(l)
	}
	width := bits.Len(uint(w.topColour))
	if width > 0 {
		w.putColours(width)
	}
	out.put(tag, bits.Len64(tag))
	if out.used > 0 {
		out.words = append(out.words, out.last)
	}
	if len(out.words) > 2 || n < 1 || n > 16 || width > 8 {
		return hash(out.words, uint64(n<<8|width))
	}
	var key [2]uint64
	copy(key[:], out.words)
	return key
}

// shortKey is Key for the commonest input, one small graph with small colours and a
// small tag, without the general packing. It reports whether the form fits.
func (w *Workspace) shortKey(tag uint64) (key [2]uint64, ok bool) {
	n, leaf := w.graph.N, &w.path[0].leaf
	head, tail, at, width := uint64(n-1)<<1, tag, 6+n*(n-1)/2, bits.Len(uint(w.topColour))
	if width > 0 {
		for i := n - 1; i >= 0; i-- {
			tail = tail<<(width&3) | uint64(w.colours[leaf[i&15]&63])
		}
		head, tail = head|1<<5, tail<<3|uint64(width-1)
		if at+3+n*width+bits.Len64(tag) > 128 {
			return key, false
		}
	}
	low, high := w.pack(0)
	key = [2]uint64{head | low<<6, low>>58 | high<<6}
	if at < 64 {
		return [2]uint64{key[0] | tail<<(at&63), key[1] | tail>>((64-at)&63)}, true
	}
	return [2]uint64{key[0], key[1] | tail<<(at&63)}, true
}

// pack returns the relabelled edges of a layer of a small graph.
func (w *Workspace) pack(layer int) (low, high uint64) {
	return w.graph.Pack(layer, (*[narrow.MaxOrder]uint8)(w.path[0].leaf[:]))
}

func (w *Workspace) putColours(width int) {
	pending, used := uint64(width-1)&7, 3
	for _, v := range w.path[0].leaf[:w.graph.N] {
		if used+width > 64 {
			w.bits.put(pending, used)
			pending, used = 0, 0
		}
		pending |= uint64(w.colours[v&63]) << (used & 63)
		used += width
	}
	w.bits.put(pending, used)
}

func (w *Workspace) putEdges(layer int) {
	n, leaf := w.graph.N, &w.path[0].leaf
	if n <= narrow.MaxOrder {
		low, high := w.pack(layer)
		pairs := n * (n - 1) / 2
		w.bits.put(low, min(pairs, 64))
		if pairs > 64 {
			w.bits.put(high, pairs-64)
		}
		return
	}
	relabel(&w.form, &w.graph.Layers[layer], leaf, n)
	for v, row := range w.form[:n] {
		w.bits.put(row, v)
	}
}

// A bitWriter packs fields into words from the low end.
type bitWriter struct {
	words []uint64
	last  uint64
	used  int // bits of last
}

func (b *bitWriter) put(value uint64, width int) {
	b.last |= value << (b.used & 63)
	b.used += width
	if b.used >= 64 {
		b.used -= 64
		b.words, b.last = append(b.words, b.last), value>>uint(width-b.used)
	}
}

// hash adds each word to a 128-bit state and stirs it with a Feistel network.
// Stirring is a bijection, so no part of the state is ever lost.
func hash(words []uint64, seed uint64) [2]uint64 {
	fold := func(x, y uint64) uint64 {
		high, low := bits.Mul64(x^0x243F6A8885A308D3, y)
		return high ^ low
	}
	a, b := uint64(len(words)), seed
	for _, word := range words {
		a ^= word
		b += fold(a, 0x9E3779B97F4A7C15)
		a += fold(b, 0xBF58476D1CE4E5B9)
		b += fold(a, 0x94D049BB133111EB)
		a += fold(b, 0xD6E8FEB86659FD93)
	}
	return [2]uint64{a, b}
}
