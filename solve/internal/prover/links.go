package prover

import (
	"context"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/cert"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// choose returns a move in s that keeps the prover's bound, and the state after
// it. A candidate that needs no new node comes first, then a move that is known
// to do, and only then is the solver asked.
func (p *Prover[P]) choose(ctx context.Context, s *state[P]) (game.Move, *state[P], error) {
	moves, candidates := p.moves(s)
	for _, m := range moves[:candidates] {
		if next := p.after(s, m); p.costless(next) {
			return m, next, nil
		}
	}
	if p.Known != nil && !s.limited {
		for _, m := range moves {
			if next := p.after(s, m); suits(&s.Node, p.Known(next.real)) {
				return m, next, nil
			}
		}
	}
	for _, m := range moves {
		// Max needs a score of at least the bound, and Min one below the next score up.
		next := p.after(s, m)
		b, err := p.oracle.Decide(ctx, search.Node[P]{Position: next.real}, s.Bound+s.Prover)
		if err != nil || suits(&s.Node, b) {
			return m, next, err
		}
	}
	return 0, nil, errMismatch
}

// costless reports whether s is proved already.
func (p *Prover[P]) costless(s *state[P]) bool {
	if s.offer == 0 {
		_, _, ok := p.settled(s)
		return ok
	}
	i, j := offered(s.offer)
	return p.costless(p.after(s, game.Move(i))) && p.costless(p.after(s, game.Move(j)))
}

// bestMove returns the one link of a node in which the prover is to move.
func (p *Prover[P]) bestMove(ctx context.Context, s *state[P]) ([]cert.Link, error) {
	m, next, err := p.choose(ctx, s)
	if err != nil {
		return nil, err
	}
	r, err := p.prove(ctx, next)
	return []cert.Link{{Edge: int(m), Ref: r}}, err
}

// replies returns the links of a node in which the prover's opponent is to move.
func (p *Prover[P]) replies(ctx context.Context, s *state[P]) (links []cert.Link, err error) {
	moves, _ := p.moves(s)
	answered := make([]bool, len(s.Cells))
	for _, m := range moves {
		if answered[m] {
			continue
		}
		r, err := p.prove(ctx, p.after(s, m))
		if err != nil {
			return nil, err
		}
		links = append(links, cert.Link{Edge: int(m), Ref: r})
		switch {
		case p.forMaker(&s.Node):
			for i, inside := range p.zone(r) {
				answered[i] = answered[i] || !inside
			}
		case p.minDegree > 0:
			reduced := p.reduce(s.Cells)
			for i, e := range p.edges {
				answered[i] = answered[i] || reduced.ends(e) == reduced.ends(p.edges[m])
			}
		}
	}
	return links, nil
}

// rounds returns the links of a node of Waiter-Client.
func (p *Prover[P]) rounds(ctx context.Context, s *state[P]) (links []cert.Link, err error) {
	if s.Prover == int(game.Max) {
		_, pending, err := p.choose(ctx, s)
		if err != nil {
			return nil, err
		}
		return p.choices(ctx, pending, nil)
	}
	for j := range s.Cells {
		for i := range j {
			if s.Cells[i] == cert.Free && s.Cells[j] == cert.Free {
				links, err = p.choices(ctx, p.after(s, offerOf(i, j)), links)
				if err != nil {
					return nil, err
				}
			}
		}
	}
	return links, nil
}

// choices appends the links for a pending offer: both in a proof for Waiter, and
// a good one in a proof for Client.
func (p *Prover[P]) choices(ctx context.Context, pending *state[P], links []cert.Link) ([]cert.Link, error) {
	i, j := offered(pending.offer)
	choices := []game.Move{game.Move(i), game.Move(j)}
	if pending.Prover == int(game.Min) {
		kept, _, err := p.choose(ctx, pending)
		if err != nil {
			return nil, err
		}
		choices = []game.Move{kept}
	}
	for _, kept := range choices {
		r, err := p.prove(ctx, p.after(pending, kept))
		if err != nil {
			return nil, err
		}
		links = append(links, cert.Link{Edge: int(kept), Given: i + j - int(kept), Ref: r})
	}
	return links, nil
}
