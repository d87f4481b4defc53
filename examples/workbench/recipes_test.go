//go:build tools && unix

package workbench

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestTablesAndTreesCompile(t *testing.T) {
	dir, body := t.TempDir(), ""
	sets := filepath.Join(dir, "sets")
	os.WriteFile(sets, []byte(`a_1 $b c&d`+"\n"+`a_1 $b \e`+"\n"+`a_1 "[f]" g%`+"\n"+`a_1 "[f]" α中 h^`+"\n"), 0o666)
	for _, line := range []string{"sweep hamilton board=E|~w board=D^{ first=maker first=breaker", "explain -each makerbreaker first=maker sets=@" + sets, "explain hamilton n=6"} {
		body += runLine("", line+" -format latex").expect(t, exitSolved).stdout + "\n"
	}
	cmd := exec.Command("pdflatex", "-halt-on-error", "-output-directory", dir, "all.tex")
	os.WriteFile(filepath.Join(dir, "all.tex"), []byte(strings.Join([]string{`\documentclass{article}\begin{document}`, body, `\end{document}`}, "\n")), 0o666)
	cmd.Dir = dir
	start(t, cmd)().expect(t, 0, "Output written")
}
