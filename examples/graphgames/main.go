// Graphgames solves, certifies, plays and draws games on graphs.
//
//	graphgames COMMAND [flags] GAME key=value...
//
// "graphgames help" lists the commands and games; docs/workbench.md is the reference.
package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/graphgames/graphgames/examples/internal/memory"
	"github.com/graphgames/graphgames/examples/internal/status"
	"github.com/graphgames/graphgames/examples/internal/words"
)

// A command is a subcommand. Its function gets the words that are no flags.
type command struct {
	name, arguments, summary string
	flags                    string
	run                      func(a *app, ctx context.Context, args []string) error
}

const searchFlags = "solver threads mem timeout "

var commands = []command{
	{"solve", "GAME...", "say who wins, with a best first move", searchFlags + "json fastest each proof checkpoint checkpoint-every", (*app).solve},
	{"census", "GAME... < BOARDS", "solve the game on each board of standard input", searchFlags + "json fastest each", (*app).census},
	{"canon", "< GRAPHS", "write the canonical form of each graph of standard input", "json", (*app).canon},
	{"play", "-as ROLE GAME...", "play against you", searchFlags + "json as against seed", (*app).play},
	{"draw", "GAME...", "draw a game of best play", searchFlags + "fastest format layout", (*app).draw},
	{"verify", "FILE", "check a certificate, and print the claim that it proves", "json mem timeout", (*app).verify},
	{"split", "-dir DIR -parts N GAME...", "cut a solve into N jobs", searchFlags + "json dir parts", (*app).split},
	{"work", "-dir DIR I", "solve job I, from 0 to N-1", searchFlags + "json dir certify", (*app).work},
	{"merge", "-dir DIR", "combine the results of the jobs", searchFlags + "json dir proof", (*app).merge},
}

// An app is one run of the program.
type app struct {
	stdin       io.Reader
	stdout      *bufio.Writer // keeps its first error, which run reports
	stderr      io.Writer
	status      *status.Line
	interactive bool             // someone types the input and reads the output
	limitMemory func(size int64) // applies -mem to the process
	tables      int64            // the part of -mem that is for the solvers' tables
	options
}

func main() {
	signal.Ignore(syscall.SIGPIPE) // a closed pipe is a write error like any other
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second Ctrl-C ends the program at once. The delay is for supervisors that
	// signal both a process and its group, which must not cost the last checkpoint.
	context.AfterFunc(ctx, func() { time.AfterFunc(time.Second, stop) })
	a := &app{
		stdin:       os.Stdin,
		stdout:      bufio.NewWriter(os.Stdout),
		stderr:      os.Stderr,
		status:      status.New(os.Stderr, status.Width(os.Stderr)),
		interactive: status.Width(os.Stdout) > 0 && status.Typed(os.Stdin),
		limitMemory: memory.Enforce,
	}
	os.Exit(a.run(ctx, os.Args[1:]))
}

// run carries out a command line and returns the exit code.
func (a *app) run(ctx context.Context, args []string) int {
	err := a.explain(a.dispatch(ctx, args))
	a.status.Clear()
	if failed := a.flush(); failed != nil {
		err = failed
	}
	if err != nil {
		a.warn("%v", err)
	}
	return exitCode(err)
}

func (a *app) dispatch(ctx context.Context, args []string) error {
	if len(args) == 0 {
		io.WriteString(a.stderr, usage())
		return usagef("no command is given")
	}
	name := strings.ToLower(args[0])
	if slices.Contains([]string{"help", "-h", "-help", "--help"}, name) {
		if len(args) == 1 {
			a.printf("%s", usage())
			return nil
		}
		name, args = strings.ToLower(args[1]), []string{args[1], "-h"}
	}
	var names []string
	for _, c := range commands {
		names = append(names, c.name)
		if c.name != name {
			continue
		}
		flags := a.flagSet(c)
		rest, err := parseFlags(flags, args[1:])
		if errors.Is(err, flag.ErrHelp) {
			a.printf("graphgames %s [flags] %s\n    %s\n\n", c.name, c.arguments, c.summary)
			flags.SetOutput(a.stdout)
			flags.PrintDefaults()
			return nil
		}
		if err != nil {
			return badUsage(err)
		}
		if flags.Lookup("mem") != nil {
			if a.mem == 0 {
				a.mem = memory.Default()
			}
			a.limitMemory(a.mem)
		}
		return c.run(a, ctx, rest)
	}
	return usagef("unknown command %q; the commands are %s", args[0], strings.Join(names, ", "))
}

func usage() string {
	var b strings.Builder
	b.WriteString("graphgames COMMAND [flags] GAME key=value...\n\nCommands (\"graphgames help COMMAND\" gives the flags):\n")
	for _, c := range commands {
		fmt.Fprintf(&b, "  %-7s %s\n", c.name, c.summary)
	}
	b.WriteString("\nGames, each with n=N or board=GRAPH, and their other keys:\n" + words.Usage() + `
Goals: triangle clique:K cycle:K subgraph:GRAPH6 connected diameter:K mindegree:K
       maxdegree:K matching hampath hamcycle; for hamilton: cycle path fixedpath
Graphs: graph6, sparse6, K8, K4,4, C7, P5, petersen, 0-1,1-2,0-2, @FILE

Examples:
  graphgames solve hamilton n=8
  graphgames solve mindegree n=9 delta=5
  graphgames play -as first misere goal=triangle n=6
  nauty-geng 7 | graphgames census hamilton goal=path
`)
	return b.String()
}
