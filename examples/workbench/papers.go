package workbench

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/hamilton"
	"github.com/graphgames/graphgames/mindegree"
)

// published returns the strategy of a paper for one side of the game.
func published(w *catalogue.Words, side game.Player) (game.Strategy[rules.Position], error) {
	switch w.Kind().Name {
	case "hamilton":
		c, _ := hamilton.ConfigOf(w) // the game was made from the same words
		strategy, winner, err := hamilton.Strategy(c)
		if err == nil && winner != side {
			return nil, fmt.Errorf("the paper has a strategy only for the winner, who is %s here; Breaker has one "+
				"with moves= at most n, and Maker without a limit from n=38, or from n=29 with first=maker", rules.MakerBreaker.Roles()[winner])
		}
		return strategy, err
	case "mindegree":
		c, _ := mindegree.ConfigOf(w)
		strategy, winner, err := mindegree.Strategy(c)
		if roles := rules.Achieve.Roles(); err == nil && winner != side {
			return nil, fmt.Errorf("the paper has a strategy only for the winner, who is %s with n=%d and delta=%d; play as %s%s",
				roles[winner], c.N, c.Delta, roles[side], sizesWonBy(side, c))
		}
		return strategy, err
	}
	return nil, fmt.Errorf("%s has no published strategy at any size; mindegree and hamilton have", w.Kind().Name)
}

// proved returns the fastest strategy with a proof. That is the paper's, given with its
// error, unless Maker has one by induction or on a ring.
func proved(g game.Describer, side game.Player, paper game.Strategy[rules.Position], noPaper error) (game.Strategy[rules.Position], error) {
	if side != game.Max || g.Describe().Family != string(rules.MakerBreaker) {
		return paper, noPaper
	}
	strategy, _, err := hamilton.ProvedMaker(g)
	if err != nil && noPaper == nil {
		return paper, nil
	}
	return strategy, err
}

// sizesWonBy suggests some boards near that of c on which the paper has a strategy for a side.
func sizesWonBy(side game.Player, c mindegree.Config) string {
	var sizes []string
	for n := max(c.N-4, c.Delta+1); n <= c.N+8; n++ {
		if _, winner, err := mindegree.Strategy(mindegree.Config{N: n, Delta: c.Delta, Avoid: c.Avoid}); err == nil && winner == side {
			sizes = append(sizes, strconv.Itoa(n))
		}
	}
	if len(sizes) == 0 {
		return ""
	}
	return ", or take a size such as n = " + strings.Join(sizes, ", ")
}
