package check

import (
	"encoding/binary"
	"errors"
	"math/bits"
	"slices"
)

// points relabels the points of a game whose goals are all hypergraphs. Lemma 1 holds for a
// permutation of them that takes each winning set to one of the same goal.
type points struct {
	count    int // up to the last that lies in a set
	families [][][]uint16

	sets     map[string]bool     // by their names, once they are needed
	verified map[string][]uint16 // some symmetries, by their packed form
	states   []byte
}

// maxVerifiedPoints bounds the total length of the symmetries that are remembered.
const maxVerifiedPoints = 1 << 16

// newPoints returns nil unless each goal is a hypergraph.
func newPoints(goals []*goal) *points {
	s := &points{verified: map[string][]uint16{}}
	for _, goal := range goals {
		if goal.listing == nil {
			return nil
		}
		s.families = append(s.families, goal.listing)
		for _, set := range goal.listing {
			s.count = max(s.count, int(set[len(set)-1])+1)
		}
	}
	return s
}

func (s *points) width() int { return bits.Len(uint(max(s.count, 1) - 1)) }

// read returns a packed permutation, or nil for the identity.
func (s *points) read(in *reader) []byte {
	if in.number("the flag for a relabelling", 0, 1) == 0 {
		return nil
	}
	return in.packed("a relabelling", s.count*s.width())
}

func (s *points) unpack(packed []byte) []uint16 {
	image, width := make([]uint16, s.count), s.width()
	for bit := range s.count * width {
		image[bit/width] |= uint16(packed[bit/8]>>(bit%8)&1) << (bit % width)
	}
	return image
}

// symmetry returns the image of each point under a packed permutation, which must be a symmetry.
func (s *points) symmetry(packed []byte) ([]uint16, error) {
	if image, ok := s.verified[string(packed)]; ok {
		return image, nil
	}
	image := s.unpack(packed)
	for i, point := range slices.Sorted(slices.Values(image)) {
		if int(point) != i {
			return nil, errors.New("the relabelling is no permutation")
		}
	}
	if s.sets == nil {
		s.sets = map[string]bool{}
		for name := range s.names(nil) {
			s.sets[string(name)] = true
		}
	}
	for name := range s.names(image) {
		if !s.sets[string(name)] {
			return nil, errors.New("the relabelling takes a winning set to none")
		}
	}
	if len(s.verified)*s.count > maxVerifiedPoints {
		clear(s.verified)
	}
	s.verified[string(packed)] = image
	return image, nil
}

// names yields the goal and the sorted points of each set, renamed unless image is nil.
func (s *points) names(image []uint16) func(yield func([]byte) bool) {
	return func(yield func([]byte) bool) {
		var renamed []uint16
		var name []byte
		for goal, sets := range s.families {
			for _, set := range sets {
				renamed, name = append(renamed[:0], set...), append(name[:0], byte(goal))
				for i := 0; image != nil && i < len(set); i++ {
					renamed[i] = image[set[i]]
				}
				slices.Sort(renamed)
				for _, point := range renamed {
					name = binary.LittleEndian.AppendUint16(name, point)
				}
				if !yield(name) {
					return
				}
			}
		}
	}
}

// relabelled makes dst some packed states with each point renamed, and returns it.
func relabelled[Point uint16 | int](dst, states []byte, image []Point) []byte {
	dst = append(dst[:0], states...)
	for point, to := range image {
		shift := 2 * (to % 4)
		dst[to/4] = dst[to/4]&^(3<<shift) | states[point/4]>>(2*(point%4))&3<<shift
	}
	return dst
}

// image makes v.target the position of a node under a packed relabelling, and v.label that of its vertices (Lemma 1).
func (v *verifier) image(h *head, packed []byte) (*position, error) {
	if s := v.points; s != nil && len(packed) > 0 {
		image, err := s.symmetry(packed)
		if err != nil {
			return nil, err
		}
		s.states = relabelled(s.states, h.states, image)
		h, packed = &head{tempo: h.tempo, states: s.states}, nil
	}
	if err := v.unpackLabel(&v.label, packed); err != nil {
		return nil, err
	}
	return v.target.unpack(h, &v.label), nil
}
