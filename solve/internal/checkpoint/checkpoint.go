// Package checkpoint reads and writes checkpoint files. docs/solvers.md describes
// the format, which holds move paths and no keys, so every release can read it.
package checkpoint

import (
	"bufio"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/atomicfile"
)

const (
	magic   = "graphgames checkpoint\n"
	version = 3
)

// An Identity tells one game from others.
type Identity struct {
	Name        string
	Fingerprint [16]byte

	// The release that wrote version 2 could take an interrupted search of a restricted or relaxed
	// position for a verdict, and any fact may rest on one. In a game with such positions, all are proved again.
	doubted bool
}

// Identify returns the identity of g.
func Identify[P any](g game.Game[P]) Identity {
	id := Identity{Name: g.Info().Name, Fingerprint: game.Fingerprint(g)}
	if d, ok := game.Outline(g); ok {
		relaxed := d.Goals[0].Implies != nil && d.Bias[game.Min] > d.Bias[game.Max]
		restricted := d.Goals[0].Spare != nil && d.Goals[0].Name != "matching" // which had none in that release
		id.doubted = d.Family == "makerbreaker" && (restricted || relaxed)
	}
	return id
}

// A Place says how to reach a position from the start of the game.
type Place struct {
	Moves   []game.Move
	Limit   int // if not 0, the limit on Max's moves that is imposed on the way,
	LimitAt int // after this many moves
}

// A Fact is a proved statement about a position.
type Fact struct {
	Place
	Bounds game.Bounds
	Zone   []uint64 // a relevance zone if Bounds.Low > 0, which has every move beyond its words too
	Work   uint8    // the binary digits in the number of nodes that the proof took
}

// Append appends the stored form of a fact. Its first byte is f.Work.
func (f *Fact) Append(dst []byte) []byte {
	dst = append(dst, f.Work)
	for _, x := range []int{f.Bounds.Low, f.Bounds.High, f.Limit, f.LimitAt, len(f.Moves)} {
		dst = binary.AppendVarint(dst, int64(x))
	}
	for _, m := range f.Moves {
		dst = binary.AppendVarint(dst, int64(m))
	}
	dst = binary.AppendVarint(dst, int64(len(f.Zone)))
	for _, word := range f.Zone {
		dst = binary.AppendVarint(dst, int64(word))
	}
	return dst
}

// Write replaces the file with the given facts, each in its stored form.
func Write(path string, id Identity, facts []string) error {
	return atomicfile.Write(path, func(w io.Writer) error {
		sum := sha256.New()
		both := io.MultiWriter(w, sum)
		head := binary.AppendVarint(binary.AppendVarint([]byte(magic), version), int64(len(id.Name)))
		if _, err := both.Write(append(append(head, id.Name...), id.Fingerprint[:]...)); err != nil {
			return err
		}
		for _, f := range facts {
			if _, err := io.WriteString(both, f); err != nil {
				return err
			}
		}
		_, err := w.Write(sum.Sum(nil))
		return err
	})
}

var errDamaged = errors.New("the file is damaged")

// Read checks that the file is a whole checkpoint of the game, and then
// passes each fact to use, which must not keep it. It holds one fact at a time.
func Read(ctx context.Context, path string, id Identity, use func(*Fact) error) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return errors.New("it is not a regular file") // and opening a named pipe would wait for a writer
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	end := info.Size() - sha256.Size
	head := make([]byte, len(magic))
	if _, err := file.ReadAt(head, 0); err != nil || string(head) != magic {
		return errors.New("the file is not a checkpoint")
	}
	r := reader{in: bufio.NewReader(io.NewSectionReader(file, int64(len(magic)), max(end-int64(len(magic)), 0)))}
	r.version = r.number()
	if (r.version < 1 || r.version > version) && !r.failed {
		return fmt.Errorf("the file has format version %d, and this release reads versions 1 to %d", r.version, version)
	}
	if r.failed {
		return errDamaged
	}
	if err := checkSum(ctx, file, end); err != nil {
		return err
	}
	stored := make([]byte, r.count(int(min(end, 1<<30))))
	if _, err := io.ReadFull(r.in, stored); err != nil || r.failed {
		return errDamaged
	}
	if string(stored) != id.Name {
		return fmt.Errorf("the file belongs to another game, %.500q, and this is %.500q", stored, id.Name)
	}
	switch {
	case r.version == 2 && id.doubted:
		return nil
	case r.version >= 3:
		var fingerprint [len(id.Fingerprint)]byte
		if _, err := io.ReadFull(r.in, fingerprint[:]); err != nil {
			return errDamaged
		}
		if fingerprint != id.Fingerprint {
			return fmt.Errorf("the file belongs to another game, which has the same name, %.500q, but plays differently", stored)
		}
	}
	var f Fact
	for count := 0; r.fact(&f); count++ {
		if count%16 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		if err := use(&f); err != nil {
			return err
		}
	}
	if r.failed {
		return errDamaged
	}
	return nil
}

// checkSum compares the first bytes of a file with the sum that follows them.
func checkSum(ctx context.Context, file *os.File, size int64) error {
	const piece = 1 << 22
	sum := sha256.New()
	for done := int64(0); done < size; done += piece {
		_, err := io.Copy(sum, io.NewSectionReader(file, done, min(piece, size-done)))
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
	}
	var want [sha256.Size]byte
	if _, err := file.ReadAt(want[:], size); err != nil || string(want[:]) != string(sum.Sum(nil)) {
		return errDamaged
	}
	return nil
}

type reader struct {
	in      *bufio.Reader
	version int64
	failed  bool
}

func (r *reader) number() int64 {
	x, err := binary.ReadVarint(r.in)
	r.failed = r.failed || err != nil
	return x
}

func (r *reader) between(low, high int) int {
	x := r.number()
	if x < int64(low) || x > int64(high) {
		r.failed = true
		return low
	}
	return int(x)
}

func (r *reader) count(most int) int { return r.between(0, most) }

// fact reads the next fact, and reports whether there was a whole one.
func (r *reader) fact(f *Fact) bool {
	work, err := r.in.ReadByte()
	if err != nil {
		r.failed = err != io.EOF
		return false
	}
	f.Work = min(work, 64)
	f.Bounds.Low = r.between(-game.MaxScore, game.MaxScore)
	f.Bounds.High = r.between(f.Bounds.Low, game.MaxScore)
	f.Limit, f.LimitAt, f.Moves, f.Zone = r.count(1<<30), r.count(1<<20), f.Moves[:0], f.Zone[:0]
	for range r.count(1 << 20) {
		f.Moves = append(f.Moves, game.Move(r.number()))
	}
	words := 2
	if r.version >= 3 {
		words = r.count(1 << 20)
	}
	for range words {
		f.Zone = append(f.Zone, uint64(r.number()))
	}
	r.failed = r.failed || f.LimitAt > len(f.Moves)
	return !r.failed
}
