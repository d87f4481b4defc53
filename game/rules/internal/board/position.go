package board

import (
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/bitset"
)

// A Position is what the players have claimed, and whose turn it is.
type Position struct {
	Graphs [2]graph.Graph // of each player, on a board that is a graph
	owned  bitset.Set     // the points of each player, end to end, if the board numbers them
	board  *Board
	State
}

// State is all of a position but its points.
type State struct {
	Free  int // the number of free points
	Turn  game.Player
	Owed  int       // points that the mover still claims in this turn
	Short int       // points that the mover would claim besides, if the board had them
	Left  int       // points that Max may still claim, or Unlimited
	Offer game.Move // what Client must choose from, or 0
	Over  bool
	Score int
}

// Unlimited stands for no limit on Max's moves.
const Unlimited = -1

// Empty returns the position in which every point of b is free.
func (b *Board) Empty() *Position {
	p := &Position{board: b, owned: make(bitset.Set, 2*len(b.All)), State: State{Free: b.Points, Left: Unlimited}}
	if b.Graph != nil {
		p.Graphs[0].Reset(b.Graph.Order())
		p.Graphs[1].Reset(b.Graph.Order())
	}
	return p
}

// Claimed returns the edges of a player. A graph that the players share belongs to [game.Max].
// On a hypergraph, point i is the edge with index i. The result must not be changed.
func (p *Position) Claimed(by game.Player) *graph.Graph {
	if p.board != nil && p.board.Hyper != nil {
		return p.board.AsGraph(Owned(p, by))
	}
	return &p.Graphs[by&1]
}

// AsGraph returns some points of a hypergraph as the edges with those indices.
func (b *Board) AsGraph(points bitset.Set) *graph.Graph {
	g, _ := graph.New(b.Order())
	for point := range points.All {
		e := graph.EdgeAt(point)
		g.Add(e.U, e.V)
	}
	return g
}

// Owned returns the points of a player, which are part of p.
func Owned(p *Position, by game.Player) bitset.Set {
	width := len(p.owned) >> 1
	return p.owned[int(by)*width:][:width]
}

// Copy makes dst the same as src, reusing its storage.
func Copy(dst, src *Position) {
	dst.Graphs[0].Set(&src.Graphs[0])
	dst.Graphs[1].Set(&src.Graphs[1])
	if len(dst.owned) != len(src.owned) || dst.board != src.board {
		dst.owned, dst.board = make(bitset.Set, len(src.owned)), src.board
	}
	dst.owned.Set(src.owned)
	dst.State = src.State
}

// A Snapshot remembers a position on a board that can be searched, so that work on it is done once.
type Snapshot struct {
	owned bitset.Set
	state State
}

// Update remembers p, and reports whether it differs from the position before.
func (s *Snapshot) Update(p *Position) (changed bool) {
	if len(s.owned) != len(p.owned) {
		s.owned, changed = make(bitset.Set, len(p.owned)), true
	}
	var difference uint64
	for i, word := range p.owned {
		difference, s.owned[i] = difference|(s.owned[i]^word), word
	}
	if changed || difference != 0 || s.state != p.State {
		s.state = p.State
		return true
	}
	return false
}

// Forget makes the next position count as changed.
func (s *Snapshot) Forget() { s.state.Free = -1 }

// Claim gives a player the free point of a move.
func (b *Board) Claim(p *Position, by game.Player, m game.Move) {
	p.Free--
	if b.All == nil {
		e := graph.EdgeAt(int(m))
		p.Graphs[by].Add(e.U, e.V)
		return
	}
	Owned(p, by).Add(b.Point(m))
	if b.Graph != nil {
		u, v, rows := Pairs[m][0], Pairs[m][1], p.Graphs[by].Words()
		rows[u] |= 1 << (v & 63)
		rows[v] |= 1 << (u & 63)
	}
}

// FreePoints makes dst the free points of p, and returns it.
func (b *Board) FreePoints(dst bitset.Set, p *Position) bitset.Set {
	for i, word := range b.All {
		dst[i] = word &^ (p.owned[i] | p.owned[len(b.All)+i])
	}
	return dst
}

// FreeEdges makes dst the free edges of p, on a graph that can be searched, and returns it.
func (b *Board) FreeEdges(dst *graph.Graph, p *Position) *graph.Graph {
	rows := b.Rows(dst)
	first, second := p.Graphs[0].Words()[:len(rows)], p.Graphs[1].Words()[:len(rows)]
	for v, row := range b.Graph.Words()[:len(rows)] {
		rows[v] = row &^ (first[v] | second[v])
	}
	return dst
}

// WithFree is FreeEdges with the edges of a player too.
func (b *Board) WithFree(dst *graph.Graph, p *Position, by game.Player) *graph.Graph {
	rows, board := b.Rows(dst), b.Graph.Words()
	for v, row := range p.Graphs[by.Other()].Words() {
		rows[v] = board[v] &^ row
	}
	return dst
}

// IsFree reports whether a move claims a point that is free in p.
func (b *Board) IsFree(p *Position, m game.Move) bool {
	if m < 0 || m >= game.Move(b.Moves) {
		return false
	}
	if b.Hyper != nil {
		return !Owned(p, game.Max).Has(int(m)) && !Owned(p, game.Min).Has(int(m))
	}
	e := graph.EdgeAt(int(m))
	return b.Graph.Has(e.U, e.V) && !p.Graphs[0].Has(e.U, e.V) && !p.Graphs[1].Has(e.U, e.V)
}

// AppendFree appends the moves that claim the free points of p, in ascending order.
func (b *Board) AppendFree(dst []game.Move, p *Position) []game.Move {
	for i, word := range b.All {
		for bit := range (bitset.Set{word &^ (p.owned[i] | p.owned[len(b.All)+i])}).All {
			dst = append(dst, b.Move(i<<6+bit))
		}
	}
	for v := 1; b.All == nil && v < b.Graph.Order(); v++ {
		first, second := p.Graphs[0].Row(v), p.Graphs[1].Row(v)
		for i, word := range b.Graph.Row(v)[:v>>6+1] {
			if i == v>>6 {
				word &= 1<<(v&63) - 1
			}
			for bit := range (bitset.Set{word &^ (first[i] | second[i])}).All {
				dst = append(dst, EdgeMove(i<<6+bit, v))
			}
		}
	}
	return dst
}

// Fits reports whether p could be a position on b.
func (b *Board) Fits(p *Position) bool {
	if p.board == nil || p.board.Points != b.Points || (p.board.Graph == nil) != (b.Graph == nil) {
		return false
	}
	return p.board == b || b.Graph == nil || b.Graph.Equal(p.board.Graph)
}
