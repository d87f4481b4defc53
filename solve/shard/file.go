package shard

import (
	"bufio"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/atomicfile"
)

// A plan or a result is a file of lines: its kind and version, its contents as JSON, and
// the SHA-256 of the lines before. The sum of a plan is its identity. Version 1 lacks the
// game's fingerprint, and has a plan's nodes within its one object.
const version = 2

func head(kind string, version int) string { return fmt.Sprintf("graphgames %s %d\n", kind, version) }

func planPath(dir string) string { return filepath.Join(dir, "plan") }

func jobPath(dir string, job int, kind string) string {
	return filepath.Join(dir, fmt.Sprintf("job-%d.%s", job, kind))
}

func fingerprint[P any](g game.Game[P]) string { return fmt.Sprintf("%x", game.Fingerprint(g)) }

// writeRecord writes an object, and then each node on a line of its own.
func writeRecord[T plan | result](path, kind string, record *T, nodes ...node) error {
	return atomicfile.Write(path, func(w io.Writer) error {
		sum := sha256.New()
		summed := io.MultiWriter(w, sum)
		io.WriteString(summed, head(kind, version)) // the writer keeps its first error
		lines := json.NewEncoder(summed)
		err := lines.Encode(record)
		for i := 0; i < len(nodes) && err == nil; i++ {
			err = lines.Encode(&nodes[i])
		}
		fmt.Fprintf(w, "%x\n", sum.Sum(nil))
		return err
	})
}

// readRecord has decode read the JSON of a file of at most maxSize bytes, and returns the file's sum.
func readRecord(path, kind string, maxSize int64, decode func(*json.Decoder) error) (sum string, err error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return "", err
	}
	const sumSize = 2*sha256.Size + 1
	hash, want := sha256.New(), head(kind, version)
	body := bufio.NewReader(io.TeeReader(io.LimitReader(f, min(info.Size(), maxSize)-sumSize), hash))
	first, _ := io.ReadAll(io.LimitReader(body, int64(len(want))))
	known := string(first) == want || string(first) == head(kind, 1)
	if !known && len(first) == len(want) {
		return "", fmt.Errorf("%s is damaged or of a later version: it does not begin with %q", path, want)
	}
	malformed := decode(json.NewDecoder(body))
	if _, err := io.Copy(io.Discard, body); err != nil {
		return "", err
	}
	sum = fmt.Sprintf("%x", hash.Sum(nil))
	if last, _ := io.ReadAll(io.LimitReader(f, sumSize+1)); string(last) != sum+"\n" {
		return "", fmt.Errorf("%s is damaged: its checksum is wrong", path)
	}
	if malformed != nil {
		return "", fmt.Errorf("%s is damaged: %w", path, malformed)
	}
	return sum, nil
}
