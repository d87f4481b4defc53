package rules

import (
	"errors"
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/engine"
	"github.com/graphgames/graphgames/graph"
)

// Positional is played on a [SetSystem], in any order of turns. Black wins by owning one
// of his sets before White owns one of hers, within [Config.Turns]. Otherwise White wins.
// It is the game of the .pg format.
const Positional Family = "positional"

func positional() family {
	return family{
		name: Positional, roles: [2]string{"Black", "White"}, keys: []string{"goal", "goal2", "turns", "firstmoves", "claimed"},
		kind: engine.Family{Reward: [2]int{1, -1}, Full: -1}, setUp: setUpSchedule,
	}
}

// schedule has the players claim one point in each of a list of turns. The game ends with
// Black's last, as White needs no more.
type schedule struct {
	turns      []game.Player
	free       int  // points at the start
	firstMoves bool // whether only some are allowed in the first turn
}

func setUpSchedule(g *Game, c Config) error {
	if g.points == nil {
		return errors.New("the family positional is played on a hypergraph")
	}
	if slices.ContainsFunc(c.Turns, func(p game.Player) bool { return p != game.Max && p != game.Min }) {
		return errors.New("a turn is neither Max's nor Min's")
	}
	free := g.board.Points - g.about.Claimed[0].Size() - g.about.Claimed[1].Size()
	s := schedule{turns: slices.Clone(c.Turns[:min(len(c.Turns), free)]), free: free}
	for len(s.turns) > 0 && s.turns[len(s.turns)-1] == game.Min {
		s.turns = s.turns[:len(s.turns)-1]
	}
	for time, p := range s.turns {
		g.about.Bias[p] = max(g.about.Bias[p], s.run(time))
	}
	s.firstMoves = len(c.FirstMoves) > 0
	g.turns, g.about.Turns = s, s.turns
	if len(s.turns) > 0 {
		g.about.First = s.turns[0]
	}
	for _, point := range c.FirstMoves {
		if point < 0 || point >= g.board.Points {
			return fmt.Errorf("the first move %d is no point", point)
		}
		if e := graph.EdgeAt(point); !g.about.Claimed[0].Has(e.U, e.V) && !g.about.Claimed[1].Has(e.U, e.V) {
			g.about.FirstMoves = append(g.about.FirstMoves, point)
		}
	}
	if len(c.FirstMoves) > 0 && len(g.about.FirstMoves) == 0 {
		return errors.New("every first move is claimed already")
	}
	g.about.FirstMoves = slices.Compact(slices.Sorted(slices.Values(g.about.FirstMoves)))
	return nil
}

// run returns how many turns in a row belong to one player, from a time on.
func (s schedule) run(time int) (count int) {
	for time+count < len(s.turns) && s.turns[time+count] == s.turns[time] {
		count++
	}
	return count
}

// Restricted implements [engine.Schedule]. It reports whether only the first moves are legal.
func (s schedule) Restricted(p *Position) bool { return s.firstMoves && p.Free == s.free }

func (s schedule) start(_ *Game, p *Position) {
	p.Owed, p.Left = s.run(0), len(s.turns)
	for _, player := range s.turns {
		p.Left -= int(player)
	}
}

func (s schedule) moves(g *Game, dst []game.Move, p *Position) []game.Move {
	if !s.Restricted(p) {
		return g.board.AppendFree(dst, p)
	}
	for _, point := range g.about.FirstMoves {
		dst = append(dst, game.Move(point))
	}
	return dst
}

func (s schedule) legal(g *Game, p *Position, m game.Move) bool {
	return g.board.IsFree(p, m) && (!s.Restricted(p) || slices.Contains(g.about.FirstMoves, int(m)))
}

func (s schedule) play(g *Game, p *Position, m game.Move) bool {
	g.board.Claim(p, p.Turn, m)
	if p.Turn == game.Max {
		p.Left--
	}
	p.Owed--
	if p.Owed == 0 {
		p.Turn, p.Owed = p.Turn.Other(), s.run(s.free-p.Free)
	}
	return true
}

func (schedule) stuck(_ *Game, p *Position) bool { return p.Left == 0 }

// NextRun implements [engine.Schedule].
func (s schedule) NextRun(p *Position) int { return s.run(s.free - p.Free + p.Owed) }

// ShortestRun implements [engine.Schedule].
func (s schedule) ShortestRun(player game.Player) int {
	shortest := len(s.turns) + 1
	for time := s.run(0); time < len(s.turns); time += s.run(time) {
		if s.turns[time] == player {
			shortest = min(shortest, s.run(time))
		}
	}
	return shortest
}
