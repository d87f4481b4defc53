package workbench

import (
	"os"
	"strings"
	"testing"
)

func TestRangesWithinNames(t *testing.T) {
	for words, want := range map[string]string{
		"makerbreaker goal=connected board=C2..3":                  "C2,\nC3,Breaker\n",
		"achieve goal=connected board=grid:1..2x2..3":              "grid:1x2,Alpha\ngrid:1x3,Beta\ngrid:2x2,Alpha\ngrid:2x3,Alpha\n",
		"makerbreaker first=maker sets=lines:3x3,3..4":             "\"lines:3x3,3\",Maker\n\"lines:3x3,4\",Breaker\n",
		"makerbreaker first=maker sets=progressions:4..5,3":        "\"progressions:4,3\",Breaker\n\"progressions:5,3\",Maker\n",
		"makerbreaker first=maker sets=neighbourhoods board=P2..3": "P2,Breaker\nP3,Maker\n",
	} {
		if _, got, _ := strings.Cut(runLine("", "sweep -format csv "+words).expect(t, exitSolved).stdout, "\n"); got != want {
			t.Errorf("%s:\n%s", words, got)
		}
	}
}

// On three vertices Staller, who starts, wins the Maker-Breaker domination game unless the board is complete.
func TestCensusOfNeighbourhoods(t *testing.T) {
	runLine("B?\nBO\nBW\nBw\n", "census makerbreaker sets=neighbourhoods first=maker").
		expect(t, exitSolved, "BW\tMaker\nBw\tBreaker\n", "P(Breaker) on G(3,1/2) = 1/8")
	runLine("BO\nBw\n", "census makerbreaker sets=openneighbourhoods").expect(t, exitUsage, "line 1: vertex 1 has no neighbour", "Bw\t")
}

func TestCommentsAreNeverStored(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "sets", []byte("# private\n\"New York\",b # private\n\"New York\",c\n"))
	writeFile(t, "pg", []byte("% private\n#times\nt1 t2 t3\n#blackturns\nt1 t3\n#positions\nx y z\n#blackwins\nx y\nx z\n"))
	for _, c := range []struct{ name, words, note, best string }{
		{"a", "strong sets=@sets", "sets has 2 sets on 3 points", "New York"},
		{"b", "positional file=pg", "pg has 2 sets of Black and 0 of White on 3 points", ": x"},
	} {
		runLine("", "solve -exact -proof "+c.name+".proof "+c.words).expect(t, exitSolved, c.note)
		runLine("", "verify "+c.name+".proof").expect(t, exitSolved)
		runLine("", "sweep -results "+c.name+".results "+c.words).expect(t, exitSolved)
		runLine("", "split -parts 1 -dir "+c.name+" "+c.words).expect(t, exitSolved)
		runLine("", "work 0 -dir "+c.name).expect(t, exitSolved)
		runLine("", "merge -dir "+c.name).expect(t, exitSolved, c.best)
		for _, suffix := range []string{".proof", ".results", "/plan"} {
			if data, err := os.ReadFile(c.name + suffix); err != nil || strings.Contains(string(data), "private") {
				t.Errorf("%s has %q, %v", c.name+suffix, data, err)
			}
		}
	}
}
