package hamilton

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/hamilton/internal/lemma"
)

// playFast plays one game in n+1 moves against a Breaker who stops blocking at a
// phase's threat of the given number, counted from 0.
func playFast(t *testing.T, n int, seed uint64, tactics []Tactic, phase string, blocks int) *match {
	c := Config{N: n, Moves: n + 1}
	m := newMatch(t, c, (*plan).fast)
	m.finishAgainst(orFail(FightingBreaker(c, seed, tactics...)), func() bool {
		if m.phase == phase {
			blocks--
		}
		return blocks >= 0
	}, rand.New(rand.NewPCG(seed, 1)))
	return m
}

func checkFastExits(t *testing.T, n, rounds int) {
	exits, phases := map[string]bool{}, map[string]bool{}
	seed := uint64(0)
	for range rounds {
		for _, tactics := range attackMixes {
			for _, phase := range []string{"1", "A", "B", "2", "3", "4", "5", "never"} {
				seed++
				blocks := map[string]int{"A": int(seed % 23), "B": int(seed % 7), "2": int(seed % 13), "5": int(seed % 13)}[phase]
				m := playFast(t, n, seed, tactics, phase, blocks)
				exits[m.exit()] = true
				for _, p := range m.phases {
					phases[p] = true
				}
			}
		}
	}
	for _, p := range []string{"1", "A", "B", "2", "3", "4", "5", "6"} {
		if !phases[p] || !exits[p] {
			t.Errorf("phase %s: reached %v, left for the finish %v", p, phases[p], exits[p])
		}
	}
}

func TestFastReachesEveryPhaseAndExit(t *testing.T) { checkFastExits(t, fastOrder, 1) }

// The last of these exits leave two paths and then one beside the cycle, which is
// outside the condition of Lemma 3.5.
func TestFastExitsAfterEachJoin(t *testing.T) {
	for joins := 1; joins <= fastPaths-2; joins++ {
		m := playFast(t, fastOrder, uint64(joins), []Tactic{JoinEnds, JoinToCycle}, "5", joins-1)
		if got := slices.Index(m.phases, "X") - slices.Index(m.phases, "5"); m.exit() != "5" || got != joins {
			t.Errorf("left phase %s after %d joins, want %d", m.exit(), got, joins)
		}
	}
}

// Each round keeps to the count behind the bound of 230, against the attack that
// costs Maker the most vertices.
func TestFastKeepsToItsVertices(t *testing.T) {
	if fastOrder != 230 {
		t.Fatalf("the bound is %d", fastOrder)
	}
	for seed := range uint64(4) {
		m := playFast(t, fastOrder, seed, []Tactic{JoinToIsolated}, "never", 0)
		used, limit := 2, 26 // a path has one vertex more than it has edges
		for i, phase := range m.phases[:slices.Index(m.phases, "4")] {
			if phase == "2" && m.phases[i-1] != "2" {
				used, limit = used+1, limit+15
			}
			used++
			if phase != "3" && used > limit {
				t.Fatalf("seed %d: %d vertices after move %d, over %d", seed, used, i+1, limit)
			}
		}
	}
}

func always() bool { return true }

// blockedStray plays phase 1 so that Breaker joins vertex 50 to an end of each path.
func blockedStray(t *testing.T) *match {
	m := newMatch(t, Config{N: fastOrder, Moves: fastOrder + 1}, (*plan).fast)
	m.script(
		0, 100, 0, 1, 10, 101, 10, 11, // Breaker, Maker, Breaker, Maker
		1, 102, 1, 2, 2, 103, 2, 3, 3, 104, 3, 4, 4, 105, 4, 5,
		0, 5, 11, 12, 0, 50, 12, 13, 1, 3, 13, 14, 50, 51, 10, 51,
		14, 51)
	return m
}

func TestPublishedPhaseBCanBeStuck(t *testing.T) {
	m := blockedStray(t)
	f := m.board.Forest(nil)
	for _, x := range f.Ends {
		for _, v := range f.Blocked(x) {
			if !f.Together(v, x) && !slices.Contains(f.Isolated, v) {
				t.Errorf("the published phase A has work to do at %d-%d", x, v)
			}
		}
		if f.Free(x, 50) && f.Free(f.Opposite(x), 50) {
			t.Errorf("the published phase B can join the stray to %d", x)
		}
	}
	if len(closable(m.board)) > 0 || !slices.Contains(f.Strays(), 50) {
		t.Error("the published strategy is not in phase B")
	}
	m.finishAgainst(orFail(FightingBreaker(Config{N: fastOrder}, 1)), always, rand.New(rand.NewPCG(1, 1)))
}

func TestPhaseBMakesAnEndDirty(t *testing.T) {
	m := blockedStray(t)
	// Maker strings the strays on the path through 10. The last, 105, is joined to the other.
	for m.phase != "B" || len(m.board.Forest(nil).Strays()) > 0 {
		moves, f := slices.Collect(m.moves()), m.board.Forest(nil)
		m.play(moves[max(0, slices.IndexFunc(moves, func(e graph.Edge) bool { return f.Together(e.U, 10) || f.Together(e.V, 10) }))])
		m.play(closable(m.board)[0])
	}
	if buryDirtyEnds(m.board) == nil {
		t.Fatal("no end is dirty after phase B")
	}
	m.moves()
	if m.phase != "A" {
		t.Errorf("phase %s follows B", m.phase)
	}
}

// trapPhaseFive plays up to phase 5, with Breaker joining the ends z and w of two
// paths to the second and fifth vertices of two short ones, x and y.
func trapPhaseFive(t *testing.T) (m *match, x, y []int, z, w int) {
	m = newMatch(t, Config{N: 700, Moves: 701}, (*plan).fast)
	var trap []graph.Edge
	m.script(0, 1)
	for len(m.phases) == 0 || m.phase != "4" || len(m.board.Forest(nil).Paths) > fastPaths {
		moves := m.moves()
		f := m.board.Forest(nil)
		if x == nil && m.phase == "3" {
			x, y, z, w = f.Paths[2], f.Paths[3], f.Paths[4][0], f.Paths[5][0]
			trap = slices.Collect(f.Between([]int{z, w}, []int{x[1], x[4], y[1], y[4]}))
		}
		reserved := slices.Concat(x, y, []int{z, w})
		for e := range moves {
			if x == nil || !slices.Contains(reserved, e.U) && !slices.Contains(reserved, e.V) {
				m.play(e)
				break
			}
		}
		if e, ok := m.threat(); ok {
			m.play(e)
		} else if m.phase == "4" {
			m.play(trap[0])
			trap = trap[1:]
		} else {
			m.play(idleEdge(m.board))
		}
	}
	if len(trap) > 0 || len(x) != 6 || len(y) != 6 {
		t.Fatalf("the trap is not set: %v, %v, %v", trap, x, y)
	}
	return m, x, y, z, w
}

// idleEdge returns a free edge between inner vertices of Maker's paths, or else any.
func idleEdge(b *lemma.Board) graph.Edge {
	var inner []int
	for _, path := range b.Forest(nil).Paths {
		inner = append(inner, path[1:len(path)-1]...)
	}
	for _, vertices := range [][]int{inner, {0, 1, 2, 3, 4, 5, 6, 7}} {
		for e := range b.Between(vertices, vertices) {
			return e
		}
	}
	panic("no idle edge")
}

func TestPublishedPhaseFiveCanMissTheBound(t *testing.T) {
	m, x, y, z, w := trapPhaseFive(t)

	// Breaker has no edge between ends of different paths, so the paper allows any
	// admissible join. Maker strings all but x and y into one path from z to w.
	for f := m.board.Forest(nil); len(f.Paths) > 3; f = m.board.Forest(nil) {
		for _, u := range f.Ends {
			if slices.ContainsFunc(f.Ends, func(v int) bool { return !f.Together(u, v) && f.Broken(u, v) }) {
				t.Fatalf("Breaker has joined %d to another end", u)
			}
		}
		joins, reserved := admissible(f), slices.Concat(x, y, []int{z, w})
		m.play(joins[slices.IndexFunc(joins, func(e graph.Edge) bool {
			early := len(f.Paths) > 4 && f.Opposite(e.U)+f.Opposite(e.V) == z+w
			return !early && !slices.Contains(reserved, e.U) && !slices.Contains(reserved, e.V)
		})])
		m.play(closable(m.board)[0])
	}
	m.play(lemma.Edge(x[5], y[0]))
	m.play(idleEdge(m.board))
	m.play(lemma.Edge(x[0], y[5]))
	cycle := slices.Concat(x, y)
	rest := m.board.Forest(m.board.Only(cycle)).Paths
	if left := 701 - m.at.Claimed(game.Max).Size(); len(rest) != 1 || left != 2 {
		t.Fatalf("%d paths beside the cycle, and %d moves left", len(rest), left)
	}
	if forks := slices.Collect(lemma.Splice(cycle, rest[0])(m.board)); len(forks) > 0 {
		t.Errorf("Lemma 3.7 can still play %v", forks)
	}
}

func TestRepairedPhaseFiveEscapesTheTrap(t *testing.T) {
	for _, blocks := range []int{0, 1, 12} {
		m, _, _, _, _ := trapPhaseFive(t)
		m.finishAgainst(orFail(FightingBreaker(Config{N: 700}, 1, JoinToCycle)), func() bool {
			blocks--
			return blocks >= 0
		}, rand.New(rand.NewPCG(1, 1)))
		if m.exit() != "5" {
			t.Errorf("left phase %s", m.exit())
		}
	}
}
