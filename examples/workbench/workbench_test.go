package workbench

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite testdata/golden.txt")

// hardGame is far beyond any search, so it can only be stopped.
const hardGame = "misere goal=clique:4 n=18"

type outcome struct {
	code           int
	stdout, stderr string
}

func testApp(stdin io.Reader, stdout, stderr io.Writer) *app {
	return New().newApp(stdin, stdout, stderr)
}

// runLine runs the words of a command line in this process, and then any
// arguments that may contain spaces.
func runLine(stdin, line string, more ...string) outcome {
	var stdout, stderr bytes.Buffer
	code := testApp(strings.NewReader(stdin), &stdout, &stderr).run(context.Background(), append(strings.Fields(line), more...))
	return outcome{code, stdout.String(), stderr.String()}
}

// expect fails unless the outcome has the exit code, and each text on one of its streams.
func (o outcome) expect(t *testing.T, code int, texts ...string) outcome {
	t.Helper()
	if o.code != code {
		t.Fatalf("exit code %d, want %d\n%s%s", o.code, code, o.stdout, o.stderr)
	}
	for _, text := range texts {
		if !strings.Contains(o.stdout+o.stderr, text) {
			t.Errorf("%q is missing from\n%s%s", text, o.stdout, o.stderr)
		}
	}
	return o
}

func decode[T any](t *testing.T, lines string) (objects []T) {
	t.Helper()
	for line := range strings.Lines(lines) {
		var object T
		if err := json.Unmarshal([]byte(line), &object); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		objects = append(objects, object)
	}
	return objects
}

func readFile(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func writeFile(t *testing.T, name string, data []byte) {
	t.Helper()
	if err := os.WriteFile(name, data, 0o666); err != nil {
		t.Fatal(err)
	}
}

// TestGolden pins the JSON fields and exit codes. Values that depend on how the
// search is tuned are masked.
func TestGolden(t *testing.T) {
	golden, err := filepath.Abs("testdata/golden.txt")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	masks := strings.NewReplacer(`"nodes"`, "\x00nodes", `"seconds"`, "\x00seconds", `"positions"`, "\x00positions",
		`"best"`, "\x00best", `"line"`, "\x00line", `"needed"`, "\x00needed")
	masked := regexp.MustCompile("\x00(\\w+):(\\[[^]]*]|\"[^\"]*\"|[-+.\\de]+)")
	var got strings.Builder
	for _, c := range []struct{ stdin, line string }{
		{"", "solve -json mindegree n=5 delta=2"},
		{"", "solve -json strong goal=triangle n=4"},
		{"", "solve -json saturation goal=triangle n=4"},
		{"", "solve -json score measure=clique n=4"},
		{"", "solve -json -fastest makerbreaker goal=connected n=4"},
		{"", "solve -json -fastest hamilton n=4"},
		{"", "solve -json -each score measure=maxdegree n=3"},
		{"", "solve -json -each achieve goal=maxdegree:2 board=P4"},
		{"", "solve -json -timeout 1ms " + hardGame},
		{"", "solve -json hamilton n=4 colour=red"},
		{"C~\nC^\n", "census -json -fastest makerbreaker goal=connected"},
		{"A?\nA_\n", "census -json saturation goal=triangle"},
		{"C~\nC\n", "census -json hamilton"},
		{"C~\n", "canon -json"},
		{"0 1\n1-2\n", "play -json -as alpha achieve goal=triangle board=0-1,1-2,0-2 start=0-2"},
		{"0-1\n", "play -json -as client waiterclient goal=connected board=P3"},
		{"0 1\n", "play -json -as max saturation goal=triangle n=2"},
		{"", "play -json -as maker hamilton n=4 first=maker"},
		{"", "solve -json -proof a.proof score measure=maxdegree n=3"},
		{"", "verify -json a.proof"},
		{"", "verify -json missing.proof"},
		{"", "split -json -dir jobs -parts 1 misere goal=triangle n=5"},
		{"", "merge -json -dir jobs"},
		{"", "work -json -dir jobs 0"},
		{"", "merge -json -dir jobs"},
		{"", "verify -json jobs/plan"},
	} {
		o := runLine(c.stdin, c.line)
		fmt.Fprintf(&got, "$ graphgames %s\n%s", c.line, o.stdout)
		for line := range strings.Lines(o.stderr) {
			if strings.HasPrefix(line, "{") {
				got.WriteString("stderr: " + line)
			}
		}
		fmt.Fprintf(&got, "exit %d\n\n", o.code)
	}
	text := masked.ReplaceAllString(masks.Replace(got.String()), `"$1":_`)
	if *update {
		writeFile(t, golden, []byte(text))
	}
	if text != strings.ReplaceAll(string(readFile(t, golden)), "\r", "") {
		t.Errorf("the output differs from testdata/golden.txt:\n%s", text)
	}
}

func TestBadUsage(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, want := range map[string]string{
		"":                                                    "no command",
		"prove hamilton n=4":                                  "the commands are solve,",
		"solve":                                               "no game is given",
		"solve hamilton":                                      "needs a board",
		"solve hamilton n=4 -as maker":                        "its flags are",
		"solve hamilton n=4 -mem":                             "needs a value",
		"solve hamilton n=4 -proof -json":                     "needs a value",
		"solve hamilton n=4 -mem 512":                         "such as 512MB",
		"solve hamilton n=4 -timeout 30":                      "such as 30s",
		"solve hamilton n=4 -timeout -1s":                     "not negative",
		"solve hamilton n=4 -threads -1":                      "from 0 to",
		"solve hamilton n=4 -solver bfs":                      "dfs, dfpn, retrograde, minimax",
		"solve hamilton n=65":                                 "64",
		"solve mindegree n=4 delta=0":                         "at least 1",
		"solve mindegree n=4 delta=4":                         "above delta",
		"solve mindegree n=70 delta=2":                        "64",
		"solve mindegree start=C~ delta=2":                    "already",
		"solve -fastest avoid goal=triangle n=4":              "-fastest is for",
		"solve hamilton n=4 -checkpoint c -solver minimax":    "dfs or dfpn",
		"solve hamilton n=4 -checkpoint c -proof ./c":         "same file",
		"solve hamilton n=4 -checkpoint-every 1s":             "needs -checkpoint",
		"census hamilton n=4":                                 "neither n= nor board=",
		"census achieve goal=square":                          "square",
		"canon graphs.g6":                                     "standard input",
		"play hamilton n=4":                                   "Maker or Breaker",
		"play -as maker hamilton n=100":                       "64",
		"play -as breaker -against paper hamilton n=9":        "38",
		"play -as alpha -against paper mindegree n=6 delta=2": "play as Beta, or take a size such as n = 4, 5, 9, 10",
		"play -as beta -against paper mindegree n=8 delta=4":  "n - delta odd",
		"play -as first -against paper " + hardGame:           "no published strategy",
		"draw -format png hamilton n=4":                       "svg, tikz, dot",
		"verify":                                              "one file",
		"split -dir d hamilton n=4":                           "-parts",
		"split -dir d -parts 0 hamilton n=4":                  "from 1 to",
		"work -dir d":                                         "one job number",
		"work -dir d 0":                                       "run split first",
		"merge":                                               "-dir",
	} {
		t.Run(line, func(t *testing.T) {
			if o := runLine("", line).expect(t, exitUsage, want); o.stdout != "" {
				t.Errorf("standard output has %q", o.stdout)
			}
		})
	}
}

func TestFlagsAnywhereInAnyCase(t *testing.T) {
	for _, line := range []string{
		"solve -json -threads 1 -solver dfpn makerbreaker goal=triangle board=D^{ first=maker",
		"SOLVE MakerBreaker -JSON Goal=Triangle --threads=1 BOARD=D^{ First=MAKER -Solver DFPN -mem 1gb",
		"solve makerbreaker -json -- goal=triangle board=D^{ first=maker",
	} {
		runLine("", line).expect(t, exitSolved, `"winner":"Maker"`)
	}
}

func TestHelp(t *testing.T) {
	manual := string(readFile(t, "../../docs/workbench.md"))
	for _, c := range commands {
		runLine("", "help").expect(t, exitSolved, c.summary)
		for name := range strings.FieldsSeq(c.flags) {
			runLine("", "help", c.name).expect(t, exitSolved, "-"+name)
			if !strings.Contains(manual, "`-"+name) {
				t.Errorf("the manual lacks -%s", name)
			}
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

// endless repeats a line for ever.
type endless string

func (e endless) Read(p []byte) (int, error) {
	return copy(p, strings.Repeat(string(e), len(p)/len(e))), nil
}

func TestWriteErrors(t *testing.T) {
	for _, line := range []string{
		"help", "solve hamilton n=4", "solve -timeout 1ms " + hardGame, "canon", "census hamilton", "census -json hamilton",
		"draw hamilton n=4", "play -as maker hamilton n=4",
	} {
		var stderr bytes.Buffer
		code := testApp(endless("Bw\n"), fullDisk{}, &stderr).run(context.Background(), strings.Fields(line))
		outcome{code, "", stderr.String()}.expect(t, exitFailed, "no space left")
	}
}

// cancelling ends a context once it is read, and then waits like an idle terminal.
type cancelling struct {
	cancel   func()
	finished <-chan struct{}
}

func (c cancelling) Read([]byte) (int, error) {
	c.cancel()
	<-c.finished
	return 0, io.EOF
}

func TestInterruptWhileWaitingForInput(t *testing.T) {
	for _, line := range []string{"canon", "census hamilton", "play -as breaker hamilton n=4"} {
		ctx, cancel := context.WithCancel(t.Context())
		var stderr bytes.Buffer
		code := testApp(cancelling{cancel, t.Context().Done()}, io.Discard, &stderr).run(ctx, strings.Fields(line))
		outcome{code, "", stderr.String()}.expect(t, exitUnknown, "interrupted")
	}
}

func TestDraw(t *testing.T) {
	for format, band := range map[string]string{"svg": `class="winning"`, "tikz": `[winning edge] (v`, "dot": "class=winning"} {
		o := runLine("", "draw hamilton goal=path n=5 -format", format).expect(t, exitSolved, "Maker wins", "Breaker")
		if got := strings.Count(o.stdout, band); got != 4 && format != "svg" || got != 5 && format == "svg" {
			t.Errorf("%s has %d bands, for a path of 4 edges (and in SVG the legend)", format, got)
		}
	}
	if o := runLine("", "draw -timeout 1ms "+hardGame).expect(t, exitUnknown, "timed out"); o.stdout != "" {
		t.Errorf("an unsolved game is drawn: %s", o.stdout)
	}
}
