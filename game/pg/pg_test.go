package pg_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/pg"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/solve"
)

func must[T any](x T, err error) T {
	if err != nil {
		panic(err)
	}
	return x
}

func TestTheSample(t *testing.T) {
	sample := string(must(os.ReadFile("testdata/corner.pg")))
	for want, text := range map[string]string{
		"Black": sample, "White": strings.Replace(sample, "#firstmoves\na1 b2", "#firstmoves\nc3", 1) + "#whiteinitials\na1 b2\n",
	} {
		g := must(pg.Read(strings.NewReader("\ufeff" + strings.ReplaceAll(text, "\n", " \r\n"))))
		for _, algorithm := range []solve.Algorithm{solve.DFS, solve.Minimax} {
			if r := must(solve.Solve(t.Context(), g, solve.Options{Algorithm: algorithm})); r.Winner != want {
				t.Errorf("%s: %s wins, want %s", algorithm, r.Winner, want)
			}
		}
	}
}

func TestBadFiles(t *testing.T) {
	const good = "#times\nt1\n#blackturns\nt1\n#positions\na b\n#blackwins\na\n"
	for text, want := range map[string]string{
		"":                       "lacks #times",
		"a b\n" + good:           "line 1",
		good + "c\n":             `line 9: "c" is not among the #positions`,
		good + "#times\n":        "line 9",
		good + "# a comment\n":   "starts with %",
		good + "#version\n2.0\n": "only 1.0",
		good + "#whitewins b\n":  `line 9: "b" follows #whitewins on its line`,
		strings.ReplaceAll(good, "t1", "t1 t2") + "#firstmoves a":             "line 9",
		"#times\nt1 t2 t3\n#blackturns\nt3\nt1\n#positions\na\n#blackwins\na": `line 5: "t1" follows "t3"`,
		strings.Replace(good, "t1\n#pos", "t1 t1\n#pos", 1):                   "once each",
		good + "#blackinitials\na\n":                                          "already",
		good + "#whiteinitials\nb\n#firstmoves\nb":                            "claimed already",
		strings.Replace(good, "a b", "a a", 1):                                "twice",
	} {
		if _, err := pg.Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestAnExportedGameHasTheSameWinner(t *testing.T) {
	won := map[bool]int{}
	for _, words := range []string{
		"makerbreaker goal=triangle n=5", "makerbreaker goal=triangle n=5 moves=3", "makerbreaker goal=triangle n=5 bias=2 first=maker",
		"makerbreaker goal=connected n=4", "makerbreaker goal=mindegree:1 n=4 bias=2:3", "makerbreaker goal=oddcycle n=4 claimed=0-1,2-3 first=maker",
		"strong goal=triangle n=5", "strong goal=triangle n=4", "strong goal=cycle:4 goal2=path:3 n=5",
		"positional file=testdata/corner.pg",
	} {
		g, file := must(catalogue.Parse[rules.Position](catalogue.New(), words)), new(bytes.Buffer)
		if err := pg.Write(t.Context(), file, g.(game.Describer)); err != nil {
			t.Fatal(err)
		}
		if strings.Contains(file.String(), "#version") {
			t.Errorf("%s: the format's own encoder refuses the code word #version", words)
		}
		want := must(solve.Solve(t.Context(), g, solve.Options{Algorithm: solve.Minimax})).Score > 0
		if r := must(solve.Solve(t.Context(), must(pg.Read(file)), solve.Options{})); r.Score > 0 != want {
			t.Errorf("%s: %s wins the export", words, r.Winner)
		}
		won[want]++
	}
	sim := must(catalogue.Parse[rules.Position](catalogue.New(), "misere goal=triangle n=6"))
	if err := pg.Write(t.Context(), io.Discard, sim.(game.Describer)); !errors.Is(err, pg.ErrCannot) || min(won[true], won[false]) < 3 {
		t.Errorf("got %v, after the winners %v", err, won)
	}
}

func TestTooManySetsAreRefusedInLittleMemory(t *testing.T) {
	g, file := must(catalogue.Parse[rules.Position](catalogue.New(), "makerbreaker goal=clique:12 n=64")), new(bytes.Buffer)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err := pg.Write(t.Context(), file, g.(game.Describer))
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, pg.ErrCannot) || file.Len() > 0 || used > 1<<20 {
		t.Errorf("got %v, after writing %d bytes and allocating %d", err, file.Len(), used)
	}
}

// A canceller ends a context at the first bytes that it gets.
type canceller struct {
	bytes.Buffer
	cancel func()
}

func (c *canceller) Write(p []byte) (int, error) {
	c.cancel()
	return c.Buffer.Write(p)
}

func TestAnInterruptedExportIsNoGame(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	g, file := must(catalogue.Parse[rules.Position](catalogue.New(), "makerbreaker goal=hamcycle n=8")), &canceller{cancel: cancel}
	if err := pg.Write(ctx, file, g.(game.Describer)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if _, err := pg.Read(file); err == nil || !strings.Contains(err.Error(), "#interrupted") {
		t.Errorf("reading it gives %v", err)
	}
}
