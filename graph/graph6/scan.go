package graph6

import (
	"bufio"
	"errors"
	"fmt"
)

const (
	endOfLine = -1
	maxText   = 4096 // the bytes of a line that are kept
)

// A scanner yields one line after another, a byte at a time, so that no long line is
// held in memory. It never reads past the end of the current line.
type scanner struct {
	in      *bufio.Reader
	c       int // the current byte, or endOfLine
	line    int
	column  int
	afterCR bool   // the last byte was CR, so an LF ends no further line
	head    []byte // the first two bytes of the input
	text    []byte // the start of the line, for errors
	err     error  // why the input ended; io.EOF if it simply did
}

func newScanner(in *bufio.Reader) scanner { return scanner{in: in, c: endOfLine} }

// nextLine drops the rest of this line, and reports whether another follows.
func (s *scanner) nextLine() bool {
	s.skipLine()
	if s.err != nil {
		return false
	}
	s.column, s.text = 0, s.text[:0]
	s.advance()
	if s.err != nil {
		return false
	}
	s.line++
	return true
}

func (s *scanner) skipLine() {
	for s.c != endOfLine {
		s.advance()
	}
}

func (s *scanner) advance() {
	b, err := s.in.ReadByte()
	if err == nil && b == '\n' && s.afterCR {
		b, err = s.in.ReadByte()
	}
	if err == nil && len(s.head) < 2 {
		s.head = append(s.head, b)
		err = foreign(s.head)
	}
	s.c, s.err, s.afterCR = int(b), err, b == '\r'
	s.column++
	if err != nil || b == '\n' || b == '\r' {
		s.c = endOfLine
	} else if len(s.text) < maxText {
		s.text = append(s.text, b)
	}
}

// wholeLine reads on, and returns the text of this line as far as it is kept.
func (s *scanner) wholeLine() string {
	for s.c != endOfLine && len(s.text) < maxText {
		s.advance()
	}
	return string(s.text)
}

// foreign recognises the start of input that has to be decoded first. Reading on
// could mistake stray bytes for graphs.
func foreign(head []byte) error {
	switch {
	case len(head) < 2:
		return nil
	case string(head) == "\x1f\x8b":
		return errors.New("the input is compressed with gzip; decompress it first")
	case string(head) == "\xff\xfe", string(head) == "\xfe\xff":
		return errors.New("the input is UTF-16; convert it to ASCII or UTF-8 first")
	case head[0] == 0, head[1] == 0:
		return errors.New("the input is UTF-16 or binary; it must be ASCII or UTF-8 text")
	}
	return nil
}

// accept consumes as much of text as comes next, and reports whether all did.
func (s *scanner) accept(text string) bool {
	for i := range len(text) {
		if s.c != int(text[i]) {
			return false
		}
		s.advance()
	}
	return true
}

func (s *scanner) atSpace() bool { return s.c == ' ' || s.c == '\t' || s.c == '\f' || s.c == '\v' }

// six consumes a byte of a graph and returns its bits, if such a byte comes next.
func (s *scanner) six() (value int, ok bool) {
	if !s.atData() {
		return 0, false
	}
	value = s.c - zero
	s.advance()
	return value, true
}

// sixes appends the bits of the bytes of a graph that come next, until dst has the given
// length. It takes what has arrived in one go.
func (s *scanner) sixes(dst []byte, length int) []byte {
	for len(dst) < length && s.atData() {
		dst = append(dst, byte(s.c-zero))
		ahead, _ := s.in.Peek(min(s.in.Buffered(), length-len(dst)))
		count := 0
		for ; len(s.head) == 2 && count < len(ahead) && ahead[count]-zero <= ones; count++ {
			dst = append(dst, ahead[count]-zero)
		}
		s.text = append(s.text, ahead[:min(count, maxText-len(s.text))]...)
		s.in.Discard(count)
		s.column += count
		s.advance()
	}
	return dst
}

func (s *scanner) atData() bool { return s.c >= zero && s.c <= zero+ones }

// skipPreamble consumes all that may stand before a graph: files that were joined
// bring their byte-order marks and headers to the start of any line.
func (s *scanner) skipPreamble() error {
	for {
		switch column := s.column; {
		case s.atSpace():
			s.advance()
		case s.c == '#':
			s.skipLine()
		case s.c == 0xef:
			if !s.accept("\xef\xbb\xbf") {
				return badByte(0xef, column)
			}
		case s.c == '>':
			if err := s.header(); err != nil {
				return err
			}
		default:
			return nil
		}
	}
}

var errDirected = errors.New("the graph is directed (digraph6); only graph6 and sparse6 are read")

func (s *scanner) header() error {
	if s.accept(">>") {
		switch s.c {
		case 'g':
			if s.accept("graph6<<") {
				return nil
			}
		case 's':
			if s.accept("sparse6<<") {
				return nil
			}
		case 'd':
			if s.accept("digraph6<<") {
				return errDirected
			}
		}
	}
	return errors.New("unknown header; the valid ones are >>graph6<< and >>sparse6<<")
}

// finish checks what stopped the bytes of a graph: only white space and a comment
// may follow them.
func (s *scanner) finish() error {
	if s.c != endOfLine && !s.atSpace() {
		return badByte(s.c, s.column)
	}
	for s.atSpace() {
		s.advance()
	}
	if s.c != endOfLine && s.c != '#' {
		return fmt.Errorf("more text follows white space, in column %d; a line holds one graph, without spaces", s.column)
	}
	s.skipLine()
	return nil
}

func badByte(c, column int) error {
	const valid = "a graph has only the characters from ? to ~"
	switch {
	case c == 0:
		return fmt.Errorf("a zero byte in column %d, as in UTF-16 or binary data; %s", column, valid)
	case c < ' ' || c > '~':
		return fmt.Errorf("bad byte 0x%02x in column %d; %s", c, column, valid)
	}
	return fmt.Errorf("bad character %q in column %d; %s", rune(c), column, valid)
}
