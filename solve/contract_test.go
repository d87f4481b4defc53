package solve_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/builderpainter"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/solve"
)

// picking is Node Kayles, in which the players may also share a few passes, or play for the
// number of vertices that they remove. Its abilities have the slip that is named, if any.
type picking struct {
	board  *graph.Graph
	passes int
	scored bool
	slip   string
}

type picked struct {
	left          uint64
	passes, score int
	turn          game.Player
}

const pass = 64

func (g picking) Info() game.Info { return game.Info{Scored: g.scored} }
func (g picking) Start() *picked  { return &picked{left: 1<<g.board.Order() - 1, passes: g.passes} }

func (g picking) Turn(p *picked) game.Player { return p.turn }

func (g picking) Moves(dst []game.Move, p *picked) []game.Move {
	for left := p.left; left != 0; left &= left - 1 {
		dst = append(dst, game.Move(bits.TrailingZeros64(left)))
	}
	if p.passes > 0 {
		dst = append(dst, pass)
	}
	return dst
}

func (g picking) Play(dst, src *picked, m game.Move) {
	*dst = *src
	if m == pass {
		dst.passes--
	} else if removed := dst.left & (g.board.Words()[m] | 1<<m); g.scored {
		dst.left, dst.score = dst.left&^removed, dst.score+(1-2*int(dst.turn))*bits.OnesCount64(removed)
	} else {
		dst.left &^= removed
	}
	dst.turn = dst.turn.Other()
}

func (g picking) Outcome(p *picked) (int, bool) {
	if g.scored {
		return p.score, p.left == 0
	}
	return 2*int(p.turn) - 1, p.left == 0
}

func (g picking) Encode(dst []byte, p *picked) []byte {
	dst = binary.AppendUvarint(append(dst, byte(p.turn), byte(p.passes)), p.left)
	if g.slip == "encoding" {
		return dst
	}
	return append(dst, byte(p.score))
}

func (g picking) Shape(dst *game.Shape, p *picked) {
	dst.Reset(g.board.Order(), 0)
	for v := range dst.Colours {
		dst.Colours[v] = int(p.left >> v & 1)
	}
	if g.slip != "board" {
		dst.Board = g.board
	}
	if g.slip != "counter" {
		dst.Counters = append(dst.Counters, p.passes, p.score)
	}
}

func (g picking) Touch(dst *game.Site, _ *picked, m game.Move) {
	if m != pass {
		dst.Vertices = append(dst.Vertices, int(m))
	}
}

// Each of these adds one false ability, which looks only at how many vertices are left.
type (
	countedSymmetry struct{ picking }
	countedValues   struct{ picking }
	countedBounds   struct{ picking }
	firstCandidate  struct{ picking }
)

func (p *picked) count() game.Key { return game.Key{uint64(bits.OnesCount64(p.left)), uint64(p.turn)} }

func (countedSymmetry) SymmetryKey(p *picked) game.Key { return p.count() }
func (countedValues) ValueKey(p *picked) game.Key      { return p.count() }

func (countedBounds) Bounds(p *picked) game.Bounds {
	if p.count() == (game.Key{2, 0}) {
		return game.Bounds{Low: 1, High: 1}
	}
	return game.Bounds{Low: -1, High: 1}
}

func (firstCandidate) Candidates(dst []game.Move, p *picked) []game.Move {
	return append(dst, game.Move(bits.TrailingZeros64(p.left)))
}

func wantBreach[P any](t *testing.T, about string, g game.Game[P], contract string) {
	t.Helper()
	r, err := solve.Solve(t.Context(), g, solve.Options{Threads: 1})
	if !errors.Is(err, solve.ErrContract) || !strings.Contains(err.Error(), "broken: "+contract) || r.Solved {
		t.Errorf("%s: got %s and %v, not a breach of %s", about, r.Winner, err, contract)
	}
}

func TestSlipsInAGameAreNamed(t *testing.T) {
	var boards []*graph.Graph
	for n := 6; n <= 60; n += 3 {
		path, _ := graph.Path(n)
		random, _ := graph.Random(n, 0.25, uint64(n))
		boards = append(boards, path, random)
	}
	for _, board := range boards {
		about, sound := board.String(), picking{board: board}
		wantBreach(t, about, picking{board: board, slip: "board"}, "Shape")
		wantBreach(t, about, picking{board: board, slip: "counter", passes: 3}, "Shape")
		wantBreach(t, about, picking{board: board, slip: "counter", scored: true}, "Shape")
		wantBreach(t, about, picking{board: board, slip: "encoding", scored: true}, "Encode")
		if board.Order() > 10 {
			wantBreach(t, about, countedSymmetry{sound}, "SymmetryKey")
			wantBreach(t, about, countedValues{sound}, "ValueKey")
			wantBreach(t, about, countedBounds{sound}, "Bounds")
			wantBreach(t, about, firstCandidate{sound}, "Candidates")
		}
	}
}

func TestASoundGamePassesAndTheCheckCanBeSkipped(t *testing.T) {
	path, _ := graph.Path(9)
	for _, c := range []struct {
		picking
		opt solve.Options
	}{
		{picking{board: path, passes: 2}, solve.Options{}},
		{picking{board: path, scored: true}, solve.Options{}},
		{picking{board: path, slip: "board"}, solve.Options{Without: solve.Symmetry | solve.Candidates}},
		{picking{board: path, slip: "board"}, solve.Options{Algorithm: solve.Minimax}},
		{picking{board: path, slip: "board"}, solve.Options{Unchecked: true}},
	} {
		_, err := solve.Solve(t.Context(), c.picking, c.opt)
		if errors.Is(err, solve.ErrContract) || err != nil && !c.opt.Unchecked {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestSlipsInAGoalAreNamed(t *testing.T) {
	changed := func(g goal.Goal, change func(*goal.Goal)) goal.Goal {
		change(&g)
		return g
	}
	twoRegular := func(g *graph.Graph) bool { return goal.MinDegree(2).Holds(g) && !goal.MaxDegree(3).Holds(g) }
	for i, c := range []struct {
		contract string
		goal.Goal
	}{
		{"Goal.Invariant", goal.Goal{Invariant: true, Holds: func(g *graph.Graph) bool { return g.Degree(0) >= 2 }}},
		{"Goal.Invariant", goal.Goal{Invariant: true, Holds: func(g *graph.Graph) bool {
			return g.Has(0, 1) && g.Has(1, 2)
		}}},
		{"Goal.Invariant", changed(goal.HamiltonianPathBetween(0, 1), func(g *goal.Goal) { g.Fixed = nil })},
		{"Goal.Monotone", goal.Goal{Monotone: true, Holds: func(g *graph.Graph) bool { return g.Size() == 4 }}},
		{"Goal.Monotone", goal.Goal{Monotone: true, Holds: twoRegular}},
		{"Goal.Sets", goal.Goal{Holds: goal.Triangle().Holds, Sets: goal.Cycle(4).Sets}},
		{"Goal.Implies", changed(goal.Triangle(), func(g *goal.Goal) { g.Implies = new(goal.MinDegree(2)) })},
		{"Goal.", changed(goal.Clique(3), func(g *goal.Goal) { g.Holds = goal.Clique(4).Holds })},
	} {
		for _, family := range []rules.Family{rules.MakerBreaker, rules.Avoid, rules.Strong} {
			for n := 5; n <= 12; n++ {
				g, err := rules.New(rules.Config{Family: family, N: n, Goal: c.Goal})
				if err != nil {
					t.Fatal(err)
				}
				wantBreach(t, fmt.Sprint(i, family, n), g, c.contract)
			}
		}
	}
	atZero := goal.Measure{Of: func(g *graph.Graph) int { return g.Degree(0) }, Invariant: true}
	scored, _ := rules.New(rules.Config{Family: rules.Score, N: 5, Measure: atZero})
	wantBreach(t, "a measure", scored, "Measure.Invariant")
	square := changed(goal.Cycle(4), func(g *goal.Goal) { g.Pattern = goal.Triangle().Pattern })
	painting, _ := builderpainter.New(builderpainter.Config{Red: square, Rounds: 5})
	wantBreach(t, "Builder-Painter", painting, "Goal.Pattern")
}

// The goal turns false only once the search is under way, so the opening check cannot see it.
func TestTheCheckGoesOnDuringASearch(t *testing.T) {
	late := false
	target := goal.Goal{Name: "late", Monotone: true, Holds: func(g *graph.Graph) bool {
		return goal.Clique(5).Holds(g) && !(late && g.Size() > 65)
	}}
	g, _ := rules.New(rules.Config{Family: rules.Achieve, N: 12, Goal: target})
	s, _ := solve.New(g, solve.Options{Threads: 1, Progress: func(s solve.Stats) { late = s.Elapsed > time.Millisecond }})
	file := filepath.Join(t.TempDir(), "file")
	for _, opt := range []solve.Options{{Checkpoint: file}, {}} {
		if _, err := solve.With(t.Context(), s, g.Start(), opt); !errors.Is(err, solve.ErrContract) || !late {
			t.Fatalf("got %v, and late is %v", err, late)
		}
	}
	if files, _ := filepath.Glob(file + "*"); len(files) != 1 || files[0] != file+".suspect" {
		t.Errorf("the checkpoint is not set aside: %v", files)
	}
}

func BenchmarkTinySolves(b *testing.B) {
	path, _ := graph.Path(8)
	for _, unchecked := range []bool{true, false} {
		b.Run(fmt.Sprint("unchecked=", unchecked), func(b *testing.B) {
			for b.Loop() {
				solve.Solve(b.Context(), picking{board: path}, solve.Options{Threads: 1, Unchecked: unchecked})
			}
		})
	}
}
