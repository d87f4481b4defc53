// Package bestfirst looks for one player's win by proof numbers, as in Allis's solution of Qubic.
//
// It keeps a tree of positions, in which those with one key and depth are one node. Each has a cost, which guesses the work
// left to prove the win: that of the cheapest move where the attacker moves, and the sum over all replies where the
// defender does. Each step follows the cheapest moves and the dearest replies down to a position not yet seen.
// The attacker tries only the first few candidates, so a win is real and a failure says nothing.
package bestfirst

import (
	"math/rand/v2"
	"slices"

	"github.com/graphgames/graphgames/game"
)

// An Outcome is what is known of the attacker's win in a position.
type Outcome int32

// The outcomes. They are also the first three nodes of a tree.
const (
	Open Outcome = iota
	Won
	Lost
)

// A Game is what a tree asks about positions. A path has the moves from the root.
type Game interface {
	// Visit returns the outcome of a position, with its key if it is open.
	Visit(path []game.Move) (Outcome, game.Key, error)

	// Candidates returns those of the position last visited, and whether they are the attacker's.
	Candidates() (moves []game.Move, attacking bool, err error)

	// Recall returns what other searches have found out about a key.
	Recall(key game.Key) Outcome

	// Record takes a win that so many steps have proved.
	Record(path []game.Move, key game.Key, steps int64) error
}

// A Tree is the state of one search. It must be reset before use.
type Tree struct {
	// Wins and Losses count the positions that turned out so.
	Wins, Losses int64

	nodes []node
	byKey map[place]int32
	moves []game.Move // the candidates of all nodes, end to end
	links []int32     // the node that each leads to
	room  int64       // in bytes
	dice  *rand.Rand
	path  []game.Move
}

// A place tells nodes apart. A line of play may repeat a key, so it has the depth too.
type place struct {
	key   game.Key
	depth int
}

// A node stands for the position in which it was first met. Its moves are those of that position.
type node struct {
	key          game.Key
	steps        int64
	cost         int32
	parent, link int32 // that it was first met by
	first, count int32 // its links
	attacking    bool
}

// The costs are fitted to node counts on Qubic and on polyominoes.
const (
	costOfReply = 32 // that has not been visited
	costOfMove  = 60 // of the attacker's, likewise

	// For each candidate before it, a move of the attacker's costs so much more, and so many per cent.
	costPerRank, percentPerRank = 4, 30

	// A defender with more replies mostly has better ones. So each adds so many per cent to the sum, up to a number of them.
	percentPerReply, mostReplies = 10, 12

	width = 30 // the attacker's candidates that are tried
)

const (
	hopeless = 1 << 30
	top      = 3 // a node above the root, with one link

	recallEvery = 32 // steps through a node

	// These allow for the slack of slices and maps that grow.
	bytesPerNode, bytesPerLink = 220, 28
)

// Reset empties the tree, which may grow to so many bytes. Trees with dice take the defender's
// replies in an order of their own, and so share out the work.
func (t *Tree) Reset(room int64, dice *rand.Rand) {
	t.Wins, t.Losses, t.room, t.dice = 0, 0, min(room, hopeless*bytesPerLink), dice
	t.clear()
}

func (t *Tree) clear() {
	t.nodes = append(t.nodes[:0], node{cost: costOfReply}, node{}, node{cost: hopeless}, node{cost: costOfReply, count: 1})
	t.byKey, t.moves, t.links = map[place]int32{}, append(t.moves[:0], 0), append(t.links[:0], int32(Open))
}

// Search goes on until the root is won or given up, or until an error, after which it may be called again.
// A tree that is full starts afresh, and then has the wins so far from the game.
func (t *Tree) Search(g Game) (Outcome, error) {
	for {
		switch t.nodes[top].cost {
		case 0:
			return Won, nil
		case hopeless:
			return Lost, nil
		}
		if int64(len(t.nodes))*bytesPerNode+int64(len(t.links))*bytesPerLink > t.room {
			t.clear()
		}
		if err := t.step(g, top); err != nil {
			return Open, err
		}
	}
}

// step adds a position below a node, or corrects a cost that has changed by way of another parent.
func (t *Tree) step(g Game, at int32) (err error) {
	n := &t.nodes[at]
	n.steps++
	if n.steps%recallEvery == 0 && at != top {
		if known := g.Recall(n.key); known != Open {
			n.cost = t.nodes[known].cost
			return nil
		}
	}
	cost, link := t.weigh(n)
	if cost == n.cost {
		if child := t.links[link]; child == int32(Open) {
			err = t.open(g, at, link)
		} else {
			err = t.step(g, child)
		}
		n = &t.nodes[at]
		cost, _ = t.weigh(n)
	}
	if err != nil {
		return err
	}
	n.cost = cost
	if cost == 0 && at != top {
		t.Wins++
		return g.Record(t.pathTo(n.parent, n.link), n.key, n.steps)
	}
	return nil
}

// weigh returns the cost of a node by those of its children, and the link to follow.
func (t *Tree) weigh(n *node) (cost, link int32) {
	children := t.links[n.first:][:n.count]
	if n.attacking {
		least := int64(hopeless)
		for rank, child := range children {
			c := int64(t.nodes[child].cost)
			if c == 0 {
				return 0, 0
			} else if child == int32(Open) {
				c = int64(costOfMove)
			}
			c += int64(rank) * (costPerRank + c*percentPerRank/100)
			if c < least {
				least, link = c, n.first+int32(rank)
			}
			if child == int32(Open) {
				break // as all later ones are, and dearer
			}
		}
		return int32(least), link
	}
	var sum, open int64
	var dearest int32
	for i, child := range children {
		c := t.nodes[child].cost
		sum, open = sum+int64(c), open+int64(min(c, 1))
		if c > dearest {
			dearest, link = c, n.first+int32(i)
		}
	}
	return int32(min(sum+sum*min(open-1, mostReplies)*percentPerReply/100, hopeless)), link
}

// open visits the position that a link leads to.
func (t *Tree) open(g Game, parent, link int32) error {
	outcome, key, err := g.Visit(t.pathTo(parent, link))
	if err != nil {
		return err
	}
	if outcome != Open {
		t.links[link] = int32(outcome)
		if outcome == Lost {
			t.Losses++
		}
		return nil
	}
	at := place{key, len(t.path)}
	if known, ok := t.byKey[at]; ok {
		t.links[link] = known
		return nil
	}
	moves, attacking, err := g.Candidates()
	if err != nil {
		return err
	}
	if attacking {
		moves = moves[:min(len(moves), width)]
	} else if t.dice != nil {
		t.dice.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	}
	n := node{key: key, parent: parent, link: link, first: int32(len(t.links)), count: int32(len(moves)), attacking: attacking}
	t.moves, t.links = append(t.moves, moves...), append(t.links, make([]int32, len(moves))...)
	n.cost, _ = t.weigh(&n)
	t.links[link], t.byKey[at], t.nodes = int32(len(t.nodes)), int32(len(t.nodes)), append(t.nodes, n)
	return nil
}

// pathTo returns the moves to a node and along one of its links. They are valid until the next call.
func (t *Tree) pathTo(at, link int32) []game.Move {
	t.path = t.path[:0]
	for ; at != top; at, link = t.nodes[at].parent, t.nodes[at].link {
		t.path = append(t.path, t.moves[link])
	}
	slices.Reverse(t.path)
	return t.path
}
