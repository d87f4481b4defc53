package check

// blocking is Lemma 16. Where each player builds a graph, the prover may play as Breaker, and
// only keep the opponent from a goal.
type blocking struct {
	*game
	games map[[2]int]*game // of Maker-Breaker, by the opponent and the size of the clique
	view  *position
}

func newBlocking(g *game) *blocking { return &blocking{g, map[[2]int]*game{}, newPosition(g.n)} }

// breaks is Breaker's win.
var breaks = bound{minPlayer, -1}

func useBlocking(g *game) {
	if g.name != "strong" && g.goals[maxPlayer].atLeast == nil {
		return
	}
	b := newBlocking(g)
	g.leaves = append(g.leaves, func(p *position, want bound) bool {
		return b.wins(p, want, func(against *game) bool { return against.evident(b.view, breaks) })
	})
	g.witness = func(p *position, want bound, edges []edge) bool {
		return b.wins(p, want, func(against *game) bool { return against.witness(b.view, breaks, edges) })
	}
}

// wins reports whether Breaker passes a test in some game with winning sets, from b.view, in which
// his win meets the bound of p.
func (b *blocking) wins(p *position, want bound, test func(*game) bool) bool {
	opponent := 1 - want.prover
	target := b.goals[opponent]
	if !b.Measured {
		return target.sets != nil && want.metBy(0, 0) && test(b.against(p, opponent, 0, target))
	}
	// Any clique will do that the opponent lacks, up to the least that would break the bound.
	measures := [2]int{target.of(p.own[maxPlayer]), target.of(p.own[minPlayer])}
	has := measures[opponent]
	for ; measures[opponent] <= b.n; measures[opponent]++ {
		if score := b.weigh(measures[maxPlayer], measures[minPlayer]); !want.metBy(score, score) {
			break
		}
	}
	for size := measures[opponent]; size > has; size-- {
		if test(b.against(p, opponent, size, target.atLeast(size))) {
			return true
		}
	}
	return false
}

// against returns the game in which the opponent is Maker, and makes b.view its position.
func (b *blocking) against(p *position, opponent, size int, target *goal) *game {
	g := b.games[[2]int{opponent, size}]
	if g == nil {
		g = b.makerBreaker(target, opponent)
		b.games[[2]int{opponent, size}] = g
	}
	copy(b.view.free, p.free)
	copy(b.view.own[maxPlayer], p.own[opponent])
	b.view.tempo = tempo{p.turn ^ opponent, p.owed, noLimit}
	g.focus(b.view)
	return g
}
