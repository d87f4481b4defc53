//go:build nauty

package canon_test

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/graph/graph6"
)

func run(t testing.TB, input, command string, args ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.Command(command, args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, &stderr)
	}
	return string(out)
}

// Both programs must sort graphs into the same classes, with the same groups.
func TestAgainstNauty(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	input := run(t, "", "nauty-geng", "-q", "8") + run(t, "", "nauty-geng", "-q", "-d3", "-D3", "14") +
		run(t, "", "nauty-geng", "-q", "-d4", "-D4", "12")
	for range 3000 {
		_, layers := sample(rng, 40)
		input += graph6.Format(layers[0]) + "\n" + graph6.Format(shuffled(rng, layers[0])) + "\n"
	}
	graphs, forms := strings.Fields(input), strings.Fields(run(t, input, "nauty-labelg", "-q"))
	groups := regexp.MustCompile(`Graph \d+ : groupsize=(\S+); orbits=(\d+)`).FindAllStringSubmatch(run(t, input, "nauty-countg", "-qV", "--ao"), -1)
	if len(forms) != len(graphs) || len(groups) != len(graphs) {
		t.Fatalf("nauty gave %d forms and %d groups for %d graphs", len(forms), len(groups), len(graphs))
	}
	var w canon.Workspace
	ours, theirs := map[[2]uint64]string{}, map[string][2]uint64{}
	for i, text := range graphs {
		k := key(t, &w, nil, shuffled(rng, must(graph6.Parse(text))))
		if _, ok := ours[k]; !ok {
			ours[k] = forms[i]
		}
		if _, ok := theirs[forms[i]]; !ok {
			theirs[forms[i]] = k
		}
		order, _ := w.GroupOrder().Float64()
		orbits := 0
		for v, least := range w.Orbits(nil) {
			if v == least {
				orbits++
			}
		}
		if ours[k] != forms[i] || theirs[forms[i]] != k ||
			math.Abs(order/must(strconv.ParseFloat(groups[i][1], 64))-1) > 1e-8 || strconv.Itoa(orbits) != groups[i][2] {
			t.Fatalf("%s: group order %v and %d orbits, or the class, differ from nauty's %s", text, order, orbits, groups[i][0])
		}
	}
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkAgainstNauty reports the CPU time of one labelling by each program. They
// take turns, and each counts its best round, since noise only ever adds time.
func BenchmarkAgainstNauty(b *testing.B) {
	const rounds, roundTime = 20, 50 * time.Millisecond
	program := filepath.Join(b.TempDir(), "time-nauty")
	run(b, "", "bash", "testdata/compile", "testdata/time-nauty.cpp", program)
	for _, load := range workloads() {
		b.Run(load.name, func(b *testing.B) {
			inputs := load.inputs(b)
			var lines strings.Builder
			for _, layers := range inputs {
				for _, g := range layers {
					fmt.Fprint(&lines, graph6.Format(g), " ")
				}
				lines.WriteString("\n")
			}
			ours, theirs := math.Inf(1), math.Inf(1)
			var w canon.Workspace
			for range rounds {
				out := run(b, lines.String(), program, fmt.Sprint(roundTime.Seconds()))
				theirs = min(theirs, must(strconv.ParseFloat(strings.TrimSpace(out), 64)))
				start, calls := cpuTime(), 0
				for ; cpuTime()-start < roundTime; calls += len(inputs) {
					labelAll(&w, inputs)
				}
				ours = min(ours, float64(cpuTime()-start)/float64(calls))
			}
			b.ReportMetric(ours, "ns/op")
			b.ReportMetric(theirs, "nauty-ns/op")
			b.ReportMetric(theirs/ours, "times-faster")
		})
	}
}

func labelAll(w *canon.Workspace, inputs [][]*graph.Graph) {
	for _, layers := range inputs {
		w.Label(nil, layers...)
		sink = w.Key(0)
	}
}
