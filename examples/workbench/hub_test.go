//go:build long && unix

package workbench

import (
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestAClusterOutlivesItsWorkers(t *testing.T) {
	t.Setenv(tokenVariable, "secret")
	program, url, certificate := buildProgram(t), serve(t, "hub -listen 127.0.0.1:0"), filepath.Join(t.TempDir(), "proof")
	var workers []*exec.Cmd
	var waits []func() outcome
	for _, more := range [][]string{{"-proof", certificate}, nil, nil, nil} {
		cmd := exec.Command(program, append(strings.Fields("solve -json -threads 1 -mem 256MB mindegree n=10 delta=6 -join "+url), more...)...)
		workers, waits = append(workers, cmd), append(waits, start(t, cmd))
	}
	time.Sleep(400 * time.Millisecond)
	workers[2].Process.Kill()
	workers[3].Process.Signal(syscall.SIGSTOP)
	for _, wait := range waits[:2] {
		if r := decode[report](t, wait().expect(t, exitSolved).stdout)[0]; r.Winner != "Alpha" || r.Received == 0 {
			t.Errorf("a survivor has %+v", r)
		}
	}
	runLine("", "verify", certificate).expect(t, exitSolved, "Alpha wins")
}
