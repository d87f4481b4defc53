package explorer

import (
	"fmt"
	"strconv"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/internal/phrase"
)

// A value is the outcome of best play.
type value struct {
	solved bool
	score  int
	timed  bool // whether Max wins, and left is known
	left   int  // the moves that Max still needs
}

// merit is higher for the value that a player prefers: the better score, and then the faster win or the slower loss.
func (v value) merit(to game.Player) int { return (v.score<<12 - v.left) * (1 - 2*int(to)) }

// A look is how the value of a move is shown to the player who makes it.
type look struct {
	Kind         string // "win", "draw", "loss", "score" or "open"
	Short, Words string // for the board and for the list
	Best         bool
}

// A wording puts the values of one game into words.
type wording struct {
	game.Info
	lead bool // whether a score is the lead of one player over the other, and so names a winner
}

func newWording[P any](g game.Game[P]) wording {
	d, _ := game.Outline(g)
	return wording{g.Info(), d.Family == string(rules.Score) && d.Of == ""}
}

func (w wording) verdict(v value) string {
	score, _ := w.Split(v.score)
	switch {
	case w.Scored && !w.lead:
		return fmt.Sprint("the score is ", score, w.tieBreak(v))
	case score == 0:
		return "a draw" + w.tieBreak(v)
	case w.lead:
		return fmt.Sprint(w.Winner(v.score), " wins by ", max(score, -score), w.tieBreak(v))
	case v.left > 0:
		return w.Winner(v.score) + " wins in " + phrase.Count(v.left, "move")
	}
	return w.Winner(v.score) + " wins"
}

// tieBreak gives what breaks ties, in a game that has that. For a lead it is the measure of Max.
func (w wording) tieBreak(v value) string {
	switch score, first := w.Split(v.score); {
	case w.TieBreak == 0:
		return ""
	case w.lead:
		return fmt.Sprintf(" (%s %d, %s %d)", w.Role(game.Max), first, w.Role(game.Min), first-score)
	default:
		return fmt.Sprintf(" (tie-break %d)", first)
	}
}

func (w wording) look(v value, mover game.Player) look {
	score, first := w.Split(v.score)
	gain := score * (1 - 2*int(mover))
	side := min(max(gain, -1), 1) + 1
	l := look{Kind: []string{"loss", "draw", "win"}[side], Short: "LDW"[side : side+1]}
	l.Words = l.Kind
	switch {
	case !v.solved:
		return look{Kind: "open", Short: "?", Words: "unknown"}
	case w.Scored && !w.lead:
		l = look{Kind: "score", Short: strconv.Itoa(score), Words: fmt.Sprint("score ", score)}
	case w.lead && gain != 0:
		l.Short, l.Words = fmt.Sprintf("%+d", gain), fmt.Sprint(l.Kind, " by ", max(gain, -gain))
	case w.lead:
		l.Short = "0"
	case v.left > 0:
		l.Short, l.Words = fmt.Sprint(l.Short, v.left), fmt.Sprint(l.Kind, " in ", v.left)
	}
	if w.lead && w.TieBreak != 0 {
		l.Short = fmt.Sprint(first, ":", first-score)
	}
	l.Words += w.tieBreak(v)
	return l
}

// key explains the short form of the values.
func (w wording) key(mover game.Player) string {
	switch role := w.Role(mover); {
	case w.lead && w.TieBreak != 0:
		return fmt.Sprintf("2:3: the final measures of %s and %s", w.Role(game.Max), w.Role(game.Min))
	case w.lead:
		return "+1, 0, -1: the final lead of " + role
	case w.Scored:
		return "numbers in boxes: the final score, which " + role + " wants " + []string{"high", "low"}[mover]
	default:
		return "W, D, L: " + role + " wins, draws, loses"
	}
}
