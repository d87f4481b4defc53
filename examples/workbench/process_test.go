//go:build long && unix

package workbench

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/graphgames/graphgames/examples/internal/memory"
)

// awaitChange waits until a file exists and differs from old, and returns its contents.
func awaitChange(t *testing.T, name string, old []byte) []byte {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if data, err := os.ReadFile(name); err == nil && !bytes.Equal(data, old) {
			return data
		}
	}
	t.Fatalf("%s does not change", name)
	return nil
}

func TestSignalsSaveACheckpoint(t *testing.T) {
	program := buildProgram(t)
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		file := filepath.Join(t.TempDir(), "run.ckpt")
		cmd := exec.Command(program, append(strings.Fields("solve -json avoid goal=triangle n=16 -checkpoint-every 1h -checkpoint"), file)...)
		wait := start(t, cmd)
		empty := awaitChange(t, file, nil)
		time.Sleep(time.Second)
		cmd.Process.Signal(signal)
		cmd.Process.Signal(signal) // as a supervisor does that signals the group too
		wait().expect(t, exitUnknown, `"winner":"unknown"`, "interrupted")
		if len(readFile(t, file)) <= len(empty) {
			t.Errorf("%v saved nothing", signal)
		}
	}
}

// TestKillAndResume saves all the time, so that most kills land in a write.
func TestKillAndResume(t *testing.T) {
	program, file := buildProgram(t), filepath.Join(t.TempDir(), "run.ckpt")
	args := strings.Fields("solve -json -threads 1 avoid goal=triangle n=12")
	run := func(more ...string) *exec.Cmd {
		return exec.Command(program, append(args[:len(args):len(args)], more...)...)
	}
	rng := rand.New(rand.NewPCG(1, 2))
	var saved []byte
	for range 20 {
		cmd := run("-checkpoint", file, "-checkpoint-every", "1ns")
		wait := start(t, cmd)
		awaitChange(t, file, saved)
		time.Sleep(time.Duration(rng.IntN(30_000)) * time.Microsecond)
		cmd.Process.Kill()
		wait().expect(t, -1)
		saved = readFile(t, file)
	}
	resumed := decode[report](t, start(t, run("-checkpoint", file))().expect(t, exitSolved).stdout)[0]
	whole := decode[report](t, start(t, run())().expect(t, exitSolved).stdout)[0]
	if resumed.Winner != "Alpha" || whole.Winner != "Alpha" || resumed.Nodes == whole.Nodes {
		t.Errorf("resumed: %+v\nin one run: %+v", resumed, whole)
	}
}

// TestFailedWriteKeepsTheCheckpoint stands in for a full disk with a limit on the size of files.
func TestFailedWriteKeepsTheCheckpoint(t *testing.T) {
	program, file := buildProgram(t), filepath.Join(t.TempDir(), "run.ckpt")
	args := append(strings.Fields("solve avoid goal=triangle n=16 -timeout 1s -checkpoint"), file)
	start(t, exec.Command(program, args...))().expect(t, exitUnknown)
	good := readFile(t, file)
	limited := append([]string{"-c", `ulimit -f 0 && exec "$0" "$@"`, program}, args...)
	start(t, exec.Command("sh", limited...))().expect(t, exitFailed, "checkpoint")
	if left, _ := os.ReadDir(filepath.Dir(file)); len(left) != 1 || !bytes.Equal(readFile(t, file), good) {
		t.Errorf("the failed write changed the directory: %v", left)
	}
}

// watchPeak follows the peak resident memory of a process until it ends. The figure
// that wait gives would not do, as it includes the parent's peak before exec.
func watchPeak(pid int) (peak int64) {
	for ; ; time.Sleep(10 * time.Millisecond) {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
		_, figure, _ := strings.Cut(string(status), "VmHWM:")
		if _, err := fmt.Sscan(figure, &peak); err != nil {
			return peak * memory.KB
		}
	}
}

// expectToFit runs each command within some memory, and expects an exit code and a peak that is not far over.
func expectToFit(t *testing.T, mem int64, code int, lines ...string) {
	if runtime.GOOS != "linux" {
		t.Skip("the peak is read from /proc")
	}
	program, limit := buildProgram(t), mem*11/10+64*memory.MB
	for _, line := range lines {
		cmd := exec.Command(program, strings.Fields(line+" -mem "+memory.Format(mem))...)
		cmd.Stdin = strings.NewReader(strings.Repeat("O~~~~~~~~~~~~~~~~~~~~\n", 4)) // for a census
		wait := start(t, cmd)
		peak := watchPeak(cmd.Process.Pid)
		o := wait()
		t.Logf("%s: exit code %d, peak %s", line, o.code, memory.Format(peak))
		if peak == 0 || peak > limit || o.code != code {
			t.Errorf("%s: the limit is %s\n%s", line, memory.Format(limit), o.stderr)
		}
	}
}

func TestPeakMemory(t *testing.T) {
	expectToFit(t, 8*memory.MB, exitUnknown,
		"solve -timeout 4s avoid goal=triangle n=16 -checkpoint "+filepath.Join(t.TempDir(), "run.ckpt"),
		"solve -timeout 4s -solver dfpn avoid goal=triangle n=16",
		"solve -timeout 4s -solver minimax avoid goal=triangle n=16",
		"solve -timeout 4s -threads 32 hamilton n=11 first=maker bias=2",
		"census -timeout 4s -threads 4 avoid goal=triangle")
}

func TestManyCasesAndJobsFitInMemory(t *testing.T) {
	expectToFit(t, 32*memory.MB, exitSolved,
		"sweep -json makerbreaker goal=triangle n=3 moves=1..100000",
		"split -parts 100000 avoid goal=triangle n=16 -dir "+t.TempDir())
}

func TestClosedPipe(t *testing.T) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	r.Close()
	defer w.Close()
	cmd := exec.Command(buildProgram(t), "census", "hamilton")
	cmd.Stdin, cmd.Stdout = endless("Bw\n"), w
	cmd.Run()
	if cmd.ProcessState.ExitCode() != exitFailed {
		t.Errorf("got %v", cmd.ProcessState)
	}
}
