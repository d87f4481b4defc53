package rules

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/graph6"
)

// Edge implements [game.EdgeMover]. An offer is no edge, nor is a point of a hypergraph.
func (g *Game) Edge(m game.Move) (e graph.Edge, ok bool) {
	if g.about.Sets != nil {
		return graph.Edge{}, false
	}
	return edgeOf(m)
}

// FormatMove implements [game.Notation]. An edge is "0-1", an offer "0-1,2-3",
// and a point of a hypergraph its number.
func (g *Game) FormatMove(m game.Move) string {
	if e, ok := g.Edge(m); ok {
		return e.String()
	}
	if m >= offerUnit {
		i, j := offered(m)
		return g.FormatMove(i) + "," + g.FormatMove(j)
	}
	return strconv.FormatInt(int64(m), 10)
}

// ParseMove implements [game.Notation]. It also takes spaces between the numbers.
func (g *Game) ParseMove(text string) (game.Move, error) {
	items, err := g.parseItems(text)
	_, offers := g.turns.(offering)
	switch {
	case err != nil:
		return 0, fmt.Errorf("rules: the move %q %w", text, err)
	case len(items) == 1:
		return items[0], nil
	case len(items) == 2 && offers && items[0] != items[1]:
		return offerOf(items[0], items[1]), nil
	case offers:
		return 0, fmt.Errorf("rules: the move %q is neither one to keep nor an offer of two different ones, as in %s",
			text, g.FormatMove(offerOf(0, 1)))
	}
	return 0, fmt.Errorf("rules: %q is not one move, such as %s", text, g.FormatMove(0))
}

// parseItems reads a list of edges, or of the points of a hypergraph.
func (g *Game) parseItems(text string) ([]game.Move, error) {
	limit, kind := g.about.Board.Order(), "vertex"
	if g.about.Sets != nil {
		limit, kind = g.edges, "point"
	}
	var numbers []game.Move
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		if word == "-" && len(numbers)%2 == 1 {
			continue
		}
		for part := range strings.SplitSeq(word, "-") {
			x, err := strconv.Atoi(part)
			if err != nil || x >= limit {
				return nil, fmt.Errorf("has %q where a %s from 0 to %d belongs", word, kind, limit-1)
			}
			numbers = append(numbers, game.Move(x))
		}
	}
	if g.about.Sets != nil {
		return numbers, nil
	}
	var edges []game.Move
	for ; len(numbers) > 0; numbers = numbers[2:] {
		if len(numbers) == 1 || numbers[0] == numbers[1] {
			return nil, fmt.Errorf("lacks a second vertex after %d: an edge is written as 0-1", numbers[0])
		}
		edges = append(edges, game.Move(graph.Edge{U: int(numbers[0]), V: int(numbers[1])}.Index()))
	}
	return edges, nil
}

// spell spells out the game. Checkpoints and job files carry the result as the
// game's identity, so the spelling must never change.
func (g *Game) spell() string {
	d := g.about
	words := []string{d.Family}
	add := func(when bool, key, value string) {
		if when {
			words = append(words, key+"="+value)
		}
	}
	if d.Measure.Name == "" && (g.goals[0].Name == "" || g.goals[1].Name == "") {
		return ""
	}
	n := d.Board.Order()
	complete := n > 0 && g.edges == n*(n-1)/2
	add(g.takes("measure"), "measure", d.Measure.Name)
	add(g.takes("goal"), "goal", g.goals[0].Name)
	add(g.goals[1].Name != g.goals[0].Name, "goal2", g.goals[1].Name)
	add(complete, "n", strconv.Itoa(n))
	if !complete {
		add(true, "board", graph6.Format(d.Board))
	}
	add(d.First != g.first, "first", strings.ToLower(g.roles[d.First]))
	add(d.Bias != [2]int{1, 1}, "bias", fmt.Sprintf("%d:%d", d.Bias[0], d.Bias[1]))
	add(d.Moves != 0, "moves", strconv.Itoa(d.Moves))
	if d.Claimed[0].Size()+d.Claimed[1].Size() > 0 {
		add(g.shared, "start", graph6.Format(d.Claimed[0]))
		add(!g.shared, "claimed", graph6.Format(d.Claimed[0])+","+graph6.Format(d.Claimed[1]))
	}
	return strings.Join(words, " ")
}
