package project

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/examples/workbench"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/check"
	"github.com/graphgames/graphgames/solve/proof"
)

var update = flag.Bool("update", false, "rewrite the tables and the picture of docs/results.md from the files beside it")

// A row is a line of docs/results.tsv, or a case in docs/results.jsonl, which has no table.
type row struct {
	table, command, value string
	seconds               float64
	certificate           string
}

// game returns the game's words if the row is one solve.
func (r row) game() (string, bool) { return strings.CutPrefix(r.command, "graphgames solve ") }

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(root + "/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func results(t *testing.T) (rows []row) {
	for line := range strings.Lines(read(t, "docs/results.tsv")) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		f := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		if len(f) != 5 {
			t.Fatalf("%d fields in %q", len(f), line)
		}
		seconds, err := strconv.ParseFloat(f[3], 64)
		if err != nil {
			t.Fatal(err)
		}
		rows = append(rows, row{f[0], f[1], f[2], seconds, f[4]})
	}
	for line := range strings.Lines(read(t, "docs/results.jsonl")) {
		var solved struct {
			Words, Winner string
			Certificate   struct{ Seconds float64 }
		}
		if err := json.Unmarshal([]byte(line), &solved); err != nil {
			t.Fatal(err)
		}
		if solved.Words != "" {
			rows = append(rows, row{command: "graphgames solve " + solved.Words, value: solved.Winner, seconds: solved.Certificate.Seconds})
		}
	}
	return rows
}

// cheap is the CPU time up to which a row is computed again, as the tags allow.
var cheap = 0.1

func TestCheapResults(t *testing.T) {
	count := 0
	for _, r := range results(t) {
		text, ok := r.game()
		if !ok || r.seconds > cheap {
			continue
		}
		count++
		g, err := catalogue.Parse[rules.Position](workbench.New().Catalogue, text)
		if err != nil {
			t.Fatal(err)
		}
		s, err := solve.New(g, solve.Options{Threads: 1})
		if err != nil {
			t.Fatal(err)
		}
		if got, err := solve.With(t.Context(), s, g.Start(), solve.Options{}); err != nil || got.Winner != r.value {
			t.Errorf("%s: %s, %v; the table says %s", text, got.Winner, err, r.value)
		}
		var file bytes.Buffer
		if err := proof.With(t.Context(), &file, s); err != nil {
			t.Fatal(err)
		}
		if claim, err := check.Verify(t.Context(), &file, check.Options{}); err != nil || claim.Winner != r.value {
			t.Errorf("%s: the certificate gives %v, %v", text, claim, err)
		}
	}
	if count < 20 {
		t.Errorf("only %d rows are cheap", count)
	}
}

func markdown(rows []row, table string) string {
	out := "| Command | Result | Seconds | Certificate, and the time to verify it |\n|---|---|--:|---|\n"
	for _, r := range rows {
		if r.table != table {
			continue
		}
		out += fmt.Sprintf("| `%s` | %s | %v | %s |\n", strings.ReplaceAll(r.command, "|", `\|`), strings.ReplaceAll(r.value, "|", `\|`), r.seconds, r.certificate)
	}
	return out
}

func TestResultsPage(t *testing.T) {
	// An update solves the cases that the file lacks. Otherwise those fail at once, in a copy of it.
	keeping := []string{root + "/docs/results.jsonl", "-threads", "1", "-mem", "9GB"}
	if !*update {
		keeping = []string{filepath.Join(t.TempDir(), "results"), "-timeout", "1ns"}
		if err := os.WriteFile(keeping[0], []byte(read(t, "docs/results.jsonl")), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	sweeps := regexp.MustCompile(`(?s)<!-- (sweep [^\n]*) -->\n.*?<!-- end -->`)
	page := sweeps.ReplaceAllStringFunc(read(t, "docs/results.md"), func(old string) string {
		var table, notes strings.Builder
		line := sweeps.FindStringSubmatch(old)[1]
		args := strings.Fields(line + " -format markdown")
		if i := slices.Index(args, "docs/results.jsonl"); i >= 0 {
			args = slices.Replace(args, i, i+1, keeping...)
		}
		if workbench.New().Run(t.Context(), args, nil, &table, &notes) != 0 {
			t.Fatalf("%s: %s", line, &notes)
		}
		return fmt.Sprintf("<!-- %s -->\n`graphgames %[1]s`\n\n%s<!-- end -->", line, &table)
	})
	rows := results(t)
	tables := regexp.MustCompile(`(?s)<!-- table (\S+) -->\n.*?<!-- end -->`)
	page = tables.ReplaceAllStringFunc(page, func(old string) string {
		name := tables.FindStringSubmatch(old)[1]
		return "<!-- table " + name + " -->\n" + markdown(rows, name) + "<!-- end -->"
	})
	for name, want := range map[string]string{"docs/results.md": page, "docs/mindegree.svg": chart(rows)} {
		if *update {
			if err := os.WriteFile(root+"/"+name, []byte(want), 0o666); err != nil {
				t.Fatal(err)
			}
		} else if read(t, name) != want {
			t.Errorf("%s does not match its data; run this test with -update", name)
		}
	}
}
