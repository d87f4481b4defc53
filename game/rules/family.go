// Package rules makes a game from a board, a goal and a family of rules.
//
// In every family the players claim free edges of the board. A graph is tested
// for the goal each time it gains an edge. Games can be played on any board, and
// searched on boards of up to [MaxSearchOrder] vertices. The search uses what
// the goal declares, and nothing else.
package rules

import (
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/engine"
	"github.com/graphgames/graphgames/graph/canon"
)

// MaxSearchOrder is the largest number of vertices on which a game can be solved.
const MaxSearchOrder = canon.MaxOrder

// A Family is a kind of rules. Of its two roles, the one named first in its
// description is [game.Max], and starts unless stated otherwise.
type Family string

// A family is all that sets one kind of rules apart. Each has a file of its own.
type family struct {
	name  Family
	roles [2]string
	first game.Player
	keys  []string // the optional fields of Config that apply, by their game words
	turns turnOrder

	kind engine.Family // what a move does, and who wants the goal

	score func(g *Game, p *Position) int // of a finished position, in a scored family
	setUp func(g *Game, c Config) error  // checks and settles whatever only this family has
}

func families() []family {
	return []family{
		achieve(), avoid(), makerBreaker(), avoiderEnforcer(), waiterClient(), clientWaiter(),
		strong(), misere(), score(), saturation(), positional(),
	}
}

// Families lists the families.
func Families() (all []Family) {
	for _, f := range families() {
		all = append(all, f.name)
	}
	return all
}

func (f Family) find() (family, bool) {
	all := families()
	i := slices.IndexFunc(all, func(other family) bool { return other.name == f })
	if i < 0 {
		return family{}, false
	}
	return all[i], true
}

// Keys returns the game words for the fields of [Config] that the family takes beside
// the board, such as "goal" and "bias". The first is required.
func (f Family) Keys() []string {
	found, _ := f.find()
	return found.keys
}

// Roles returns the names of Max and Min.
func (f Family) Roles() [2]string {
	found, _ := f.find()
	return found.roles
}
