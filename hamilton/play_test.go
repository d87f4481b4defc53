package hamilton

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/hamilton/internal/lemma"
)

type strategy = game.Strategy[rules.Position]

// orFail turns a result and an error into the result. It is for calls that cannot fail.
func orFail[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var attackMixes = [][]Tactic{
	{}, {JoinEnds}, {AttackVertex}, {JoinToCycle}, {JoinToIsolated}, {MatchIsolated},
	{JoinEnds, JoinToCycle}, {JoinEnds, AttackVertex, JoinToCycle, JoinToIsolated, MatchIsolated},
}

// checkCycle checks a cycle against Maker's graph, without the code that found it.
func checkCycle(own *graph.Graph, cycle []int) error {
	if len(cycle) != own.Order() || len(slices.Compact(slices.Sorted(slices.Values(cycle)))) != len(cycle) {
		return fmt.Errorf("%v does not list each vertex once", cycle)
	}
	for i, v := range cycle {
		if u := cycle[(i+1)%len(cycle)]; !own.Has(u, v) {
			return fmt.Errorf("Maker does not own the edge %d-%d of his cycle", u, v)
		}
	}
	return nil
}

// A match is a refereed game in which a test can choose among the moves that the
// plan allows, and Breaker can see the plan.
type match struct {
	t       *testing.T
	game    *rules.Game
	at      *rules.Position
	history []game.Move
	*plan
	phases []string // of each move of Maker
}

func newMatch(t *testing.T, c Config, start func(*plan)) *match {
	g := orFail(New(c))
	m := &match{t: t, game: g, at: g.Start(), plan: &plan{board: lemma.NewBoard(c.N)}}
	start(m.plan)
	return m
}

func (m *match) play(e graph.Edge) {
	m.t.Helper()
	move := game.Move(e.Index())
	if !game.Legal(m.game, m.at, move) {
		m.t.Fatalf("%v is illegal after %v", e, m.history)
	}
	if m.game.Turn(m.at) == game.Max {
		m.board.Make(e)
		m.phases = append(m.phases, m.phase)
	} else {
		m.board.Break(e)
	}
	m.game.Play(m.at, m.at, move)
	m.history = append(m.history, move)
}

// script plays edges, given as pairs of vertices. The plan must allow Maker's.
func (m *match) script(vertices ...int) {
	m.t.Helper()
	for pair := range slices.Chunk(vertices, 2) {
		e := lemma.Edge(pair[0], pair[1])
		if m.game.Turn(m.at) == game.Max && !allows(m.moves(), e) {
			m.t.Fatalf("phase %s does not allow %v", m.phase, e)
		}
		m.play(e)
	}
}

// choose plays a random one of the plan's first few hundred moves.
func (m *match) choose(rng *rand.Rand) {
	m.t.Helper()
	var chosen graph.Edge
	count := 0
	for e := range m.moves() {
		count++
		if rng.IntN(count) == 0 {
			chosen = e
		}
		if count == 300 {
			break
		}
	}
	if count == 0 {
		m.t.Fatalf("no move in phase %s after %v", m.phase, m.history)
	}
	m.play(chosen)
}

// threat returns a closing edge that the fast strategy would claim if it were Maker's
// turn. A Breaker who blocks only these has the most moves left for his attacks.
func (m *match) threat() (graph.Edge, bool) {
	f := m.board.Forest(nil)
	if m.phase == "4" && (len(f.Isolated) > 0 || len(f.Paths) > fastPaths) {
		return graph.Edge{}, false
	}
	for _, e := range closable(m.board) {
		if len(f.Path(e.U)) > fastLength {
			return e, true
		}
	}
	return graph.Edge{}, false
}

// finishAgainst plays to the end, which must be Maker's win with a true cycle.
// Breaker blocks each threat for as long as blocks says, and otherwise attacks.
// Against the small strategy, blocks is nil.
func (m *match) finishAgainst(attacker strategy, blocks func() bool, rng *rand.Rand) {
	m.t.Helper()
	for blocking := blocks != nil; ; {
		if score, over := m.game.Outcome(m.at); over {
			if err := checkCycle(m.at.Claimed(game.Max), m.board.Cycle()); err != nil || score != 1 || m.moves() != nil {
				m.t.Fatalf("score %d, %v, after %v", score, err, m.history)
			}
			return
		}
		if m.game.Turn(m.at) == game.Max {
			m.choose(rng)
			continue
		}
		if blocking && len(m.phases) > 0 && m.phase != "X" && m.phase != "6" {
			if e, ok := m.threat(); ok {
				blocking = blocks()
				if blocking {
					m.play(e)
					continue
				}
			}
		}
		m.play(graph.EdgeAt(int(orFail(attacker.Move(context.Background(), m.at, m.history)))))
	}
}

// exit names the phase that the fast strategy left for phase X, or else its last.
func (m *match) exit() string {
	if i := slices.Index(m.phases, "X"); i >= 0 {
		return m.phases[i-1]
	}
	return m.phases[len(m.phases)-1]
}

// refereed plays a whole game through the public interface, and returns it with
// the number of Maker's moves.
func refereed(c Config, maker *Maker, breaker strategy) (game.Record, int, error) {
	g := orFail(New(c))
	record, err := game.Referee(context.Background(), g, maker, breaker)
	if err != nil {
		return record, 0, err
	}
	if record.Score != 1 {
		return record, 0, errors.New("Maker did not win")
	}
	own := orFail(game.Replay(g, record.Moves)).Claimed(game.Max)
	return record, own.Size(), checkCycle(own, maker.Cycle())
}

// switching plays one strategy until the game has a number of moves, and then another.
type switching struct {
	early, late strategy
	moves       int
}

func (s switching) Move(ctx context.Context, p *rules.Position, history []game.Move) (game.Move, error) {
	if len(history) < s.moves {
		return s.early.Move(ctx, p, history)
	}
	return s.late.Move(ctx, p, history)
}
