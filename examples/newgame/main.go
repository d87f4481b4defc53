// Newgame defines games that the library lacks: from graph properties, and directly against
// the game interface. docs/extending.md walks through them.
//
// Without arguments it checks and solves a few cases. With them it is the workbench, with
// these games added:
//
//	newgame solve domination board=petersen
package main

import (
	"context"
	"errors"
	"io"
	"log"
	"os"

	"github.com/graphgames/graphgames/examples/workbench"
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
)

func main() {
	w, err := newWorkbench()
	if err == nil && len(os.Args) > 1 {
		w.Main()
	}
	if err := errors.Join(err, run(context.Background(), os.Stdout)); err != nil {
		log.Fatal(err)
	}
}

func newWorkbench() (*workbench.Workbench, error) {
	w := workbench.New()
	return w, errors.Join(
		workbench.AddGame(w, catalogue.Kind{Name: "domination", Keys: []string{"first"}, Invariant: true}, newDomination),
		workbench.AddGame(w, catalogue.Kind{Name: "sim", NoBoard: true}, func(*catalogue.Words) (game.Game[colours], error) { return sim{}, nil }),
		w.Catalogue.AddGoal(diamond()),
	)
}

func run(ctx context.Context, out io.Writer) error {
	for n := 3; n <= 7; n++ {
		if err := solveCover(ctx, out, n); err != nil {
			return err
		}
	}
	for colours := 2; colours <= 4; colours++ {
		if err := solveColouring(ctx, out, colours); err != nil {
			return err
		}
	}
	return nil
}
