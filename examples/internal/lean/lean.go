// Package lean writes a verified certificate as a theorem of the Lean project in solve/check/lean.
// Nothing here is trusted: Lean checks the proof, and the reader checks the statement.
package lean

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strings"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/check"
)

const (
	maxOrder   = 16  // the length of a row in Checker/Bits.lean
	numberBits = 24  // the width of a node's number in a link
	partSize   = 128 // the most nodes that the kernel checks in one call
)

// ErrNotCovered is wrapped by the error for a claim that the Lean project cannot state or prove.
var ErrNotCovered = errors.New("-lean covers Maker's wins of hamcycle, hampath and hampath:U-V with the bias 1:1, " +
	"and the wins of achieve with mindegree:K on a complete board, both on up to 16 vertices")

// Export returns a Lean file that proves the claim of c, as a theorem named by the words of the game.
// The options are for the solver, and their Memory also bounds the positions that are kept.
func Export(ctx context.Context, c *check.Certificate, options solve.Options) ([]byte, error) {
	d, ok := describe(ctx, c.Claim)
	if !ok {
		return nil, cmp.Or(ctx.Err(), fmt.Errorf("cannot state %.200q in Lean: %w", c.Claim, ErrNotCovered))
	}
	u := &unfolder{Description: d, empty: without(d.Board, d.Board), options: options, proved: map[game.Key]link{}}
	if c.Score < 0 {
		u.winner = game.Min
	}
	start := position{d.Claimed[0], without(without(d.Board, d.Claimed[0]), d.Claimed[1]), d.First, d.Moves}
	root, err := u.prove(ctx, start, c.Roots[u.winner])
	if err != nil {
		return nil, err
	}
	f := &file{numbers: map[*node]int{}}
	f.number(root.to)
	checker, statement, proof := u.theorem(f, start, root)
	fmt.Fprintf(f, "import Checker\n\n-- %v\n\nopen Checker Table\nset_option maxHeartbeats 0\n\n", c.Claim)
	table := f.parts(0, len(f.nodes))
	fmt.Fprintf(f, "private noncomputable def table : Table :=\n  %s\n\n", table)
	fmt.Fprintf(f, "private theorem checked : table.all (%s table) := by check_parts table\n\n", checker)
	fmt.Fprintf(f, "theorem «%s» :\n    %s :=\n  %s\n", c.Game, statement, proof)
	return f.Bytes(), nil
}

// describe returns the game of a claim, and reports whether the Lean project covers the claim.
func describe(ctx context.Context, c check.Claim) (d game.Description, ok bool) {
	games := catalogue.New()
	games.MaxOrder = maxOrder
	games.Open = func(string) (io.ReadCloser, error) { return nil, errors.New("a claim names no file") }
	words, err := games.Read(ctx, strings.Fields(c.Game))
	if err != nil {
		return d, false
	}
	g, err := words.Game()
	describer, ok := g.(game.Describer)
	if err != nil || !ok {
		return d, false
	}
	d = describer.Describe()
	name, _, _ := strings.Cut(d.Goals[0].Name, ":")
	switch rules.Family(d.Family) {
	case rules.MakerBreaker:
		ok = (name == "hamcycle" || name == "hampath") && c.Score > 0 && d.Bias == [2]int{1, 1}
	case rules.Achieve:
		ok = name == "mindegree" && c.Score != 0 && d.Board.Complement().Size() == 0
	default:
		ok = false
	}
	return d, ok
}

// theorem returns the checker for the game, the statement of the claim and its proof.
func (u *unfolder) theorem(f *file, start position, root link) (checker, statement, proof string) {
	n, target := start.owned.Order(), u.Goals[0]
	if δ, ok := strings.CutPrefix(target.Name, "mindegree:"); ok {
		return fmt.Sprintf("Achievement.valid %d %s", n, δ),
			fmt.Sprintf("%s %s (%s)", [2]string{"MoverWins", "MoverLoses"}[u.winner], δ, term(start.owned)),
			fmt.Sprintf("Achievement.wins %#x %d checked (by decide +kernel)", f.link(root), u.winner.Other())
	}

	// The first node is the end of every line of play. The theorem needs its vertices in the order of the path.
	pattern, path := f.nodes[0].owned, []int{0}
	for v := range n {
		if pattern.Degree(v) == 1 && (len(target.Fixed) == 0 || v == target.Fixed[0]) {
			path[0] = v
		}
	}
	for len(path) < n {
		next := slices.Collect(pattern.Neighbours(path[len(path)-1]))
		path = append(path, slices.DeleteFunc(next, func(v int) bool { return slices.Contains(path, v) })[0])
	}
	goal, stable := "Graph.HasHamiltonianPath", "stable_path"
	example := fmt.Sprintf("⟨%s, by decide +kernel⟩", list("%d", path))
	if target.Name == "hamcycle" {
		goal, stable = "Graph.HasHamiltonianCycle", "stable_cycle"
		example = fmt.Sprintf("⟨by decide, %d, %d, by decide +kernel, %s⟩", path[0], path[n-1], example)
	} else if len(target.Fixed) > 0 {
		ends := fmt.Sprintf("(%d : Fin %d) %d", path[0], n, path[n-1])
		goal, stable = "(Graph.HasHamiltonianPathBetween "+ends+")", "stable_between "+ends
	}
	turn, moves := [2]string{"maker", "breaker"}[start.turn], max(start.limit, (root.to.depth+1)/2)
	return fmt.Sprintf("MakerBreaker.valid %d %s %#x", n, list("%d", target.Fixed), bits(pattern)),
		fmt.Sprintf("MakerWins %s .%s %d\n      (%s) (%s)", goal, turn, moves, term(start.free), term(start.owned)),
		fmt.Sprintf("MakerBreaker.wins %#x checked (MakerBreaker.%s)\n    %s (by decide +kernel)", f.link(root), stable, example)
}

// term states a graph in the words of Games.lean.
func term(g *graph.Graph) string {
	if g.Size() == 0 {
		return fmt.Sprint("Graph.empty ", g.Order())
	}
	text := fmt.Sprint("Graph.complete ", g.Order())
	if missing := g.Complement(); missing.Size() < g.Size() {
		for e := range missing.Edges() {
			text += fmt.Sprintf(" |>.remove %d %d", e.U, e.V)
		}
		return text
	}
	var edges []string
	for e := range g.Edges() {
		edges = append(edges, fmt.Sprintf("(%d, %d)", e.U, e.V))
	}
	return fmt.Sprint("Graph.ofEdges ", g.Order(), " ", list("%s", edges))
}

func list[T int | string | *big.Int](format string, items []T) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = fmt.Sprintf(format, item)
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

// A file is Lean source, with the nodes that the root reaches.
type file struct {
	bytes.Buffer
	nodes   []*node
	numbers map[*node]int
}

// number adds x to the nodes, after all that it links to.
func (f *file) number(x *node) {
	if _, ok := f.numbers[x]; !ok {
		for _, l := range x.links {
			f.number(l.to)
		}
		f.numbers[x], f.nodes = len(f.nodes), append(f.nodes, x)
	}
}

// parts writes the definitions of a range of the nodes, and returns the table that joins them.
func (f *file) parts(from, to int) string {
	if middle := (from + to) / 2; to-from > partSize {
		return fmt.Sprintf("(split %d %s %s)", middle, f.parts(from, middle), f.parts(middle, to))
	}
	fmt.Fprintf(f, "private noncomputable def part%d : Table :=\n  %s\n\n", from, f.tree(from, to))
	return fmt.Sprint("part", from)
}

func (f *file) tree(from, to int) string {
	if middle := (from + to) / 2; to-from > 1 {
		return fmt.Sprintf("(split %d %s\n  %s)", middle, f.tree(from, middle), f.tree(middle, to))
	}
	x := f.nodes[from]
	var links []*big.Int
	for _, l := range x.links {
		links = append(links, f.link(l))
	}
	return fmt.Sprintf("(node %d %#x %s)", x.depth, bits(x.owned, x.zone), list("%#x", links))
}

// link packs a link as Checker/Table.lean describes, with its relabelling as exchanges of two vertices.
func (f *file) link(l link) *big.Int {
	packed := big.NewInt(int64(f.numbers[l.to])<<8 | int64(maxOrder*l.edge.U+l.edge.V))
	left, shift := slices.Clone(l.labels), uint(8+numberBits)
	for a := range left {
		for b := left[a]; b != a; b = left[a] {
			left[a], left[b] = left[b], left[a]
			packed.Or(packed, new(big.Int).Lsh(big.NewInt(int64(maxOrder*a+b+1)), shift))
			shift += 8
		}
	}
	return packed
}

// bits packs graphs as Checker/Bits.lean describes.
func bits(layers ...*graph.Graph) *big.Int {
	packed := new(big.Int)
	for layer, g := range layers {
		for u := range g.Order() {
			for v := range g.Neighbours(u) {
				packed.SetBit(packed, (layer*maxOrder+u)*maxOrder+v, 1)
			}
		}
	}
	return packed
}
