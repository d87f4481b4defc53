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

// A section is the text under a code word, with its comments.
type section struct {
	line int // of the code word
	text string
}

// A file has the section of each code word. It keeps its first error.
type file struct {
	sections map[string]section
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
	var text strings.Builder
	if _, err := io.Copy(&text, plaintext.Decode(r)); err != nil {
		return nil, fmt.Errorf("pg: %w", err)
	}
	f := split(strings.ReplaceAll(strings.ReplaceAll(strings.TrimRight(text.String(), "\x1a\r\n"), "\r\n", "\n"), "\r", "\n"))
	for _, word := range strings.Fields(codeWords)[:4] {
		if _, ok := f.sections[word]; !ok && f.err == nil {
			return nil, errors.New("pg: the file lacks " + word)
		}
	}
	for number, names := range f.sections["#version"].lines {
		if version := strings.Join(names, " "); version != "1.0" {
			f.fail(number, "the version is %.20q, and only 1.0 is known", version)
		}
	}
	names, pointOf := f.declare("#positions")
	points := func(word string) [][]int { return f.points(word, pointOf) }
	c := rules.Config{Family: rules.Positional, Turns: f.turns()}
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

// split finds the code words. It refuses names on their own lines, which the format's encoder drops.
func split(text string) *file {
	f, word := &file{sections: map[string]section{}}, ""
	number, start, end := 0, 0, 0 // the last two bound the section so far
	for line := range strings.Lines(text) {
		number, end = number+1, end+len(line)
		switch line = withoutComment(line); {
		case strings.HasPrefix(line, "#"):
			names := strings.Fields(line)
			word, start = strings.ToLower(names[0]), end
			if _, repeated := f.sections[word]; repeated || !slices.Contains(strings.Fields(codeWords), word) {
				f.fail(number, "%.40q is repeated or unknown; the code words are %s, and a comment starts with %%",
					word, codeWords)
			}
			if len(names) > 1 {
				f.fail(number, "%.40q follows %s on its line, where other programs ignore it; move it to the next line",
					names[1], word)
			}
			f.sections[word] = section{line: number}
		case line != "" && word == "":
			f.fail(number, "%.40q stands before any code word, such as #times", line)
		case line != "":
			f.sections[word] = section{f.sections[word].line, text[start:end]}
		}
	}
	return f
}

func withoutComment(line string) string {
	line, _, _ = strings.Cut(line, "%")
	return strings.TrimSpace(line)
}

// lines yields the number and the names of each line that has any.
func (s section) lines(yield func(int, []string) bool) {
	number := s.line
	for line := range strings.Lines(s.text) {
		number++
		if names := strings.Fields(withoutComment(line)); len(names) > 0 && !yield(number, names) {
			return
		}
	}
}

// turns returns the player of each time. It refuses Black's turns out of order, as the format's
// encoder gives some of those to White.
func (f *file) turns() []game.Player {
	times, timeOf := f.declare("#times")
	turns, last := slices.Repeat([]game.Player{game.Min}, len(times)), -1
	for number, names := range f.sections["#blackturns"].lines {
		for _, name := range names {
			switch time, ok := timeOf[name]; {
			case !ok:
				f.fail(number, "%.40q is not among the #times", name)
			case time <= last:
				f.fail(number, "%.40q follows %.40q; list Black's turns once each, in the order of the #times",
					name, times[last])
			default:
				turns[time], last = game.Max, time
			}
		}
	}
	return turns
}

// declare numbers the names under a code word.
func (f *file) declare(word string) (names []string, index map[string]int) {
	index = map[string]int{}
	for number, line := range f.sections[word].lines {
		for _, name := range line {
			if _, repeated := index[name]; repeated {
				f.fail(number, "%.40q stands twice under %s", name, word)
			}
			index[name], names = len(names), append(names, strings.Clone(name)) // which lets go of the file
		}
	}
	return names, index
}

// points returns the points on each line under a code word.
func (f *file) points(word string, pointOf map[string]int) (lists [][]int) {
	for number, names := range f.sections[word].lines {
		list := make([]int, len(names))
		for i, name := range names {
			point, ok := pointOf[name]
			if !ok {
				f.fail(number, "%.40q is not among the #positions", name)
			}
			list[i] = point
		}
		lists = append(lists, list)
	}
	return lists
}
