package explain_test

import (
	"strings"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/solve/explain"
)

func TestReasonsInWords(t *testing.T) {
	const maker, avoider = "makerbreaker goal=triangle n=4", "avoiderenforcer goal=triangle n=4"
	for _, c := range []struct {
		words            string
		by               game.Player
		reason           game.Reason
		phrase, sentence string
	}{
		{maker, game.Min, game.Reason{Name: "pairing", Lemma: 10, Witness: []game.Move{0, 0, 1, 2}},
			"pairing {0-2, 1-2} once Breaker has taken 0-1", "that Maker can still complete"},
		{avoider, game.Max, game.Reason{Name: "pairing", Witness: []game.Move{1, 2}},
			"pairing {0-2, 1-2}", "Avoider never takes the second."},
		{maker, game.Max, game.Reason{Name: "threats", Zone: []game.Move{1, 2}},
			"double threat, 0-2 and 1-2", "after any reply of Breaker's."},
		{maker, game.Min, game.Reason{Name: "ladder", Lemma: 99, Witness: []game.Move{3}},
			"ladder, 0-3", "decides the position for Breaker without a search (Lemma 99)."},
	} {
		g, err := catalogue.Parse[rules.Position](catalogue.New(), c.words)
		if err != nil {
			t.Fatal(err)
		}
		phrase, sentence := explain.Reason(g, g.Start(), c.by, c.reason)
		if phrase != c.phrase || !strings.Contains(sentence, c.sentence) {
			t.Errorf("%s, %+v: %q, %q", c.words, c.reason, phrase, sentence)
		}
	}
}
