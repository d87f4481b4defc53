package catalogue_test

import (
	"os"
	"strings"
	"testing"

	"github.com/graphgames/graphgames/game"
)

// The sample has files that the release misread, and that are refused or read otherwise today.
func TestStoredWordsKeepTheirGame(t *testing.T) {
	sample, err := os.ReadFile("testdata/5a23287.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(sample)), "\n")[1:] {
		row := strings.Split(line, "\t")
		words := full().Upgrade(t.Context(), row[0])
		g, err := parse(words)
		if err != nil {
			t.Errorf("%s: %v", row[0], err)
			continue
		}
		if _, err := game.ParseMove(g, row[2]); err != nil || g.Info().Name != row[1] || strings.Contains(words, "private") {
			t.Errorf("%s becomes %s, which is %s; %v", row[0], words, g.Info().Name, err)
		}
	}
}
