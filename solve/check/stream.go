package check

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"runtime"
	"sync"

	"github.com/graphgames/graphgames/solve/internal/spill"
)

// A pass goes through a file once. It keeps the head of each node, which is all that later
// nodes refer to, and hands the nodes in batches to as many verifiers as there are threads.
type pass struct {
	*game
	opt    Options
	header []byte

	count int
	roots [2]reference
	keep  func(node []byte) // unless it is nil

	mu      sync.Mutex
	failure error
	failed  int // the number of the node that failure is about
}

// A batch is some nodes in a row.
type batch struct {
	data    []byte
	earlier int
	heads   spill.View
}

const batchBytes = 1 << 13

// heads has the heads of the nodes so far, each as four numbers of 32 bits and the states.
type heads struct {
	spill.View
	buffer []byte
}

const headBytes = 16

func (h *head) appendTo(dst []byte) []byte {
	flags := h.prover | h.turn<<1
	if h.weaker {
		flags |= 4
	}
	for _, x := range [...]int{flags, h.score, h.owed, h.left - 1} {
		dst = binary.LittleEndian.AppendUint32(dst, uint32(x))
	}
	return append(dst, h.states...)
}

func (h *heads) of(number int) (head, error) {
	record, err := h.At(number-1, h.buffer)
	field := func(i int) int { return int(int32(binary.LittleEndian.Uint32(record[4*i:]))) }
	return head{bound{field(0) & 1, field(1)}, field(0)&4 != 0, tempo{field(0) >> 1 & 1, field(2), field(3) + 1}, record[headBytes:]}, err
}

func (g *game) recordSize() int { return headBytes + (pairs(g.n)+3)/4 }

// readForm reads the form of the next node, which version 1 leaves out.
func (s *pass) readForm(in *reader) int {
	if s.version == 1 {
		return formLinks
	}
	return in.number("the form of a node", formEnd, formAdvance)
}

// newVerifier returns a verifier with a game of its own.
func (s *pass) newVerifier() *verifier {
	g := &game{version: s.version, searches: &searches{ctx: s.ctx, maxSteps: s.maxSteps}}
	g.readHeader(&reader{data: s.header}, s.opt) // which has been read without an error
	v := newVerifier(g)
	v.heads.buffer = make([]byte, g.recordSize())
	return v
}

// run reads the body, and returns the score that it proves.
func (s *pass) run(in *reader) (score int, err error) {
	if err := s.readHeader(in, s.opt); err != nil || !in.fits(in.at) {
		return 0, in.blame(err)
	}
	s.header, score = in.cut(), in.signed()
	list := spill.New(s.recordSize(), s.opt.Memory/4*3)
	defer list.Close()
	v := s.newVerifier()
	if err := s.nodes(in, list, v); err != nil {
		return 0, err
	}
	// The score is pinned by a bound from each side.
	s.roots = [2]reference{s.readReference(in), s.readReference(in)}
	if !in.has(sumSize) || in.has(sumSize+1) {
		return 0, in.blame(errors.New("bytes are missing or left over after the proof"))
	}
	v.earlier = s.count
	v.heads.View, err = list.View()
	for prover := 0; prover < 2 && err == nil; prover++ {
		if wrong := v.root(s.roots[prover], bound{prover, score}); wrong != nil || v.gaveUp != nil {
			err = fmt.Errorf("the start, for %s: %w", s.Roles[prover], cmp.Or(v.gaveUp, wrong))
		}
	}
	return score, err
}

// nodes verifies all the nodes. With one thread that happens here and with v, as it does for a very large node.
func (s *pass) nodes(in *reader, list *spill.List, v *verifier) error {
	threads := s.opt.Threads
	if threads == 0 && !s.foreign {
		threads = runtime.GOMAXPROCS(0)
	}
	threads = min(threads, 1+int(s.opt.Memory/4/(threadBytes+64*int64(len(s.header)))))
	batches, started := make(chan batch), 0
	var others sync.WaitGroup
	err := s.split(in, list, func(b batch) {
		if threads <= 1 || b.earlier == 0 || len(b.data) > 8*batchBytes {
			s.verify(v, b)
			return
		}
		if started < threads {
			started++
			v := s.newVerifier()
			others.Go(func() {
				for b := range batches {
					s.verify(v, b)
				}
			})
		}
		batches <- b
	})
	close(batches)
	others.Wait()
	return cmp.Or(s.failure, err)
}

// threadBytes is about the most that a verifier uses, beside its copy of a hypergraph.
const threadBytes = 8 << 20

// split reads the nodes, until they end or one has failed.
func (s *pass) split(in *reader, list *spill.List, hand func(batch)) error {
	declared := -1
	if s.version == 1 {
		declared = in.number("the number of nodes", 0, largest)
	}
	in.cut()
	var x node
	var record []byte
	for earlier, ended := 0, false; !ended && s.firstFailure() == nil; earlier = s.count {
		for in.at < batchBytes && !ended {
			start, form := in.at, formEnd
			if s.count != declared {
				form = s.readForm(in)
			}
			ended = form == formEnd
			if !ended {
				s.readNode(in, form, &x)
				s.count++
				record = x.appendTo(record[:0])
				list.Add(record)
			}
			if !in.fits(in.at - start) {
				return fmt.Errorf("node %d: %w", s.count, in.err)
			}
			if s.keep != nil && !ended {
				s.keep(in.data[start:in.at])
			}
		}
		view, err := list.View()
		if err != nil {
			return err
		}
		hand(batch{in.cut(), earlier, view})
		if s.opt.Progress != nil {
			s.opt.Progress(s.count)
		}
	}
	return nil
}

// verify checks a batch, and notes its first failure.
func (s *pass) verify(v *verifier, b batch) {
	defer func() {
		if cause := recover(); cause != nil { // in a function of the caller's
			s.fail(v.earlier+1, fmt.Errorf("panic: %v", cause))
		}
	}()
	var x node
	in := &reader{data: b.data}
	v.heads.View = b.heads
	for v.earlier = b.earlier; in.has(1); v.earlier++ {
		form := s.readForm(in)
		if form == formEnd {
			return
		}
		v.real.readNode(in, form, &x)
		// A search that gave up has found nothing, so no verdict stands after one.
		if err := v.node(&x); err != nil || v.gaveUp != nil || s.ctx.Err() != nil {
			s.fail(v.earlier+1, cmp.Or(v.gaveUp, s.ctx.Err(), err))
			return
		}
	}
}

func (s *pass) fail(number int, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.failure == nil || number < s.failed {
		s.failure, s.failed = fmt.Errorf("node %d: %w", number, err), number
	}
}

func (s *pass) firstFailure() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.failure
}
