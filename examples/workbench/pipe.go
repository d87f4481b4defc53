package workbench

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/graphgames/graphgames/examples/internal/memory"
	"github.com/graphgames/graphgames/examples/internal/pipe"
	"github.com/graphgames/graphgames/examples/internal/status"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/internal/contract"
)

// pipe carries out one command after another for a program in another language, until its input ends.
func (a *app) pipe(ctx context.Context, args []string) error {
	if len(args) > 0 {
		return usagef("pipe reads standard input, and takes no argument such as %q", args[0])
	}
	write := func(line []byte) error {
		a.stdout.Write(line)
		return a.flush()
	}
	var checked []pipe.Goal
	return pipe.Serve(ctx, a.stdin, write, func(ctx context.Context, call *pipe.Call) int {
		if len(call.Goals) > 0 && !slices.Equal(call.Goals, checked) {
			contract.Reopen()
			checked = call.Goals
		}
		return a.serve(ctx, call)
	})
}

// A caller is the program at the other end of the pipe, during one of its commands.
type caller struct {
	*pipe.Call
	base       *catalogue.Catalogue
	goalMemory int64       // for the answers of each goal
	goals      []goal.Goal // that remember their answers
}

// serve carries out one command, and returns its exit code.
func (a *app) serve(ctx context.Context, call *pipe.Call) int {
	w := *a.Workbench
	sub := w.newApp(strings.NewReader(""), call.Stdout(), call.Stderr())
	sub.status, sub.caller = status.New(call.Status(), 200), &caller{Call: call, base: a.Catalogue}
	args, mem := a.commandLine(call.Request)
	sub.limitMemory = func(int64) { a.limitMemory(mem) }
	if goals := int64(len(call.Goals)); goals > 0 {
		sub.caller.goalMemory = mem / 8 / goals
	}
	var err error
	w.Catalogue, err = sub.caller.catalogue()
	if err != nil {
		sub.warn("%v", err)
		return exitUsage
	}
	sub.mem = mem
	start := time.Now()
	code := sub.run(ctx, args)
	if time.Since(start) > time.Second {
		go debug.FreeOSMemory() // as the process may now wait for hours
	}
	return code
}

// commandLine sorts the options into flags and game words, of which a game's own keys come first.
// It also returns the size of -mem, and leaves an eighth of that to the caller's goals.
func (a *app) commandLine(r pipe.Request) (args []string, mem int64) {
	flags, keys := new(flag.FlagSet), []string(nil)
	given := options{mem: a.mem}
	for _, c := range a.commands {
		if c.name == r.Command {
			flags = given.flagSet(c)
		}
	}
	for _, kind := range a.Catalogue.Kinds() {
		if len(r.Args) > 0 && strings.EqualFold(kind.Name, r.Args[0]) {
			keys = kind.Keys
		}
	}
	args, words := []string{r.Command}, slices.Clone(r.Args)
	for _, o := range r.Options {
		name, value := strings.ReplaceAll(strings.ToLower(o.Key), "_", "-"), cmp.Or(o.Flag, o.Value)
		if flags.Lookup(name) == nil || slices.Contains(keys, o.Key) {
			words = append(words, o.Key+"="+o.Value)
			continue
		}
		args = append(args, "-"+name+"="+value)
		flags.Set(name, value) // the command itself reports a fault
	}
	if len(r.Goals) > 0 && flags.Lookup("mem") != nil {
		args = append(args, fmt.Sprintf("-mem=%dB", max(given.mem-given.mem/8, memory.KB)))
	}
	return slices.Concat(args, r.Flags, []string{"--"}, words), given.mem
}

// catalogue returns the program's catalogue with the caller's goals. Those that are not
// invariant lose what they remember, since the vertices may now stand for others.
func (c *caller) catalogue() (*catalogue.Catalogue, error) {
	with := *c.base
	for i, g := range c.Goals {
		if i == len(c.goals) {
			c.goals = append(c.goals, c.remembering(g))
		} else if !g.Invariant {
			c.goals[i] = c.remembering(g)
		}
		if err := with.AddGoal(c.goals[i]); err != nil {
			return nil, err
		}
	}
	return &with, nil
}

// remembering returns a goal that remembers the caller's answers. A checker may not take an answer for
// a whole isomorphism class, since a certificate need not assume that the goal is invariant.
func (c *caller) remembering(declared pipe.Goal) goal.Goal {
	g := c.Goal(declared)
	g.Invariant = declared.Invariant && c.Command != "verify"
	g = goal.Remember(g, c.goalMemory)
	g.Invariant = declared.Invariant
	return g
}
