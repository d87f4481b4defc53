package gametest_test

import (
	"context"
	"fmt"
	"log"

	"github.com/graphgames/graphgames/game/gametest"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
)

// A goal that is wrongly declared monotone.
func Example() {
	twoEdges := goal.Goal{Holds: func(g *graph.Graph) bool { return g.Size() == 2 }, Monotone: true}
	g, err := rules.New(rules.Config{Family: rules.MakerBreaker, N: 4, Goal: twoEdges})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(gametest.Check(context.Background(), g, gametest.Options{}))
	// Output:
	// gametest: Goal.Monotone: Holds is true, but false once 1-3 is added; neither Monotone nor Sets may be declared
	// graph: 4:[0-1 1-2], graph6 Cg
}
