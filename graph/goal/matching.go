package goal

import (
	"math/bits"

	"github.com/graphgames/graphgames/graph"
)

// PerfectMatching is the goal of a perfect matching, named "matching". It never holds on
// an odd number of vertices.
func PerfectMatching() Goal {
	implied := MinDegree(1)
	return sealed(Goal{
		builtIn: true,
		Name:    "matching", Invariant: true, Monotone: true,
		Holds: func(g *graph.Graph) bool {
			var nodes [wordSize]matchNode
			if g.Order() > len(nodes) {
				return matchAll(g, make([]matchNode, g.Order()))
			}
			return matchAll(g, nodes[:g.Order()])
		},
		Completing: completeMatching,
		Sets:       listMatchings,
		Implies:    &implied,
		Weigh:      func(q Query, weights []float64) { weighByDegree(q, weights, 1) },
		Spare: func(dst, g *graph.Graph) { // the edges at each vertex that has one
			all := below(g.Order())
			joinSets(dst.Words(), g.Words(), neighbourhood(g.Words(), all), all)
		},
		Witness: func(g *graph.Graph) (edges []graph.Edge) {
			nodes := make([]matchNode, g.Order())
			if !matchAll(g, nodes) {
				return nil
			}
			for v, node := range nodes {
				if u := int(node.mate); u < v {
					edges = append(edges, graph.Edge{U: u, V: v})
				}
			}
			return edges
		},
	})
}

// A matchNode is the state of a vertex in Edmonds's blossom algorithm.
type matchNode struct {
	mate   int16 // its partner in the matching
	parent int16 // the vertex before it on an alternating path from the root
	base   int16 // the base of the outermost blossom that holds it
	next   int16 // the vertex after it in the queue
	outer  bool  // an alternating path of even length reaches it
	marked bool  // scratch for shrinking a blossom
}

const nobody = -1

// An alternatingTree is the search for an augmenting path from one vertex.
type alternatingTree struct {
	nodes []matchNode
	tail  int16 // of the queue of outer vertices
}

// matchAll reports whether g has a perfect matching, and leaves it in nodes. If
// there is one, every unmatched vertex starts an augmenting path, so the first
// vertex that starts none settles the question.
func matchAll(g *graph.Graph, nodes []matchNode) bool {
	if len(nodes)%2 != 0 {
		return false
	}
	for v := range nodes {
		if g.Degree(v) == 0 {
			return false
		}
	}
	matchGreedily(g, nodes)
	tree := alternatingTree{nodes: nodes}
	for v := range nodes {
		if nodes[v].mate == nobody && !tree.augment(g, int16(v)) {
			return false
		}
	}
	return true
}

func matchGreedily(g *graph.Graph, nodes []matchNode) {
	for v := range nodes {
		nodes[v].mate = nobody
	}
	for v := range nodes {
		for u := range g.Neighbours(v) {
			if nodes[v].mate != nobody {
				break
			}
			if nodes[u].mate == nobody {
				nodes[u].mate, nodes[v].mate = int16(v), int16(u)
			}
		}
	}
}

// completeMatching joins each two vertices that a largest matching misses, if it misses no more.
// With one of them kept unmatched, the other can be any outer vertex of its own alternating tree.
func completeMatching(dst, g *graph.Graph) {
	var storage [2][wordSize]matchNode
	n := g.Order()
	if n%2 != 0 {
		return
	}
	tree := alternatingTree{nodes: storage[0][:n]}
	matchGreedily(g, tree.nodes)
	var missed [2]int16
	var outer [2]uint64 // in the tree of each
	count := 0
	for v := range int16(n) {
		if tree.nodes[v].mate != nobody || tree.augment(g, v) {
			continue
		}
		if count == len(missed) {
			return
		}
		missed[count] = v
		count++
	}
	if count == 0 {
		return
	}
	for i, root := range missed {
		tree.augment(g, root)
		outer[i] = tree.outer()
	}
	// The missed pairs are the bases of a matroid of rank 2. A vertex of only one tree is parallel to its root.
	rows, out := g.Words(), dst.Words()
	joinSets(out, rows, outer[0]&^outer[1], outer[1])
	joinSets(out, rows, outer[1]&^outer[0], outer[0])
	for both := outer[0] & outer[1]; both != 0; both &= both - 1 {
		v, moved := lowest(both), alternatingTree{nodes: storage[1][:n]}
		copy(moved.nodes, tree.nodes)
		moved.flip(moved.nodes[v].mate)
		moved.nodes[v].mate = nobody
		moved.augment(g, missed[0])
		out[v] |= moved.outer()
	}
}

// outer returns the outer vertices of a tree on up to 64.
func (t *alternatingTree) outer() (set uint64) {
	for v, node := range t.nodes {
		if node.outer {
			set |= single(v)
		}
	}
	return set
}

func (t *alternatingTree) augment(g *graph.Graph, root int16) bool {
	nodes := t.nodes
	for v := range nodes {
		nodes[v] = matchNode{mate: nodes[v].mate, parent: nobody, base: int16(v), next: nobody}
	}
	nodes[root].outer, t.tail = true, root
	for v := root; v != nobody; v = nodes[v].next {
		for u := range g.Neighbours(int(v)) {
			switch node := &nodes[u]; {
			case node.base == nodes[v].base:
			case node.outer:
				t.shrink(v, int16(u))
			case node.parent != nobody:
			case node.mate != nobody:
				node.parent = v
				t.push(node.mate)
			default:
				node.parent = v
				t.flip(int16(u))
				return true
			}
		}
	}
	return false
}

func (t *alternatingTree) push(v int16) {
	if !t.nodes[v].outer {
		t.nodes[v].outer = true
		t.nodes[t.tail].next, t.tail = v, v
	}
}

// flip swaps matched and unmatched edges on the path from v to the root.
func (t *alternatingTree) flip(v int16) {
	for v != nobody {
		u := t.nodes[v].parent
		rest := t.nodes[u].mate
		t.nodes[u].mate, t.nodes[v].mate = v, u
		v = rest
	}
}

// shrink merges the odd cycle that the edge between outer vertices u and v closes.
// Each of its vertices can be reached by a path of even length, one way round.
func (t *alternatingTree) shrink(u, v int16) {
	nodes := t.nodes
	base := t.commonBase(u, v)
	for range 2 {
		for w, from := u, v; nodes[w].base != base; w = nodes[from].parent {
			nodes[w].parent, from = from, nodes[w].mate
			nodes[nodes[w].base].marked = true
			nodes[nodes[from].base].marked = true
		}
		u, v = v, u
	}
	for w := range nodes {
		if nodes[nodes[w].base].marked {
			nodes[w].base = base
			t.push(int16(w))
		}
	}
	t.unmark()
}

// commonBase returns the base at which the paths from u and v to the root meet.
func (t *alternatingTree) commonBase(u, v int16) int16 {
	nodes := t.nodes
	up := func(base int16) int16 { return nodes[nodes[nodes[base].mate].parent].base }
	for u = nodes[u].base; nodes[u].mate != nobody; u = up(u) {
		nodes[u].marked = true
	}
	for v = nodes[v].base; v != u && !nodes[v].marked; {
		v = up(v)
	}
	t.unmark()
	return v
}

func (t *alternatingTree) unmark() {
	for v := range t.nodes {
		t.nodes[v].marked = false
	}
}

func listMatchings(q Query, yield func([]graph.Edge) bool) {
	board := q.Board.Words()
	owned, missing := q.allowance()
	var extend func(set []graph.Edge, unmatched uint64, missing int) bool
	alarm := alarm{done: q.Done}
	extend = func(set []graph.Edge, unmatched uint64, missing int) bool {
		if alarm.rings() {
			return false
		}
		if unmatched == 0 {
			return yield(set)
		}
		// Each vertex without an owned edge to a possible mate costs half an edge.
		if bits.OnesCount64(unmatched&^neighbourhood(owned, unmatched)) > 2*min(missing, wordSize) {
			return true
		}
		u := lowest(unmatched)
		for mates := board[u] & unmatched; mates != 0; mates &= mates - 1 {
			v := lowest(mates)
			cost := bits.OnesCount64(single(v) &^ owned[u])
			if cost <= missing && !extend(append(set, graph.Edge{U: u, V: v}), unmatched&^(single(u)|single(v)), missing-cost) {
				return false
			}
		}
		return true
	}
	if n := len(board); n <= wordSize && matchAll(q.Board, make([]matchNode, n)) {
		extend(make([]graph.Edge, 0, n/2), below(n), missing)
	}
}
