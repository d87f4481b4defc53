package lean

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/check"
)

// A position has Maker's graph or the shared one, and the limit on Maker's moves or 0.
type position struct {
	owned, free *graph.Graph
	turn        game.Player
	limit       int
}

// A node is as in Checker/Table.lean. Only Maker has a zone, which includes the edges that he owns.
type node struct {
	depth       int
	owned, zone *graph.Graph
	links       []link
}

// A link leads by an edge to a node, whose vertex v it calls labels[v].
type link struct {
	edge   graph.Edge
	to     *node
	labels []int
}

// An unfolder restates a certificate with no lemmas but relabelling and Maker's zones. It follows the
// certificate as far as those two explain it, and asks a solver for the winner's other moves.
type unfolder struct {
	game.Description
	winner  game.Player
	empty   *graph.Graph // on the vertices of the board
	options solve.Options
	canon   canon.Workspace
	proved  map[game.Key]link // in canonical labels
}

// positionBytes is about the memory that a proved position takes.
const positionBytes = 2048

// prove returns a link to a node that shows the winner's win of p. The guide may be a leaf.
func (u *unfolder) prove(ctx context.Context, p position, guide check.Reference) (link, error) {
	if err := ctx.Err(); err != nil {
		return link{}, err
	}
	if int64(len(u.proved)) >= min(u.options.Memory/positionBytes, 1<<numberBits) {
		return link{}, fmt.Errorf("its form for Lean has over %d positions, which is %w", len(u.proved), check.ErrMemory)
	}
	var guides []check.Link
	if next, ok := guide.Node(); ok {
		if q := (position{next.Graphs[0], next.Free, game.Player(next.Turn), next.Limit}); u.asGoodAs(p, q) {
			p, guides = q, next.Links
			if next.Alias != nil {
				return u.prove(ctx, p, *next.Alias)
			}
		}
	}
	return u.once(p, func() (link, error) {
		x, err := u.expand(ctx, p, guides)
		if err != nil || !u.hasZones() {
			return u.linkTo(x), err
		}
		// Many positions are won in the same way, and need only one node.
		needed := position{x.owned, without(x.zone, x.owned), p.turn, (x.depth + 1) / 2}
		return u.once(needed, func() (link, error) { return u.linkTo(x), nil })
	})
}

// once calls prove for p, unless an isomorphic position is proved already.
func (u *unfolder) once(p position, prove func() (link, error)) (link, error) {
	colours := make([]int, p.owned.Order())
	for i, v := range u.Goals[0].Fixed {
		colours[v] = i + 1
	}
	if err := u.canon.Label(colours, p.owned, p.free); err != nil {
		return link{}, err
	}
	key, labels := u.canon.Key(uint64(2*p.limit)+uint64(p.turn)), u.canon.Labelling(nil)
	if l, ok := u.proved[key]; ok {
		return l.renamed(inverse(labels)), nil
	}
	l, err := prove()
	if err == nil {
		u.proved[key] = l.renamed(labels)
	}
	return l, err
}

// linkTo returns the link that relabels nothing.
func (u *unfolder) linkTo(x *node) link {
	labels := make([]int, u.Board.Order())
	for v := range labels {
		labels[v] = v
	}
	return link{to: x, labels: labels}
}

func (u *unfolder) hasZones() bool { return rules.Family(u.Family) == rules.MakerBreaker }

// asGoodAs reports whether Lean's checker takes a win of q for one of p.
func (u *unfolder) asGoodAs(p, q position) bool {
	if !u.hasZones() {
		return p.turn == q.turn && p.owned.Equal(q.owned) && p.free.Equal(q.free)
	}
	return p.turn == q.turn && (p.limit == 0 || q.limit != 0 && q.limit <= p.limit) &&
		without(q.owned, p.owned).Size() == 0 && without(without(q.free, p.free), p.owned).Size() == 0
}

// expand returns the node of p, which must be the position that was labelled last.
func (u *unfolder) expand(ctx context.Context, p position, guides []check.Link) (x *node, err error) {
	x = &node{owned: p.owned, zone: u.empty}
	switch over := u.Goals[0].Holds(p.owned); {
	case over && u.hasZones(): // All of Maker's wins end in one node, which has the cycle or the path alone.
		witness, err := graph.New(p.owned.Order(), u.Goals[0].Witness(p.owned)...)
		return &node{owned: witness, zone: witness}, err
	case over:
		return x, nil
	case p.turn == u.winner:
		x.links, err = u.move(ctx, p, guides)
	default:
		x.links, err = u.replies(ctx, p, guides, u.canon.Generators())
	}
	if err != nil {
		return nil, err
	}
	if u.hasZones() {
		u.narrow(x, p)
	}
	for _, l := range x.links {
		x.depth = max(x.depth, l.to.depth+1)
	}
	return x, nil
}

// move returns the link of the winner's move.
func (u *unfolder) move(ctx context.Context, p position, guides []check.Link) ([]link, error) {
	if len(guides) == 0 {
		best, err := u.search(ctx, p)
		if err != nil {
			return nil, err
		}
		guides = []check.Link{{Edge: best}}
	}
	l, err := u.follow(ctx, p, guides[0])
	return []link{l}, err
}

// replies returns a link for every move of the loser. A link also answers the moves outside its zone,
// and its images answer the images of those moves under the symmetries of p.
func (u *unfolder) replies(ctx context.Context, p position, guides []check.Link, symmetries [][]int) ([]link, error) {
	var links []link
	answered := u.empty.Clone()
	var answer func(e graph.Edge, l link)
	answer = func(e graph.Edge, l link) {
		if !answered.Has(e.U, e.V) {
			answered.Add(e.U, e.V)
			links = append(links, l)
			for _, symmetry := range symmetries {
				answer(renamed(e, symmetry), l.renamed(symmetry))
			}
		}
	}
	for e := range p.free.Edges() {
		guides = append(guides, check.Link{Edge: e})
	}
	for _, guide := range guides {
		// The zone of a reply in the certificate may answer other moves, even if its own is answered.
		if guide.Number == 0 && answered.Has(guide.Edge.U, guide.Edge.V) {
			continue
		}
		l, err := u.follow(ctx, p, guide)
		if err != nil {
			return nil, err
		}
		answer(l.edge, l)
		if u.hasZones() {
			for e := range without(p.free, l.image(l.to.zone)).Edges() {
				answer(e, l)
			}
		}
	}
	return links, nil
}

// narrow leaves in one of Maker's nodes only the links that he needs, and the edges that some line of play
// ends with. Such zones are small enough to answer the moves that a certificate leaves to domination.
func (u *unfolder) narrow(x *node, p position) {
	all := x.links
	x.owned, x.links = u.empty, nil
	shared := u.empty.Complement() // the edges in the zones of all the links that are kept
	for len(x.links) == 0 || p.turn != u.winner && common(shared, p.free).Size() > 0 {
		open := common(shared, p.free)
		left := func(l link) int { return common(open, l.image(l.to.zone)).Size() }
		l := slices.MinFunc(all, func(a, b link) int { return left(a) - left(b) })
		x.links, shared = append(x.links, l), common(shared, l.image(l.to.zone))
		x.owned, x.zone = with(x.owned, l.image(l.to.owned)), with(x.zone, l.image(l.to.zone))
	}
	if p.turn != u.winner {
		x.owned = with(x.owned, shared)
		return
	}
	e := &x.links[0].edge
	if !x.zone.Has(e.U, e.V) { // The move was of no use, so any other will do.
		*e = slices.Collect(x.zone.Edges())[0]
	}
	x.owned.Remove(e.U, e.V)
}

// follow proves the position after the move of the guide.
func (u *unfolder) follow(ctx context.Context, p position, guide check.Link) (link, error) {
	claimed, _ := graph.New(p.owned.Order(), guide.Edge)
	next := position{p.owned, without(p.free, claimed), p.turn.Other(), p.limit}
	if p.turn == game.Max || !u.hasZones() {
		next.owned, next.limit = with(p.owned, claimed), max(p.limit-1, 0)
	}
	l, err := u.prove(ctx, next, guide.Reference)
	l.edge = guide.Edge
	return l, err
}

// search finds the winner's move in p. Maker's is that of a fastest win, which keeps the proof small.
func (u *unfolder) search(ctx context.Context, p position) (graph.Edge, error) {
	config, options := rules.Config{Family: rules.Family(u.Family), Board: with(p.owned, p.free), Goal: u.Goals[0]}, u.options
	if u.hasZones() {
		config.Claimed[0], config.Moves, config.First, options.Fastest = p.owned, p.limit, "maker", true
	} else {
		config.Start = p.owned
	}
	g, err := rules.New(config)
	if err != nil {
		return graph.Edge{}, err
	}
	result, err := solve.Solve(ctx, g, options)
	if err != nil {
		return graph.Edge{}, err
	}
	best, ok := result.Best()
	if !ok || result.Score <= 0 {
		return graph.Edge{}, errors.New("the solver contradicts the certificate")
	}
	return graph.EdgeAt(int(best)), nil
}

// image returns a graph of the link's node in the link's labels.
func (l link) image(g *graph.Graph) *graph.Graph {
	g, _ = g.Relabel(l.labels)
	return g
}

func (l link) renamed(labels []int) link {
	return link{renamed(l.edge, labels), l.to, compose(l.labels, labels)}
}

func renamed(e graph.Edge, labels []int) graph.Edge {
	return graph.Edge{U: labels[e.U], V: labels[e.V]}
}

func compose(first, then []int) []int {
	both := make([]int, len(first))
	for v, label := range first {
		both[v] = then[label]
	}
	return both
}

func inverse(labels []int) []int {
	back := make([]int, len(labels))
	for v, label := range labels {
		back[label] = v
	}
	return back
}

func with(g, h *graph.Graph) *graph.Graph {
	g = g.Clone()
	for e := range h.Edges() {
		g.Add(e.U, e.V)
	}
	return g
}

func without(g, h *graph.Graph) *graph.Graph {
	g = g.Clone()
	for e := range h.Edges() {
		g.Remove(e.U, e.V)
	}
	return g
}

func common(g, h *graph.Graph) *graph.Graph { return without(g, h.Complement()) }
