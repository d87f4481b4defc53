package catalogue_test

import (
	"context"
	"fmt"
	"log"

	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/hamilton"
	"github.com/graphgames/graphgames/solve"
)

func Example() {
	c := catalogue.New()
	hamilton.AddTo(c)
	for _, words := range []string{"strong sets=lines:3x3,3", "hamilton n=5"} {
		g, err := catalogue.Parse[rules.Position](c, words)
		if err != nil {
			log.Fatal(err)
		}
		result, err := solve.Solve(context.Background(), g, solve.Options{})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s: %s\n", words, result.Winner)
	}
	// Output:
	// strong sets=lines:3x3,3: draw
	// hamilton n=5: Breaker
}

// A goal with a number gets a word that every family takes.
func ExampleCatalogue_AddGoals() {
	c := catalogue.New()
	err := c.AddGoals("edges", 1, func(k int) goal.Goal {
		return goal.Goal{Holds: func(g *graph.Graph) bool { return g.Size() >= k }}
	})
	if err != nil {
		log.Fatal(err)
	}
	g, err := catalogue.Parse[rules.Position](c, "achieve goal=edges:3 board=C4")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Info().Name)
	// Output: achieve goal=edges:3 board=Cl
}

// Words that lack a board make a game on each of many.
func ExampleWords_On() {
	words, err := catalogue.New().Read(context.Background(), []string{"avoid", "goal=triangle"})
	if err != nil {
		log.Fatal(err)
	}
	g, err := words.On(graph.Petersen()).Game()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Info().Name)
	// Output: avoid goal=triangle board=IheA@GUAo
}
