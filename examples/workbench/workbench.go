// Package workbench is the command line of graphgames, as a library. A program that adds
// its own games, goals or measures has every command, flag and JSON field for them:
//
//	func main() {
//		w := workbench.New()
//		workbench.AddGame(w, catalogue.Kind{Name: "domination"}, newDomination)
//		w.Main()
//	}
//
// docs/workbench.md is the reference for the commands.
package workbench

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/graphgames/graphgames/examples/internal/input"
	"github.com/graphgames/graphgames/examples/internal/memory"
	"github.com/graphgames/graphgames/examples/internal/status"
	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/builderpainter"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/domination"
	"github.com/graphgames/graphgames/game/kayles"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/hamilton"
	"github.com/graphgames/graphgames/mindegree"
	"github.com/graphgames/graphgames/solve"
)

// A Workbench is a set of commands over a catalogue of games.
type Workbench struct {
	// Catalogue has the games, goals and measures. Add a game with [AddGame].
	Catalogue *catalogue.Catalogue

	commands []command
	binders  []binder
	added    []string // the names of the games that were added
}

// New returns the workbench of the program graphgames.
func New() *Workbench {
	w := &Workbench{Catalogue: catalogue.New(), commands: commands, binders: []binder{
		bind[rules.Position], bind[builderpainter.Position], bind[kayles.Position], bind[domination.Position],
	}}
	mindegree.AddTo(w.Catalogue)
	hamilton.AddTo(w.Catalogue)
	w.Catalogue.Open = input.Open
	return w
}

// AddGame is [catalogue.AddGame] for a workbench, which must learn the type of the positions.
func AddGame[P any](w *Workbench, k catalogue.Kind, build func(*catalogue.Words) (game.Game[P], error)) error {
	w.binders, w.added = append(w.binders, bind[P]), append(w.added, k.Name)
	return catalogue.AddGame(w.Catalogue, k, build)
}

// Main carries out the command line of the process, and exits. It takes charge of the
// signals, the terminal and the memory limit.
func (w *Workbench) Main() {
	signal.Ignore(syscall.SIGPIPE) // a closed pipe is a write error like any other
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second Ctrl-C ends the program at once. The delay is for supervisors that
	// signal both a process and its group, which must not cost the last checkpoint.
	context.AfterFunc(ctx, func() { time.AfterFunc(time.Second, stop) })
	a := w.newApp(os.Stdin, os.Stdout, os.Stderr)
	a.program = strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe")
	a.status, a.limitMemory = status.New(a.stderr, status.Width(os.Stderr)), memory.Enforce
	a.interactive = status.Width(os.Stdout) > 0 && status.Typed(os.Stdin)
	os.Exit(a.run(ctx, os.Args[1:]))
}

// Run carries out a command line, without the program's name, and returns the exit code.
// It leaves the process alone, so it suits tests.
func (w *Workbench) Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	return w.newApp(stdin, stdout, stderr).run(ctx, args)
}

// An app is one run of a workbench.
type app struct {
	*Workbench
	program     string
	stdin       io.Reader
	stdout      *bufio.Writer // keeps its first error, which run reports
	stderr      io.Writer
	endOutlets  context.CancelCauseFunc // after which a write no longer waits for its reader
	status      *status.Line
	interactive bool             // someone types the input and reads the output
	pictorial   bool             // the command shows moves by where they are made
	limitMemory func(size int64) // applies -mem to the process
	tables      int64            // the part of -mem that is for the solvers' tables
	caller      *caller          // nil unless the command came through a pipe
	partTable   *solve.PartTable // of a census or sweep
	options
}

func (w *Workbench) newApp(stdin io.Reader, stdout, stderr io.Writer) *app {
	run, end := context.WithCancelCause(context.Background())
	stdout, stderr = &outlet{to: stdout, run: run}, &outlet{to: stderr, run: run}
	return &app{
		Workbench: w, program: "graphgames", stdin: stdin,
		stdout: bufio.NewWriterSize(stdout, 1<<16), stderr: stderr, endOutlets: end,
		status: status.New(stderr, 0), limitMemory: func(int64) {},
	}
}

// run carries out a command line and returns the exit code.
func (a *app) run(ctx context.Context, args []string) int {
	defer context.AfterFunc(ctx, func() { a.endOutlets(ctx.Err()) })()
	err := a.dispatch(ctx, args)
	a.status.Clear()
	if failed := a.flush(); failed != nil {
		err = failed
	}
	err = a.explainEnd(err)
	if err != nil {
		a.warn("%v", err)
	}
	return exitCode(err)
}
