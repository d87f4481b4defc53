package explorer

import (
	"context"
	"slices"
	"strings"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/draw"
	"github.com/graphgames/graphgames/solve/explain"
)

// A reason says why a position has its value. It is empty if only the search can tell.
type reason struct {
	Phrase, Sentence string
	Groups           [][]draw.Spot // what the argument names: each pair of a pairing, or else all together
}

// reasonFor asks the cut-offs why each player is sure of the score of a solved position. Where they
// do not know, it asks about the position after the best move.
func (a *analyst[P]) reasonFor(ctx context.Context, known *analysis[P]) *reason {
	info, p, best, next := a.game.Info(), known.position, known.moves[known.best], new(P)
	a.game.Play(next, p, best)
	var phrases, sentences []string
	why := new(reason)
	for by := game.Max; by <= game.Min; by++ {
		if info.Scores().Assures(by, known.score) {
			continue // the loser needs no reason
		}
		side, ok := a.argue(ctx, p, by, known.score)
		if _, over := a.game.Outcome(next); !ok && !over {
			side, ok = a.argue(ctx, next, by, known.score)
			side.Phrase = "after " + game.FormatMove(a.game, best) + ", " + side.Phrase
			if by != a.game.Turn(p) {
				side.Phrase = "for example " + side.Phrase
			}
		}
		if info.Scored || known.score == 0 {
			side.Phrase += ", so " + info.Role(by) + " does no worse"
		}
		if ok {
			phrases, sentences = append(phrases, side.Phrase), append(sentences, side.Sentence)
			why.Groups = append(why.Groups, side.Groups...)
		}
	}
	why.Phrase, why.Sentence = strings.Join(phrases, "; "), strings.Join(slices.Compact(sentences), " ")
	return why
}

// argue says why a player is sure of a score in p, if a cut-off knows.
func (a *analyst[P]) argue(ctx context.Context, p *P, by game.Player, score int) (why reason, ok bool) {
	if a.reasoner == nil {
		return why, false
	}
	if canceller, ok := a.reasoner.(game.Canceller); ok {
		canceller.SetContext(ctx)
		defer canceller.SetContext(context.Background())
	}
	r, ok := a.reasoner.Reason(p, by, score)
	if !ok {
		return why, false
	}
	why.Phrase, why.Sentence = explain.Reason(a.game, p, by, r)
	moves, locate := slices.Concat(r.Witness, r.Zone, r.Gifts), game.Locate(a.game, p)
	size := max(len(moves), 1)
	if r.Name == "pairing" {
		size = 2
	}
	for chunk := range slices.Chunk(moves, size) {
		var spots []draw.Spot
		for _, m := range slices.Compact(chunk) {
			spots = append(spots, locate(m)...)
		}
		why.Groups = append(why.Groups, spots)
	}
	return why, true
}
