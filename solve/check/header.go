package check

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/graph/graph6"
	"github.com/graphgames/graphgames/solve/internal/rulebook"
)

// readHeader reads the statement of the game.
func (g *game) readHeader(in *reader, opt Options) error {
	g.name, g.symmetric = in.text(), true
	var known bool
	g.Family, known = rulebook.Named(g.name)
	if !known {
		return in.blame(fmt.Errorf("unknown family %.80q", g.name))
	}
	g.name, g.variant, _ = strings.Cut(g.name, " ")
	is := func(names ...string) bool { return slices.Contains(names, g.name) }
	g.n = in.number("the number of vertices", 1, maxOrder)
	g.start, g.trial = newPosition(g.n), make(rows, g.n)
	var start head
	start.turn = in.number("the first player", 0, 1)
	g.bias = [2]int{in.number("the bias", 1, largest), in.number("the bias", 1, largest)}
	start.left = g.readLimit(in)
	start.states = in.packed("the board", 2*pairs(g.n))
	g.start.unpack(&start, &identity)
	g.beginTurn(g.start, start.turn)
	switch {
	case start.turn != maxPlayer && !is("makerbreaker", "avoiderenforcer", "saturation"):
		in.fail("%s has no choice of first player", g.name)
	case g.bias != [2]int{1, 1} && !g.Biased:
		in.fail("%s has no bias", g.name)
	case g.bias[maxPlayer] != 1 && g.Offers:
		in.fail("Client keeps one edge of an offer, so the bias is 1:B")
	case g.Shared && g.start.own[minPlayer].size() > 0:
		in.fail("%s has only one graph", g.name)
	}
	g.goals[maxPlayer] = g.readGoal(in, opt)
	g.goals[minPlayer] = g.goals[maxPlayer]
	if g.TwoGoals {
		g.goals[minPlayer] = g.readGoal(in, opt)
	}
	if in.err != nil {
		return in.err
	}
	g.words = g.spell()
	for player, goal := range g.goals {
		g.symmetric, g.fixed = g.symmetric && goal.invariant, g.fixed|goal.fixed
		if !g.Counts(player) {
			clear(g.start.own[player])
		}
	}
	if g.hasMonotoneGoal(g.start) {
		return errors.New("the start already has the goal")
	}
	if g.version > 2 {
		g.points = newPoints(slices.Compact(slices.Clone(g.goals[:])))
	}
	g.findLemmas()
	if implied := g.goals[maxPlayer].implies; implied != "" && g.name == "makerbreaker" && g.bias[minPlayer] > g.bias[maxPlayer] {
		g.weaker = g.makerBreaker(g.builtIn(implied), maxPlayer)
	}
	return nil
}

func (g *game) readLimit(in *reader) int {
	limit := in.number("the move limit", 0, largest)
	if limit == 0 {
		return noLimit
	}
	if g.name != "makerbreaker" {
		in.fail("%s has no move limit", g.name)
	}
	return limit
}

// readGoal reads a goal or measure. It returns nil only after an error.
func (g *game) readGoal(in *reader, opt Options) *goal {
	switch in.number("the kind of goal", 0, 2) {
	case 0:
		word := in.text()
		found := g.builtIn(word)
		if found == nil {
			in.fail("%.80q is no built-in goal or measure for this game", word)
		}
		return found
	case 1:
		return g.readOwnGoal(in, opt)
	}
	if g.name == "score" {
		in.fail("score is not played on a hypergraph")
	}
	return g.readHypergraph(in)
}

func (g *game) readOwnGoal(in *reader, opt Options) *goal {
	own := &goal{name: in.text()}
	g.foreign = true
	own.monotone = in.number("the flag for monotone", 0, 1) == 1
	own.invariant = in.number("the flag for invariant", 0, 1) == 1
	var fixed []int
	for range in.number("the number of fixed vertices", 0, g.n) {
		fixed = append(fixed, in.number("a fixed vertex", 0, g.n-1))
		own.fixed |= 1 << fixed[len(fixed)-1]
	}
	if opt.FindGoal != nil {
		if found, ok := opt.FindGoal(own.name); ok {
			opt.Goals = append([]Goal{found}, opt.Goals...)
		}
	}
	if opt.FindMeasure != nil {
		if found, ok := opt.FindMeasure(own.name); ok {
			opt.Measures = append([]Measure{found}, opt.Measures...)
		}
	}
	var granted Goal
	for _, c := range opt.Goals {
		if c.Name == own.name && c.Holds != nil && g.name != "score" {
			granted, own.holds = c, func(h rows) bool { return c.Holds(h.export()) }
		}
	}
	for _, c := range opt.Measures {
		if c.Name == own.name && c.Of != nil && g.name == "score" {
			granted = Goal{Name: c.Name, Invariant: c.Invariant, Monotone: c.Monotone}
			own.of = func(h rows) int { return c.Of(h.export()) }
		}
	}
	if granted.Name == "" {
		in.fail("the certificate needs the function for %.80q, which was not given", own.name)
	}
	assume := func(assumed, granted bool, what string) {
		text := own.name + " is " + what
		if assumed && !granted {
			in.fail("the certificate assumes that %s, which was not granted", text)
		} else if assumed && !slices.Contains(g.assumes, text) {
			g.assumes = append(g.assumes, text)
		}
	}
	invariant := "invariant"
	if len(fixed) > 0 {
		invariant += fmt.Sprint(" apart from the vertices ", fixed)
	}
	movesOne := slices.ContainsFunc(granted.Fixed, func(v int) bool { return !slices.Contains(fixed, v) })
	assume(own.invariant, granted.Invariant && !movesOne, invariant)
	assume(own.monotone, granted.Monotone, "monotone")
	return own
}

func (g *game) readHypergraph(in *reader) *goal {
	sets := [][]uint16{}
	name := []byte("sets:[")
	in.list("the number of sets", 0, largest, func() {
		if len(sets) > 0 {
			name = append(name, ',')
		}
		var points []uint16
		last, before := -1, byte('[')
		in.list("the size of a set", 1, pairs(g.n), func() {
			point := in.edge(g.n).number()
			if point <= last {
				in.fail("the points of a set do not ascend")
			}
			points, last = append(points, uint16(point)), point
			name, before = strconv.AppendInt(append(name, before), int64(point), 10), ','
		})
		sets, name = append(sets, points), append(name, ']')
	})
	return g.hypergraph(string(name)+"]", sets)
}

// spell states the game in the words of the workbench.
func (g *game) spell() string {
	words := g.name
	add := func(when bool, key, value string) {
		if when {
			words += " " + key + "=" + value
		}
	}
	code := func(h rows) string { return graph6.Format(h.export()) }
	p := g.start
	claimed := make(rows, g.n).unite(p.own[maxPlayer], p.own[minPlayer])
	board := make(rows, g.n).unite(claimed, p.free)
	add(g.name == "score", "measure", g.goals[maxPlayer].name)
	add(g.name != "score", "goal", g.goals[maxPlayer].name)
	add(g.goals[minPlayer].name != g.goals[maxPlayer].name, "goal2", g.goals[minPlayer].name)
	add(board.size() == pairs(g.n), "n", strconv.Itoa(g.n))
	add(board.size() != pairs(g.n), "board", code(board))
	add(p.turn != g.First, "first", strings.ToLower(g.Roles[p.turn]))
	add(g.bias != [2]int{1, 1}, "bias", fmt.Sprintf("%d:%d", g.bias[maxPlayer], g.bias[minPlayer]))
	add(p.left != noLimit, "moves", strconv.Itoa(p.left))
	if g.variant != "" {
		words += " " + g.variant
	}
	add(claimed.size() > 0 && g.Shared, "start", code(claimed))
	add(claimed.size() > 0 && !g.Shared, "claimed", code(p.own[maxPlayer])+","+code(p.own[minPlayer]))
	return words
}
