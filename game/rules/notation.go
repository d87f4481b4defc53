package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/graph6"
	"github.com/graphgames/graphgames/internal/naming"
)

// Named returns the same game with names for its vertices, or for the points of a
// hypergraph, in which moves are written and drawn. Nil gives back the numbers.
func (g *Game) Named(names []string) (*Game, error) {
	if count, kind := g.nameable(); names != nil && len(names) != count {
		return nil, fmt.Errorf("rules: %d names, and the last %s is number %d", len(names), kind, count-1)
	}
	if err := naming.Check(names); err != nil {
		return nil, fmt.Errorf("rules: %w", err)
	}
	named := *g
	named.about.Names = slices.Clone(names)
	return &named, nil
}

func (g *Game) nameable() (count int, kind string) {
	if g.points != nil {
		return g.board.Points, "point"
	}
	return g.about.Board.Order(), "vertex"
}

// Edge implements [game.EdgeMover]. An offer is no edge, nor is a point of a hypergraph.
func (g *Game) Edge(m game.Move) (e graph.Edge, ok bool) {
	if g.points != nil {
		return graph.Edge{}, false
	}
	e = graph.EdgeAt(int(m))
	return e, e.U != e.V && game.Move(e.Index()) == m
}

// FormatMove implements [game.Notation]. An edge is "0-1", an offer "0-1,2-3", and a
// point of a hypergraph its number, unless the game is [Game.Named].
func (g *Game) FormatMove(m game.Move) string {
	items, offer := []game.Move{m}, g.offers != nil && board.IsOffer(m)
	switch {
	case m == Pass && g.passes:
		return "pass"
	case offer:
		items = g.offers.Append(nil, m)
	}
	var numbers []int
	for _, item := range items {
		if e, ok := g.Edge(item); ok {
			numbers = append(numbers, e.U, e.V)
		} else {
			numbers = append(numbers, int(item))
		}
	}
	text := naming.Format(g.about.Names, g.namesPerItem(), numbers...)
	if offer && len(items) == 1 {
		text += "," // an offer of one edge is "0-1,"
	}
	return text
}

func (g *Game) namesPerItem() int {
	if g.points != nil {
		return 1
	}
	return 2
}

// ParseMove implements [game.Notation]. It also takes spaces between the names.
func (g *Game) ParseMove(text string) (game.Move, error) {
	text = strings.TrimSpace(text)
	if g.passes && strings.EqualFold(text, "pass") {
		return Pass, nil
	}
	items, err := g.parseItems(text)
	offers, offering := g.offers, g.offers != nil
	switch {
	case err != nil:
		return 0, fmt.Errorf("rules: the move %q %w", text, err)
	case len(items) == 1 && !(offering && offers.Least == 1 && strings.HasSuffix(text, ",")):
		return items[0], nil
	case !offering:
		return 0, fmt.Errorf("rules: %q is not one move, such as %s", text, g.FormatMove(0))
	}
	slices.Sort(items)
	if len(items) < offers.Least || len(items) > offers.Most || len(slices.Compact(items)) < len(items) {
		return 0, fmt.Errorf("rules: the move %q is neither one to keep nor an offer of %s different ones, as in %s",
			text, strings.TrimPrefix(fmt.Sprint(offers.Least, " to ", offers.Most), fmt.Sprint(offers.Most, " to ")), g.FormatMove(g.offers.Of([]game.Move{0, 1})))
	}
	return g.offers.Of(items), nil
}

// parseItems reads a list of edges, or of the points of a hypergraph.
func (g *Game) parseItems(text string) (items []game.Move, err error) {
	count, kind := g.nameable()
	numbers, err := naming.ParseItems(text, g.about.Names, g.namesPerItem(), count, kind)
	for g.points != nil && len(numbers) > 0 {
		items, numbers = append(items, game.Move(numbers[0])), numbers[1:]
	}
	for ; len(numbers) > 0; numbers = numbers[2:] {
		if len(numbers) == 1 || numbers[0] == numbers[1] {
			return nil, fmt.Errorf("lacks a second vertex after %s: an edge is written as %s", naming.Name(g.about.Names, numbers[0]), g.FormatMove(0))
		}
		items = append(items, game.Move(graph.Edge{U: numbers[0], V: numbers[1]}.Index()))
	}
	return items, err
}

// spell spells out the game. Checkpoints and job files carry the result as the
// game's identity, so the spelling must never change.
func (g *Game) spell() string {
	d := g.about
	words := []string{d.Family}
	add := func(when bool, key, value string) {
		if when && g.takes(key) || when && (key == "n" || key == "board") {
			words = append(words, " ", key, "=", value)
		}
	}
	if d.Measure.Name == "" && (g.goals[0].Name == "" || g.goals[1].Name == "") {
		return ""
	}
	n := d.Board.Order()
	complete := n > 0 && g.board.Points == n*(n-1)/2
	add(true, "measure", d.Measure.Name)
	add(true, "goal", g.goals[0].Name)
	add(g.goals[1].Name != g.goals[0].Name, "goal2", g.goals[1].Name)
	add(complete, "n", strconv.Itoa(n))
	if !complete {
		add(true, "board", graph6.Format(d.Board))
	}
	add(d.First != g.first, "first", strings.ToLower(g.roles[d.First]))
	add(d.Bias != [2]int{1, 1}, "bias", fmt.Sprintf("%d:%d", d.Bias[0], d.Bias[1]))
	add(d.Moves != 0, "moves", strconv.Itoa(d.Moves))
	add(d.Rule != "", "rule", d.Rule)
	add(d.Of != "", "of", d.Of)
	add(d.TieBreak != "", "tiebreak", d.TieBreak)
	add(len(d.Turns) > 0, "turns", spellTurns(d.Turns))
	add(len(d.FirstMoves) > 0, "firstmoves", strings.ReplaceAll(strings.Trim(fmt.Sprint(d.FirstMoves), "[]"), " ", ","))
	if d.Claimed[0].Size()+d.Claimed[1].Size() > 0 {
		add(true, "start", graph6.Format(d.Claimed[0]))
		add(true, "claimed", graph6.Format(d.Claimed[0])+","+graph6.Format(d.Claimed[1]))
	}
	return strings.Join(words, "")
}

// spellTurns writes B for a turn of Black's and W for one of White's.
func spellTurns(turns []game.Player) string {
	return strings.NewReplacer("0", "B", "1", "W", " ", "", "[", "", "]", "").Replace(fmt.Sprint(turns))
}
