package canon_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
)

func TestARoughKeyStandsForItsLabellingAndSeldomForMore(t *testing.T) {
	const rounds = 3000
	rng, split := rand.New(rand.NewPCG(4, 4)), 0
	var exact, rough canon.Workspace
	forms := map[[2]uint64]*graph.Graph{}
	for range rounds {
		n := 2 + rng.IntN(22)
		g, _ := graph.Random(n, min(rng.Float64()*3/float64(n), 1), rng.Uint64())
		exact.Label(nil, g)
		rough.LabelRoughly(nil, g)
		key, labels := rough.Key(0), rough.Labelling(nil)
		if !slices.Equal(rough.Orbits(nil), exact.Orbits(nil)) || rough.GroupOrder().Cmp(exact.GroupOrder()) != 0 {
			t.Fatalf("%v has %v symmetries, want %v", g, rough.GroupOrder(), exact.GroupOrder())
		}
		rough.Canonically(func() {
			if rough.Key(0) != exact.Key(0) {
				t.Fatalf("%v: the canonical form after a rough one is not that of Label", g)
			}
		})
		if rough.Key(0) != key || !slices.Equal(rough.Labelling(nil), labels) {
			t.Fatalf("%v: finding the group has changed the labelling", g)
		}
		form, _ := g.Relabel(labels)
		if known := forms[key]; known != nil && !known.Equal(form) {
			t.Fatalf("the forms %v and %v have the same key", form, known)
		}
		forms[key] = form
		image, _ := g.Relabel(rng.Perm(n))
		rough.LabelRoughly(nil, image)
		if rough.Key(0) != key {
			split++
		}
	}
	if split > rounds/100 {
		t.Errorf("%d of %d graphs changed their keys with their labels", split, rounds)
	}
}
