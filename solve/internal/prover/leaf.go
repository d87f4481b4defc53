package prover

import (
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/internal/scores"
	"github.com/graphgames/graphgames/solve/internal/cert"
)

// evident reports whether a checker will accept s, which is not over, as a leaf.
// In a proof for Breaker it also removes the dead edges of s.
func (p *Prover[P]) evident(s *state[P]) bool {
	own := func(player int, also byte) *graph.Graph {
		mark := cert.OfMax + byte(player)
		if also == cert.Absent {
			also = mark
		}
		return p.draw(&p.layers[0], s.Cells, mark, also)
	}
	switch {
	case p.Family == "saturation":
		return suits(&s.Node, game.Bounds{Low: own(0, cert.Absent).Size(), High: own(0, cert.Free).Size()})
	case p.Family == "score" && p.measure.Monotone:
		// At worst the opponent gets every free edge.
		of := p.measure.Of
		if s.Prover == int(game.Max) {
			return of(own(0, cert.Absent))-of(own(1, cert.Free)) >= s.Bound
		}
		return of(own(0, cert.Free))-of(own(1, cert.Absent)) <= s.Bound
	case p.rules.Scored || !suits(&s.Node, scores.Exactly(p.rules.Full)):
		return false
	}
	for player, reward := range p.rules.Reward {
		if reward == 0 || suits(&s.Node, scores.Exactly(reward)) {
			continue
		}
		if p.potential && p.updateLive(s) {
			return p.lowPotential(s)
		}
		if target := p.goals[p.rules.Owner(player)]; !target.Monotone || target.Holds(own(p.rules.Owner(player), cert.Free)) {
			return false
		}
	}
	return true
}

// liveSets holds the winning sets that Maker can still complete, each once.
type liveSets struct {
	listed  bool     // false while there are too many
	words   []uint64 // the sets end to end, as bits by edge index
	missing []int    // how many of them lack each number of edges
}

const maxLiveWords = 1 << 22

// updateLive brings the live sets of s up to date, and makes absent every edge
// that is in none. It reports false if there are too many to list.
func (p *Prover[P]) updateLive(s *state[P]) bool {
	stride := len(s.Cells)/64 + 1
	sets := s.live.words
	if !s.live.listed {
		var ok bool
		sets, ok = p.listSets(s, stride)
		if !ok {
			return false
		}
	}
	masks := make([]uint64, 3*stride)
	absent, free, used := masks[:stride], masks[stride:2*stride], masks[2*stride:]
	for i, c := range s.Cells {
		switch c {
		case cert.Absent:
			absent[i/64] |= 1 << (i % 64)
		case cert.Free:
			free[i/64] |= 1 << (i % 64)
		}
	}
	s.live = liveSets{listed: true, missing: make([]int, len(s.Cells)+1)}
	for ; len(sets) > 0; sets = sets[stride:] {
		blocked, missing := uint64(0), 0
		for i, w := range sets[:stride] {
			blocked |= w & absent[i]
			missing += bits.OnesCount64(w & free[i])
		}
		if blocked == 0 && (s.Limit == 0 || missing <= s.Limit) {
			s.live.missing[missing]++
			for i, w := range sets[:stride] {
				s.live.words = append(s.live.words, w)
				used[i] |= w
			}
		}
	}
	for i := range s.Cells {
		if used[i/64]>>(i%64)&1 == 0 {
			s.Cells[i] = cert.Absent
		}
	}
	return true
}

// listSets asks the goal for its winning sets.
func (p *Prover[P]) listSets(s *state[P], stride int) (words []uint64, ok bool) {
	q := goal.Query{
		Board:   p.draw(&p.layers[0], s.Cells, cert.OfMax, cert.Free),
		Owned:   p.draw(&p.layers[1], s.Cells, cert.OfMax, cert.OfMax),
		Missing: len(s.Cells),
		Done:    p.done,
	}
	if s.Limit > 0 {
		q.Missing = min(q.Missing, s.Limit)
	}
	ok = true
	p.goals[0].Sets(q, func(set []graph.Edge) bool {
		start := len(words)
		words = append(words, make([]uint64, stride)...)
		for _, e := range set {
			words[start+e.Index()/64] |= 1 << (e.Index() % 64)
		}
		ok = len(words) <= maxLiveWords
		return ok
	})
	select {
	case <-p.done:
		ok = false
	default:
	}
	if !ok || p.Goals[0].Kind == cert.Hypergraph { // whose sets count as often as they are stated
		return words, ok
	}
	sets := slices.SortedFunc(slices.Chunk(words, stride), slices.Compare)
	return slices.Concat(slices.CompactFunc(sets, slices.Equal)...), true
}

// lowPotential is the criterion of Erdős and Selfridge as a checker has it.
func (p *Prover[P]) lowPotential(s *state[P]) bool {
	a, b := p.Bias[game.Max], p.Bias[game.Min]
	lead := a
	if s.Turn == int(game.Max) {
		lead = s.Owed
	} else if s.Owed == b {
		lead = 0
	}
	levels := make([]int, len(s.live.missing))
	for missing, count := range s.live.missing {
		levels[max(missing-lead, 0)/a] += count
	}
	whole := 0 // the whole part of the sum of levels[j] / (1+b)^j
	for _, count := range slices.Backward(levels) {
		whole = whole/(1+b) + count
	}
	return whole == 0
}
