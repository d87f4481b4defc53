package census_test

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"testing"

	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/graph/census"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/graph/graph6"
)

func Example() {
	var labeller canon.Workspace
	var connected census.Counts
	cover := census.NewCover(1 << 20)
	for _, text := range []string{"B?", "BO", "BW", "Bw"} { // the graphs on three vertices
		g, _ := graph6.Parse(text)
		class := census.Classify(&labeller, g)
		if cover.Add(class) == nil && goal.Connected().Holds(g) {
			connected = connected.Add(class)
		}
	}
	fmt.Println(cover.Check(), connected, connected.Probability(big.NewRat(1, 3)))
	// Output: <nil> [0 0 3 1] 7/27
}

func TestCoverKeepsToItsMemory(t *testing.T) {
	g, _ := graph6.Parse("BO")
	class, cover := census.Classify(new(canon.Workspace), g), census.NewCover(10)
	if first, second := cover.Add(class), cover.Add(class); first != nil || !errors.Is(second, census.ErrMemory) {
		t.Errorf("got %v and %v", first, second)
	}
}

// At each end of the interval, a count as extreme as the one seen has the probability 0.025.
func TestInterval(t *testing.T) {
	const trials = 30
	between := func(from, to int, p float64) (sum float64) {
		for k := from; k <= to; k++ {
			ways, _ := new(big.Int).Binomial(trials, int64(k)).Float64()
			sum += ways * math.Pow(p, float64(k)) * math.Pow(1-p, float64(trials-k))
		}
		return sum
	}
	for hits := range trials + 1 {
		for unknown := range trials + 1 - hits {
			low, high := census.Interval(hits, unknown, trials, 0.95)
			lowIsRight := hits == 0 && low == 0 || math.Abs(between(hits, trials, low)-0.025) < 1e-9
			highIsRight := hits+unknown == trials && high == 1 || math.Abs(between(0, hits+unknown, high)-0.025) < 1e-9
			if !lowIsRight || !highIsRight {
				t.Errorf("%d hits and %d unknown: got %v to %v", hits, unknown, low, high)
			}
		}
	}
	if low, high := census.Interval(3e8, 0, 1e9, 0.95); math.Abs(high-low-2*1.96*math.Sqrt(0.21/1e9)) > 1e-7 {
		t.Errorf("a large sample gives %v to %v", low, high)
	}
}
