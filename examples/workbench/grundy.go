package workbench

import (
	"errors"
	"slices"
	"strings"

	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/solve"
)

var errPartisan = errors.New("-grundy is for impartial games, such as nodekayles, arckayles, achieve and avoid")

// checkGrundy refuses -grundy for a game without such values.
func (b *bound[P]) checkGrundy() error {
	if !b.grundy || b.info().Impartial {
		return nil
	}
	if d, _ := b.description(); d.Family == string(rules.Achieve) || d.Family == string(rules.Avoid) {
		return usagef("the goal cannot arise on this board, so the game is a draw and has no Grundy value")
	}
	return badUsage(errPartisan)
}

// keepParts lets the cases of a census or sweep share the Grundy values of their parts, in half of the
// given memory. The table takes none until a game uses it.
func (a *app) keepParts(memory int64) { a.partTable = solve.NewPartTable(max(memory/2, 1)) }

// withParts gives an impartial game its section of the shared table, and half of its own memory.
func (b *bound[P]) withParts(opt solve.Options) solve.Options {
	if b.partTable == nil || !b.info().Impartial {
		return opt
	}
	words := []string{b.words.Kind().Name}
	for _, key := range b.words.Kind().Keys {
		if !slices.Contains([]string{"start", "claimed"}, key) {
			words = append(words, b.words.Text(key))
		}
	}
	opt.Parts, opt.Memory = b.partTable.For(strings.Join(words, "\x00")), max(opt.Memory/2, 1)
	return opt
}
