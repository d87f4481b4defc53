package explain

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strings"

	"golang.org/x/exp/mmap"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/check"
	"github.com/graphgames/graphgames/solve/check/strategy"
	"github.com/graphgames/graphgames/solve/internal/cert"
	"github.com/graphgames/graphgames/solve/internal/prover"
	"github.com/graphgames/graphgames/solve/internal/search"
)

// A root returns the first step of a side.
type root[P any] func(*side[P]) *step[P]

// open verifies a certificate of either kind.
func (r *reading[P]) open(s solve.Solver[P], opt Options) (check.Claim, root[P], error) {
	info, err := os.Stat(opt.Certificate)
	if err != nil {
		return check.Claim{}, nil, err
	} else if !info.Mode().IsRegular() {
		return check.Claim{}, nil, errors.New("the certificate must be a regular file, as it is read more than once")
	}
	file, err := os.Open(opt.Certificate)
	if err != nil {
		return check.Claim{}, nil, err
	}
	defer file.Close()
	head := make([]byte, len(strategy.Magic))
	file.ReadAt(head, 0) // the checker finds any fault
	if string(head) == strategy.Magic {
		return r.openStrategy(file, opt)
	}
	checking := check.Options{MaxSize: math.MaxInt64, MaxSteps: math.MaxInt64, Memory: opt.memory(), Progress: opt.Progress}
	if c, ok := s.(solve.Configured); ok {
		checking.Threads = c.Options().Threads
	}
	return r.openNodes(file, info.Size(), checking)
}

// plain returns a guide that knows only the reasons of the game itself.
func (r *reading[P]) plain() (guide plain[P]) {
	if reasoner, ok := game.Ability[game.Reasoner[P]](r.Game.Game); ok {
		guide.reasons = reasoner.Reason
	}
	return guide
}

// within stands in for open where Max has a limit on his moves.
func (r *reading[P]) within(_ solve.Solver[P], opt Options) (claim check.Claim, _ root[P], err error) {
	start, moves := search.Node[P]{Position: r.Start()}, 0
	if r.Limiter != nil && !r.Over(start.Position) {
		moves, start, err = r.WinWithin(r.ctx, start, opt.Moves, opt.Moves)
	}
	if err == nil && moves == 0 {
		err = fmt.Errorf("%s is not known to win within %d moves", r.info.Role(game.Max), opt.Moves)
	}
	claim = check.Claim{Game: r.info.Name, Winner: r.info.Role(game.Max), Score: 1}
	return claim, func(s *side[P]) *step[P] { return s.at(start.Position, r.plain()) }, err
}

// openNodes opens a certificate of one of the families. The passes through all of it are plain reads,
// so only the pages of the nodes in the tree are ever mapped into memory.
func (r *reading[P]) openNodes(file *os.File, size int64, opt check.Options) (claim check.Claim, _ root[P], err error) {
	if !prover.Covers(r.Original) {
		return claim, nil, errors.New("the file is no strategy certificate, and this game has no other kind")
	}
	reader, err := prover.NewReader(r.ctx, r.Game)
	if err != nil {
		return claim, nil, err
	}
	r.index, err = cert.NewIndex(r.ctx, io.NewSectionReader(file, 0, size), &reader.Game)
	if errors.Is(err, cert.ErrOtherGame) {
		return claim, nil, err
	}
	d, _ := game.Outline(r.Original)
	for _, g := range d.Goals {
		opt.Goals = append(opt.Goals,
			check.Goal{Name: g.Name, Holds: g.Holds, Invariant: g.Invariant, Fixed: g.Fixed, Monotone: g.Monotone || g.Sets != nil})
	}
	m := d.Measure
	opt.Measures = []check.Measure{{Name: m.Name, Of: m.Of, Invariant: m.Invariant, Monotone: m.Monotone}}
	claim, wrong := check.Verify(r.ctx, file, opt)
	if err := cmp.Or(wrong, err); err != nil { // the checker says more of the same damage
		return claim, nil, err
	}
	r.mapped, err = mmap.Open(file.Name())
	return claim, func(s *side[P]) *step[P] {
		ref := r.index.Roots[s.prover]
		if s.prover == game.Max && reader.Zoned() != nil {
			return s.inZone(reader, r.Start(), ref, reader.Identity(), true)
		}
		return (&view[P]{Reader: reader}).enter(s, r.Start(), ref)
	}, err
}

// node reads a node from the disk, and head only what it asserts. They return nil after an error.
func (r *reading[P]) node(number int) *cert.Node { return r.read(number, true) }
func (r *reading[P]) head(number int) *cert.Node { return r.read(number, false) }

func (r *reading[P]) read(number int, whole bool) *cert.Node {
	n, err := r.index.Node(r.mapped, number, whole)
	r.fail(err)
	return n
}

// openStrategy opens a strategy certificate. That is compressed, so the positions that it proves are
// noted as they are verified, as many as fit.
func (r *reading[P]) openStrategy(file io.Reader, opt Options) (claim check.Claim, _ root[P], err error) {
	c, err := strategy.Open(file)
	if err != nil {
		return claim, nil, err
	}
	guide := r.plain()
	proved := &memo{values: map[game.Key]int{}, room: int(opt.memory() / 4 / 64)}
	checking := strategy.Options{Memory: opt.memory(), Assume: true, Progress: opt.Progress}
	if c.Sums {
		claim, guide.proved, err = r.walkParts(c, checking, proved)
	} else {
		key := func(p *P, by game.Player) game.Key { return prover.KeyFor(by, r.SymmetryKey(p)) }
		guide.proved = func(p *P, by game.Player) bool {
			_, ok := proved.values[key(p, by)]
			return ok
		}
		claim, err = strategy.Walk(r.ctx, c, r.Original, checking, func(by game.Player, p *P) {
			proved.put(key(p, by), 0)
		})
	}
	return claim, func(s *side[P]) *step[P] { return s.at(r.Start(), guide) }, err
}

// A memo starts afresh when it is full. It then keeps what was verified last, which lies nearest to the start.
type memo struct {
	values map[game.Key]int
	room   int
}

func (m *memo) put(key game.Key, value int) {
	if len(m.values) > m.room {
		clear(m.values)
	}
	m.values[key] = value
}

// walkParts verifies a certificate about sums. The values of the parts then serve as states, and
// a position is proved if they cancel.
func (r *reading[P]) walkParts(c *strategy.Certificate, opt strategy.Options, known *memo) (
	check.Claim, func(*P, game.Player) bool, error) {
	splitter, ok := game.Ability[game.Splitter[P]](r.Game.Game)
	if !ok {
		return check.Claim{}, nil, cert.ErrOtherGame
	}
	labeller := game.NewPartLabeller(r.Game.Game, splitter)
	valuesOf := func(p *P) (values []int, sum int, ok bool) {
		parts := splitter.Split(nil, p)
		for i := range parts {
			value, ok := known.values[labeller.SymmetryKey(&parts[i])]
			if !ok {
				return nil, 0, false
			}
			values, sum = append(values, value), sum^value
		}
		return values, sum, true
	}
	r.notation = notation[P]{legend: sumsLegend, state: func(p *P) string {
		values, _, _ := valuesOf(p)
		if values == nil {
			return ""
		}
		slices.Sort(values)
		return "[*" + strings.ReplaceAll(fmt.Sprint(values)[1:], " ", " + *")
	}}
	claim, err := strategy.WalkParts(r.ctx, c, r.Original, opt, func(part *P, value int) {
		known.put(labeller.SymmetryKey(part), value)
	})
	return claim, func(p *P, _ game.Player) bool {
		_, sum, ok := valuesOf(p)
		return ok && sum == 0
	}, err
}

const sumsLegend = "A state such as [*1 + *2 + *3] has the Grundy value of each independent part. " +
	"The player to move loses if their exclusive or is 0."
