package check

import (
	"errors"
	"fmt"
)

// mayAdvance reports whether Lemma 17 is for a node: one of Maker's with residues, and with
// Breaker to move, who alone has a bias. Only there may the mover owe more than the bias.
func (g *game) mayAdvance(h *head) bool {
	_, hasResidues := g.reduction.(*residues)
	return hasResidues && g.name == "makerbreaker" && h.prover == maxPlayer && h.turn == minPlayer && g.bias[maxPlayer] == 1 && g.bias[minPlayer] > 1
}

// advance makes p the position in which Maker has claimed e before the rest of Breaker's turn,
// which runs on into the next.
func (g *game) advance(p *position, e edge) *position {
	owed := p.owed
	p.turn, p.owed = maxPlayer, 1
	g.play(p, e)
	p.owed += owed
	return p
}

// inAdvance is Lemma 17: Breaker's turn either has the edge of the link, or leaves it to Maker.
func (v *verifier) inAdvance(p *position, x *node) error {
	if !v.mayAdvance(&x.head) || p.owed > largest-v.bias[minPlayer] {
		return errors.New("a move in advance has no place here")
	}
	l := &x.links[0]
	if _, err := v.move(p, l, x.bound); err != nil {
		return err
	}
	if _, err := v.follow(v.advance(v.next.set(p), l.move), x.advance, x.bound); err != nil {
		return fmt.Errorf("after %v in advance: %w", l.move, err)
	}
	return nil
}
