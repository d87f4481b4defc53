// Package input turns a stream as people save it into plain UTF-8.
package input

import (
	"bufio"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"unicode/utf8"

	"github.com/graphgames/graphgames/internal/plaintext"
)

// Text returns the text in r. It undoes gzip, and then follows a byte-order mark. It reads
// nothing until it is read.
func Text(r io.Reader) io.Reader {
	return &unpacking{src: bufio.NewReaderSize(r, 1<<16)}
}

// Open is [Text] for a file.
func Open(name string) (io.ReadCloser, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	return struct {
		io.Reader
		io.Closer
	}{Text(f), f}, nil
}

type unpacking struct {
	src    *bufio.Reader
	plain  io.Reader // once it is known
	packed bool
}

func (u *unpacking) Read(p []byte) (n int, err error) {
	if u.plain == nil {
		head, err := u.src.Peek(1)
		if err != nil {
			return 0, err
		}
		u.plain = u.src
		if head[0] == 0x1f {
			z, err := gzip.NewReader(u.src)
			if err != nil {
				return 0, fmt.Errorf("the gzip data is damaged: %w", err)
			}
			u.plain, u.packed = z, true
		}
		// The decoder waits for three bytes, and a first line such as "@\n" has only two.
		if u.packed || head[0] >= utf8.RuneSelf {
			u.plain = plaintext.Decode(u.plain)
		}
	}
	n, err = u.plain.Read(p)
	if u.packed && err != nil && err != io.EOF {
		err = fmt.Errorf("the gzip data is damaged: %w", err)
	}
	return n, err
}
