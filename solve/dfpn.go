package solve

import (
	"context"
	"math"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/search"
	"github.com/graphgames/graphgames/solve/internal/table"
)

// dfpn is Nagai's depth-first proof-number search. The numbers only steer it:
// a position is decided by bounds alone, as in the depth-first solver.
type dfpn[P any] struct {
	base[P]
	progress counter
	fork     *search.Game[P]
	table    *table.Table
	target   int
	frames   search.Stack[proofFrame[P]]
	path     []game.Move
}

// An estimate is what is known of a position. For each player, cost guesses the
// work left to show that the player reaches their side of the target.
type estimate struct {
	game.Bounds
	cost [2]uint32
	key  game.Key
}

const infinite = math.MaxUint32

// A proofFrame holds the estimates for the children of a position on the current
// line. They are kept here and not looked up again, so the search makes progress
// however much the table forgets.
type proofFrame[P any] struct {
	child    P
	moves    []game.Move
	children []estimate
}

func newDFPN[P any](g *search.Game[P], opt Options) *dfpn[P] {
	g.Zoner, g.Sharer, g.ZoneSize = nil, nil, 0
	s := &dfpn[P]{fork: g, table: table.New(opt.Memory, 1, false)}
	s.init(g.Original, opt, &s.progress, s.table.Size)
	return s
}

func (s *dfpn[P]) Decide(ctx context.Context, p *P, score int) (game.Bounds, error) {
	return s.decide(ctx, p, func() (game.Bounds, error) {
		s.fork.SetContext(ctx)
		s.target, s.path = score, s.path[:0]
		e, err := s.look(p)
		if err == nil {
			err = s.search(p, &e, [2]uint32{infinite, infinite})
		}
		return e.Bounds, err
	})
}

// look estimates a position without searching it. With nothing to go on, both costs are 1.
func (s *dfpn[P]) look(p *P) (estimate, error) {
	e := estimate{cost: [2]uint32{1, 1}}
	if err := s.progress.visit(); err != nil {
		return e, err
	}
	if score, over := s.fork.Outcome(p); over {
		e.Bounds = game.Exactly(score)
		return e, search.CheckScore(score, s.fork.Scores)
	}
	e.Bounds = s.fork.Bounds(p)
	if e.Decides(s.target) {
		return e, search.CheckBounds(e.Bounds)
	}
	e.key = s.fork.Key(p)
	var costs [1]uint64
	if entry, ok := s.table.Get(e.key, costs[:]); ok {
		e.Bounds = e.Meet(boundsOf(entry))
		if int(entry.Note) == s.target && costs[0] != 0 {
			e.cost = [2]uint32{uint32(costs[0]), uint32(costs[0] >> 32)}
		}
	}
	return e, search.CheckBounds(e.Bounds)
}

// search improves e until it is decided or one of its costs reaches its limit.
func (s *dfpn[P]) search(p *P, e *estimate, limit [2]uint32) error {
	if entry, ok := s.table.Get(e.key, nil); ok && !e.Decides(s.target) {
		e.Bounds = e.Meet(boundsOf(entry))
	}
	if e.Decides(s.target) {
		return search.CheckBounds(e.Bounds)
	}
	before, f, mover := s.progress.nodes, s.frames.At(len(s.path)), s.fork.Turn(p)
	if err := s.expand(p, f, mover); err != nil {
		return err
	}
	other := mover.Other()
	for {
		best, second := s.gather(e, f, mover)
		if e.Decides(s.target) || e.cost[mover] >= limit[mover] || e.cost[other] >= limit[other] {
			break
		}
		// Stay with the best child until it is clearly dearer than the next, which
		// saves switching back and forth.
		c := &f.children[best]
		var next [2]uint32
		next[mover] = uint32(min(uint64(limit[mover]), uint64(second)*2+1))
		next[other] = limit[other] - (e.cost[other] - c.cost[other])
		s.fork.Play(&f.child, p, f.moves[best])
		s.path = append(s.path, f.moves[best])
		err := s.search(&f.child, c, next)
		s.path = s.path[:len(s.path)-1]
		if err != nil {
			return err
		}
	}
	if err := search.CheckBounds(e.Bounds); err != nil {
		return err
	}
	s.table.Put(e.key, table.Entry{
		Low: int16(e.Low), High: int16(e.High), Note: int16(s.target), Work: effort(s.progress.nodes - before),
	}, []uint64{uint64(e.cost[0]) | uint64(e.cost[1])<<32})
	if e.Decides(s.target) {
		s.log.Record(0, s.path, e.Bounds, nil, effort(s.progress.nodes-before))
	}
	return nil
}

// expand looks at the children of p, up to one that the mover wins. Where the game
// orders its moves, later ones start out dearer for the mover.
func (s *dfpn[P]) expand(p *P, f *proofFrame[P], mover game.Player) error {
	f.moves, f.children = s.fork.Candidates(f.moves[:0], p), f.children[:0]
	if err := search.CheckMoves(f.moves, len(s.path)); err != nil {
		return err
	}
	for i, m := range f.moves {
		s.fork.Play(&f.child, p, m)
		c, err := s.look(&f.child)
		if err != nil {
			return err
		}
		if s.fork.Selector != nil && c.cost == [2]uint32{1, 1} {
			c.cost[mover] += uint32(i)
		}
		f.children = append(f.children, c)
		if s.wins(mover, c.Bounds) {
			break
		}
	}
	return nil
}

func (s *dfpn[P]) wins(player game.Player, b game.Bounds) bool {
	return player == game.Max && b.Low >= s.target || player == game.Min && b.High < s.target
}

// gather recomputes e from its children. It returns the open child that is
// cheapest for the mover, and the cost of the next cheapest.
//
// The mover needs one child, and the other player all. Their costs are not summed,
// which would count shared positions again and again; the dearest counts in full,
// and each other as one.
func (s *dfpn[P]) gather(e *estimate, f *proofFrame[P], mover game.Player) (best int, second uint32) {
	var dearest, open uint32
	least, second := uint32(infinite), uint32(infinite)
	all := f.children[0].Bounds
	for i := range f.children {
		c := &f.children[i]
		if mover == game.Max {
			all = game.Bounds{Low: max(all.Low, c.Low), High: max(all.High, c.High)}
		} else {
			all = game.Bounds{Low: min(all.Low, c.Low), High: min(all.High, c.High)}
		}
		if c.Decides(s.target) {
			continue
		}
		open, dearest = open+1, max(dearest, c.cost[mover.Other()])
		if cost := c.cost[mover]; cost < least {
			best, least, second = i, cost, least
		} else {
			second = min(second, cost)
		}
	}
	if len(f.children) < len(f.moves) { // the moves not looked at may be better still
		if mover == game.Max {
			all.High = e.High
		} else {
			all.Low = e.Low
		}
	}
	e.Bounds = e.Meet(all)
	e.cost[mover], e.cost[mover.Other()] = least, dearest+open-1
	return best, second
}
