//go:build (long || tools) && unix

package workbench

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"testing"
)

// buildProgram returns the path of a fresh executable.
func buildProgram(t *testing.T) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "graphgames")
	if out, err := exec.Command("go", "build", "-o", program, "../graphgames").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return program
}

// start starts a process, and returns a function that waits for its outcome.
func start(t *testing.T, cmd *exec.Cmd) (wait func() outcome) {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { cmd.Process.Kill() })
	return func() outcome {
		cmd.Wait()
		return outcome{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
	}
}
