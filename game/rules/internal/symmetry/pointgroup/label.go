package pointgroup

import (
	"bytes"
	"encoding/binary"
	"hash/maphash"
	"slices"

	"github.com/graphgames/graphgames/game"
)

// maxImages bounds the images of a colouring that are followed at once. Beyond it,
// isomorphic colourings may get different keys.
const maxImages = 256

// A Labeller finds the least image of a colouring under a group, a level at a time, as in
// Linton's algorithm. It is for one goroutine.
type Labeller struct {
	group     *Group
	now, next images
	seen      [2 * maxImages]uint16 // 1 + the index of an image, by its hash
	seed      maphash.Seed          // for that alone
	least     int
	orbits    []uint16 // a forest of the points, under the symmetries of the colouring
	text      []byte
}

// images holds colourings end to end, each with the way from its points to the given ones.
type images struct {
	colours []byte
	perms   []uint16
}

// NewLabeller returns a labeller for a group.
func NewLabeller(g *Group) *Labeller {
	return &Labeller{group: g, seed: maphash.MakeSeed(), orbits: make([]uint16, g.points)}
}

// Label labels a colouring with the colours 0 to 7.
func (l *Labeller) Label(colours []byte) {
	n := l.group.points
	var rank [8]int // rare colours go first, as they leave the fewest images
	for point, colour := range colours {
		l.orbits[point] = uint16(point)
		rank[colour&7] += len(rank)
	}
	for colour := range rank {
		rank[colour] += colour
	}
	l.now.colours, l.now.perms = append(l.now.colours[:0], colours...), append(l.now.perms[:0], l.orbits...)
	for _, level := range l.group.levels {
		best := len(rank) * (n + 1)
		for at := 0; at < len(l.now.colours); at += n {
			for _, e := range level.elements {
				best = min(best, rank[l.now.colours[at+int(e[level.base])]&7])
			}
		}
		l.next.colours, l.next.perms = l.next.colours[:0], l.next.perms[:0]
		clear(l.seen[:])
		for at := 0; at < len(l.now.colours); at += n {
			for _, e := range level.elements {
				if rank[l.now.colours[at+int(e[level.base])]&7] == best && len(l.next.colours) < maxImages*n {
					l.add(l.now.colours[at:at+n], l.now.perms[at:at+n], e)
				}
			}
		}
		l.now, l.next = l.next, l.now
	}
	l.least = 0
	for at := n; at < len(l.now.colours); at += n {
		if bytes.Compare(l.now.colours[at:at+n], l.now.colours[l.least:l.least+n]) < 0 {
			l.least = at
		}
	}
}

// add adds an image. One that is there already shows a symmetry of the colouring.
func (l *Labeller) add(colours []byte, perm []uint16, e Perm) {
	n, at := len(e), len(l.next.colours)
	image, way := slices.Grow(l.next.colours, n)[:at+n], slices.Grow(l.next.perms, n)[:at+n]
	for point, from := range e {
		image[at+point], way[at+point] = colours[from], perm[from]
	}
	slot := maphash.Bytes(l.seed, image[at:]) % uint64(len(l.seen))
	for ; l.seen[slot] != 0; slot = (slot + 1) % uint64(len(l.seen)) {
		if other := int(l.seen[slot]-1) * n; bytes.Equal(image[other:other+n], image[at:]) {
			for point := range e {
				a, b := l.root(way[at+point]), l.root(way[other+point])
				l.orbits[max(a, b)] = min(a, b)
			}
			l.next = images{image[:at], way[:at]}
			return
		}
	}
	l.seen[slot], l.next = uint16(at/n+1), images{image, way}
}

func (l *Labeller) root(point uint16) uint16 {
	for l.orbits[point] != point {
		point = l.orbits[point]
	}
	return point
}

// Key is a hash of the least image and a tag.
func (l *Labeller) Key(tag uint64) [2]uint64 {
	l.text = binary.AppendUvarint(append(l.text[:0], l.now.colours[l.least:][:l.group.points]...), tag)
	return game.HashKey(l.text)
}

// Sources returns, for each point of the least image, the point that it comes from.
func (l *Labeller) Sources() Perm { return l.now.perms[l.least:][:l.group.points] }

// Leads reports whether a point is the least of its orbit under the colouring's symmetries.
func (l *Labeller) Leads(point int) bool { return int(l.orbits[point]) == point }

// Rigid reports whether no symmetry of the colouring was found but the identity.
func (l *Labeller) Rigid() bool {
	for point := range l.orbits {
		if !l.Leads(point) {
			return false
		}
	}
	return true
}
