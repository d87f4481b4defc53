package solve_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"math/bits"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/gametest"
	"github.com/graphgames/graphgames/game/kayles"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/check"
	"github.com/graphgames/graphgames/solve/check/strategy"
	"github.com/graphgames/graphgames/solve/proof"
)

// splitting is Node Kayles as an importer would write it, with the slip that is named, if any.
type splitting struct{ picking }

func (g splitting) Info() game.Info {
	return game.Info{Name: "splitting", Impartial: g.slip != "partisan"}
}

func (g splitting) Split(dst []picked, p *picked) []picked {
	for left := p.left; left != 0; {
		part := g.board.Component(left)
		if g.slip == "halves" && part&0x1f != 0 {
			part &= 0x1f
		}
		left &^= part
		if g.slip != "singles" || part&(part-1) != 0 {
			dst = append(dst, picked{left: part})
		}
	}
	return dst
}

func (g splitting) Part(dst *game.Shape, p *picked) {
	dst.Induce(g.board, p.left)
	if g.slip == "edges" {
		dst.Reset(bits.OnesCount64(p.left), 0)
	}
}

func grid(rows, columns int) *graph.Graph {
	g, _ := graph.Grid(rows, columns)
	return g
}

func TestSlipsInASplitAreNamed(t *testing.T) {
	contracts := map[string]string{"partisan": "Split", "halves": "Split", "singles": "Split", "edges": "Part"}
	for slip, contract := range contracts {
		g := splitting{picking{board: grid(3, 4), slip: slip}}
		wantBreach(t, slip, g, contract)
		if err := gametest.Check(t.Context(), g, gametest.Options{}); err == nil {
			t.Errorf("gametest misses the slip %q", slip)
		}
	}
}

// Each game is sound alone, but their parts have the same shapes and other values.
func TestPartsThatDifferBetweenBoardsAreNamed(t *testing.T) {
	opt := solve.Options{Parts: solve.NewPartTable(1 << 20).For("splitting"), Grundy: true}
	complete, _ := graph.Complete(3)
	path, _ := graph.Path(3)
	_, first := solve.Solve(t.Context(), splitting{picking{board: complete, slip: "edges"}}, opt)
	_, second := solve.Solve(t.Context(), splitting{picking{board: path, slip: "edges"}}, opt)
	if first != nil || !errors.Is(second, solve.ErrContract) {
		t.Errorf("got %v, and then %v", first, second)
	}
}

// nimGame is Nim, whose values pass the window of the search.
type nimGame [3]int

type piles struct {
	sizes nimGame
	turn  game.Player
}

func (g nimGame) Info() game.Info              { return game.Info{Impartial: true} }
func (g nimGame) Start() *piles                { return &piles{sizes: g} }
func (g nimGame) Turn(p *piles) game.Player    { return p.turn }
func (g nimGame) Outcome(p *piles) (int, bool) { return 2*int(p.turn) - 1, p.sizes == nimGame{} }

func (g nimGame) Encode(dst []byte, p *piles) []byte {
	return append(dst, byte(p.sizes[0]), byte(p.sizes[1]), byte(p.sizes[2]), byte(p.turn))
}

func (g nimGame) Moves(dst []game.Move, p *piles) []game.Move {
	for i, size := range p.sizes {
		for left := range size {
			dst = append(dst, game.Move(3*left+i))
		}
	}
	return dst
}

func (g nimGame) Play(dst, src *piles, m game.Move) {
	*dst = piles{src.sizes, src.turn.Other()}
	dst.sizes[m%3] = int(m / 3)
}

func (g nimGame) Split(dst []piles, p *piles) []piles {
	for i, size := range p.sizes {
		if size > 0 {
			dst = append(dst, piles{})
			dst[len(dst)-1].sizes[i] = size
		}
	}
	return dst
}

// Part has too many vertices to be labelled if the heap is large.
func (g nimGame) Part(dst *game.Shape, p *piles) { dst.Reset(p.sizes[0]+p.sizes[1]+p.sizes[2], 0) }

func TestLargeValuesAndLargeParts(t *testing.T) {
	parts := solve.NewPartTable(1 << 20).For("nim")
	for _, g := range []nimGame{{}, {40, 21, 61}, {70, 3, 66}, {66, 70, 3}} {
		for _, opt := range []solve.Options{{Grundy: true}, {Grundy: true, Parts: parts}, {}} {
			want := g[0] ^ g[1] ^ g[2]
			r, err := solve.Solve(t.Context(), g, opt)
			if err != nil || r.Score > 0 != (want > 0) || opt.Grundy && r.Grundy != want {
				t.Errorf("%v: got %+v and %v", g, r, err)
			}
		}
	}
}

func TestPartsAreKeptAcrossBoards(t *testing.T) {
	table := solve.NewPartTable(1 << 20)
	nodes := func(board *graph.Graph, rules string) int64 {
		g, _ := kayles.NewNode(board, nil)
		r, _ := solve.Solve(t.Context(), g, solve.Options{Parts: table.For(rules), Grundy: true})
		return r.Stats.Nodes
	}
	first, turned, apart := nodes(grid(3, 9), "a"), nodes(grid(9, 3), "a"), nodes(grid(3, 9), "b")
	if 10*turned > first || apart != first {
		t.Errorf("%d nodes, then %d on the turned board, and %d under other rules", first, turned, apart)
	}
}

func TestSumsResumeFromACheckpoint(t *testing.T) {
	g, _ := kayles.NewArc(grid(3, 8), nil)
	opt := solve.Options{Grundy: true, Unchecked: true, Checkpoint: filepath.Join(t.TempDir(), "file")}
	whole, _ := solve.Solve(t.Context(), g, solve.Options{Grundy: true})
	for pieces := 1; ; pieces++ {
		ctx, cancel := context.WithCancel(t.Context())
		r, err := solve.Solve(ctx, &stopping{g, cancel, 8000}, opt)
		if r.Solved && r.Grundy == 3 && pieces > 1 {
			break
		}
		if !errors.Is(err, context.Canceled) || pieces > 50 {
			t.Fatalf("piece %d: %+v, %v", pieces, r, err)
		}
	}
	if r, err := solve.Solve(t.Context(), g, opt); err != nil || r.Grundy != 3 || 10*r.Stats.Nodes > whole.Stats.Nodes {
		t.Errorf("a finished checkpoint gives %+v and %v", r, err)
	}

	// Solvers with and without sums open each other's files.
	g, _ = kayles.NewArc(grid(3, 5), nil)
	opt.Checkpoint += "2"
	for _, without := range []solve.Ability{solve.Sums, 0, solve.Sums} {
		opt.Without = without
		if r, err := solve.Solve(t.Context(), g, opt); err != nil || r.Grundy != 1 {
			t.Errorf("got %+v and %v", r, err)
		}
	}
}

// stopping cancels a search after some calls of Split, not counting those that read a checkpoint.
type stopping struct {
	*kayles.Arc
	cancel func()
	calls  int
}

func (g *stopping) Split(dst []kayles.Position, p *kayles.Position) []kayles.Position {
	if dst != nil {
		g.calls--
	}
	if g.calls == 0 {
		g.cancel()
	}
	return g.Arc.Split(dst, p)
}

func certified[P any](t *testing.T, g game.Game[P], grundy bool) ([]byte, error) {
	var file bytes.Buffer
	s, _ := solve.New(g, solve.Options{Unchecked: true})
	err := proof.Certify(t.Context(), &file, s, proof.Options{Grundy: grundy})
	return file.Bytes(), err
}

func verifiedSums[P any](t *testing.T, file []byte, g game.Game[P], assume bool) (check.Claim, error) {
	c, err := strategy.Open(bytes.NewReader(file))
	if err != nil {
		return check.Claim{}, err
	}
	return strategy.Verify(t.Context(), c, g, strategy.Options{Assume: assume})
}

func TestCertificatesOfSums(t *testing.T) {
	falseOnes := 0
	for seed := range uint64(60) {
		board, _ := graph.Random(4+int(seed%9), 0.25, seed)
		sound := splitting{picking{board: board}}
		want, _ := solve.Solve(t.Context(), sound, solve.Options{Algorithm: solve.Minimax, Grundy: true})
		for _, slip := range []string{"", "edges", "singles"} {
			g := splitting{picking{board: board, slip: slip}}
			file, err := certified(t, g, seed%2 == 0)
			replayed, errReplayed := verifiedSums(t, file, g, false)
			granted, errGranted := verifiedSums(t, file, g, true)
			if errGranted == nil && granted.Score != want.Score {
				falseOnes++
			}
			if errReplayed == nil && (replayed.Score != want.Score || replayed.Assumes != nil) {
				t.Errorf("%v with the slip %q: verified %v", board, slip, replayed)
			}
			err = errors.Join(err, errReplayed, errGranted)
			if slip == "" && (err != nil || seed%2 == 0 && *granted.Grundy != want.Grundy) {
				t.Errorf("%v: %v, %v", board, granted, err)
			}
		}
	}
	if falseOnes == 0 {
		t.Error("no certificate is of a false result")
	}
}

func TestNoMutationOfTheSampleProvesAnotherValue(t *testing.T) {
	g, _ := kayles.NewNode(grid(3, 5), nil)
	file, _ := os.ReadFile("check/strategy/testdata/v2.proof")
	if claim, err := verifiedSums(t, file, g, false); err != nil || *claim.Grundy != 3 {
		t.Fatalf("got %v and %v", claim, err)
	}
	unpacker, _ := gzip.NewReader(bytes.NewReader(file[8:]))
	body, _ := io.ReadAll(unpacker)
	rng, packer, refused := rand.New(rand.NewPCG(1, 1)), gzip.NewWriter(nil), 0
	for i := range 300 {
		changed, forged := bytes.Clone(body), bytes.NewBuffer(bytes.Clone(file[:8]))
		changed[rng.IntN(len(body))] = byte(rng.IntN(12))
		if i%4 == 0 {
			changed[len(g.Info().Name)+2+rng.IntN(2)] = byte(rng.IntN(9)) // the score or the value
		}
		packer.Reset(forged)
		packer.Write(changed)
		packer.Close()
		if claim, err := verifiedSums(t, forged.Bytes(), g, false); err != nil {
			refused++
		} else if claim.Score != 1 || claim.Grundy != nil && *claim.Grundy != 3 {
			t.Errorf("a forgery proves %v", claim)
		}
	}
	if refused < 150 {
		t.Errorf("only %d forgeries are refused", refused)
	}
}
