package game_test

import (
	"testing"

	"github.com/graphgames/graphgames/game"
)

// bounded is a game with an ability of its own and a fork.
type bounded struct{ nim }

func (bounded) Bounds(*heaps) game.Bounds         { return game.Bounds{Low: -1, High: 1} }
func (b bounded) Fork() (game.Game[heaps], error) { return b, nil }

type (
	plain     struct{ bounded }
	flipped   struct{ plain }
	deeper    struct{ *flipped }
	byPointer struct{ *plain }
	renamed   struct{ plain }
	restated  struct{ flipped }
	boundedly interface {
		game.Game[heaps]
		game.Bounder[heaps]
		game.Forker[heaps]
	}
	behind         struct{ boundedly }
	generic[T any] struct{ plain }
	passing[T any] struct{ plain }
	outcome        struct{}
	beside         struct {
		plain
		outcome
	}
	verdicts struct{}
	mixed    struct {
		nim
		verdicts
	}
)

func (flipped) Outcome(*heaps) (int, bool)             { return 0, true }
func (b *byPointer) Play(dst, src *heaps, m game.Move) { b.plain.Play(dst, src, m) }
func (renamed) Info() game.Info                        { return game.Info{Name: "other"} }
func (r restated) Bounds(p *heaps) game.Bounds         { return r.flipped.Bounds(p) }
func (generic[T]) Outcome(*heaps) (int, bool)          { return 0, true }
func (outcome) Outcome(*heaps) (int, bool)             { return 0, true }
func (verdicts) Bounds(*heaps) game.Bounds             { return game.Bounds{} }

func TestAbilitiesEndWhereRulesAreOverridden(t *testing.T) {
	for _, c := range []struct {
		g            game.Game[heaps]
		bounds, fork bool
	}{
		{bounded{}, true, true}, {plain{}, true, true}, {&plain{}, true, true}, {behind{plain{}}, true, true},
		{passing[int]{}, true, true}, {renamed{}, true, true}, {restated{}, true, false}, {mixed{}, true, false},
		{flipped{}, false, false}, {&flipped{}, false, false}, {deeper{&flipped{}}, false, false},
		{&byPointer{&plain{}}, false, false}, {behind{deeper{&flipped{}}}, false, false},
		{generic[int]{}, false, false}, {&generic[*heaps]{}, false, false}, {beside{}, false, false},
		{struct{ flipped }{}, false, false},
	} {
		_, bounds := game.Ability[game.Bounder[heaps]](c.g)
		_, fork := game.Ability[game.Forker[heaps]](c.g)
		if bounds != c.bounds || fork != c.fork {
			t.Errorf("%T: bounds %v and fork %v, want %v and %v", c.g, bounds, fork, c.bounds, c.fork)
		}
	}
}
