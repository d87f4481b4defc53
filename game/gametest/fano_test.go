package gametest_test

import (
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
)

// fano is Maker-Breaker on the Fano plane, whose lines are the rotations of
// {0, 1, 3} modulo 7. It has every ability but Describe, and at most one fault.
type fano struct {
	fault   string
	forked  bool
	opening *plane
	shared  *atomic.Int64 // what some faults keep between calls
}

type plane struct {
	own  []uint // the points of each player
	turn game.Player
	left int // the moves that Maker may still make
}

const points, firstLine = 7, 0b1011

func newFano(fault string) fano {
	return fano{fault: fault, opening: fano{}.Start(), shared: new(atomic.Int64)}
}

func rotate(set uint, by int) uint { return (set<<by | set>>(points-by)) & (1<<points - 1) }

func (p *plane) free() uint { return (1<<points - 1) &^ (p.own[0] | p.own[1]) }

// threat returns a free point that would give Maker a line.
func (p *plane) threat() (game.Move, bool) {
	for by := range points {
		if missing := rotate(firstLine, by) &^ p.own[0]; bits.OnesCount(missing) == 1 && missing&p.free() != 0 {
			return game.Move(bits.TrailingZeros(missing)), true
		}
	}
	return 0, false
}

// unless returns good, or bad if the game has the fault.
func unless[T any](f fano, fault string, good, bad T) T {
	if f.fault == fault {
		return bad
	}
	return good
}

func (f fano) Info() game.Info {
	info := game.Info{Name: "fano", Roles: [2]string{"Maker", "Breaker"}}
	info.Impartial = strings.HasPrefix(f.fault, "impartial")
	info.Scored = f.fault == "huge score"
	if f.fault == "changing info" {
		info.Name += fmt.Sprint(f.shared.Add(1))
	}
	return info
}

func (f fano) Start() *plane {
	switch f.fault {
	case "nil start":
		return nil
	case "shared start":
		return f.opening
	case "shallow start":
		return new(*f.opening)
	}
	return &plane{own: make([]uint, 2), left: points}
}

func (f fano) Turn(p *plane) game.Player { return unless(f, "third player", p.turn, 2*p.turn) }

func (f fano) Moves(dst []game.Move, p *plane) []game.Move {
	dst = unless(f, "moves overwrite", dst, dst[:0])
	start := len(dst)
	for m := range game.Move(points) {
		if p.free()>>m&1 != 0 {
			dst = append(dst, m)
		}
	}
	switch {
	case f.fault == "stuck" && p.own[1] != 0:
		return dst[:start]
	case f.fault == "repeated move":
		return append(dst, dst[start])
	case f.fault == "unstable order" && f.shared.Add(1)%2 == 0:
		slices.Reverse(dst[start:])
	case f.fault == "fork differs" && f.forked:
		return dst[:start+1]
	case f.fault == "moves change the position":
		p.left++
	case f.fault == "moves panic" && p.own[1] != 0:
		return dst[:len(dst)+100]
	}
	return dst
}

func (f fano) Play(dst, src *plane, m game.Move) {
	switch {
	case f.fault == "shallow copy" && dst.own == nil && src.own[1] != 0:
		dst.own = src.own
	case f.fault == "reuse" && dst != src && dst.own != nil:
		dst.own[0] = src.own[0]
	case f.fault == "in place" && dst.own != nil:
		clear(dst.own)
		copy(dst.own, src.own)
	default:
		dst.own = append(dst.own[:0], src.own...)
	}
	dst.turn, dst.left = src.turn, src.left
	dst.own[dst.turn] |= unless[uint](f, "cycle", 1<<m, 0)
	if dst.turn == game.Max && f.fault != "cycle" {
		dst.left--
	}
	dst.turn = unless(f, "impartial turns", dst.turn.Other(), dst.turn)
}

func (f fano) Outcome(p *plane) (score int, over bool) {
	for by := range points {
		if rotate(firstLine, by)&^p.own[0] == 0 {
			return unless(f, "huge score", unless(f, "score", 1, 2), game.MaxScore+1), true
		}
	}
	return unless(f, "impartial draw", unless(f, "draw", -1, 0), 0), p.free() == 0 || p.left == 0
}

func (f fano) Encode(dst []byte, p *plane) []byte {
	switch f.fault {
	case "encode overwrites":
		dst = dst[:0]
	case "encode address":
		dst = fmt.Appendf(dst, "%p", p)
	case "encode without colours":
		return append(dst, byte(p.free()), byte(p.left))
	}
	return append(dst, byte(p.own[0]), byte(p.own[1]), byte(p.turn), unless(f, "encode without limit", byte(p.left), 0))
}

func (f fano) Legal(p *plane, m game.Move) bool {
	if f.fault == "judge panics" {
		return p.free()>>m&1 != 0
	}
	return m >= 0 && (p.free()|unless(f, "lenient judge", 0, p.own[1]))>>m&1 != 0
}

func (f fano) FormatMove(m game.Move) string { return fmt.Sprint("p", m) }

func (f fano) ParseMove(text string) (game.Move, error) {
	if f.fault == "parse panics" {
		text = text[1:]
	}
	m, err := strconv.Atoi(strings.TrimPrefix(text, unless(f, "parse refuses", "p", "P")))
	return game.Move(unless(f, "parse misreads", m, m%6)), err
}

func (f fano) Edge(m game.Move) (graph.Edge, bool) {
	return graph.EdgeAt(int(unless(f, "edge off the board", m, m+1))), true
}

func asGraph(set uint) *graph.Graph {
	g, _ := graph.New(5)
	for ; set != 0; set &= set - 1 {
		e := graph.EdgeAt(bits.TrailingZeros(set))
		g.Add(e.U, e.V)
	}
	return g
}

func (f fano) View(p *plane) game.View {
	return game.View{
		Board:   unless(f, "view without board", asGraph(1<<points-1), nil),
		Claimed: []*graph.Graph{asGraph(p.own[0]), asGraph(unless(f, "view off the board", p.own[1], p.own[1]<<1))},
		Winning: unless(f, "early winning", nil, []graph.Edge{{U: 0, V: 1}}),
	}
}

func (f fano) Fork() (game.Game[plane], error) {
	f.forked = true
	switch f.fault {
	case "nil fork":
		return nil, nil
	case "no search":
		return nil, errors.New("too large")
	}
	return f, nil
}

func (f fano) Shuffle(dst, src *plane, rng *rand.Rand) {
	by := rng.IntN(points)
	*dst = plane{[]uint{rotate(src.own[0], by), rotate(src.own[1], unless(f, "no symmetry", by, 0))}, src.turn, src.left}
}

// least returns the least rotation of a position, and the angle that gives it.
func (p *plane) least() (form uint64, angle int) {
	form = 1 << 63
	for by := range points {
		if turned := uint64(rotate(p.own[0], by)<<8 | rotate(p.own[1], by)); turned < form {
			form, angle = turned, by
		}
	}
	return form, angle
}

func (f fano) SymmetryKey(p *plane) game.Key {
	form, _ := p.least()
	switch f.fault {
	case "labelled key":
		form = uint64(p.own[0]<<8 | p.own[1])
	case "counting key":
		form = uint64(bits.OnesCount(p.free()))
	case "shared scratch":
		f.shared.Store(int64(form))
		runtime.Gosched()
		form = uint64(f.shared.Load())
	}
	return game.Key{form, uint64(p.left)<<1 | uint64(p.turn)}
}

func (f fano) ValueKey(p *plane) game.Key {
	form, _ := p.least()
	left := unless(f, "value key without limit", min(p.left, 4), 0)
	return game.Key{unless(f, "value key without Breaker", form, form>>8), uint64(left)<<1 | uint64(p.turn)}
}

func (f fano) Candidates(dst []game.Move, p *plane) []game.Move {
	switch m, threatened := p.threat(); {
	case f.fault == "no candidates":
		return dst
	case f.fault == "illegal candidate":
		return append(f.Moves(dst, p), 0)
	case f.fault == "first candidate":
		return f.Moves(dst, p)[:len(dst)+1]
	case threatened:
		return append(unless(f, "candidates overwrite", dst, nil), m)
	}
	return f.Moves(dst, p)
}

func (f fano) Bounds(p *plane) game.Bounds {
	if _, threatened := p.threat(); threatened && (p.turn == game.Max || f.fault == "hasty bounds") {
		return game.Bounds{Low: 1, High: 1}
	}
	return game.Bounds{Low: -1, High: 1}
}

func (fano) ZoneSize() int { return points }

func (f fano) Zone(dst game.Zone, p *plane) {
	m, threatened := p.threat()
	if threatened && !(f.fault == "empty zone" && p.turn == game.Max || f.fault == "zone without threat" && p.turn == game.Min) {
		dst.Add(int(m))
	}
}

func (f fano) PackZone(dst game.Zone, p *plane, z game.Zone) {
	_, angle := p.least()
	dst[0] = uint64(rotate(uint(z[0]), unless(f, "zone not relabelled", angle, 0)))
}

func (f fano) UnpackZone(dst game.Zone, p *plane, z game.Zone) {
	_, angle := p.least()
	dst[0] = uint64(rotate(uint(z[0]), unless(f, "zone not relabelled", points-angle, 0)))
}

func (f fano) MovesNeeded(p *plane) (least, most int) {
	return unless(f, "needs too many", 1, 2), unless(f, "needs too few", 4, 1)
}

func (f fano) Limit(dst, src *plane, moves int) {
	own := unless(f, "limit shares storage", slices.Clone(src.own), src.own)
	*dst = plane{own, src.turn, min(src.left, unless(f, "loose limit", moves, moves+1))}
}
