package rules_test

import (
	"strings"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/rules"
)

func TestEveryFamilyStatesItsRules(t *testing.T) {
	for words, want := range map[string]string{
		"achieve goal=clique:6 n=5":                             "Whoever completes a clique on 6 vertices wins; otherwise it is a draw.",
		"avoid sets=lines:3x3,3":                                "add a point to one collection, and Alpha starts. Whoever completes a whole set loses.",
		"makerbreaker goal=hampath:b-c n=3 names=a,b,c moves=2": "path from b to c within 2 moves; otherwise Breaker wins.",
		"avoiderenforcer goal=cycle:4 n=5 rule=monotone bias=2": "Avoider loses by owning a cycle of length 4; otherwise Avoider wins.",
		"waiterclient goal=connected n=5 bias=2":                "offers 3 free edges",
		"clientwaiter goal=subgraph:Bg n=5 bias=2":              "Client wins by owning a copy of the graph 0-1 1-2; otherwise Waiter wins.",
		"strong goal=triangle goal2=path:4 n=5":                 "First wins by owning a triangle, and Second by owning a path on 4 vertices",
		"misere goal=triangle n=5":                              "The first to own a triangle loses; otherwise it is a draw.",
		"score measure=touched of=first n=4":                    "First's measure, which First wants high and Second low.",
		"saturation goal=triangle n=4 first=min":                "Min starts. No move may complete a triangle.",
		"positional goal=sets:[[0,1]] n=3 turns=BWB":            "at most 3 turns, and Black starts.",
	} {
		g, err := catalogue.Parse[rules.Position](catalogue.New(), words)
		if err != nil {
			t.Fatal(err)
		}
		if got := g.(game.Introducer).Introduce(); !strings.Contains(got, want) {
			t.Errorf("%s: got %q", words, got)
		}
	}
}
