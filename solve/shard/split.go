package shard

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"unicode/utf8"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// Split cuts the solve of g into the given number of jobs, from 1 to 100,000, and
// writes the plan to dir, which it makes if need be. The game needs a name in its
// Info. The label is any text, and is kept for [ReadPlan].
//
// It follows the game's candidate moves from the start until there are enough
// positions that the game's keys tell apart, and deals them out in order. A job
// may get several positions, or in a small game none.
//
// If dir has this split already, Split does nothing. If it has another, that is an error.
func Split[P any](ctx context.Context, dir string, g game.Game[P], jobs int, label string) error {
	return report(ctx, split(ctx, dir, g, jobs, label))
}

func split[P any](ctx context.Context, dir string, g game.Game[P], jobs int, label string) error {
	switch {
	case jobs < 1 || jobs > maxJobs:
		return fmt.Errorf("%w: %d jobs, where 1 to %d are allowed", ErrUsage, jobs, maxJobs)
	case dir == "":
		return fmt.Errorf("%w: the name of the directory is empty", ErrUsage)
	case g == nil || g.Info().Name == "":
		return fmt.Errorf("%w: only a game with a name can be split; in package rules its goal must have one", ErrUsage)
	case !utf8.ValidString(g.Info().Name) || !utf8.ValidString(label):
		return fmt.Errorf("%w: the name of the game or the label is not UTF-8", ErrUsage)
	}
	p := &plan{Game: g.Info().Name, Fingerprint: fingerprint(g), Label: label, Jobs: jobs}
	switch old, err := readPlan(dir); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case old.Game != p.Game || old.Jobs != jobs || old.Label != label:
		return fmt.Errorf("%w: %s already holds another split, of %q into %d jobs with the label %q",
			ErrUsage, dir, old.Game, old.Jobs, old.Label)
	default:
		return old.adopt(dir, p.Fingerprint)
	}
	fork, err := search.NewGame(g, 0)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUsage, err)
	}
	fork.SetContext(ctx)
	s := &splitter[P]{game: fork, plan: p, seen: map[game.Key]int{}}
	if err := s.grow(ctx); err != nil {
		return err
	}
	// Neighbours go together: they have most positions in common, and one of them
	// often makes the others needless.
	leaves := p.leaves()
	for i, leaf := range leaves {
		p.Nodes[leaf].Job = int(int64(i) * int64(min(jobs, len(leaves))) / int64(len(leaves)))
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	return p.write(dir)
}

// maxDepth ends the cutting of a game that hardly branches.
const maxDepth = 200

// A splitter grows a plan breadth first. It keeps no position, as those can be large.
type splitter[P any] struct {
	game   *search.Game[P]
	plan   *plan
	leaves int

	// Positions are merged only at the same depth, so that the plan has no cycle.
	depth int
	seen  map[game.Key]int // the nodes at that depth
}

func (s *splitter[P]) grow(ctx context.Context) error {
	if _, err := s.add(s.game.Start(), 0, nil); err != nil {
		return err
	}
	// The start is always expanded, so that the plan can name a best move.
	for i := 0; i < len(s.plan.Nodes) && (i == 0 || s.leaves < s.plan.Jobs); i++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		if path := s.plan.path(i); s.plan.Nodes[i].isLeaf() && len(path) < maxDepth {
			if err := s.expand(i, path); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *splitter[P]) expand(i int, path []game.Move) error {
	p, next := s.game.Start(), new(P)
	for _, m := range path {
		s.game.Play(p, p, m)
	}
	moves := s.game.Candidates(nil, p)
	if len(moves) == 0 {
		return errors.New("the game has a position that is not over but has no move")
	}
	var children []child
	listed := map[int]bool{}
	for _, m := range moves {
		s.game.Play(next, p, m)
		j, err := s.add(next, i, append(path, m))
		if err != nil {
			return err
		}
		if !listed[j] {
			children, listed[j] = append(children, child{m, j}), true
		}
	}
	s.plan.Nodes[i].Turn, s.plan.Nodes[i].Children = s.game.Turn(p), slices.Clone(children)
	s.leaves--
	return nil
}

// add returns the node for p, which may be a new one.
func (s *splitter[P]) add(p *P, parent int, path []game.Move) (int, error) {
	if len(path) > s.depth {
		s.depth = len(path)
		clear(s.seen)
	}
	known := s.game.Scores
	if score, over := s.game.Outcome(p); over {
		known = known.Meet(game.Bounds{Low: score, High: score})
	} else {
		key := s.game.Key(p)
		if i, ok := s.seen[key]; ok {
			return i, nil
		}
		s.seen[key] = len(s.plan.Nodes)
		if len(path) > 0 {
			known = s.game.Bounds(p)
		}
	}
	if known.Low > known.High {
		return 0, fmt.Errorf("after the moves %v the game has a score that its Info does not allow", path)
	}
	n := node{Low: known.Low, High: known.High, parent: parent}
	if n.isLeaf() {
		s.leaves++
	}
	s.plan.Nodes = append(s.plan.Nodes, n)
	return len(s.plan.Nodes) - 1, nil
}
