package rules_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/gametest"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/solve"
)

type anyGame = game.Game[rules.Position]

func must[T any](x T, err error) T {
	if err != nil {
		panic(err)
	}
	return x
}

func pick[T any](rng *rand.Rand, from ...T) T { return from[rng.IntN(len(from))] }

// randomGoal returns a built-in goal, one with declarations taken away, or one that
// is not monotone or not invariant.
func randomGoal(rng *rand.Rand) goal.Goal {
	g := must(goal.Parse(pick(rng, "triangle", "triangle", "cycle:4", "connected", "mindegree:1", "mindegree:2", "maxdegree:3",
		"matching", "hampath", "hampath:0-1", "hamcycle", "diameter:2", "diameter:3", "subgraph:Ch", "oddcycle", "path:4")))
	switch rng.IntN(13) {
	case 5:
		// A guess may be as bad as it likes.
		g.Spare = func(dst, own *graph.Graph) { dst.Add(0, 1+own.Size()%(own.Order()-1)) }
	case 0:
		return goal.Goal{Name: "bare " + g.Name, Holds: g.Holds}
	case 1:
		g.Name, g.Invariant = "labelled "+g.Name, false
	case 2:
		g.Name, g.Sets, g.Completing, g.Reduction = "unlisted "+g.Name, nil, nil, nil
	case 3:
		return goal.Goal{Name: "three leaves", Invariant: true, Holds: func(g *graph.Graph) bool {
			leaves := 0
			for v := range g.Order() {
				if g.Degree(v) == 1 {
					leaves++
				}
			}
			return leaves == 3
		}}
	case 4:
		return goal.Goal{Name: "0 beats 1", Invariant: true, Fixed: []int{0, 1},
			Holds: func(g *graph.Graph) bool { return g.Degree(0) >= g.Degree(1)+2 }}
	}
	return g
}

func randomConfig(rng *rand.Rand, family rules.Family) rules.Config {
	c := rules.Config{Family: family, N: 4 + rng.IntN(3), Goal: randomGoal(rng)}
	if rng.IntN(2) == 0 {
		c.N, c.Board = 0, must(graph.Random(c.N+rng.IntN(2), 0.75, rng.Uint64()))
	}
	bias := pick(rng, [2]int{}, [2]int{}, [2]int{1, 2}, [2]int{2, 1}, [2]int{2, 2}, [2]int{2, 3}, [2]int{1, 4})
	switch family {
	case rules.MakerBreaker:
		c.First, c.Bias, c.Moves = pick(rng, "maker", "breaker"), bias, pick(rng, 0, 0, 3+rng.IntN(5))
	case rules.AvoiderEnforcer:
		c.First, c.Bias, c.Rule = pick(rng, "avoider", "enforcer"), bias, pick(rng, "strict", "monotone")
	case rules.WaiterClient, rules.ClientWaiter:
		c.Bias[1] = pick(rng, 1, 1, 2, 3)
	case rules.Positional:
		c = rules.Config{Family: family, System: randomSystem(rng)}
		c.System.Sets2 = pick(rng, nil, c.System.Sets, randomSystem(rng).Sets)
		for time := range 5 + rng.IntN(6) {
			c.Turns = append(c.Turns, game.Player(pick(rng, time%2, time%2, (time+1)/2%2, 0)))
		}
		c.FirstMoves = pick(rng, nil, []int{2, 3})
		return c
	case rules.Strong, rules.Misere:
		c.Goal2 = pick(rng, goal.Goal{}, randomGoal(rng))
	case rules.Saturation:
		c.First = pick(rng, "max", "min")
	case rules.Score:
		c.Goal, c.Measure = goal.Goal{}, pick(rng, goal.CliqueMeasure(), goal.MaxDegreeMeasure(),
			goal.ColexMeasure(), goal.CapturedMeasure(), goal.TouchedMeasure(),
			goal.Measure{Name: "odd", Of: func(g *graph.Graph) int { return g.Degree(0)%2*3 + g.Degree(1) }})
		c.Bias, c.Of = bias, pick(rng, "", "", "first")
		if c.Of == "" {
			c.TieBreak = pick(rng, "", "measure")
		}
		return c
	}
	if rng.IntN(5) == 0 {
		c.N, c.Board, c.Goal, c.Goal2, c.System = 0, nil, goal.Goal{}, goal.Goal{}, randomSystem(rng)
	}
	return c
}

// randomSystem returns sets on 8 points that are closed under a random permutation, so
// that they have symmetries. At times a point is claimed.
func randomSystem(rng *rand.Rand) *rules.SetSystem {
	s, image := &rules.SetSystem{Points: 8}, rng.Perm(8)
	for range 1 + rng.IntN(3) {
		for set := rng.Perm(8)[:2+rng.IntN(3)]; !slices.ContainsFunc(s.Sets, func(other []int) bool { return slices.Equal(set, other) }); {
			s.Sets = append(s.Sets, slices.Clone(set))
			for i, point := range set {
				set[i] = image[point]
			}
		}
	}
	s.Claimed[0] = pick(rng, nil, []int{rng.IntN(2)})
	return s
}

// playOn makes random moves until at most the given number of edges are free.
// Given the choice, it does not end the game.
func playOn(rng *rand.Rand, g *rules.Game, free int) (*rules.Position, []game.Move) {
	p, next, edges := g.Start(), g.Start(), g.Describe().Board.Size()
	var line []game.Move
	for edges-p.Claimed(game.Max).Size()-p.Claimed(game.Min).Size() > free {
		if _, over := g.Outcome(p); over {
			break
		}
		moves := g.Moves(nil, p)
		var m game.Move
		for range 4 {
			m = pick(rng, moves...)
			g.Play(next, p, m)
			if _, over := g.Outcome(next); !over {
				break
			}
		}
		p, next, line = next, p, append(line, m)
	}
	return p, line
}

// variants has every solver, and the depth-first one with each ability off alone,
// with each on alone, and with no room to remember.
func variants() []solve.Options {
	all := []solve.Options{{}, {Memory: 1}, {Algorithm: solve.DFPN}, {Algorithm: solve.DFPN, Memory: 1}, {Algorithm: solve.Retrograde}}
	for a := solve.Symmetry; a <= solve.ShortWins; a *= 2 {
		all = append(all, solve.Options{Without: a}, solve.Options{Without: ^a})
	}
	return append(all, solve.Options{Without: solve.ValueKeys | solve.Symmetry}, solve.Options{Without: solve.ValueKeys | solve.SharedZones})
}

// agree compares solvers with minimax on a few random positions. Each solver keeps
// its table from one position to the next, so a key that merges too much shows.
func agree(t *testing.T, rng *rand.Rand, g *rules.Game, searched anyGame, free int, options ...solve.Options) {
	t.Helper()
	reference := must(solve.New(g, solve.Options{Algorithm: solve.Minimax}))
	var solvers []solve.Solver[rules.Position]
	for _, opt := range options {
		opt.Threads = 1
		solvers = append(solvers, must(solve.New(searched, opt)))
	}
	for range 3 {
		p, line := playOn(rng, g, free-rng.IntN(3))
		want := must(reference.Decide(t.Context(), p, 0)).Low
		for i, s := range solvers {
			r, err := solve.With(t.Context(), s, p, options[i])
			if err != nil || r.Score != want {
				t.Fatalf("%s after %v with %+v: score %d, error %v; minimax says %d", g.Info().Name, line, options[i], r.Score, err, want)
			}
			q := must(game.Replay(g, line))
			for _, m := range r.Line {
				if !game.Legal(g, q, m) {
					t.Fatalf("%s after %v with %+v: the line %v is illegal", g.Info().Name, line, options[i], r.Line)
				}
				g.Play(q, q, m)
				if must(reference.Decide(t.Context(), q, 0)).Low != want {
					t.Fatalf("%s after %v with %+v: the line %v is not best play", g.Info().Name, line, options[i], r.Line)
				}
			}
			if _, over := g.Outcome(q); !over {
				t.Fatalf("%s after %v with %+v: the line %v stops early", g.Info().Name, line, options[i], r.Line)
			}
		}
	}
}

func TestEveryFamilyAgreesWithMinimax(t *testing.T) {
	for i, family := range rules.Families() {
		t.Run(string(family), func(t *testing.T) {
			t.Parallel()
			rng := rand.New(rand.NewPCG(1, uint64(i)))
			free := 8
			if family == rules.WaiterClient || family == rules.ClientWaiter {
				free = 7
			}
			for range 15 * effort {
				g := must(rules.New(randomConfig(rng, family)))
				agree(t, rng, g, g, free, variants()...)
			}
		})
	}
}

// Zones matter on positions too large for minimax to cover often, so these are
// compared with a search that uses symmetry alone, which the test above vouches for.
func TestZonesAgreeWithPlainSearch(t *testing.T) {
	t.Parallel()
	rng, won := rand.New(rand.NewPCG(2, 2)), map[int]int{}
	for range 40 * effort {
		c := randomConfig(rng, rules.MakerBreaker)
		c.Goal, c.System, c.Moves = randomGoal(rng), nil, pick(rng, c.Moves, 6+rng.IntN(4))
		c.N, c.Board = 0, must(graph.Random(6+rng.IntN(2), pick(rng, 0.8, 1), rng.Uint64()))
		g := must(rules.New(c))
		room, long := pick(rng, 0, 4, 20, 1000), pick(rng, 0, 5)
		cramped := rules.Cramped(g, room, long)
		plain := must(solve.New(g, solve.Options{Threads: 1, Without: ^solve.Symmetry}))
		fast := []solve.Solver[rules.Position]{must(solve.New(g, solve.Options{Threads: 1})), must(solve.New(cramped, solve.Options{Threads: 1}))}
		for range 4 {
			p, line := playOn(rng, g, 12)
			want := must(plain.Decide(t.Context(), p, 1)).Low >= 1
			for i, s := range fast {
				if b := must(s.Decide(t.Context(), p, 1)); b.Low >= 1 != want {
					t.Fatalf("%s after %v: solver %d gives %v (room %d, long %d)", g.Info().Name, line, i, b, room, long)
				} else {
					won[b.Low]++
				}
			}
		}
		agree(t, rng, g, cramped, 8, solve.Options{}, solve.Options{Without: solve.Bounds})
	}
	if won[1] < 20 || won[-1] < 20 {
		t.Errorf("the sample is one-sided: %v", won)
	}
}

// Over 11 vertices a zone takes two words, and over 16 three, while the points of these boards fit one.
func TestLargeBoardsAgreeWithMinimax(t *testing.T) {
	t.Parallel()
	rng, won := rand.New(rand.NewPCG(3, 3)), 0
	for range 24 * effort {
		n := pick(rng, 12, 13, 16, 17, 24)
		order, board, own := rng.Perm(n), must(graph.New(n)), must(graph.New(n))
		// Maker owns most of a cycle, and the rest of the board joins its gaps.
		var ends []int
		for i, v := range order {
			next := order[(i+1)%n]
			board.Add(v, next)
			if i%(n/3) == 0 && len(ends) < 6 {
				ends = append(ends, v, next)
			} else {
				own.Add(v, next)
			}
		}
		for board.Size() < own.Size()+10 {
			board.Add(pick(rng, ends...), pick(rng, ends...))
		}
		g, err := rules.New(rules.Config{Family: rules.MakerBreaker, Board: board, Claimed: [2]*graph.Graph{own}, First: "maker",
			Moves: pick(rng, 0, 4), Goal: pick(rng, goal.HamiltonianCycle(), goal.HamiltonianPath(), goal.HamiltonianPathBetween(ends[0], ends[1]))})
		if err != nil {
			t.Fatal(err)
		}
		agree(t, rng, g, g, 10, solve.Options{}, solve.Options{Algorithm: solve.DFPN})
		won += max(must(solve.Solve(t.Context(), g, solve.Options{})).Score, 0)
	}
	if won == 0 || won == 24*effort {
		t.Errorf("the sample is one-sided: Maker won %d", won)
	}
}

func TestHypergraphsAgreeWithMinimax(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(4, 4))
	for range 20 * effort {
		points := 7 + rng.IntN(3)
		var sets [][]int
		for range 3 + rng.IntN(9) {
			sets = append(sets, rng.Perm(points)[:2+rng.IntN(3)])
		}
		c := randomConfig(rng, rules.MakerBreaker)
		g := must(rules.Hypergraph(points, sets, rules.Config{First: c.First, Bias: c.Bias, Moves: c.Moves}))
		agree(t, rng, g, g, points, variants()[:7]...)
	}
}

func TestEveryFamilyKeepsTheContracts(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(5, 5))
	for _, family := range slices.Repeat(append(rules.Families(), rules.MakerBreaker, rules.MakerBreaker), 2*effort) {
		g := must(rules.New(randomConfig(rng, family)))
		if err := gametest.Check(t.Context(), g, gametest.Options{Seed: rng.Uint64(), Games: 4, Positions: 200}); err != nil {
			t.Errorf("%s: %v", g.Info().Name, err)
		}
	}
}

// The goals that have Spare and Implies, where both come into play.
func TestSimplerPositionsAgreeWithMinimax(t *testing.T) {
	t.Parallel()
	rng, won := rand.New(rand.NewPCG(7, 7)), map[int]int{}
	for range 30 * effort {
		g := must(rules.New(rules.Config{
			Family: rules.MakerBreaker, N: 5 + rng.IntN(2), First: pick(rng, "maker", "breaker"), Moves: pick(rng, 0, 5, 6, 7),
			Bias: pick(rng, [2]int{1, 1}, [2]int{2, 1}, [2]int{3, 1}, [2]int{1, 2}, [2]int{2, 3}),
			Goal: pick(rng, goal.HamiltonianCycle(), goal.HamiltonianPath(), goal.HamiltonianPathBetween(1, 3), goal.Diameter(2)),
		}))
		agree(t, rng, g, rules.Cramped(g, pick(rng, 0, 1000), 0), 11, solve.Options{}, solve.Options{Without: solve.Zones})
		won[must(solve.Solve(t.Context(), g, solve.Options{})).Score]++
	}
	if won[1] < 5 || won[-1] < 5 {
		t.Errorf("the sample is one-sided: %v", won)
	}
}

// Maker wins the weaker game here, and without keys only the encodings tell the two apart.
func TestTheWeakerGameLendsMakerNoWin(t *testing.T) {
	t.Parallel()
	g := must(rules.New(rules.Config{Family: rules.MakerBreaker, N: 6, Goal: goal.HamiltonianPath(), First: "maker", Bias: [2]int{1, 2}}))
	for without := range 2 * solve.ShortWins {
		if without&solve.Bounds != 0 {
			continue
		}
		if b, err := must(solve.New(g, solve.Options{Threads: 1, Without: without})).Decide(t.Context(), g.Start(), 1); err != nil || b.High != -1 {
			t.Errorf("without %b: %v, %v", without, b, err)
		}
	}
}

// Maker wins against a bias only with more free edges than minimax can take, so this too is
// compared with a search that uses symmetry alone.
func TestMovesInAdvanceAgreeWithPlainSearch(t *testing.T) {
	t.Parallel()
	rng, won := rand.New(rand.NewPCG(10, 10)), map[bool]int{}
	for range 24 * effort {
		g := must(rules.New(rules.Config{
			Family: rules.MakerBreaker, N: 6 + rng.IntN(2), First: pick(rng, "maker", "breaker"), Moves: pick(rng, 0, 0, 4, 6),
			Bias: [2]int{1, pick(rng, 2, 2, 3)}, Goal: pick(rng, goal.Connected(), goal.MinDegree(1)),
		}))
		plain := must(solve.New(g, solve.Options{Threads: 1, Without: ^solve.Symmetry}))
		fast := []solve.Solver[rules.Position]{must(solve.New(g, solve.Options{Threads: 1})), must(solve.New(g, solve.Options{Threads: 1, Without: ^solve.Bounds}))}
		for range 4 {
			p, line := playOn(rng, g, 12+rng.IntN(4))
			want := must(plain.Decide(t.Context(), p, 1)).Low >= 1
			won[want]++
			for i, s := range fast {
				if b := must(s.Decide(t.Context(), p, 1)); b.Low >= 1 != want {
					t.Fatalf("%s after %v: solver %d gives %v", g.Info().Name, line, i, b)
				}
			}
		}
		agree(t, rng, g, g, 10, solve.Options{})
		agree(t, rng, g, rules.Without(g, "moves in advance"), 10, solve.Options{})
	}
	if won[true] < 10 || won[false] < 10 {
		t.Errorf("the sample is one-sided: %v", won)
	}
}

// Speed hangs on what a goal declares, and not on its name.
func TestARenamedGoalGetsTheSameSearch(t *testing.T) {
	t.Parallel()
	for _, word := range []string{"connected", "hampath"} {
		c := rules.Config{Family: rules.MakerBreaker, N: 7, Goal: must(goal.Parse(word)), Bias: [2]int{1, 2}, First: "maker"}
		want := must(solve.Solve(t.Context(), must(rules.New(c)), solve.Options{Threads: 1})).Stats.Nodes
		c.Goal.Name = "mine"
		if got := must(solve.Solve(t.Context(), must(rules.New(c)), solve.Options{Threads: 1})).Stats.Nodes; got != want {
			t.Errorf("%s takes %d nodes, and %d under another name", word, want, got)
		}
	}
}

// A copy of a built-in goal that is given another meaning must drop what it inherits.
func TestAChangedCopyWithAStaleReductionIsRefused(t *testing.T) {
	edges := goal.Connected()
	edges.Name, edges.Holds, edges.Completing, edges.Witness = "edges", func(g *graph.Graph) bool { return g.Size() > 5 }, nil, nil
	g := must(rules.New(rules.Config{Family: rules.MakerBreaker, N: 5, Goal: edges}))
	if r, err := solve.Solve(t.Context(), g, solve.Options{}); !errors.Is(err, solve.ErrContract) {
		t.Errorf("%s wins, error %v", r.Winner, err)
	}
}

// A goal may list the cuts of parts that have more than they need.
func TestCutsWithoutANeedAgreeWithMinimax(t *testing.T) {
	known := goal.MinDegree(2)
	own := goal.Goal{Name: "twice", Invariant: true, Monotone: true, Holds: known.Holds, Reduction: &goal.Reduction{
		Reduce: known.Reduction.Reduce,
		Cuts: func(r *goal.Residue, yield func(parts uint64, size, need int) bool) bool {
			if last := len(r.Parts) - 1; r.Colours[last] == 0 {
				yield(1<<last, 0, -1)
			}
			return false
		},
	}}
	g, rng := must(rules.New(rules.Config{Family: rules.MakerBreaker, N: 5, Goal: own, First: "maker"})), rand.New(rand.NewPCG(3, 3))
	for range 5 {
		agree(t, rng, g, g, 8, solve.Options{})
	}
}
