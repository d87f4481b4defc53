package sweep

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"sync"

	"github.com/graphgames/graphgames/examples/internal/input"
	"github.com/rogpeppe/go-internal/lockedfile"
)

// A head is the first line of a file of results, and gives the version of the lines after it.
// Another may follow, so files can be joined, and one of version 1 can be added to.
type head struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

var current = head{"graphgames sweep", 2}

// Results is a file of results of type R, each a JSON object on a line. Whoever reads or adds
// to it holds a lock on it, so goroutines and processes can share it.
type Results[R any] struct {
	name string

	mu      sync.Mutex
	headed  bool // whether the last head is the current one
	unended bool // whether the last line lacks its end
}

// Open passes each result in a file to visit, with the number of its line. It makes the file if
// there is none, and cuts off a last line that a kill has left unfinished. A file of another
// kind, or with a damaged line, is refused and left alone.
func Open[R any](name string, visit func(line int, result R) error) (*Results[R], error) {
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file, so it cannot keep results", name)
	}
	r := &Results[R]{name: name}
	return r, r.locked(func(file *lockedfile.File, size int64) error {
		lines, version := bufio.NewReader(input.Text(io.NewSectionReader(file, 0, size))), 0
		for number := 1; ; number++ {
			line, err := lines.ReadBytes('\n')
			last := err == io.EOF
			if err != nil && !last {
				return fmt.Errorf("%s: %w", name, err)
			}
			length := len(line)
			r.unended = last && length > 0
			// Files that are joined may each bring a byte-order mark.
			line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))
			var first head
			var result R
			switch {
			case len(line) == 0:
			case json.Unmarshal(line, &first) == nil && first.Format == current.Format:
				version, r.headed = first.Version, first == current
				if version < 1 || version > current.Version {
					return fmt.Errorf("%s has version %d, and only 1 to %d are known", name, version, current.Version)
				}
			case version == 0:
				return fmt.Errorf("%s is not a file of a sweep's results; choose another name", name)
			case isWhole(line, version) && json.Unmarshal(line, &result) == nil:
				if err := visit(number, result); err != nil {
					return err
				}
			case last && !json.Valid(line) && !encodingOf(file).gzip:
				return cutLastLine(file, size, length)
			default:
				return fmt.Errorf("line %d of %s is damaged; delete it, and its case is solved again", number, name)
			}
			if last {
				return nil
			}
		}
	})
}

// locked opens the file anew each time, so that nothing is added to one that an editor has replaced.
func (r *Results[R]) locked(use func(file *lockedfile.File, size int64) error) error {
	file, err := lockedfile.Edit(r.name)
	if err != nil {
		return err
	}
	info, err := file.Stat()
	if err == nil {
		err = use(file, info.Size())
	}
	return cmp.Or(err, file.Close())
}

// From version 2 on, a result has a field with the checksum of its others.
const sumField = "crc32"

// checksums returns the sum that an object has, if any, and the one that it should have. That does
// not depend on spaces, the order of fields or the spelling of numbers, which tools such as jq change.
func checksums(object []byte) (has, want string) {
	var fields map[string]any
	json.Unmarshal(object, &fields)
	has, _ = fields[sumField].(string)
	delete(fields, sumField)
	normal, _ := json.Marshal(fields)
	return has, fmt.Sprintf("%08x", crc32.ChecksumIEEE(normal))
}

func isWhole(line []byte, version int) bool {
	has, want := checksums(line)
	return has == want || has == "" && version == 1
}

// Add writes a result through to the disk, in the encoding that the file has.
func (r *Results[R]) Add(result R) error {
	object, err := json.Marshal(result)
	if err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.locked(func(file *lockedfile.File, size int64) error {
		var text []byte
		e := encodingOf(file)
		if !e.gzip { // then it is cheap to see if another process has since been killed within a line
			r.unended = size > 0 && !bytes.HasSuffix(tail(file, size, 2), e.encode("\n"))
		}
		if r.unended {
			text = append(text, '\n')
		}
		if size == 0 || !r.headed {
			line, _ := json.Marshal(current)
			text = fmt.Appendf(text, "%s\n", line)
		}
		_, sum := checksums(object)
		text = fmt.Appendf(text, "%s,%q:%q}\n", bytes.TrimSuffix(object, []byte("}")), sumField, sum)
		if _, err := file.WriteAt(e.encode(string(text)), size); err != nil {
			return errors.Join(err, file.Truncate(size))
		}
		r.headed, r.unended = true, false
		return file.Sync()
	})
}

// tail returns the last bytes of a file, or all if it has fewer.
func tail(file io.ReaderAt, size int64, count int) []byte {
	data := make([]byte, min(size, int64(count)))
	n, _ := file.ReadAt(data, size-int64(len(data)))
	return data[:n]
}

// cutLastLine truncates a file after the end of the line before its last, which has the given length in UTF-8.
func cutLastLine(file *lockedfile.File, size int64, length int) error {
	data, newline := tail(file, size, 2*length+2), encodingOf(file).encode("\n")
	return file.Truncate(size - int64(len(data)-bytes.LastIndex(data, newline)-len(newline)))
}
