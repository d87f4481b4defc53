//go:build tools

package project

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Each command that stands on a line of its own in a page must succeed. Left out are
// those that run tests, which CI does anyway, and the one that needs a cluster.
func TestCommandsInTheDocs(t *testing.T) {
	repo, err := filepath.Abs(root)
	if err != nil {
		t.Fatal(err)
	}
	bin, count := t.TempDir(), 0
	run := func(dir, line string) (string, error) {
		cmd := exec.Command("bash", "-o", "pipefail", "-c", line)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOBIN="+bin, "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"))
		out, err := cmd.CombinedOutput()
		return string(out), err
	}
	if out, err := run(repo, "go install ./examples/graphgames"); err != nil {
		t.Fatal(out, err)
	}
	command := regexp.MustCompile(`(?m)^(?:    )?((?:(?:graphgames|newgame) [a-z]+ |go run \./|go install |nauty-geng |printf |for job |PROOF=).*)$`)
	for _, page := range pages(t) {
		scratch := t.TempDir()
		if err := os.Symlink(filepath.Join(repo, "examples"), filepath.Join(scratch, "examples")); err != nil {
			t.Fatal(err)
		}
		for _, m := range command.FindAllStringSubmatch(read(t, page), -1) {
			line, dir := m[1], scratch
			if strings.HasPrefix(line, "go ") {
				dir = repo
			}
			count++
			// A game stops with code 3 when its input ends.
			if out, err := run(dir, line); err != nil && !(strings.HasPrefix(line, "graphgames play") && err.Error() == "exit status 3") {
				t.Errorf("%s: %s: %v\n%s", page, line, err, out)
			}
		}
	}
	if count < 20 {
		t.Errorf("only %d commands were found", count)
	}
}
