//go:build tools

package python

import (
	"bytes"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/solve/check"
	"github.com/graphgames/graphgames/solve/internal/cert"
)

// A sketch is a certificate for an empty board, whose roots are leaves. It is valid if its nodes are.
type sketch struct {
	*rand.Rand
	t            *testing.T
	family, goal string
	n            int
	bias         [2]int
	palette      []int // the states to draw from
}

// A node is as in the file, with a signed score: 1 stands for -1, and 2 for 1.
type node struct {
	form, prover, score, turn, owed, limit int

	states     []int
	symmetries [][]int
	items      [][]byte // links, the edges of a witness, or an alias
}

const (
	absent = iota
	free
	owned
)

func newSketch(t *testing.T, r *rand.Rand) *sketch {
	s := &sketch{Rand: r, t: t, n: 4 + r.IntN(3), bias: [2]int{1, 1}}
	if r.IntN(4) == 0 {
		s.family, s.goal = pick(r, "achieve", "avoid"), fmt.Sprint("mindegree:", 1+r.IntN(3))
		s.palette = pick(r, []int{free, owned}, []int{free, free, owned}, []int{absent, free, free, free, owned, owned})
		return s
	}
	s.family, s.goal = "makerbreaker", pick(r, "hamcycle", "hamcycle", "hampath", "hampath:3-1")
	s.bias = [2]int{pick(r, 1, 1, 2, 3), pick(r, 1, 2, 2, 3, 4)}
	s.palette = pick(r, []int{absent, free, free, free, owned}, []int{absent, free, owned}, []int{free, free, free, owned})
	return s
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

// node returns a node of form 1 without links, whose bound is the prover's win.
func (s *sketch) node() node {
	v := node{form: 1, prover: s.IntN(2), turn: s.IntN(2), states: make([]int, s.n*(s.n-1)/2)}
	if s.bias[1] > s.bias[0] && s.IntN(3) > 0 || s.IntN(50) == 0 {
		v.prover = 2
	}
	v.score, v.owed = 2-min(v.prover, 1), 1+s.IntN(s.bias[v.turn])
	if s.family == "makerbreaker" && s.IntN(3) == 0 {
		v.limit = 1 + s.IntN(s.n)
	}
	for e := range v.states {
		v.states[e] = pick(s.Rand, s.palette...)
	}
	return v
}

// linked gives v as many leaves as it can need.
func linked(v node) node {
	v.items = nil
	for e, state := range v.states {
		if state == free && (v.turn != min(v.prover, 1) || v.items == nil) {
			v.items = append(v.items, []byte{byte(e), 0})
		}
	}
	return v
}

// trivial gives v the bound of the prover's loss, which is always evident.
func trivial(v node) node {
	v.score = 1 + min(v.prover, 1)
	return v
}

// relabelling mostly keeps the vertices 1 and 3 in place where the goal fixes them.
func (s *sketch) relabelling() []int {
	for {
		pi := s.Perm(s.n)
		if s.goal != "hampath:3-1" || pi[1] == 1 && pi[3] == 3 || s.IntN(40) == 0 {
			return pi
		}
	}
}

// image returns, for each pair, the number of its image.
func image(pi []int) (to []int) {
	for v := range pi {
		for u := range v {
			low, high := min(pi[u], pi[v]), max(pi[u], pi[v])
			to = append(to, high*(high-1)/2+low)
		}
	}
	return to
}

// blur changes or exchanges the states of a few pairs.
func (s *sketch) blur(states []int) {
	for range s.IntN(3) {
		e, f := s.IntN(len(states)), s.IntN(len(states))
		if s.IntN(2) == 0 {
			states[e], states[f] = states[f], states[e]
		} else {
			states[e] = pick(s.Rand, s.palette...)
		}
	}
}

// near returns a node whose target is close to v, and a reference to it as node 1.
func (s *sketch) near(v node) (node, []byte) {
	pi := s.relabelling()
	w := node{form: 1, prover: v.prover, turn: v.turn, owed: v.owed, limit: v.limit}
	for _, e := range image(pi) {
		w.states = append(w.states, v.states[e])
	}
	s.blur(w.states)
	switch other := s.node(); s.IntN(12) {
	case 0:
		w.turn, w.owed = other.turn, other.owed
	case 1, 2:
		w.limit = other.limit
	case 3, 4:
		w.prover = other.prover
	}
	return linked(trivial(w)), append([]byte{1}, s.packRelabelling(pi)...)
}

// leaves tests what is evident, in a node's position or after its moves.
func (s *sketch) leaves() []file {
	v := s.node()
	if v.prover == 0 && s.family == "makerbreaker" {
		v.prover, v.score = 1, 1
	}
	files := []file{s.file(1+s.IntN(2), linked(v))}
	v.form, v.items = 4, [][]byte{{0}}
	return append(files, s.file(2, v))
}

// cuts tests the weaker game on two dense halves with few edges between them.
func (s *sketch) cuts() []file {
	s.family, s.goal = "makerbreaker", pick(s.Rand, "hamcycle", "hampath", "hampath:3-1")
	s.n, s.bias = 7+s.IntN(4), pick(s.Rand, [2]int{1, 2}, [2]int{2, 3})
	s.palette = []int{free, free, free, owned}
	v := s.node()
	v.form, v.prover, v.score, v.items = 4, 2, 1, [][]byte{{0}}
	for high := range s.n {
		for low := range high {
			if (high+low)%2 == 1 {
				v.states[high*(high-1)/2+low] = pick(s.Rand, absent, absent, absent, absent, absent, free)
			}
		}
	}
	return []file{s.file(2, v)}
}

// symmetries tests which relabellings are symmetries of a node.
func (s *sketch) symmetries() []file {
	v := trivial(s.node())
	if s.IntN(20) > 0 {
		v.turn = 1 - min(v.prover, 1)
		v.owed = 1 + s.IntN(s.bias[v.turn])
	}
	v.form, v.symmetries = 2, [][]int{s.relabelling()}
	to := image(v.symmetries[0])
	for e := range to {
		for f := to[e]; f != e; f = to[f] {
			v.states[f] = v.states[e]
		}
	}
	switch s.IntN(4) {
	case 0, 1:
		s.blur(v.states)
	case 2:
		v.symmetries = append(v.symmetries, s.relabelling())
	}
	return []file{s.file(2, v)}
}

// witnesses tests pairings, with up to three edges that stand alone.
func (s *sketch) witnesses() []file {
	if s.IntN(10) > 0 {
		s.bias[0] = 1
	}
	v := s.node()
	v.form = 3
	if s.IntN(10) > 0 {
		v.prover, v.score = 1, pick(s.Rand, 1, 1, 1, 1, 0, 2, 3)
	}
	alone := pick(s.Rand, 0, 0, 0, 1, 1, 2, 3)
	for _, e := range s.Perm(len(v.states)) {
		if v.states[e] == free {
			v.items = append(v.items, []byte{byte(e)})
			alone--
			if alone >= 0 {
				v.items = append(v.items, []byte{byte(e)})
			}
		}
	}
	v.items = v.items[:len(v.items)&^1]
	files := []file{s.file(2, v)}
	if size := len(v.items); size > 0 && s.valid(files[0]) {
		switch s.IntN(4) {
		case 0:
			v.items = v.items[:max(size-1-s.IntN(4), 0)]
		case 1:
			slices.Reverse(v.items)
		case 2:
			v.items = append(v.items, pick(s.Rand, v.items...), pick(s.Rand, v.items...))
		case 3:
			v.items[s.IntN(size)] = []byte{byte(s.IntN(len(v.states)))}
		}
		files = append(files, s.file(2, v))
	}
	return files
}

// aliases tests when a position is as good as another.
func (s *sketch) aliases() (files []file) {
	if s.family == "makerbreaker" && s.IntN(3) == 0 { // so that the parts are large
		s.palette = []int{absent, free, owned, owned}
	}
	v := trivial(s.node())
	for range 2 {
		w, reference := s.near(v)
		v.form, v.items = 4, [][]byte{reference}
		files = append(files, s.file(2, w, v))
		v.prover = min(v.prover, 1)
		if w.prover == 2 {
			files = append(files, s.file(2, w, v))
		}
	}
	return files
}

func (s *sketch) valid(f file) bool {
	_, err := check.Verify(s.t.Context(), bytes.NewReader(f.data), check.Options{})
	return err == nil
}

// file writes the sketch with these nodes. Each of its numbers fits a byte.
func (s *sketch) file(version int, nodes ...node) file {
	var body []byte
	put := func(numbers ...int) {
		for _, x := range numbers {
			body = append(body, byte(x))
		}
	}
	put(len(s.family))
	body = append(body, s.family...)
	put(s.n, 0, s.bias[0], s.bias[1], 0)
	body = append(body, pack(make([]int, s.n*(s.n-1)/2), 2)...)
	put(0, len(s.goal))
	body = append(body, s.goal...)
	if s.family == "makerbreaker" {
		put(1)
	} else {
		put(0)
	}
	if version == 1 {
		put(len(nodes))
	}
	for _, v := range nodes {
		if version == 2 {
			put(v.form)
		}
		put(v.prover, v.score, v.turn, v.owed, v.limit)
		body = append(body, pack(v.states, 2)...)
		if v.form == 2 {
			put(len(v.symmetries))
			for _, pi := range v.symmetries {
				body = append(body, s.packRelabelling(pi)...)
			}
		}
		if v.form != 4 {
			put(len(v.items))
		}
		body = append(body, slices.Concat(v.items...)...)
	}
	if version == 2 {
		put(0)
	}
	put(0, 0)
	name := fmt.Sprintf("version %d, %s goal=%s n=%d bias=%v, nodes %+v", version, s.family, s.goal, s.n, s.bias, nodes)
	return file{name, cert.Frame(byte(version), body)}
}

func (s *sketch) packRelabelling(pi []int) []byte { return pack(pi, bits.Len(uint(s.n-1))) }

func pack(values []int, width int) []byte {
	packed := make([]byte, (len(values)*width+7)/8)
	for j := range len(values) * width {
		packed[j/8] |= byte(values[j/width] >> (j % width) & 1 << (j % 8))
	}
	return packed
}
