package hamilton

import (
	"errors"
	"fmt"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
)

// Strategy returns the paper's winning strategy for the game that c states, and the
// side that it plays. With a limit of at most n moves that is [DelayingBreaker], for
// [game.Min]. Otherwise it is a [*Maker], for [game.Max]: [FastMaker] where the board
// is large enough, or else [SmallMaker]. Where there is none, the error lists the
// games that have one.
func Strategy(c Config) (s game.Strategy[rules.Position], side game.Player, err error) {
	d, err := describe(c)
	if err != nil {
		return nil, 0, err
	}
	hurried := c.Goal == Cycle && d.Moves != 0 && d.Moves <= d.Board.Order()
	if hurried && d.Bias[game.Max] == 1 && d.Claimed[game.Max].Size() == 0 {
		s, err = DelayingBreaker(c)
		return s, game.Min, err
	}
	for _, t := range []theorem{fastTheorem, smallTheorem(d.First)} {
		err = t.check(c.Goal, d)
		if err == nil {
			return t.maker(d), game.Max, nil
		}
	}
	return nil, 0, fmt.Errorf("hamilton: no published strategy: %w. For a cycle on K_n, Maker has one for n ≥ %d moving first "+
		"and n ≥ %d moving second (n+2 moves), and for n ≥ %d (n+1 moves); Breaker has one for any n with a limit of at most n moves",
		err, smallFirstOrder, smallSecondOrder, fastOrder)
}

var roles = [2]string{game.Max: "Maker", game.Min: "Breaker"}

// describe checks c and fills in its defaults.
func describe(c Config) (game.Description, error) {
	g, err := New(c)
	if err != nil {
		return game.Description{}, err
	}
	return g.Describe(), nil
}

// checkPlain reports how a game differs from the one that the theorems are about.
func checkPlain(d game.Description) error {
	switch n := d.Board.Order(); {
	case d.Board.Size() != n*(n-1)/2:
		return errors.New("the board is not a complete graph")
	case d.Bias != [2]int{1, 1}:
		return errors.New("the game has a bias")
	case d.Claimed[game.Max].Size()+d.Claimed[game.Min].Size() > 0:
		return errors.New("edges are claimed at the start")
	}
	return nil
}

// A theorem says that on K_n with n ≥ order, a plan wins the cycle game within
// n+spare moves.
type theorem struct {
	source       string
	order, spare int
	start        func(*plan)
	first        game.Player // the player whom the plan expects to start
}

var fastTheorem = theorem{"Hefetz and Stich, Theorem 1.1, as repaired here", fastOrder, 1, (*plan).fast, game.Min}

func smallTheorem(first game.Player) theorem {
	if first == game.Max {
		return theorem{"Hefetz and Stich, proof of Theorem 1.2", smallFirstOrder, 2, (*plan).smallFirst, first}
	}
	return theorem{"Hefetz and Stich, Section 5", smallSecondOrder, 2, (*plan).smallSecond, first}
}

// check reports why the theorem does not promise Maker a win in a game.
func (t theorem) check(goal Goal, d game.Description) error {
	if goal != Cycle {
		return errors.New("the goal is not a cycle")
	}
	if err := checkPlain(d); err != nil {
		return err
	}
	switch n := d.Board.Order(); {
	case n < t.order:
		return fmt.Errorf("the board has %d vertices, and %d are needed with %s first", n, t.order, roles[d.First])
	case d.Moves != 0 && d.Moves < n+t.spare:
		return fmt.Errorf("the limit is %d moves, and %d may be needed", d.Moves, n+t.spare)
	}
	return nil
}
