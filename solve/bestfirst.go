package solve

import (
	"math/rand/v2"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/bestfirst"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// In a race of threats a full search can lose itself in refuting a poor move, while a good one wins by force.
// So it takes turns with a best-first search for the win, whose results go to the table.

// An attack is what that search keeps, and the game as it sees it.
type attack[P any] struct {
	*worker[P]
	tree     bestfirst.Tree
	room     int64 // in bytes
	attacker game.Player
	root, at *P
	line     [2]P // where a path is played out
	verdict  verdict
	moves    []game.Move
}

// For each node of the attack, the full search gets lossWeight times the ratio of the attack's losses to its wins.
// Neither gets more than mostShare times as many as the other.
const lossWeight, mostShare = 4, 16

// attacking searches p by turns with the full search. The attack gets more of the nodes while it
// meets more wins than losses. Losses come from the game's bounds, which are what a full search needs.
func (w *worker[P]) attacking(p *P) (*verdict, error) {
	full := func() (*verdict, error) { return w.search(p, false) }
	v, err := w.within(firstTurn, full)
	if v != nil || err != nil {
		return v, err
	}
	a := w.attack
	a.begin(p)
	outcome := bestfirst.Open
	for turn := int64(firstTurn); outcome == bestfirst.Open; turn += turn / 4 {
		_, err = w.within(turn, func() (_ *verdict, err error) {
			outcome, err = a.tree.Search(a)
			return nil, err
		})
		if err == nil && outcome == bestfirst.Open {
			nodes := turn * lossWeight * (a.tree.Losses + 1) / (a.tree.Wins + 1)
			v, err = w.within(min(max(nodes, turn/mostShare), turn*mostShare), full)
		}
		if v != nil || err != nil {
			return v, err
		}
	}
	return full()
}

func (a *attack[P]) begin(root *P) {
	a.root, a.attacker = root, game.Max
	if a.target <= 0 {
		a.attacker = game.Min
	}
	var dice *rand.Rand
	if a.claims.Shared() {
		dice = rand.New(&a.claims.Dice)
	}
	a.tree.Reset(a.room, dice)
}

// follow plays out a path from the root.
func (a *attack[P]) follow(path []game.Move) {
	a.at = a.root
	for i, m := range path {
		a.Play(&a.line[i&1], a.at, m)
		a.at = &a.line[i&1]
	}
}

func (a *attack[P]) outcomeOf(b game.Bounds) bestfirst.Outcome {
	switch {
	case !b.Decides(a.target):
		return bestfirst.Open
	case (b.Low >= a.target) == (a.attacker == game.Max):
		return bestfirst.Won
	}
	return bestfirst.Lost
}

// Visit implements [bestfirst.Game].
func (a *attack[P]) Visit(path []game.Move) (_ bestfirst.Outcome, key game.Key, err error) {
	if err := a.visit(); err != nil {
		return bestfirst.Open, key, err
	}
	a.follow(path)
	if score, over := a.Outcome(a.at); over {
		return a.outcomeOf(game.Exactly(score)), key, search.CheckScore(score, a.Scores)
	}
	v := &a.verdict
	v.Bounds = a.Bounds(a.at)
	if !v.Decides(a.target) {
		key = a.Key(a.at)
		a.table.probe(a.at, key, v, a.target)
	}
	return a.outcomeOf(v.Bounds), key, search.CheckBounds(v.Bounds)
}

// Candidates implements [bestfirst.Game].
func (a *attack[P]) Candidates() (moves []game.Move, attacking bool, err error) {
	if a.Turn(a.at) == a.attacker {
		a.moves = a.Attacks(a.moves[:0], a.at)
		return a.moves, true, nil
	}
	a.moves = a.worker.Candidates(a.moves[:0], a.at)
	return a.moves, false, search.CheckMoves(a.moves, 0)
}

// Recall implements [bestfirst.Game].
func (a *attack[P]) Recall(key game.Key) bestfirst.Outcome {
	if e, ok := a.table.entries.Get(key, nil); ok {
		return a.outcomeOf(boundsOf(e))
	}
	return bestfirst.Open
}

// Record implements [bestfirst.Game].
func (a *attack[P]) Record(path []game.Move, key game.Key, steps int64) error {
	a.verdict.Bounds = game.Bounds{Low: a.target, High: a.Scores.High}
	if a.attacker == game.Min {
		a.verdict.Bounds = game.Bounds{Low: a.Scores.Low, High: a.target - 1}
	}
	a.follow(path)
	a.path = append(a.path, path...)
	err := a.store(a.at, key, &a.verdict, steps)
	a.path = a.path[:0]
	return err
}
