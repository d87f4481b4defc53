// Package pg reads and writes the .pg format of Mayer-Eichberger and Saffidine, "Positional
// Games and QBF: The Corrective Encoding" (arXiv:2005.05098), which QBF solvers can decide.
// docs/workbench.md describes it.
package pg

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/internal/plaintext"
)

const codeWords = "#times #blackturns #positions #blackwins #whitewins #blackinitials #whiteinitials #firstmoves #version"

// A line is the names on one line of a file.
type line struct {
	number int
	names  []string
}

// A file has the lines under each code word. It keeps its first error.
type file struct {
	sections map[string][]line
	err      error
}

func (f *file) fail(number int, format string, args ...any) {
	if f.err == nil {
		f.err = fmt.Errorf("pg: line %d: %w", number, fmt.Errorf(format, args...))
	}
}

// Read returns the game of a file, which is of the family [rules.Positional] and has the
// file's names for its points.
func Read(r io.Reader) (*rules.Game, error) {
	data, err := io.ReadAll(plaintext.Decode(r))
	if err != nil {
		return nil, fmt.Errorf("pg: %w", err)
	}
	f := split(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x1a", "").Replace(string(data)))
	for _, word := range strings.Fields(codeWords)[:4] {
		if _, ok := f.sections[word]; !ok && f.err == nil {
			return nil, errors.New("pg: the file lacks " + word)
		}
	}
	for _, l := range f.sections["#version"] {
		if version := strings.Join(l.names, " "); version != "1.0" {
			f.fail(l.number, "the version is %.20q, and only 1.0 is known", version)
		}
	}
	times, timeOf := f.declare("#times")
	names, pointOf := f.declare("#positions")
	points := func(word string) [][]int { return f.lookUp(word, pointOf, "#positions") }
	c := rules.Config{Family: rules.Positional, Turns: slices.Repeat([]game.Player{game.Min}, len(times))}
	for _, time := range slices.Concat(f.lookUp("#blackturns", timeOf, "#times")...) {
		c.Turns[time] = game.Max
	}
	c.FirstMoves = slices.Concat(points("#firstmoves")...)
	c.System = &rules.SetSystem{
		Points: len(names), Sets: points("#blackwins"), Sets2: points("#whitewins"),
		Claimed: [2][]int{slices.Concat(points("#blackinitials")...), slices.Concat(points("#whiteinitials")...)},
	}
	if f.err != nil {
		return nil, f.err
	}
	g, err := rules.New(c)
	if err != nil {
		return nil, fmt.Errorf("pg: %w", err)
	}
	return g.Named(names)
}

func split(text string) *file {
	f, word := &file{sections: map[string][]line{}}, ""
	for i, text := range strings.Split(text, "\n") {
		text, _, _ = strings.Cut(text, "%")
		names := strings.Fields(text)
		if len(names) > 0 && names[0][0] == '#' {
			word, names = strings.ToLower(names[0]), names[1:]
			if _, repeated := f.sections[word]; repeated || !slices.Contains(strings.Fields(codeWords), word) {
				f.fail(i+1, "%.40q is repeated or unknown; the code words are %s, and a comment starts with %%", word, codeWords)
			}
			f.sections[word] = nil
		}
		if len(names) > 0 && word == "" {
			f.fail(i+1, "%.40q stands before any code word, such as #times", text)
		}
		if len(names) > 0 {
			f.sections[word] = append(f.sections[word], line{i + 1, names})
		}
	}
	return f
}

// declare numbers the names under a code word.
func (f *file) declare(word string) (names []string, index map[string]int) {
	index = map[string]int{}
	for _, l := range f.sections[word] {
		for _, name := range l.names {
			if _, repeated := index[name]; repeated {
				f.fail(l.number, "%.40q stands twice under %s", name, word)
			}
			index[name], names = len(names), append(names, name)
		}
	}
	return names, index
}

// lookUp returns the numbers on each line under a code word.
func (f *file) lookUp(word string, index map[string]int, declared string) (lists [][]int) {
	for _, l := range f.sections[word] {
		var list []int
		for _, name := range l.names {
			if number, ok := index[name]; ok {
				list = append(list, number)
			} else {
				f.fail(l.number, "%.40q is not among the %s", name, declared)
			}
		}
		lists = append(lists, list)
	}
	return lists
}
