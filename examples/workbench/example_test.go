package workbench_test

import (
	"context"
	"io"
	"log"
	"os"
	"strings"

	"github.com/graphgames/graphgames/examples/workbench"
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/rules"
)

// A program would call Main, which takes its command line from the process.
func ExampleWorkbench_Run() {
	args := strings.Fields("census makerbreaker goal=connected")
	workbench.New().Run(context.Background(), args, strings.NewReader("Cl\nC~\n"), os.Stdout, io.Discard)
	// Output:
	// Cl	Breaker
	// C~	Maker
}

// A game that is added has every command. In this one Maker wants both ends of an edge of the board.
func ExampleAddGame() {
	w := workbench.New()
	err := workbench.AddGame(w, catalogue.Kind{Name: "ends"}, func(words *catalogue.Words) (game.Game[rules.Position], error) {
		board, err := words.Board()
		if err != nil {
			return nil, err
		}
		var sets [][]int
		for e := range board.Edges() {
			sets = append(sets, []int{e.U, e.V})
		}
		return rules.Hypergraph(board.Order(), sets, rules.Config{First: "maker"})
	})
	if err != nil {
		log.Fatal(err)
	}
	w.Run(context.Background(), strings.Fields("sweep -format csv ends n=2..3"), nil, os.Stdout, io.Discard)
	// Output:
	// n,result
	// 2,Breaker
	// 3,Maker
}
