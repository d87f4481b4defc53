package proof

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/search"
	"github.com/graphgames/graphgames/solve/internal/sums"
)

// A summer is a solver that works with the Grundy values of parts.
type summer[P any] interface {
	search.Decider[P]
	Game() game.Game[P]
	Ask(ctx context.Context, questions func(*sums.Search[P]) error) error
}

// A sumWriter writes version 2 of the strategy certificate, which proves the Grundy values of parts.
type sumWriter[P any] struct {
	*stream
	game     game.Game[P] // a fork
	splitter game.Splitter[P]
	labeller *game.Labeller[P]
	search   *sums.Search[P]
	opt      Options

	proved map[statement]struct{}
	bytes  int64 // that a checker needs for them
	labels []int
}

// A statement gives the value of a part, or with an option that is not negative says that some option has that value.
type statement struct {
	part   game.Key
	option int
}

func writeSums[P any](ctx context.Context, w io.Writer, s summer[P], opt Options) error {
	g := s.Game()
	bounds, err := s.Decide(ctx, g.Start(), 1)
	if err != nil {
		return err
	}
	fork, err := game.Fork(g)
	if err != nil {
		return err
	}
	splitter, _ := game.Ability[game.Splitter[P]](fork)
	out, err := newStream(w, 2, g.Info().Name, opt.Words, bounds.Low)
	if err != nil {
		return err
	}
	writer := sumWriter[P]{
		stream: out, game: fork, splitter: splitter, labeller: game.NewPartLabeller(fork, splitter), opt: opt,
		proved: map[statement]struct{}{},
	}
	err = s.Ask(ctx, func(search *sums.Search[P]) error {
		writer.search = search
		return writer.start(g.Start())
	})
	if err != nil {
		return err
	}
	return out.close()
}

func (w *sumWriter[P]) start(p *P) error {
	lost, err := w.search.Equals(p, 0)
	grundy := -1
	if err == nil && (lost || w.opt.Grundy) {
		grundy, err = w.search.Value(p)
	}
	if err != nil {
		return err
	}
	w.put(int64(grundy))
	return w.sum(p, max(grundy, 0), grundy >= 0)
}

// A piece is a part with its moves in ascending order.
type piece[P any] struct {
	position *P
	moves    []game.Move
}

func (w *sumWriter[P]) split(p *P) (parts []piece[P]) {
	if _, over := w.game.Outcome(p); over {
		return nil
	}
	all := w.splitter.Split(nil, p)
	for i := range all {
		parts = append(parts, piece[P]{&all[i], slices.Sorted(slices.Values(w.game.Moves(nil, &all[i])))})
	}
	slices.SortFunc(parts, func(a, b piece[P]) int { return slices.Compare(a.moves, b.moves) })
	return parts
}

// sum proves that p has a value, or that it has another.
func (w *sumWriter[P]) sum(p *P, value int, equal bool) (err error) {
	parts, open := w.split(p), -1
	if !equal {
		open, value, err = w.leaveOpen(parts, value)
		w.put(int64(open))
	}
	for i, part := range parts {
		if err == nil && i != open {
			err = w.value(part)
		}
	}
	if err != nil || open < 0 {
		return err
	}
	return w.option(parts[open], value)
}

// leaveOpen picks the largest part whose value is not proved yet, if one of its options is known to have
// the value that it would need. It returns its index, or -1, and that value.
func (w *sumWriter[P]) leaveOpen(parts []piece[P], value int) (open, needed int, err error) {
	open = -1
	for i, part := range parts {
		_, done := w.proved[statement{w.search.Key(part.position), -1}]
		if !done && (open < 0 || len(part.moves) > len(parts[open].moves)) {
			open = i
		}
	}
	for i, part := range parts {
		if open >= 0 && i != open && err == nil {
			var own int
			own, err = w.search.Value(part.position)
			value ^= own
		}
	}
	if open < 0 || err != nil {
		return -1, 0, err
	}
	if found, err := w.search.HasOption(parts[open].position, value); !found {
		return -1, 0, err
	}
	return open, value, nil
}

// enter writes the head of a statement about a part, and reports whether its proof must follow.
func (w *sumWriter[P]) enter(part piece[P], option int) (fresh bool, err error) {
	w.labels = w.labels[:0]
	if _, workspace, err := w.labeller.Label(part.position); err == nil {
		w.labels = workspace.Labelling(w.labels)
	}
	s := statement{w.search.Key(part.position), option}
	if _, done := w.proved[s]; done {
		return false, w.putStep(stepKnown, w.labels)
	}
	w.bytes += 64
	if w.bytes > w.opt.Memory {
		return false, fmt.Errorf("the proved parts are over the memory limit of %d bytes", w.opt.Memory)
	}
	return true, w.putStep(stepProved, w.labels)
}

func (w *sumWriter[P]) leave(part piece[P], option int) {
	w.proved[statement{w.search.Key(part.position), option}] = struct{}{}
	if w.opt.Progress != nil && len(w.proved)%4096 == 0 {
		w.opt.Progress(len(w.proved))
	}
}

func (w *sumWriter[P]) value(part piece[P]) error {
	if fresh, err := w.enter(part, -1); !fresh || err != nil {
		return err
	}
	value, err := w.search.Value(part.position)
	w.put(int64(value))
	for lower := 0; lower < value && err == nil; lower++ {
		err = w.option(part, lower)
	}
	next := new(P)
	for i := 0; i < len(part.moves) && err == nil; i++ {
		w.game.Play(next, part.position, part.moves[i])
		if score, over := w.game.Outcome(next); !over || !w.game.Turn(part.position).Prefers(0, score) {
			err = w.sum(next, value, false)
		}
	}
	w.leave(part, -1)
	return err
}

func (w *sumWriter[P]) option(part piece[P], value int) error {
	if fresh, err := w.enter(part, value); !fresh || err != nil {
		return err
	}
	m, found, err := w.search.MoveTo(part.position, value)
	if !found || err != nil {
		return cmp.Or(err, search.ErrContradiction)
	}
	w.put(int64(m))
	next := new(P)
	w.game.Play(next, part.position, m)
	err = w.sum(next, value, true)
	w.leave(part, value)
	return err
}
