package workbench

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"io"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/graph6"
)

// labelledGraphs returns every graph on n vertices as a line of graph6.
func labelledGraphs(n int) (lines []string) {
	for set := range 1 << (n * (n - 1) / 2) {
		g, _ := graph.New(n)
		for i := range n * (n - 1) / 2 {
			if e := graph.EdgeAt(i); set>>i&1 != 0 {
				g.Add(e.U, e.V)
			}
		}
		lines = append(lines, graph6.Format(g)+"\n")
	}
	return lines
}

// classes returns one graph of each isomorphism class, by way of the command canon.
func classes(t *testing.T, n int) []string {
	o := runLine(strings.Join(labelledGraphs(n), ""), "canon").expect(t, exitSolved)
	return slices.Compact(slices.Sorted(strings.Lines(o.stdout)))
}

func summaryOf(t *testing.T, o outcome) summary {
	t.Helper()
	for line := range strings.Lines(o.stderr) {
		if strings.HasPrefix(line, "{") {
			return decode[summary](t, line)[0]
		}
	}
	t.Fatalf("there is no summary in %q", o.stderr)
	return summary{}
}

func TestCanon(t *testing.T) {
	for n, want := range []int{1, 1, 2, 4, 11, 34} {
		if got := len(classes(t, n)); got != want {
			t.Errorf("n=%d: %d forms, want %d", n, got, want)
		}
	}
	large, _ := graph.New(65)
	o := runLine("C~\nD?\n"+graph6.Format(large)+"\nBw\n", "canon").expect(t, exitUsage, "line 2: ", "line 3: ", "2 bad lines")
	if o.stdout != "C~\nBw\n" {
		t.Errorf("got %q", o.stdout)
	}
}

// TestProbability compares the weighted classes with a count of all labelled boards.
func TestProbability(t *testing.T) {
	const line = "census -json -threads 3 makerbreaker goal=mindegree:1 first=maker"
	labelled := labelledGraphs(5)
	all := runLine(strings.Join(labelled, ""), line).expect(t, exitSolved)
	results, won := decode[report](t, all.stdout), int64(0)
	for i, r := range results {
		if r.Board+"\n" != labelled[i] {
			t.Fatalf("line %d is for %s, want %s", i+1, r.Board, labelled[i])
		}
		if r.Winner == "Maker" {
			won++
		}
	}
	if s := summaryOf(t, all); len(results) != 1024 || won == 0 || s.Winners["Maker"] != int(won) || s.Probability != nil {
		t.Fatalf("%d results with %d wins are summed up as %+v", len(results), won, s)
	}
	boards, want := strings.Join(classes(t, 5), ""), big.NewRat(won, 1024)
	if got := summaryOf(t, runLine(boards, line)).Probability["Maker"]; got == nil || got.Cmp(want) != 0 {
		t.Errorf("got %v, want %v", got, want)
	}
	runLine(boards, strings.Replace(line, "-json", "", 1)).expect(t, exitSolved, "34 boards", "D~{\tMaker\n", "P(Maker) on G(5,1/2) = "+want.RatString())
}

func TestNoProbability(t *testing.T) {
	boards := strings.Join(classes(t, 4), "")
	for _, c := range []struct{ input, game, reason string }{
		{boards, "hamilton goal=fixedpath", "fixes vertices"},
		{boards, "strong goal=triangle goal2=hampath:0-2", "fixes vertices"},
		{"A_\n", "hamilton claimed=,0-1", "fixes vertices"},
		{strings.Replace(boards, "C~\n", "", 1), "hamilton", "63 of the 64"},
		{strings.Replace(boards, "C~", "C?", 1), "hamilton", "isomorphic"}, // the copies still add up to 64
		{boards + "C~\n", "hamilton", "isomorphic"},
		{boards + "Bw\n", "hamilton", "differ in order"},
		{boards + "C\n", "hamilton", "a line is bad"},
		{"K???????????\n", "hamilton", "over 11 vertices"},
		{"", "hamilton", "no boards"},
	} {
		if s := summaryOf(t, runLine(c.input, "census -json "+c.game)); s.Probability != nil || !strings.Contains(s.NoProbability, c.reason) {
			t.Errorf("%s: got %+v, want the reason %q", c.game, s, c.reason)
		}
	}
}

func TestCensusGoesOn(t *testing.T) {
	k18, _ := graph.Complete(18)
	large, _ := graph.New(65)
	hard := graph6.Format(k18)
	o := runLine("# boards\nC~\nD?\n"+graph6.Format(large)+"\nCs\nBw\n", "census mindegree delta=2").
		expect(t, exitUsage, "line 3: ", "line 4: 65 vertices", "line 5: mindegree is played on complete graphs only", "2 boards", "3 bad lines")
	if o.stdout != "C~\tBeta\nBw\tAlpha\n" {
		t.Errorf("got %q", o.stdout)
	}
	// A board without edges is over before any search, so no timeout can touch it.
	o = runLine(hard+"\nC?\n", "census -timeout 20ms misere goal=clique:4").expect(t, exitUnknown, "1 board timed out")
	if o.stdout != hard+"\tunknown\nC?\tdraw\n" {
		t.Errorf("got %q", o.stdout)
	}
	runLine(hard+"\nC\n", "census -timeout 1ms misere goal=clique:4").expect(t, exitUsage)
}

func TestCompressedInput(t *testing.T) {
	var packed bytes.Buffer
	z := gzip.NewWriter(&packed)
	io.WriteString(z, "\xff\xfeC\x00~\x00\r\x00\n\x00")
	z.Close()
	runLine(packed.String(), "canon").expect(t, exitSolved, "C~\n")
	runLine(packed.String(), "census hamilton").expect(t, exitSolved, "C~\tBreaker\n")
	runLine(packed.String()[:packed.Len()-3], "census hamilton").expect(t, exitUsage, "gzip", "not read to its end")
}

// TestAnswersComeBeforeTheInputEnds would hang if output waited for more input.
func TestAnswersComeBeforeTheInputEnds(t *testing.T) {
	for line, want := range map[string]string{"canon": "C~\n", "census hamilton": "C~\tBreaker\n"} {
		stdin, questions := io.Pipe()
		answers, stdout := io.Pipe()
		done := make(chan int)
		go func() { done <- testApp(stdin, stdout, io.Discard).run(t.Context(), strings.Fields(line)) }()
		for range 2 {
			io.WriteString(questions, "C~\n")
			if got, err := bufio.NewReader(answers).ReadString('\n'); got != want {
				t.Fatalf("%s: got %q, %v", line, got, err)
			}
		}
		questions.Close()
		if code := <-done; code != exitSolved {
			t.Errorf("%s: exit code %d", line, code)
		}
	}
}
