package catalogue

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/builderpainter"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/internal/naming"
)

func (c *Catalogue) addFamilies() {
	for _, family := range rules.Families() {
		k := Kind{Name: string(family), Keys: family.Keys(), Required: family.Keys()[:1]}
		switch {
		case slices.Contains(k.Keys, "turns"):
			k.Keys, k.Required = append([]string{"file"}, k.Keys...), nil
		case k.Keys[0] == "goal":
			k.Keys = append(k.Keys, "sets", "points")
		}
		AddGame(c, k, func(w *Words) (game.Game[rules.Position], error) { return w.family(family) })
		c.entries[len(c.entries)-1].family = true
	}
}

func (w *Words) family(family rules.Family) (*rules.Game, error) {
	if w.positional != nil {
		return w.positional, nil
	}
	if family == rules.Positional && !w.onPoints() {
		return nil, errors.New("positional needs file=FILE.pg")
	}
	c, names := rules.Config{Family: family}, w.names
	err := w.readOptions(&c)
	switch {
	case err != nil:
	case w.onPoints():
		c.System, names, err = w.system()
	case w.Has("points"):
		err = errors.New("points= goes with sets=")
	default:
		err = w.readBoardAndGoals(&c)
	}
	if err != nil {
		return nil, err
	}
	g, err := rules.New(c)
	if err != nil {
		return nil, err
	}
	return g.Named(names)
}

// readOptions reads the keys that depend on no board.
func (w *Words) readOptions(c *rules.Config) error {
	choice := func(dst *string, key string, values ...string) (err error) {
		if w.Has(key) {
			*dst, err = w.Choice(key, values...)
		}
		return err
	}
	var errs [4]error
	c.Moves, errs[0] = w.Number("moves", 1)
	c.Bias, errs[1] = w.Bias()
	for _, turn := range w.values["turns"] {
		c.Turns = append(c.Turns, game.Player(strings.IndexRune("BW", unicode.ToUpper(turn))))
	}
	if w.Has("firstmoves") {
		c.FirstMoves, errs[2] = naming.Parse(w.values["firstmoves"], nil, rules.MaxPoints, "point")
	}
	roles := c.Family.Roles()
	return cmp.Or(errs[0], errs[1], w.blame("firstmoves", errs[2]),
		choice(&c.First, "first", strings.ToLower(roles[0]), strings.ToLower(roles[1])), choice(&c.Rule, "rule", "strict", "monotone"),
		choice(&c.Of, "of", "difference", "first"), choice(&c.TieBreak, "tiebreak", "none", "measure"))
}

func (w *Words) readBoardAndGoals(c *rules.Config) error {
	var errs [5]error
	c.Goal, errs[0] = w.Goal("goal")
	c.Goal2, errs[1] = w.Goal("goal2")
	c.Measure, errs[2] = w.Measure("measure")
	c.Board, errs[3] = w.Board()
	c.Claimed, errs[4] = w.Claimed()
	if w.Has("start") {
		c.Start, c.Claimed[0] = c.Claimed[0], nil
	}
	return cmp.Or(errs[:]...)
}

func (c *Catalogue) addBuilderPainter() {
	k := Kind{Name: "builderpainter", Keys: []string{"goal", "goal2", "moves"}, Required: []string{"goal"}, Invariant: true}
	AddGame(c, k, func(w *Words) (game.Game[builderpainter.Position], error) {
		config := builderpainter.Config{Board: w.board, Names: w.names}
		var errs [3]error
		config.Red, errs[0] = w.Goal("goal")
		config.Blue, errs[1] = w.Goal("goal2")
		config.Rounds, errs[2] = w.Number("moves", 1)
		if err := cmp.Or(errs[:]...); err != nil {
			return nil, err
		}
		return builderpainter.New(config)
	})
}
