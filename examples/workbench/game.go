package workbench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/graphgames/graphgames/examples/internal/memory"
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/pg"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/check"
	"github.com/graphgames/graphgames/solve/check/strategy"
)

// A runner carries out the commands for one game, whatever the type of its positions.
type runner interface {
	info() game.Info
	checkSearchable() error
	noteNumbering()
	listsSets() bool
	invariant() bool
	fingerprint() string
	bearsOut(k kept) bool
	notation() *notation

	report(ctx context.Context, opt solve.Options) (report, error)
	solve(ctx context.Context) error
	draw(ctx context.Context) error
	explore(ctx context.Context) error
	explain(ctx context.Context) error
	check(ctx context.Context) error
	export(ctx context.Context) error
	play(ctx context.Context) error
	verify(ctx context.Context, c *strategy.Certificate) (check.Claim, error)
	split(ctx context.Context) error
	work(ctx context.Context, job int) (solve.Stats, error)
	merge(ctx context.Context) error
}

// A bound game is the runner for positions of type P.
type bound[P any] struct {
	*app
	game  game.Game[P]
	words *catalogue.Words
	typed []string // the words as they were given
}

// A binder returns the runner for a game, or nil if its positions are of another type.
type binder func(a *app, g catalogue.Game, w *catalogue.Words, typed []string) runner

func bind[P any](a *app, g catalogue.Game, w *catalogue.Words, typed []string) runner {
	if g, ok := g.(game.Game[P]); ok {
		return &bound[P]{a, g, w, typed}
	}
	return nil
}

// read reads the words of a game whose board has at most the given order.
func (a *app) read(ctx context.Context, args []string, maxOrder int) (*catalogue.Words, error) {
	c := *a.Catalogue
	c.MaxOrder = cmp.Or(c.MaxOrder, maxOrder)
	w, err := await(ctx, grace, func() (*catalogue.Words, error) { return c.Read(ctx, args) })
	if err != nil {
		return nil, cmp.Or(ctx.Err(), badUsage(err))
	}
	for _, note := range w.Notes() {
		a.warn("note: %s", note)
	}
	return w, nil
}

// build makes the game of some words.
func (a *app) build(w *catalogue.Words, typed []string) (runner, error) {
	g, err := w.Game()
	if err != nil {
		return nil, badUsage(err)
	}
	for _, bind := range a.binders {
		if r := bind(a, g, w, typed); r != nil {
			return r, nil
		}
	}
	return nil, fmt.Errorf("the game %s must be added with workbench.AddGame", w.Kind().Name)
}

// buildSearchable is build for a game that a solver must take.
func (a *app) buildSearchable(ctx context.Context, w *catalogue.Words, typed []string) (runner, error) {
	return await(ctx, grace, func() (runner, error) {
		r, err := a.build(w, typed)
		if err != nil {
			return nil, err
		}
		return r, r.checkSearchable()
	})
}

// searchOrder returns the limit on the board of a search, which only a game of the
// program's own may lack.
func (a *app) searchOrder(args []string) int {
	if len(args) > 0 && slices.Contains(a.added, strings.ToLower(args[0])) {
		return 0
	}
	return rules.MaxSearchOrder
}

// searchable returns the game that the words name, if a solver can take it.
func (a *app) searchable(ctx context.Context, args []string) (runner, error) {
	w, err := a.read(ctx, args, a.searchOrder(args))
	if err != nil {
		return nil, err
	}
	r, err := a.buildSearchable(ctx, w, args)
	if err != nil {
		return nil, err
	}
	a.shareMemory(r.listsSets())
	r.noteNumbering()
	return r, nil
}

func (b *bound[P]) info() game.Info { return b.game.Info() }

func (b *bound[P]) checkSearchable() error {
	fork, err := game.Fork(b.game)
	if err != nil {
		return badUsage(err)
	}
	b.info() // which can be slow the first time
	if _, ok := game.Ability[game.Limiter[P]](fork); b.fastest && !ok {
		return badUsage(errNotFastest)
	}
	return b.checkGrundy()
}

var errNotFastest = errors.New("-fastest is for games that one player can win sooner or later, such as hamilton, makerbreaker and strong")

func (b *bound[P]) description() (d game.Description, ok bool) {
	return game.Outline(b.game)
}

// listsSets reports whether a search may keep long lists of winning sets.
func (b *bound[P]) listsSets() bool {
	d, _ := b.description()
	return slices.Contains([]rules.Family{rules.MakerBreaker, rules.Strong, rules.Positional}, rules.Family(d.Family))
}

// invariant reports whether every relabelling of the board has the same value.
func (b *bound[P]) invariant() bool {
	d, ok := b.description()
	if !ok || d.Sets != nil {
		return b.words.Kind().Invariant
	}
	for _, target := range d.Goals {
		if target.Holds != nil && (!target.Invariant || len(target.Fixed) > 0) {
			return false
		}
	}
	return d.Claimed[0].Size()+d.Claimed[1].Size() == 0 && (d.Goals[0].Holds != nil || d.Measure.Invariant)
}

const (
	// threadScratch is the memory that each thread may need beside the table, for its
	// lists of winning sets.
	threadScratch = 20 * memory.MB

	// freeThreads have their scratch within the 64 MB that the program may take
	// over -mem.
	freeThreads = 2
)

// shareMemory settles the number of threads, and how much of -mem is left for
// tables. Threads get at most half of it.
func (a *app) shareMemory(listsSets bool) {
	asked := a.threads
	a.threads, a.tables = cmp.Or(asked, min(runtime.GOMAXPROCS(0), maxThreads)), a.mem
	if !listsSets {
		return
	}
	a.threads = int(min(int64(a.threads), freeThreads+a.mem/2/threadScratch))
	a.tables -= int64(max(a.threads-freeThreads, 0)) * threadScratch
	if a.threads < asked {
		a.warn("note: -mem %s has room for only %d threads in this game", memory.Format(a.mem), a.threads)
	}
}

func (b *bound[P]) export(ctx context.Context) error {
	describer, ok := game.Ability[game.Describer](b.game)
	if !ok {
		return usagef("%s has no winning sets, so it has no .pg form", b.words.Kind().Name)
	}
	err := pg.Write(ctx, b.stdout, describer)
	if errors.Is(err, pg.ErrCannot) {
		return badUsage(err)
	}
	return err
}
