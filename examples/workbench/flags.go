package workbench

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/graphgames/graphgames/examples/internal/memory"
)

const maxThreads = 1024 // the limit of package solve

// options has the flags of all commands.
type options struct {
	json, fastest, each, certify, exact bool
	solver                              string
	threads, parts, maxSteps, depth     int
	deficiency                          int
	mem, maxSize                        int64
	timeout, checkpointEvery            time.Duration
	proof, checkpoint, dir              string
	join, listen, results               string
	as, against                         string
	format, layout                      string
	seed                                uint64
	assume, unchecked, grundy, lean     bool
	seeded                              bool

	atLeast *int
	only    string
	p       *big.Rat
	line    []string
	title   string
}

// flagSet returns the flags that a command takes.
func (o *options) flagSet(c command) *flag.FlagSet {
	all := flag.NewFlagSet("", flag.ContinueOnError)
	all.BoolVar(&o.json, "json", false, "write one JSON object a line")
	all.BoolVar(&o.fastest, "fastest", false, "find the fewest moves with which the first role, such as Maker, wins")
	all.BoolVar(&o.grundy, "grundy", false, "give the Grundy value of an impartial game")
	all.BoolVar(&o.each, "each", false, "give the value of every first move")
	all.BoolVar(&o.certify, "certify", false, map[bool]string{
		true:  "also write this job's part of the certificate, which speeds up merge -proof",
		false: "write and verify a certificate for each result, without keeping it",
	}[c.name == "work"])
	all.BoolVar(&o.exact, "exact", false, "make the certificate a strategy that uses no symmetry and no lemma, and so is larger")
	all.Func("atleast", "say only whether the score is at least this `number`, which is cheaper", o.setAtLeast)
	all.Func("only", "print only the boards with this `result`: a winner, a score, max, min, true or false", name(&o.only))
	all.Func("p", "the `probability` of an edge in G(n,p), such as 0.3 or 1/3 (default 1/2)", o.setChance)
	all.BoolVar(&o.assume, "assume", false, "let a certificate rest on what this program's own games and goals declare")
	all.BoolVar(&o.unchecked, "unchecked", false, "skip the spot checks of what this program's own games and goals declare")
	all.BoolVar(&o.lean, "lean", false, "print the claim and its proof as a theorem in Lean")
	all.Func("solver", "the `algorithm`: dfs (default), dfpn, retrograde or minimax", choice(&o.solver, "dfs", "dfpn", "retrograde", "minimax"))
	all.Func("threads", "the `number` of threads (default: all cores)", count(&o.threads, 0, maxThreads))
	all.Func("parts", "the `number` of jobs", count(&o.parts, 1, 100_000))
	all.Func("mem", "the `size` of memory to use, such as 512MB (default: half of what there is)", size(&o.mem))
	all.Func("max-size", "the `size` of the largest certificate to read (default: any)", size(&o.maxSize))
	all.Func("max-steps", "the `number` of steps that one test of a goal may take (default 134217728)", count(&o.maxSteps, 1, math.MaxInt))
	all.Func("timeout", "give up after this `time`, such as 30s", duration(&o.timeout))
	all.Func("checkpoint-every", "the `time` between checkpoints (default 1m)", duration(&o.checkpointEvery))
	all.Func("proof", map[bool]string{
		true:  "read the strategy from the certificate in this `file`, in place of a search",
		false: "write a certificate to this `file`",
	}[c.name == "explain"], name(&o.proof))
	all.Func("checkpoint", "save the search to this `file`, and resume from it if it exists", name(&o.checkpoint))
	all.Func("join", "solve together with the other workers at the hub with this `URL`", name(&o.join))
	all.Func("listen", "the `address` to listen on (default: 127.0.0.1, for hub on port 4222)", name(&o.listen))
	all.Func("dir", "the `directory` of the jobs", name(&o.dir))
	all.Func("as", "your `role`, such as maker", name(&o.as))
	all.Func("against", "the `opponent`: perfect (default), proved, paper or random", choice(&o.against, "perfect", "proved", "paper", "random"))
	formats := map[string][]string{"explain": {"text", "latex"}, "sweep": {"text", "csv", "markdown", "latex"}}[c.name]
	if formats == nil {
		formats = []string{"svg", "tikz", "dot"}
	}
	all.Func("format", fmt.Sprintf("the `format`: %s (default), %s", formats[0], strings.Join(formats[1:], ", ")), choice(&o.format, formats...))
	all.Func("depth", "cut the tree after this `number` of levels (default: as many as fit in 200 lines)", count(&o.depth, 1, 10_000))
	all.Func("deficiency", "list the reduced states that lack at most this `number` of degrees or edges, in place of the tree",
		count(&o.deficiency, 1, 10_000))
	all.Func("results", "keep the solved cases in this `file`, and skip those that it has", name(&o.results))
	all.Func("layout", "the `layout`: auto (default), circle or spring", choice(&o.layout, "auto", "circle", "spring"))
	all.Func("line", "draw these `moves` without a search, as the JSON of solve lists them: [\"0-1\",\"0-2\"]", o.setLine)
	all.Func("title", "the `text` above the picture (default: the game and its result)", name(&o.title))
	all.Func("seed", "the `number` that decides random moves (default: another each time)", o.setSeed)

	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	for name := range strings.FieldsSeq(c.flags) {
		f := all.Lookup(name)
		flags.Var(f.Value, f.Name, f.Usage)
	}
	return flags
}

// parseFlags takes the flags from wherever they stand, and returns the other words.
func parseFlags(flags *flag.FlagSet, args []string) (rest []string, err error) {
	for i := 0; i < len(args); i++ {
		if args[i] == "--" {
			return append(rest, args[i+1:]...), nil
		}
		word := strings.TrimPrefix(strings.TrimPrefix(args[i], "-"), "-")
		if word == args[i] || word == "" || word[0] >= '0' && word[0] <= '9' {
			rest = append(rest, args[i])
			continue
		}
		name, value, joined := strings.Cut(word, "=")
		name = strings.ToLower(name)
		f := flags.Lookup(name)
		switch {
		case name == "h" || name == "help":
			return nil, flag.ErrHelp
		case f == nil:
			var names []string
			flags.VisitAll(func(f *flag.Flag) { names = append(names, "-"+f.Name) })
			return nil, fmt.Errorf("%s has no flag -%s; its flags are %s", flags.Name(), name, strings.Join(names, ", "))
		case joined:
		case isSwitch(f):
			value = "true"
		case i+1 == len(args) || strings.HasPrefix(args[i+1], "-") && flags.Lookup(strings.ToLower(strings.TrimLeft(args[i+1], "-"))) != nil:
			return nil, fmt.Errorf("-%s needs a value", name)
		default:
			i++
			value = args[i]
		}
		if err := f.Value.Set(value); err != nil {
			return nil, fmt.Errorf("-%s %q: %w", name, value, err)
		}
	}
	return rest, nil
}

func isSwitch(f *flag.Flag) bool {
	b, ok := f.Value.(interface{ IsBoolFlag() bool })
	return ok && b.IsBoolFlag()
}

func choice(dst *string, values ...string) func(string) error {
	*dst = values[0]
	return func(text string) error {
		*dst = strings.ToLower(text)
		if !slices.Contains(values, *dst) {
			return fmt.Errorf("the values are %s", strings.Join(values, ", "))
		}
		return nil
	}
}

func count(dst *int, least, most int) func(string) error {
	return func(text string) (err error) {
		*dst, err = strconv.Atoi(text)
		if err != nil || *dst < least || *dst > most {
			return fmt.Errorf("a whole number from %d to %d is needed", least, most)
		}
		return nil
	}
}

func duration(dst *time.Duration) func(string) error {
	return func(text string) (err error) {
		*dst, err = time.ParseDuration(strings.ToLower(text))
		if err != nil || *dst < 0 {
			return errors.New("a time is a number with a unit, such as 30s, 10m or 48h, and is not negative")
		}
		return nil
	}
}

func name(dst *string) func(string) error {
	return func(text string) error {
		*dst = text
		if text == "" {
			return errors.New("the value is empty")
		}
		return nil
	}
}

func size(dst *int64) func(string) error {
	return func(text string) (err error) {
		*dst, err = memory.Parse(text)
		return err
	}
}

func (o *options) setSeed(text string) (err error) {
	o.seed, err = strconv.ParseUint(text, 10, 64)
	if err != nil {
		return errors.New("a whole number that is not negative is needed")
	}
	o.seeded = true
	return nil
}
