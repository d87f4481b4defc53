package hamilton_test

import (
	"context"
	"fmt"
	"log"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/hamilton"
)

func ExampleFastMaker() {
	c := hamilton.Config{N: 300}
	g, err := hamilton.New(c)
	if err != nil {
		log.Fatal(err)
	}
	maker, err := hamilton.FastMaker(c)
	if err != nil {
		log.Fatal(err)
	}
	breaker, err := hamilton.FightingBreaker(c, 1, hamilton.BlockClosing, hamilton.JoinEnds)
	if err != nil {
		log.Fatal(err)
	}
	record, err := game.Referee(context.Background(), g, maker, breaker)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Info().Winner(record.Score), "wins in", len(record.Moves)/2, "moves, in phase", maker.Phase())
	fmt.Println("The cycle has", len(maker.Cycle()), "vertices")
	// Output:
	// Maker wins in 301 moves, in phase 6
	// The cycle has 300 vertices
}

func ExampleTheorem() {
	facts, err := hamilton.Theorem(hamilton.Config{N: 100})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(facts.Winner, "wins in", facts.Least.Moves, "to", facts.Most.Moves, "moves")
	fmt.Println(facts.Most.Source)
	// Output:
	// Maker wins in 101 to 101 moves
	// the induction of docs/fastest.md, from a certified base
}
