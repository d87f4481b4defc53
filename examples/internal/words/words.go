// Package words reads games as they are written on the workbench's command
// line, such as "hamilton n=8 first=maker".
package words

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/hamilton"
)

// A kind is the first word of a game, with the keys that may follow it.
type kind struct {
	name     string
	required string
	optional []string
	first    []string // the values of first=, the default first
}

var kinds = []kind{
	{"mindegree", "delta", []string{"mode", "start"}, nil},
	{"hamilton", "", []string{"goal", "first", "moves", "bias", "claimed"}, []string{"breaker", "maker"}},
	{"achieve", "goal", []string{"start"}, nil},
	{"avoid", "goal", []string{"start"}, nil},
	{"makerbreaker", "goal", []string{"first", "moves", "bias", "claimed"}, []string{"breaker", "maker"}},
	{"avoiderenforcer", "goal", []string{"first", "bias", "claimed"}, []string{"avoider", "enforcer"}},
	{"waiterclient", "goal", []string{"claimed"}, nil},
	{"strong", "goal", []string{"goal2", "claimed"}, nil},
	{"misere", "goal", []string{"goal2", "claimed"}, nil},
	{"score", "measure", []string{"claimed"}, nil},
	{"saturation", "goal", []string{"first", "start"}, []string{"max", "min"}},
}

func (k kind) keys() []string {
	keys := []string{"n", "board"}
	if k.required != "" {
		keys = append(keys, k.required)
	}
	return append(keys, k.optional...)
}

// Usage lists the games with their keys, one a line.
func Usage() string {
	var b strings.Builder
	for _, k := range kinds {
		fmt.Fprintf(&b, "  %-16s %s=\n", k.name, strings.Join(k.keys()[2:], "= "))
	}
	return b.String()
}

// A Spec is a game as it was written, which may still lack a board. It is safe
// for concurrent use.
type Spec struct {
	// Notes has remarks on words that were accepted but may not mean what was intended.
	Notes []string

	kind     kind
	plain    []string     // the words other than graphs
	config   rules.Config // without the board and the claimed edges
	delta    int
	avoid    bool
	hamilton hamilton.Goal
	board    *graph.Graph
	owned    []typed // the graph of start=, or the two of claimed=
}

// Parse returns the game that the words name.
func Parse(words []string) (game.Game[rules.Position], error) {
	s, err := Read(words)
	if err != nil {
		return nil, err
	}
	return s.Game()
}

// Read checks all that can be checked of the words without a board.
func Read(words []string) (*Spec, error) {
	var names []string
	for _, k := range kinds {
		names = append(names, k.name)
	}
	if len(words) == 0 {
		return nil, fmt.Errorf("no game is given; the games are %s", strings.Join(names, ", "))
	}
	i := slices.Index(names, strings.ToLower(words[0]))
	if i < 0 {
		return nil, fmt.Errorf("unknown game %q; the games are %s", words[0], strings.Join(names, ", "))
	}
	s := &Spec{kind: kinds[i]}
	keys := s.kind.keys()
	valid := fmt.Sprintf("the keys of %s are %s", s.kind.name, strings.Join(keys, ", "))
	seen := map[string]bool{}
	for _, word := range words[1:] {
		key, value, ok := strings.Cut(word, "=")
		key = strings.ToLower(key)
		switch {
		case !ok:
			return nil, fmt.Errorf("%q is not of the form key=value; %s", word, valid)
		case !slices.Contains(keys, key):
			return nil, fmt.Errorf("unknown key %q; %s", key, valid)
		case seen[key]:
			return nil, fmt.Errorf("the key %q is repeated; %s", key, valid)
		case value == "":
			return nil, fmt.Errorf("%s= has no value", key)
		}
		seen[key] = true
		if key != "board" && key != "start" && key != "claimed" {
			s.plain = append(s.plain, key+"="+value)
		}
		if err := s.set(key, value); err != nil {
			return nil, fmt.Errorf("%s=%s: %w", key, shorten(value), err)
		}
	}
	if seen["n"] && seen["board"] {
		return nil, errors.New("n= and board= both give the board; use one of them")
	}
	if key := s.kind.required; key != "" && !seen[key] {
		return nil, fmt.Errorf("%s needs %s=; %s", s.kind.name, key, valid)
	}
	return s, nil
}

func (s *Spec) set(key, value string) (err error) {
	switch key {
	case "n":
		var n int
		n, err = number(value, 0)
		if err == nil {
			s.board, err = graph.Complete(n)
		}
	case "board":
		var t typed
		t, err = readGraph(value)
		s.board, s.Notes = t.graph, append(s.Notes, t.notes...)
		if err == nil && t.listed && t.graph.Degree(0) == 0 {
			s.Notes = append(s.Notes, "vertices count from 0, so this board has an isolated vertex 0")
		}
	case "start":
		s.owned = make([]typed, 1)
		s.owned[0], err = readGraph(value)
		s.Notes = append(s.Notes, s.owned[0].notes...)
	case "claimed":
		s.owned, err = readPair(value)
		for _, t := range s.owned {
			s.Notes = append(s.Notes, t.notes...)
		}
	case "delta":
		s.delta, err = number(value, 1)
	case "moves":
		s.config.Moves, err = number(value, 1)
	case "bias":
		s.config.Bias, err = bias(value)
	case "mode":
		value, err = oneOf(value, "achieve", "avoid")
		s.avoid = value == "avoid"
	case "first":
		s.config.First, err = oneOf(value, s.kind.first...)
	case "measure":
		s.config.Measure, err = goal.ParseMeasure(value)
	case "goal2":
		s.config.Goal2, err = goal.Parse(value)
	case "goal":
		if s.kind.name != "hamilton" {
			s.config.Goal, err = goal.Parse(value)
			break
		}
		value, err = oneOf(value, "cycle", "path", "fixedpath")
		s.hamilton = map[string]hamilton.Goal{"cycle": hamilton.Cycle, "path": hamilton.Path, "fixedpath": hamilton.FixedPath}[value]
	}
	return err
}

func number(text string, least int) (int, error) {
	n, err := strconv.ParseInt(text, 10, 32)
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return 0, fmt.Errorf("%q is not a whole number", shorten(text))
	case n < 0:
		return 0, fmt.Errorf("the number is negative, and must be at least %d", least)
	case err != nil:
		return 0, errors.New("the number is too large")
	case int(n) < least:
		return 0, fmt.Errorf("the number must be at least %d", least)
	}
	return int(n), nil
}

func bias(text string) (bias [2]int, err error) {
	a, b, both := strings.Cut(text, ":")
	if !both {
		a, b = "1", a
	}
	bias[0], err = number(a, 1)
	if err == nil {
		bias[1], err = number(b, 1)
	}
	return bias, err
}

func oneOf(text string, values ...string) (string, error) {
	text = strings.ToLower(text)
	if !slices.Contains(values, text) {
		return "", fmt.Errorf("the values are %s", strings.Join(values, ", "))
	}
	return text, nil
}

// shorten keeps a long value from flooding an error message.
func shorten(text string) string {
	if len(text) > 80 {
		return strings.ToValidUTF8(text[:77], "") + "..."
	}
	return text
}
