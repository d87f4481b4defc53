package catalogue

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/graphgames/graphgames/game/catalogue/internal/formats"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/internal/naming"
)

// Words is a game as it was written, which may still lack a board. It is safe for
// concurrent use.
type Words struct {
	catalogue *Catalogue
	entry     entry
	values    map[string]string
	files     map[string]string // the text of those that the values name
	notes     []string

	board *graph.Graph // of n= or board=
	names []string
	owned []typed // the graph of start=, or the two of claimed=

	sets       *formats.Sets // of a file or a typed list
	positional *rules.Game   // of file=
}

// A WordError is a fault in one word, whatever the other words and the board are.
type WordError struct {
	Key, Value string
	Err        error
}

func (e *WordError) Error() string { return fmt.Sprintf("%s=%s: %v", e.Key, shorten(e.Value), e.Err) }

// Unwrap returns the cause.
func (e *WordError) Unwrap() error { return e.Err }

// blame returns nil for a nil error.
func (w *Words) blame(key string, err error) error {
	if err == nil {
		return nil
	}
	return &WordError{key, w.values[key], err}
}

// Read checks the keys of a game, and reads its board and its files.
func (c *Catalogue) Read(ctx context.Context, words []string) (*Words, error) {
	var names []string
	for _, e := range c.entries {
		names = append(names, e.Name)
	}
	if len(words) == 0 {
		return nil, fmt.Errorf("no game is given; the games are %s", strings.Join(names, ", "))
	}
	i := slices.Index(names, strings.ToLower(words[0]))
	if i < 0 {
		return nil, fmt.Errorf("unknown game %q; the games are %s", shorten(words[0]), strings.Join(names, ", "))
	}
	w := &Words{catalogue: c, entry: c.entries[i], values: map[string]string{}, files: map[string]string{}}
	if err := w.split(words[1:]); err != nil {
		return nil, err
	}
	for _, key := range w.entry.keys() {
		if value := w.values[key]; w.isFile(key) {
			text, err := c.readFile(ctx, value)
			if err != nil {
				return nil, w.blame(key, err)
			}
			w.files[key] = text
		}
	}
	switch {
	case w.entry.NoBoard:
		return w, nil
	case w.onPoints():
		return w, w.readHypergraph(ctx)
	}
	return w, w.readGraphs(ctx)
}

func (w *Words) split(words []string) error {
	keys := w.entry.keys()
	valid := fmt.Sprintf("the keys of %s are %s", w.entry.Name, strings.Join(keys, ", "))
	for _, word := range words {
		key, value, ok := strings.Cut(word, "=")
		key = strings.ToLower(key)
		switch {
		case !ok:
			return fmt.Errorf("%q is not of the form key=value; %s", shorten(word), valid)
		case !slices.Contains(keys, key):
			return fmt.Errorf("unknown key %q; %s", shorten(key), valid)
		case w.Has(key):
			return fmt.Errorf("the key %q is repeated; %s", key, valid)
		case value == "":
			return fmt.Errorf("%s= has no value", key)
		}
		w.values[key] = value
	}
	for _, key := range w.entry.Required {
		if !w.Has(key) && !(key == "goal" && w.Has("sets")) {
			return fmt.Errorf("%s needs %s=; %s", w.entry.Name, key, valid)
		}
	}
	return nil
}

// Kind returns the kind of the game.
func (w *Words) Kind() Kind { return w.entry.Kind }

// Notes says what was read from each file, and remarks on words that may not mean what was intended.
func (w *Words) Notes() []string { return w.notes }

// Game returns the game on the board that the words give.
func (w *Words) Game() (Game, error) {
	g, err := w.entry.build(w)
	if err != nil {
		return nil, err
	}
	return g, nil
}

// On returns the same words with another board.
func (w *Words) On(board *graph.Graph) *Words {
	other := *w
	other.board, other.names = board, nil
	return &other
}

// Strings returns words for the same game that depend on no file and have no space, in a fixed order.
// Those of a hypergraph are its game's name and the names of its points, so they hold nothing else of its file.
// Words that were stored go through [Catalogue.Upgrade] before they are read.
func (w *Words) Strings() []string {
	if w.onPoints() {
		if g, err := w.family(rules.Family(w.entry.Name)); err == nil {
			return appendWord(strings.Fields(g.Info().Name), "names", namesWord(g.Outline().Names))
		}
	}
	words := []string{w.entry.Name}
	for _, key := range w.entry.keys() {
		value := w.Text(key)
		switch _, isFile := w.files[key]; {
		case w.isGraph(key) && !w.onPoints():
			value = w.graphWord(key)
		case isFile || strings.ContainsFunc(value, unicode.IsSpace):
			value = inline + url.QueryEscape(value)
		}
		words = appendWord(words, key, value)
	}
	return words
}

func appendWord(words []string, key, value string) []string {
	if value == "" {
		return words
	}
	return append(words, key+"="+value)
}

// Has reports whether a key was given.
func (w *Words) Has(key string) bool { return w.values[key] != "" }

// Text returns the value of a key, or "" if it was not given. Where the value is @FILE,
// it returns the text of that file.
func (w *Words) Text(key string) string {
	if text, ok := w.files[key]; ok {
		return text
	}
	return w.values[key]
}

// Number returns a whole number that is at least least, or 0 if the key was not given.
func (w *Words) Number(key string, least int) (int, error) {
	if !w.Has(key) {
		return 0, nil
	}
	n, err := number(w.values[key], least)
	return n, w.blame(key, err)
}

// Choice returns one of the values, in lower case, or the first if the key was not given.
func (w *Words) Choice(key string, values ...string) (string, error) {
	value := strings.ToLower(cmp.Or(w.values[key], cmp.Or(values...)))
	if !slices.Contains(values, value) {
		return "", w.blame(key, fmt.Errorf("the values are %s", strings.Join(values, ", ")))
	}
	return value, nil
}

// Bias reads bias=A:B, or bias=B for 1:B. It is zero if that was not given.
func (w *Words) Bias() (bias [2]int, err error) {
	if !w.Has("bias") {
		return bias, nil
	}
	a, b, both := strings.Cut(w.values["bias"], ":")
	if !both {
		a, b = "1", a
	}
	var errs [2]error
	bias[0], errs[0] = number(a, 1)
	bias[1], errs[1] = number(b, 1)
	return bias, w.blame("bias", cmp.Or(errs[:]...))
}

// Goal returns the goal that a key names, or the zero goal if it was not given.
func (w *Words) Goal(key string) (goal.Goal, error) {
	if !w.Has(key) {
		return goal.Goal{}, nil
	}
	if word, ends, _ := strings.Cut(w.Text(key), ":"); w.names != nil && ends != "" && strings.EqualFold(word, "hampath") {
		v, err := naming.ParseItems(ends, w.names, 2, len(w.names), "vertex")
		if err != nil || len(v) != 2 {
			return goal.Goal{}, fmt.Errorf("%s=%s: the ends of the path are two vertices of the board, as in hampath:%s-%s",
				key, w.values[key], w.names[0], naming.Name(w.names, 1))
		}
		return goal.HamiltonianPathBetween(v[0], v[1]), nil
	}
	g, err := w.catalogue.Goal(w.Text(key))
	return g, w.blame(key, err)
}

// Measure returns the measure that a key names, or the zero measure if it was not given.
func (w *Words) Measure(key string) (goal.Measure, error) {
	if !w.Has(key) {
		return goal.Measure{}, nil
	}
	m, err := w.catalogue.Measure(w.Text(key))
	return m, w.blame(key, err)
}

func number(text string, least int) (int, error) {
	n, err := strconv.ParseInt(text, 10, 32)
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return 0, fmt.Errorf("%q is not a whole number", shorten(text))
	case n < 0 && least >= 0:
		return 0, fmt.Errorf("the number is negative, and must be at least %d", least)
	case err != nil:
		return 0, errors.New("the number is too large")
	case int(n) < least:
		return 0, fmt.Errorf("the number must be at least %d", least)
	}
	return int(n), nil
}

// shorten keeps a long value from flooding an error message.
func shorten(text string) string {
	if len(text) > 80 {
		return strings.ToValidUTF8(text[:77], "") + "..."
	}
	return text
}
