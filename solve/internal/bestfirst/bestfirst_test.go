package bestfirst

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/graphgames/graphgames/game"
)

// maze is a game on numbered positions, in which each move leads to a lower number. The attacker moves from
// the even ones. Its moves are the numbers that they lead to.
type maze struct {
	t       *testing.T
	next    [][]game.Move
	wins    []bool // by minimax
	known   map[game.Key]Outcome
	at      int
	visits  int
	between int // visits from one interruption to the next
}

var errInterrupted = errors.New("interrupted")

func newMaze(t *testing.T, rng *rand.Rand) *maze {
	const ends = 6
	size := 20 + rng.IntN(200)
	m := &maze{t: t, next: make([][]game.Move, size), wins: make([]bool, size), known: map[game.Key]Outcome{}, between: 2 + rng.IntN(50)}
	for at := range size {
		if at < ends {
			m.wins[at] = at%3 != 0
			continue
		}
		m.wins[at] = at%2 == 1
		for range 1 + rng.IntN(4) {
			to := max(at-1-rng.IntN(30), rng.IntN(ends))
			m.next[at] = append(m.next[at], game.Move(to))
			if m.wins[to] == (at%2 == 0) {
				m.wins[at] = m.wins[to]
			}
		}
	}
	return m
}

func (m *maze) follow(path []game.Move) int {
	if len(path) == 0 {
		return len(m.next) - 1
	}
	return int(path[len(path)-1])
}

func (m *maze) Visit(path []game.Move) (Outcome, game.Key, error) {
	m.at, m.visits = m.follow(path), m.visits+1
	key := game.Key{uint64(m.at)}
	switch {
	case m.visits%m.between == 0:
		return Open, key, errInterrupted
	case m.next[m.at] != nil:
		return m.known[key], key, nil
	case m.wins[m.at]:
		return Won, key, nil
	}
	return Lost, key, nil
}

func (m *maze) Candidates() ([]game.Move, bool, error) { return m.next[m.at], m.at%2 == 0, nil }
func (m *maze) Recall(key game.Key) Outcome            { return m.known[key] }

func (m *maze) Record(path []game.Move, key game.Key, _ int64) error {
	if at := m.follow(path); key[0] != uint64(at) || !m.wins[at] {
		m.t.Fatalf("a win was recorded for the key %v after %v", key, path)
	}
	m.known[key] = Won
	return nil
}

func TestTreesAgreeWithMinimax(t *testing.T) {
	rng, outcomes := rand.New(rand.NewPCG(3, 5)), map[Outcome]int{}
	var tree Tree
	for round := range 400 {
		m := newMaze(t, rng)
		room, dice := int64(1<<30), rng
		if round%2 == 0 {
			dice = nil
		} else {
			room = 8000
		}
		tree.Reset(room, dice)
		outcome, err := tree.Search(m)
		for tries := 0; err == errInterrupted && tries < 2000; tries++ {
			outcome, err = tree.Search(m)
		}
		outcomes[outcome]++
		if outcome == Open && dice == nil || outcome != Open && outcome == Won != m.wins[len(m.wins)-1] {
			t.Fatalf("round %d: the outcome is %d, with the error %v", round, outcome, err)
		}
		if bytes := len(tree.nodes)*bytesPerNode + len(tree.links)*bytesPerLink; int64(bytes) > room+1000 {
			t.Fatalf("round %d: the tree takes %d bytes of %d", round, bytes, room)
		}
	}
	if outcomes[Won] < 50 || outcomes[Lost] < 50 {
		t.Errorf("the outcomes are one-sided: %v", outcomes)
	}
}
