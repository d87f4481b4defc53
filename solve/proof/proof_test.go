package proof_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/mindegree"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/check"
	"github.com/graphgames/graphgames/solve/proof"
)

type anyGame = game.Game[rules.Position]

var oneThread = solve.Options{Threads: 1}

func parse(t testing.TB, words string) anyGame {
	t.Helper()
	c := catalogue.New()
	for _, own := range ownGoals() {
		c.AddGoal(own)
	}
	g, err := catalogue.Parse[rules.Position](c, words)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// ownGoals has a goal for each combination of declarations.
func ownGoals() []goal.Goal {
	return []goal.Goal{
		{Name: "odd", Holds: func(g *graph.Graph) bool { return g.Has(0, 1) && g.Degree(2)%2 == 1 }},
		{Name: "even", Invariant: true, Holds: func(g *graph.Graph) bool {
			for v := range g.Order() {
				if g.Degree(v)%2 == 1 {
					return false
				}
			}
			return true
		}},
		{Name: "labelled", Monotone: true, Holds: func(g *graph.Graph) bool { return g.Degree(0) > 1 || g.Has(1, 2) && g.Has(2, 3) }},
		{Name: "hub", Monotone: true, Invariant: true, Fixed: []int{2}, Holds: func(g *graph.Graph) bool { return g.Degree(2) > 0 && g.Size() > g.Degree(2) }},
		{Name: "listed", Invariant: true, Holds: goal.Triangle().Holds, Sets: goal.Triangle().Sets},
	}
}

func ownMeasures() []goal.Measure {
	return []goal.Measure{
		{Name: "spread", Of: func(g *graph.Graph) int { return 1000 * (g.Degree(0) + 2*g.Degree(1)%3) }},
		{Name: "squares", Monotone: true, Invariant: true, Of: func(g *graph.Graph) (sum int) {
			for v := range g.Order() {
				sum += g.Degree(v) * g.Degree(v)
			}
			return sum
		}},
	}
}

func granted() (opt check.Options) {
	for _, g := range ownGoals() {
		opt.Goals = append(opt.Goals, check.Goal{Name: g.Name, Holds: g.Holds, Invariant: g.Invariant, Fixed: g.Fixed, Monotone: g.Monotone || g.Sets != nil})
	}
	for _, m := range ownMeasures() {
		opt.Measures = append(opt.Measures, check.Measure{Name: m.Name, Of: m.Of, Invariant: m.Invariant, Monotone: m.Monotone})
	}
	return opt
}

// certify writes a certificate, verifies it, and returns its claim and size.
func certify(t testing.TB, g anyGame, opt solve.Options) (check.Claim, int) {
	t.Helper()
	var file bytes.Buffer
	if err := proof.Write(t.Context(), &file, g, opt); err != nil {
		t.Fatalf("%s: %v", g.Info().Name, err)
	}
	size := file.Len()
	claim, err := check.Verify(t.Context(), &file, granted())
	if err != nil {
		t.Fatalf("%s: %v", g.Info().Name, err)
	}
	return claim, size
}

func agreesWithMinimax(t *testing.T, g anyGame, opt solve.Options) {
	t.Helper()
	want, err := solve.Solve(t.Context(), g, solve.Options{Algorithm: solve.Minimax})
	if err != nil {
		t.Fatal(err)
	}
	claim, _ := certify(t, g, opt)
	if claim.Score != want.Score || claim.Winner != want.Winner || claim.Game != g.Info().Name || claim.Scored != g.Info().Scored {
		t.Fatalf("%s: minimax gives %s (%d), but the claim is %+v", g.Info().Name, want.Winner, want.Score, claim)
	}
}

func pick[T any](rng *rand.Rand, from ...T) T { return from[rng.IntN(len(from))] }

func drawScoring(rng *rand.Rand, c *rules.Config) {
	c.Bias = [2]int{pick(rng, 1, 1, 2, 3), pick(rng, 1, 1, 2, 3)}
	switch rng.IntN(3) {
	case 0:
		c.Of = "first"
	case 1:
		c.TieBreak = "measure"
	}
}

// randomGame draws from every family and option, with at most free edges to claim.
func randomGame(rng *rand.Rand, free int) (*rules.Game, error) {
	c := rules.Config{Family: pick(rng, rules.Achieve, rules.Avoid, rules.MakerBreaker, rules.MakerBreaker, rules.MakerBreaker,
		rules.AvoiderEnforcer, rules.WaiterClient, rules.Strong, rules.Misere, rules.Score, rules.Saturation)}
	switch c.Family {
	case rules.MakerBreaker:
		c.First, c.Moves = pick(rng, "maker", "breaker"), pick(rng, 0, 0, 0, 1, 2, 3, 4)
		c.Bias = [2]int{pick(rng, 1, 1, 2, 3), pick(rng, 1, 1, 1, 2, 3)}
	case rules.AvoiderEnforcer:
		c.First, c.Bias = pick(rng, "avoider", "enforcer"), [2]int{pick(rng, 1, 2), pick(rng, 1, 2)}
		c.Rule = pick(rng, "strict", "monotone")
	case rules.WaiterClient:
		c.Bias = [2]int{1, pick(rng, 1, 1, 2, 2, 3)}
	case rules.Score:
		drawScoring(rng, &c)
	case rules.Saturation:
		c.First = pick(rng, "max", "min")
	}
	if c.Family != rules.Score && rng.IntN(6) == 0 {
		sets := make([][]int, rng.IntN(9))
		for i := range sets {
			sets[i] = rng.Perm(free)[:2+rng.IntN(3)]
		}
		return rules.Hypergraph(free, sets, c)
	}
	randomGoal := func() goal.Goal {
		if rng.IntN(4) == 0 {
			return pick(rng, ownGoals()...)
		}
		g, _ := goal.Parse(pick(rng, "triangle", "clique:4", "cycle:4", "subgraph:Ch", "subgraph:DK?", "connected", "diameter:2",
			"mindegree:1", "mindegree:2", "maxdegree:2", "maxdegree:3", "path:3", "subgraph:CF", "matching", "hampath", "hampath:1-3", "hamcycle"))
		return g
	}
	if c.Family == rules.Score {
		c.Measure = pick(rng, append(ownMeasures(), goal.CliqueMeasure(), goal.MaxDegreeMeasure(), goal.TouchedMeasure(), goal.CapturedMeasure())...)
		if c.Measure.Name == "spread" {
			c.TieBreak = "" // for which it is too large
		}
	} else {
		c.Goal = randomGoal()
	}
	if (c.Family == rules.Strong || c.Family == rules.Misere) && rng.IntN(2) == 0 {
		c.Goal2 = randomGoal()
	}
	c.Board, _ = graph.Complete(4 + rng.IntN(3))
	edges := slices.Collect(c.Board.Edges())
	rng.Shuffle(len(edges), func(i, j int) { edges[i], edges[j] = edges[j], edges[i] })
	var claimed [2]*graph.Graph
	claimed[0], _ = graph.New(c.Board.Order())
	claimed[1] = claimed[0].Clone()
	shared, states := c.Family == rules.Achieve || c.Family == rules.Avoid || c.Family == rules.Saturation, pick(rng, 2, 3)
	for _, e := range edges[min(len(edges), free-rng.IntN(2)):] {
		if owner := rng.IntN(states); owner == 2 {
			c.Board.Remove(e.U, e.V)
		} else if shared {
			claimed[0].Add(e.U, e.V)
		} else {
			claimed[owner].Add(e.U, e.V)
		}
	}
	if shared {
		c.Start = claimed[0]
	} else {
		c.Claimed = claimed
	}
	return rules.New(c)
}

func testRandomGames(t *testing.T, count, free int) {
	rng := rand.New(rand.NewPCG(5, uint64(free)))
	for count > 0 {
		g, err := randomGame(rng, free)
		if err != nil && strings.Contains(err.Error(), "already has the goal") {
			continue
		} else if err != nil {
			t.Fatal(err)
		}
		count--
		agreesWithMinimax(t, g, solve.Options{Threads: 1, Algorithm: pick(rng, solve.DFS, solve.DFS, solve.DFPN, solve.Retrograde, solve.Minimax)})
	}
}

func TestRandomGames(t *testing.T) { testRandomGames(t, 400, 7) }

// testLemmas certifies games that are too large for minimax, and large enough for every lemma.
func testLemmas(t *testing.T, count int) {
	rng := rand.New(rand.NewPCG(6, uint64(count)))
	for range count {
		c := rules.Config{Family: pick(rng, rules.MakerBreaker, rules.MakerBreaker, rules.MakerBreaker, rules.MakerBreaker,
			rules.Avoid, rules.Strong, rules.Score, pick(rng, rules.AvoiderEnforcer, rules.Misere), pick(rng, rules.Achieve, rules.WaiterClient, rules.Saturation))}
		n, edges := 6+rng.IntN(2), 12+rng.IntN(3)
		switch c.Family {
		case rules.MakerBreaker:
			c.Goal, _ = goal.Parse(pick(rng, "connected", "connected", "mindegree:1", "mindegree:2", "hamcycle", "hampath", "hampath:1-3", "matching", "diameter:3", "cycle:4", "oddcycle"))
			c.First, c.Moves, c.Bias = pick(rng, "maker", "breaker"), pick(rng, 0, 0, 0, 6, 7), [2]int{pick(rng, 1, 1, 1, 2), pick(rng, 1, 1, 2)}
			if c.Goal.Sets != nil || c.Goal.Reduction != nil {
				n, edges = 6+rng.IntN(3), 12+rng.IntN(11)
			}
		case rules.Score:
			drawScoring(rng, &c)
			c.Measure = pick(rng, goal.CliqueMeasure(), goal.MaxDegreeMeasure(), goal.TouchedMeasure(), goal.CapturedMeasure())
		default:
			c.Goal = pick(rng, goal.Triangle(), goal.Triangle(), goal.Clique(4), goal.MinDegree(1), goal.MinDegree(2), goal.Connected(), goal.MaxDegree(3), goal.MaxDegree(4))
		}
		c.Board, _ = graph.Complete(n)
		for c.Board.Size() > edges {
			c.Board.Remove(rng.IntN(n), rng.IntN(n))
		}
		g, err := rules.New(c)
		if err != nil {
			t.Fatal(err)
		}
		want, err := solve.Solve(t.Context(), g, oneThread)
		if claim, _ := certify(t, g, oneThread); err != nil || claim.Score != want.Score {
			t.Fatalf("%v, but the search gives %d, %v", claim, want.Score, err)
		}
	}
}

func TestLemmas(t *testing.T) { testLemmas(t, 60) }

// The checker has the reductions of the search, so a certificate has fewer positions than the search has nodes.
func TestReductionsAreCertified(t *testing.T) {
	for _, words := range []string{
		"score measure=maxdegree n=7", "score measure=touched n=10", "score measure=captured n=6", "misere goal=mindegree:1 n=7",
		"saturation goal=maxdegree:4 n=11", "avoiderenforcer goal=maxdegree:4 n=9", "avoiderenforcer goal=connected bias=2:1 n=11",
		"avoiderenforcer sets=lines:4x4,4", "strong goal=oddcycle n=16", "score measure=maxdegree of=first n=6",
		"score measure=touched bias=2 n=8", "score measure=maxdegree tiebreak=measure n=6",
	} {
		want, err := solve.Solve(t.Context(), parse(t, words), oneThread)
		claim, _ := certify(t, parse(t, words), oneThread)
		if err != nil || claim.Score != want.Score || claim.Positions > int(want.Stats.Nodes) {
			t.Errorf("%v by %d positions, but the search gives %d by %d nodes, %v", claim, claim.Positions, want.Score, want.Stats.Nodes, err)
		}
	}
}

// What the search decides at once has a small certificate too.
func TestCutOffsAreCertified(t *testing.T) {
	var pairs []string
	for i := 0; i < 60; i += 2 {
		for j := range 60 {
			if j/2 != i/2 {
				pairs = append(pairs, fmt.Sprintf("[%d,%d,%d]", i, i+1, j))
			}
		}
	}
	for words, want := range map[string]string{
		"makerbreaker goal=connected n=64":                                           "Maker",
		"makerbreaker goal=connected n=16 bias=1:2":                                  "Maker",
		"makerbreaker goal=mindegree:2 n=12":                                         "Maker",
		"makerbreaker goal=connected board=K2,30 first=breaker":                      "Breaker",
		"makerbreaker goal=hamcycle n=10 first=maker bias=1:2":                       "Breaker",
		"makerbreaker first=maker n=12 goal=sets:[" + strings.Join(pairs, ",") + "]": "Breaker",
		"strong goal=clique:4 n=7":                                                   "draw",
	} {
		if claim, _ := certify(t, parse(t, words), oneThread); claim.Winner != want || claim.Positions > 5000 {
			t.Errorf("%.60s: %s by %d positions", words, claim.Winner, claim.Positions)
		}
	}
}

func TestThreadsAndLittleMemory(t *testing.T) {
	for words, little := range map[string]int64{"avoid goal=triangle n=11": 1, "makerbreaker goal=hamcycle board=G]~~~{": 2 << 20} {
		s, err := solve.New(parse(t, words), solve.Options{Threads: 3})
		if err != nil {
			t.Fatal(err)
		}
		for _, memory := range []int64{little, 0} {
			var file bytes.Buffer
			err = proof.Certify(t.Context(), &file, s, proof.Options{Memory: memory})
			if _, wrong := check.Verify(t.Context(), &file, check.Options{}); err != nil || wrong != nil {
				t.Errorf("%s in %d bytes: %v, %v", words, memory, err, wrong)
			}
		}
	}
}

// A store of zones that forgets the wrong ones has this proof repeat itself to over 10 MB. With room it takes 70 kB.
func TestLittleMemoryKeepsTheDearZones(t *testing.T) {
	if _, size := certify(t, parse(t, "makerbreaker goal=hamcycle n=8"), solve.Options{Threads: 1, Memory: 1 << 20}); size > 500e3 {
		t.Errorf("the certificate has %d bytes", size)
	}
}

func TestGamesThatAreOverOrNearly(t *testing.T) {
	for _, words := range []string{
		"achieve goal=triangle n=1", "makerbreaker goal=hamcycle n=2", "waiterclient goal=matching n=2",
		"saturation goal=clique:2 n=3", "score measure=clique n=1", "avoid goal=mindegree:5 n=4",
		"makerbreaker goal=clique:99 n=4", "makerbreaker goal=subgraph:E~~w n=4", "achieve goal=even n=4",
		"makerbreaker goal=triangle n=4 first=maker bias=2147483647:2147483647 moves=2147483647",
		"makerbreaker goal=triangle n=4 bias=1:2147483647",
	} {
		agreesWithMinimax(t, parse(t, words), oneThread)
	}
}

func TestMinimumDegree(t *testing.T) {
	for n := 2; n <= 8; n++ {
		for delta := 1; delta < min(n, 12-n); delta++ {
			for _, avoid := range []bool{false, true} {
				g, err := mindegree.New(mindegree.Config{N: n, Delta: delta, Avoid: avoid})
				if err != nil {
					t.Fatal(err)
				}
				want, err := solve.Solve(t.Context(), g, oneThread)
				if claim, _ := certify(t, g, oneThread); err != nil || claim.Winner != want.Winner {
					t.Errorf("%v, but the search gives %s, %v", claim, want.Winner, err)
				}
			}
		}
	}
}

func TestKnownGames(t *testing.T) {
	for words, want := range map[string]string{
		"misere goal=triangle n=6":                                  "Second wins",
		"strong goal=clique:4 n=5":                                  "a draw",
		"saturation goal=triangle n=6":                              "the score is 8",
		"waiterclient goal=triangle n=5":                            "Waiter wins",
		"makerbreaker goal=hamcycle n=6 first=maker":                "Breaker wins",
		"makerbreaker goal=hampath:0-1 n=7 first=maker":             "Maker wins",
		"makerbreaker goal=triangle n=7 first=maker bias=1:2":       "Breaker wins",
		"makerbreaker goal=hub n=5":                                 "Maker wins, if hub is invariant apart from the vertices [2] and hub is monotone",
		"makerbreaker goal=" + ticTacToe + " board=D~w first=maker": "Maker wins",
		"strong goal=" + ticTacToe + " board=D~w":                   "a draw",
	} {
		if claim, _ := certify(t, parse(t, words), oneThread); claim.String() != words+": "+want {
			t.Errorf("got %v, want %s", claim, want)
		}
	}
}

const ticTacToe = "sets:[[0,1,2],[3,4,5],[6,7,8],[0,3,6],[1,4,7],[2,5,8],[0,4,8],[2,4,6]]"

func TestLargestBoard(t *testing.T) {
	board, _ := graph.New(64)
	corner := []int{0, 31, 32, 62, 63}
	for i, v := range corner {
		for _, u := range corner[:i] {
			board.Add(u, v)
		}
	}
	for _, c := range []rules.Config{{Family: rules.MakerBreaker}, {Family: rules.MakerBreaker, Moves: 3}, {Family: rules.Avoid}} {
		c.Board, c.Goal = board, goal.Triangle()
		g, err := rules.New(c)
		if err != nil {
			t.Fatal(err)
		}
		agreesWithMinimax(t, g, oneThread)
	}
}

// amnesiac starts with a new solver for every question.
type amnesiac struct{ game anyGame }

func (a amnesiac) Game() anyGame { return a.game }

func (a amnesiac) Stats() solve.Stats { return solve.Stats{} }

func (a amnesiac) Decide(ctx context.Context, p *rules.Position, score int) (game.Bounds, error) {
	s, err := solve.New(a.game, solve.Options{Threads: 1, Memory: 1})
	if err != nil {
		return game.Bounds{}, err
	}
	return s.Decide(ctx, p, score)
}

func TestSolverThatForgets(t *testing.T) {
	for _, words := range []string{"makerbreaker goal=hampath n=5", "misere goal=triangle n=5", "achieve goal=mindegree:2 n=6"} {
		g := parse(t, words)
		var file bytes.Buffer
		if err := proof.With(t.Context(), &file, amnesiac{g}); err != nil {
			t.Fatal(err)
		}
		if _, err := check.Verify(t.Context(), &file, check.Options{}); err != nil {
			t.Errorf("%s: %v", words, err)
		}
	}
}

// liar says that Max wins everywhere.
type liar struct{ amnesiac }

func (liar) Decide(context.Context, *rules.Position, int) (game.Bounds, error) {
	return game.Bounds{Low: 1, High: 1}, nil
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestErrors(t *testing.T) {
	g := parse(t, "makerbreaker goal=triangle n=4")
	nameless, _ := rules.New(rules.Config{Family: rules.Achieve, N: 3, Goal: goal.Goal{Holds: goal.Triangle().Holds}})
	endless, _ := rules.New(rules.Config{Family: rules.MakerBreaker, N: 4, Goal: goal.Triangle(), Moves: 1 << 31})
	large := parse(t, "achieve goal=triangle n=65")
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	var file bytes.Buffer
	for want, err := range map[string]error{
		"proof: a goal or measure needs a name":     proof.Write(t.Context(), &file, nameless, oneThread),
		"proof: a certificate has a board of 1 to":  proof.With(t.Context(), &file, liar{amnesiac{large}}),
		"proof: a bias or move limit":               proof.Write(t.Context(), &file, endless, oneThread),
		"proof: the solver's answers do not add up": proof.With(t.Context(), &file, liar{amnesiac{g}}),
		"proof: short write":                        proof.Write(t.Context(), fullDisk{}, g, oneThread),
		"proof: the writer or the solver is nil":    proof.With[rules.Position](t.Context(), &file, nil),
		"context canceled":                          proof.Write(cancelled, &file, g, oneThread),
	} {
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got the error %v, want %s", err, want)
		}
	}
	if file.Len() > 0 {
		t.Error("a failed call wrote something")
	}
}

func TestWriteKeepsACheckpoint(t *testing.T) {
	path := filepath.Join(t.TempDir(), "saved")
	err := proof.Write(t.Context(), io.Discard, parse(t, "misere goal=triangle n=5"), solve.Options{Checkpoint: path})
	if _, missing := os.Stat(path); err != nil || missing != nil {
		t.Error(err, missing)
	}
}
