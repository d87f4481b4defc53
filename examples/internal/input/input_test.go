package input

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"
)

func packed(text string) string {
	var b bytes.Buffer
	z := gzip.NewWriter(&b)
	io.WriteString(z, text)
	z.Close()
	return b.String()
}

func widened(text string, order binary.ByteOrder) string {
	b, _ := binary.Append(nil, order, utf16.Encode([]rune(text)))
	return string(b)
}

func TestText(t *testing.T) {
	want := strings.Repeat("C~\n# δ 𝔾\n\n", 1000)
	for name, data := range map[string]string{
		"plain":            want,
		"UTF-8 mark":       "\ufeff" + want,
		"PowerShell":       widened("\ufeff"+want, binary.LittleEndian),
		"big-endian":       widened("\ufeff"+want, binary.BigEndian),
		"gzip":             packed(want),
		"two gzip members": packed(want[:100]) + packed(want[100:]),
		"UTF-16 in gzip":   packed(widened("\ufeff"+want, binary.LittleEndian)),
	} {
		for _, r := range []io.Reader{strings.NewReader(data), iotest.OneByteReader(strings.NewReader(data))} {
			if got, err := io.ReadAll(Text(r)); err != nil || string(got) != want {
				t.Errorf("%s: got %.30q, %v", name, got, err)
			}
		}
	}
	for _, short := range []string{"", "?", "BZ", "PK"} {
		if got, err := io.ReadAll(Text(strings.NewReader(short))); err != nil || string(got) != short {
			t.Errorf("%q: got %q, %v", short, got, err)
		}
	}
}

func TestDamage(t *testing.T) {
	good := packed("C~\n")
	for data, want := range map[string]string{
		good[:5]:                  "gzip",
		good[:len(good)-1]:        "gzip",
		good + "trailing garbage": "gzip",
	} {
		if _, err := io.ReadAll(Text(strings.NewReader(data))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", data, err, want)
		}
	}
	// This reader fails only once, at the second byte, which is peeked at.
	r := iotest.TimeoutReader(iotest.OneByteReader(strings.NewReader("C~\n")))
	if _, err := io.ReadAll(Text(r)); !errors.Is(err, iotest.ErrTimeout) {
		t.Errorf("got %v", err)
	}
}
