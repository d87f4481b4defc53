package explain

import (
	"cmp"
	"context"
	"slices"

	"golang.org/x/exp/mmap"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/internal/cert"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// A reading has what all the steps of one explanation share.
type reading[P any] struct {
	*search.Oracle[P]
	ctx      context.Context
	info     game.Info
	notation notation[P]
	twins    twins[P]
	err      error // the first, after which nothing that a step says counts

	mapped *mmap.ReaderAt // nil for a strategy certificate
	index  *cert.Index
}

func newReading[P any](ctx context.Context, s solve.Solver[P]) (*reading[P], error) {
	oracle, err := search.NewOracle(s, s.Game(), 0)
	if err != nil {
		return nil, err
	}
	oracle.SetContext(ctx)
	r := &reading[P]{Oracle: oracle, ctx: ctx, info: s.Game().Info(), notation: notationOf(s.Game())}
	r.twins.shaper, _ = game.Ability[game.Shaper[P]](s.Game())
	return r, nil
}

func (r *reading[P]) fail(err error) { r.err = cmp.Or(r.err, err) }
func (r *reading[P]) stopped() bool  { return r.err != nil || r.ctx.Err() != nil }

func (r *reading[P]) name(m game.Move) string { return game.FormatMove(r.Original, m) }

func (r *reading[P]) after(p *P, m game.Move) *P {
	next := new(P)
	r.Play(next, p, m)
	return next
}

// legal returns the moves of p in ascending order, but with any of the given ones first.
func (r *reading[P]) legal(p *P, first ...game.Move) []game.Move {
	moves := r.Moves(nil, p)
	slices.Sort(moves)
	for _, m := range slices.Backward(first) {
		if i := slices.Index(moves, m); i >= 0 {
			copy(moves[1:], moves[:i])
			moves[0] = m
		}
	}
	return moves
}

// A side is a player who can force a score.
type side[P any] struct {
	*reading[P]
	prover game.Player
	score  int
}

// endsWell reports whether p is over, with a score that suits the prover.
func (s *side[P]) endsWell(p *P) bool {
	score, over := s.Outcome(p)
	return over && !s.prover.Prefers(s.score, score)
}

// lastMove returns a move of the prover's that ends the game well, if possible one of the given ones.
func (s *side[P]) lastMove(p *P, first ...game.Move) (game.Move, bool) {
	if m, ends := s.lastMoveOf(p, first); ends || s.Over(p) || s.Turn(p) != s.prover {
		return m, ends
	}
	next, moves := new(P), s.legal(p)
	for i, like := range s.twins.first(p, moves) {
		if like != i {
			continue
		}
		s.Play(next, p, moves[i])
		if s.endsWell(next) {
			return moves[i], true
		}
	}
	return 0, false
}

// lastMoveOf tries only the given moves, which need not be legal.
func (s *side[P]) lastMoveOf(p *P, moves []game.Move) (game.Move, bool) {
	for _, m := range moves {
		if game.Legal(s.Original, p, m) && s.Turn(p) == s.prover && s.endsWell(s.after(p, m)) {
			return m, true
		}
	}
	return 0, false
}

// A step is a position from which the prover can force the score, with a guide to how.
type step[P any] struct {
	*side[P]
	position *P
	guide    guide[P] // not used if the position is over

	// remark says which lemma has led here, and legend explains that.
	remark, legend string
}

// A guide is what a certificate says of a step.
type guide[P any] interface {
	// reason says why the step needs no more moves, if it does not.
	reason(s *step[P]) (game.Reason, bool)

	// move returns the prover's move and the step after it, on the prover's turn. Otherwise
	// replies has every move of the opponent.
	move(s *step[P]) (game.Move, *step[P])
	replies(s *step[P]) []choice[P]

	// class is the same for steps whose branches serve each other, with a relabelling that may say how.
	class(s *step[P]) (class, []uint16)
}

func (s *side[P]) at(p *P, g guide[P]) *step[P] { return &step[P]{side: s, position: p, guide: g} }

// A class is a key, with the kind of likeness that it stands for.
type class struct {
	kind int
	key  game.Key
}

const (
	bySymmetry = iota + 1
	byReduction
	byWeakerReduction
	byOffer
	byNode
	byAnswer // replies that one last move answers
	byEnding // replies that end the game
	byLemma  // replies that need no answer of their own
)

// A choice is some replies that one branch covers.
type choice[P any] struct {
	moves    []game.Move // after each of which the game goes on as at next
	likewise []game.Move // after which it goes on so under other labels
	next     *step[P]    // nil if they are no better than the other replies
	head     string      // in place of the moves, unless it is empty
	last     []game.Move // the move that answers them all and ends the game, if there is one
}

// A sorter gathers replies into choices.
type sorter[P any] struct {
	choices []choice[P]
	index   map[class]int // into choices
}

// sort gathers the replies to s. Those that end the game go together, and so do those that the same last move
// answers, unless states say more. Of the others, the first of each class gets its step from follow.
func (s *step[P]) sort(classOf func(game.Move, *P) class, follow func(game.Move, *P, class) *step[P]) []choice[P] {
	r, moves := sorter[P]{index: map[class]int{}}, s.legal(s.position)
	classes := make([]class, len(moves))
	var answers []game.Move // that have ended the game so far
	for i, like := range s.twins.first(s.position, moves) {
		m := moves[i]
		if s.stopped() || like != i && r.addAlike(classes[like], m) {
			continue
		}
		next := s.after(s.position, m)
		if s.Over(next) {
			r.add(class{kind: byEnding}, m, choice[P]{next: s.at(next, nil)})
			continue
		}
		answer, ends := s.lastMoveOf(next, answers)
		if !ends {
			classes[i] = classOf(m, next)
			if r.addAlike(classes[i], m) {
				continue
			}
		}
		if !ends && s.notation.state == nil {
			answer, ends = s.lastMove(next)
		}
		if ends {
			if r.add(class{kind: byAnswer, key: game.Key{uint64(answer)}}, m, choice[P]{next: s.at(next, nil), last: []game.Move{answer}}) {
				answers = append(answers, answer)
			}
		} else if next := follow(m, next, classes[i]); next != nil {
			r.add(classes[i], m, choice[P]{next: next})
		} else {
			r.add(class{kind: byLemma}, m, choice[P]{})
			r.index[classes[i]] = r.index[class{kind: byLemma}]
		}
	}
	return r.choices
}

// addAlike adds a move to the choice of a class, and reports whether there is one.
func (r *sorter[P]) addAlike(c class, m game.Move) bool {
	i, known := r.index[c]
	if known {
		r.choices[i].likewise = append(r.choices[i].likewise, m)
	}
	return known
}

// add adds a move to the choice of a class. It reports whether that is the given one, as there was none.
func (r *sorter[P]) add(c class, m game.Move, fresh choice[P]) bool {
	i, known := r.index[c]
	if !known {
		i, r.index[c], r.choices = len(r.choices), len(r.choices), append(r.choices, fresh)
	}
	r.choices[i].moves = append(r.choices[i].moves, m)
	return !known
}

// A plain guide goes through the game move by move. It serves strategy certificates, and any position that no node does.
type plain[P any] struct {
	// reasons is as in [game.Reasoner], and proved reports whether the certificate proves a position. Either may be nil.
	reasons func(p *P, by game.Player, score int) (game.Reason, bool)
	proved  func(p *P, by game.Player) bool
}

func (g plain[P]) reason(s *step[P]) (game.Reason, bool) {
	if g.reasons == nil {
		return game.Reason{}, false
	}
	r, ok := g.reasons(s.position, s.prover, s.score)
	return r, ok && r.Lemma != 0
}

// move asks the solver where the certificate has no move, as when it is too large to remember.
func (g plain[P]) move(s *step[P]) (game.Move, *step[P]) {
	if g.proved != nil {
		for _, m := range s.legal(s.position) {
			if next := s.after(s.position, m); !s.Over(next) && g.proved(next, s.prover) {
				return m, s.at(next, g)
			}
		}
	}
	m, next, err := s.Best(s.ctx, search.Node[P]{Position: s.position}, s.score)
	s.fail(err)
	return m, s.at(next.Position, g)
}

func (g plain[P]) replies(s *step[P]) []choice[P] {
	return s.sort(
		func(_ game.Move, next *P) class { return class{kind: bySymmetry, key: s.SymmetryKey(next)} },
		func(_ game.Move, next *P, _ class) *step[P] { return s.at(next, g) })
}

func (g plain[P]) class(s *step[P]) (class, []uint16) {
	return class{kind: bySymmetry, key: s.SymmetryKey(s.position)}, nil
}

// endsSoon reports whether every reply ends the game, or else whether one of at most two last moves
// answers each. It returns those moves.
func (s *step[P]) endsSoon() (answers []game.Move, ok bool) {
	ended, next := false, new(P)
	for _, m := range s.legal(s.position) {
		s.Play(next, s.position, m)
		answer, ends := s.lastMove(next, answers...)
		if ends && !slices.Contains(answers, answer) {
			answers = append(answers, answer)
		}
		ended = ended || s.Over(next)
		if !ends && !s.Over(next) || ended && answers != nil || len(answers) > 2 {
			return nil, false
		}
	}
	slices.Sort(answers)
	return answers, true
}

// firstMove returns the move with which a reason begins, if it names one: the point that is taken before a
// pairing, or the one that makes two threats. The step after it has the rest of the reason.
func (s *step[P]) firstMove(r game.Reason) (game.Move, *step[P]) {
	if s.Turn(s.position) != s.prover {
		return 0, nil
	}
	if r.Name == "pairing" && len(r.Witness) > 1 && r.Witness[0] == r.Witness[1] {
		m := r.Witness[0]
		r.Witness = r.Witness[2:]
		if len(r.Witness) == 0 {
			r = game.Reason{Name: "reach", Lemma: 7}
		}
		reasons := func(*P, game.Player, int) (game.Reason, bool) { return r, true }
		return m, s.at(s.after(s.position, m), plain[P]{reasons: reasons})
	}
	if r.Name != "threats" {
		return 0, nil
	}
	for _, m := range r.Zone {
		if next := s.at(s.after(s.position, m), s.guide); !s.Over(next.position) {
			if _, ok := s.guide.reason(next); ok {
				return m, next
			}
		}
	}
	return 0, nil
}
