package solve_test

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/solve"
)

func must[T any](x T, err error) T {
	if err != nil {
		panic(err)
	}
	return x
}

func algorithms() []solve.Algorithm {
	return []solve.Algorithm{solve.DFS, solve.DFPN, solve.Retrograde, solve.Minimax}
}

func played(family rules.Family, n int, target goal.Goal) *rules.Game {
	return must(rules.New(rules.Config{Family: family, N: n, Goal: target}))
}

// nim has no abilities at all. A move is 16 times the heap plus the stones taken.
type nim struct{ start [3]int }

type heaps struct {
	stones [3]int
	turn   game.Player
}

func (g nim) Info() game.Info           { return game.Info{Name: fmt.Sprint("nim", g.start), Impartial: true} }
func (g nim) Start() *heaps             { return &heaps{stones: g.start} }
func (g nim) Turn(p *heaps) game.Player { return p.turn }

func (g nim) Moves(dst []game.Move, p *heaps) []game.Move {
	for i, stones := range p.stones {
		for take := range stones {
			dst = append(dst, game.Move(16*i+take+1))
		}
	}
	return dst
}

func (g nim) Play(dst, src *heaps, m game.Move) {
	*dst = *src
	dst.stones[m/16] -= int(m % 16)
	dst.turn = dst.turn.Other()
}

func (g nim) Outcome(p *heaps) (int, bool) { return 2*int(p.turn) - 1, p.stones == [3]int{} }

func (g nim) Encode(dst []byte, p *heaps) []byte {
	return append(dst, byte(p.stones[0]), byte(p.stones[1]), byte(p.stones[2]), byte(p.turn))
}

func TestEveryMoveOfNim(t *testing.T) {
	g := nim{[3]int{3, 5, 7}}
	for _, algorithm := range algorithms() {
		r := must(solve.Solve(t.Context(), g, solve.Options{Algorithm: algorithm, Each: true}))
		var winning []game.Move
		for _, each := range r.Each {
			if each.Score > 0 {
				winning = append(winning, each.Move)
			}
		}
		best, ok := r.Best()
		if !r.Solved || r.Winner != "Max" || len(r.Each) != 15 || !slices.Equal(winning, []game.Move{1, 17, 33}) || !ok || best%16 != 1 {
			t.Errorf("%s: %+v", algorithm, r)
		}
	}
}

func TestAtlasOfNim(t *testing.T) {
	atlas, classes := must(solve.NewAtlas(nim{[3]int{3, 4, 5}}, solve.Options{})), map[[3]int]bool{}
	err := atlas.Walk(t.Context(), func(p *heaps, v solve.Value) bool {
		classes[p.stones] = true
		if sum := p.stones[0] ^ p.stones[1] ^ p.stones[2]; v.Grundy != sum || v.Score > 0 != (sum != 0 == (p.turn == game.Max)) {
			t.Errorf("%v has the value %+v", *p, v)
		}
		return true
	})
	if err != nil || len(classes) != 4*5*6 {
		t.Errorf("the walk saw %d sets of heaps, and ended with %v", len(classes), err)
	}
	for stones, want := range map[[3]int]int{{5}: 1, {1, 1}: 2, {3, 3}: 6, {1, 5}: 3} {
		if v := must(atlas.Value(t.Context(), &heaps{stones: stones})); v.Distance != want {
			t.Errorf("%v ends in %d moves, want %d", stones, v.Distance, want)
		}
	}
}

func TestAtlasOfGraphGames(t *testing.T) {
	// Play reaches every graph on 5 vertices if the goal is the complete one.
	classes := 0
	err := must(solve.NewAtlas(played(rules.Achieve, 5, goal.Clique(5)), solve.Options{})).Walk(t.Context(), func(p *rules.Position, v solve.Value) bool {
		if free := 10 - p.Claimed(game.Max).Size(); v.Distance != free || v.Grundy != free%2 {
			t.Errorf("%v has the value %+v", p.Claimed(game.Max), v)
		}
		classes++
		return true
	})
	if err != nil || classes != 34 {
		t.Errorf("%d classes, and the error %v", classes, err)
	}
	// In an avoidance game, too, the Grundy value is 0 just where the mover loses.
	g := played(rules.Avoid, 6, goal.Triangle())
	err = must(solve.NewAtlas(g, solve.Options{})).Walk(t.Context(), func(p *rules.Position, v solve.Value) bool {
		if v.Distance > 0 && v.Grundy != 0 != (v.Score > 0 == (g.Turn(p) == game.Max)) {
			t.Errorf("%v has the value %+v", p.Claimed(game.Max), v)
		}
		return true
	})
	sim := played(rules.Misere, 4, goal.Triangle())
	if v := must(must(solve.NewAtlas(sim, solve.Options{})).Value(t.Context(), sim.Start())); err != nil || v != (solve.Value{Distance: 6, Grundy: -1}) {
		t.Errorf("Sim on K4 has the value %+v; error %v", v, err)
	}
}

// Each of these is large enough for the other threads to join in.
func TestThreadsAgree(t *testing.T) {
	for _, g := range []*rules.Game{
		played(rules.Avoid, 10, goal.Triangle()),
		played(rules.Misere, 7, goal.Triangle()),
		played(rules.MakerBreaker, 9, goal.HamiltonianCycle()),
		played(rules.Achieve, 10, goal.MinDegree(5)),
		must(rules.New(rules.Config{Family: rules.Score, N: 7, Measure: goal.CapturedMeasure()})),
	} {
		want := must(solve.Solve(t.Context(), g, solve.Options{Threads: 1}))
		for _, opt := range []solve.Options{{Threads: 2}, {Threads: 7, Memory: 400 << 10}} {
			got := must(solve.Solve(t.Context(), g, opt))
			end, _ := g.Outcome(must(game.Replay(g, got.Line)))
			if got.Score != want.Score || end != want.Score || want.Stats.Nodes < 8192 {
				t.Errorf("%s with %+v: score %d and a line to %d, want %d after %d nodes", g.Info().Name, opt, got.Score, end, want.Score, want.Stats.Nodes)
			}
		}
	}
}

func TestASmallTableGivesTheSameAnswer(t *testing.T) {
	const limit = 100 << 10
	for algorithm, g := range map[solve.Algorithm]*rules.Game{
		solve.DFS: played(rules.Misere, 7, goal.Triangle()), solve.DFPN: played(rules.Avoid, 10, goal.Triangle()),
		solve.Retrograde: played(rules.Avoid, 9, goal.Triangle()), solve.Minimax: played(rules.Avoid, 6, goal.Triangle()),
	} {
		want := must(solve.Solve(t.Context(), g, solve.Options{Algorithm: algorithm, Threads: 1}))
		got := must(solve.Solve(t.Context(), g, solve.Options{Algorithm: algorithm, Threads: 1, Memory: limit}))
		if got.Score != want.Score || got.Stats.Memory > limit || want.Stats.Memory <= limit {
			t.Errorf("%s: score %d in %d bytes, against %d in %d", algorithm, got.Score, got.Stats.Memory, want.Score, want.Stats.Memory)
		}
	}
}

func TestCancellationIsNeverAWinner(t *testing.T) {
	g := played(rules.Avoid, 20, goal.Triangle())
	for _, algorithm := range algorithms() {
		ctx, cancel := context.WithCancel(t.Context())
		var reported solve.Stats
		r, err := solve.Solve(ctx, g, solve.Options{Algorithm: algorithm, Threads: 3, Progress: func(s solve.Stats) { reported = s; cancel() }})
		if !errors.Is(err, context.Canceled) || r.Solved || r.Winner != "unknown" || reported.Nodes == 0 || r.Stats.Nodes < reported.Nodes {
			t.Errorf("%s: %+v, %v after the report %+v", algorithm, r, err, reported)
		}
		cancel()
	}
}

// A search allocates as its table grows and as its line first gets deeper, so a
// small table keeps the count far below the number of nodes.
func TestNoAllocationsForANode(t *testing.T) {
	for _, g := range []*rules.Game{played(rules.Misere, 7, goal.Triangle()), played(rules.MakerBreaker, 8, goal.HamiltonianCycle())} {
		var nodes int64
		allocs := testing.AllocsPerRun(1, func() {
			s := must(solve.New(g, solve.Options{Threads: 1, Memory: 1, Without: solve.SharedZones}))
			must(s.Decide(t.Context(), g.Start(), 1))
			nodes = s.Stats().Nodes
		})
		if allocs > 1500 || nodes < 30000 {
			t.Errorf("%s: %v allocations for %d nodes", g.Info().Name, allocs, nodes)
		}
	}
}

func TestPerfectPlayBeatsEveryLine(t *testing.T) {
	g := played(rules.MakerBreaker, 5, goal.Triangle())
	player := solve.Perfect(must(solve.New(g, solve.Options{})))
	if lost, err := game.Refute(t.Context(), g, game.Max, player); lost != nil || err != nil {
		t.Errorf("Maker loses by %v, %v", lost, err)
	}
	if lost, err := game.Refute(t.Context(), g, game.Min, player); lost == nil || err != nil {
		t.Errorf("Breaker is not refuted: %v", err)
	}
}

// naive is a solver from outside the package.
type naive[P any] struct {
	game game.Game[P]
	lie  bool
}

func (s naive[P]) Game() game.Game[P] { return s.game }

func (naive[P]) Stats() solve.Stats { return solve.Stats{} }

func (s naive[P]) Decide(ctx context.Context, p *P, score int) (game.Bounds, error) {
	if s.lie {
		return game.Bounds{Low: -1, High: 1}, nil
	}
	best, over := s.game.Outcome(p)
	for i := 0; !over && i < len(s.game.Moves(nil, p)); i++ {
		next := new(P)
		s.game.Play(next, p, s.game.Moves(nil, p)[i])
		if b, _ := s.Decide(ctx, next, score); i == 0 || b.Low > best == (s.game.Turn(p) == game.Max) {
			best = b.Low
		}
	}
	return game.Bounds{Low: best, High: best}, nil
}

func TestASolverOfYourOwn(t *testing.T) {
	g := nim{[3]int{1, 2, 3}}
	if r, err := solve.With(t.Context(), naive[heaps]{game: g}, g.Start(), solve.Options{}); err != nil || r.Winner != "Min" {
		t.Errorf("%+v, %v", r, err)
	}
	if r, err := solve.With(t.Context(), naive[heaps]{game: g, lie: true}, g.Start(), solve.Options{}); err == nil || r.Solved {
		t.Errorf("a solver that decides nothing gives %+v", r)
	}
}

// broken is nim with one rule wrong.
type broken struct {
	nim
	fault string
}

func (g broken) Outcome(p *heaps) (int, bool) {
	score, over := g.nim.Outcome(p)
	if g.fault == "score 7" {
		score = 7
	}
	return score, over && g.fault != "no move"
}

func (g broken) Play(dst, src *heaps, m game.Move) {
	g.nim.Play(dst, src, m)
	if g.fault == "not ended" {
		dst.stones = g.start
	}
}

func TestBadGamesAndOptions(t *testing.T) {
	g := nim{[3]int{1}}
	expect := func(cause string, r solve.Result, err error) {
		t.Helper()
		if err == nil || !strings.Contains(err.Error(), cause) || r.Solved {
			t.Errorf("got %v, want an error about %q", err, cause)
		}
	}
	for _, algorithm := range algorithms() {
		for _, fault := range []string{"score 7", "no move", "not ended"} {
			r, err := solve.Solve(t.Context(), broken{g, fault}, solve.Options{Algorithm: algorithm, Threads: 1})
			expect(fault, r, err)
		}
	}
	for cause, opt := range map[string]solve.Options{
		"unknown algorithm": {Algorithm: "guess"}, "-1 threads": {Threads: -1}, "limit is negative": {Memory: -1},
		"interval is negative": {CheckpointEvery: -1}, "fastest win": {Fastest: true},
	} {
		r, err := solve.Solve(t.Context(), g, opt)
		expect(cause, r, err)
	}
	r, err := solve.From(t.Context(), g, nil, solve.Options{})
	expect("position is nil", r, err)
	r, err = solve.Solve[heaps](t.Context(), nil, solve.Options{})
	expect("game is nil", r, err)
	for _, unmade := range []*rules.Game{nil, {}} {
		r, err = solve.Solve(t.Context(), unmade, solve.Options{})
		expect("not made by New", r, err)
	}
	sim := played(rules.Misere, 4, goal.Triangle())
	path := must(rules.New(rules.Config{Family: rules.Misere, Board: must(graph.Path(4)), Goal: goal.Triangle()}))
	for _, algorithm := range algorithms() {
		for _, p := range []*rules.Position{{}, played(rules.Misere, 5, goal.Triangle()).Start(), path.Start()} {
			r, err = solve.From(t.Context(), sim, p, solve.Options{Algorithm: algorithm})
			expect("not one of this game", r, err)
		}
	}
}

func Example() {
	g, err := rules.New(rules.Config{Family: rules.MakerBreaker, N: 5, Goal: goal.Triangle()})
	if err != nil {
		fmt.Println(err)
		return
	}
	result, err := solve.Solve(context.Background(), g, solve.Options{Fastest: true})
	fmt.Println(result.Winner, result.Moves, err)
	// Output: Maker 4 <nil>
}

// brittle is a game whose forks panic, apart from those of the calling goroutine.
type brittle struct {
	game.Game[rules.Position]
	forks *int
}

func (g brittle) Fork() (game.Game[rules.Position], error) {
	*g.forks++
	if *g.forks > 1 {
		return brittle{}, nil
	}
	return g.Game, nil
}

func (g brittle) Info() game.Info { return game.Info{} }

func TestAPanicOnAnotherThreadIsAnError(t *testing.T) {
	g := brittle{played(rules.Avoid, 20, goal.Triangle()), new(int)}
	_, err := must(solve.New(g, solve.Options{Threads: 2})).Decide(t.Context(), g.Start(), 1)
	if err == nil || !strings.Contains(err.Error(), "panicked") {
		t.Errorf("got %v", err)
	}
}

func TestAPanicOnTheCallersThreadIsAnError(t *testing.T) {
	g := played(rules.Achieve, 4, goal.Goal{Holds: func(g *graph.Graph) bool { return []bool{false, false, false, 6: false}[g.Size()%6*2] }})
	for _, algorithm := range algorithms() {
		if r, err := solve.Solve(t.Context(), g, solve.Options{Algorithm: algorithm}); r.Solved || err == nil || !strings.Contains(err.Error(), "panicked") {
			t.Errorf("%s: %+v, %v", algorithm, r, err)
		}
	}
}

// ladder is a chain of forced moves, and then one choice of the score.
type ladder struct{ rungs, scores int }

type rung struct{ played, score int }

func (ladder) Info() game.Info                   { return game.Info{Name: "ladder", Scored: true} }
func (ladder) Start() *rung                      { return new(rung) }
func (ladder) Turn(*rung) game.Player            { return game.Max }
func (ladder) Play(dst, src *rung, m game.Move)  { *dst = rung{src.played + 1, int(m)} }
func (g ladder) Outcome(p *rung) (int, bool)     { return p.score, p.played > g.rungs }
func (ladder) Encode(dst []byte, p *rung) []byte { return fmt.Append(dst, p.played, p.score) }

func (g ladder) Moves(dst []game.Move, p *rung) []game.Move {
	dst = append(dst, 0)
	for score := 1; p.played == g.rungs && score <= g.scores; score++ {
		dst = append(dst, game.Move(score))
	}
	return dst
}

func TestManyScoresTakeFewSearches(t *testing.T) {
	if r := must(solve.Solve(t.Context(), ladder{0, 3000}, solve.Options{})); r.Score != 3000 || r.Stats.Nodes > 30_000 {
		t.Errorf("the score is %d after %d nodes", r.Score, r.Stats.Nodes)
	}
}

func TestALongChainTakesLinearWork(t *testing.T) {
	const rungs = 20_000
	for _, opt := range []solve.Options{{Checkpoint: filepath.Join(t.TempDir(), "saved")}, {Algorithm: solve.DFPN}, {Algorithm: solve.Retrograde}, {Algorithm: solve.Minimax}} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		r := must(solve.Solve(t.Context(), ladder{rungs, 1}, opt))
		runtime.ReadMemStats(&after)
		if bytes := after.TotalAlloc - before.TotalAlloc; len(r.Line) != rungs+1 || r.Stats.Nodes > 10*rungs || bytes > 8000*rungs {
			t.Errorf("%s: %d moves, %d nodes, %d bytes", opt.Algorithm, len(r.Line), r.Stats.Nodes, bytes)
		}
	}
}

func BenchmarkChain(b *testing.B) {
	for _, algorithm := range algorithms() {
		b.Run(string(algorithm), func(b *testing.B) {
			for b.Loop() {
				must(solve.Solve(b.Context(), ladder{99_999, 1}, solve.Options{Algorithm: algorithm, Memory: 64 << 20}))
			}
		})
	}
}

// misguided has a selector that leaves out the best move.
type misguided struct{ nim }

func (g misguided) Candidates(dst []game.Move, p *heaps) []game.Move {
	return g.Moves(dst, p)[:len(dst)+1]
}

func TestPerfectKeepsAbilitiesSwitchedOff(t *testing.T) {
	g := misguided{nim{[3]int{4}}}
	player := solve.Perfect(must(solve.New(g, solve.Options{Without: solve.Candidates})))
	if lost, err := game.Refute(t.Context(), g, game.Max, player); lost != nil || err != nil {
		t.Errorf("Max loses by %v, %v", lost, err)
	}
}
