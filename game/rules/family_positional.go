package rules

import (
	"errors"
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/game"
)

// Positional is played on a [SetSystem], in any order of turns. Black wins by owning one
// of his sets before White owns one of hers, within [Config.Turns]. Otherwise White wins.
// It is the game of the .pg format.
const Positional Family = "positional"

func positional() family {
	return family{
		name: Positional, roles: [2]string{"Black", "White"}, keys: []string{"goal", "goal2", "turns", "firstmoves", "claimed"},
		reward: [2]int{1, -1}, full: -1, setUp: setUpSchedule,
		cutoffs: []cutoff{
			useRace, useRaceThreats, useRacePotential, useRacePairing, useRaceForced, useRaceOrbits, // where the live sets are listed
			useWinInOne, useReach, useBlock, useOrbits, // and where they are not
		},
		ordering: building,
	}
}

// schedule has the players claim one point in each of a list of turns. The game ends with
// Black's last, as White needs no more.
type schedule struct {
	turns []game.Player
	free  int // points at the start
}

func setUpSchedule(g *Game, c Config) error {
	if g.points == nil {
		return errors.New("the family positional is played on a hypergraph")
	}
	if slices.ContainsFunc(c.Turns, func(p game.Player) bool { return p != game.Max && p != game.Min }) {
		return errors.New("a turn is neither Max's nor Min's")
	}
	free := g.edges - g.about.Claimed[0].Size() - g.about.Claimed[1].Size()
	s := schedule{turns: slices.Clone(c.Turns[:min(len(c.Turns), free)]), free: free}
	for len(s.turns) > 0 && s.turns[len(s.turns)-1] == game.Min {
		s.turns = s.turns[:len(s.turns)-1]
	}
	for time, p := range s.turns {
		g.about.Bias[p] = max(g.about.Bias[p], s.run(time))
	}
	g.turns, g.about.Turns = s, s.turns
	if len(s.turns) > 0 {
		g.about.First = s.turns[0]
	}
	for _, point := range c.FirstMoves {
		e, ok := edgeOf(game.Move(point))
		if !ok || point >= g.edges {
			return fmt.Errorf("the first move %d is no point", point)
		}
		if !g.about.Claimed[0].Has(e.U, e.V) && !g.about.Claimed[1].Has(e.U, e.V) {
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

// restricted reports whether only the first moves are legal.
func (s schedule) restricted(g *Game, p *Position) bool {
	return p.free == s.free && len(g.about.FirstMoves) > 0
}

func (s schedule) start(_ *Game, p *Position) {
	p.owed, p.left = s.run(0), len(s.turns)
	for _, player := range s.turns {
		p.left -= int(player)
	}
}

func (s schedule) moves(g *Game, dst []game.Move, p *Position) []game.Move {
	if !s.restricted(g, p) {
		return g.appendFree(dst, p)
	}
	for _, point := range g.about.FirstMoves {
		dst = append(dst, game.Move(point))
	}
	return dst
}

func (s schedule) legal(g *Game, p *Position, m game.Move) bool {
	return g.isFree(p, m) && (!s.restricted(g, p) || slices.Contains(g.about.FirstMoves, int(m)))
}

func (s schedule) play(_ *Game, p *Position, m game.Move) bool {
	p.claim(p.turn, m)
	if p.turn == game.Max {
		p.left--
	}
	p.owed--
	if p.owed == 0 {
		p.turn, p.owed = p.turn.Other(), s.run(s.free-p.free)
	}
	return true
}

func (schedule) stuck(_ *Game, p *Position) bool { return p.left == 0 }

func (s schedule) prepare(f *fork) error {
	f.unusual = func(p *Position) bool { return s.restricted(f.Game, p) }
	return nil
}

func (s schedule) nextRun(_ *Game, p *Position) int { return s.run(s.free - p.free + p.owed) }

func (s schedule) shortestRun(_ *Game, player game.Player) int {
	shortest := len(s.turns) + 1
	for time := s.run(0); time < len(s.turns); time += s.run(time) {
		if s.turns[time] == player {
			shortest = min(shortest, s.run(time))
		}
	}
	return shortest
}
