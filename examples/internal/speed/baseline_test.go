//go:build nauty

package speed

import (
	"math"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// timed runs a program, and returns the words of its output and its CPU seconds.
func timed(t testing.TB, command ...string) ([]string, float64) {
	t.Helper()
	cmd := exec.Command(command[0], command[1:]...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, out)
	}
	return strings.Fields(string(out)), (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
}

// compile builds the workbench and the C++ solvers into a folder.
func compile(t testing.TB) (dir string) {
	dir = t.TempDir()
	timed(t, "go", "build", "-o", dir, "../../graphgames")
	for _, name := range []string{"makerbreaker", "mindegree", "triangle"} {
		timed(t, "bash", "../../../graph/canon/testdata/compile", "testdata/"+name+".cpp", filepath.Join(dir, name))
	}
	return dir
}

// race has both programs solve a game, and returns their CPU seconds.
func race(t testing.TB, dir string, c contest) (ours, theirs float64) {
	baseline := strings.Fields(c.baseline)
	baseline[0] = filepath.Join(dir, baseline[0])
	said, theirs := timed(t, baseline...)
	answer, ours := timed(t, append([]string{filepath.Join(dir, "graphgames"), "solve", "-threads", "1", "-mem", "1GB"}, strings.Fields(c.game)...)...)
	if !slices.Contains(said, answer[0]) {
		t.Errorf("%s: we say %s, and the baseline %v", c.game, answer[0], said)
	}
	return ours, theirs
}

func TestTheBaselinesAgree(t *testing.T) {
	dir := compile(t)
	for _, c := range []contest{
		{"mindegree n=9 delta=7", "mindegree 9 7"},
		{"hamilton n=8 moves=9", "makerbreaker cycle 8 breaker 9"},
		{"hamilton n=7 goal=fixedpath first=maker", "makerbreaker fixedpath 7 maker"},
		{"makerbreaker goal=clique:4 n=7 first=maker", "makerbreaker k4 7 maker"},
		{"avoid goal=triangle n=10", "triangle 10"},
	} {
		race(t, dir, c)
	}
}

// BenchmarkAgainstBaseline compares whole processes by CPU time, start-up included.
// They take turns, and each counts its best round, since noise only ever adds time.
func BenchmarkAgainstBaseline(b *testing.B) {
	dir := compile(b)
	var ratios []float64
	for _, c := range contests() {
		b.Run(c.game, func(b *testing.B) {
			ours, theirs := math.Inf(1), math.Inf(1)
			for round := 0; round < 2 || round < 5 && theirs < 3; round++ {
				a, b := race(b, dir, c)
				ours, theirs = min(ours, a), min(theirs, b)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(ours, "s")
			b.ReportMetric(theirs, "baseline-s")
			b.ReportMetric(theirs/ours, "times-faster")
			ratios = append(ratios, theirs/ours)
		})
	}
	b.Run("all", func(b *testing.B) {
		slices.Sort(ratios)
		b.ReportMetric(0, "ns/op")
		b.ReportMetric((ratios[len(ratios)/2]+ratios[(len(ratios)-1)/2])/2, "median")
		b.ReportMetric(ratios[0], "least")
	})
}

// BenchmarkAgainstLabelg compares the canon command with nauty's in the same way.
func BenchmarkAgainstLabelg(b *testing.B) {
	dir := b.TempDir()
	timed(b, "go", "build", "-o", dir, "../../graphgames")
	for name, source := range map[string]string{"all9": "nauty-geng -q 9 | nauty-ranlabg -q -S1", "sparse14": "nauty-genrang -q -g -S1 -e14 14 200000"} {
		b.Run(name, func(b *testing.B) {
			input := filepath.Join(dir, name)
			timed(b, "sh", "-c", source+` > "$0"`, input)
			ours, theirs := math.Inf(1), math.Inf(1)
			for range 7 {
				const label = `exec "$@" < "$0" > /dev/null`
				_, x := timed(b, "sh", "-c", label, input, filepath.Join(dir, "graphgames"), "canon")
				_, y := timed(b, "sh", "-c", label, input, "nauty-labelg", "-q")
				ours, theirs = min(ours, x), min(theirs, y)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(theirs/ours, "times-faster")
		})
	}
}
