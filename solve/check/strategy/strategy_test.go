package strategy_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/check"
	"github.com/graphgames/graphgames/solve/check/strategy"
	"github.com/graphgames/graphgames/solve/proof"
)

func must[T any](x T, err error) T {
	if err != nil {
		panic(err)
	}
	return x
}

func parse(words string) game.Game[rules.Position] {
	return must(catalogue.Parse[rules.Position](catalogue.New(), words))
}

func verify(t *testing.T, file []byte, g game.Game[rules.Position]) (check.Claim, error) {
	c, err := strategy.Open(bytes.NewReader(file))
	if err != nil {
		return check.Claim{}, err
	}
	return strategy.Verify(t.Context(), c, g, strategy.Options{})
}

func TestTheSampleOfVersion1(t *testing.T) {
	file, g := must(os.ReadFile("testdata/v1.proof")), parse("clientwaiter goal=path:3 n=4")
	if claim, err := verify(t, file, g); err != nil || claim.Winner != "Client" {
		t.Errorf("%v, %v", claim, err)
	}
	for size := range file {
		if _, err := verify(t, file[:size], g); err == nil {
			t.Errorf("the first %d bytes verify", size)
		}
	}
	if _, err := verify(t, file, parse("clientwaiter goal=triangle n=4")); err == nil {
		t.Error("it verifies for another game")
	}
}

func TestNoMutationProvesAnotherScore(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, opt := range []proof.Options{{Strategy: true}, {Strategy: true, Memory: 3000}, {Exact: true}} {
		for _, words := range []string{"achieve goal=triangle n=5", "score measure=maxdegree n=4", "strong goal=triangle n=4"} {
			var file bytes.Buffer
			g := parse(words)
			if err := proof.Certify(t.Context(), &file, must(solve.New(g, solve.Options{})), opt); err != nil {
				t.Fatal(err)
			}
			want, body := must(solve.Solve(t.Context(), g, solve.Options{Algorithm: solve.Minimax})).Score, must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(file.Bytes()[8:])))))
			if claim := must(verify(t, file.Bytes(), g)); claim.Score != want || opt.Exact && claim.Assumes != nil {
				t.Errorf("%s: %v, want %d", words, claim, want)
			}
			refused, packer := 0, gzip.NewWriter(nil)
			for i := range 100 {
				changed, forged := bytes.Clone(body), bytes.NewBufferString(strategy.Magic+"\x01")
				changed[rng.IntN(len(body))] = byte(rng.IntN(12))
				if i%4 == 0 {
					changed[len(g.Info().Name)+2] = byte(rng.IntN(5)) // the score
				}
				packer.Reset(forged)
				packer.Write(changed)
				packer.Close()
				if claim, err := verify(t, forged.Bytes(), g); err != nil {
					refused++
				} else if claim.Score != want {
					t.Errorf("%s: a forgery proves %v", words, claim)
				}
			}
			if refused < 50 {
				t.Errorf("%s: only %d forgeries are refused", words, refused)
			}
		}
	}
}
