// Package search holds what all searches share: a game with its abilities found, and
// the questions that lead from a solver's yes-or-no answers to a score.
package search

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/bitset"
)

// An Ability is a set of the optional abilities of games, as in package solve.
type Ability uint

// The abilities that can be switched off.
const (
	Symmetry Ability = 1 << iota
	ValueKeys
	Candidates
	Bounds
	Zones
	SharedZones
	ShortWins
)

// A Game is a fork for one goroutine, with the abilities that it has and that are
// wanted. The others are nil, and the methods of Game stand in for them.
type Game[P any] struct {
	game.Game[P]
	Original game.Game[P] // that the one above is a fork of
	Without  Ability
	Scores   game.Bounds // of all outcomes

	Symmetry  game.SymmetryKeyer[P]
	Values    game.ValueKeyer[P]
	Children  game.ChildKeyer[P] // only with Values, and without zones
	Selector  game.Selector[P]
	Bounder   game.Bounder[P]
	Zoner     game.Zoner[P]
	Sharer    game.ZoneSharer[P]
	Symmetric game.SymmetricSharer[P]
	ZoneSize  int             // 0 without a Zoner
	Limiter   game.Limiter[P] // even without ShortWins

	// The ways to simpler positions, as in [game.Simpler]. They count as bounds.
	Restrict, Focus, Relax func(dst, src *P) bool
	Local                  func() bool
	Attacks                func(dst []game.Move, src *P) []game.Move // only without zones; it counts as short wins and as candidates
	Promising              func(src *P) (game.Move, bool)
	Advance                func(dst, src *P, m game.Move) bool // even without Bounds, for checkpoints
	Relaxed                *Game[P]

	shaped    *shaped[P] // nil unless it gives the keys
	canceller game.Canceller
	encoding  []byte
	salt      uint64 // sets the encodings of a relaxed game apart, as both share a table
}

func ability[A, P any](g game.Game[P], unwanted Ability) (a A) {
	if unwanted == 0 {
		a, _ = game.Ability[A](g)
	}
	return a
}

// NewGame forks g and finds its abilities.
func NewGame[P any](g game.Game[P], without Ability) (*Game[P], error) {
	if g == nil {
		return nil, errors.New("solve: the game is nil")
	}
	fork, err := game.Fork(g)
	if err != nil {
		return nil, err
	}
	return WithAbilities(g, fork, without), nil
}

// WithAbilities finds the abilities of a fork of g.
func WithAbilities[P any](g, fork game.Game[P], without Ability) *Game[P] {
	found := &Game[P]{
		Game:      fork,
		Original:  g,
		Without:   without,
		Scores:    g.Info().Scores(),
		Symmetry:  ability[game.SymmetryKeyer[P]](fork, without&Symmetry),
		Values:    ability[game.ValueKeyer[P]](fork, without&ValueKeys),
		Selector:  ability[game.Selector[P]](fork, without&Candidates),
		Bounder:   ability[game.Bounder[P]](fork, without&Bounds),
		Zoner:     ability[game.Zoner[P]](fork, without&Zones),
		Sharer:    ability[game.ZoneSharer[P]](fork, without&(Zones|SharedZones)),
		Symmetric: ability[game.SymmetricSharer[P]](fork, without&(Zones|SharedZones|Symmetry)),
		Limiter:   ability[game.Limiter[P]](fork, 0),
		canceller: ability[game.Canceller](fork, 0),
	}
	if source := ability[game.Simplifier[P]](fork, 0); source != nil {
		found.useSimpler(source.Simpler())
	}
	if found.Zoner != nil {
		found.ZoneSize = found.Zoner.ZoneSize()
	}
	if found.Values != nil && found.Zoner == nil {
		found.Children = ability[game.ChildKeyer[P]](fork, 0)
	}
	found.useShapes()
	return found
}

func (g *Game[P]) useSimpler(ways game.Simpler[P]) {
	g.Advance, g.Local = ways.Advance, ways.Local
	if g.Zoner == nil && g.Without&(ShortWins|Candidates) == 0 {
		g.Attacks = ways.Attacks
	}
	if g.Without&Bounds != 0 {
		return
	}
	g.Restrict, g.Focus, g.Relax, g.Promising = ways.Restrict, ways.Focus, ways.Relax, ways.Promising
	if ways.Relaxed != nil {
		g.Relaxed = WithAbilities(ways.Relaxed, ways.Relaxed, g.Without|Zones)
		g.Relaxed.salt = 1 << 63
	}
}

// InAdvance returns the step of a path that stands for a move made in advance, and the reverse.
// A game that has such moves has no negative ones.
func InAdvance(m game.Move) game.Move { return -1 - m }

// useShapes derives a key and candidates from the shapes of positions, if the game has
// those and no key of its own. Zones need a reply in every orbit, so they get only the key.
func (g *Game[P]) useShapes() {
	labeller := game.NewLabeller(g.Game)
	if _, keyed := game.Ability[game.SymmetryKeyer[P]](g.Game); keyed || labeller == nil {
		return
	}
	shaped := &shaped[P]{game: g.Game, labeller: labeller, own: g.Selector, scores: g.Scores, labels: g.Selector == nil}
	if g.Without&Symmetry == 0 {
		g.Symmetry = labeller
	}
	if g.Symmetry != nil && g.Zoner == nil && g.Values == nil {
		g.shaped, shaped.keys = shaped, true
	}
	if g.Without&Candidates == 0 && g.Zoner == nil {
		g.Selector = shaped
	}
}

// SetContext lets slow abilities stop when ctx ends.
func (g *Game[P]) SetContext(ctx context.Context) {
	if g.canceller != nil {
		g.canceller.SetContext(ctx)
	}
	if g.Relaxed != nil {
		g.Relaxed.SetContext(ctx)
	}
}

// SharesTime reports whether the depth-first solver looks for short, narrow or forced wins by itself.
func (g *Game[P]) SharesTime() bool {
	return g.Attacks != nil || g.Sharer != nil && g.Limiter != nil && g.Without&ShortWins == 0
}

// NewZone returns an empty zone, which without a Zoner has no room.
func (g *Game[P]) NewZone() game.Zone { return bitset.New(g.ZoneSize) }

// Over reports whether the game has ended in p.
func (g *Game[P]) Over(p *P) bool {
	_, over := g.Outcome(p)
	return over
}

// Bounds returns what is known of p, which is not over, without a search.
func (g *Game[P]) Bounds(p *P) game.Bounds {
	if g.Bounder == nil {
		return g.Scores
	}
	return g.Scores.Meet(g.Bounder.Bounds(p))
}

// Candidates appends the moves of p that are worth trying.
func (g *Game[P]) Candidates(dst []game.Move, p *P) []game.Move {
	if g.Selector != nil {
		return g.Selector.Candidates(dst, p)
	}
	return g.Moves(dst, p)
}

// Key merges as many positions as the value allows, or as many as pays. It may change during a search.
func (g *Game[P]) Key(p *P) game.Key {
	if g.Values != nil {
		return g.Values.ValueKey(p)
	}
	if g.shaped != nil {
		return g.shaped.key(p, g.exactKey(p))
	}
	return g.SymmetryKey(p)
}

// SymmetryKey falls back on the exact encoding: itself with its length if that
// fits, and otherwise half of its SHA-256.
func (g *Game[P]) SymmetryKey(p *P) game.Key {
	if g.Symmetry != nil {
		return g.Symmetry.SymmetryKey(p)
	}
	return g.exactKey(p)
}

func (g *Game[P]) exactKey(p *P) game.Key {
	g.encoding = g.Encode(g.encoding[:0], p)
	var sum [sha256.Size]byte
	if len(g.encoding) < 16 {
		sum[15] = byte(copy(sum[:], g.encoding))
	} else {
		sum = sha256.Sum256(g.encoding)
	}
	return game.Key{binary.LittleEndian.Uint64(sum[:]), binary.LittleEndian.Uint64(sum[8:]) ^ g.salt}
}

// CheckScore refuses an outcome that the game's Info rules out.
func CheckScore(score int, allowed game.Bounds) error {
	if score < allowed.Low || score > allowed.High {
		return badScore(score, allowed)
	}
	return nil
}

func badScore(score int, allowed game.Bounds) error {
	return fmt.Errorf("solve: the game ends with the score %d, but its Info allows only %d to %d (see Info.Scored)",
		score, allowed.Low, allowed.High)
}

// CheckBounds refuses bounds that are crossed, as they come from claims that cannot both be true.
func CheckBounds(b game.Bounds) error {
	if b.Low > b.High {
		return ErrContradiction
	}
	return nil
}

// MaxDepth stops a game that breaks its promise to end before the stack does.
const MaxDepth = 100_000

var (
	errNoMoves = errors.New("solve: the game has a position that is not over but has no move")
	errEndless = fmt.Errorf("solve: a line of play has not ended after %d moves", MaxDepth)
)

// CheckMoves refuses a game that gets stuck or does not end.
func CheckMoves(moves []game.Move, depth int) error {
	switch {
	case len(moves) == 0:
		return errNoMoves
	case depth >= MaxDepth:
		return errEndless
	}
	return nil
}

// ErrPanic is wrapped by the error that stands for a panic.
var ErrPanic = errors.New("the game panicked")

// Recover, when deferred, turns a panic into an error. No caller could recover from
// one on a worker's goroutine, so all are treated alike.
func Recover(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("solve: %w: %v\n%s", ErrPanic, cause, debug.Stack())
	}
}

// A Stack keeps the storage of one item for each depth of a search.
type Stack[T any] []*T

// At returns the item for a depth.
func (s *Stack[T]) At(depth int) *T {
	for depth >= len(*s) {
		*s = append(*s, new(T))
	}
	return (*s)[depth]
}
