package check_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"go/build"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/graphgames/graphgames/solve/check"
	"github.com/graphgames/graphgames/solve/internal/cert"
)

func TestImportsNothingThatItChecks(t *testing.T) {
	const module = "github.com/graphgames/graphgames/"
	allowed := []string{"solve/check", "solve/internal/rulebook", "solve/internal/spill", "graph", "graph/graph6"}
	for _, dir := range allowed {
		pkg, err := build.ImportDir(filepath.Join("..", "..", dir), 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range pkg.Imports {
			inside, ours := strings.CutPrefix(path, module)
			hashes := strings.HasPrefix(path, "crypto") || strings.HasPrefix(path, "hash") && path != "hash/crc32"
			if ours && !slices.Contains(allowed, inside) || dir == "solve/check" && (hashes || !ours && strings.Contains(path, ".")) {
				t.Errorf("%s imports %s", dir, path)
			}
		}
	}
}

// samples reads the tables of claims in testdata, and returns the claim of each file by its bytes.
func samples(t testing.TB) map[string]string {
	claims := map[string]string{}
	for _, dir := range []string{"testdata", "testdata/v2", "testdata/v3"} {
		table, err := os.ReadFile(dir + "/claims.tsv")
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(table)) {
			name, claim, _ := strings.Cut(strings.TrimSpace(line), "\t")
			file, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil {
				t.Fatal(err)
			}
			claims[string(file)] = claim
		}
	}
	return claims
}

func TestSamples(t *testing.T) {
	for file, want := range samples(t) {
		if claim, err := check.Verify(t.Context(), iotest.OneByteReader(strings.NewReader(file)), withHub()); err != nil || claim.String() != want {
			t.Errorf("got %v, %v; want %s", claim, err, want)
		}
	}
}

// A reader of the proof finds, behind each advance, Maker with one more edge and Breaker owing one more turn.
func TestReadFollowsMovesInAdvance(t *testing.T) {
	file, err := os.ReadFile("testdata/v2/advance.proof")
	if err != nil {
		t.Fatal(err)
	}
	c, err := check.Read(t.Context(), bytes.NewReader(file), check.Options{})
	if err != nil {
		t.Fatal(err)
	}
	followed, seen := 0, map[int]bool{}
	for todo := []check.Reference{c.Roots[0]}; len(todo) > 0; todo = todo[1:] {
		n, ok := todo[0].Node()
		if !ok || seen[todo[0].Number] {
			continue
		}
		seen[todo[0].Number] = true
		for _, l := range n.Links {
			todo = append(todo, l.Reference)
		}
		if n.Advance == nil {
			continue
		}
		todo = append(todo, *n.Advance)
		if next, ok := n.Advance.Node(); ok {
			followed++
			if len(n.Links) != 1 || next.Owed != n.Owed+2 || next.Graphs[0].Size() != n.Graphs[0].Size()+1 {
				t.Errorf("%+v has the advance %+v", n, next)
			}
		}
	}
	if followed == 0 {
		t.Error("no advance leads to a node")
	}
}

// On a hypergraph a reader finds, behind each link, the points that were free before but for its move.
func TestReadRenamesPoints(t *testing.T) {
	c, err := check.Read(t.Context(), bytes.NewReader(sample(t, "v3/points.proof")), check.Options{})
	if err != nil {
		t.Fatal(err)
	}
	renamed := 0
	for todo := c.Roots[:]; len(todo) > 0; todo = todo[1:] {
		n, _ := todo[0].Node()
		for _, l := range n.Links {
			next, ok := l.Node()
			if !ok {
				continue
			}
			todo = append(todo, l.Reference)
			if !slices.Equal(l.Points, todo[0].Points) {
				renamed++
			}
			for e := range next.Free.Edges() {
				if !n.Free.Has(l.Edge.U, l.Edge.V) || !n.Free.Has(e.U, e.V) || e == l.Edge {
					t.Fatalf("%v leads from %+v to %+v", l.Edge, n, next)
				}
			}
		}
	}
	if renamed == 0 {
		t.Error("no link renames a point")
	}
}

func TestTruncatedOrDamaged(t *testing.T) {
	for _, file := range [][]byte{sound(t, makerWins).Encode(), sample(t, "bias.proof")} {
		version, body := cert.Unframe(file)
		for i := range file {
			damaged := slices.Clone(file)
			damaged[i] ^= 1 << (i % 8)
			for _, b := range [][]byte{file[:i], damaged} {
				if _, err := verify(t, b); err == nil || i >= 16 && !strings.Contains(err.Error(), "truncated") && !strings.Contains(err.Error(), "damaged") {
					t.Fatalf("harm at byte %d of version %d: %v", i, version, err)
				}
			}
			if claim, err := verify(t, cert.Frame(version, body[:min(i, len(body)-1)])); err == nil || claim.Winner != "" {
				t.Fatalf("a body of %d bytes proves %v", i, claim)
			}
		}
	}
}

func sample(t *testing.T, name string) []byte {
	file, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestThreadsAndLittleMemory(t *testing.T) {
	f := sound(t, "achieve goal=mindegree:5 n=9")
	good, middle := f.Encode(), len(f.Nodes)/2
	f.Nodes[middle].Turn ^= 1
	f.Nodes[middle+500].Turn ^= 1
	spilled := t.TempDir()
	t.Setenv("TMPDIR", spilled)
	for _, opt := range []check.Options{{Threads: 1}, {Threads: 4}, {Memory: 1}, {Memory: 100 << 10}} {
		seen := 0
		opt.Progress = func(positions int) { seen = positions }
		if claim, err := check.Verify(t.Context(), bytes.NewReader(good), opt); err != nil || claim.Winner != "Beta" || seen != len(f.Nodes) {
			t.Errorf("%+v: %v, %v after %d positions", opt, claim, err, seen)
		}
		if _, err := check.Verify(t.Context(), bytes.NewReader(f.Encode()), opt); err == nil || !strings.Contains(err.Error(), fmt.Sprintf("node %d:", middle+1)) {
			t.Errorf("%+v: got %v, want the first false node, %d", opt, err, middle+1)
		}
	}
	if left, _ := os.ReadDir(spilled); len(left) > 0 {
		t.Errorf("%v is left behind", left)
	}
	t.Setenv("TMPDIR", filepath.Join(spilled, "missing"))
	if _, err := check.Verify(t.Context(), bytes.NewReader(good), check.Options{Memory: 1}); runtime.GOOS != "windows" && (err == nil || !strings.Contains(err.Error(), "temporary file")) {
		t.Errorf("without a folder for temporary files: %v", err)
	}
	huge := cert.File{Game: f.Game, Nodes: []cert.Node{{Owed: 1, Cells: f.Game.Cells, Links: make([]cert.Link, 1<<15)}}}
	if _, err := check.Verify(t.Context(), bytes.NewReader(huge.Encode()), check.Options{Memory: 1 << 20}); !errors.Is(err, check.ErrMemory) {
		t.Errorf("a node whose links take two megabytes: %v", err)
	}
}

// endless is a file of zeros that has no end.
type endless struct{}

func (endless) Read(p []byte) (int, error) {
	clear(p)
	return len(p), nil
}

func TestBadFilesCostLittle(t *testing.T) {
	file := sample(t, "bias.proof")
	_, body := cert.Unframe(file)
	declaring := func(size uint64) []byte {
		return append(binary.LittleEndian.AppendUint64(slices.Clone(file[:8]), size), file[16:]...)
	}
	const many = "\xff\xff\xff\xff\x07"
	const k3 = "\x07achieve\x03\x00\x01\x01\x00\x15"
	const triangle = k3 + "\x00\x08triangle"
	framed := func(body string) io.Reader { return bytes.NewReader(cert.Frame(1, []byte(body))) }
	for want, r := range map[string]io.Reader{
		"not a certificate":             endless{},
		"longer than it declares":       io.MultiReader(bytes.NewReader(file), endless{}),
		"over the limit":                io.MultiReader(bytes.NewReader(declaring(1<<64-1)), endless{}),
		"truncated":                     bytes.NewReader(declaring(1 << 29)),
		"has version 4":                 strings.NewReader("ggproof\x04" + string(file[8:])),
		"unexpected EOF":                iotest.ErrReader(io.ErrUnexpectedEOF),
		"left over":                     framed(string(body) + "\x00"),
		"unknown family":                framed("\x05chess"),
		"the number of vertices is 65":  framed("\x07achieve\x41"),
		"the length of a name is":       framed(many),
		"cut short or too long":         framed("\xff\xff\xff\xff\xff\xff\x01"),
		"the size of a set is":          framed(k3 + "\x02" + many),
		"node 1: the prover is":         framed(triangle + "\x02" + many),
		"node 1: an edge is":            framed(triangle + "\x02\x01\x00\x02\x00\x01\x00\x15" + many),
		"padding":                       framed("\x07achieve\x03\x00\x01\x01\x00\x55"),
		"has no bias":                   framed("\x07achieve\x03\x00\x01\x02\x00\x15"),
		"has no move limit":             framed("\x07achieve\x03\x00\x01\x01\x01\x15"),
		`"subgraph:~B~~" is no built`:   framed(k3 + "\x00\x0dsubgraph:~B~~"),
		`"subgraph::~B~~" is no built`:  framed(k3 + "\x00\x0esubgraph::~B~~"),
		`"hampath:0-3" is no built-in`:  framed(k3 + "\x00\x0bhampath:0-3"),
		`"mindegree:01" is no built-in`: framed(k3 + "\x00\x0cmindegree:01"),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := check.Verify(t.Context(), r, check.Options{})
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), want) || used > 1<<20 {
			t.Errorf("got %v after allocating %d bytes, want an error with %q", err, used, want)
		}
	}
	for _, file := range [][]byte{file, sound(t, makerWins).Encode()} {
		for slack, want := range map[int]error{0: nil, -1: check.ErrSize, -2 * len(file): check.ErrSize} {
			if _, err := check.Verify(t.Context(), bytes.NewReader(file), check.Options{MaxSize: int64(len(file) + slack)}); !errors.Is(err, want) {
				t.Errorf("with %d bytes to spare: %v", slack, err)
			}
		}
	}
}

// A search that was cut short finds no winning set, which must not pass for a leaf.
func TestLongSearchEnds(t *testing.T) {
	f := cert.File{Score: -1, Game: cert.Game{Family: "makerbreaker", Order: 64, Bias: [2]int{1, 1},
		Cells: bytes.Repeat([]byte{cert.Free}, 2016), Goals: []cert.Goal{{Name: "hamcycle"}}}}
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if claim, err := check.Verify(ctx, bytes.NewReader(f.Encode()), check.Options{}); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, %v", claim, err)
	}
	claim, err := check.Verify(t.Context(), bytes.NewReader(f.Encode()), check.Options{MaxSteps: 10000})
	if err == nil || !strings.Contains(err.Error(), "over 10000 steps") {
		t.Errorf("got %v, %v", claim, err)
	}
}

// FuzzVerify frames each body properly, so that it gets past the checksum.
func FuzzVerify(f *testing.F) {
	for file := range samples(f) {
		if len(file) < 2000 {
			version, body := cert.Unframe([]byte(file))
			f.Add(version, body)
		}
	}
	j := judge{}
	f.Fuzz(func(t *testing.T, version byte, body []byte) {
		ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
		defer cancel()
		claim, err := check.Verify(ctx, bytes.NewReader(cert.Frame(version, body)), withHub())
		// The byte after the name of the family is the number of vertices.
		if err == nil && body[0] < 0x80 && body[1+body[0]] <= 5 {
			j.hear(t, claim)
		}
	})
}
