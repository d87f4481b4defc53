package naming

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestEveryListIsReadAsItWasWritten(t *testing.T) {
	names := []string{"Jean", "Paul", "Jean-Paul", "Paul-Ann", "Ann", "Jean,Paul", `"Ann"`, "Jean - Paul", "-"}
	rng := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		size := 1 + rng.IntN(2)
		numbers := make([]int, size*(1+rng.IntN(3)))
		for i := range numbers {
			numbers[i] = rng.IntN(len(names))
		}
		text := Format(names, size, numbers...)
		if got, err := ParseItems(text, names, size, len(names), "vertex"); !slices.Equal(got, numbers) {
			t.Fatalf("%v is written %s, and read as %v, %v", numbers, text, got, err)
		}
	}
	for want, edge := range map[string][]int{"Jean-Paul": {0, 1}, "Jean-Paul-Ann": {2, 4}, `"Jean"-"Paul-Ann"`: {0, 3}} {
		if got := Format(names, 2, edge...); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
