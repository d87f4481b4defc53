package game_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/rules"
)

func parsed(t testing.TB, words string) game.Game[rules.Position] {
	t.Helper()
	g, err := catalogue.Parse[rules.Position](catalogue.New(), words)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// Stored files hold fingerprints, so a change to any of these breaks them.
func TestFingerprintsNeverChange(t *testing.T) {
	for words, want := range map[string]string{
		"makerbreaker goal=triangle n=5":           "134f53b94a18e0d8fe41993433e47081",
		"makerbreaker goal=connected n=7 bias=2:3": "5f8a756b467b39566969f375bc6a2f64",
		"makerbreaker goal=clique:5 n=40":          "eff8b32d8880e05748eb95faf19ce3c4",
		"avoid goal=maxdegree:2 board=P20":         "0baaa3c1f36409fa710818266d978f78",
		"waiterclient goal=triangle n=5":           "4dc6c35f722b020f25e8640bdd067d13",
		"saturation goal=triangle n=6":             "227cc3798e66907fb3f46af555944aab",
	} {
		if got := fmt.Sprintf("%x", game.Fingerprint(parsed(t, words))); got != want {
			t.Errorf("%s has the fingerprint %s, not %s", words, got, want)
		}
	}
}

func TestFingerprintTellsGamesApart(t *testing.T) {
	seen := map[[16]byte]string{}
	for _, family := range []string{"makerbreaker", "strong", "misere", "avoid", "achieve", "avoiderenforcer"} {
		for _, goal := range []string{"triangle", "clique:4", "hamcycle", "hampath", "connected", "mindegree:2"} {
			for _, board := range []string{"n=7", "n=8"} {
				words := family + " goal=" + goal + " " + board
				got := game.Fingerprint(parsed(t, words))
				if other, ok := seen[got]; ok {
					t.Errorf("%s has the fingerprint of %s", words, other)
				}
				seen[got] = words
			}
		}
	}
}

// restyled is the same game with another name, encoding and order of moves.
type restyled struct{ game.Game[rules.Position] }

func (restyled) Info() game.Info { return game.Info{Name: "restyled"} }

func (g restyled) Encode(dst []byte, p *rules.Position) []byte {
	return g.Game.Encode(append(dst, 7), p)
}

func (g restyled) Moves(dst []game.Move, p *rules.Position) []game.Move {
	all := g.Game.Moves(dst, p)
	slices.Reverse(all[len(dst):])
	return all
}

func TestFingerprintRestsOnTheRulesAlone(t *testing.T) {
	g := parsed(t, "makerbreaker goal=triangle n=6")
	if game.Fingerprint(g) != game.Fingerprint(restyled{g}) {
		t.Error("the name, the encoding or the order of the moves changes the fingerprint")
	}
}

func BenchmarkFingerprint(b *testing.B) {
	for _, words := range []string{"goal=triangle n=5", "goal=hamcycle n=9", "goal=hamcycle n=64", "goal=clique:5 n=40"} {
		g := parsed(b, "makerbreaker "+words)
		b.Run(words, func(b *testing.B) {
			for b.Loop() {
				game.Fingerprint(g)
			}
		})
	}
}
