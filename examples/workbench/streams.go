package workbench

import (
	"context"
	"encoding/json"
	"fmt"
	"io"

	"github.com/graphgames/graphgames/examples/internal/input"
)

// input returns standard input as text. A read that waits ends when ctx does.
func (a *app) input(ctx context.Context) io.Reader {
	r, w := io.Pipe()
	stop := context.AfterFunc(ctx, func() { w.CloseWithError(ctx.Err()) })
	go func() {
		defer stop()
		_, err := io.Copy(w, input.Text(a.stdin))
		w.CloseWithError(err)
	}()
	return r
}

// printf writes to standard output. An error shows at the next flush.
func (a *app) printf(format string, args ...any) { fmt.Fprintf(a.stdout, format, args...) }

func (a *app) flush() error {
	if a.stdout.Buffered() > 0 {
		a.status.Clear()
	}
	if err := a.stdout.Flush(); err != nil {
		return fmt.Errorf("cannot write the output: %w", err)
	}
	return nil
}

// warn writes a line to standard error.
func (a *app) warn(format string, args ...any) {
	a.status.Clear()
	fmt.Fprintf(a.stderr, "%s: %s\n", a.program, fmt.Sprintf(format, args...))
}

// writeJSON writes an object as one line. An error of standard output shows at
// the next flush.
func writeJSON[T any](w io.Writer, object T) {
	e := json.NewEncoder(w)
	e.SetEscapeHTML(false)
	e.Encode(object)
}

// plural returns "1 board" or "2 boards".
func plural[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
