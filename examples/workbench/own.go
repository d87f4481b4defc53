package workbench

import (
	"context"
	"slices"
	"strings"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/gametest"
)

func (b *bound[P]) isAdded() bool { return slices.Contains(b.added, b.words.Kind().Name) }

func (b *bound[P]) test(ctx context.Context) error {
	return awaitError(ctx, func() error { return gametest.Check(ctx, b.game, gametest.Options{Seed: b.seed}) })
}

func (b *bound[P]) check(ctx context.Context) error {
	err := b.test(ctx)
	if err == nil {
		b.printf("no fault found\n")
	}
	return err
}

// noteNumbering warns that moves are not shown in the names that the user gave.
func (b *bound[P]) noteNumbering() {
	if _, shaped := b.game.(game.Shaper[P]); shaped && b.pictorial {
		return
	}
	if _, named := game.Ability[game.Notation](b.game); !named && b.words.Names() != nil && (b.caller == nil || b.notation().Opaque) {
		b.warn("note: %s does not name its moves; it numbers the vertices from 0, in the order %s", b.words.Kind().Name, strings.Join(b.words.Names(), " "))
	}
}
