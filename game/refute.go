package game

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

// A Rememberer is a strategy with a memory that [Refute] can copy and compare.
type Rememberer[P any] interface {
	Strategy[P]

	// Clone returns a copy with a memory of its own.
	Clone() Strategy[P]

	// Memory appends to dst all that the strategy's later moves depend on, apart
	// from the position and the moves still to be played. It is called right after
	// the strategy has moved. A strategy that looks only at positions appends nothing.
	Memory(dst []byte) []byte
}

// A Chooser is a strategy that follows a rule without memory or labels: the rule
// allows some moves in a position, and the matching moves in an isomorphic one.
type Chooser[P any] interface {
	Strategy[P]

	// Choices appends to dst every move that the rule allows in p.
	// Move returns one of them.
	Choices(dst []Move, p *P) []Move
}

// Refute plays a strategy for one side against every line of the opponent. It
// returns nil if the strategy wins them all, and otherwise the record of a game
// that it does not win. In a scored game, too, a win is a score of the right sign.
// If the strategy fails or breaks the rules, the record so far comes with an error.
//
// Lines are merged only where that covers the strategy's own choices and memory:
//
//   - For a [Chooser], every move that its rule allows is played, not just the one
//     it picks, and only then are positions merged by [SymmetryKeyer]. Each line
//     also checks that Move obeys the rule, and that the rule leads to the same
//     positions as it did from an isomorphic one.
//   - For a [Rememberer], positions are merged if they and the memory are the same,
//     labels included.
//   - Any other strategy must depend only on the arguments of Move. Nothing is merged.
func Refute[P any](ctx context.Context, g Game[P], side Player, s Strategy[P]) (*Record, error) {
	if s == nil || side != Max && side != Min {
		return nil, errors.New("game: Refute needs a strategy, and Max or Min as its side")
	}
	fork, err := Fork(g)
	if err != nil {
		return nil, err
	}
	r := refuter[P]{ctx: ctx, game: g, side: side, seen: map[string]struct{}{}, allowed: map[string][]string{}}
	if _, ok := s.(Chooser[P]); ok {
		r.keyer, _ = Ability[SymmetryKeyer[P]](fork)
		if labeller := NewLabeller(fork); r.keyer == nil && labeller != nil {
			r.keyer = labeller
		}
	}
	if won, err := r.wins(g.Start(), s); !won {
		return &r.line, err
	}
	return nil, nil
}

type refuter[P any] struct {
	ctx     context.Context
	game    Game[P]
	keyer   SymmetryKeyer[P] // nil unless symmetry may be used
	side    Player
	line    Record
	seen    map[string]struct{} // states right after a move of a Rememberer
	allowed map[string][]string // the classes that a Chooser may move to from a class
}

func (r *refuter[P]) wins(p *P, s Strategy[P]) (bool, error) {
	if score, over := r.game.Outcome(p); over {
		if r.side == Max && score > 0 || r.side == Min && score < 0 {
			return true, nil
		}
		r.line.Over, r.line.Score = true, score
		return false, nil
	}
	if err := r.ctx.Err(); err != nil {
		return false, err
	}
	if r.game.Turn(p) != r.side {
		return r.winsAfterEach(p, s, r.game.Moves(nil, p))
	}
	if c, ok := s.(Chooser[P]); ok {
		return r.everyChoiceWins(p, c)
	}
	if m, ok := s.(Rememberer[P]); ok {
		s = m.Clone()
	}
	move, err := ask(r.ctx, r.game, s, p, r.line.Moves)
	if err != nil {
		return false, err
	}
	if m, ok := s.(Rememberer[P]); ok {
		next := new(P)
		r.game.Play(next, p, move)
		state := r.game.Encode(nil, next)
		state = binary.BigEndian.AppendUint32(m.Memory(state), uint32(len(state)))
		if _, ok := r.seen[string(state)]; ok {
			return true, nil
		}
		r.seen[string(state)] = struct{}{}
	}
	return r.winsAfterEach(p, s, []Move{move})
}

func (r *refuter[P]) winsAfterEach(p *P, s Strategy[P], moves []Move) (bool, error) {
	next := new(P)
	for _, m := range moves {
		r.game.Play(next, p, m)
		r.line.Moves = append(r.line.Moves, m)
		if won, err := r.wins(next, s); !won {
			return false, err
		}
		r.line.Moves = r.line.Moves[:len(r.line.Moves)-1]
	}
	return true, nil
}

func (r *refuter[P]) everyChoiceWins(p *P, c Chooser[P]) (bool, error) {
	picked, err := ask(r.ctx, r.game, Strategy[P](c), p, r.line.Moves)
	if err != nil {
		return false, err
	}
	choices := c.Choices(nil, p)
	if !slices.Contains(choices, picked) {
		return false, fmt.Errorf("game: the strategy plays %s, which is not among its choices", FormatMove(r.game, picked))
	}
	var targets []string
	var distinct []Move
	next := new(P)
	for _, m := range choices {
		if err := checkLegal(r.game, p, m, len(r.line.Moves)); err != nil {
			return false, err
		}
		r.game.Play(next, p, m)
		if class := r.class(next); !slices.Contains(targets, class) {
			targets, distinct = append(targets, class), append(distinct, m)
		}
	}
	slices.Sort(targets)
	class := r.class(p)
	if earlier, ok := r.allowed[class]; ok {
		if !slices.Equal(earlier, targets) {
			return false, errors.New("game: the strategy's choices differ between isomorphic positions")
		}
		return true, nil
	}
	r.allowed[class] = targets
	return r.winsAfterEach(p, c, distinct)
}

func (r *refuter[P]) class(p *P) string {
	if r.keyer == nil {
		return string(r.game.Encode(nil, p))
	}
	key := r.keyer.SymmetryKey(p)
	return string(binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(nil, key[0]), key[1]))
}
