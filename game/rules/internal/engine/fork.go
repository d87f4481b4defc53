package engine

import (
	"context"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules/internal/board"
	"github.com/graphgames/graphgames/graph/bitset"
)

// A reduction is a picture of a position that leaves out what cannot change its value. Its other
// methods are for the position that fits was last given.
type reduction interface {
	// fits makes the reduction describe p, and reports whether it can.
	fits(p *Position) bool

	// key is the value key.
	key(p *Position) game.Key

	// labelled returns the labelling behind the key.
	labelled(p *Position) labelling

	candidates(dst []game.Move, p *Position) []game.Move
}

// A Fork is a game with the parts that search it, for one goroutine.
type Fork struct {
	Rules
	ctx    context.Context
	scores game.Bounds // of all outcomes
	tags   tags
	used   []string // the names of its cut-offs

	targets [2]*target // what the points of each player may come to contain, or nil if they do not count

	whole     *whole    // which fits every position
	reduction reduction // a smaller one, or nil
	live      *liveSets // the same, if it is of this kind
	residues  *residues // likewise
	zones     *zones    // nil unless the game has relevance zones
	attacks   *attacks  // nil unless it is a race of single points

	judges  []namedJudge
	filters []filter
	simpler game.Simpler[Position]
	orbits  bool

	deadFirst bool // whether a dead point is a best move
	pairFirst bool // whether Waiter may as well offer a set that lacks two points

	outlooks []outlook // by the number of free points, or nil

	// aims has the live sets of the position at hand, and is empty if they are not listed.
	aims []aim

	choice
	proofState
}

// New returns a fork with every ability that the family and the declarations of the goals allow.
func New(r Rules) game.Game[Position] {
	f := newFork(r, false)
	switch {
	case f.zones != nil:
		return zoned{limited{f}, f.zones}
	case f.makerBreaker(), f.race():
		return limited{f}
	}
	if r, ok := f.reduction.(*degrees); ok {
		return previewing{f, r}
	}
	return f
}

// zoned is a fork of Maker-Breaker with a monotone goal.
type zoned struct {
	limited
	*zones
}

func newFork(r Rules, weaker bool) *Fork {
	f := &Fork{Rules: r, ctx: context.Background(), scores: game.Info{Scored: r.ScoreOf != nil || r.Saturating}.Scores()}
	f.tags, f.choice = newTags(&f.Rules, weaker), newChoice(r.Board)
	for player := game.Max; player <= game.Min; player++ {
		if r.counts(player) && r.ScoreOf == nil {
			f.targets[player] = newTarget(f, player, r.Goals[player])
		}
	}
	f.whole = newWhole(f)
	f.reduction = f.pickReduction()
	f.live, _ = f.reduction.(*liveSets)
	f.residues, _ = f.reduction.(*residues)
	f.orbits = f.uses("orbits")
	if f.makerBreaker() && f.Goals[game.Max].Monotone && f.residues == nil {
		f.zones = newZones(f)
	}
	f.deadFirst = f.avoiding() && f.reduction != nil && f.uses("dead points first")
	f.pairFirst = f.singleOffers() && f.Offers.Most == 2 && f.live != nil && f.uses("forced offers")
	f.outlooks = newOutlooks(f)
	f.addCutoffs()
	return f
}

// uses notes that a cut-off applies to this game, and reports whether to use it.
func (f *Fork) uses(name string) bool {
	f.used = append(f.used, name)
	return name != f.Tuning.Without
}

// Cutoffs returns the names of the reductions and cut-offs that apply to the game.
func (f *Fork) Cutoffs() []string { return f.used }

// view returns the smallest reduction that fits p.
func (f *Fork) view(p *Position) reduction {
	f.aims = nil
	if f.reduction == nil || f.unusual(p) || !f.reduction.fits(p) {
		return f.whole
	}
	if f.live != nil {
		f.aims = f.live.aims
	}
	return f.reduction
}

// unusual reports whether the mover has a choice of only some free points.
func (f *Fork) unusual(p *Position) bool { return f.Schedule != nil && f.Schedule.Restricted(p) }

// SetContext implements [game.Canceller].
func (f *Fork) SetContext(ctx context.Context) { f.ctx = ctx }

func (f *Fork) stopped() bool { return f.ctx.Err() != nil }

// Simpler implements [game.Simplifier].
func (f *Fork) Simpler() game.Simpler[Position] { return f.simpler }

// Bounds implements [game.Bounder].
func (f *Fork) Bounds(p *Position) game.Bounds {
	b := f.scores
	if len(f.judges) == 0 || p.Offer != 0 || f.unusual(p) {
		return b
	}
	f.view(p)
	for i := 0; i < len(f.judges) && b.Low < b.High; i++ {
		b = b.Meet(f.judges[i].judge(p, nil))
	}
	return b
}

// ValueKey implements [game.ValueKeyer].
func (f *Fork) ValueKey(p *Position) game.Key {
	if p.Offer != 0 {
		return f.whole.key(p)
	}
	view := f.view(p)
	key := view.key(p)
	if f.zones != nil {
		f.zones.remember(p, view)
	}
	return key
}

// Candidates implements [game.Selector].
func (f *Fork) Candidates(dst []game.Move, p *Position) []game.Move {
	view := f.view(p)
	f.foresee(p)
	switch {
	case p.Offer != 0:
		return f.appendKeeps(dst, p)
	case f.unusual(p):
		return f.Moves(dst, p)
	case f.mustOfferPair():
		return f.appendPair(dst)
	case f.zones != nil:
		return f.zones.candidates(dst, p, view)
	}
	return view.candidates(dst, p)
}

// attackingMoves is Attacks of [game.Simpler]. Long lists of live sets pay only in a search that goes from
// each position to the next, so there it has no moves.
func (f *Fork) attackingMoves(dst []game.Move, p *Position) []game.Move {
	f.view(p)
	if len(f.aims) > 0 && f.aims[0].sets.Len()+f.aims[1].sets.Len() > maxRaced {
		return dst
	}
	f.attacking = f.attacks != nil
	dst = f.Candidates(dst, p)
	f.attacking = false
	return dst
}

// mine returns the points of a player.
func mine(p *Position, by game.Player) bitset.Set { return board.Owned(p, by) }
