package workbench

import (
	"context"
	"io"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// A stalledReader is the far end of a pipe that nobody reads until the test is over.
type stalledReader struct {
	test    *testing.T
	reached func()
}

func (s stalledReader) Write([]byte) (int, error) {
	s.reached()
	<-s.test.Context().Done()
	return 0, io.ErrClosedPipe
}

// A command that waited for its output would hang this test.
func TestEveryCommandEndsWhileItsOutputIsBlocked(t *testing.T) {
	dir, certificate := t.TempDir(), filepath.Join(t.TempDir(), "proof")
	const small = " makerbreaker goal=triangle n=4"
	runLine("", "solve"+small, "-proof", certificate).expect(t, exitSolved)
	runLine("", "split -parts 1"+small, "-dir", dir).expect(t, exitSolved)
	lines := [][]string{{"verify", certificate}, {"work", "0", "-dir", dir}, {"merge", "-dir", dir}}
	lines = append(lines, append(strings.Fields("split -parts 1"+small), "-dir", dir))
	for _, line := range []string{
		"solve" + small, "explain" + small, "draw" + small, "check" + small, "explore" + small, "canon",
		"export makerbreaker goal=hamcycle n=8", "hub -listen 127.0.0.1:0",
	} {
		lines = append(lines, strings.Fields(line))
	}
	var running sync.WaitGroup
	try := func(args []string, interrupt bool) {
		running.Go(func() {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			blocked := stalledReader{t, func() {}}
			if interrupt {
				blocked.reached = cancel
			}
			if code := New().Run(ctx, args, endless("Bw\n"), blocked, blocked); code != exitUnknown {
				t.Errorf("%v: exit code %d", args, code)
			}
		})
	}
	for _, args := range lines {
		try(args, true)
		try(append([]string{args[0], "-timeout=200ms"}, args[1:]...), false)
	}
	// In these, -timeout is for each search, so a reader may take its time.
	for _, line := range []string{"census hamilton", "sweep" + small, "play -as breaker" + small + " first=maker"} {
		try(strings.Fields(line), true)
	}
	running.Wait()
}
