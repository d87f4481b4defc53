package kayles_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/gametest"
	"github.com/graphgames/graphgames/game/kayles"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/solve"
)

// eachPublished calls check with the games of the table that are marked as slow, or with the others.
func eachPublished(t testing.TB, slow bool, check func(words string, g game.Game[kayles.Position], want int)) {
	table, err := os.ReadFile("testdata/grundy.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(table)) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if line[0] == '#' || slow != (len(fields) == 3) {
			continue
		}
		g, err := catalogue.Parse[kayles.Position](catalogue.New(), fields[0])
		if err != nil {
			t.Fatal(err)
		}
		want, _ := strconv.Atoi(fields[1])
		check(fields[0], g, want)
	}
}

func checkValue(t testing.TB, g game.Game[kayles.Position], want int) {
	r, err := solve.Solve(t.Context(), g, solve.Options{Grundy: true, Threads: 1})
	if err != nil || r.Grundy != want || r.Score > 0 != (want > 0) {
		t.Errorf("%s: %s wins with the value %d, not %d: %v", g.Info().Name, r.Winner, r.Grundy, want, err)
	}
}

func TestPublishedValues(t *testing.T) {
	eachPublished(t, false, func(_ string, g game.Game[kayles.Position], want int) { checkValue(t, g, want) })
}

func BenchmarkPublishedValues(b *testing.B) {
	eachPublished(b, true, func(words string, g game.Game[kayles.Position], want int) {
		b.Run(words, func(b *testing.B) {
			for b.Loop() {
				checkValue(b, g, want)
			}
		})
	})
}

// Dense and sparse boards have twins of both kinds. One table serves all the boards of both games.
func TestAgainstRetrogradeAnalysis(t *testing.T) {
	table := solve.NewPartTable(1 << 20)
	for seed := range uint64(300) {
		board, _ := graph.Random(int(seed%11), float64(1+seed%9)/10, seed)
		node, _ := kayles.NewNode(board, nil)
		arc, _ := kayles.NewArc(board, nil)
		for i, g := range []game.Game[kayles.Position]{node, arc} {
			p := g.Start()
			if _, over := g.Outcome(p); !over && seed%2 == 1 {
				g.Play(p, p, g.Moves(nil, p)[0])
			}
			plain := solve.Options{Algorithm: solve.Retrograde, Without: solve.Symmetry, Grundy: true}
			want, _ := solve.From(t.Context(), g, p, plain)
			got, err := solve.From(t.Context(), g, p, solve.Options{Grundy: true, Parts: table.For(strconv.Itoa(i))})
			if err != nil || !want.Solved || got.Grundy != want.Grundy || got.Score != want.Score {
				t.Fatalf("%s: got %+v and %v, want %+v", g.Info().Name, got, err, want)
			}
			if seed%25 != 0 {
				continue
			}
			if err := gametest.Check(t.Context(), g, gametest.Options{Games: 4, Positions: 200}); err != nil {
				t.Errorf("%s: %v", g.Info().Name, err)
			}
		}
	}
}
