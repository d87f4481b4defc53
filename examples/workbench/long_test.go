//go:build long

package workbench

import (
	"flag"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/rules"
)

var everything = flag.Bool("everything", false, "also run the checks that take many minutes; needs -timeout 0")

func TestSlowExpectedValues(t *testing.T) {
	for _, r := range expectedRows(t) {
		if r.cost == "long" || r.cost != "" && *everything {
			r.check(t, "-mem 2GB")
		}
	}
}

func TestSolversAgreeOnSixVertices(t *testing.T) {
	for _, r := range expectedRows(t) {
		if g, err := catalogue.Parse[rules.Position](New().Catalogue, r.game); err == nil && g.Start().Claimed(game.Max).Order() == 6 {
			r.check(t, "-solver dfpn")
			r.check(t, "-solver retrograde")
			// With two colours, minimax has millions of labelled positions in each row.
			if len(g.(game.Viewer[rules.Position]).View(g.Start()).Claimed) == 1 || *everything {
				r.check(t, "-solver minimax")
			}
		}
	}
}
