package canon

import (
	"math/bits"

	"github.com/graphgames/graphgames/graph/canon/internal/narrow"
	"github.com/graphgames/graphgames/internal/wordhash"
)

// Key returns 128 bits that stand for the canonical form together with a tag,
// which can hold the rest of a game position, such as whose turn it is. After [Workspace.Label],
// keys are the same on every machine and in every release.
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
	if layers == 1 && n >= 1 && n <= 15 && w.graph.ColourBits < 8 && tag < 4 {
		if key, ok := w.shortKey(tag); ok {
			return key
		}
	}
	if layers == 2 && n >= 1 && n <= 11 && w.graph.ColourBits == 0 && tag>>(119-n*(n-1)) == 0 {
		return w.pairKey(tag)
	}
	out := &w.bits
	out.words, out.last, out.used = out.words[:0], 0, 0
	head := uint64(n-1)&15 | uint64(min(w.graph.ColourBits, 1))<<4
	if layers > 1 {
		out.put(head<<4|uint64(layers-1)<<1|1, 9)
	} else {
		out.put(head<<1, 6)
	}
	for l := range layers {
		w.putEdges(l)
	}
	width := bits.Len(uint(w.graph.ColourBits))
	if width > 0 {
		w.putColours(width)
	}
	out.put(tag, bits.Len64(tag))
	if out.used > 0 {
		out.words = append(out.words, out.last)
	}
	if len(out.words) > 2 || n < 1 || n > 16 || width > 8 {
		return wordhash.Of(out.words, uint64(n<<8|width))
	}
	var key [2]uint64
	copy(key[:], out.words)
	return key
}

// shortKey is Key for the commonest input, one small graph with small colours and a
// small tag, without the general packing. It reports whether the form fits.
func (w *Workspace) shortKey(tag uint64) (key [2]uint64, ok bool) {
	n, width := w.graph.N, bits.Len(uint(w.graph.ColourBits))
	head, tail, at := uint64(n-1)<<1, tag, 6+n*(n-1)/2
	low, high, nibbles := w.pack(0)
	if width > 0 {
		tail = tail<<(n*width&63) | squeeze(nibbles&(1<<(4*n&63)-1), width)
		head, tail = head|1<<5, tail<<3|uint64(width-1)
		if at+3+n*width+bits.Len64(tag) > 128 {
			return key, false
		}
	}
	key = [2]uint64{head | low<<6, low>>58 | high<<6}
	if at < 64 {
		return [2]uint64{key[0] | tail<<(at&63), key[1] | tail>>((64-at)&63)}, true
	}
	return [2]uint64{key[0], key[1] | tail<<(at&63)}, true
}

// pairKey is the same for two layers that each fit a word, without colours.
func (w *Workspace) pairKey(tag uint64) [2]uint64 {
	n := uint(w.graph.N)
	first, _, _ := w.pack(0)
	second, _, _ := w.pack(1)
	pairs := n * (n - 1) / 2
	low, high := second|tag<<pairs, tag>>(64-pairs) // all that follows the first layer
	at := 9 + pairs
	return [2]uint64{uint64(n-1)<<4 | 3 | first<<9 | low<<at, low>>(64-at) | high<<at}
}

// squeeze closes the gaps between 16 nibbles, of which only so many low bits are used.
func squeeze(nibbles uint64, width int) uint64 {
	const a, b, c, d = 0x0F0F0F0F0F0F0F0F, 0x00FF00FF00FF00FF, 0x0000FFFF0000FFFF, 0x00000000FFFFFFFF
	gap := (4 - width) & 3
	nibbles = nibbles&a | nibbles&^a>>gap
	nibbles = nibbles&b | nibbles&^b>>(2*gap)
	nibbles = nibbles&c | nibbles&^c>>(4*gap)
	return nibbles&d | nibbles&^d>>(8*gap)
}

// pack returns the relabelled edges of a layer of a small graph, and the low four bits of each colour.
func (w *Workspace) pack(layer int) (low, high, nibbles uint64) {
	return w.graph.Pack(layer, (*[narrow.MaxOrder]uint8)(w.path[0].leaf[:]))
}

func (w *Workspace) putColours(width int) {
	pending, used := uint64(width-1)&7, 3
	for _, v := range w.path[0].leaf[:w.graph.N] {
		if used+width > 64 {
			w.bits.put(pending, used)
			pending, used = 0, 0
		}
		pending |= uint64(w.graph.Colours[v&63]) << (used & 63)
		used += width
	}
	w.bits.put(pending, used)
}

func (w *Workspace) putEdges(layer int) {
	n, leaf := w.graph.N, &w.path[0].leaf
	if n <= narrow.MaxOrder {
		low, high, _ := w.pack(layer)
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
