package workbench

import (
	"path/filepath"
	"strings"
	"testing"
)

// certified returns the name of a certificate of the game.
func certified(t *testing.T, words string) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "game.proof")
	runLine("", "solve -threads 1 "+words+" -proof", name).expect(t, exitSolved)
	return name
}

// Lean checks the proofs, in .ci/lean. It cannot tell whether they are of the right statements.
func TestLeanStatesTheClaim(t *testing.T) {
	for words, want := range map[string]string{
		"hamilton goal=path n=5 moves=5":        "MakerWins Graph.HasHamiltonianPath .breaker 5 (Graph.complete 5) (Graph.empty 5)",
		"hamilton goal=path n=5 moves=4 -exact": "MakerWins Graph.HasHamiltonianPath .breaker 4 (Graph.complete 5) (Graph.empty 5)",
		"hamilton n=5 first=maker moves=1 claimed=0-1+1-2+2-3+3-4,0-2": "MakerWins Graph.HasHamiltonianCycle .maker 1 " +
			"(Graph.ofEdges 5 [(0, 3), (1, 3), (0, 4), (1, 4), (2, 4)]) (Graph.ofEdges 5 [(0, 1), (1, 2), (2, 3), (3, 4)])",
		"makerbreaker goal=hampath:1-3 n=5 first=maker moves=2 claimed=0-2+0-3+2-4,1-3": "MakerWins " +
			"(Graph.HasHamiltonianPathBetween (1 : Fin 5) 3) .maker 2 " +
			"(Graph.complete 5 |>.remove 0 2 |>.remove 0 3 |>.remove 1 3 |>.remove 2 4) (Graph.ofEdges 5 [(0, 2), (0, 3), (2, 4)])",
		"mindegree n=6 delta=4":           "MoverWins 4 (Graph.empty 6)",
		"mindegree n=6 delta=4 start=1-2": "MoverLoses 4 (Graph.ofEdges 6 [(1, 2)])",
	} {
		t.Run(words, func(t *testing.T) {
			text := runLine("", "verify -lean", certified(t, words)).expect(t, exitSolved).stdout
			_, theorem, _ := strings.Cut(strings.Join(strings.Fields(text), " "), "» : ")
			if !strings.HasPrefix(theorem, want+" := ") {
				t.Errorf("the theorem is %s, want %s", theorem, want)
			}
		})
	}
}

// Lean's time goes with the number of nodes, which would be many times as great if the export lost track of the
// certificate, and had to search.
func TestLeanFollowsTheCertificate(t *testing.T) {
	name := certified(t, "hamilton n=8 first=maker")
	claim := decode[struct{ Positions int }](t, runLine("", "verify -json", name).expect(t, exitSolved).stdout)[0]
	text := runLine("", "verify -lean", name).expect(t, exitSolved).stdout
	if nodes := strings.Count(text, "(node "); nodes < 100 || nodes > 3*claim.Positions {
		t.Errorf("%d positions became %d nodes", claim.Positions, nodes)
	}
	if again := runLine("", "verify -lean", name).stdout; again != text {
		t.Error("the same file gave another text")
	}
	runLine("", "verify -lean -mem 1MB", name).expect(t, exitFailed, "-mem raises it")
	runLine("", "verify -lean -json", name).expect(t, exitUsage, "give one")
}

func TestLeanNamesWhatItCannotCover(t *testing.T) {
	for words, claim := range map[string]string{
		"hamilton n=5":                         "makerbreaker goal=hamcycle n=5: Breaker wins",
		"hamilton goal=path n=5 bias=2:1":      "bias=2:1: Maker wins",
		"makerbreaker goal=connected n=4":      "goal=connected n=4: Maker wins",
		"mindegree n=4 delta=2 mode=avoid":     "avoid goal=mindegree:2",
		"achieve goal=mindegree:1 board=C5":    "achieve goal=mindegree:1 board=",
		"achieve goal=mindegree:3 n=3":         "a draw",
		"mindegree n=17 delta=1":               "n=17",
		"builderpainter goal=triangle moves=2": "Painter wins",
		"makerbreaker sets=lines:3x3,3":        "goal=sets:",
		"score measure=maxdegree n=4":          "the score is 0",
	} {
		t.Run(words, func(t *testing.T) {
			o := runLine("", "verify -lean", certified(t, words)).expect(t, exitUsage, claim, "-lean covers")
			if o.stdout != "" {
				t.Errorf("it printed %q", o.stdout)
			}
		})
	}
}
