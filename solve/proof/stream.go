package proof

import (
	"bufio"
	"compress/gzip"
	"encoding/binary"
	"io"
)

// The steps of a strategy certificate.
const (
	stepKnown = iota
	stepProved
	stepForget
)

// A stream is the body of a strategy certificate. It keeps its first write error.
type stream struct {
	out    *bufio.Writer
	packer *gzip.Writer
}

// newStream writes the head of a certificate.
func newStream(w io.Writer, version byte, name, words string, score int) (*stream, error) {
	if _, err := w.Write(append([]byte("ggstrat"), version)); err != nil {
		return nil, err
	}
	packer, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
	s := &stream{bufio.NewWriter(packer), packer}
	for _, text := range []string{name, words} {
		s.put(int64(len(text)))
		s.out.WriteString(text)
	}
	return s, s.put(int64(score))
}

func (s *stream) put(x int64) error {
	_, err := s.out.Write(binary.AppendVarint(s.out.AvailableBuffer(), x))
	return err
}

// putStep writes a step, and the relabelling of its position.
func (s *stream) putStep(step int64, labels []int) error {
	s.put(step)
	err := s.put(int64(len(labels)))
	for _, label := range labels {
		s.put(int64(label))
	}
	return err
}

func (s *stream) close() error {
	if err := s.out.Flush(); err != nil {
		return err
	}
	return s.packer.Close()
}
