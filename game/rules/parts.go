package rules

import (
	"encoding/binary"
	"math/big"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/engine"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/graph/goal"
)

// Avoid is split into parts on boards that are large and sparse enough for that to pay.
const (
	leastSplitPoints = 25
	mostSplitPoints  = 128
	setsPerPoint     = 10
	mostSymmetries   = 256 // of a board whose parts are too large to be labelled
)

// splitting is a fork of Avoid that is a [game.Splitter].
//
// A point that would complete the goal always will, so nobody takes it. The other free points are
// safe, and a winning set is live if its free points are all safe. Taking a safe point changes only
// the live sets through it, so the safe points that live sets link up make one part. Those in no live
// set are stalls, and make one more. As a position, a part has the taken points of its live sets, and
// Min holds all the rest of the board.
type splitting struct {
	*engine.Fork
	board *board.Board
	sets  []mask
	all   mask
	blank *Position

	// What analyse has found.
	taken, safe mask
	live        []mask
	rivals      [mostSplitPoints]mask // of each safe point: those with which it would complete a set
	groups      []mask
}

// withParts returns a fork that splits positions, or the same one if they would not fall apart.
func (g *Game) withParts(fork game.Game[Position]) game.Game[Position] {
	plain, ok := fork.(*engine.Fork)
	points := g.board.Points
	if !ok || g.name != Avoid || points > mostSplitPoints || !g.impartial() {
		return fork
	}
	sets := g.splitSets()
	if sets == nil {
		return fork
	}
	return &splitting{Fork: plain, board: g.board, sets: sets, all: readMask(g.board.All), blank: g.board.Empty()}
}

// setsToSplit returns the winning sets, or nil if the plain search is likely to be faster. That is so on a
// board that is small or dense, and on one whose many symmetries the parts would not show.
func (g *Game) setsToSplit() (sets []mask) {
	b := g.board
	if b.Points < leastSplitPoints || b.Graph != nil && 2*b.Points > b.Moves {
		return nil
	}
	for set := range g.eachSet {
		sets = append(sets, set)
		if len(sets) > setsPerPoint*b.Points {
			return nil
		}
	}
	if b.Points+len(sets) > canon.MaxOrder && g.verySymmetric() {
		return nil
	}
	return sets
}

// eachSet yields the winning sets, or none if the goal cannot list them.
func (g *Game) eachSet(yield func(mask) bool) {
	b, list := g.board, g.goals[0].Sets
	if b.Hyper != nil {
		b.Hyper.Sets[0].All(func(points []uint16) bool {
			var set mask
			for _, point := range points {
				set = set.or(maskOf(int(point)))
			}
			return yield(set)
		})
		return
	}
	if pattern := g.goals[0].Pattern; list == nil && pattern != nil {
		list = goal.Subgraph(pattern).Sets
	}
	if list == nil {
		return
	}
	list(goal.Query{Board: b.Graph}, func(edges []graph.Edge) bool {
		var set mask
		for _, e := range edges {
			set = set.or(maskOf(b.Point(game.Move(e.Index()))))
		}
		return yield(set)
	})
}

func (g *Game) verySymmetric() bool {
	if g.points != nil {
		return !g.points.group().Trivial()
	}
	var w canon.Workspace
	return w.Label(nil, g.board.Graph) == nil && w.GroupOrder().Cmp(big.NewInt(mostSymmetries)) > 0
}

// analyse finds the safe points of p and its live sets. A set with two rivals in it is not live unless
// they are all that it lacks, since they are never both taken.
func (s *splitting) analyse(p *Position) {
	s.taken = readMask(board.Owned(p, game.Max))
	closed := readMask(board.Owned(p, game.Min))
	s.safe, s.live = s.all.without(s.taken).without(closed), s.live[:0]
	for _, set := range s.sets {
		if !set.and(closed).empty() {
			continue
		}
		if lacks := set.without(s.taken); lacks.size() == 1 {
			s.safe = s.safe.without(lacks)
		} else {
			s.live = append(s.live, set)
		}
	}
	clear(s.rivals[:s.board.Points])
	usable := s.safe.or(s.taken)
	s.live = slices.DeleteFunc(s.live, func(set mask) bool { return !set.without(usable).empty() })
	for _, set := range s.live {
		if lacks := set.and(s.safe); lacks.size() == 2 {
			u, other := lacks.pop()
			v, _ := other.pop()
			s.rivals[u], s.rivals[v] = s.rivals[u].or(other), s.rivals[v].or(maskOf(u))
		}
	}
	s.live = slices.DeleteFunc(s.live, func(set mask) bool {
		lacks := set.and(s.safe)
		for rest, point := lacks, 0; lacks.size() > 2 && !rest.empty(); {
			point, rest = rest.pop()
			if !s.rivals[point].and(lacks).empty() {
				return true
			}
		}
		return false
	})
}

// Split implements [game.Splitter].
func (s *splitting) Split(dst []Position, p *Position) []Position {
	s.analyse(p)
	stalls := s.safe
	s.groups = s.groups[:0]
	for _, group := range s.live {
		stalls = stalls.without(group)
		s.groups = slices.DeleteFunc(s.groups, func(other mask) bool {
			linked := !other.and(group).and(s.safe).empty()
			if linked {
				group = group.or(other)
			}
			return linked
		})
		s.groups = append(s.groups, group)
	}
	if !stalls.empty() {
		s.groups = append(s.groups, stalls)
	}
	for _, group := range s.groups {
		dst = slices.Grow(dst, 1)[:len(dst)+1]
		part := &dst[len(dst)-1]
		board.Copy(part, s.blank)
		group.and(s.taken).write(board.Owned(part, game.Max))
		s.all.without(group).write(board.Owned(part, game.Min))
		if s.board.Graph != nil {
			s.board.Draw(&part.Graphs[game.Max], board.Owned(part, game.Max))
		}
		part.Free, part.Owed = group.and(s.safe).size(), 1
	}
	return dst
}

// Part implements [game.Splitter]. It has a vertex for each safe point, an edge between rivals, and a coloured
// vertex for each larger live set. So it names neither the goal nor the board. Of stalls it keeps only the parity.
func (s *splitting) Part(dst *game.Shape, p *Position) {
	s.analyse(p)
	points := s.safe.size()
	if len(s.live) == 0 {
		dst.Reset(2-points%2, 1)
		return
	}
	larger := 0
	for _, set := range s.live {
		larger += min(set.and(s.safe).size()-2, 1)
	}
	dst.Reset(points+larger, 1)
	next := points
	for _, set := range s.live {
		rest, from := set.and(s.safe), next
		if rest.size() == 2 {
			from, rest = rest.pop()
			from = s.safe.rank(from)
		} else {
			dst.Colours[next] = 1
			next++
		}
		for point := 0; !rest.empty(); {
			point, rest = rest.pop()
			dst.Layers[0].Add(from, s.safe.rank(point))
		}
	}
}

// Encode implements [game.Game]. It tells a part from the position with the same taken points.
func (s *splitting) Encode(dst []byte, p *Position) []byte {
	dst = s.Fork.Encode(dst, p)
	if closed := board.Owned(p, game.Min); !closed.Empty() {
		for _, word := range closed {
			dst = binary.LittleEndian.AppendUint64(dst, word)
		}
	}
	return dst
}
