package workbench

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/game"
)

// A sieve passes on the lines of a census that -only asks for.
type sieve struct {
	*app

	// The boards with the highest or lowest number so far wait in a temporary file, since there can be
	// more of them than memory holds.
	record int
	file   *os.File
	held   *bufio.Writer
}

// numbered reports whether the results of a game have a number, by which boards can be ranked.
func (a *app) numbered(info game.Info) bool {
	return a.atLeast == nil && (info.Scored || a.fastest || a.grundy)
}

// number returns the score, or else the length of the fastest win or the Grundy value, or nil.
func (r report) number() *int { return cmp.Or(r.Score, r.Moves, r.Grundy) }

// checkOnly refuses a word that no result of the game can have.
func (a *app) checkOnly(info game.Info) error {
	if a.only == "" {
		return nil
	}
	words := []string{info.Role(game.Max), info.Role(game.Min), "draw", unknown}
	switch {
	case a.atLeast != nil:
		words = []string{"true", "false", unknown}
	case a.numbered(info):
		if _, err := strconv.Atoi(a.only); err == nil {
			return nil
		}
		words = slices.DeleteFunc(words, func(word string) bool { return direction(word) != 0 })
		words = append(words, "max", "min", "a number")
	}
	if slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, a.only) }) {
		return nil
	}
	return usagef("-only %q: here the values are %s", a.only, strings.Join(words, ", "))
}

// direction is 1 for the word max, -1 for min, and otherwise 0.
func direction(word string) int {
	switch strings.ToLower(word) {
	case "max":
		return 1
	case "min":
		return -1
	}
	return 0
}

// place returns where the line of a solved board goes, or nil if it is not wanted.
func (s *sieve) place(job *censusJob) (io.Writer, error) {
	if s.only == "" {
		return s.stdout, nil
	}
	if err := s.checkOnly(job.info); job.report.Winner != unknown && err != nil {
		return nil, err
	}
	number, sign := job.report.number(), direction(s.only)
	wanted, notNumber := strconv.Atoi(s.only)
	switch {
	case sign != 0 && number != nil:
		return s.rank(sign * *number)
	case sign != 0 && s.numbered(job.info):
		return nil, nil
	case strings.EqualFold(s.only, job.report.outcome()), notNumber == nil && number != nil && *number == wanted:
		return s.stdout, nil
	}
	return nil, nil
}

// rank returns the file of the boards that hold the record, unless the number falls short of that.
func (s *sieve) rank(number int) (_ io.Writer, err error) {
	switch {
	case s.file == nil:
		s.file, err = os.CreateTemp("", "graphgames-")
		if err != nil {
			return nil, noRoom(err)
		}
		os.Remove(s.file.Name()) // so that a kill leaves nothing, where the system allows it
		s.held = bufio.NewWriter(s.file)
	case number < s.record:
		return nil, nil
	case number > s.record:
		s.held.Reset(s.file)
		_, err = s.file.Seek(0, io.SeekStart)
	}
	s.record = number
	return s.held, noRoom(err)
}

// release writes the boards that hold the record, and removes their file.
func (s *sieve) release() error {
	if s.file == nil {
		return nil
	}
	defer os.Remove(s.file.Name())
	defer s.file.Close()
	flushed := s.held.Flush()
	size, err := s.file.Seek(0, io.SeekCurrent)
	if err := errors.Join(flushed, err); err != nil {
		return noRoom(err)
	}
	_, err = io.Copy(s.stdout, io.NewSectionReader(s.file, 0, size))
	return cmp.Or(s.flush(), noRoom(err))
}

func noRoom(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot keep the boards of -only in a temporary file: %w", err)
}
