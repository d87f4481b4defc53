// Package naming writes and reads vertices and points by their names. Without names they
// are the numbers from 0.
package naming

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/graphgames/graphgames/internal/lazy"
)

// Check refuses names that cannot be told apart or printed.
func Check(names []string) error {
	seen := map[string]bool{}
	for _, name := range names {
		if seen[name] || name == "" || name != strings.TrimSpace(name) || strings.ContainsFunc(name, unicode.IsControl) {
			return fmt.Errorf("the name %.40q is repeated, or is not plain text", name)
		}
		seen[name] = true
	}
	return nil
}

var wholeNumber = lazy.Regexp(`^\+?0*(\d+?)(?:\.0*)?$`)

// Normal spells a whole number in one way, and reports whether the name is one.
func Normal(name string) (string, bool) {
	if name == "" || name[0] > '9' {
		return name, false
	}
	if m := wholeNumber().FindStringSubmatch(name); m != nil {
		return m[1], true
	}
	return name, false
}

// Compare puts the shorter names first, and then goes by the alphabet, so numbers ascend.
func Compare(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }

// Name returns the name of number i, which may be out of range.
func Name(names []string, i int) string {
	if i >= 0 && i < len(names) {
		return names[i]
	}
	return strconv.Itoa(i)
}

// Parse reads a list of names, of which there are count, between dashes, commas, plus
// signs or spaces. Names may contain those too, and then the longest that fits is taken.
// The error continues a sentence about the text, in which kind says what is named.
func Parse(text string, names []string, count int, kind string) (numbers []int, err error) {
	for text = strings.TrimLeft(text, gaps); text != ""; {
		word := text[:strings.IndexAny(text+" ", gaps+"-")]
		found, err := strconv.Atoi(word)
		if names != nil {
			found, err = longest(text, names), nil
			word = Name(names, found)
		}
		if err != nil || found < 0 || found >= count {
			return nil, fmt.Errorf("has %.40q where a %s from %s to %s belongs", strings.Fields(text)[0], kind, Name(names, 0), Name(names, count-1))
		}
		numbers, text = append(numbers, found), text[len(word):]
		if rest := strings.TrimLeft(text, " "); strings.HasPrefix(text, "-") || strings.HasPrefix(rest, "- ") {
			text = rest[1:]
		}
		text = strings.TrimLeft(text, gaps)
	}
	return numbers, nil
}

const gaps = ",+ \t\r\n\v\f\u0085\u00a0"

// longest returns the longest name that text begins with as a whole, or -1.
func longest(text string, names []string) int {
	found := -1
	for i, name := range names {
		rest, ok := strings.CutPrefix(text, name)
		if ok && strings.IndexAny(rest+" ", gaps+"-") == 0 && (found < 0 || len(name) > len(names[found])) {
			found = i
		}
	}
	return found
}
