package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/graphgames/graphgames/game"
)

// Reason puts into words why a player is sure of a score in p, as a [game.Reasoner] has found.
//
// The phrase names the argument with its moves, as in "pairing {a, b} {c, d}". The sentence says why such an
// argument is enough, and names no move. An argument that this package does not know goes by its own name.
func Reason[P any](g game.Game[P], p *P, by game.Player, r game.Reason) (phrase, sentence string) {
	d, _ := game.Outline(g)
	a := argument{Reason: r, family: d.Family, goal: d.Goals[0].Name, scored: g.Info().Scored, by: by, toMove: g.Turn(p) == by}
	a.name = func(m game.Move) string { return game.FormatMove(g, m) }
	if r.Name == "forced sequences" && d.Family != "" {
		a.replies, _ = forcedReplies(g, p, r.Witness)
	}
	phrase, sentence = a.words()
	if r.Lemma != 0 {
		sentence += fmt.Sprintf(" (Lemma %d)", r.Lemma)
	}
	roles := strings.NewReplacer(winner, g.Info().Role(by), loser, g.Info().Role(by.Other()))
	return roles.Replace(phrase), roles.Replace(sentence) + "."
}

// These stand for the player who is sure of the score, and for the opponent.
const winner, loser = "\x00W", "\x00L"

// An argument is a reason, with what its wording depends on.
type argument struct {
	game.Reason
	family string
	goal   string
	scored bool
	by     game.Player
	toMove bool // whether it is that player's turn
	name   func(game.Move) string

	replies []game.Move // in a forced sequence
}

// avoids reports whether a player of a family wins by not completing a goal, and not by keeping the opponent from one.
func avoids(family string) bool {
	return slices.Contains([]string{"avoiderenforcer", "misere", "waiterclient"}, family)
}

func (a *argument) words() (phrase, sentence string) {
	builder := loser // of the goal that is not reached
	if avoids(a.family) {
		builder = winner
	}
	switch {
	case a.Name == "last points" && a.family == "waiterclient":
		return loser + " cannot avoid the goal", loser + " cannot avoid the goal if " + winner + " can offer only moves that complete it"
	case a.Name == "range", a.Name == "reach" && a.scored:
		return "settled", "The score is settled if no way to share out the moves that are left is worse for " + winner
	case a.Name == "reach" && (a.family == "achieve" || a.family == "avoid"):
		return "the goal is out of reach", "The goal is out of reach if even all the moves that are left would not complete it"
	case a.Name == "reach":
		return "the goal is out of " + builder + "'s reach",
			"The goal is out of " + builder + "'s reach if even all the moves that are left would not complete it"
	case a.Name == "stalls":
		return "only stalls are left", "When only stalls are left, they are all played, and their number decides"
	case a.Name == "common point":
		return "common point", "A common point lies in every winning set that " + loser + " can still complete, and " +
			winner + " takes it"
	case a.Name == "potential":
		return "potential", "The potential of Erdős and Selfridge, a weighted count of " + a.sets(loser, "the %ss") +
			", is so low that " + winner + " blocks them all by always making the move that lowers it most"
	case a.Name == "avoider's potential", a.Name == "last word":
		return "potential", "The potential, a weighted count of " + a.sets(winner, "the %ss") +
			", is so low that " + winner + " avoids them all by always making the move that raises it least"
	case a.Name == "pairing":
		return a.pairing()
	case a.Name == "threats":
		return a.threats()
	case a.Name == "forced sequences":
		moves := names(a.name, a.Witness)
		for i, reply := range a.replies {
			moves[i] += " (" + a.name(reply) + ")"
		}
		return "forced sequence " + strings.Join(moves, ", "), "In a forced sequence " + winner + " makes one threat after " +
			"another, and " + loser + " must block each with the move in brackets, until there are two at once"
	case a.Name == "last points":
		return loser + " cannot avoid the goal", loser + " cannot avoid the goal if every choice in the next turn completes it"
	case a.Name == "kept threats":
		return "kept threats", "With kept threats, so many moves would complete the goal for " + loser + " that " + winner +
			" need only leave them for the end"
	case a.Name == "cuts" && a.by == game.Max:
		return "every cut is safe", "Every cut is safe if the sets of edges that " + winner +
			" must not lose are so large that, by Beck's potential, " + winner + " gets enough of each"
	case a.Name == "cuts", a.Name == "answering" && a.by == game.Min && len(a.Gifts) == 0:
		return loser + " is starved of a cut", loser + " is starved of a cut if the goal needs more of the free edges " +
			"between some parts of the graph than " + loser + " can get in time, when " + winner + " takes only those"
	case a.Name == "answering" && a.by == game.Max && a.goal == "connected":
		half := len(a.Witness) / 2
		return "two trees" + a.set(a.Witness[:half]) + a.set(a.Witness[half:]), "Each of two trees connects " + winner +
			"'s graph, and when " + loser + " takes an edge of one, " + winner + " joins its two pieces by an edge of the other"
	case a.Name == "answering" && a.by == game.Max:
		return a.with("answering", a.Witness), "In answering, each need that is left has twice as many edges of its own, and " +
			winner + " answers each of " + loser + "'s edges there with another for the same need"
	case a.Name == "answering":
		return a.with(loser+" is starved even with a gift", a.Gifts), loser + " is starved even with a gift if, with those " +
			"edges for free, the goal still needs more of the others than " + loser + " can get"
	}
	name := cmp.Or(a.Name, "a lemma")
	return a.with(name, slices.Concat(a.Witness, a.Zone, a.Gifts)),
		"The argument called " + name + " decides the position for " + winner + " without a search"
}

// sets names what a player must be kept from, in a form such as "every %s".
func (a *argument) sets(of, form string) string {
	if a.scored {
		return fmt.Sprintf(form, "set") + " that could still give " + of + " too high a measure"
	}
	return fmt.Sprintf(form, "winning set") + " that " + of + " can still complete"
}

// with adds some moves to a phrase, if there are any.
func (a *argument) with(phrase string, moves []game.Move) string {
	if len(moves) == 0 {
		return phrase
	}
	return phrase + ", " + list(a.name, moves, "and")
}

func (a *argument) set(moves []game.Move) string {
	return " {" + strings.Join(names(a.name, moves), ", ") + "}"
}

func (a *argument) pairing() (phrase, sentence string) {
	var first []game.Move
	var pairs []string
	for pair := range slices.Chunk(a.Witness, 2) {
		if pair[0] == pair[len(pair)-1] {
			first = append(first, pair[0])
		} else {
			pairs = append(pairs, a.set(pair))
		}
	}
	phrase = "pairing" + strings.Join(pairs, "")
	if first != nil {
		phrase += " once " + winner + " has taken " + list(a.name, first, "and")
	}
	if avoids(a.family) {
		return phrase, "In a pairing, " + a.sets(winner, "every %s") + " has both moves of some pair, and " +
			winner + " never takes the second"
	}
	how := " answers one with the other"
	if a.family == "clientwaiter" {
		how = " offers them together"
	}
	return phrase, "In a pairing, " + a.sets(loser, "every %s") + " has both moves of some pair, and " +
		winner + how
}

func (a *argument) threats() (phrase, sentence string) {
	switch {
	case a.toMove && len(a.Zone) == 1:
		return a.with("threat", a.Zone), "A threat is a move that completes the goal, and " + winner + " makes it"
	case a.toMove:
		return a.with("threats", a.Zone), "With the threats named, " + winner + " completes the goal in this turn, " +
			"or makes more threats at once than " + loser + " can block"
	case len(a.Zone) == 2:
		return a.with("double threat", a.Zone), "In a double threat, one of the two moves wins after any reply of " + loser + "'s"
	}
	return a.with("threats", a.Zone), "Each of the threats named completes the goal, and " + loser + " cannot block them all"
}

func names(name func(game.Move) string, moves []game.Move) (all []string) {
	for _, m := range moves {
		all = append(all, name(m))
	}
	return all
}

// list names some moves, with a word such as "and" before the last.
func list(name func(game.Move) string, moves []game.Move, last string) string {
	all := names(name, moves)
	if n := len(all); n > 1 {
		return strings.Join(all[:n-1], ", ") + " " + last + " " + all[n-1]
	}
	return strings.Join(all, "")
}
