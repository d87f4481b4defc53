package engine

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/symmetry"
	"github.com/graphgames/graphgames/graph/bitset"
)

// liveSets is the reduction to the winning sets that can still be completed (Lemmas 4 and 19). They
// are just the winning sets within their own union, so that union tells all about them. A claimed point
// outside it is forgotten. A free one is dead, and worth what the family says.
//
// In a game for a measure, each value above the one that a player has is a goal of its own.
type liveSets struct {
	fork     *Fork
	trackers [2][]*tracker // for each player: one, or one for each value of the measure

	seen     board.Snapshot // the position that the fields below describe
	listed   bool
	aims     []aim
	levels   [2]*level     // of each player's nearest aim, or nil
	involved [2]bitset.Set // the points in the live sets of each player
	open     bitset.Set    // the free ones among those
	dead     bitset.Set
	measures [2]int

	labeller   *symmetry.Labeller
	isLabelled bool
	layers     [2]bitset.Set

	rank     func(p *Position) (weights []int64) // ranks the chosen points
	weights  []int64                             // of each point
	dominate func()                              // or nil
}

// An aim is something that a player's points may come to contain.
type aim struct {
	by game.Player
	*level
	failure game.Bounds // what holds if they never do
	nearest bool        // whether it is the player's first
}

// nearValues is how many values of a measure count towards bounds and the order of moves.
const nearValues = 3

func newLiveSets(f *Fork) reduction {
	b := f.Board
	s := &liveSets{fork: f, labeller: symmetry.NewRoughLabeller(f.Symmetry), weights: make([]int64, 64*len(b.All)),
		involved: [2]bitset.Set{b.NewSet(), b.NewSet()}, layers: [2]bitset.Set{b.NewSet(), b.NewSet()}, open: b.NewSet(), dead: b.NewSet()}
	if m := f.Measure; f.ScoreOf != nil && (!m.Monotone || m.Of == nil || m.AtLeast == nil) {
		return nil
	}
	if f.Shared && b.Hyper == nil {
		return nil // no set is ever blocked, so the lists stay too long to pay
	}
	for player, t := range f.targets {
		if t != nil && (!t.hasSets() || t.tooCommon()) {
			return nil
		} else if t != nil {
			s.trackers[player] = []*tracker{newTracker(t)}
		}
	}
	s.rank, s.dominate = s.newRanking(), s.newDomination()
	return s
}

// level returns the live sets of a player in the position at hand, or nil if they are not listed.
func (f *Fork) level(by game.Player) *level {
	if len(f.aims) == 0 {
		return nil
	}
	return f.live.levels[by]
}

func (s *liveSets) fits(p *Position) bool {
	if !s.seen.Update(p) {
		return s.listed
	}
	f := s.fork
	s.aims, s.isLabelled = s.aims[:0], false
	s.listed = s.list(p, game.Max) && s.list(p, game.Min)
	if !s.listed && f.stopped() {
		s.seen.Forget()
	}
	free := f.Board.FreePoints(s.dead, p)
	s.open.And(s.open.Or(s.involved[0], s.involved[1]), free)
	s.dead.AndNot(free, s.open)
	if l := s.levels[game.Max]; s.listed && f.Shared && l.barred != nil {
		s.dead.AndNot(s.dead, l.barred)
	}
	return s.listed
}

// list adds the aims of a player, and reports whether their sets are all listed.
func (s *liveSets) list(p *Position, by game.Player) bool {
	f := s.fork
	switch {
	case f.ScoreOf != nil:
		return s.listValues(p, by)
	case s.trackers[by] == nil:
		return true
	}
	l := s.trackers[by][0].at(p)
	s.levels[by], s.aims = l, append(s.aims, aim{by, l, f.failure(p, by), true})
	s.involved[by].Set(l.sets.Any)
	return l.listed
}

// listValues goes up the values of the measure until one is out of reach, or no point is left to involve.
func (s *liveSets) listValues(p *Position, by game.Player) bool {
	f := s.fork
	if by == game.Max {
		s.measures = [2]int{f.Measure.Of(&p.Graphs[game.Max]), f.Measure.Of(&p.Graphs[game.Min])}
	}
	involved, usable := s.involved[by].Clear(), f.Board.Points-mine(p, by.Other()).Size()
	for above := 1; above <= nearValues || involved.Size() < usable; above++ {
		value := s.measures[by] + above
		l := s.trackerOf(by, value).at(p)
		if !l.listed {
			return false
		}
		if above <= nearValues || l.sets.Len() == 0 {
			failure := game.Bounds{Low: f.scores.Low, High: f.ScoreOf(value-1, s.measures[game.Min])}
			if by == game.Min {
				failure = game.Bounds{Low: f.ScoreOf(s.measures[game.Max], value-1), High: f.scores.High}
			}
			s.aims = append(s.aims, aim{by, l, failure, above == 1})
		}
		if l.sets.Len() == 0 {
			break
		}
		involved.Or(involved, l.sets.Any)
	}
	return true
}

func (s *liveSets) trackerOf(by game.Player, value int) *tracker {
	for len(s.trackers[by]) <= value {
		s.trackers[by] = append(s.trackers[by], nil)
	}
	if s.trackers[by][value] == nil {
		t := newTracker(newTarget(s.fork, by, s.fork.Measure.AtLeast(value)))
		t.room = min(t.room, maxListed/64) // as there are many
		s.trackers[by][value] = t
	}
	return s.trackers[by][value]
}

// label labels the involved points of each player who has any aim. With two, the open points are in both layers.
func (s *liveSets) label() *symmetry.Labeller {
	if s.isLabelled {
		return s.labeller
	}
	s.isLabelled = true
	if s.fork.counts(game.Max) && s.fork.counts(game.Min) {
		s.labeller.Label(s.layers[0].Or(s.involved[0], s.open), s.layers[1].Or(s.involved[1], s.open))
	} else {
		s.labeller.Label(s.layers[0].AndNot(s.involved[s.aims[0].by], s.open), s.open)
	}
	return s.labeller
}

func (s *liveSets) labelled(*Position) labelling { return labelling{labeller: s.label()} }

func (s *liveSets) key(p *Position) game.Key {
	f, extra := s.fork, 0
	if a, b := s.measures[0], s.measures[1]; f.ScoreOf != nil {
		extra = (a+b)*(a+b+1)/2 + b // Cantor's number for the pair
	} else if f.Dead != Nothing {
		extra = f.ofDead(p, s.dead.Size())
	}
	return s.label().Key(f.tags.of(p, s.open.Size(), extra))
}

func (s *liveSets) candidates(dst []game.Move, p *Position) []game.Move {
	f := s.fork
	if !f.narrow(p, f.pool.Set(s.open)) {
		if f.orbits && f.zones.thins(p) {
			f.thin(s.label())
		}
		if s.dominate != nil && p.Turn == game.Max {
			s.dominate()
		}
		f.addPass(s.dead)
	}
	if f.Offers == nil && f.chosen.Size() == 1 {
		f.ranked.add(f.Board.Move(f.chosen.First()), 0)
		return f.appendChoice(dst, p, nil)
	}
	return f.appendChoice(dst, p, s.rank(p))
}
