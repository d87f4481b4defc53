package check

// useSequences adds Lemma 23: in strong, the mover wins by a sequence of threats.
func useSequences(g *game) {
	if g.name != "strong" {
		return
	}
	otherwise, line := g.witness, newPosition(g.n)
	g.witness = func(p *position, want bound, edges []edge) bool {
		win := 1 - 2*want.prover
		return p.turn == want.prover && want.metBy(win, win) && g.forces(line.set(p), edges) ||
			otherwise != nil && otherwise(p, want, edges)
	}
}

// forces plays the mover's edges in p, each with the only reply to it, and reports whether one leaves no reply.
func (g *game) forces(p *position, edges []edge) bool {
	mover := p.turn
	for _, e := range edges {
		if !p.free.has(e) {
			return false
		}
		g.play(p, e)
		if p.completed != 0 {
			return true
		}
		if g.threats(p, 1-mover).size() > 0 {
			return false
		}
		threats := g.threats(p, mover)
		if threats.size() != 1 {
			return threats.size() > 1
		}
		for block := range threats.each {
			e = block
		}
		g.play(p, e)
	}
	return false
}
