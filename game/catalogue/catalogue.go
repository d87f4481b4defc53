// Package catalogue turns game words, such as "makerbreaker goal=triangle n=5", into
// games and back. docs/workbench.md has the words.
//
// A [Catalogue] is a value: start from [New], and add games, goals and measures of your own.
package catalogue

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/internal/lazy"
)

// A Game is a [game.Game] of some type of position.
type Game interface{ Info() game.Info }

// A Kind is the first word of a game, with the keys that may follow it.
type Kind struct {
	Name string

	// Keys has the keys other than those for the board, and Required those that must be given.
	Keys, Required []string

	// NoBoard is true for a game that does not take n=, board= and names=.
	NoBoard bool

	// Invariant declares that isomorphic boards have the same value, so that a census can
	// count labelled boards. A game of package rules on a graph needs no such word.
	Invariant bool
}

func (k Kind) keys() []string {
	if k.NoBoard {
		return k.Keys
	}
	return slices.Concat([]string{"n", "board"}, k.Keys, []string{"names"})
}

type entry struct {
	Kind
	build  func(*Words) (Game, error)
	family bool // of package rules, for which sets= and file= give a hypergraph
}

// A Catalogue knows games, goals and measures by their words. Once nothing more is added,
// it is safe for concurrent use.
type Catalogue struct {
	// MaxOrder, unless it is 0, refuses a board with more vertices before it is built.
	MaxOrder int

	// Open, unless it is nil, takes the place of os.Open for the files that words name.
	Open func(name string) (io.ReadCloser, error)

	entries  []entry
	goals    map[string]func(argument string) (goal.Goal, error)
	measures map[string]goal.Measure
}

// New returns a catalogue of the families of package rules and the other games under package game.
// Packages mindegree and hamilton add their games with AddTo.
func New() *Catalogue {
	c := new(Catalogue)
	c.addFamilies()
	c.addBuilderPainter()
	c.addVertexGames()
	return c
}

var wordPattern = lazy.Regexp(`^[a-z][a-z0-9_-]*$`)

func checkWord(what, word string) error {
	if !wordPattern().MatchString(word) {
		return fmt.Errorf("catalogue: the %s %q is not one word in lower case", what, word)
	}
	return nil
}

// AddGame adds a kind of game, or replaces the one with its name. Build makes a game from
// words that have only the kind's keys. It may be called from several goroutines.
func AddGame[P any](c *Catalogue, k Kind, build func(*Words) (game.Game[P], error)) error {
	for _, word := range append(k.keys(), k.Name) {
		if err := checkWord("name or key", word); err != nil {
			return err
		}
	}
	missing := slices.ContainsFunc(k.Required, func(key string) bool { return !slices.Contains(k.keys(), key) })
	if build == nil || missing {
		return fmt.Errorf("catalogue: %s has no function, or requires a key that it does not take", k.Name)
	}
	c.entries = slices.DeleteFunc(slices.Clone(c.entries), func(e entry) bool { return e.Name == k.Name })
	c.entries = append(c.entries, entry{Kind: k, build: func(w *Words) (Game, error) { return build(w) }})
	return nil
}

// AddRules is [AddGame] for a game on the positions of package rules. It is a method so that a
// package can offer its game, as mindegree and hamilton do, without importing the file readers.
func (c *Catalogue) AddRules(name string, keys, required []string, build func(*Words) (game.Game[rules.Position], error)) error {
	return AddGame(c, Kind{Name: name, Keys: keys, Required: required}, build)
}

// Kinds lists the games.
func (c *Catalogue) Kinds() (kinds []Kind) {
	for _, e := range c.entries {
		kinds = append(kinds, e.Kind)
	}
	return kinds
}

// AddGoal adds a goal under its Name.
func (c *Catalogue) AddGoal(g goal.Goal) error {
	if err := g.Validate(1 << 30); err != nil {
		return err
	}
	return c.addGoal(g.Name, func(argument string) (goal.Goal, error) {
		if argument != "" {
			return goal.Goal{}, fmt.Errorf("%s takes no argument", g.Name)
		}
		return g, nil
	})
}

// AddGoals adds the goals word:K, for K from least on. It gives each that Name.
func (c *Catalogue) AddGoals(word string, least int, build func(k int) goal.Goal) error {
	return c.addGoal(word, func(argument string) (goal.Goal, error) {
		k, err := number(argument, least)
		if err != nil {
			return goal.Goal{}, fmt.Errorf("%s is followed by a number, as in %[1]s:%d: %w", word, least, err)
		}
		g := build(k)
		g.Name = word + ":" + strconv.Itoa(k)
		return g, nil
	})
}

func (c *Catalogue) addGoal(word string, build func(string) (goal.Goal, error)) error {
	if err := checkWord("goal", word); err != nil {
		return err
	}
	goals := map[string]func(string) (goal.Goal, error){} // a new map, since a copy of c shares the old
	maps.Copy(goals, c.goals)
	goals[word], c.goals = build, goals
	return nil
}

// AddMeasure adds a measure under its Name.
func (c *Catalogue) AddMeasure(m goal.Measure) error {
	if err := m.Validate(); err != nil {
		return err
	}
	if err := checkWord("measure", m.Name); err != nil {
		return err
	}
	if c.measures == nil {
		c.measures = map[string]goal.Measure{}
	}
	c.measures[m.Name] = m
	return nil
}

// Added returns the words of the goals and of the measures that were added.
func (c *Catalogue) Added() (goals, measures []string) {
	return slices.Sorted(maps.Keys(c.goals)), slices.Sorted(maps.Keys(c.measures))
}

// Goal returns the goal with a name, which is added or built in.
func (c *Catalogue) Goal(name string) (goal.Goal, error) {
	word, argument, _ := strings.Cut(name, ":")
	if build, ok := c.goals[strings.ToLower(word)]; ok {
		return build(argument)
	}
	g, err := goal.Parse(name)
	added, _ := c.Added()
	return g, besides(err, added)
}

// Measure returns the measure with a name, which is added or built in.
func (c *Catalogue) Measure(name string) (goal.Measure, error) {
	if m, ok := c.measures[strings.ToLower(name)]; ok {
		return m, nil
	}
	m, err := goal.ParseMeasure(name)
	_, added := c.Added()
	return m, besides(err, added)
}

func besides(err error, added []string) error {
	if err == nil || len(added) == 0 {
		return err
	}
	return fmt.Errorf("%w; this program adds %s", err, strings.Join(added, ", "))
}

// Parse returns the game that a text names, whose positions must be of type P. For the
// families and the two papers that is rules.Position.
func Parse[P any](c *Catalogue, text string) (game.Game[P], error) {
	w, err := c.Read(context.Background(), strings.Fields(text))
	if err != nil {
		return nil, err
	}
	g, err := w.Game()
	if err != nil {
		return nil, err
	}
	typed, ok := g.(game.Game[P])
	if !ok {
		return nil, fmt.Errorf("catalogue: the positions of %s are not of the type %T", w.Kind().Name, *new(P))
	}
	return typed, nil
}
