package rules_test

import (
	"math/rand/v2"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/gametest"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/bitset"
	"github.com/graphgames/graphgames/internal/evidence"
)

// Counting neighbours cannot tell the vertices of two cycles apart, so value keys may change with the labels.
// The class by which a node of a certificate is found must not, and must leave the value key as it was.
func TestAClassDoesNotDependOnLabels(t *testing.T) {
	for _, words := range []string{
		"achieve goal=mindegree:4 n=9", "makerbreaker goal=triangle n=9", "strong goal=maxdegree:4 n=9",
	} {
		g := must(catalogue.Parse[rules.Position](catalogue.New(), words))
		fork := must(g.(*rules.Game).Fork())
		shown := fork.(evidence.Source[rules.Position]).Evidence(evidence.Known{Sets: [2]bool{true, true}, Reduction: true})
		values, p, image := fork.(game.ValueKeyer[rules.Position]), twoCycles(t, shown), new(rules.Position)
		value := values.ValueKey(p)
		class, _ := shown.Class(p)
		if values.ValueKey(p) != value {
			t.Errorf("%s: finding the class has changed the value key", words)
		}
		rng, split := rand.New(rand.NewPCG(1, 2)), false
		for range 50 {
			fork.(game.Shuffler[rules.Position]).Shuffle(image, p, rng)
			split = split || values.ValueKey(image) != value
			if other, _ := shown.Class(image); other != class {
				t.Fatalf("%s: the class changes with the labels", words)
			}
		}
		if !split {
			t.Errorf("%s: the value key never changes, so this position tests nothing", words)
		}
	}
}

// twoCycles returns the position on K9 in which Max has a square and a pentagon, and is to move.
func twoCycles(t *testing.T, fork evidence.Fork[rules.Position]) *rules.Position {
	const edges = 9 * 8 / 2
	shown := evidence.Position{Free: bitset.New(edges), Owned: [2]game.Zone{bitset.New(edges), bitset.New(edges)}, Owed: 1}
	for e := range edges {
		shown.Free.Add(e)
	}
	for v, next := range []int{1, 2, 3, 0, 5, 6, 7, 8, 4} {
		e := graph.Edge{U: min(v, next), V: max(v, next)}.Index()
		shown.Free.Remove(e)
		shown.Owned[game.Max].Add(e)
	}
	p := new(rules.Position)
	if !fork.Load(p, &shown) {
		t.Fatal("the cycles are no position")
	}
	return p
}

// The key of a child may be that of a relabelled one, which the checks must allow.
func TestRoughChildKeysKeepTheirContract(t *testing.T) {
	g := must(catalogue.Parse[rules.Position](catalogue.New(), "achieve goal=mindegree:5 n=10"))
	for seed := range uint64(3) {
		if err := gametest.Check(t.Context(), g, gametest.Options{Seed: seed}); err != nil {
			t.Error(err)
		}
	}
}
