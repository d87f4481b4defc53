package proof

import (
	"cmp"
	"context"
	"io"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// A strategist writes a strategy certificate as it walks the strategy. It remembers the
// proved positions as a checker will, in two generations, but by their keys.
type strategist[P any] struct {
	*search.Oracle[P]
	opt Options
	*stream
	labeller *game.Labeller[P] // nil if positions are not relabelled
	exact    *search.Game[P]   // for the keys of those that are not

	prover    game.Player
	score     int
	proved    [2]map[game.Key]struct{}
	bytes     int64 // that a checker needs for the young generation
	positions int
	labels    []int
}

func writeStrategy[P any](ctx context.Context, w io.Writer, oracle *search.Oracle[P], opt Options) error {
	g := oracle.Original
	score, _, err := oracle.Value(ctx, search.Node[P]{Position: g.Start()})
	if err != nil {
		return err
	}
	out, err := newStream(w, 1, g.Info().Name, opt.Words, score)
	if err != nil {
		return err
	}
	s := &strategist[P]{Oracle: oracle, opt: opt, stream: out, score: score, exact: &search.Game[P]{Game: g}}
	if describer, ok := game.Ability[game.Describer](g); !opt.Exact && (!ok || describer.Describe().Sets == nil) {
		s.labeller = game.NewLabeller(g)
	}
	for s.prover = game.Max; s.prover <= game.Min; s.prover++ {
		if worst := 2*int(s.prover) - 1; !g.Info().Scored && score == worst {
			continue
		}
		s.proved, s.bytes = [2]map[game.Key]struct{}{{}, {}}, 0
		if err := s.prove(ctx, g.Start(), 0); err != nil {
			return err
		}
	}
	return out.close()
}

func (s *strategist[P]) keeps(score int) bool { return !s.prover.Prefers(s.score, score) }

// locate returns the key of p and the size of a checker's form of it, and leaves its
// relabelling in s.labels.
func (s *strategist[P]) locate(p *P) (game.Key, int) {
	s.labels = s.labels[:0]
	if s.labeller != nil {
		if shape, w, err := s.labeller.Label(p); err == nil && len(shape.Colours) > 0 {
			s.labels = w.Labelling(s.labels)
			n := len(s.labels)
			return s.labeller.SymmetryKey(p), 4 + 2*n + 10*len(shape.Counters) + (len(shape.Layers)+1)*(n*n/16+1)
		}
	}
	return s.exact.SymmetryKey(p), 1 + len(s.Encode(nil, p))
}

func (s *strategist[P]) isProved(key game.Key) bool {
	_, young := s.proved[0][key]
	_, old := s.proved[1][key]
	return young || old
}

func (s *strategist[P]) prove(ctx context.Context, p *P, depth int) error {
	if score, over := s.Outcome(p); over {
		if !s.keeps(score) {
			return search.ErrContradiction
		}
		return nil
	}
	if s.bytes > s.opt.Memory/3 {
		s.proved, s.bytes = [2]map[game.Key]struct{}{{}, s.proved[0]}, 0
		s.put(stepForget)
	}
	key, size := s.locate(p)
	step := int64(stepProved)
	if s.isProved(key) {
		step = stepKnown
	}
	err := s.putStep(step, s.labels)
	if err == nil && step == stepProved {
		err = s.expand(ctx, p, depth)
	}
	if _, young := s.proved[0][key]; !young {
		s.proved[0][key], s.bytes = struct{}{}, s.bytes+int64(size)+64
	}
	return err
}

func (s *strategist[P]) expand(ctx context.Context, p *P, depth int) error {
	moves := s.Moves(nil, p)
	slices.Sort(moves)
	if err := search.CheckMoves(moves, depth); err != nil || ctx.Err() != nil {
		return cmp.Or(err, ctx.Err())
	}
	if s.Turn(p) == s.prover {
		m, err := s.choose(ctx, p)
		if err != nil {
			return err
		}
		s.put(int64(m))
		moves = []game.Move{m}
	}
	next := new(P)
	for _, m := range moves {
		s.Play(next, p, m)
		if err := s.prove(ctx, next, depth+1); err != nil {
			return err
		}
	}
	s.positions++
	if s.opt.Progress != nil && s.positions%4096 == 0 {
		s.opt.Progress(s.positions)
	}
	return nil
}

// choose prefers a move that needs no more proof, and otherwise asks the solver.
func (s *strategist[P]) choose(ctx context.Context, p *P) (game.Move, error) {
	next := new(P)
	for _, m := range s.Candidates(nil, p) {
		s.Play(next, p, m)
		if score, over := s.Outcome(next); over {
			if s.keeps(score) {
				return m, nil
			}
		} else if key, _ := s.locate(next); s.isProved(key) {
			return m, nil
		}
	}
	m, _, err := s.Best(ctx, search.Node[P]{Position: p}, s.score)
	return m, err
}
