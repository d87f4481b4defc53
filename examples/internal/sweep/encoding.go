package sweep

import (
	"bytes"
	"compress/gzip"
	"io"
	"math"

	"golang.org/x/text/encoding/unicode"
)

// An encoding is how a file holds its text, which whatever is added must follow.
type encoding struct {
	gzip bool
	mark string // the first two bytes of the text, which in UTF-16 give the byte order
}

func encodingOf(file io.ReaderAt) (e encoding) {
	var text io.Reader = io.NewSectionReader(file, 0, math.MaxInt64)
	if unpacked, err := gzip.NewReader(io.NewSectionReader(file, 0, math.MaxInt64)); err == nil {
		text, e.gzip = unpacked, true
	}
	mark, _ := io.ReadAll(io.LimitReader(text, 2))
	e.mark = string(mark)
	return e
}

// encode returns what to append to the file. A gzip file may consist of several streams.
func (e encoding) encode(text string) []byte {
	orders := map[string]unicode.Endianness{"\xff\xfe": unicode.LittleEndian, "\xfe\xff": unicode.BigEndian}
	if order, ok := orders[e.mark]; ok {
		text, _ = unicode.UTF16(order, unicode.IgnoreBOM).NewEncoder().String(text)
	}
	if !e.gzip {
		return []byte(text)
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	io.WriteString(w, text)
	w.Close()
	return packed.Bytes()
}
