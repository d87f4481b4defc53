package builderpainter

import (
	"context"
	"math/bits"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/graph/goal"
)

// An attack looks for a win in which Builder wastes nothing: every edge of the colour with
// the larger pattern ends up in its copy, what is drawn stays connected, and it has hardly
// more vertices than that pattern. Few moves pass these tests, so a wrong one is soon
// refuted. A win with fewer moves to choose from is a win, and a failure says nothing.
type attack struct {
	ctx     context.Context
	colour  int
	pattern *graph.Graph
	other   goal.Goal
	forest  int // 1 if each new vertex costs a round of the other colour, as in [cost]
	order   int // the most vertices to use

	own, rest graph.Graph
	canon     canon.Workspace
	labels    []int
	wins      map[game.Key]bool
	room      map[game.Key]*[maxAttacked]uint64 // the edges that a part of the pattern can gain, in canonical labels
	choices   [MaxRounds + 1][]rankedMove
	threats   graph.Graph
}

const (
	maxAttacked = 16      // vertices
	maxWins     = 1 << 19 // positions remembered
)

func newAttack(g *Game) *attack {
	a := &attack{ctx: context.Background(), wins: map[game.Key]bool{}, room: map[game.Key]*[maxAttacked]uint64{}}
	if g.config.Board != nil {
		return nil
	}
	if g.goals[1].Pattern.Size() >= g.goals[0].Pattern.Size() {
		a.colour = 1
	}
	a.pattern, a.other = g.goals[a.colour].Pattern, g.goals[1-a.colour]
	a.order = max(a.pattern.Order(), a.other.Pattern.Order()) + 1
	if a.order > maxAttacked {
		return nil
	}
	if !hasBridge(a.other.Pattern) {
		a.forest = 1
	}
	return a
}

// move returns a move with which the attack wins from a position in which Builder is to move.
func (a *attack) move(p *Position) (m game.Move, ok bool) {
	used := p.painted[0].Order() - 2
	if a == nil || used > a.order {
		return 0, false
	}
	a.own.Reset(a.order)
	a.rest.Reset(a.order)
	copy(a.own.Words(), p.painted[a.colour].Words()[:used])
	copy(a.rest.Words(), p.painted[1-a.colour].Words()[:used])
	return a.search(used, a.pattern.Size()-a.own.Size(), p.left)
}

// won is search with a memory. Lacking counts the edges that the pattern still needs.
func (a *attack) won(used, lacking, left int) bool {
	if lacking == 0 || lacking+max(a.pattern.Order()-max(used, 1), 0)*a.forest > left {
		return lacking == 0
	}
	a.canon.Label(nil, &a.own, &a.rest)
	key := a.canon.Key(uint64(left))
	won, known := a.wins[key]
	if !known {
		_, won = a.search(used, lacking, left)
		if len(a.wins) == maxWins {
			clear(a.wins)
		}
		if a.ctx.Err() == nil {
			a.wins[key] = won
		}
	}
	return won
}

func (a *attack) search(used, lacking, left int) (m game.Move, ok bool) {
	if left < lacking || a.ctx.Err() != nil {
		return 0, false
	}
	for _, choice := range a.list(used, lacking, left) {
		e := graph.EdgeAt(int(choice.move))
		ok := choice.priority < 0
		if !ok {
			a.rest.Add(e.U, e.V)
			ok = a.won(max(used, e.V+1), lacking, left-1)
			a.rest.Remove(e.U, e.V)
		}
		if ok {
			a.own.Add(e.U, e.V)
			ok = a.won(max(used, e.V+1), lacking-1, left-1)
			a.own.Remove(e.U, e.V)
		}
		if ok {
			return choice.move, true
		}
	}
	return 0, false
}

// list returns the edges to try. Those whose colour is forced have a negative priority and
// go first, then those to a new vertex, and those at few edges of the attacked colour.
func (a *attack) list(used, lacking, left int) []rankedMove {
	choices, room, own, rest := a.choices[left][:0], a.roomLeft(), a.own.Words(), a.rest.Words()
	a.threats.Reset(a.order)
	if a.other.Completing != nil {
		a.other.Completing(&a.threats, &a.rest)
	}
	for v := 1; v < min(max(used+1, 2), a.order); v++ {
		for u := range v {
			if room[a.labels[u]]>>a.labels[v]&1 == 0 || rest[v]>>u&1 != 0 {
				continue
			}
			priority := 1<<20 + 8*bits.OnesCount64(own[u]|own[v])
			if v == used {
				priority -= 20
			}
			if a.threats.Has(u, v) || a.other.Completing == nil && a.completes(u, v) {
				priority -= 2 << 20
			} else if lacking == left {
				continue
			}
			choices = append(choices, rankedMove{game.Move(graph.Edge{U: u, V: v}.Index()), priority})
		}
	}
	slices.SortStableFunc(choices, func(x, y rankedMove) int { return x.priority - y.priority })
	a.choices[left] = choices
	return choices
}

func (a *attack) completes(u, v int) bool {
	a.rest.Add(u, v)
	defer a.rest.Remove(u, v)
	return a.other.Holds(&a.rest)
}

// roomLeft returns the edges with which the attacked colour would still fit into the
// pattern, in the labels that it leaves in a.labels.
func (a *attack) roomLeft() *[maxAttacked]uint64 {
	a.canon.Label(nil, &a.own)
	key := a.canon.Key(0)
	a.labels = a.canon.Labelling(a.labels[:0])
	room := a.room[key]
	if room != nil {
		return room
	}
	room = new([maxAttacked]uint64)
	host, _ := graph.New(a.order, slices.Collect(a.pattern.Edges())...)
	for e := range a.own.Complement().Edges() {
		part := a.own.Clone()
		part.Add(e.U, e.V)
		if goal.Subgraph(part).Holds(host) {
			room[a.labels[e.U]] |= 1 << a.labels[e.V]
			room[a.labels[e.V]] |= 1 << a.labels[e.U]
		}
	}
	a.room[key] = room
	return room
}
