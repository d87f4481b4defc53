package engine

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/bitset"
)

// An outlook has what was learnt about the moves of a position while its candidates were chosen. A fork
// keeps one for each number of free points, so it has those of the whole line that is being searched.
type outlook struct {
	owned   [2]bitset.Set
	mover   game.Player
	threats bitset.Set // the points with which the mover completes the goal
}

// newOutlooks returns room for them, or nil where testing the goal after a move costs next to nothing.
func newOutlooks(f *Fork) []outlook {
	if _, byInvolved := f.reduction.(*involved); f.Board.Graph == nil || !f.usesThreats() && !byInvolved {
		return nil
	}
	return make([]outlook, f.Board.Points+1)
}

// foresee notes the threats of the position in view, whose moves are about to be played.
func (f *Fork) foresee(p *Position) {
	if f.outlooks == nil || f.Reward[p.Turn] == 0 || f.Offers != nil && len(f.aims) == 0 {
		return
	}
	o := &f.outlooks[p.Free]
	if b := f.Board; o.threats == nil {
		o.owned, o.threats = [2]bitset.Set{b.NewSet(), b.NewSet()}, b.NewSet()
	}
	o.owned[game.Max].Set(mine(p, game.Max))
	o.owned[game.Min].Set(mine(p, game.Min))
	o.mover = p.Turn
	o.threats.Set(f.threats(p, p.Turn))
}

// foreseen returns the outlook of p, or nil. With equally many free points, a subset is the whole.
func (f *Fork) foreseen(p *Position) *outlook {
	o := &f.outlooks[p.Free]
	if o.threats == nil || o.mover != p.Turn || !o.owned[game.Max].Within(mine(p, game.Max)) ||
		!o.owned[game.Min].Within(mine(p, game.Min)) {
		return nil
	}
	return o
}

// Play implements [game.Game]. It goes by the threats, where a search needs those anyway, and spares the
// goal a test after each move.
func (f *Fork) Play(dst, src *Position, m game.Move) {
	if f.outlooks == nil || m == Pass {
		f.Game.Play(dst, src, m)
		return
	}
	if f.Saturating {
		f.Step(dst, src, m)
		if f.targets[game.Max].completing(dst).Size() == dst.Free {
			dst.Over, dst.Score = true, f.Board.Points-dst.Free
		}
		return
	}
	o := f.foreseen(src)
	if o == nil {
		f.Game.Play(dst, src, m)
		return
	}
	f.Step(dst, src, m)
	if o.threats.Has(f.Board.Point(m)) {
		dst.Over, dst.Score = true, f.Reward[o.mover]
	} else {
		f.EndIfStuck(dst)
	}
}
