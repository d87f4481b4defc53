package rules

import (
	"fmt"
	"strings"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/phrase"
)

// Introduce implements [game.Introducer]. The words follow from what a family declares, so a new one needs none.
func (g *Game) Introduce() string { return g.howToPlay() + ". " + g.howToWin() + "." }

// unit names what the players claim.
func (g *Game) unit() string {
	if g.points != nil {
		return "point"
	}
	return "edge"
}

func (g *Game) howToPlay() string {
	d, unit := g.about, g.unit()
	both, starts := g.roles[0]+" and "+g.roles[1], ", and "+g.roles[d.First]+" starts"
	switch {
	case g.offers != nil:
		size := phrase.Count(g.offers.Most, "free "+unit)
		if g.offers.Least < g.offers.Most {
			size = fmt.Sprint(g.offers.Least, " to ", size)
		}
		return "In each round Waiter offers " + size + ", of which Client keeps one and Waiter the rest"
	case g.takes("turns"):
		order := ", in the order " + spellTurns(d.Turns)
		if len(d.Turns) > 24 {
			order = ", in an order that begins " + spellTurns(d.Turns[:16])
		}
		if max(d.Bias[0], d.Bias[1]) == 1 {
			order = starts
		}
		text := both + " claim one point a turn for at most " + phrase.Count(len(d.Turns), "turn") + order
		if len(d.FirstMoves) > 0 {
			text += ". The first turn has a choice of only " + phrase.Count(len(d.FirstMoves), "point")
		}
		return text
	case g.kind.Shared && g.points == nil:
		return both + " take turns to add an edge to one graph" + starts
	case g.kind.Shared:
		return both + " take turns to add a point to one collection" + starts
	case g.passes:
		return fmt.Sprintf("%s claims at least %s a turn and %s at least %d, each ends a turn with a pass%s",
			g.roles[0], phrase.Count(d.Bias[0], unit), g.roles[1], d.Bias[1], starts)
	case d.Bias != [2]int{1, 1}:
		return fmt.Sprintf("%s claims %s a turn and %s %d%s",
			g.roles[0], phrase.Count(d.Bias[0], unit), g.roles[1], d.Bias[1], starts)
	}
	return both + " take turns to claim a free " + unit + starts
}

func (g *Game) howToWin() string {
	// The player whose goal is tested, what that brings, and what the end without it does.
	owner, verb, otherwise := game.Max, "wins", "; otherwise it is a draw"
	if g.kind.Reward[game.Max] == 0 {
		owner = game.Min
	}
	if g.losing() {
		verb = "loses"
	}
	if g.kind.Full != 0 {
		otherwise = "; otherwise " + game.Info{Roles: g.roles}.Winner(g.kind.Full) + " wins"
	}
	switch target, other := g.target(game.Max), g.target(game.Min); {
	case g.takes("measure"):
		return g.howToScore()
	case g.kind.Saturating:
		return fmt.Sprintf("No move may complete %s. The score is the final number of %ss, which Max wants high and Min low",
			target, g.unit())
	case g.kind.Shared && g.impartial():
		return fmt.Sprintf("Whoever completes %s %s", target, verb)
	case g.kind.Shared:
		return fmt.Sprintf("Whoever completes %s %s%s", target, verb, otherwise)
	case g.takes("turns") && len(g.Describe().Sets2) > 0:
		return "Black wins by owning one of his sets before White owns one of hers" + otherwise
	case g.takes("goal2") && target != other:
		return fmt.Sprintf("First %s by owning %s, and Second by owning %s, whichever comes first%s",
			verb, target, other, otherwise)
	case g.takes("goal2") && !g.takes("turns"):
		return fmt.Sprintf("The first to own %s %s%s", target, verb, otherwise)
	case g.about.Moves > 0:
		return fmt.Sprintf("%s %s by owning %s within %s%s",
			g.roles[owner], verb, target, phrase.Count(g.about.Moves, "move"), otherwise)
	default:
		return fmt.Sprintf("%s %s by owning %s%s", g.roles[owner], verb, target, otherwise)
	}
}

func (g *Game) target(of game.Player) string {
	if g.points != nil {
		return "a whole set"
	}
	return phrase.Goal(g.goals[of], g.about.Names)
}

func (g *Game) howToScore() string {
	text := "A player's measure is " + phrase.Measure(g.about.Measure) + ". The score at the end is First's"
	switch {
	case g.about.Of != "":
		return text + " measure, which First wants high and Second low"
	case g.about.TieBreak != "":
		return text + " less Second's, which First wants high and Second low. " +
			"Between equal scores, they want the same of First's measure"
	}
	return text + " less Second's, which First wants high and Second low"
}

// Comment implements [game.Commentator].
func (g *Game) Comment(p *Position) string {
	var parts []string
	if m := g.about.Measure; g.takes("measure") {
		first, second := p.Claimed(game.Max), p.Claimed(game.Min)
		parts = append(parts, fmt.Sprintf("First's measure is %d, and Second's %d.",
			m.Value(first, second), m.Value(second, first)))
	}
	if g.kind.Saturating {
		parts = append(parts, phrase.Count(g.board.Points-p.Free, g.unit())+" played.")
	}
	if p.Left >= 0 {
		parts = append(parts, g.roles[game.Max]+" has "+phrase.Count(p.Left, "move")+" left.")
	}
	switch {
	case p.Over || g.offers != nil:
	case g.mayPass(p):
		parts = append(parts, g.roles[p.Turn]+" may pass or go on.")
	case g.about.Bias[p.Turn] > 1 && !g.passes:
		parts = append(parts, g.roles[p.Turn]+" has "+phrase.Count(p.Owed, g.unit())+" to claim in this turn.")
	}
	return strings.Join(parts, " ")
}
