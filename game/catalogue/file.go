package catalogue

import (
	"context"
	"fmt"
	"io"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/graphgames/graphgames/internal/plaintext"
)

// maxFile bounds a file after decompression. The largest graph takes 22 MB as graph6.
const maxFile = 32 << 20

// inline begins a value that holds the text of a file itself, escaped as in a URL's query.
const inline = "data:"

// isGraph reports whether a key is about the board.
func (w *Words) isGraph(key string) bool {
	return !w.entry.NoBoard && slices.Contains([]string{"n", "board", "start", "claimed", "names"}, key)
}

// isFile reports whether the value of a key stands for a text. Graphs are read elsewhere.
func (w *Words) isFile(key string) bool {
	value := w.values[key]
	return !w.isGraph(key) && value != "" && (key == "file" || value[0] == '@' || strings.HasPrefix(value, inline))
}

// noteFile says what was read from the file that a value names, so that a misreading shows.
func (w *Words) noteFile(value, format string, args ...any) {
	if !strings.HasPrefix(value, inline) {
		w.notes = append(w.notes, strings.TrimPrefix(value, "@")+" has "+fmt.Sprintf(format, args...))
	}
}

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}

// readFile returns the text that a value stands for.
func (c *Catalogue) readFile(ctx context.Context, value string) (string, error) {
	if text, ok := strings.CutPrefix(value, inline); ok {
		return url.QueryUnescape(text)
	}
	open := c.Open
	if open == nil {
		open = func(name string) (io.ReadCloser, error) { return os.Open(name) }
	}
	f, err := open(strings.TrimPrefix(value, "@"))
	if err != nil {
		return "", err
	}
	defer f.Close()
	defer context.AfterFunc(ctx, func() { f.Close() })()
	var text strings.Builder
	size, err := io.Copy(&text, io.LimitReader(plaintext.Decode(f), maxFile+1))
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case size > maxFile:
		return "", fmt.Errorf("the file is over the limit of %d MB", maxFile>>20)
	}
	return text.String(), err
}
