package workbench

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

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

func TestProbabilityForAnyP(t *testing.T) {
	const line = "census -p 0.3 saturation goal=triangle"
	want, byEdges := new(big.Rat), make([]uint64, 7)
	for _, r := range decode[report](t, runLine(strings.Join(labelledGraphs(4), ""), line+" -json -only 3").stdout) {
		g, _ := graph6.Parse(r.Board)
		weight := big.NewRat(1, 1)
		for i := range 6 {
			weight.Mul(weight, big.NewRat(map[bool]int64{true: 3, false: 7}[i < g.Size()], 10))
		}
		want.Add(want, weight)
		byEdges[g.Size()]++
	}
	boards := strings.Join(classes(t, 4), "")
	s := summaryOf(t, runLine(boards, line+" -json"))
	if s.ScoreProbability[3].Cmp(want) != 0 || !slices.Equal(s.ScoreByEdges[3], byEdges) || s.ByEdges["draw"][0] != 1 {
		t.Errorf("got %+v, want %v and %v", s, want, byEdges)
	}
	runLine(boards, line).expect(t, exitSolved, "P(score=3) on G(4,3/10) = "+want.RatString(), strings.Trim(fmt.Sprint(byEdges), "[]"))
	for _, p := range []string{"-0.1", "1.5", "1/0", "NaN", "1e-999"} {
		runLine(boards, "census hamilton -p "+p).expect(t, exitUsage, "from 0 to 1")
	}
}

func TestIntervalOfASample(t *testing.T) {
	k18, _ := graph.Complete(18)
	boards := strings.Repeat("C?\n", 9) + graph6.Format(k18)
	runLine(boards, "census -timeout 20ms misere goal=clique:4").expect(t, exitUnknown, "1 of 10 unknown", "P(draw) from 0.555 to 1\n")
}

func TestAtLeastAgreesWithTheScore(t *testing.T) {
	boards := strings.Join(classes(t, 5), "")
	for _, words := range []string{"saturation goal=triangle", "score measure=maxdegree tiebreak=measure", "strong goal=path:3"} {
		exact := decode[report](t, runLine(boards, "census -json "+words).expect(t, exitSolved).stdout)
		for _, least := range []int{-1 << 30, -1, 0, 1, 2, 5, 1 << 30} {
			o := runLine(boards, fmt.Sprint("census -json -atleast ", least, " ", words)).expect(t, exitSolved)
			for i, r := range decode[report](t, o.stdout) {
				score := map[string]int{"First": 1, "Second": -1}[exact[i].Winner]
				if exact[i].Score != nil {
					score = *exact[i].Score
				}
				if *r.AtLeast != (score >= least) {
					t.Errorf("%s on %s has the score %d, but -atleast %d gives %v", words, r.Board, score, least, *r.AtLeast)
				}
			}
		}
	}
	runLine("", "solve -atleast 6 saturation goal=triangle n=5").expect(t, exitSolved, "true\n")
	runLine("", "solve -atleast 1 -timeout 20ms "+hardGame).expect(t, exitUnknown, "unknown\n")
	runLine("", "solve -atleast 1 -each hamilton n=5").expect(t, exitUsage, "does not go with")
}

func TestSweepKeepsEachQuestionApart(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range [][2]string{{"-atleast 4", "5,true"}, {"-atleast 7", "5,false"}, {"", "5,6"}, {"-atleast 4", "5,true"}} {
		runLine("", "sweep -format csv -results r saturation goal=triangle n=4..5 "+c[0]).expect(t, exitSolved, c[1])
	}
	if lines := bytes.Count(readFile(t, "r"), []byte("\n")); lines != 1+3*2 {
		t.Errorf("the file has %d lines", lines)
	}
}

func TestOnly(t *testing.T) {
	const boards = "Bw\nBo\nA_\nC~\nA_\nCr\n"
	for line, want := range map[string]string{
		"-only breaker makerbreaker goal=connected first=maker":      "Bo\tBreaker\nCr\tBreaker\n",
		"-only max saturation goal=triangle":                         "C~\t4\nCr\t4\n",
		"-only MIN saturation goal=triangle":                         "A_\t1\nA_\t1\n",
		"-only 2 saturation goal=triangle":                           "Bw\t2\nBo\t2\n",
		"-only true -atleast 3 saturation goal=triangle":             "C~\ttrue\nCr\ttrue\n",
		"-only max -fastest makerbreaker goal=connected first=maker": "C~\tMaker\t3\n",
	} {
		got := runLine(boards, "census "+line).expect(t, exitSolved, "6 boards").stdout
		if got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
	for _, line := range []string{"makr hamilton", "max hamilton", "true hamilton", "maker -atleast 1 hamilton", "x hamilton claimed=,3-4"} {
		runLine("D~{\n", "census -only "+line).expect(t, exitUsage, "the values are")
	}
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

// TestAnswersComeBeforeTheInputEnds runs on a clock that moves only when all wait for a timer.
func TestAnswersComeBeforeTheInputEnds(t *testing.T) {
	for line, dialogue := range map[string][]string{
		"canon":           {"@", "@\n", "C~", "C~\n"},
		"census hamilton": {"C~", "C~\tBreaker\n", "C~", "C~\tBreaker\n"},
		"census -json makerbreaker goal=connected": {
			"@", `{"board":"@","error":"`, "D!c x", `{"board":"D!c x","error":"`, "C~", `{"board":"C~","winner":"Maker"`,
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			stdin, questions := io.Pipe()
			answers, stdout := io.Pipe()
			defer questions.Close()
			go testApp(stdin, stdout, io.Discard).run(t.Context(), strings.Fields(line))
			start := time.Now()
			for pair := range slices.Chunk(dialogue, 2) {
				io.WriteString(questions, pair[0]+"\n")
				if got, err := bufio.NewReader(answers).ReadString('\n'); !strings.HasPrefix(got, pair[1]) || time.Since(start) > 0 {
					t.Errorf("%s: got %q, %v after %v", line, got, err, time.Since(start))
				}
			}
		})
	}
}
