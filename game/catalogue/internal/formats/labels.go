package formats

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/graphgames/graphgames/internal/naming"
)

// A token is the label of a vertex or point, as the file has it.
type token struct {
	text string
	kind tokenKind
}

type tokenKind uint8

const (
	bare   tokenKind = iota // must look like a name, so that no syntax is taken for one
	quoted                  // any text, but 1.0 is still the number 1, as a spreadsheet may quote everything
	exact                   // any text, in a format that programs write
)

// name returns the label, with a whole number in its usual spelling.
func (t token) name() string {
	if t.kind == exact {
		return t.text
	}
	name, _ := naming.Normal(t.text)
	return name
}

func (t token) isNumber() bool {
	_, ok := naming.Normal(t.text)
	return ok
}

// hasSpace reports whether the token could be several.
func (t token) hasSpace() bool { return t.kind == bare && strings.Contains(t.text, " ") }

// missing has what programs write in a cell that has no value.
var missing = []string{"NA", "N/A", "NaN", "nan", "None", "null", "NULL", "<NA>"}

func (t token) check() error {
	text := t.text
	switch {
	case text == "" || text != strings.TrimSpace(text):
		return fmt.Errorf("the label %.40q is empty, or has space at an end", text)
	case strings.ContainsFunc(text, isUnprintable):
		return fmt.Errorf("the label %.40q is not plain text; save the file as UTF-8", text)
	case t.kind != bare:
		return nil
	case slices.Contains(missing, text):
		return fmt.Errorf("%s looks like a missing value; remove it, or put it in double quotes if it is a name", text)
	case strings.ContainsFunc(text, isSyntax), strings.Count(text, "<") != strings.Count(text, ">"),
		strings.Contains(text, "--"), strings.Contains(text, "<-"), strings.Contains(text, ".."),
		text[0] == '\'', strings.HasSuffix(text, `\`), !strings.ContainsFunc(text, isSubstance):
		return fmt.Errorf("%.40q is not a label; put it in double quotes if it is one name", text)
	}
	return nil
}

func isUnprintable(r rune) bool {
	const joiners = "\u200c\u200d" // which some scripts need within a word
	return r == unicode.ReplacementChar || !unicode.IsGraphic(r) && !strings.ContainsRune(joiners, r)
}

func isSyntax(r rune) bool {
	return strings.ContainsRune(`,;:|"()[]{}=#“”„‘–—，、；`, r) || r >= '←' && r <= '⇿' || r >= '⟰' && r <= '⟿'
}

func isSubstance(r rune) bool {
	return r > unicode.MaxASCII && r != '…' || unicode.IsLetter(r) || unicode.IsDigit(r)
}

// labels numbers names in the order in which they first stand.
type labels struct {
	most    int
	plural  string // of what is named
	numbers map[string]int
	all     []label

	seen     map[token]int // spares each later occurrence the checks
	families map[string]*family
	twins    error // about the first two names of one family
	meant    bool  // whether two such names stand on one line, which shows that the file tells them apart
}

type label struct {
	name   string
	first  token
	line   int
	family *family
}

// A family is the names that differ only in letter case, in width, or by a full stop.
// It knows which of them stood last, and where.
type family struct{ last, line int }

func newLabels(most int, plural string) labels {
	return labels{
		most: most, plural: plural,
		numbers: map[string]int{}, seen: map[token]int{}, families: map[string]*family{},
	}
}

// add returns the number of a label that stands on a line.
func (l *labels) add(t token, line int) (int, error) {
	number, ok := l.seen[t]
	if !ok {
		var err error
		t.text = strings.Clone(t.text) // or it would keep the whole file in memory
		number, err = l.admit(t, line)
		if err != nil {
			return 0, err
		}
		l.seen[t] = number
	}
	f := l.all[number].family
	l.meant = l.meant || f.line == line && f.last != number
	f.last, f.line = number, line
	return number, nil
}

func (l *labels) admit(t token, line int) (int, error) {
	if err := t.check(); err != nil {
		return 0, err
	}
	name := t.name()
	if number, ok := l.numbers[name]; ok {
		digits := func(t token) int { return strings.IndexByte(strings.TrimPrefix(t.text, "+")+".", '.') }
		if known := l.all[number].first; digits(known) != digits(t) {
			return 0, fmt.Errorf("%.40q and %.40q could be one number or two names; spell them alike, or rename one",
				t.text, known.text)
		}
		return number, nil
	}
	if len(l.all) == l.most {
		return 0, fmt.Errorf("%.40q is over the limit of %d %s", name, l.most, l.plural)
	}
	number, folded := len(l.all), strings.TrimRight(strings.ToLower(width.Fold.String(name)), ".")
	if f := l.families[folded]; f == nil {
		l.families[folded] = &family{last: number}
	} else if twin := l.all[f.last]; l.twins == nil {
		l.twins = onLine(max(line, twin.line), fmt.Errorf("%.40q and %.40q could be one name, typed in two ways; "+
			"spell them alike if so, and rename one if not", twin.name, name))
	}
	l.numbers[name], l.all = number, append(l.all, label{name, t, line, l.families[folded]})
	return number, nil
}

// checkTwins refuses what may be a slip in typing, in the forms that people type.
func (l *labels) checkTwins() error {
	if l.meant {
		return nil
	}
	return l.twins
}

func (l *labels) has(name string) bool {
	_, ok := l.numbers[name]
	return ok
}

// sorted returns the names in the order of [naming.Compare], and the place in that of each label.
func (l *labels) sorted() (names []string, place []int) {
	for _, label := range l.all {
		names = append(names, label.name)
	}
	slices.SortFunc(names, naming.Compare)
	place = make([]int, len(names))
	for i, name := range names {
		place[l.numbers[name]] = i
	}
	return names, place
}
