package solve

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/checkpoint"
	"github.com/graphgames/graphgames/solve/internal/cluster"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// ErrCheckpoint is wrapped by the error for a checkpoint file that cannot be
// read, is refused, or cannot be written.
var ErrCheckpoint = checkpoint.Err

// A session is one call of [With]. It travels in the context, so that it reaches a
// solver of this package through any wrapper.
type session[P any] struct {
	game   game.Game[P]
	root   *P
	opt    Options
	asking search.Node[P] // the position of the current question

	keeper *base[P] // the solver that keeps the checkpoint, if one does
	log    *checkpoint.Log
	err    error // why the checkpoint could not be opened
	caller context.Context
}

type sessionKey struct{}

// open makes sure that s keeps the checkpoint, before any work is at stake. It does so
// with a question that needs no answer.
func (n *session[P]) open(ctx context.Context, s Solver[P]) error {
	ended, cancel := context.WithCancel(ctx)
	cancel()
	n.asking = search.Node[P]{Position: n.root}
	s.Decide(ended, n.root, -game.MaxScore)
	if n.keeper == nil {
		return fmt.Errorf("solve: only the algorithms %s and %s keep checkpoints; a solver that wraps one must pass on "+
			"the context and the position", DFS, DFPN)
	}
	return n.err
}

// unfit returns why the session can have no checkpoint.
func (n *session[P]) unfit() error {
	switch g := n.game; {
	case g.Info().Name == "":
		return errors.New("solve: a checkpoint needs a name for the game: set Name in its Info, or in its goal")
	case !bytes.Equal(g.Encode(nil, n.root), g.Encode(nil, g.Start())):
		return errors.New("solve: a checkpoint is kept only for a search from the start of the game")
	}
	return nil
}

// checkpointFor returns the log for a search of p, if that is the question of a session
// with a checkpoint. The first such question opens the file.
func (b *base[P]) checkpointFor(ctx context.Context, p *P) (*checkpoint.Log, error) {
	n, ok := ctx.Value(sessionKey{}).(*session[P])
	if !ok || n.asking.Position != p || b.resumable == nil {
		return nil, nil
	}
	if n.keeper == nil {
		opt := n.opt
		if opt.Checkpoint == "" && b.opt.Checkpoint != "" && n.unfit() == nil {
			opt = b.opt
		}
		if opt.Checkpoint == "" || b.game.Info() != n.game.Info() {
			return nil, nil
		}
		n.keeper, n.err = b, n.unfit()
		if n.err == nil {
			n.log, n.err = resume(n.caller, b.resumable, b.link, opt)
		}
	}
	if n.keeper != b || n.err != nil {
		return nil, n.err
	}
	n.log.SetRoot(n.asking.Path)
	return n.log, nil
}

// resume fills a table from the checkpoint, if there is one, and returns its log.
func resume[P any](ctx context.Context, t *transpositions[P], link *cluster.Link, opt Options) (*checkpoint.Log, error) {
	t.game.SetContext(ctx)
	replayer := checkpoint.Replayer[P]{Game: t.game}
	var cache checkpoint.Cache
	if link != nil {
		cache = link
	}
	return checkpoint.Open(ctx, opt.Checkpoint, t.game.Original.Info().Name, opt.CheckpointEvery, cache, func(f *checkpoint.Fact) error {
		p, err := replayer.Reach(f.Place)
		if err != nil {
			return fmt.Errorf("the file does not fit the rules of this game: %w", err)
		}
		key, v := t.game.Key(p), verdict{f.Bounds, f.Zone}
		if t.game.Zoner == nil {
			t.probe(p, key, &v, 0)
		}
		t.store(p, key, &v, f.Work)
		return nil
	})
}
