package shard

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/graphgames/graphgames/internal/atomicfile"
)

// A plan or a result is a file of three lines: its kind and version, its contents
// as JSON, and the SHA-256 of those two lines. The sum of a plan is its identity.
const (
	planHead   = "graphgames plan 1\n"
	resultHead = "graphgames result 1\n"
)

func planPath(dir string) string { return filepath.Join(dir, "plan") }

func jobPath(dir string, job int, kind string) string {
	return filepath.Join(dir, fmt.Sprintf("job-%d.%s", job, kind))
}

func sumLine(data []byte) string { return fmt.Sprintf("%x\n", sha256.Sum256(data)) }

func writeRecord[T plan | result](path, head string, record *T) error {
	text, err := json.Marshal(record)
	if err != nil {
		return err
	}
	data := fmt.Appendf(nil, "%s%s\n", head, text)
	return writeFile(path, append(data, sumLine(data)...))
}

func writeFile(path string, data []byte) error {
	return atomicfile.Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// readRecord reads a file of at most maxSize bytes, and returns its sum.
func readRecord[T plan | result](path, head string, maxSize int64, record *T) (sum string, err error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	first, err := io.ReadAll(io.LimitReader(f, int64(len(head))))
	if err != nil {
		return "", err
	}
	if string(first) != head {
		return "", fmt.Errorf("%s is damaged or of another version: it does not begin with %q", path, head)
	}
	rest, err := io.ReadAll(io.LimitReader(f, maxSize))
	if err != nil {
		return "", err
	}
	text, last, _ := bytes.Cut(rest, []byte("\n"))
	if string(last) != sumLine(fmt.Appendf(nil, "%s%s\n", head, text)) {
		return "", fmt.Errorf("%s is damaged: its checksum is wrong", path)
	}
	if err := json.Unmarshal(text, record); err != nil {
		return "", fmt.Errorf("%s is damaged: %w", path, err)
	}
	return string(bytes.TrimSpace(last)), nil
}
