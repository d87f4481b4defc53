package hamilton

import (
	"cmp"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/internal/words"
)

// AddTo adds the game word "hamilton" to a *catalogue.Catalogue.
func AddTo[W words.Words](c words.Catalogue[W]) {
	keys := []string{"goal", "first", "moves", "bias", "claimed"}
	c.AddRules("hamilton", keys, nil, func(w W) (game.Game[rules.Position], error) {
		config, err := ConfigOf(w)
		if err != nil {
			return nil, err
		}
		g, err := New(config)
		if err != nil {
			return nil, err
		}
		return g.Named(w.Names())
	})
}

// ConfigOf reads the *catalogue.Words of a game that [AddTo] added.
func ConfigOf(w words.Words) (c Config, err error) {
	goals := []string{Cycle: "cycle", Path: "path", FixedPath: "fixedpath"}
	var errs [6]error
	var word string
	word, errs[0] = w.Choice("goal", goals...)
	c.Goal = Goal(slices.Index(goals, word))
	c.First, errs[1] = w.Choice("first", "breaker", "maker")
	c.Moves, errs[2] = w.Number("moves", 1)
	c.Bias, errs[3] = w.Bias()
	c.Board, errs[4] = w.Board()
	c.Claimed, errs[5] = w.Claimed()
	return c, cmp.Or(errs[:]...)
}
