// Package solve finds the result of best play in a [game.Game].
//
// [Solve] is all that most programs need. [New] makes a [Solver] that keeps what
// it learns, for many questions about one game, and [With] runs any solver, your
// own too. An error never comes with a guess: a search that is cancelled or times
// out returns the context's error and a result that is not solved. A panic in a game or a
// goal becomes an error too, on whichever goroutine it happens.
package solve

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"time"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// An Algorithm is a way to search. All are exact.
type Algorithm string

// The algorithms. Only DFS uses several threads.
const (
	// DFS is depth-first search with every ability that the game has.
	// It is the default, and usually the fastest.
	DFS Algorithm = "dfs"

	// DFPN is depth-first proof-number search, which goes where the proof looks
	// smallest. It has been slower than DFS wherever measured, and serves as a
	// second opinion.
	DFPN Algorithm = "dfpn"

	// Retrograde finds the value of every position that play can reach, up to
	// symmetry. [NewAtlas] gives access to all that it finds.
	Retrograde Algorithm = "retrograde"

	// Minimax tries every move and remembers exact positions. It uses none of the
	// game's abilities, so it is the reference for the others.
	Minimax Algorithm = "minimax"
)

// An Ability is a set of the optional abilities of games.
type Ability uint

// The abilities that can be switched off.
const (
	Symmetry    Ability = 1 << iota // [game.SymmetryKeyer]
	ValueKeys                       // [game.ValueKeyer], with [game.ChildKeyer]
	Candidates                      // [game.Selector]
	Bounds                          // [game.Bounder]
	Zones                           // [game.Zoner]
	SharedZones                     // [game.ZoneSharer]
	ShortWins                       // looking for a short win first, with [game.Limiter]
	Sums                            // [game.Splitter]
)

// DefaultMemory is the limit on a solver's table if none is given.
const DefaultMemory = 1 << 30

const maxThreads = 1024

// Options steer a search. The zero value is a good choice.
type Options struct {
	Algorithm Algorithm

	// Threads is the number of goroutines that search, or 0 for one on each core.
	// With one thread, node counts and best moves are the same on every run.
	Threads int

	// Memory bounds the table, in bytes, or is 0 for DefaultMemory. The table starts
	// small. One that is too small for the search gives the same answer more slowly.
	Memory int64

	// Without switches abilities off. That can change the time, never the score.
	// Each is apart from the others: candidates may use symmetry with keys off.
	Without Ability

	// Unchecked skips the spot checks of what a game, goal or measure of your own declares. They
	// take about a millisecond before the search and 1% of it, and end it with [ErrContract].
	// What is built in is never checked.
	Unchecked bool

	// Progress is called about ten times a second during a search, on the goroutine
	// that asked for it.
	Progress func(Stats)

	// Each asks for the score of every legal move, in Result.Each.
	Each bool

	// Fastest asks for the least number of moves within which Max wins, in
	// Result.Moves. The game must be a [game.Limiter].
	Fastest bool

	// Grundy asks for the Grundy value of an impartial game, in Result.Grundy.
	Grundy bool

	// Parts, unless it is zero, takes the place of the solver's own table for a [game.Splitter].
	Parts Parts

	// Zone asks for a relevance zone, in Result.Zone.
	Zone bool

	// Checkpoint names a file in which a DFS or DFPN search from the start of a game
	// with a name saves its progress: at intervals, when the context ends, and when
	// it is done. If the file exists, the search resumes from it. A file that is
	// damaged or belongs to another game is refused and left alone. A failed write
	// ends the search with an error, and the file stays as it was.
	Checkpoint string

	// CheckpointEvery is the interval, or 0 for one minute.
	CheckpointEvery time.Duration

	// Exchange, unless it is nil, shares a DFS search of a game with a name with every other
	// process of the same program that solves that game. Beside a checkpoint, the costly facts
	// of all of them are then kept in a file whose name ends in ".facts".
	Exchange Exchange
}

// complete checks the options and fills in the defaults.
func (o Options) complete() (Options, error) {
	switch {
	case o.Threads < 0 || o.Threads > maxThreads:
		return o, fmt.Errorf("solve: %d threads, where 0 to %d are allowed", o.Threads, maxThreads)
	case o.Memory < 0:
		return o, fmt.Errorf("solve: the memory limit is negative: %d", o.Memory)
	case o.CheckpointEvery < 0:
		return o, fmt.Errorf("solve: the checkpoint interval is negative: %v", o.CheckpointEvery)
	}
	o.Algorithm = cmp.Or(o.Algorithm, DFS)
	o.Threads = cmp.Or(o.Threads, runtime.GOMAXPROCS(0))
	o.Memory = cmp.Or(o.Memory, DefaultMemory)
	o.CheckpointEvery = cmp.Or(o.CheckpointEvery, time.Minute)
	return o, nil
}

// Stats measure the work of a solver since it was made.
type Stats struct {
	Nodes   int64         // positions visited, repeats included
	Entries int64         // positions in the table
	Memory  int64         // bytes in the table
	Elapsed time.Duration // spent searching

	Received int64 // facts that came through the exchange
	Dropped  int64 // messages that came and were malformed, oversized or of another search
}

// A Solver answers questions about the positions of one game. It need not be safe
// for concurrent use, and those of this package are not.
type Solver[P any] interface {
	// Game returns the game that the solver was made for.
	Game() game.Game[P]

	// Decide settles whether best play from p ends with at least the given score.
	// It returns true bounds on the score of best play, with Low ≥ score or
	// High < score. It does not change p, which may be over.
	Decide(ctx context.Context, p *P, score int) (game.Bounds, error)

	// Stats reports the work done so far.
	Stats() Stats
}

// New returns a solver for g. It uses the options from Algorithm to Progress, and Exchange; the
// rest are for [With], which falls back on the checkpoint given here.
func New[P any](g game.Game[P], opt Options) (_ Solver[P], err error) {
	defer search.Recover(&err)
	opt, err = opt.complete()
	if err != nil {
		return nil, err
	}
	first, err := search.NewGame(g, search.Ability(opt.Without))
	if err != nil {
		return nil, err
	}
	if opt.Exchange != nil && opt.Algorithm != DFS {
		return nil, fmt.Errorf("solve: only the algorithm %s uses an exchange", DFS)
	}
	if splitter, ok := game.Ability[game.Splitter[P]](first.Game); ok && summed(opt) {
		return newSumming(first, splitter, opt)
	}
	if opt.Grundy && opt.Algorithm != Retrograde {
		opt.Memory = max(opt.Memory/2, 1)
	}
	switch opt.Algorithm {
	case DFS:
		return newDFS(first, opt)
	case DFPN:
		return newDFPN(first, opt), nil
	case Retrograde:
		return newAtlas(first, opt), nil
	case Minimax:
		return newMinimax(g, opt), nil
	}
	return nil, fmt.Errorf("solve: unknown algorithm %q; the algorithms are %q", opt.Algorithm,
		[]Algorithm{DFS, DFPN, Retrograde, Minimax})
}
