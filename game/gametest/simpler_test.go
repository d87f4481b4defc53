package gametest_test

import (
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/gametest"
)

// simplified is a heap with some ways to simpler positions.
type simplified struct {
	heap
	ways game.Simpler[counters]
}

func (s simplified) Simpler() game.Simpler[counters] { return s.ways }

func TestFalseSimplerPositions(t *testing.T) {
	same := func(dst, src *counters) bool { *dst = *src; return true }
	passed := func(dst, src *counters) bool { *dst = counters{src.left, src.turn.Other()}; return true }
	first := func(p *counters) (game.Move, bool) { return heap{}.Moves(nil, p)[0], p.turn == game.Min }
	won := func(dst, _ *counters, _ game.Move) bool { *dst = counters{0, game.Min}; return true }
	check := func(ways game.Simpler[counters]) error {
		return gametest.Check(t.Context(), simplified{heap{20}, ways}, gametest.Options{})
	}
	if err := check(game.Simpler[counters]{Focus: same}); err != nil {
		t.Error(err)
	}
	for contract, ways := range map[string]game.Simpler[counters]{
		"Simpler":   {Relax: same},
		"Restrict":  {Restrict: passed},
		"Focus":     {Focus: passed},
		"Relax":     {Relax: passed, Relaxed: heap{20}},
		"Advance":   {Advance: won, Promising: first},
		"Promising": {Advance: won, Promising: func(*counters) (game.Move, bool) { return 99, true }},
		"Attacks":   {Attacks: func(dst []game.Move, _ *counters) []game.Move { return append(dst, 99) }},
	} {
		wantBroken(t, contract, check(ways), contract)
	}
}

// foreseeing keys the children of a heap. A hasty one forgets that the turn passes.
type foreseeing struct {
	heap
	hasty bool
}

func (foreseeing) ValueKey(p *counters) game.Key { return game.Key{uint64(p.left), uint64(p.turn)} }

func (f foreseeing) ChildKeys(dst []game.Key, p *counters, moves []game.Move) []game.Key {
	for _, m := range moves {
		var child counters
		f.Play(&child, p, m)
		if f.hasty || child.left == 0 {
			child.turn = game.Max
		}
		dst = append(dst, f.ValueKey(&child))
	}
	return dst
}

// rekeyed has keys of its own, so those of the children that it inherits must not count.
type rekeyed struct{ foreseeing }

func (rekeyed) ValueKey(p *counters) game.Key { return game.Key{uint64(p.left + 1), uint64(p.turn)} }

func TestChildKeys(t *testing.T) {
	sound := foreseeing{heap{20}, false}
	for _, g := range []game.Game[counters]{sound, rekeyed{sound}} {
		if err := gametest.Check(t.Context(), g, gametest.Options{}); err != nil {
			t.Error(err)
		}
	}
	err := gametest.Check(t.Context(), foreseeing{heap{20}, true}, gametest.Options{})
	wantBroken(t, "hasty", err, "ChildKeys", "the key that ChildKeys gives")
}
