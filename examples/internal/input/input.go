// Package input turns text as people save it into plain UTF-8.
package input

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

// Text returns the text in r. It undoes gzip, then UTF-16 in either byte order,
// drops a leading byte-order mark, and ends each line with "\n" alone. It reads
// nothing until it is read, and holds back no complete line.
func Text(r io.Reader) io.Reader { return &text{src: r} }

type text struct {
	src     io.Reader
	opened  bool
	afterCR bool
}

func (t *text) Read(p []byte) (int, error) {
	if !t.opened {
		t.src, t.opened = open(t.src), true
	}
	for {
		n, err := t.src.Read(p)
		kept := 0
		for _, c := range p[:n] {
			skip := c == '\n' && t.afterCR
			t.afterCR = c == '\r'
			if t.afterCR {
				c = '\n'
			}
			if !skip {
				p[kept] = c
				kept++
			}
		}
		if kept > 0 || n == 0 || err != nil {
			return kept, err
		}
	}
}

// foreign has the first bytes of formats that are not read, and what to do instead.
var foreign = []struct{ magic, advice string }{
	{"\xfd7zXZ\x00", "compressed with xz; pipe it through xz -dc"},
	{"\x28\xb5\x2f\xfd", "compressed with zstd; pipe it through zstd -dc"},
	{"BZh9", "compressed with bzip2; pipe it through bzip2 -dc"},
	{"PK\x03\x04", "a zip archive or a spreadsheet; unpack it, or save it as text"},
	{"\xff\xfe\x00\x00", "UTF-32; save it as UTF-8"},
	{"\x00\x00\xfe\xff", "UTF-32; save it as UTF-8"},
}

func open(src io.Reader) io.Reader {
	r := bufio.NewReader(&sticky{src: src})
	if starts(r, "\x1f\x8b") {
		z, err := gzip.NewReader(r)
		if err != nil {
			return &sticky{err: fmt.Errorf("the gzip data is damaged: %w", err)}
		}
		r = bufio.NewReader(&sticky{src: z, cause: "the gzip data is damaged"})
	}
	for _, f := range foreign {
		if starts(r, f.magic) {
			return &sticky{err: errors.New("the input is " + f.advice)}
		}
	}
	// Without a mark, UTF-16 shows by the zero half of its first character.
	head, _ := r.Peek(2)
	zero := bytes.IndexByte(head, 0)
	switch {
	case skip(r, "\xff\xfe") || zero == 1:
		return &wide{src: r, order: binary.LittleEndian}
	case skip(r, "\xfe\xff") || zero == 0 && len(head) == 2:
		return &wide{src: r, order: binary.BigEndian}
	}
	skip(r, "\xef\xbb\xbf")
	return r
}

// starts waits for no more bytes than it takes to tell.
func starts(r *bufio.Reader, prefix string) bool {
	for i := range len(prefix) {
		if head, err := r.Peek(i + 1); err != nil || head[i] != prefix[i] {
			return false
		}
	}
	return true
}

func skip(r *bufio.Reader, prefix string) bool {
	ok := starts(r, prefix)
	if ok {
		r.Discard(len(prefix))
	}
	return ok
}

// A sticky repeats its first error, so that peeking cannot lose it.
type sticky struct {
	src   io.Reader
	cause string
	err   error
}

func (s *sticky) Read(p []byte) (n int, err error) {
	if s.err == nil {
		n, s.err = s.src.Read(p)
		if s.err != nil && s.err != io.EOF && s.cause != "" {
			s.err = fmt.Errorf("%s: %w", s.cause, s.err)
		}
	}
	return n, s.err
}

// A wide decodes UTF-16.
type wide struct {
	src     *bufio.Reader
	order   binary.ByteOrder
	decoded bytes.Buffer
	err     error
}

func (w *wide) Read(p []byte) (int, error) {
	for w.err == nil && (w.decoded.Len() == 0 || w.decoded.Len() < len(p) && w.src.Buffered() >= 4) {
		var r rune
		r, w.err = w.unit()
		if w.err == nil && utf16.IsSurrogate(r) {
			var low rune
			low, w.err = w.unit()
			r = utf16.DecodeRune(r, low)
			if r == utf8.RuneError && (w.err == nil || w.err == io.EOF) {
				w.err = errors.New("the UTF-16 text has half of a surrogate pair")
			}
		}
		if w.err == nil {
			w.decoded.WriteRune(r)
		}
	}
	if w.decoded.Len() > 0 {
		return w.decoded.Read(p)
	}
	return 0, w.err
}

func (w *wide) unit() (rune, error) {
	b, err := w.src.Peek(2)
	if err == io.EOF && len(b) == 1 {
		return 0, errors.New("the UTF-16 text ends within a character")
	}
	if err != nil {
		return 0, err
	}
	defer w.src.Discard(2)
	return rune(w.order.Uint16(b)), nil
}
