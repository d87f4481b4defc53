package rules

import (
	"encoding/binary"
	"errors"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/game/rules/internal/engine"
	"github.com/graphgames/graphgames/graph/goal"
)

// A Game is a [game.Game] of one of the families. Claiming the edge e is the move
// game.Move(e.Index()). A Game never changes and is safe for concurrent use.
type Game struct {
	family
	about game.Description
	goals [2]goal.Goal // for the graph of each player
	board *board.Board
	words func() string

	points *hypergraph   // nil on a graph
	offers *board.Offers // nil unless Waiter offers points
	passes bool          // whether turns end with a pass

	impartial func() bool
	splitSets func() []mask // nil unless positions are split into parts
	tuning    engine.Tuning // for tests
}

// A Position is a position of a [Game]. Get one from Start or Play, and read it by its method
//
//	Claimed(by game.Player) *graph.Graph
//
// which returns the edges of a player. A graph that the players share belongs to [game.Max].
// The result must not be changed. The fields of a position are no part of the API.
type Position = board.Position

// Info implements [game.Game]. The name is the game's words in the workbench,
// or empty if a goal or measure has no name.
func (g *Game) Info() game.Info {
	info := game.Info{Name: g.words(), Roles: g.roles, Scored: g.score != nil, Impartial: g.impartial()}
	if g.about.TieBreak != "" {
		info.TieBreak = tieBreak
	}
	return info
}

// Describe implements [game.Describer].
func (g *Game) Describe() game.Description {
	d := g.about
	if g.points != nil {
		d.Sets, d.Sets2 = g.points.lists()
	}
	return d
}

// Outline serves [game.Outline].
func (g *Game) Outline() game.Description {
	d := g.about
	if g.points != nil {
		d.Sets = [][]int{}
	}
	return d
}

// Start implements [game.Game].
func (g *Game) Start() *Position {
	p := g.board.Empty()
	p.Turn = g.about.First
	for i, own := range g.about.Claimed {
		for e := range own.Edges() {
			g.board.Claim(p, game.Player(i), game.Move(e.Index()))
		}
	}
	if g.about.Moves > 0 {
		p.Left = g.about.Moves
	}
	g.turns.start(g, p)
	g.endIfStuck(p)
	return p
}

// Validate implements [game.Validator]. It checks that p fits the board.
func (g *Game) Validate(p *Position) error {
	if !g.board.Fits(p) || !p.Over && p.Owed <= 0 {
		return errors.New("rules: the position is not one of this game: get positions from its Start and Play")
	}
	return nil
}

// Turn implements [game.Game].
func (g *Game) Turn(p *Position) game.Player { return p.Turn }

// Outcome implements [game.Game].
func (g *Game) Outcome(p *Position) (score int, over bool) { return p.Score, p.Over }

// Moves implements [game.Game].
func (g *Game) Moves(dst []game.Move, p *Position) []game.Move { return g.turns.moves(g, dst, p) }

// Legal implements [game.Judge].
func (g *Game) Legal(p *Position, m game.Move) bool { return g.turns.legal(g, p, m) }

// Play implements [game.Game].
func (g *Game) Play(dst, src *Position, m game.Move) {
	mover, owner := src.Turn, g.owner(src.Turn)
	claimed := g.step(dst, src, m)
	if claimed && g.kind.Reward[mover] != 0 && g.completed(dst, owner, m) {
		dst.Over, dst.Score = true, g.kind.Reward[mover]
	} else {
		g.endIfStuck(dst)
	}
}

// step makes a move, and reports whether the mover claimed it as an edge.
func (g *Game) step(dst, src *Position, m game.Move) (claimed bool) {
	board.Copy(dst, src)
	return g.turns.play(g, dst, m)
}

// completed reports whether a player's graph has the goal, now that it has gained an edge.
func (g *Game) completed(p *Position, owner game.Player, last game.Move) bool {
	if g.points != nil {
		return g.board.Hyper.Sets[owner].CompletedBy(board.Owned(p, owner), int(last))
	}
	return g.goals[owner].Holds(&p.Graphs[owner])
}

// owner returns the player whose graph gains the edges that a player claims.
func (g *Game) owner(mover game.Player) game.Player {
	if g.kind.Shared {
		return game.Max
	}
	return mover
}

func (g *Game) endIfStuck(p *Position) {
	if g.turns.stuck(g, p) {
		p.Over, p.Score = true, g.kind.Ending(p)
		if g.score != nil {
			p.Score = g.score(g, p)
		}
	}
}

// Encode implements [game.Game].
func (g *Game) Encode(dst []byte, p *Position) []byte {
	head := uint64(p.Owed)<<2 | uint64(p.Turn)<<1
	if p.Over {
		head |= 1
	}
	dst = binary.AppendUvarint(dst, head)
	dst = binary.AppendVarint(dst, int64(p.Left))
	dst = binary.AppendUvarint(dst, uint64(p.Offer))
	dst = g.appendClaimed(dst, p, game.Max)
	if !g.kind.Shared {
		dst = g.appendClaimed(dst, p, game.Min)
	}
	return dst
}

// appendClaimed appends one bit for each point, or on a large graph the rows of a player.
func (g *Game) appendClaimed(dst []byte, p *Position, by game.Player) []byte {
	words, end := board.Owned(p, by), len(dst)+(g.board.Points+7)/8
	if g.board.All == nil {
		words = p.Graphs[by].Words()
		end = len(dst) + 8*len(words)
	}
	for _, word := range words {
		dst = binary.LittleEndian.AppendUint64(dst, word)
	}
	return dst[:end]
}
