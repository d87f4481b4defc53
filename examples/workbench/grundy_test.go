package workbench

import (
	"path/filepath"
	"testing"
)

func TestGrundyValuesInEveryCommand(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	runLine("", "solve -grundy -json nodekayles board=grid:3x5").expect(t, exitSolved, `"winner":"First","grundy":3`)
	runLine("", "solve -grundy -proof "+file+" arckayles board=P30").expect(t, exitSolved, "Grundy value 4\n")
	runLine("", "verify "+file).expect(t, exitSolved, "First wins, with the Grundy value 4\n")
	runLine("", "solve -grundy -solver minimax arckayles board=grid:3x4").expect(t, exitSolved, "Grundy value 1\n")
	runLine("", "solve -grundy achieve goal=triangle n=4").expect(t, exitSolved, "Beta wins\nGrundy value 0\n")
	runLine("Bg\nCh\n", "census -grundy -certify nodekayles").expect(t, exitSolved, "Bg\tFirst\t2\nCh\tSecond\t0\n")
	runLine("", "sweep -results "+file+"2 nodekayles board=P3..5").expect(t, exitSolved, "Second")
	for range 2 {
		runLine("", "sweep -grundy -format csv -results "+file+"2 nodekayles board=P3..5").
			expect(t, exitSolved, "P3,2\nP4,0\nP5,3\n")
	}
	runLine("Bg\n", "census -grundy hamilton").expect(t, exitUsage)
	runLine("", "solve -grundy avoid goal=triangle board=P5").expect(t, exitUsage)
}

func TestGamesOnVerticesInEveryCommand(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	for words, want := range map[string]string{
		"nodekayles board=P4 names=a,b,c,d":               "Second wins",
		"arckayles board=P4 names=a,b,c,d":                "b-c",
		"dominationgame board=P5 first=staller total=yes": "4",
	} {
		runLine("", "solve -proof "+file+" "+words).expect(t, exitSolved, want)
		runLine("", "verify "+file).expect(t, exitSolved, "verified")
		runLine("", "explain "+words).expect(t, exitSolved, want)
		runLine("", "draw "+words).expect(t, exitSolved, "<svg")
		runLine("", "check "+words).expect(t, exitSolved, "no fault")
	}
}
