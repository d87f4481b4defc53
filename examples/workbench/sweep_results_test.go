package workbench

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
)

// resultsFile returns the name of a new file with some results.
func resultsFile(t *testing.T, data []byte) string {
	name := filepath.Join(t.TempDir(), "results")
	writeFile(t, name, data)
	return name
}

// recalled runs a sweep that has no time to search.
func recalled(file, words string, more ...string) outcome {
	return runLine("", "sweep -timeout 1ns "+words, append(more, "-results", file)...)
}

func TestSweepGoesOnFromItsResults(t *testing.T) {
	file := filepath.Join(t.TempDir(), "results")
	const words = "-json misere goal=clique:4 n=4 n=18"
	first := runLine("", "sweep -timeout 300ms "+words, "-results", file).
		expect(t, exitUnknown, `"winner":"draw"`, `"winner":"unknown"`, "1 case timed out")
	solved, _, _ := strings.Cut(first.stdout, "\n") // with the same name and seconds
	saved := readFile(t, file)
	writeFile(t, file, []byte(string(saved)+`{"words":"mis`))
	recalled(file, words).expect(t, exitUnknown, solved)
	if !bytes.Equal(readFile(t, file), saved) {
		t.Errorf("the file has become %s", readFile(t, file))
	}
	recalled(resultsFile(t, []byte("my notes")), words).expect(t, exitFailed, "another name")
}

func TestStoredResultsOpen(t *testing.T) {
	sets := filepath.Join(t.TempDir(), "sets.txt")
	writeFile(t, sets, []byte("# a private remark\na b\na c\nb c d\n"))
	recalled(resultsFile(t, readFile(t, "testdata/v1-families.results")), "makerbreaker first=maker", "sets=@"+sets).
		expect(t, exitSolved, "Maker")
	for _, c := range []struct{ sample, words, want string }{
		{"v1", "mindegree n=9 n=10 delta=5", "9   Beta\n10  Alpha\n"},
		{"v1-families", "-fastest makerbreaker goal=triangle n=4..5 first=maker", "4  Breaker\n5  Maker in 4\n"},
		{"v1-families", "waiterclient goal=triangle n=4", "Client"},
		{"v1-families", "score measure=colex tiebreak=measure n=4", "(2,2)"},
		{"v1-families", "builderpainter goal=triangle n=6", "Builder"},
		{"v1-families", "hamilton n=3 names=a,b,c", "Breaker"},
		{"v1-families", "achieve goal=triangle n=1", "draw"},
		{"v2", "mindegree n=9 delta=5", "Beta"},
		{"v2", "-solver dfpn -fastest -certify makerbreaker goal=triangle n=6", "Maker in 4 ("},
	} {
		data := readFile(t, "testdata/"+c.sample+".results")
		file := resultsFile(t, data)
		recalled(file, c.words).expect(t, exitSolved, c.want)
		if !bytes.Equal(readFile(t, file), data) {
			t.Errorf("%s is solved again", c.words)
		}
	}
}

func TestAResultMayBeWrittenOutAgain(t *testing.T) {
	respelt := strings.NewReplacer(`"first":"Alpha","best":"0-1"`, `"best": "0-1", "first": "Alpha"`, `,"crc32"`, `0e0,"crc32"`)
	head, rest, _ := strings.Cut(string(readFile(t, "testdata/v2.results")), "\n")
	line, _, _ := strings.Cut(rest, "\n")
	recalled(resultsFile(t, []byte(head+"\n"+respelt.Replace(line))), "mindegree n=9 delta=5").expect(t, exitSolved, "Beta")
}

func TestDamagedResultsAreNeverPrinted(t *testing.T) {
	const words = "mindegree n=9 delta=5"
	changed := func(sample, old, new string) string {
		return resultsFile(t, bytes.Replace(readFile(t, "testdata/"+sample+".results"), []byte(old), []byte(new), 1))
	}
	recalled(changed("v2", "Beta", "Alpha"), words).expect(t, exitFailed, "line 2 ", "damaged")
	for _, c := range [][2]string{
		{"Beta", "Alpha"}, {"Beta", "Bets"}, {`"Beta"`, `"Beta","score":3`}, {`"Beta"`, `"Beta","moves":3`},
		{`"best":"0-1"`, `"best":"0-9"`}, {`,"2-8"]`, `]`}, {"mindegree:5", "mindegree:4"},
	} {
		recalled(changed("v1", c[0], c[1]), words).expect(t, exitUnknown, "passing over 1 result", "line 2")
	}
}

// In this result, Beta plays badly and so loses a game that he wins.
const wrongResult = `{"format":"graphgames sweep","version":1}
{"words":"mindegree n=4 delta=2","game":"achieve goal=mindegree:2 n=4","winner":"Alpha","first":"Alpha","best":"0-1",` +
	`"line":["0-1","0-2","1-2","0-3","1-3"]}
`

func TestContradictoryResultsAreAnError(t *testing.T) {
	file := resultsFile(t, []byte(wrongResult))
	o := runLine("", "sweep -solver minimax mindegree n=4 delta=2 -results", file).expect(t, exitFailed, "contradicts line 2")
	if o.stdout != "result\nunknown\n" {
		t.Errorf("the table is\n%s", o.stdout)
	}
	recalled(file, "mindegree n=4 delta=2").expect(t, exitFailed, "lines 2 and 4 ", "contradict")
}

func TestAResultServesOnlyItsSolver(t *testing.T) {
	file := resultsFile(t, nil)
	const words = " mindegree n=5 delta=2"
	runLine("", "sweep"+words, "-results", file).expect(t, exitSolved)
	recalled(file, "-solver minimax"+words).expect(t, exitUnknown)
	runLine("", "sweep -solver minimax"+words, "-results", file).expect(t, exitSolved)
	recalled(file, "-solver minimax"+words).expect(t, exitSolved)
}

func TestAResultServesOnlyItsGame(t *testing.T) {
	file := resultsFile(t, nil)
	for _, c := range []struct {
		edges  int
		winner string
	}{{3, "Maker"}, {4, "Breaker"}, {3, "Maker"}} {
		w := New()
		w.Catalogue.AddGoal(goal.Goal{Name: "many", Holds: func(g *graph.Graph) bool { return g.Size() >= c.edges }})
		var out strings.Builder
		args := append(strings.Fields("sweep makerbreaker goal=many n=4 -results"), file)
		outcome{w.Run(t.Context(), args, nil, &out, &out), out.String(), ""}.expect(t, exitSolved, c.winner)
	}
	if text := string(readFile(t, file)); strings.Count(text, "\n") != 3 || strings.Contains(text, `"game"`) {
		t.Errorf("the file should have the words of two games, once each:\n%s", text)
	}
}

func TestCasesWithTheSameWordsAreSolvedOnce(t *testing.T) {
	file := resultsFile(t, nil)
	o := runLine("", "sweep -json hamilton board=K4 board=P3 board=C~ -results", file).expect(t, exitSolved)
	lines := decode[report](t, o.stdout)
	if data := readFile(t, file); len(lines) != 3 || lines[2].Winner != "Breaker" || bytes.Count(data, []byte("\n")) != 3 {
		t.Errorf("the output is\n%sand the file\n%s", o.stdout, data)
	}
}
