//go:build long

package speed

import (
	"testing"

	"github.com/graphgames/graphgames/solve"
)

// Patashnik showed in 1980 that the first player wins.
func TestQubic(t *testing.T) {
	if r := run(t, "strong sets=lines:4x4x4,4", solve.Options{}); r.Winner != "First" {
		t.Errorf("the winner is %s", r.Winner)
	}
}
