package workbench

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/graphgames/graphgames/examples/internal/memory"
)

// A command is a subcommand. Its function gets the words that are no flags.
type command struct {
	name, arguments, summary string
	flags                    string
	run                      action
}

type action func(a *app, ctx context.Context, args []string) error

const searchFlags = "solver threads mem timeout unchecked "

var commands = []command{
	{"solve", "GAME...", "say who wins, with a best first move", searchFlags + "json fastest grundy each atleast proof exact checkpoint checkpoint-every join", timedRun((*app).solve)},
	{"census", "GAME... < BOARDS", "solve the game on each board of standard input", searchFlags + "json fastest grundy each atleast only p certify assume", (*app).census},
	{"sweep", "GAME key=A..B...", "solve ranges of cases, and write a table", searchFlags + "json fastest grundy atleast format results certify assume", (*app).sweep},
	{"explore", "GAME...", "open the game in a browser, with the value of every move", searchFlags + "listen", onPictures(runner.explore)},
	{"explain", "GAME...", "print the winner's strategy as a tree", searchFlags + "fastest each format depth proof deficiency", onGame(runner.explain)},
	{"canon", "< GRAPHS", "write the canonical form of each graph of standard input", "json timeout", timedRun((*app).canon)},
	{"play", "-as ROLE GAME...", "play against you", searchFlags + "json as against seed", (*app).play},
	{"draw", "GAME...", "draw a game of best play", searchFlags + "fastest format layout line title", onPictures(runner.draw)},
	{"verify", "FILE", "check a certificate, and print the claim that it proves", "json threads mem timeout max-size max-steps assume lean", timedRun((*app).verify)},
	{"check", "GAME...", "test the game against the contracts of the library", "timeout seed", onGame(runner.check)},
	{"export", "GAME...", "write the game as a .pg file, for QBF solvers", "timeout", onGame(runner.export)},
	{"pipe", "", "run commands for the Python package, which sends them as JSON lines", "", (*app).pipe},
	{"hub", "", "carry the messages of workers that solve with -join", "listen timeout", timedRun((*app).hub)},
	{"split", "-dir DIR -parts N GAME...", "cut a solve into N jobs", searchFlags + "json dir parts", (*app).split},
	{"work", "-dir DIR I", "solve job I, from 0 to N-1", searchFlags + "json dir certify", timedRun((*app).work)},
	{"merge", "-dir DIR", "combine the results of the jobs", searchFlags + "json dir proof", timedRun((*app).merge)},
}

// onGame makes a command that reads a game and works on it, all within -timeout.
func onGame(run func(runner, context.Context) error) action {
	return timedRun(func(a *app, ctx context.Context, args []string) error {
		r, err := a.searchable(ctx, args)
		if err != nil {
			return err
		}
		return run(r, ctx)
	})
}

func (a *app) dispatch(ctx context.Context, args []string) error {
	if len(args) == 0 {
		io.WriteString(a.stderr, a.usage())
		return usagef("no command is given")
	}
	name := strings.ToLower(args[0])
	if slices.Contains([]string{"help", "-h", "-help", "--help"}, name) {
		if len(args) == 1 {
			a.printf("%s", a.usage())
			return nil
		}
		name, args = strings.ToLower(args[1]), []string{args[1], "-h"}
	}
	var names []string
	for _, c := range a.commands {
		names = append(names, c.name)
		if c.name != name {
			continue
		}
		flags := a.flagSet(c)
		rest, err := parseFlags(flags, args[1:])
		if errors.Is(err, flag.ErrHelp) {
			a.printf("%s %s [flags] %s\n    %s\n\n", a.program, c.name, c.arguments, c.summary)
			flags.SetOutput(a.stdout)
			flags.PrintDefaults()
			return nil
		}
		if err := cmp.Or(err, a.checkAtLeast()); err != nil {
			return badUsage(err)
		}
		if a.mem == 0 {
			a.mem = memory.Default()
		}
		a.limitMemory(a.mem)
		return c.run(a, ctx, rest)
	}
	return usagef("unknown command %q; the commands are %s", args[0], strings.Join(names, ", "))
}

func (a *app) usage() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s COMMAND [flags] GAME key=value...\n\nCommands (\"%[1]s help COMMAND\" gives the flags):\n", a.program)
	for _, c := range a.commands {
		fmt.Fprintf(&b, "  %-7s %s\n", c.name, c.summary)
	}
	b.WriteString("\nGames, most with n=N or board=GRAPH, and their other keys:\n")
	for _, k := range a.Catalogue.Kinds() {
		fmt.Fprintf(&b, "  %-16s %s\n", k.Name, strings.Join(append(slices.Clip(k.Keys), ""), "= "))
	}
	goals, measures := a.Catalogue.Added()
	fmt.Fprintf(&b, `
Goals: triangle clique:K cycle:K path:K subgraph:GRAPH6 connected diameter:K oddcycle
       nonplanar mindegree:K maxdegree:K matching hampath hampath:U-V hamcycle %s
       for hamilton: cycle path fixedpath
Measures: clique maxdegree touched colex captured %s
Graphs: graph6, sparse6, K8, K4,4, C7, P5, grid:3x5, torus:4x4, cube:4, petersen,
        petersen:10,2, random:16,0.5,7, 0-1,1-2,0-2, @FILE
Sets: lines:7x7,5, progressions:30,5, neighbourhoods, openneighbourhoods, [[1,2],[1,3]], @FILE

Examples:
  %[3]s solve hamilton n=8
  %[3]s explore makerbreaker goal=triangle n=5 first=maker
  %[3]s sweep mindegree n=4..9 delta=2..5
  %[3]s play -as first misere goal=triangle n=6
  nauty-geng 7 | %[3]s census hamilton goal=path
`, strings.Join(goals, " "), strings.Join(measures, " "), a.program)
	return strings.ReplaceAll(b.String(), " \n", "\n")
}
