package prover

import (
	"context"
	"errors"
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/evidence"
	"github.com/graphgames/graphgames/solve/internal/cert"
	"github.com/graphgames/graphgames/solve/internal/claims"
	"github.com/graphgames/graphgames/solve/internal/search"
	"github.com/graphgames/graphgames/solve/internal/table"
	"github.com/graphgames/graphgames/solve/internal/zones"
)

// A worker is one goroutine of a prover.
type worker[P any] struct {
	*Prover[P]
	ctx          context.Context
	advise       advice[P]   // nil unless the solver is an adviser
	real, weaker *variant[P] // the second may be nil
	frames       search.Stack[frame[P]]

	line            claims.Line
	entered, resume int // the length of the line, and the one that claims.ErrOvertaken unwinds to
	written, budget int

	wins       *zones.Hand[zoneNode] // nil unless proofs for Max have zones
	scratch    [2]game.Zone
	labellings [2]labelling
	node       cert.Node
	links      []cert.Link
	waiters    []int // the edges that those give to Waiter
	encoded    []byte
}

// advice is a question to one thread of a solver.
type advice[P any] func(context.Context, *P, search.Question) (game.Bounds, error)

// A variant is the game, or the same with a weaker goal, for one worker. The solver's fork suggests
// moves, and the evidence says what a checker will accept.
type variant[P any] struct {
	*search.Game[P]
	evidence evidence.Fork[P]
	zoned    evidence.Zoned[P] // or nil
}

// A bound is what is to be proved: that a player can force a score no worse than this.
type bound struct {
	prover game.Player
	score  int
}

func (b bound) metBy(scores game.Bounds) bool { return scores.Assures(b.prover, b.score) }

// A frame is a position on the current line.
type frame[P any] struct {
	in       *variant[P]
	depth    int
	want     bound
	position *P
	offered  []game.Move // what Client must choose from, if anything
	limited  bool        // whether a short win has been asked for on the way here

	key    game.Key          // of the positions that its node will serve
	label  labelling         // from its vertices to those of that node
	shown  evidence.Position // what the node says of it
	before int               // the nodes that the worker had written when it began on this one

	moves []game.Move
	links
	proof reference
}

// A reference says why a frame has its bound.
type reference struct {
	node  int       // or 0 for a leaf
	label labelling // from the vertices of the node to those of the frame

	// In a proof with zones: the free edges and the number of moves that Maker needs.
	zone  game.Zone
	limit int
}

var errBudget = errors.New("the proof is large enough for several workers")

func newWorker[P any](p *Prover[P], advise advice[P], fork *search.Game[P]) *worker[P] {
	w := &worker[P]{Prover: p, advise: advise, real: newVariant(fork, p.known)}
	w.line.Dice.Seed(uint64(len(p.workers)), 0)
	if advise != nil && fork.Relaxed != nil && p.known.Implies {
		w.weaker = newVariant(fork.Relaxed, evidence.Known{Reduction: true})
	}
	if w.real.zoned != nil {
		w.wins, w.scratch = p.zones.Hand(), [2]game.Zone{w.newZone(), w.newZone()}
	}
	return w
}

func newVariant[P any](fork *search.Game[P], known evidence.Known) *variant[P] {
	shown := fork.Game.(evidence.Source[P]).Evidence(known) // Covers has made sure of that
	return &variant[P]{Game: fork, evidence: shown, zoned: shown.Zoned()}
}

// setContext lets the forks stop when ctx ends.
func (w *worker[P]) setContext(ctx context.Context) {
	w.ctx = ctx
	w.real.SetContext(ctx)
	w.real.evidence.SetContext(ctx)
}

// at returns the frame after a path of legal moves from the start.
func (w *worker[P]) at(path []game.Move, want bound) *frame[P] {
	f := w.frames.At(0)
	*f = frame[P]{in: w.real, want: want, position: w.real.Start()}
	for _, m := range path {
		f = w.after(f, m)
	}
	return f
}

// below returns the next frame, whose position is yet to be set.
func (w *worker[P]) below(f *frame[P]) *frame[P] {
	c := w.frames.At(f.depth + 1)
	if c.position == nil {
		c.position = new(P)
	}
	c.in, c.depth, c.want, c.offered, c.limited = f.in, f.depth+1, f.want, c.offered[:0], f.limited
	return c
}

// after returns the frame after a legal move.
func (w *worker[P]) after(f *frame[P], m game.Move) *frame[P] {
	c := w.below(f)
	f.in.Play(c.position, f.position, m)
	c.offered = f.in.evidence.Offered(c.offered, m)
	return c
}

// run proves the position after a path. With a budget, it ends once it has written so many nodes.
func (w *worker[P]) run(ctx context.Context, path []game.Move, want bound, shared *claims.Table, budget int) (_ cert.Ref, err error) {
	defer search.Recover(&err)
	w.entered, w.budget = 0, budget
	w.line.Join(shared)
	w.setContext(ctx)
	f := w.at(path, want)
	if err := w.prove(f, false); err != nil {
		return cert.Ref{}, err
	}
	return w.refer(new(labelling), &f.proof, w.identity), nil
}

// prove sets f.proof. No offer is pending in f.
func (w *worker[P]) prove(f *frame[P], deferrable bool) error {
	switch {
	case w.settled(f):
		return nil
	case f.in.Over(f.position):
		return errMismatch
	case !w.line.Enter(f.key, deferrable, 0):
		return claims.ErrBusy
	}
	w.entered++
	err := w.expand(f)
	w.entered--
	w.line.Leave(err == nil)
	if err == claims.ErrOvertaken && w.resume == w.entered {
		return w.prove(f, false)
	}
	return err
}

// settled sets f.proof if that takes no new node. Otherwise it sets the key and the label of f.
func (w *worker[P]) settled(f *frame[P]) bool {
	f.proof.node, f.proof.limit = 0, 0
	if f.hasZones() && f.proof.zone == nil {
		f.proof.zone = w.newZone()
	}
	f.proof.zone.Clear()
	if score, over := f.in.Outcome(f.position); over {
		return f.want.metBy(game.Exactly(score))
	}
	// With zones there are no leaves, as a leaf would not tell its zone.
	return f.want.metBy(f.in.Scores) || !f.hasZones() && f.in.evidence.IsLeaf(f.position, f.want.prover, f.want.score) ||
		w.recall(f)
}

// lemma returns the reason, if there is one, that proves f with a single node.
func (f *frame[P]) lemma() (game.Reason, bool) {
	if f.hasZones() {
		return game.Reason{}, false
	}
	return f.in.evidence.Lemma(f.position, f.want.prover, f.want.score)
}

// recall looks for a node that proves f.
func (w *worker[P]) recall(f *frame[P]) bool {
	if f.hasZones() {
		return w.recallZone(f)
	}
	key, names := f.in.evidence.Class(f.position)
	f.key = KeyFor(f.want.prover, key)
	w.set(&f.label, names)
	e, ok := w.table.Get(f.key, nil)
	if !ok || !f.want.metBy(game.Exactly(int(e.Note))) {
		return false
	}
	f.proof.node = int(uint16(e.Low)) | int(e.High)<<16
	f.proof.label.invert(f.label)
	return true
}

// KeyFor returns a key for a position in one player's proof, which differs from that in the other's.
func KeyFor(prover game.Player, key game.Key) game.Key {
	return game.Key{key[0] ^ uint64(prover)*0x9E3779B97F4A7C15, key[1] ^ uint64(prover)*0xBF58476D1CE4E5B9}
}

// hasZones reports whether f is part of a proof for Maker that uses zones.
func (f *frame[P]) hasZones() bool { return f.in.zoned != nil && f.want.prover == game.Max }

// expand writes a node for f.
func (w *worker[P]) expand(f *frame[P]) error {
	if err := w.interrupted(); err != nil {
		return err
	}
	f.before = w.written
	f.links.reset()
	if reason, ok := f.lemma(); ok {
		return w.byReason(f, reason)
	}
	if done, err := w.bySimpler(f); done || err != nil {
		return err
	}
	f.show()
	var err error
	if f.shown.Turn == f.want.prover {
		err = w.bestMove(f)
	} else {
		err = w.replies(f)
	}
	if err != nil {
		return err
	}
	if f.hasZones() {
		w.shrink(f)
	}
	return w.conclude(f, cert.Node{Links: w.linksOf(f), Symmetries: f.symmetries})
}

func (f *frame[P]) show() { f.in.evidence.Show(&f.shown, f.position, f.want.prover) }

func (w *worker[P]) interrupted() error {
	if depth, ok := w.line.Overtaken(); ok {
		w.resume = depth
		return claims.ErrOvertaken
	}
	if w.budget != 0 && w.written >= w.budget {
		return errBudget
	}
	return w.ctx.Err()
}

// byReason records the witness of a lemma. Gifts to Max take a node of their own, which is then a leaf.
func (w *worker[P]) byReason(f *frame[P], reason game.Reason) error {
	var n cert.Node
	f.show()
	for _, m := range reason.Witness {
		n.Witness = append(n.Witness, w.renamed(m, f.label))
	}
	if n.Witness != nil {
		return w.conclude(f, n)
	}
	for _, m := range reason.Gifts {
		f.shown.Free.Remove(int(m))
		f.shown.Owned[game.Max].Add(int(m))
	}
	number, err := w.write(f, cert.Node{Alias: new(cert.Ref)})
	if err != nil {
		return err
	}
	f.show()
	alias := w.refer(&f.labels, &reference{node: number, label: w.identity}, w.identity)
	return w.conclude(f, cert.Node{Alias: &alias})
}

// write writes what is shown of f, with the proof that n has, and returns the number of the node.
func (w *worker[P]) write(f *frame[P], n cert.Node) (int, error) {
	n.Prover, n.Bound, n.Weaker, n.Cells = int(f.want.prover), f.want.score, n.Weaker || f.in == w.weaker, w.node.Cells
	w.node = n
	w.store(&w.node, &f.shown, f.label)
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
	f.proof.node = number
	f.proof.label.invert(f.label)
	work := uint8(bits.Len(uint(w.written - f.before)))
	if f.hasZones() {
		w.rememberZone(f, work)
	} else {
		w.table.Put(f.key, table.Entry{Low: int16(number), High: int16(number >> 16), Note: int16(f.want.score), Work: work}, nil)
	}
	return nil
}

// refer returns a reference as a node with the given labels has it. It appends to store.
func (w *worker[P]) refer(store *labelling, r *reference, label labelling) cert.Ref {
	if r.node == 0 || !w.symmetric {
		return cert.Ref{Node: r.node}
	}
	start := len(*store)
	*store = compose(*store, r.label, label)
	return cert.Ref{Node: r.node, Label: (*store)[start:]}
}
