package strategy

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/game"
)

// A sumVerifier checks version 2 of the format, which proves the Grundy values of parts. By the theorem
// of Sprague and Grundy, the value of a position is the exclusive or of those of its parts. That
// of a part is the least that none of its options has.
type sumVerifier[P any] struct {
	*verifier[P]
	parts    claimant[P] // plays in the parts, by a fork
	splitter game.Splitter[P]

	values  map[string]int   // by the form of a part
	options map[reach]bool   // the values that some option of a part is proved to have
	byKey   map[game.Key]int // the values again, to guide a replay in full
	bytes   int64
}

type reach struct {
	form  string
	value int
}

// runSums verifies the file, and returns the Grundy value of the start, or -1 if that is only proved not to be 0.
func (v *verifier[P]) runSums() (grundy int, err error) {
	fork, err := game.Fork(v.game)
	if err != nil {
		return 0, err
	}
	splitter, ok := game.Ability[game.Splitter[P]](fork)
	if !ok || !v.game.Info().Impartial {
		return 0, errors.New("the file is about the parts of positions, but the game has none")
	}
	s := sumVerifier[P]{verifier: v, parts: claimant[P]{game: fork}, splitter: splitter}
	s.values, s.options, s.byKey = map[string]int{}, map[reach]bool{}, map[game.Key]int{}
	v.describe, v.relabelled = splitter.Part, true
	if v.replays {
		v.guide = game.NewPartLabeller(fork, splitter)
	}
	grundy, start := int(v.number(-1, game.MaxScore)), v.game.Start()
	if err := s.sum(start, max(grundy, 0), grundy >= 0); err != nil {
		return 0, fmt.Errorf("after the moves %v: %w", s.parts.moves(), err)
	}
	score, over := v.game.Outcome(start)
	if !over {
		score = [2]int{1, -1}[v.game.Turn(start)]
		if grundy == 0 {
			score = -score
		}
	}
	if score != v.score {
		return 0, fmt.Errorf("the values give the score %d, not %d", score, v.score)
	}
	if err := v.end(); err != nil || !v.replays {
		return grundy, err
	}
	// A replay shows who wins, and no more.
	v.prover, s.values, s.options = game.Player(max(-score, 0)), nil, nil
	return -1, v.replay(int64(len(s.byKey))*keySize, s.isZero)
}

// isZero reports whether the values of all the parts of p are known, and cancel.
func (s *sumVerifier[P]) isZero(p *P) bool {
	sum := 0
	for _, part := range s.split(p) {
		value, ok := s.byKey[s.guide.SymmetryKey(part)]
		if !ok {
			return false
		}
		sum ^= value
	}
	return sum == 0
}

// split returns the parts of p in the order of their least moves.
func (s *sumVerifier[P]) split(p *P) (parts []*P) {
	if _, over := s.parts.game.Outcome(p); over {
		return nil
	}
	least, all := map[*P]game.Move{}, s.splitter.Split(nil, p)
	for i := range all {
		if moves := s.parts.game.Moves(nil, &all[i]); len(moves) > 0 {
			parts, least[&all[i]] = append(parts, &all[i]), slices.Min(moves)
		}
	}
	slices.SortFunc(parts, func(a, b *P) int { return cmp.Compare(least[a], least[b]) })
	return parts
}

// sum verifies that p has a value, or that it has another. For the latter one part may stay open: if an
// option of it has the value that the part would need, the part itself has not.
func (s *sumVerifier[P]) sum(p *P, value int, equal bool) error {
	parts, open := s.split(p), -1
	if !equal {
		open = int(s.number(-1, int64(len(parts)-1)))
	}
	for i, part := range parts {
		if i == open {
			continue
		}
		own, err := s.value(part)
		if err != nil {
			return err
		}
		value ^= own
	}
	switch {
	case open >= 0:
		return s.option(parts[open], value)
	case equal != (value == 0):
		return errors.New("the values of the parts do not give what is claimed")
	}
	return s.err
}

// enter reads the head of a statement about a part, and returns the part's moves if a proof follows.
func (s *sumVerifier[P]) enter(part *P) (form string, moves []game.Move, err error) {
	step := s.number(known, proved)
	form, err = s.form(part, 0)
	if err := cmp.Or(err, s.err); err != nil || step == known {
		return form, nil, err
	}
	s.positions, s.bytes = s.positions+1, s.bytes+entrySize(form)+keySize
	s.report()
	if s.bytes > s.opt.Memory {
		return "", nil, fmt.Errorf("the proved parts are over the memory limit of %d bytes", s.opt.Memory)
	}
	moves, err = s.parts.legal(s.ctx, part)
	return form, moves, err
}

var errUnproved = errors.New("the statement about a part is not proved already")

// value verifies the Grundy value of a part.
func (s *sumVerifier[P]) value(part *P) (int, error) {
	form, moves, err := s.enter(part)
	if value, ok := s.values[form]; err == nil && moves == nil && ok {
		return value, nil
	} else if err != nil || moves == nil {
		return 0, cmp.Or(err, errUnproved)
	}
	value := int(s.number(0, int64(len(moves))))
	for lower := range value {
		if err := s.option(part, lower); err != nil {
			return 0, err
		}
	}
	err = s.parts.follow(moves, new(P), part, func(next *P) error {
		if s.losesAtOnce(part, next) {
			return nil
		}
		return s.sum(next, value, false)
	})
	s.values[form] = value
	if s.visitPart != nil && err == nil {
		s.visitPart(part, value)
	}
	if s.replays {
		s.byKey[s.guide.SymmetryKey(part)] = value
	}
	return value, err
}

// option verifies that some option of a part has a value.
func (s *sumVerifier[P]) option(part *P, value int) error {
	form, moves, err := s.enter(part)
	if err == nil && moves == nil && s.options[reach{form, value}] {
		return nil
	} else if err != nil || moves == nil {
		return cmp.Or(err, errUnproved)
	}
	m := game.Move(s.number(-1<<63, 1<<63-1))
	if !slices.Contains(moves, m) {
		return fmt.Errorf("the move %d is illegal", m)
	}
	err = s.parts.follow([]game.Move{m}, new(P), part, func(next *P) error {
		if s.losesAtOnce(part, next) {
			return errors.New("the move loses at once")
		}
		return s.sum(next, value, true)
	})
	s.options[reach{form, value}] = true
	return err
}

func (s *sumVerifier[P]) losesAtOnce(part, next *P) bool {
	score, over := s.parts.game.Outcome(next)
	return over && s.parts.game.Turn(part).Prefers(0, score)
}
