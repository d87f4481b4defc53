//go:build long

package workbench

import (
	"flag"
	"testing"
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
		if start := r.board(t); start.Board.Order() == 6 {
			r.check(t, "-solver dfpn")
			r.check(t, "-solver retrograde")
			// With two colours, minimax has millions of labelled positions in each row.
			if len(start.Claimed) == 1 || *everything {
				r.check(t, "-solver minimax")
			}
		}
	}
}
