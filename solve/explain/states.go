package explain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/graph/graph6"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// ErrNoStates is the error of [States] for a game that has no deficiency.
var ErrNoStates = errors.New("states are listed for mindegree, and for achieve, avoid and saturation " +
	"with a goal that has a reduction, such as mindegree:K or connected")

// States lists the reduced states of a solver's game up to a deficiency, each with its result and, unless the
// player to move loses, a best move. The players must build one graph, for a goal with a Reduction. The deficiency
// is the most edges that the goal still takes: the sum of the missing degrees, or the components less one.
//
// The list is a tree with a branch for each deficiency. Of the options it uses only Memory.
func States[P any](ctx context.Context, s solve.Solver[P], deficiency int, opt Options) (_ *Tree, err error) {
	defer search.Recover(&err)
	r, err := newReading(ctx, s)
	if err != nil {
		return nil, err
	}
	l := &lister[P]{reading: r, reduction: newReduction(s.Game()), most: deficiency, room: opt.memory()}
	l.rows, l.listed = map[int][]*Branch{}, map[string]bool{}
	if l.reduction == nil || !l.shared || l.Goals[0].Reduction == nil {
		return nil, ErrNoStates
	}
	if delta := l.Goals[0].Reduction.Degree; delta > 0 && l.implied() && l.stalls == byParity && l.Claimed[0].Size() == 0 {
		l.byDegrees(delta)
	} else {
		l.reachable(r.Start(), map[string]bool{})
	}
	if err := cmp.Or(ctx.Err(), r.err); err != nil {
		return nil, err
	}
	tree := &Tree{Title: fmt.Sprintf("%s: the states up to deficiency %d", r.info.Name, deficiency)}
	tree.Legend = []string{r.notation.legend, "Each state has a graph as an example, in graph6, and the move is in that graph."}
	for _, d := range slices.Sorted(maps.Keys(l.rows)) {
		slices.SortFunc(l.rows[d], func(a, b *Branch) int { return cmp.Compare(a.Text, b.Text) })
		tree.Strategies = append(tree.Strategies, &Branch{Text: fmt.Sprintf("Deficiency %d:", d), Branches: l.rows[d]})
	}
	return tree, nil
}

// A lister solves a position of each state.
type lister[P any] struct {
	*reading[P]
	*reduction[P]
	most   int
	room   int64             // the bytes that are left
	rows   map[int][]*Branch // by deficiency
	listed map[string]bool
}

func (l *lister[P]) spend(bytes int) {
	l.room -= int64(bytes)
	if l.room < 0 {
		l.fail(ErrMemory)
	}
}

// list adds the row for a position that is not over, unless its state is listed or lacks too much.
func (l *lister[P]) list(p *P) {
	view, _ := game.ViewOf(l.Original, p)
	deficiency, mover := l.reduce(&l.Goals[0], view.Claimed[0]).Most, l.Turn(p)
	if deficiency > l.most {
		return
	}
	head := fmt.Sprintf("%s, %s to move", l.notation.state(p), l.info.Role(mover))
	if l.info.Scored {
		head += fmt.Sprintf(" after %d edges", view.Claimed[0].Size())
	}
	if l.listed[head] {
		return
	}
	score, at, err := l.Value(l.ctx, search.Node[P]{Position: p})
	l.fail(err)
	verdict := "loses"
	if err == nil && (l.info.Scored || !mover.Prefers(0, score)) {
		m, next, err := l.Best(l.ctx, at, score)
		l.fail(err)
		verdict = "wins"
		if l.info.Scored {
			verdict = fmt.Sprint("scores ", score)
		} else if score == 0 {
			verdict = "draws"
		}
		verdict += " by " + l.name(m)
		if !l.Over(next.Position) {
			verdict += " to " + l.notation.state(next.Position)
		}
	}
	row := &Branch{Text: fmt.Sprintf("%s: %s; example %s", head, verdict, graph6.Format(view.Claimed[0]))}
	l.rows[deficiency], l.listed[head] = append(l.rows[deficiency], row), true
	l.spend(branchBytes + 2*len(row.Text))
}

// reachable lists the states that play from p can lead to. Where only the parity of the
// stalls counts, one stall is enough to reach every state that more would.
func (l *lister[P]) reachable(p *P, seen map[string]bool) {
	if l.Over(p) || l.stopped() {
		return
	}
	text, stalls := l.state(p)
	view, _ := game.ViewOf(l.Original, p)
	edges := view.Claimed[0].Size()
	if l.stalls == byParity {
		stalls, edges = min(stalls, 2-stalls%2), edges%2
	}
	key := fmt.Sprint(text, stalls, edges)
	if seen[key] {
		return
	}
	seen[key] = true
	l.spend(64 + len(key))
	moves := l.legal(p)
	for i, like := range l.twins.first(p, moves) {
		if like == i {
			l.reachable(l.after(p, moves[i]), seen)
		}
	}
	l.list(p)
}

// A core is a graph on the vertices that lack some of a minimum degree, with what each lacks.
type core struct {
	edges *graph.Graph
	needs []int
	total int
}

// byDegrees lists the states of a minimum degree on a complete board. Far too many lie on the way to them from the
// start, so it makes each core from one with a vertex less.
func (l *lister[P]) byDegrees(delta int) {
	var labeller canon.Workspace
	level := []core{{edges: new(graph.Graph)}}
	for size := 0; size < l.Board.Order() && len(level) > 0 && !l.stopped(); size++ {
		var larger []core
		seen := map[game.Key]bool{}
		for _, c := range level {
			for need := 1; need <= min(delta, l.most-c.total); need++ {
				edges, _ := graph.New(size+1, slices.Collect(c.edges.Edges())...)
				l.join(core{edges, append(slices.Clip(c.needs), need), c.total + need}, 0, delta, func(c core) {
					labeller.Label(c.needs, c.edges)
					if key := labeller.Key(0); !seen[key] {
						seen[key], larger = true, append(larger, core{c.edges.Clone(), c.needs, c.total})
						l.spend(branchBytes + 16*size)
						l.complete(c, delta)
					}
				})
			}
		}
		level = larger
	}
}

// join yields the core with its last vertex joined in every possible way to the vertices from a given one on.
func (l *lister[P]) join(c core, from, delta int, yield func(core)) {
	last := len(c.needs) - 1
	hasRoom := func(v int) bool { return c.edges.Degree(v)+c.needs[v] < delta }
	yield(c)
	for v := from; v < last && hasRoom(last) && !l.stopped(); v++ {
		if hasRoom(v) {
			c.edges.Add(v, last)
			l.join(c, v+1, delta, yield)
			c.edges.Remove(v, last)
		}
	}
}

// complete lists the positions with a core and no stall or one, where the board has room for them. The other vertices
// are all joined, and take turns to serve the core, which gives them the best chance to have their degree.
func (l *lister[P]) complete(c core, delta int) {
	n, size := l.Board.Order(), len(c.needs)
	g, _ := graph.New(n, slices.Collect(c.edges.Edges())...)
	served := 0
	for v, need := range c.needs {
		if delta-need-c.edges.Degree(v) > n-size {
			return
		}
		for ; g.Degree(v) < delta-need; served++ {
			g.Add(v, size+served%(n-size))
		}
	}
	for v := size; v < n; v++ {
		for u := size; u < v; u++ {
			g.Add(u, v)
		}
	}
	if size < n && g.Degree(n-1) < delta {
		return
	}
	l.listGraph(g)
	if size+1 < n && g.Degree(size+1) > delta {
		g.Remove(size, size+1)
		l.listGraph(g)
	}
}

func (l *lister[P]) listGraph(g *graph.Graph) {
	p := l.Start()
	for e := range g.Edges() {
		l.Play(p, p, game.Move(e.Index()))
	}
	l.list(p)
}
