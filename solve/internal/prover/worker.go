package prover

import (
	"context"
	"errors"
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/live"
	"github.com/graphgames/graphgames/internal/residue"
	"github.com/graphgames/graphgames/solve/internal/cert"
	"github.com/graphgames/graphgames/solve/internal/claims"
	"github.com/graphgames/graphgames/solve/internal/search"
	"github.com/graphgames/graphgames/solve/internal/table"
)

// A worker is one goroutine of a prover.
type worker[P any] struct {
	*Prover[P]
	ctx          context.Context
	advise       func(context.Context, *P, search.Question) (game.Bounds, error) // nil unless the solver is a panel
	real, weaker *variant[P]                                                     // the second may be nil
	frames       search.Stack[frame[P]]

	line            claims.Line
	entered, resume int // the length of the line, and the one that errOvertaken unwinds to
	written, budget int

	sketch  sketch
	pairing live.Pairing
	absent  [][2]byte
	lost    []int
	node    cert.Node
	encoded []byte
}

// A variant is the game, or the same with a weaker goal, for one worker.
type variant[P any] struct {
	*statement
	*search.Game[P]
	sets    live.Source[P] // nil unless a checker knows the winning sets
	residue residue.Reducer
	cuts    *residue.Cuts
}

// A frame is a position on the current line twice over: as the game has it, for the solver,
// and as a certificate has it.
type frame[P any] struct {
	in    *variant[P]
	depth int
	want  bound
	real  *P
	position
	offer   game.Move // what Client must choose from, or 0
	limited bool      // whether a short win has been asked for on the way here

	shown   *position // what the node has: the position, or trimmed
	trimmed position  // without dead edges
	place             // whose label leads to the vertices of the node
	maker   place     // of Maker's graph alone, in a proof with zones
	placed  bool      // whether maker is known

	moves []game.Move
	links
	proof reference
}

// A reference says why a frame has its bound.
type reference struct {
	node  int       // or 0 for a leaf
	label labelling // from the vertices of the node to those of the frame

	// In a proof with zones: the free edges and the moves that Maker needs.
	zone  edgeSet
	limit int
}

var (
	errBudget    = errors.New("the proof is large enough for several workers")
	errDeferred  = errors.New("another worker is in the position")
	errOvertaken = errors.New("another worker has proved a position on this line")
)

func newWorker[P any](p *Prover[P], advise func(context.Context, *P, search.Question) (game.Bounds, error), fork *search.Game[P]) *worker[P] {
	w := &worker[P]{Prover: p, advise: advise, real: newVariant(p.statement, fork)}
	w.line.Dice.Seed(uint64(len(p.workers)), 0)
	if advise != nil && fork.Relaxed != nil && p.weaker != nil {
		w.weaker = newVariant(p.weaker, fork.Relaxed)
	}
	return w
}

func newVariant[P any](s *statement, fork *search.Game[P]) *variant[P] {
	v := &variant[P]{statement: s, Game: fork}
	if s.potential != [2]bool{} {
		v.sets, _ = game.Ability[live.Source[P]](fork.Game)
	}
	if s.residues {
		v.residue.Goal, v.cuts = s.goals[0].Reduction, residue.NewCuts(s.goals[0].Reduction, s.Bias)
		v.cuts.Dual = true
	}
	return v
}

// at returns the frame after a path of legal moves from the start.
func (w *worker[P]) at(path []game.Move, want bound) *frame[P] {
	f := w.frames.At(0)
	*f = frame[P]{in: w.real, want: want, real: w.real.Start()}
	w.load(&f.position, &cert.Node{Turn: w.First, Owed: w.Bias[w.First], Limit: w.Limit, Cells: w.Cells})
	for _, m := range path {
		f = w.after(f, m)
	}
	return f
}

// below returns the next frame, with the position of f.
func (w *worker[P]) below(f *frame[P]) *frame[P] {
	c := w.frames.At(f.depth + 1)
	if c.real == nil {
		c.real = new(P)
	}
	c.in, c.depth, c.want, c.offer, c.limited, c.placed = f.in, f.depth+1, f.want, 0, f.limited, false
	c.position.set(&f.position)
	return c
}

// after returns the frame after a legal move.
func (w *worker[P]) after(f *frame[P], m game.Move) *frame[P] {
	c := w.below(f)
	f.in.Play(c.real, f.real, m)
	switch {
	case m >= offerUnit:
		c.offer = m
	case f.offer != 0:
		i, j := offered(f.offer)
		c.turn = game.Max
		w.claim(&c.position, w.edges[i+j-int(m)])
		w.claim(&c.position, w.edges[m])
	default:
		w.claim(&c.position, w.edges[m])
		if f.placed && f.turn == game.Min {
			c.maker, c.placed = f.maker, true
		}
	}
	return c
}

// run proves the position after a path. With a budget, it ends once it has written so many nodes.
func (w *worker[P]) run(ctx context.Context, path []game.Move, want bound, shared *claims.Table, budget int) (_ cert.Ref, err error) {
	defer search.Recover(&err)
	w.ctx, w.entered, w.budget = ctx, 0, budget
	w.line.Join(shared)
	w.real.SetContext(ctx)
	f := w.at(path, want)
	if err := w.prove(f, false); err != nil {
		return cert.Ref{}, err
	}
	return w.refer(new([]byte), &f.proof, &identity), nil
}

// prove sets f.proof. No offer is pending in f.
func (w *worker[P]) prove(f *frame[P], deferrable bool) error {
	switch {
	case w.settled(f):
		return nil
	case f.in.Over(f.real):
		return errMismatch
	case !w.line.Enter(f.key, deferrable, 0):
		return errDeferred
	}
	w.entered++
	err := w.expand(f)
	w.entered--
	w.line.Leave(err == nil)
	if err == errOvertaken && w.resume == w.entered {
		return w.prove(f, false)
	}
	return err
}

// settled sets f.proof if that takes no new node. Otherwise it leaves the place of f and its sketch.
func (w *worker[P]) settled(f *frame[P]) bool {
	f.proof.node, f.proof.limit, f.proof.zone, f.shown = 0, 0, w.empty(f.proof.zone), &f.position
	if score, over := f.in.Outcome(f.real); over {
		return f.want.metBy(game.Exactly(score))
	}
	return w.evident(f) || w.recall(f)
}

// recall looks for a node that proves f.
func (w *worker[P]) recall(f *frame[P]) bool {
	if f.hasZones() {
		return w.recallZone(f)
	}
	w.sketch.locate(&f.place, f.in.statement, f.shown, &f.in.residue, f.want.prover)
	e, ok := w.table.Get(f.key)
	if !ok || !f.want.metBy(game.Exactly(int(e.Note))) {
		return false
	}
	f.proof.node, f.proof.label = int(uint16(e.Low))|int(e.High)<<16, f.label.inverse(w.Order)
	return true
}

// hasZones reports whether f is part of a proof for Maker that uses zones.
func (f *frame[P]) hasZones() bool { return f.in.zones && f.want.prover == game.Max }

// expand writes a node for f.
func (w *worker[P]) expand(f *frame[P]) error {
	if err := w.interrupted(); err != nil {
		return err
	}
	f.links.reset(w.written)
	if done, err := w.byWitness(f); done || err != nil {
		return err
	}
	if done, err := w.bySimpler(f); done || err != nil {
		return err
	}
	var err error
	switch {
	case w.Family == "waiterclient":
		err = w.rounds(f)
	case f.turn == f.want.prover:
		err = w.bestMove(f)
	default:
		err = w.replies(f)
	}
	if err != nil {
		return err
	}
	if f.hasZones() {
		w.shrink(f)
	}
	return w.conclude(f, cert.Node{Links: f.list, Symmetries: f.symmetries})
}

func (w *worker[P]) interrupted() error {
	if depth, ok := w.line.Overtaken(); ok {
		w.resume = depth
		return errOvertaken
	}
	if w.budget != 0 && w.written >= w.budget {
		return errBudget
	}
	return w.ctx.Err()
}

// write writes what is shown of f, with the proof that n has, and returns the number of the node.
func (w *worker[P]) write(f *frame[P], n cert.Node) (int, error) {
	n.Prover, n.Bound, n.Weaker, n.Cells = int(f.want.prover), f.want.score, n.Weaker || f.in == w.weaker, w.node.Cells
	w.node = n
	w.store(&w.node, f.shown, &f.label)
	number, err := w.out.Add(&w.node, &w.encoded)
	w.written++
	if w.written%4096 == 0 && w.opt.Progress != nil && w == w.workers[0] {
		w.opt.Progress(number)
	}
	return number, err
}

// conclude writes the node of f, makes it the proof of f, and remembers it.
func (w *worker[P]) conclude(f *frame[P], n cert.Node) error {
	number, err := w.write(f, n)
	if err != nil {
		return err
	}
	f.proof.node, f.proof.label = number, f.label.inverse(w.Order)
	if f.hasZones() {
		w.rememberZone(f)
	} else {
		work := uint8(bits.Len(uint(w.written - f.before)))
		w.table.Put(f.key, table.Entry{Low: int16(number), High: int16(number >> 16), Note: int16(f.want.score), Work: work})
	}
	return nil
}

// refer returns a reference as a node with the given labels has it. It appends to store.
func (w *worker[P]) refer(store *[]byte, r *reference, label *labelling) cert.Ref {
	if r.node == 0 || !w.symmetric {
		return cert.Ref{Node: r.node}
	}
	both := compose(r.label[:w.Order], label)
	*store = append(*store, both[:w.Order]...)
	return cert.Ref{Node: r.node, Label: (*store)[len(*store)-w.Order:]}
}
