// Package board has what the rules of claiming games and their engine share: the points of a
// board, a position on it, and offers.
//
// A point is something that a player can claim. The points of a graph are its edges, numbered
// from 0 in the order of their moves, so a set of points is as short as the board is sparse. The
// move that claims an edge is its index among all pairs of vertices. On a hypergraph and on a
// complete graph, points and moves are the same numbers.
package board

import (
	"math/bits"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/bitset"
	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/internal/vector"
)

// A Board is a graph or a hypergraph. It never changes.
type Board struct {
	Graph *graph.Graph // nil for a hypergraph
	Hyper *Hypergraph  // nil for a graph

	Points int
	Moves  int // the number below which all moves that claim a point lie

	// All has every point. It is nil on a graph too large to search, whose points have no numbers.
	All bitset.Set

	moves  []uint16    // of each point, unless they are the same
	points []uint16    // of each move, likewise
	ends   [][2]uint8  // of each point of a graph
	rows   [][4]uint64 // each point of a small graph as a graph, with four rows to a word

	// Where the points fit a word: those at each vertex with its neighbours, and those in each word of a zone with their moves.
	toRows, toMoves [][2]uint64
}

// smallOrder is the number of vertices up to which four rows fit a word.
const smallOrder = 16

// Pairs has the ends of each move on a graph that can be searched.
var Pairs = func() (ends [canon.MaxOrder * (canon.MaxOrder - 1) / 2][2]uint8) {
	for v := range canon.MaxOrder {
		for u := range v {
			ends[EdgeMove(u, v)] = [2]uint8{uint8(u), uint8(v)}
		}
	}
	return ends
}()

// EdgeMoves is the inverse of Pairs, with the ends either way round.
var EdgeMoves = func() (index [canon.MaxOrder][canon.MaxOrder]uint16) {
	for m, e := range &Pairs {
		index[e[0]][e[1]], index[e[1]][e[0]] = uint16(m), uint16(m)
	}
	return index
}()

// EdgeMove returns the move that claims the edge between two different vertices.
func EdgeMove(u, v int) game.Move { return game.Move(max(u, v)*(max(u, v)-1)>>1 + min(u, v)) }

// OfGraph returns the board whose points are the edges of g, which it keeps.
func OfGraph(g *graph.Graph) *Board {
	n := g.Order()
	b := &Board{Graph: g, Points: g.Size(), Moves: n * (n - 1) / 2}
	if n > canon.MaxOrder {
		return b
	}
	b.All, b.ends = bitset.Below(b.Points), Pairs[:b.Moves]
	if b.Points < b.Moves {
		b.points, b.moves, b.ends = make([]uint16, b.Moves), make([]uint16, 0, b.Points), make([][2]uint8, 0, b.Points)
		for m, e := range Pairs[:b.Moves] {
			if g.Has(int(e[0]), int(e[1])) {
				b.points[m], b.moves, b.ends = uint16(len(b.moves)), append(b.moves, uint16(m)), append(b.ends, e)
			}
		}
	}
	if b.Points <= 64 {
		b.toRows, b.toMoves = make([][2]uint64, n), make([][2]uint64, bitset.Words(b.Moves))
		for point, ends := range b.ends {
			add := func(masks *[2]uint64, place int) { masks[0], masks[1] = masks[0]|1<<point, masks[1]|1<<(place&63) }
			add(&b.toRows[ends[0]], int(ends[1]))
			add(&b.toRows[ends[1]], int(ends[0]))
			add(&b.toMoves[b.Move(point)>>6], int(b.Move(point)))
		}
	}
	if n <= smallOrder {
		b.rows = make([][4]uint64, b.Points)
		for point, ends := range b.ends {
			for i, v := range ends {
				b.rows[point][v/4] |= 1 << (v%4*16 + ends[1-i])
			}
		}
	}
	return b
}

// OfHypergraph returns the board with the points of h.
func OfHypergraph(h *Hypergraph) *Board {
	return &Board{Hyper: h, Points: h.Points, Moves: h.Points, All: bitset.Below(h.Points)}
}

// Dense reports whether points and moves are the same numbers.
func (b *Board) Dense() bool { return b.Points == b.Moves }

// Order returns the number of vertices. Those of a hypergraph are the fewest with a pair for each point.
func (b *Board) Order() int {
	if b.Graph == nil {
		return graph.EdgeAt(b.Points-1).V + 1
	}
	return b.Graph.Order()
}

// NewSet returns an empty set of points.
func (b *Board) NewSet() bitset.Set { return bitset.New(b.Points) }

// Move returns the move that claims a point.
func (b *Board) Move(point int) game.Move {
	if b.moves == nil {
		return game.Move(point)
	}
	return game.Move(b.moves[point])
}

// Point returns the point that a move claims.
func (b *Board) Point(m game.Move) int {
	if b.points == nil {
		return int(m)
	}
	return int(b.points[m])
}

// Ends returns those of a point of a graph, the lower first.
func (b *Board) Ends(point int) (u, v int) { return int(b.ends[point][0]), int(b.ends[point][1]) }

// AddMoves adds to a zone the moves that claim some points.
func (b *Board) AddMoves(dst game.Zone, points bitset.Set) {
	if b.Dense() {
		dst.Or(dst, points)
		return
	}
	if len(dst) == 1 && len(points) == 1 {
		var moves [1]uint64
		vector.Transfer(moves[:], points[0], b.toMoves)
		dst[0] |= moves[0]
		return
	}
	for point := range points.All {
		dst.Add(int(b.moves[point]))
	}
}

// OfEdges makes dst the points that are some edges of the board, and returns it.
func (b *Board) OfEdges(dst bitset.Set, edges []graph.Edge) bitset.Set {
	if len(dst) == 1 && b.points == nil { // which stays in a register
		var word uint64
		for _, e := range edges {
			word |= 1 << (EdgeMoves[e.U][e.V] & 63)
		}
		dst[0] = word
		return dst
	}
	dst.Clear()
	for _, e := range edges {
		dst.Add(b.Point(game.Move(EdgeMoves[e.U][e.V])))
	}
	return dst
}

// AppendMoves appends the moves that claim some points.
func (b *Board) AppendMoves(dst []game.Move, points bitset.Set) []game.Move {
	for point := range points.All {
		dst = append(dst, b.Move(point))
	}
	return dst
}

// Rows returns the rows of scratch, which it first gives the order of the board. Like the two
// methods below, it is for graphs that can be searched, where a row is one word.
func (b *Board) Rows(scratch *graph.Graph) []uint64 {
	if scratch.Order() != b.Graph.Order() {
		scratch.Reset(b.Graph.Order())
	}
	return scratch.Words()
}

// Draw makes dst the graph of some points, and returns it.
func (b *Board) Draw(dst *graph.Graph, points bitset.Set) *graph.Graph {
	rows := b.Rows(dst)
	if len(points) == 1 && vector.Transfers() {
		vector.Transfer(rows, points[0], b.toRows)
		return dst
	}
	if b.rows == nil {
		clear(rows)
		for point := range points.All {
			u, v := b.Ends(point)
			rows[u] |= 1 << (v & 63)
			rows[v] |= 1 << (u & 63)
		}
		return dst
	}
	var w, x, y, z uint64
	for i, word := range points {
		for ; word != 0; word &= word - 1 {
			e := &b.rows[i<<6+bits.TrailingZeros64(word)]
			w, x, y, z = w|e[0], x|e[1], y|e[2], z|e[3]
		}
	}
	packed := [4]uint64{w, x, y, z}
	for v := range rows {
		rows[v] = packed[v>>2&3] >> (v & 3 * 16) & 0xFFFF
	}
	return dst
}

// Read makes dst the points that are edges of g, and returns it.
func (b *Board) Read(dst bitset.Set, g *graph.Graph) bitset.Set {
	dst.Clear()
	board := b.Graph.Words()
	for v, row := range g.Words() {
		first := v * (v - 1) >> 1
		row &= board[v] & (1<<(v&63) - 1)
		switch {
		case row == 0:
		case b.Dense():
			dst[first>>6] |= row << (first & 63)
			if first&63+v > 64 {
				dst[first>>6+1] |= row >> ((64 - first) & 63)
			}
		default:
			for ; row != 0; row &= row - 1 {
				dst.Add(int(b.points[first+bits.TrailingZeros64(row)]))
			}
		}
	}
	return dst
}
