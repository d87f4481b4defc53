package sweep

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync"

	"github.com/graphgames/graphgames/examples/internal/input"
	"github.com/graphgames/graphgames/internal/atomicfile"
)

// A head is the first line of a file of results. Each other line is a JSON object too.
type head struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

var current = head{"graphgames sweep", 1}

// Results is a file that results of type R are added to. It is safe for concurrent use.
type Results[R any] struct {
	mu   sync.Mutex
	file *os.File
}

// Open returns the results in a file, which it makes if there is none. A last line that a
// kill has cut short is dropped. A file of another kind is refused and left alone.
func Open[R any](name string) (_ *Results[R], known []R, err error) {
	text, err := readText(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	clean, number, headed := line(current), 0, false
	for l := range bytes.Lines(text) {
		number++
		var first head
		var result R
		switch {
		case len(bytes.TrimSpace(l)) == 0:
		case json.Unmarshal(l, &first) == nil && first == current:
			headed = true // files can be joined with cat
		case first.Format == current.Format:
			return nil, nil, fmt.Errorf("%s has version %d, and only %d is known", name, first.Version, current.Version)
		case !headed:
			return nil, nil, fmt.Errorf("%s is not a file of a sweep's results; choose another name", name)
		case json.Unmarshal(l, &result) == nil:
			known, clean = append(known, result), append(append(clean, bytes.TrimSpace(l)...), '\n')
		case bytes.HasSuffix(l, []byte("\n")):
			return nil, nil, fmt.Errorf("line %d of %s is damaged; delete it, and its case is solved again", number, name)
		}
	}
	if !bytes.Equal(clean, text) {
		if err := atomicfile.Write(name, func(w io.Writer) error { _, err := w.Write(clean); return err }); err != nil {
			return nil, nil, err
		}
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_APPEND, 0)
	return &Results[R]{file: file}, known, err
}

func readText(name string) ([]byte, error) {
	file, err := input.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(file)
}

func line[T any](object T) []byte {
	data, _ := json.Marshal(object)
	return append(data, '\n')
}

// Add writes a result through to the disk.
func (r *Results[R]) Add(result R) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if _, err := r.file.Write(line(result)); err != nil {
		return err
	}
	return r.file.Sync()
}

// Close ends the writing.
func (r *Results[R]) Close() error { return r.file.Close() }
