package checkpoint

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/graphgames/graphgames/game"
)

// Err is wrapped by every error about a checkpoint file.
var Err = errors.New("checkpoint")

// The bounds on a log, and so on a checkpoint.
const (
	maxFacts = 1 << 17
	maxBytes = 8 << 20
)

// A Log collects the facts that took most work to prove, and saves them. A resumed
// search runs down to where it stopped on these alone. A nil log does nothing.
// Record is safe for concurrent use.
type Log struct {
	path  string
	id    Identity
	cache Cache // or nil
	every time.Duration
	due   time.Time
	root  func() Place // of the current search

	least atomic.Int32 // the work below which a fact is not kept
	mu    sync.Mutex
	facts []string // in stored form
	bytes int
	fact  Fact
	form  []byte
}

// A Cache keeps facts that only this build can read, in a file beside the checkpoint.
type Cache interface {
	Load(ctx context.Context, path string) error
	Save(path string) error
}

const cacheSuffix = ".facts"

// Open returns the log of a file, after passing any facts that it has to use. It
// saves at once, which finds a folder that cannot be written. If ctx ends first, the
// file is left as it was.
func Open(ctx context.Context, path string, id Identity, every time.Duration, cache Cache, use func(*Fact) error) (*Log, error) {
	l := &Log{path: path, id: id, every: every, cache: cache, root: func() Place { return Place{} }}
	err := Read(ctx, path, id, func(f *Fact) error {
		l.keep(f)
		return use(f)
	})
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	if err == nil && cache != nil {
		err = cache.Load(ctx, path+cacheSuffix)
	}
	switch {
	case err == nil:
		err = l.Save()
	case ctx.Err() == nil:
		err = l.blame(err)
	}
	if err != nil {
		return nil, err
	}
	return l, nil
}

func (l *Log) blame(err error) error { return fmt.Errorf("solve: %w %s: %w", Err, l.path, err) }

// SetRoot says where the paths given to Record begin.
func (l *Log) SetRoot(root func() Place) { l.root = root }

// Record notes what is proved of the position that a path leads to, after a limit on Max's moves or 0.
func (l *Log) Record(limit int, path []game.Move, b game.Bounds, zone []uint64, work uint8) {
	if l.Wants(work) {
		l.record(limit, path, b, zone, work)
	}
}

func (l *Log) record(limit int, path []game.Move, b game.Bounds, zone []uint64, work uint8) {
	l.mu.Lock()
	defer l.mu.Unlock()
	root := l.root()
	if limit != 0 && root.Limit != 0 && root.LimitAt != len(root.Moves) {
		return // a place has only one limit
	}
	if limit != 0 {
		root.Limit, root.LimitAt = limit, len(root.Moves)
	}
	moves := append(append(l.fact.Moves[:0], root.Moves...), path...)
	l.fact = Fact{Place: Place{moves, root.Limit, root.LimitAt}, Bounds: b, Zone: zone, Work: work}
	l.keep(&l.fact)
}

func (l *Log) keep(f *Fact) {
	if int32(f.Work) < l.least.Load() {
		return
	}
	l.form = f.Append(l.form[:0])
	l.facts, l.bytes = append(l.facts, string(l.form)), l.bytes+len(l.form)
	for len(l.facts) > maxFacts || l.bytes > maxBytes {
		least := l.least.Add(1)
		l.facts = slices.DeleteFunc(l.facts, func(form string) bool { return int32(form[0]) < least })
		l.bytes = 0
		for _, form := range l.facts {
			l.bytes += len(form)
		}
	}
}

// SaveIfDue saves if the interval has passed.
func (l *Log) SaveIfDue() error {
	if l == nil || time.Now().Before(l.due) {
		return nil
	}
	return l.Save()
}

// SetAside renames a file whose facts may be false, so that no search resumes from it. It returns an
// error that says so, or why that failed.
func (l *Log) SetAside() error {
	aside := l.path + ".suspect"
	if err := os.Rename(l.path, aside); err != nil {
		return l.blame(fmt.Errorf("it may hold false results, so delete it: %w", err))
	}
	return fmt.Errorf("the checkpoint may hold false results, so it is renamed to %s", aside)
}

// Save replaces the file.
func (l *Log) Save() error {
	l.mu.Lock()
	facts := slices.Clone(l.facts)
	l.mu.Unlock()
	err := Write(l.path, l.id, facts)
	if err == nil && l.cache != nil {
		err = l.cache.Save(l.path + cacheSuffix)
	}
	if err != nil {
		return l.blame(err)
	}
	l.due = time.Now().Add(l.every)
	return nil
}
