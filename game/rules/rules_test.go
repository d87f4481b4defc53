package rules_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/draw"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/solve"
)

func ticTacToe() [][]int {
	return [][]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}
}

func TestTicTacToe(t *testing.T) {
	for want, c := range map[string]rules.Config{"Maker": {First: "Maker"}, "Breaker": {}, "draw": {Family: rules.Strong}} {
		g := must(rules.Hypergraph(9, ticTacToe(), c))
		if got := must(solve.Solve(t.Context(), g, solve.Options{})).Winner; got != want {
			t.Errorf("%s: %s, want %s", g.Info().Name, got, want)
		}
	}
}

func countGames(g *rules.Game, p *rules.Position) (games int) {
	if _, over := g.Outcome(p); over {
		return 1
	}
	next := new(rules.Position)
	for _, m := range g.Moves(nil, p) {
		g.Play(next, p, m)
		games += countGames(g, next)
	}
	return games
}

// The number of ways to play tests the rules without any search.
func TestCountsOfGames(t *testing.T) {
	never := goal.Clique(5)
	for g, want := range map[*rules.Game]int{
		must(rules.Hypergraph(9, ticTacToe(), rules.Config{Family: rules.Strong})):                                 255168,
		must(rules.New(rules.Config{Family: rules.Score, N: 4, Measure: goal.CliqueMeasure()})):                    720,
		must(rules.New(rules.Config{Family: rules.WaiterClient, N: 4, Goal: never})):                               15 * 2 * 6 * 2 * 1 * 2,
		must(rules.New(rules.Config{Family: rules.MakerBreaker, N: 4, Goal: never, Moves: 2})):                     6 * 5 * 4 * 3,
		must(rules.New(rules.Config{Family: rules.MakerBreaker, N: 4, Goal: never, Moves: 1, Bias: [2]int{1, 2}})): 6 * 5 * 4,
		must(rules.New(rules.Config{Family: rules.Saturation, N: 4, Goal: goal.Triangle()})):                       3*24 + 4*6, // cycles and stars
	} {
		if got := countGames(g, g.Start()); got != want {
			t.Errorf("%s: %d games, want %d", g.Info().Name, got, want)
		}
	}
}

func TestBadConfigs(t *testing.T) {
	k3, k4, triangle := must(graph.Complete(3)), must(graph.Complete(4)), goal.Triangle()
	edge := must(graph.New(4, graph.Edge{U: 0, V: 2}))
	for cause, c := range map[string]rules.Config{
		"unknown family":       {Family: "go", N: 4, Goal: triangle},
		"no board":             {Family: rules.Achieve, Goal: triangle},
		"negative: -1":         {Family: rules.Achieve, N: -1, Goal: triangle},
		"limit of 16384":       {Family: rules.Achieve, N: 1 << 40, Goal: triangle},
		"given twice":          {Family: rules.Achieve, N: 4, Board: k4, Goal: triangle},
		"goal is missing":      {Family: rules.Achieve, N: 4},
		"measure is missing":   {Family: rules.Score, N: 4},
		"takes no bias":        {Family: rules.Strong, N: 4, Goal: triangle, Bias: [2]int{1, 2}},
		"takes no second goal": {Family: rules.MakerBreaker, N: 4, Goal: triangle, Goal2: triangle},
		"bias is negative":     {Family: rules.MakerBreaker, N: 4, Goal: triangle, Bias: [2]int{1, -2}},
		"limit is negative":    {Family: rules.MakerBreaker, N: 4, Goal: triangle, Moves: -1},
		"Maker or Breaker":     {Family: rules.MakerBreaker, N: 4, Goal: triangle, First: "Alpha"},
		"already has the goal": {Family: rules.Avoid, Goal: triangle, Start: k3},
		"the board has 4":      {Family: rules.Avoid, N: 4, Goal: triangle, Start: k3},
		"not on the board":     {Family: rules.Avoid, Board: must(graph.Cycle(4)), Goal: triangle, Start: edge},
		"both players claim":   {Family: rules.Strong, Goal: triangle, Claimed: [2]*graph.Graph{edge, edge}},
		"a built-in goal":      {Family: rules.Strong, N: 4, Goal: goal.Goal{Name: "matching", Holds: triangle.Holds}},
		"a built-in measure":   {Family: rules.Score, N: 4, Measure: goal.Measure{Name: "clique", Of: (*graph.Graph).Size}},
		"fixes vertex 9":       {Family: rules.Strong, N: 4, Goal: goal.HamiltonianPathBetween(0, 9)},
	} {
		if _, err := rules.New(c); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want an error about %q", err, cause)
		}
	}
	for _, sets := range [][][]int{{{}}, {{0, 3}}, {{-1}}} {
		if _, err := rules.Hypergraph(3, sets, rules.Config{}); err == nil || !strings.Contains(err.Error(), "winning set 0") {
			t.Errorf("the sets %v give %v", sets, err)
		}
	}
	_, err := solve.Solve(t.Context(), must(rules.New(rules.Config{Family: rules.Achieve, N: 65, Goal: triangle})), solve.Options{})
	if err == nil || !strings.Contains(err.Error(), "limit of 64") {
		t.Errorf("an oversized board gives %v", err)
	}
}

func TestTinyBoardsAndHugeNumbers(t *testing.T) {
	const huge = 1 << 62
	for n := range 4 {
		for _, family := range rules.Families() {
			c := rules.Config{Family: family, Board: must(graph.Complete(n)), Goal: goal.Triangle()}
			switch family {
			case rules.Positional:
				c = rules.Config{Family: family, System: &rules.SetSystem{Points: n + 1, Sets: [][]int{{0}}}, Turns: make([]game.Player, n)}
			case rules.WaiterClient, rules.ClientWaiter:
				c.Bias[1] = huge
			case rules.Score:
				c.Goal, c.Measure = goal.Goal{}, goal.CliqueMeasure()
			case rules.MakerBreaker:
				c.Bias, c.Moves, c.First = [2]int{huge, huge}, huge, "maker"
			}
			g := must(rules.New(c))
			want := must(solve.Solve(t.Context(), g, solve.Options{Algorithm: solve.Minimax}))
			if got := must(solve.Solve(t.Context(), g, solve.Options{Each: true})); got.Score != want.Score {
				t.Errorf("%s: score %d, want %d", g.Info().Name, got.Score, want.Score)
			}
		}
	}
}

func TestAGoalThatHoldsAtAnEmptyStartIsTestedAfterTheFirstMove(t *testing.T) {
	even := goal.Goal{Holds: func(g *graph.Graph) bool { return g.Degree(0)%2+g.Degree(1)%2+g.Degree(2)%2 == 0 }}
	r := must(solve.Solve(t.Context(), must(rules.New(rules.Config{Family: rules.Achieve, N: 3, Goal: even})), solve.Options{}))
	if r.Winner != "Alpha" || len(r.Line) != 3 {
		t.Errorf("%s wins by %v", r.Winner, r.Line)
	}
}

// Stored files carry these names, so they must never change.
func TestNames(t *testing.T) {
	edge := must(graph.New(4, graph.Edge{U: 0, V: 1}))
	for want, c := range map[string]rules.Config{
		"avoid goal=triangle n=4 start=C_": {Family: rules.Avoid, Goal: goal.Triangle(), Start: edge},
		"score measure=clique n=5":         {Family: rules.Score, N: 5, Measure: goal.CliqueMeasure()},
		"strong goal=triangle goal2=cycle:4 board=Cl claimed=C?,C_": {Family: rules.Strong, Board: must(graph.Cycle(4)),
			Goal: goal.Triangle(), Goal2: goal.Cycle(4), Claimed: [2]*graph.Graph{nil, edge}},
		"makerbreaker goal=hamcycle n=8 first=maker bias=1:2 moves=9": {Family: rules.MakerBreaker, N: 8,
			Goal: goal.HamiltonianCycle(), First: "MAKER", Bias: [2]int{0, 2}, Moves: 9},
		"": {Family: rules.Avoid, N: 4, Goal: goal.Goal{Holds: goal.Triangle().Holds}},
	} {
		if got := must(rules.New(c)).Info().Name; got != want {
			t.Errorf("the name is %q, want %q", got, want)
		}
	}
}

func TestParseMove(t *testing.T) {
	g := must(rules.New(rules.Config{Family: rules.WaiterClient, N: 5, Goal: goal.Triangle()}))
	for text, want := range map[string]string{"1 2": "1-2", " 2-1 ": "1-2", "1 - 2": "1-2", "3-4, 0-1": "0-1,3-4", "0 1 0 2": "0-1,0-2"} {
		if m, err := g.ParseMove(text); err != nil || g.FormatMove(m) != want {
			t.Errorf("%q is read as %s, %v", text, g.FormatMove(m), err)
		}
	}
	for _, text := range []string{"", "1", "1 1", "1 5", "-1 2", "1 -2", "a b", "0-1,0-1", "0-1,0-2,0-3"} {
		if m, err := g.ParseMove(text); err == nil {
			t.Errorf("%q is read as %s", text, g.FormatMove(m))
		}
	}
	for _, m := range []game.Move{-1, 0, 1 << 32, 1<<63 - 1, -1 << 63} {
		if g.Legal(g.Start(), m) {
			t.Errorf("%s is a legal offer", g.FormatMove(m))
		}
	}
}

func Example() {
	sim, err := rules.New(rules.Config{Family: rules.Misere, N: 6, Goal: goal.Triangle()})
	if err != nil {
		fmt.Println(err)
		return
	}
	result, err := solve.Solve(context.Background(), sim, solve.Options{})
	fmt.Println(result.Winner, err)
	// Output: Second <nil>
}

// reversed changes the rules of a game by embedding it.
type reversed struct{ *rules.Game }

func (g reversed) Outcome(p *rules.Position) (int, bool) {
	score, over := g.Game.Outcome(p)
	return -score, over
}

type forking struct{ reversed }

func (g forking) Fork() (anyGame, error) { return g, nil }

type (
	base    struct{ *rules.Game }
	flipped struct{ base }
)

func (g flipped) Outcome(p *rules.Position) (int, bool) { return reversed(g.base).Outcome(p) }

func TestWrappersPlayByTheirOwnRules(t *testing.T) {
	g := must(rules.New(rules.Config{Family: rules.Achieve, N: 3, Goal: goal.Triangle()}))
	for _, wrapper := range []anyGame{reversed{g}, forking{reversed{g}}, flipped{base{g}}, &struct{ *flipped }{&flipped{base{g}}}} {
		if r, err := solve.Solve(t.Context(), wrapper, solve.Options{}); r.Winner != "Beta" {
			t.Errorf("%T: %s wins, %v", wrapper, r.Winner, err)
		}
	}
}

func TestListingStopsWithTheContext(t *testing.T) {
	g := must(rules.New(rules.Config{Family: rules.MakerBreaker, Board: must(graph.CompleteBipartite(14, 14)), Goal: goal.Cycle(15)}))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	fork := must(g.Fork())
	fork.(game.Canceller).SetContext(ctx)
	least, _ := fork.(game.Limiter[rules.Position]).MovesNeeded(g.Start())
	if b := fork.(game.Bounder[rules.Position]).Bounds(g.Start()); least != 1 || b.Low > -1 {
		t.Errorf("an interrupted fork says %d moves and %v", least, b)
	}
}

func TestAnEdgeNamedTwiceInASetCountsOnce(t *testing.T) {
	stutter := goal.Triangle()
	stutter.Sets = func(q goal.Query, yield func([]graph.Edge) bool) {
		goal.Triangle().Sets(q, func(set []graph.Edge) bool { return yield(slices.Concat(set, set)) })
	}
	g := must(rules.New(rules.Config{Family: rules.MakerBreaker, N: 5, Goal: stutter}))
	if r := must(solve.Solve(t.Context(), g, solve.Options{Fastest: true})); r.Moves != 4 {
		t.Errorf("the fastest win takes %d moves, want 4", r.Moves)
	}
}

func TestTooManyOffers(t *testing.T) {
	_, err := must(rules.New(rules.Config{Family: rules.WaiterClient, N: 24, Goal: goal.Triangle()})).Fork()
	if err == nil || !strings.Contains(err.Error(), "limit of 256") {
		t.Errorf("got %v", err)
	}
}

func TestSimAsAHypergraphFindsItsSymmetries(t *testing.T) {
	var sets [][]int
	goal.Triangle().Sets(goal.Query{Board: must(graph.Complete(6))}, func(set []graph.Edge) bool {
		sets = append(sets, []int{set[0].Index(), set[1].Index(), set[2].Index()})
		return true
	})
	r := must(solve.Solve(t.Context(), must(rules.Hypergraph(15, sets, rules.Config{Family: rules.Misere})), solve.Options{Threads: 1}))
	t.Log(r.Stats.Nodes)
	if r.Winner != "Second" || r.Stats.Nodes > 3000 {
		t.Errorf("%s wins after %d nodes", r.Winner, r.Stats.Nodes)
	}
}

func TestMovesInNames(t *testing.T) {
	g := must(must(rules.New(rules.Config{Family: rules.ClientWaiter, N: 4, Goal: goal.Triangle(), Bias: [2]int{1, 2}})).Named([]string{"a", "a-b", "New York", "7"}))
	for text, want := range map[string]string{
		"7 a": "a-7", "a-b-a": "a-a-b", "New York-7,": "New York-7,", "7 a, a-b 7, New York - a": "a-New York,a-7,a-b-7", "a-0": "", "a-7,7-a": "",
	} {
		if m, err := g.ParseMove(text); (err != nil) != (want == "") || err == nil && g.FormatMove(m) != want {
			t.Errorf("%q is read as %s, %v", text, g.FormatMove(m), err)
		}
	}
	if _, err := g.Named([]string{"a", "b", "c", "a"}); err == nil {
		t.Error("two vertices have one name")
	}
}

func TestPointsAreDrawnAsPoints(t *testing.T) {
	g := must(rules.Hypergraph(9, ticTacToe(), rules.Config{First: "maker"}))
	picture := must(game.Picture(g, []game.Move{4, 1, 0, 2, 8}))
	want := []draw.Mark{{Vertex: 0, Number: 3}, {Vertex: 1, Colour: 1, Number: 2}, {Vertex: 2, Colour: 1, Number: 4}, {Vertex: 4, Number: 1}, {Vertex: 8, Number: 5}}
	if picture.Board.Order() != 9 || picture.Board.Size() != 0 || !slices.Equal(picture.Marks, want) || !slices.Equal(picture.WinningVertices, []int{0, 4, 8}) {
		t.Errorf("got %+v", picture)
	}
}
