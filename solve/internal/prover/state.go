package prover

import (
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/cert"
)

// A state is a position twice over: as the game has it, for the solver, and as a
// node will have it. The Prover and Bound of the node say what is to be proved.
type state[P any] struct {
	cert.Node
	real *P

	offer   game.Move // what Client must choose from, or 0
	live    liveSets  // in a proof for Breaker
	limited bool      // whether a short win has been asked for on the way here
}

// suits reports whether every score in b is good enough for the prover of n.
func suits(n *cert.Node, b game.Bounds) bool {
	if n.Prover == int(game.Max) {
		return b.Low >= n.Bound
	}
	return b.High <= n.Bound
}

// An offer of the edges i < j is numbered as in package rules.
const offerUnit = 1 << 32

func offerOf(i, j int) game.Move { return game.Move(j+1)*offerUnit + game.Move(i) }

func offered(m game.Move) (i, j int) { return int(m % offerUnit), int(m/offerUnit - 1) }

// at returns the state after a path of legal moves from the start.
func (p *Prover[P]) at(path []game.Move, prover game.Player, bound int) *state[P] {
	s := &state[P]{real: p.oracle.Start(), Node: cert.Node{
		Prover: int(prover), Bound: bound,
		Turn: p.First, Owed: p.Bias[p.First], Limit: p.Limit, Cells: slices.Clone(p.Cells),
	}}
	for i, c := range s.Cells {
		if c >= cert.OfMax {
			s.Cells[i] = p.mark(int(c - cert.OfMax))
		}
	}
	for _, m := range path {
		s = p.after(s, m)
	}
	return s
}

// after returns the state after a legal move. Its live sets are still those of s.
func (p *Prover[P]) after(s *state[P], m game.Move) *state[P] {
	next := *s
	next.real = new(P)
	p.oracle.Play(next.real, s.real, m)
	if m >= offerUnit {
		next.offer = m
		return &next
	}
	next.Cells = slices.Clone(s.Cells)
	if s.offer != 0 {
		i, j := offered(s.offer)
		next.Cells[i], next.Cells[j], next.offer = cert.Absent, cert.Absent, 0
		next.Cells[m] = cert.OfMin
		return &next
	}
	next.Cells[m] = p.mark(s.Turn)
	if s.Turn == int(game.Max) && s.Limit > 0 {
		next.Limit-- // at 0 the game is over, so it is never taken for no limit
	}
	next.Owed--
	if next.Owed == 0 {
		next.Turn = 1 - s.Turn
		next.Owed = p.Bias[next.Turn]
	}
	return &next
}

// moves lists the moves that the node of s has: the game's candidates first, and
// how many those are.
func (p *Prover[P]) moves(s *state[P]) (moves []game.Move, candidates int) {
	idle := p.idleStalls(s.Cells)
	unwanted := func(m game.Move) bool { return m < offerUnit && (s.Cells[m] != cert.Free || idle(int(m))) }
	if p.oracle.Selector != nil {
		moves = slices.DeleteFunc(p.oracle.Candidates(nil, s.real), unwanted)
	}
	candidates = len(moves)
	listed := slices.Sorted(slices.Values(moves))
	for _, m := range p.oracle.Moves(nil, s.real) {
		if _, found := slices.BinarySearch(listed, m); !found && !unwanted(m) {
			moves = append(moves, m)
		}
	}
	if candidates == 0 {
		candidates = len(moves)
	}
	return moves, candidates
}
