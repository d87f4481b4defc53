package workbench

import (
	"os"
	"path/filepath"
	"testing"
)

func TestSweepWritesEveryFormat(t *testing.T) {
	for format, want := range map[string]string{
		"text":     "n  delta=2  delta=3\n3  Alpha\n4  Beta     Beta\n",
		"csv":      "n,delta=2,delta=3\n3,Alpha,\n4,Beta,Beta\n",
		"markdown": "| n | delta=2 | delta=3 |\n|---|---|---|\n| 3 | Alpha |  |\n| 4 | Beta | Beta |\n",
		"latex":    "\\begin{tabular}{lll}\n\\hline\nn & delta=2 & delta=3 \\\\\n\\hline\n3 & Alpha &  \\\\\n4 & Beta & Beta \\\\\n\\hline\n\\end{tabular}\n",
	} {
		if got := runLine("", "sweep mindegree n=3..4 delta=2 delta=3 -format "+format).expect(t, exitSolved, "no game in 1 case"); got.stdout != want {
			t.Errorf("%s:\n%s", format, got.stdout)
		}
	}
	runLine("", "sweep -json -fastest makerbreaker n=5 goal=cycle:3..4").expect(t, exitSolved, `{"case":{"goal":"cycle:3"},`, `"moves":4`)
	runLine("", "sweep -json mindegree n=2..3 delta=2").expect(t, exitSolved, `{"case":{"n":2},"winner":""`, `"no_game"`)
	runLine("", "sweep -format csv makerbreaker goal=triangle n=4 bias=1:1..2").expect(t, exitSolved, "bias=1:2,Breaker")
	runLine("", "sweep -format markdown hamilton board=C~ board=D~{ board=E|~w").expect(t, exitSolved, `| E\|\~w | Breaker |`)
}

func TestSweepRefusesMistypedWords(t *testing.T) {
	for words, want := range map[string]string{
		"mindegree n=5..4 delta=2":                    "upwards",
		"mindegree n=1..999 delta=1..999":             "at most",
		"hamilton board=random:5,0.1..0.5,1":          "whole numbers",
		"hamilton board=C3..4 board=grd:2x2..3":       "grd",
		"mindegree n=4..5":                            "delta=",
		"makerbreaker n=4 goal=triangle goal=trangle": "trangle",
	} {
		runLine("", "sweep "+words).expect(t, exitUsage, want)
	}
}

func TestCertifyVerifiesEachCase(t *testing.T) {
	file, temporary := filepath.Join(t.TempDir(), "results"), t.TempDir()
	t.Setenv("TMPDIR", temporary)
	line := "sweep mindegree n=5..6 delta=2 -results " + file
	runLine("", line).expect(t, exitSolved, "6  Alpha\n")
	runLine("", line+" -certify -timeout 1ns").expect(t, exitUnknown, "6  unknown\n")
	runLine("", line+" -certify").expect(t, exitSolved, "6  Alpha (", "s, 1KB, ")
	runLine("", line+" -certify -timeout 1ns -json").expect(t, exitSolved, `"certificate":{"bytes":`, `"check_seconds":`)
	runLine("", line).expect(t, exitSolved, "6  Alpha\n")
	runLine("", "sweep -certify -fastest makerbreaker goal=triangle n=6").expect(t, exitSolved, "Maker in ", "winner or score only")
	runLine("", "sweep -certify -json score measure=colex tiebreak=measure n=4").expect(t, exitSolved, `"measures":[2,2]`, `"certificate":`)
	runLine("C~\nD~{\n", "census -certify makerbreaker goal=triangle first=maker").expect(t, exitSolved, "D~{\tMaker", "to verify")
	if left, _ := os.ReadDir(temporary); len(left) > 0 {
		t.Errorf("%v is left behind", left)
	}
}

func TestExplainGivesEachOpeningItsLength(t *testing.T) {
	runLine("", "explain -each -fastest makerbreaker goal=path:3 board=0-1,1-2,1-3,3-4,0-5,5-6 first=maker").
		expect(t, exitSolved, "Maker wins in 2 moves\n\n", "after 0-1: Maker wins in 2 moves", "after 3-4: ")
	runLine("", "explain -depth 1 misere goal=triangle n=6").expect(t, exitSolved, "cut at depth 1")
}
