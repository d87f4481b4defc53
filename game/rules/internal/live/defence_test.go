package live

import (
	"math/rand/v2"
	"testing"

	"github.com/graphgames/graphgames/graph/bitset"
)

// biased plays Maker-Breaker out by minimax. Sets and points are bits.
type biased struct {
	sets  []uint64
	bias  [2]int
	known map[[2]uint64]bool
}

// breakerWins takes Maker's points and the free ones.
func (g *biased) breakerWins(owned, free uint64, turn Turn) bool {
	for _, set := range g.sets {
		if set&^owned == 0 {
			return false
		}
	}
	if free == 0 || turn.Budget == 0 {
		return true
	}
	if won, ok := g.known[[2]uint64{owned, free}]; ok {
		return won
	}
	won := !turn.Breaker
	for rest := free; rest != 0 && won != turn.Breaker; rest &= rest - 1 {
		won = g.after(owned, free, turn, rest&-rest)
	}
	g.known[[2]uint64{owned, free}] = won
	return won
}

func (g *biased) after(owned, free uint64, turn Turn, point uint64) bool {
	if !turn.Breaker {
		owned, turn.Budget = owned|point, turn.Budget-1
	}
	turn.Owed--
	if turn.Owed == 0 {
		turn = Turn{!turn.Breaker, g.bias[OneIf(!turn.Breaker)], turn.Budget}
	}
	return g.breakerWins(owned, free&^point, turn)
}

func TestBreakerWinsWhereADefenceHolds(t *testing.T) {
	rng, deep := rand.New(rand.NewPCG(3, 7)), 0
	for round := range 1500 {
		// The points are spread over several words.
		count, gap := 8+rng.IntN(4), 1+round%2*12
		g := biased{bias: [2]int{1 + rng.IntN(4)/3, 1 + rng.IntN(3)}}
		sets := make([][]int, rng.IntN(50))
		for i := range sets {
			g.sets = append(g.sets, 0)
			for _, point := range rng.Perm(count)[:g.bias[0]+2+rng.IntN(2)] {
				sets[i], g.sets[i] = append(sets[i], point*gap), g.sets[i]|1<<point
			}
		}
		d, none := NewDefence(count*gap, g.bias), bitset.New(count*gap)
		for range 4 { // what is kept from one question must not spoil another
			turn, list := Turn{Breaker: rng.IntN(2) == 0, Budget: 3 + rng.IntN(4)}, NewList(len(none))
			turn.Owed, g.known = 1+rng.IntN(g.bias[OneIf(turn.Breaker)]), map[[2]uint64]bool{}
			list.Filter(listOf(count*gap, sets), none, none, turn.Budget)
			found := d.Search(list, none, turn, 1+rng.IntN(300))
			if found.Outlook != Holds {
				continue
			}
			deep += OneIf(found.Visited > 3)
			if !g.breakerWins(0, 1<<count-1, turn) || turn.Breaker && found.Point >= 0 && !g.after(0, 1<<count-1, turn, 1<<(found.Point/gap)) {
				t.Fatalf("round %d: %+v is false for %b with the bias %v and %+v", round, found, g.sets, g.bias, turn)
			}
		}
	}
	if deep < 200 {
		t.Errorf("only %d searches held after more than three positions", deep)
	}
}
