// Package tex writes text for LaTeX.
package tex

import (
	"fmt"
	"strings"
)

// Escape makes text safe anywhere in a document. It also covers the characters that TeX's
// default font encoding lacks or joins into ligatures. Those of graph6 come from the
// typewriter font, which has all of ASCII in every encoding.
func Escape(words string) string {
	var b strings.Builder
	for _, r := range words {
		switch {
		case strings.ContainsRune("\\{}^_~<>|\"$`", r):
			fmt.Fprintf(&b, `\texttt{\char%d}`, r)
		case strings.ContainsRune("#%&", r):
			b.WriteString(`\` + string(r))
		case r == '[' || r == '*': // which \\ and \item would take for their own
			b.WriteString("{" + string(r) + "}")
		case r == '-' || r == '\'':
			b.WriteString(string(r) + `\kern0pt{}`)
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}
