package hamilton

import (
	"bytes"
	"context"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/check"
	"github.com/graphgames/graphgames/solve/proof"
)

// checkStep makes one step from a frontier, and checks the invariant afresh from all of
// Breaker's edges. It returns the frontier after it.
func checkStep(t *testing.T, before frontier, step func(*frontier, graph.Edge) graph.Edge, e graph.Edge) frontier {
	f := frontier{slices.Clone(before.ends), slices.Clone(before.off), before.old}
	made := step(&f, e)
	live, wasLive := slices.Concat(f.ends, f.off), slices.Concat(before.ends, before.off)
	var mattering []graph.Edge
	for _, broken := range []graph.Edge{before.old, e} {
		if broken.Index() == made.Index() {
			t.Fatalf("%+v, %v: Maker takes %v, which is not free", before, e, made)
		}
		if broken.U != broken.V && slices.Contains(live, broken.U) && slices.Contains(live, broken.V) && (f.isOff(broken.U) || f.isOff(broken.V)) {
			mattering = append(mattering, broken)
		}
	}
	atAnEnd := len(mattering) == 1 && mattering[0].Index() == f.old.Index() && slices.Contains(f.ends, f.old.U) && f.isOff(f.old.V)
	grows := before.isOff(made.V) && !f.isOff(made.V) && slices.Contains(wasLive, made.U) && !f.isOff(made.U)
	if len(before.ends) == 2 {
		grows = grows && slices.Contains(before.ends, made.U) && slices.Contains(f.ends, made.V) && len(live) == len(wasLive)-1
	}
	if !grows || !atAnEnd && (mattering != nil || f.old != graph.Edge{}) {
		t.Fatalf("%+v, %v: Maker's %v gives %+v, where %v matter", before, e, made, f, mattering)
	}
	return f
}

// A step looks at no more than Breaker's two edges and the first few vertices off the path, so
// boards with 6 to 13 live vertices and two dead ones have every case.
func TestTheStepKeepsTheInvariantAgainstEveryReply(t *testing.T) {
	steps := 0
	for n := 8; n <= 15; n++ {
		for e := -1; e < n*(n-1)/2; e++ {
			reply := graph.EdgeAt(e) // the first is a pass
			checkStep(t, *newFrontier(n, nil), (*frontier).extend, reply)
			unmatched := newFrontier(n, []int{1, 4})
			unmatched.ends = nil
			checkStep(t, *unmatched, (*frontier).match, reply)
			for _, ends := range [][]int{{0, 2}, {n - 1, 3}} {
				f := newFrontier(n, append([]int{1, 4}, ends...))
				f.ends = ends
				for _, x := range ends {
					for _, u := range append([]int{x}, f.off...) {
						f.old = graph.Edge{U: x, V: u}
						if u == x {
							f.old = graph.Edge{}
						}
						if f.old.Index() != e || e < 0 {
							checkStep(t, *f, (*frontier).extend, reply)
							steps++
						}
					}
				}
			}
		}
	}
	if steps < 10_000 {
		t.Errorf("only %d steps were checked", steps)
	}
}

// certified returns the winner by a certificate that the checker has verified.
func certified(t *testing.T, c rules.Config) string {
	c.Family = rules.MakerBreaker
	var file bytes.Buffer
	if err := proof.Write(t.Context(), &file, orFail(rules.New(c)), solve.Options{}); err != nil {
		t.Fatal(err)
	}
	return orFail(check.Verify(t.Context(), &file, check.Options{})).Winner
}

func edges(n int, ends ...int) *graph.Graph {
	g := orFail(graph.New(n))
	for pair := range slices.Chunk(ends, 2) {
		g.Add(pair[0], pair[1])
	}
	return g
}

func TestTheSmallBasesAreMakers(t *testing.T) {
	for _, c := range []rules.Config{
		{Goal: goal.HamiltonianPath(), Moves: 3, Claimed: [2]*graph.Graph{edges(5, 0, 1), edges(5, 0, 2)}},
		{Goal: goal.PerfectMatching(), Moves: 4, N: 6},
	} {
		if winner := certified(t, c); winner != "Maker" {
			t.Errorf("%s: %s wins", c.Goal.Name, winner)
		}
	}
}

// resisting is the strongest Breaker here. Until the base he takes an edge that matters, in
// turn at an end and off the path. Then he searches for the reply that delays Maker longest.
type resisting struct {
	maker  *inductive
	solver solve.Solver[rules.Position]
}

func (r resisting) Move(ctx context.Context, p *rules.Position, history []game.Move) (game.Move, error) {
	f := r.maker.frontier
	if f == nil {
		return 0, nil
	}
	live := slices.Concat(f.ends, f.off)
	var best game.Move
	longest := -1
	for e := range orFail(graph.Complete(min(len(live), 10))).Edges() {
		u, v := live[e.U], live[e.V]
		if p.Claimed(game.Max).Has(u, v) || p.Claimed(game.Min).Has(u, v) {
			continue
		}
		delay := (e.Index()*7 + len(history)) % 11
		if !r.maker.stepping() {
			c := r.maker.endgame.config
			c.Claimed = r.maker.endgame.part(p, live)
			c.Claimed[game.Min].Add(e.U, e.V)
			for c.Moves = 1; c.Moves < r.maker.moves-p.Claimed(game.Max).Size() && !r.maker.path; c.Moves++ {
				if orFail(r.solver.Decide(ctx, orFail(rules.New(c)).Start(), 1)).Low > 0 {
					break
				}
			}
			delay += 11 * c.Moves
		}
		if delay > longest {
			best, longest = game.Move(graph.Edge{U: u, V: v}.Index()), delay
		}
	}
	if longest < 0 {
		return game.Random[rules.Position](orFail(New(Config{N: r.maker.order})), 1).Move(ctx, p, history)
	}
	return best, nil
}

// playProved has the referee count Maker's moves against each Breaker. Games on one goal
// share their endgame, so that its search is done once.
func playProved(t *testing.T, target goal.Goal, orders []int, searching bool) {
	var shared *endgame
	for _, n := range orders {
		for i, first := range roles {
			g := orFail(rules.New(rules.Config{Family: rules.MakerBreaker, N: n, Goal: target, First: first}))
			s, moves, err := ProvedMaker(g)
			if err != nil {
				t.Fatal(err)
			}
			maker := s.(*inductive)
			if shared == nil {
				shared = maker.endgame
			}
			maker.endgame = shared
			breakers := []strategy{orFail(FightingBreaker(Config{N: n}, uint64(n), append(attackMixes[(n+i)%len(attackMixes)], BlockClosing)...))}
			if searching {
				breakers = append(breakers, resisting{maker, shared.solver}, orFail(FightingBreaker(Config{N: n}, 1, attackMixes[7]...)))
			}
			for _, breaker := range breakers {
				maker.frontier = nil
				record, err := game.Referee(t.Context(), g, s, breaker)
				if made := (len(record.Moves) + 1 - i) / 2; err != nil || record.Score != 1 || made > moves {
					t.Fatalf("%s: score %d after %d moves of %d, %v", g.Info().Name, record.Score, made, moves, err)
				}
			}
		}
	}
}

func TestTheProvedMakersWinRefereedGames(t *testing.T) {
	playProved(t, goal.HamiltonianCycle(), []int{9, 10, 13, 28}, false)
	playProved(t, goal.HamiltonianPathBetween(3, 7), []int{9, 12}, false)
	playProved(t, goal.HamiltonianPath(), []int{5, 6, 7, 20}, true)
	playProved(t, goal.PerfectMatching(), []int{6, 8, 30}, true)
}

func TestTheProvedMakersBeatEveryLine(t *testing.T) {
	for _, c := range []rules.Config{{N: 5, Goal: goal.HamiltonianPath(), Moves: 4}, {N: 6, Goal: goal.PerfectMatching(), Moves: 4}} {
		c.Family = rules.MakerBreaker
		g := orFail(rules.New(c))
		s, _, _ := ProvedMaker(g)
		if lost, err := game.Refute(t.Context(), g, game.Max, s); lost != nil || err != nil {
			t.Errorf("%s: Maker loses by %v, %v", g.Info().Name, lost, err)
		}
	}
}

func TestWhatHasNoProvedStrategy(t *testing.T) {
	for want, c := range map[string]Config{"9 are needed": {N: 8}, "11 may be needed": {N: 10, Moves: 10}, "bias": {N: 20, Bias: [2]int{1, 2}}, "not a complete": {Board: graph.Petersen()}} {
		_, _, err := ProvedMaker(orFail(New(c)))
		wantError(t, err, want)
	}
}

func playRing(t *testing.T, s strategy, ring *graph.Graph, seed uint64) {
	c := Config{Board: ring, First: roles[seed%2]}
	breaker := orFail(FightingBreaker(c, seed, attackMixes[seed%8]...))
	if record, err := game.Referee(t.Context(), orFail(New(c)), s, breaker); err != nil || record.Score != 1 {
		t.Errorf("seed %d: %+v, %v", seed, record, err)
	}
}

func TestMakerWinsOnARing(t *testing.T) {
	block := orFail(graph.Complete(8))
	block.Remove(0, 1)
	for copies := 2; copies <= 3; copies++ {
		ring := orFail(Ring(block, copies))
		if ring.Order() != 7*copies || ring.Size() != 27*copies {
			t.Errorf("the ring is %v", ring)
		}
		playRing(t, orFail(RingMaker(block, copies)), ring, uint64(copies))
	}
}
