package workbench

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/examples/internal/status"
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
)

// A row is a game with the value that a separate program found for it.
type row struct {
	game, value string
	cost        string // empty, "long" or "everything"
}

// small reports whether the row's game suits every solver.
func (r row) small() bool {
	g, err := catalogue.Parse[rules.Position](New().Catalogue, r.game)
	return err == nil && g.Start().Claimed(game.Max).Order() <= 5
}

func expectedRows(t *testing.T) (rows []row) {
	for _, name := range []string{"mindegree", "hamilton", "families", "conventions", "scores", "builderpainter"} {
		for line := range strings.Lines(string(readFile(t, "testdata/"+name+".tsv"))) {
			if fields := strings.Split(strings.TrimSpace(line), "\t"); !strings.HasPrefix(line, "#") {
				rows = append(rows, row{fields[0], fields[1], strings.Join(fields[2:], "")})
			}
		}
	}
	if len(rows) < 400 {
		t.Fatalf("only %d rows were read", len(rows))
	}
	return rows
}

func (r row) check(t *testing.T, flags string) {
	t.Run(flags+" "+r.game, func(t *testing.T) {
		result := decode[report](t, runLine("", "solve -json "+flags+" "+r.game).expect(t, exitSolved).stdout)[0]
		got := result.word()
		if result.Moves != nil {
			got = strconv.Itoa(*result.Moves)
		} else if result.Measures != nil {
			got = fmt.Sprintf("%d,%d", result.Measures[0], result.Measures[1])
		}
		if got != r.value {
			t.Errorf("got %s, want %s", got, r.value)
		}
	})
}

func TestExpectedValues(t *testing.T) {
	for _, r := range expectedRows(t) {
		if r.cost == "" {
			r.check(t, "-threads 1")
		}
	}
}

func TestSolversAgree(t *testing.T) {
	for _, r := range expectedRows(t) {
		if r.small() {
			for _, solver := range []string{"dfpn", "retrograde", "minimax"} {
				r.check(t, "-solver "+solver)
			}
		}
	}
}

func TestSolveAsText(t *testing.T) {
	runLine("", "solve -each achieve goal=maxdegree:2 board=P4").expect(t, exitSolved, "Beta wins\n", "best first move for Alpha: ", "after 1-2: Beta wins\n")
	runLine("", "solve -fastest makerbreaker goal=connected n=4").expect(t, exitSolved, "Maker wins in 3 moves\n")
	runLine("", "solve saturation goal=triangle n=5").expect(t, exitSolved, "score 6\n")
	runLine("", "solve -timeout 1ms "+hardGame).expect(t, exitUnknown, "unknown\n", "timed out after 1ms")
	runLine("", "solve hamilton board=1-2,2-3,1-3").expect(t, exitSolved, "isolated vertex 0")
}

func TestSmallTable(t *testing.T) {
	row{game: "misere goal=triangle n=6", value: "Second"}.check(t, "-mem 16KB")
}

func TestThreadsShareTheMemory(t *testing.T) {
	for _, c := range []struct {
		game    string
		mem     int64
		threads int
		tables  int64
	}{
		{"avoid goal=triangle", 16, 64, 16},
		{"hamilton", 16, 2, 16},
		{"hamilton", 400, 12, 200},
		{"hamilton", 4000, 64, 2760},
	} {
		a := testApp(nil, io.Discard, io.Discard)
		a.mem, a.threads = c.mem<<20, 64
		if _, err := a.searchable(t.Context(), strings.Fields(c.game+" n=4")); err != nil || a.threads != c.threads || a.tables != c.tables<<20 {
			t.Errorf("%+v: got %d threads and %d MB, %v", c, a.threads, a.tables>>20, err)
		}
	}
}

// watcher cancels a context once a status line is shown.
type watcher struct {
	bytes.Buffer
	cancel func()
}

func (w *watcher) Write(p []byte) (int, error) {
	w.cancel()
	return w.Buffer.Write(p)
}

func TestStatusLine(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var stdout bytes.Buffer
	stderr := &watcher{cancel: cancel}
	a := testApp(nil, &stdout, stderr)
	a.status = status.New(stderr, 80)
	code := a.run(ctx, strings.Fields("solve -json -threads 1 "+hardGame))
	if !regexp.MustCompile(`^(\r[^\n]* nodes [^\n]*)\r +\rgraphgames: interrupted\n$`).Match(stderr.Bytes()) {
		t.Errorf("standard error has %q", stderr)
	}
	if r := decode[report](t, stdout.String()); code != exitUnknown || len(r) != 1 || r[0].Winner != unknown {
		t.Errorf("exit code %d with %s", code, &stdout)
	}
}

func TestCheckpoint(t *testing.T) {
	file := filepath.Join(t.TempDir(), "run.ckpt")
	const line = "solve -json -threads 1 avoid goal=triangle n=9 -checkpoint"
	first := decode[report](t, runLine("", line, file).expect(t, exitSolved).stdout)[0]
	again := decode[report](t, runLine("", line, file).expect(t, exitSolved).stdout)[0]
	if first.Winner != "Beta" || again.Winner != "Beta" || again.Nodes >= first.Nodes {
		t.Errorf("the first run gives %+v, and the resumed one %+v", first, again)
	}
	good := readFile(t, file)
	for game, contents := range map[string][]byte{"n=8": good, "n=9": good[:len(good)-1]} {
		writeFile(t, file, contents)
		o := runLine("", "solve avoid goal=triangle "+game+" -checkpoint", file).expect(t, exitFailed, file)
		if o.stdout != "" || !bytes.Equal(readFile(t, file), contents) {
			t.Errorf("%s: a refused checkpoint gave %q, or was changed", game, o.stdout)
		}
	}
}

func TestProof(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "sim.proof")
	runLine("", "solve misere goal=triangle n=6 -proof", file).expect(t, exitSolved, "Second wins")
	runLine("", "verify", file).expect(t, exitSolved, "misere", "Second wins")

	good := readFile(t, file)
	runLine("", "solve -timeout 1ms "+hardGame+" -proof", file).expect(t, exitUnknown)
	if left, _ := os.ReadDir(dir); len(left) != 1 || !bytes.Equal(readFile(t, file), good) {
		t.Errorf("an unfinished solve changed the directory: %v", left)
	}
	for _, size := range []int{0, len(good) / 2, len(good) - 1} {
		writeFile(t, file, good[:size])
		if o := runLine("", "verify -json", file).expect(t, exitFailed, "not verified"); o.stdout != "" {
			t.Errorf("a certificate cut to %d bytes gives %q", size, o.stdout)
		}
	}
	// The search would never end, so the error must come before it.
	runLine("", "solve "+hardGame+" -proof", filepath.Join(dir, "missing", "p")).expect(t, exitFailed, "cannot write")
	runLine("", "solve "+hardGame+" -proof", dir).expect(t, exitFailed, "directory")
}

func TestJobs(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "my board", []byte("D^{\n"))
	runLine("", "split -dir jobs -parts 3 misere goal=triangle", "board=@my board").expect(t, exitSolved, "3 jobs")
	if err := os.Remove("my board"); err != nil { // the jobs must not need it
		t.Fatal(err)
	}
	runLine("", "split -dir jobs -parts 3 misere goal=triangle n=5").expect(t, exitUsage)
	runLine("", "merge -dir jobs -proof p").expect(t, exitUnknown, "unknown\n", "jobs still needed: 0,1,2")
	runLine("", "work -dir jobs 3").expect(t, exitUsage)
	runLine("", "work -dir jobs -1").expect(t, exitUsage)
	for _, job := range []int{2, 0, 1, 0} {
		runLine("", "work -certify -dir jobs", strconv.Itoa(job)).expect(t, exitSolved)
	}
	runLine("", "merge -dir jobs -proof p").expect(t, exitSolved, "Second wins")
	runLine("", "verify p").expect(t, exitSolved, "Second wins")

	results, _ := filepath.Glob("jobs/*.result")
	for _, name := range results {
		writeFile(t, name, []byte("Second"))
	}
	runLine("", "merge -dir jobs").expect(t, exitUnknown, "ignored: ", "jobs still needed")
}

func TestAProofReplacesOnlyACertificate(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "b.g6", []byte("C~\n"))
	runLine("", "solve -checkpoint saved hamilton n=4").expect(t, exitSolved)
	for _, name := range []string{"b.g6", "saved"} {
		before := readFile(t, name)
		runLine("", "solve hamilton board=@b.g6 -proof", name).expect(t, exitUsage, "not a certificate")
		if !bytes.Equal(readFile(t, name), before) {
			t.Errorf("%s was replaced", name)
		}
	}
	for _, words := range []string{"hamilton n=4", "clientwaiter goal=triangle n=4", "hamilton n=5"} {
		runLine("", "solve -proof p "+words).expect(t, exitSolved)
	}
	runLine("", "solve -checkpoint p hamilton n=5").expect(t, exitFailed, "not a checkpoint")
	runLine("", "verify p").expect(t, exitSolved, "n=5")
	runLine("", "verify -max-size 30B p").expect(t, exitFailed, "-max-size raises it")
}

func TestEveryKindOfGameHasACertificate(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "sets", []byte("a b c\nc d e\ne f a\nb d f\n"))
	writeFile(t, "a.pg", []byte("#times\nt1 t2 t3\n#blackturns\nt1 t3\n#positions\nx y z\n#blackwins\nx y\nx z\n"))
	for words, want := range map[string]string{
		"misere sets=@sets claimed=a,":                    "Second wins",
		"clientwaiter sets=@sets":                         "Waiter wins",
		"positional file=a.pg":                            "Black wins",
		"builderpainter goal=path:3 moves=3":              "Builder wins",
		"builderpainter goal=triangle moves=5":            "Painter wins",
		"score measure=captured tiebreak=measure n=5":     "the score is 0 (measures",
		"score measure=touched of=first board=C9":         "the score is 7",
		"score measure=colex n=5":                         "the score is 0",
		"waiterclient goal=mindegree:1 bias=2 board=D^{":  "Client wins",
		"avoiderenforcer goal=triangle rule=monotone n=4": "Avoider wins",
		"makerbreaker goal=oddcycle n=5":                  "Maker wins\n",
		"makerbreaker goal=path:5 n=5":                    "Maker wins\n",
		"achieve goal=nonplanar n=5":                      "Beta wins",
	} {
		runLine("", "solve -proof p "+words).expect(t, exitSolved)
		runLine("", "verify p").expect(t, exitSolved, want)
	}
}

func TestNamesOfAFileAreShownAndTyped(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "path", []byte("x y\ny z\n"))
	writeFile(t, "k4", []byte("1 2\n1 3\n1 4\n2 3\n2 4\n3 4\n"))
	runLine("", "solve makerbreaker goal=connected board=@k4").expect(t, exitSolved, "Maker wins", "-4")
	runLine("y x\n", "play -json -as alpha achieve goal=connected board=@path").expect(t, exitSolved, `"move":"y-z"`)
	runLine("", "draw achieve goal=connected board=@path").expect(t, exitSolved, ">z</text>")
	runLine("", "split -dir d -parts 1 achieve goal=connected board=@path").expect(t, exitSolved)
	runLine("", "split -dir d -parts 1 achieve board=@path GOAL=Connected").expect(t, exitSolved)
	runLine("", "work -dir d 0").expect(t, exitSolved)
	runLine("", "merge -dir d").expect(t, exitSolved, "Alpha: x-y")
}

// One call of a goal cannot be interrupted, so it is left behind.
func TestTheTimeoutHoldsAgainstAGoalThatHangs(t *testing.T) {
	w := New()
	w.Catalogue.AddGoal(goal.Goal{Name: "hang", Holds: func(*graph.Graph) bool { <-t.Context().Done(); return false }})
	var out bytes.Buffer
	code := w.Run(t.Context(), strings.Fields("solve -timeout 10ms misere goal=hang n=4"), nil, &out, &out)
	outcome{code, out.String(), ""}.expect(t, exitUnknown, "unknown\n", "timed out")
}
