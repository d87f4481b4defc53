package gametest

import (
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/internal/contract"
)

// checkDescription checks the goals and the measure of a Describer, and builds the
// game that it describes.
func (c *checker[P]) checkDescription() {
	describer, ok := game.Ability[game.Describer](c.game)
	if !ok {
		return
	}
	c.Testing("Describe", nil)
	d := describer.Describe()
	switch {
	case d.Board == nil:
		c.Fail("Board is nil")
	case !contract.IsSubgraph(d.Claimed[0], d.Board) || !contract.IsSubgraph(d.Claimed[1], d.Board):
		c.Fail("each graph of Claimed must have the vertices of the board and some of its edges")
	case d.First != game.Max && d.First != game.Min:
		c.Fail("First is neither Max nor Min")
	case min(d.Bias[0], d.Bias[1]) < 1:
		c.Fail("Bias is %v, but its defaults must be filled in", d.Bias)
	}
	var err error
	c.described, err = build(d)
	if err != nil {
		c.Fail("the description is of no game: %v", err)
	}
	for range c.opt.Games {
		for _, target := range d.Goals {
			if target.Holds != nil {
				c.require(c.Goal(c.ctx, target, d.Board))
			}
		}
		if d.Measure.Of != nil || d.Measure.Against != nil {
			c.require(c.Measure(c.ctx, d.Measure, d.Board))
		}
	}
}

// build returns the game of package rules that d states. It sets only the fields
// that differ from their defaults, since a family refuses those it has no use for.
func build(d game.Description) (*rules.Game, error) {
	c := rules.Config{
		Family: rules.Family(d.Family), Moves: d.Moves, Rule: d.Rule, Of: d.Of, TieBreak: d.TieBreak, Turns: d.Turns, FirstMoves: d.FirstMoves,
	}
	if d.Bias != [2]int{1, 1} && d.Turns == nil {
		c.Bias = d.Bias
	}
	if d.Sets != nil {
		c.System = &rules.SetSystem{Points: d.Board.Size(), Sets: d.Sets, Sets2: d.Sets2}
		for i, claimed := range d.Claimed {
			for e := range claimed.Edges() {
				c.System.Claimed[i] = append(c.System.Claimed[i], e.Index())
			}
		}
	} else {
		c.Board, c.Goal, c.Goal2, c.Measure, c.Claimed = d.Board, d.Goals[0], d.Goals[1], d.Measure, d.Claimed
		if slices.Contains(c.Family.Keys(), "start") {
			c.Start, c.Claimed = d.Claimed[0], [2]*graph.Graph{}
		}
	}
	g, err := rules.New(c)
	if err != nil || g.Describe().First == d.First {
		return g, err
	}
	c.First = g.Info().Role(d.First)
	return rules.New(c)
}

// checkDescribed replays a finished line in the game of the description.
func (c *checker[P]) checkDescribed(line []game.Move) {
	if c.described == nil {
		return
	}
	p := c.described.Start()
	for i, n := range c.replay(line) {
		moves := slices.Clone(n.Moves())
		c.Testing("Describe", n)
		got, theirs := inspect(c.described, p)
		slices.Sort(moves)
		slices.Sort(theirs)
		if got != n.Facts || !slices.Equal(theirs, moves) {
			c.Fail("the position %v %s, but in the game described it %v %s", n.Facts, c.Names(moves), got, c.Names(theirs))
		}
		if i < len(line) {
			c.described.Play(p, p, line[i])
		}
	}
}
