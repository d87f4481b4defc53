package shard

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/game/catalogue"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/mindegree"
	"github.com/graphgames/graphgames/solve"
	"github.com/graphgames/graphgames/solve/check"
	"github.com/graphgames/graphgames/solve/internal/cert"
	"github.com/graphgames/graphgames/solve/internal/search"
)

type edgeGame = game.Game[rules.Position]

var (
	plain  = Options{Solve: solve.Options{Threads: 1}}
	proved = Options{Solve: plain.Solve, Certify: true}
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func parse(t testing.TB, words string) edgeGame {
	t.Helper()
	var c mindegree.Config
	if _, err := fmt.Sscanf(words, "mindegree n=%d delta=%d", &c.N, &c.Delta); err == nil {
		g, err := mindegree.New(c)
		must(t, err)
		return g
	}
	g, err := catalogue.Parse[rules.Position](catalogue.New(), words)
	must(t, err)
	return g
}

func splitInto[P any](t testing.TB, g game.Game[P], jobs int) (dir string) {
	t.Helper()
	dir = filepath.Join(t.TempDir(), "split")
	must(t, Split(t.Context(), dir, g, jobs, "label"))
	return dir
}

func work[P any](t testing.TB, dir string, g game.Game[P], opt Options, jobs ...int) (nodes int64) {
	t.Helper()
	for _, job := range jobs {
		stats, err := Work(t.Context(), dir, g, job, opt)
		must(t, err)
		nodes += stats.Nodes
	}
	return nodes
}

func merge[P any](t testing.TB, dir string, g game.Game[P]) Result {
	t.Helper()
	r, err := Merge(t.Context(), dir, g)
	must(t, err)
	if r.Solved == (len(r.Needed) > 0) || r.Solved == (r.Winner == "unknown") {
		t.Fatalf("the result contradicts itself: %+v", r)
	}
	return r
}

func upTo(n int) (jobs []int) {
	for i := range n {
		jobs = append(jobs, i)
	}
	return jobs
}

func minimax[P any](t testing.TB, g game.Game[P], moves ...game.Move) int {
	t.Helper()
	p, err := game.Replay(g, moves)
	must(t, err)
	r, err := solve.From(t.Context(), g, p, solve.Options{Algorithm: solve.Minimax})
	must(t, err)
	return r.Score
}

// runInAnyOrder does the jobs in a random order, and holds each merge on the way
// against minimax.
func runInAnyOrder[P any](t *testing.T, g game.Game[P], jobs, want int, opt Options, rng *rand.Rand) (dir string) {
	t.Helper()
	dir = splitInto(t, g, jobs)
	var done []int
	for _, job := range rng.Perm(jobs) {
		work(t, dir, g, opt, job)
		done = append(done, job)
		r := merge(t, dir, g)
		if r.Solved && r.Score != want || slices.ContainsFunc(r.Needed, func(j int) bool { return slices.Contains(done, j) }) {
			t.Fatalf("%s after the jobs %v of %d: %+v; minimax gives %d", g.Info().Name, done, jobs, r, want)
		}
	}
	return dir
}

func TestEveryFamily(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 5))
	for _, words := range []string{
		"mindegree n=5 delta=3", "avoid goal=triangle n=5", "makerbreaker goal=hampath n=5", "makerbreaker goal=hamcycle n=5 first=maker",
		"makerbreaker goal=cycle:4 n=5 bias=2:1 moves=5", "avoiderenforcer goal=connected n=4", "waiterclient goal=connected n=4",
		"waiterclient goal=triangle n=4", "strong goal=hampath:0-1 n=4", "misere goal=triangle board=D^{", "score measure=maxdegree n=4",
		"saturation goal=triangle n=5", "strong goal=sets:[[0,1],[1,2,3],[3,4,5]] n=4", "achieve goal=triangle n=1",
	} {
		g := parse(t, words)
		want := minimax(t, g)
		for _, jobs := range []int{1, 3, 7} {
			dir := runInAnyOrder(t, g, jobs, want, proved, rng)
			r := merge(t, dir, g)
			if _, over := g.Outcome(g.Start()); r.Winner != g.Info().Winner(want) || over != (len(r.Line) == 0) {
				t.Errorf("%s in %d jobs: %+v", words, jobs, r)
			}
			if jobs == 7 && minimax(t, g, r.Line...) != want {
				t.Errorf("%s: %v is not a best move", words, r.Line)
			}
			var file bytes.Buffer
			must(t, Certify(t.Context(), &file, dir, g, plain.Solve))
			if claim, err := check.Verify(t.Context(), &file, check.Options{}); err != nil || claim.Score != want {
				t.Errorf("%s in %d jobs: %v, %v", words, jobs, claim, err)
			}
		}
	}
}

// A lottery is a scored game without abilities, whose turns do not alternate and
// whose lines meet again.
type lottery struct{ seed uint64 }

type draw struct{ depth, sum int }

func (l lottery) roll(p *draw, n int) int {
	return rand.New(rand.NewPCG(l.seed, uint64(p.depth*100+p.sum))).IntN(n)
}

func (l lottery) Info() game.Info {
	return game.Info{Name: fmt.Sprint("lottery ", l.seed), Scored: true}
}
func (lottery) Start() *draw                               { return new(draw) }
func (l lottery) Turn(p *draw) game.Player                 { return game.Player(l.roll(p, 2)) }
func (lottery) Play(dst, src *draw, m game.Move)           { *dst = draw{src.depth + 1, src.sum + int(m)} }
func (l lottery) Outcome(p *draw) (int, bool)              { return l.roll(p, 41) - 20, p.depth == 5 }
func (lottery) Encode(dst []byte, p *draw) []byte          { return append(dst, byte(p.depth), byte(p.sum)) }
func (lottery) Moves(dst []game.Move, _ *draw) []game.Move { return append(dst, 0, 1, 5) }

func TestGameOfYourOwn(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	for seed := range uint64(15) {
		g := lottery{seed}
		runInAnyOrder(t, g, 1+int(seed), minimax(t, g), plain, rng)
	}
}

func TestSplitIsUpToSymmetry(t *testing.T) {
	// Two edges of K6 touch or do not.
	g := parse(t, "misere goal=triangle n=6")
	got, err := ReadPlan(splitInto(t, g, 2))
	if want := (Plan{Game: g.Info().Name, Label: "label", Jobs: 2, Positions: 2}); err != nil || got != want {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

const aDraw = "misere goal=triangle n=5"

func TestResultsThatCannotBeUsed(t *testing.T) {
	g, other := parse(t, aDraw), parse(t, "strong goal=triangle n=5")
	dir, otherGame, otherSplit := splitInto(t, g, 4), splitInto(t, other, 4), splitInto(t, g, 5)
	work(t, dir, g, plain, upTo(4)...)
	work(t, otherGame, other, plain, 0)
	work(t, otherSplit, g, plain, 0)
	read := func(dir string, job int) []byte {
		data, err := os.ReadFile(jobPath(dir, job, "result"))
		must(t, err)
		return data
	}
	good, path := read(dir, 0), jobPath(dir, 0, "result")
	p, err := readPlan(dir)
	must(t, err)
	forged := func(facts ...fact) []byte {
		must(t, writeRecord(path, "result", &result{Plan: p.id, Facts: facts}))
		return read(dir, 0)
	}
	leaves := p.leaves()
	for name, data := range map[string][]byte{
		"missing": nil, "empty": {}, "truncated": good[:len(good)-1], "lengthened": append(slices.Clone(good), '\n'),
		"altered":       bytes.Replace(good, []byte(`"low":`), []byte(`"low":-`), 1),
		"later version": bytes.Replace(good, []byte("result 2"), []byte("result 3"), 1),
		"other game":    read(otherGame, 0), "other split": read(otherSplit, 0), "other job": read(dir, 1),
		"no such node": forged(fact{Node: len(p.Nodes)}), "no leaf": forged(fact{}), "leaf of another job": forged(fact{Node: leaves[len(leaves)-1]}),
		"no such score": forged(fact{leaves[0], 5, 5}), "no score": forged(fact{leaves[0], 1, 0}), "twice": forged(fact{leaves[0], 0, 0}, fact{leaves[0], 1, 1}),
	} {
		must(t, os.Remove(path))
		if data != nil {
			must(t, os.WriteFile(path, data, 0o666))
		}
		if r := merge(t, dir, g); r.Solved || !slices.Contains(r.Needed, 0) || (len(r.Ignored) == 1) != (data != nil) {
			t.Errorf("%s: %+v", name, r)
		}
		if err := Certify(t.Context(), io.Discard, dir, g, plain.Solve); err == nil || !strings.Contains(err.Error(), "are needed") {
			t.Errorf("%s: Certify gave %v", name, err)
		}
		work(t, dir, g, plain, 0)
		if r := merge(t, dir, g); r.Winner != "draw" || len(r.Ignored) > 0 {
			t.Errorf("%s, then redone: %+v", name, r)
		}
	}
}

func TestSomeJobsDecideTheGame(t *testing.T) {
	g := parse(t, "strong goal=triangle n=6")
	dir := splitInto(t, g, 12)
	last := 0
	for ; !merge(t, dir, g).Solved; last++ {
		work(t, dir, g, plain, last)
	}
	must(t, os.WriteFile(jobPath(dir, 11, "result"), []byte("rubbish"), 0o666))
	if r := merge(t, dir, g); last > 11 || r.Winner != "First" || len(r.Ignored) != 1 {
		t.Errorf("after %d jobs: %+v", last, r)
	}
	if nodes := work(t, dir, g, plain, upTo(12)...); nodes != 0 {
		t.Errorf("needless and repeated jobs searched %d nodes", nodes)
	}
}

func TestJobsAtOnceAndTwice(t *testing.T) {
	g := parse(t, aDraw)
	dir := splitInto(t, g, 4)
	// What a killed job leaves behind.
	must(t, os.WriteFile(jobPath(dir, 0, "result")+".ABCDEFGH.tmp", []byte(head("result", version)), 0o666))
	var group sync.WaitGroup
	for i := range 8 {
		group.Go(func() {
			if _, err := Work(t.Context(), dir, g, i/2, proved); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if r := merge(t, dir, g); r.Winner != "draw" || len(r.Ignored) > 0 {
		t.Errorf("%+v", r)
	}
}

// A stalled game calls a function at each end of the game.
type stalled struct {
	lottery
	atEnd func(*draw)
}

func (s stalled) Outcome(p *draw) (int, bool) {
	if p.depth == 5 {
		s.atEnd(p)
	}
	return s.lottery.Outcome(p)
}

func TestInterruptedJobGoesOn(t *testing.T) {
	g := lottery{3}
	whole, dir := work(t, splitInto(t, g, 1), g, plain, 0), splitInto(t, g, 1)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := Work(ctx, dir, stalled{g, func(*draw) { cancel() }}, 0, plain); err != context.Canceled {
		t.Fatalf("got %v", err)
	}
	if r := merge(t, dir, g); r.Solved {
		t.Fatalf("%+v", r)
	}
	if rest := work(t, dir, g, plain, 0); rest > whole || merge(t, dir, g).Score != minimax(t, g) {
		t.Errorf("%d nodes of %d gave %+v", rest, whole, merge(t, dir, g))
	}
}

func TestSearchStopsOnceItIsNeedless(t *testing.T) {
	g := lottery{1}
	w := &worker[draw]{dir: splitInto(t, g, 2)}
	must(t, w.prepare(g, plain))
	before, leaf := w.plan.newSurvey(w.dir), w.plan.leaves()[0]
	work(t, w.dir, g, plain, 0, 1)
	w.oracle.Ask = func(ctx context.Context, _ search.Node[draw], _ int) (game.Bounds, error) {
		<-ctx.Done()
		return game.Bounds{}, ctx.Err()
	}
	if b, err := w.solveLeaf(t.Context(), leaf); err != nil || b != before.bounds[leaf] {
		t.Errorf("got %v, %v", b, err)
	}
}

func TestCertifyUsesTheParts(t *testing.T) {
	for _, words := range []string{"misere goal=triangle n=6", "makerbreaker goal=hampath:0-1 n=7 first=maker", "makerbreaker goal=hamcycle n=6", "mindegree n=8 delta=4"} {
		g := parse(t, words)
		dir := splitInto(t, g, 5)
		work(t, dir, g, plain, upTo(5)...)
		nodes := func() int64 {
			var file bytes.Buffer
			stats, err := certify(t.Context(), &file, dir, g, plain.Solve)
			must(t, err)
			_, err = check.Verify(t.Context(), &file, check.Options{})
			must(t, err)
			return stats.Nodes
		}
		without := nodes()
		work(t, dir, g, proved, upTo(5)...)
		if with := nodes(); with > without/4 {
			t.Errorf("%s: %d nodes with the parts, %d without", words, with, without)
		}
		must(t, os.Truncate(jobPath(dir, 0, "proof"), 30))
		foreign, err := os.ReadFile("testdata/split/job-0.proof")
		must(t, errors.Join(err, os.WriteFile(jobPath(dir, 1, "proof"), foreign, 0o666)))
		nodes()
	}
}

// Each sample has the results and parts of all its jobs but the last.
func TestSamples(t *testing.T) {
	for _, sample := range []string{"testdata/split", "testdata/split.v2"} {
		dir := t.TempDir()
		must(t, os.CopyFS(dir, os.DirFS(sample)))
		about, err := ReadPlan(dir)
		must(t, err)
		g := parse(t, about.Label)
		if r := merge(t, dir, g); about.Jobs != 3 || !slices.Equal(r.Needed, []int{2}) || len(r.Ignored) > 0 {
			t.Fatalf("%+v: %+v", about, r)
		}
		for _, path := range []string{jobPath(dir, 0, "proof"), "testdata/job-0.v2.proof", "testdata/job-0.v3.proof"} {
			if entries, err := readPart(t, dir, g, path); err != nil || len(entries) == 0 {
				t.Fatalf("%s: %d entries, %v", path, len(entries), err)
			}
		}
		work(t, dir, g, proved, 2)
		var file bytes.Buffer
		must(t, Certify(t.Context(), &file, dir, g, plain.Solve))
		if claim, err := check.Verify(t.Context(), &file, check.Options{}); err != nil || claim.Winner != "draw" {
			t.Errorf("%v, %v", claim, err)
		}
	}
}

// A plan of version 1 also has the path to each node, and its results speak of those positions.
func TestPathsAreThoseThatVersion1Stored(t *testing.T) {
	data, err := os.ReadFile("testdata/split/plan")
	must(t, err)
	var stored struct{ Nodes []struct{ Path []game.Move } }
	must(t, json.Unmarshal(bytes.Split(data, []byte("\n"))[1], &stored))
	p, err := readPlan("testdata/split")
	must(t, err)
	for i := range p.Nodes {
		if !slices.Equal(p.path(i), stored.Nodes[i].Path) {
			t.Errorf("node %d has the path %v, and had %v", i, p.path(i), stored.Nodes[i].Path)
		}
	}
}

// readPart reads a partial certificate as a job in dir would.
// Version 2 states the measure touched as a user's.
func TestSampleWithABorrowedMeasure(t *testing.T) {
	g := parse(t, "score measure=touched n=4")
	if entries, err := readPart(t, splitInto(t, g, 2), g, "testdata/touched.v2.proof"); err != nil || len(entries) == 0 {
		t.Errorf("%d entries, %v", len(entries), err)
	}
}

func readPart(t *testing.T, dir string, g edgeGame, path string) ([]cert.Entry, error) {
	w := &worker[rules.Position]{dir: dir}
	must(t, w.prepare(g, proved))
	part, err := os.ReadFile(path)
	must(t, err)
	return cert.ReadPart(bytes.NewReader(part), &w.prover.Game, func(*cert.Node) error { return nil })
}

// namesake returns games that differ in nothing but the number of edges that their goal asks for.
func namesake(t *testing.T, edges int) edgeGame {
	c := catalogue.New()
	must(t, c.AddGoal(goal.Goal{Name: "many", Holds: func(g *graph.Graph) bool { return g.Size() >= edges }}))
	g, err := catalogue.Parse[rules.Position](c, "makerbreaker goal=many n=4")
	must(t, err)
	return g
}

func TestAGameWithTheSameNameIsAnother(t *testing.T) {
	ctx, g, other := t.Context(), namesake(t, 3), namesake(t, 4)
	dir, otherDir := splitInto(t, g, 1), splitInto(t, other, 1)
	work(t, dir, g, proved, 0)
	_, workErr := Work(ctx, dir, other, 0, plain)
	_, mergeErr := Merge(ctx, dir, other)
	for _, err := range []error{workErr, mergeErr, Split(ctx, dir, other, 1, "label"), Certify(ctx, io.Discard, dir, other, plain.Solve)} {
		if !errors.Is(err, ErrUsage) || !strings.Contains(err.Error(), "another game with the name") {
			t.Errorf("got %v", err)
		}
	}
	_, errOwn := readPart(t, dir, g, jobPath(dir, 0, "proof"))
	if _, err := readPart(t, otherDir, other, jobPath(dir, 0, "proof")); err == nil || errOwn != nil {
		t.Errorf("a part gives %v for its game, and %v for the other", errOwn, err)
	}

	// Under a plan of version 1, the results tell the games apart.
	p, err := readPlan(dir)
	must(t, err)
	p.Fingerprint = ""
	must(t, p.write(dir))
	work(t, dir, g, plain, 0)
	if r := merge(t, dir, other); r.Solved || len(r.Ignored) != 1 || !merge(t, dir, g).Solved {
		t.Errorf("the other game gets %+v", r)
	}
}

type nameless struct{ lottery }

func (nameless) Info() game.Info { return game.Info{} }

func TestBadArguments(t *testing.T) {
	ctx, g := t.Context(), lottery{1}
	dir, empty := splitInto(t, g, 3), t.TempDir()
	must(t, Split(ctx, dir, g, 3, "label"))
	workErr := func(_ solve.Stats, err error) error { return err }
	_, mergeErr := Merge(ctx, dir, lottery{2})
	_, planErr := ReadPlan(empty)
	for want, err := range map[string]error{
		"0 jobs, where":               Split(ctx, empty, g, 0, ""),
		"100001 jobs":                 Split(ctx, empty, g, maxJobs+1, ""),
		"directory is empty":          Split(ctx, "", g, 1, ""),
		"a game with a name":          Split(ctx, empty, nameless{g}, 1, ""),
		"not UTF-8":                   Split(ctx, empty, g, 1, "\xff"),
		"another split":               Split(ctx, dir, g, 4, "label"),
		"no job 3":                    workErr(Work(ctx, dir, g, 3, plain)),
		"no job -1":                   workErr(Work(ctx, dir, g, -1, plain)),
		"the game is nil":             workErr(Work[draw](ctx, dir, nil, 0, plain)),
		"only a strategy certificate": workErr(Work(ctx, dir, g, 0, proved)),
		`not of "lottery 2"`:          mergeErr,
		"holds no split":              planErr,
		"not made in parts":           Certify(ctx, io.Discard, dir, g, plain.Solve),
	} {
		if !errors.Is(err, ErrUsage) || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "shard: ") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestDamagedPlan(t *testing.T) {
	g := lottery{1}
	for want, harm := range map[string]func(p *plan){
		"has 0 jobs":            func(p *plan) { p.Jobs = 0 },
		"position 0 is out of":  func(p *plan) { p.Nodes[0].Children[0].Node = 0 },
		"position 1 is out of":  func(p *plan) { p.Nodes[1].Job = 3 },
		"that the game has not": func(p *plan) { p.Nodes[1].High++ },
		"does not fit the game": func(p *plan) { p.Nodes[0].Children[0].Move = 9 },
		"position 2 is out of":  func(p *plan) { p.Nodes[0].Children = p.Nodes[0].Children[:1] },
		"checksum":              nil,
	} {
		dir := splitInto(t, g, 3)
		p, err := readPlan(dir)
		must(t, err)
		if harm == nil {
			must(t, os.Truncate(planPath(dir), 50))
			if Split(t.Context(), dir, g, 3, "label") == nil {
				t.Error("Split replaced a damaged plan")
			}
		} else {
			harm(p)
			must(t, p.write(dir))
		}
		if _, err := Work(t.Context(), dir, g, 0, plain); err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, ErrUsage) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestACheckpointIsRefusedAndNotIgnored(t *testing.T) {
	g := lottery{1}
	if _, err := Work(t.Context(), splitInto(t, g, 2), g, 0, Options{Solve: solve.Options{Checkpoint: "saved"}}); !errors.Is(err, ErrUsage) {
		t.Errorf("got %v", err)
	}
}
