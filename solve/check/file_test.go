package check_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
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
	allowed := []string{"solve/check", "solve/internal/rulebook", "graph", "graph/graph6"}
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

// samples reads testdata/claims.tsv: files of version 1, each with its claim.
func samples(t testing.TB) map[string][]byte {
	table, err := os.ReadFile("testdata/claims.tsv")
	if err != nil {
		t.Fatal(err)
	}
	files := map[string][]byte{}
	for line := range strings.Lines(string(table)) {
		name, claim, _ := strings.Cut(strings.TrimSpace(line), "\t")
		files[claim], err = os.ReadFile(filepath.Join("testdata", name))
		if err != nil {
			t.Fatal(err)
		}
	}
	return files
}

func TestSamples(t *testing.T) {
	for want, file := range samples(t) {
		if claim, err := verify(t, file); err != nil || claim.String() != want {
			t.Errorf("got %v, %v; want %s", claim, err, want)
		}
	}
}

func TestTruncatedOrDamaged(t *testing.T) {
	file := sound(t, makerWins).Encode()
	body := bodyOf(file)
	for i := range file {
		damaged := slices.Clone(file)
		damaged[i] ^= 1 << (i % 8)
		bad := [][]byte{file[:i], damaged}
		if i < len(body) && i%7 == 0 {
			bad = append(bad, cert.Frame(body[:i]))
		}
		for _, b := range bad {
			if claim, err := verify(t, b); err == nil || claim.Winner != "" {
				t.Fatalf("harm at byte %d went unnoticed: %v", i, claim)
			}
		}
	}
}

// endless is a file of zeros that has no end.
type endless struct{}

func (endless) Read(p []byte) (int, error) {
	clear(p)
	return len(p), nil
}

func TestBadFilesCostLittle(t *testing.T) {
	file := sound(t, makerWins).Encode()
	declaring := func(size uint64) []byte {
		return append(binary.LittleEndian.AppendUint64(slices.Clone(file[:8]), size), file[16:]...)
	}
	const many = "\xff\xff\xff\xff\x07"
	const k3 = "\x07achieve\x03\x00\x01\x01\x00\x15"
	const triangle = k3 + "\x00\x08triangle"
	framed := func(body string) io.Reader { return bytes.NewReader(cert.Frame([]byte(body))) }
	for want, r := range map[string]io.Reader{
		"not a certificate":             endless{},
		"longer than it declares":       io.MultiReader(bytes.NewReader(file), endless{}),
		"over the limit":                io.MultiReader(bytes.NewReader(declaring(1<<64-1)), endless{}),
		"truncated":                     bytes.NewReader(declaring(1 << 29)),
		"has version 2":                 strings.NewReader("ggproof\x02" + string(file[8:])),
		"unexpected EOF":                iotest.ErrReader(io.ErrUnexpectedEOF),
		"left over":                     framed(string(bodyOf(file)) + "\x00"),
		"unknown family":                framed("\x05chess"),
		"the number of vertices is 65":  framed("\x07achieve\x41"),
		"the length of a name is":       framed(many),
		"cut short or too long":         framed("\xff\xff\xff\xff\xff\xff\x01"),
		"the number of sets is":         framed(k3 + "\x02" + many),
		"the number of nodes is":        framed(triangle + "\x02" + many),
		"the number of links is":        framed(triangle + "\x02\x01\x00\x02\x00\x01\x00\x15" + many),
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
	for slack, fits := range map[int]bool{0: true, -1: false, -2 * len(file): false} {
		if _, err := check.Verify(t.Context(), bytes.NewReader(file), check.Options{MaxSize: int64(len(file) + slack)}); fits != (err == nil) {
			t.Errorf("with %d bytes to spare: %v", slack, err)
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
	for _, file := range samples(f) {
		if len(file) < 2000 {
			f.Add(bodyOf(file))
		}
	}
	j := judge{}
	f.Fuzz(func(t *testing.T, body []byte) {
		ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
		defer cancel()
		claim, err := check.Verify(ctx, bytes.NewReader(cert.Frame(body)), withHub())
		// The byte after the name of the family is the number of vertices.
		if err == nil && body[0] < 0x80 && body[1+body[0]] <= 5 {
			j.hear(t, claim)
		}
	})
}
