package check

import (
	"context"

	"github.com/graphgames/graphgames/solve/internal/rulebook"
)

// The players. The first role of each family wants a high score.
const maxPlayer, minPlayer = 0, 1

// A game has the rules, and the lemmas that hold for them. It is for one goroutine.
type game struct {
	rulebook.Family
	lemmas
	*searches
	name    string // of the family
	variant string // its word, if any
	n       int
	bias    [2]int
	goals   [2]*goal // for the graph of each player, or the measure
	start   *position

	symmetric bool // whether positions may be relabelled
	fixed     set  // the vertices that no relabelling may move

	version int     // of the file
	points  *points // nil unless the points of a hypergraph may be relabelled

	// weaker, unless it is nil, is the same game with a goal that this one implies.
	weaker *game

	words        string
	assumes      []string
	foreign      bool // whether a goal is the caller's function
	trial, found rows // scratch
}

// searches has what all the searches of one goroutine for a goal share. They can take exponential time.
type searches struct {
	ctx      context.Context
	maxSteps int64
	gaveUp   error    // why a search was cut short, which voids all that follows
	list     []uint64 // the live sets of the position in focus, end to end
}

// A position holds all that the rest of the game depends on. An edge off the
// board, or of a player whose graph does not count, is in none of its graphs.
type position struct {
	free rows
	own  [2]rows
	all  rows // the three, end to end
	tempo
	completed int // the reward, if the last move completed the goal
}

type tempo struct {
	turn int
	owed int // edges that the mover must still claim in this turn
	left int // edges that Maker may still claim
}

const noLimit = largest + 1

func newPosition(n int) *position {
	all := make(rows, 3*n)
	return &position{free: all[:n], own: [2]rows{all[n : 2*n], all[2*n:]}, all: all}
}

func (p *position) set(q *position) *position {
	copy(p.all, q.all)
	p.tempo, p.completed = q.tempo, q.completed
	return p
}

// passing stands for the move that claims no edge, and ends a turn.
var passing = edge{}

// legal reports whether a move can be made in a position that is not over.
func (g *game) legal(p *position, e edge) bool {
	if e == passing {
		return g.Passes && p.owed == 0
	}
	if g.name != "saturation" || !p.free.has(e) {
		return p.free.has(e)
	}
	copy(g.trial, p.own[maxPlayer])
	g.trial.add(e)
	return !g.goals[maxPlayer].holds(g.trial)
}

// play makes a legal move in p.
func (g *game) play(p *position, e edge) {
	mover, owner := p.turn, g.Owner(p.turn)
	if e == passing {
		g.beginTurn(p, 1-mover)
		return
	}
	p.free.remove(e)
	if g.Counts(owner) {
		p.own[owner].add(e)
	}
	if g.Reward[mover] != 0 && g.goals[owner].holds(p.own[owner]) {
		p.completed = g.Reward[mover]
	}
	if mover == maxPlayer && p.left != noLimit {
		p.left--
	}
	p.owed = max(p.owed-1, 0)
	if p.owed == 0 && !g.Passes {
		g.beginTurn(p, 1-mover)
	}
}

func (g *game) beginTurn(p *position, player int) {
	p.turn, p.owed = player, g.bias[player]
	if g.Passes {
		p.owed = min(p.owed, p.free.size())
	}
}

// outcome reports whether the game is over, and with what score.
func (g *game) outcome(p *position) (score int, over bool) {
	full := p.free.around(upTo(g.n)) == 0
	switch {
	case p.completed != 0:
		return p.completed, true
	case g.name == "saturation":
		for e := range p.free.each {
			if g.legal(p, e) {
				return 0, false
			}
		}
		return p.own[maxPlayer].size(), true
	case g.name == "score" && full:
		return g.difference(p.own[maxPlayer], p.own[minPlayer]), true
	}
	return g.Full, full || p.left == 0 || g.Offers && p.free.size() <= g.bias[minPlayer]
}

// difference returns the score of a graph 0 and a graph 1.
func (g *game) difference(first, second rows) (score int) {
	if measure := g.goals[maxPlayer]; measure.atVertex == nil {
		return g.weigh(measure.of(first), measure.of(second))
	}
	for v := range g.n {
		score += g.worth(first[v].size(), second[v].size())
	}
	return score
}

// worth returns what a vertex with two degrees adds to that, for a measure that is a sum over the vertices.
func (g *game) worth(first, second int) int {
	return g.weigh(g.goals[maxPlayer].atVertex(first, second), g.goals[maxPlayer].atVertex(second, first))
}

// weigh returns the score of two measures.
func (g *game) weigh(first, second int) int {
	return g.Weights[maxPlayer]*first - g.Weights[minPlayer]*second
}

// hasMonotoneGoal reports whether p should have ended the game earlier. The
// lemmas are about positions of which this is false.
func (g *game) hasMonotoneGoal(p *position) bool {
	for player, goal := range g.goals {
		if g.name != "score" && g.Counts(player) && goal.monotone && goal.holds(p.own[player]) {
			return true
		}
	}
	return false
}
