// Package plaintext turns text as people save it into UTF-8.
package plaintext

import (
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode follows a byte-order mark, of UTF-8 or UTF-16, and drops it. Without one the
// bytes pass as they are.
func Decode(r io.Reader) io.Reader { return transform.NewReader(r, unicode.BOMOverride(transform.Nop)) }
