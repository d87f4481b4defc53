package cluster

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/graphgames/graphgames/internal/atomicfile"
)

// An archive holds the facts of the whole cluster that took most work, for a process that
// joins late and for a checkpoint.
type archive struct {
	facts []Fact
	room  int
	least uint8
}

// archivedWork is the least work that is ever kept.
const archivedWork = 5

func (a *archive) add(facts []Fact) {
	for _, f := range facts {
		if f.Work >= max(a.least, archivedWork) {
			a.facts = append(a.facts, f)
		}
	}
	for len(a.facts) > a.room {
		a.least = max(a.least, archivedWork) + 1
		a.facts = slices.DeleteFunc(a.facts, func(f Fact) bool { return f.Work < a.least })
	}
}

// A file of facts is this line, and then messages, each after its length in 4 bytes. It is only
// a cache: a message of another version, build or game is skipped.
const magic = "graphgames facts 2\n"

// Save writes the archive to a file.
func (l *Link) Save(path string) error {
	l.mu.Lock()
	facts := slices.Clone(l.archive.facts)
	l.mu.Unlock()
	return atomicfile.Write(path, func(w io.Writer) error {
		_, err := io.WriteString(w, magic)
		var data []byte
		for chunk := range slices.Chunk(facts, factsPerMessage(l.width)) {
			data = (&message{facts: chunk}).append(append(data[:0], 0, 0, 0, 0), l.id)
			order.PutUint32(data, uint32(len(data)-4))
			_, err = w.Write(data) // the writer keeps its first error
		}
		return err
	})
}

// Load takes in the facts of a file, if there is one.
func (l *Link) Load(ctx context.Context, path string) error {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close()
	in, data := bufio.NewReader(file), make([]byte, maxMessage)
	if _, err := io.ReadFull(in, data[:len(magic)]); err != nil || string(data[:len(magic)-2]) != magic[:len(magic)-2] {
		return fmt.Errorf("%s is in the way: it is not a file of facts", path)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	for ctx.Err() == nil {
		_, err := io.ReadFull(in, data[:4])
		size := min(order.Uint32(data), maxMessage)
		if _, failed := io.ReadFull(in, data[:size]); err != nil || failed != nil || !l.in.parse(data[:size], l.id, l.scores, l.width) {
			break
		}
		for _, f := range l.in.facts {
			l.learn(f)
		}
		l.archive.add(l.in.facts)
		l.behind = false
	}
	return ctx.Err()
}
