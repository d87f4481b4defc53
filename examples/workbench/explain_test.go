package workbench

import (
	"path/filepath"
	"testing"
)

func TestExplainReadsACertificateAndListsStates(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	runLine("", "solve -proof "+file+" mindegree n=6 delta=2").expect(t, exitSolved, "Alpha wins")
	runLine("", "explain -proof "+file+" mindegree n=6 delta=2").expect(t, exitSolved, "Alpha wins\n\nHow Alpha wins from [0,0,6]")
	runLine("", "explain -proof "+file+" mindegree n=7 delta=2").expect(t, exitFailed)
	runLine("", "explain -deficiency 2 mindegree n=10 delta=2").expect(t, exitSolved, "  [0,1,0], Beta to move: loses; example")
	runLine("", "explain -deficiency 2 hamilton n=5").expect(t, exitUsage)
	runLine("", "explain -deficiency 2 -depth 2 mindegree n=10 delta=2").expect(t, exitUsage)
}
