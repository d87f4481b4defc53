package canon_test

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/graph/graph6"
)

// People store forms and keys, so the values in this file must never change.

func TestFormsAndKeysAreFixed(t *testing.T) {
	var w canon.Workspace
	for want, g := range map[string]*graph.Graph{
		"? [d2146d06994d8e5e 2bd0da45342fc294]":                           must(graph.New(0)),
		"DKK [c308 0]":                                                    must(graph.Path(5)),
		"I@OZCMgs? [2c5708d82812 0]":                                      graph.Petersen(),
		"OIKZ@TS@{ByOj?`drHf@S [7c0f80aaa0d8c51e a839933a6103509]":        shrikhande(),
		"Q??Wo?@?P?cC????g?I?C_?A??G [616f859e2364eb12 7abad021a6bdd143]": cycles(3, 4, 5, 6),
	} {
		if got := fmt.Sprintf("%s %x", graph6.Format(must(canon.Form(g))), key(t, &w, nil, g)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestManyFormsAndKeysAreFixed(t *testing.T) {
	var w canon.Workspace
	sum, rng := sha256.New(), rand.New(rand.NewPCG(9, 9))
	note := func(colours []int, layers ...*graph.Graph) {
		key(t, &w, colours, layers...)
		fmt.Fprintln(sum, w.Key(0), w.Key(5), text(relabelAll(w.Labelling(nil), colours, layers)))
	}
	for _, g := range []*graph.Graph{chang(), paley(29), disjoint(rook(), shrikhande())} {
		note(nil, g)
	}
	for i := range 400 {
		colours, layers := sample(rng, []int{11, 16, 32, 64}[i%4])
		note(colours, layers...)
	}
	if got := fmt.Sprintf("%x", sum.Sum(nil)); got != "72484d951d40f4b4cbf45738eaa4de5b498bd607d3e396d8aa55ea83018e27c0" {
		t.Errorf("the digest of the forms and keys is %s", got)
	}
}
