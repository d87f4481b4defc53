package formats

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/internal/lazy"
)

// Any line of words or numbers is a set. So this file holds the signs that a line is something else.

// readTable reads a set a line.
func (s *setBuilder) readTable(f file) error {
	table, _ := f.table()
	if err := cmp.Or(checkCounts(table), s.read(table)); err != nil || s.Count() == 0 {
		return err
	}
	long := func(l label) bool { return len([]rune(l.name)) > 1 }
	if top := first(table); len(s.points) == s.Count() && slices.ContainsFunc(s.all, long) {
		return top.errorf("each line is one word, like %.40q: put spaces between its points, or if it is one point, %s",
			top.text, inBraces)
	}
	if i := s.stray(); i >= 0 {
		r := first(after(table, i))
		return r.errorf("%.60q begins unlike the other sets, as a header, a total or the name of a set does: "+
			"remove that, or if it is all a set, %s", r.text, inBraces)
	}
	return cmp.Or(s.checkExtras(first(table)), s.checkTwins(), s.checkKinds())
}

var (
	fraction  = lazy.Regexp(`^\d*\.\d+$`)
	thousands = lazy.Regexp(`^[1-9]\d{0,2}\.000$`)
)

// checkExtras refuses numbers that may be about a set and not in it: its weight, its size, or a 0 that ends it.
func (s *setBuilder) checkExtras(top row) error {
	whole := slices.ContainsFunc(s.all, func(l label) bool { return l.first.isNumber() && l.name == l.first.text })
	if i := slices.IndexFunc(s.all, func(l label) bool { return fraction().MatchString(l.name) }); whole && i >= 0 {
		return onLine(s.all[i].line, fmt.Errorf("%s could be a weight: remove it, or if it is a point, %s",
			s.all[i].name, inBraces))
	}
	for t, point := range s.seen {
		if whole && thousands().MatchString(t.text) {
			return fmt.Errorf("%s could be %s or %[2]s000: write it without the full stop", t.text, s.all[point].name)
		}
	}
	sized, ended, varied := true, s.Count() > 1, false
	for i := 0; i < s.Count() && (sized || ended); i++ {
		set := s.at(i)
		sized = sized && s.all[set[0]].name == strconv.Itoa(len(set)-1)
		ended = ended && len(set) > 2 && s.all[set[len(set)-1]].name == "0"
		varied = varied || len(set) != len(top.cells)
	}
	if sized && varied || ended {
		return top.errorf("each line begins with the size of the rest, or ends in 0: remove that, or if it is a point, %s",
			inBraces)
	}
	return nil
}

// The kinds of label. The points of one table are mostly of one kind.
const (
	numberKind = iota // such as 7, -1, 1.5 or 2'
	codeKind          // with no two letters in a row, such as a, p1 or 0-1
	wordKind
	phraseKind   // several words, not all of them capitalised
	infinityKind // a point that designs add to numbers
	kinds
)

var (
	numeral    = lazy.Regexp(`^[-+]?\d*\.?\d+['′]*$`)
	infinity   = lazy.Regexp(`(?i)^(?:inf|infinity|oo|∞)$`)
	phrase     = lazy.Regexp(`^\p{Ll}.* | \p{Ll}`)
	remarkWord = lazy.Regexp(`(?i)^(?:remark|note|comment|description|status|label|name|type|weight)s?$`)
)

func (l label) kind() int {
	switch {
	case l.first.isNumber() || numeral().MatchString(l.name):
		return numberKind
	case infinity().MatchString(l.name):
		return infinityKind
	case phrase().MatchString(l.name):
		return phraseKind
	case longWords().MatchString(l.name):
		return wordKind
	}
	return codeKind
}

// checkKinds refuses labels that may be about a set and not in it, as a remark is, or be damaged numbers. Numbers
// mix with no other kind. Any other kind but the commonest must also stand within some line, and not just at the ends.
func (s *setBuilder) checkKinds() error {
	var count, inner [kinds]int
	kindOf := make([]int, len(s.all))
	for point, l := range s.all {
		kindOf[point] = l.kind()
		count[kindOf[point]] += s.degrees[point]
	}
	for i := range s.Count() {
		set := s.at(i)
		from, to := 0, len(set)
		for from < to && kindOf[set[from]] == kindOf[set[0]] {
			from++
		}
		for from < to && kindOf[set[to-1]] == kindOf[set[len(set)-1]] {
			to--
		}
		for _, point := range set[from:to] {
			inner[kindOf[point]]++
		}
	}
	commonest := slices.Index(count[:], slices.Max(count[:]))
	for point, l := range s.all {
		kind := kindOf[point]
		proper := kind == wordKind && strings.Contains(l.name, " ") // as New York is
		mixed := kind != commonest && kind != infinityKind &&
			(min(kind, commonest) == numberKind || inner[kind] == 0 && !proper)
		if mixed || l.line == s.all[0].line && s.degrees[point] == 1 && remarkWord().MatchString(l.name) {
			return onLine(l.line, fmt.Errorf("%.40q is unlike the other points, as a remark or a damaged number is: "+
				"remove or mend it, or if it is a point, %s", l.name, inBraces))
		}
	}
	return nil
}

// checkCounts refuses a first line that could count the sets or the points below it, as that of hMETIS does.
func checkCounts(table rows) error {
	top, counts := first(table), []int(nil)
	for _, t := range top.cells {
		n, err := strconv.Atoi(t.name())
		if err != nil || len(counts) == 3 {
			return nil
		}
		counts = append(counts, n)
	}
	// The third number of hMETIS says whether the sets have weights, and whether the points do, on lines of their own.
	if len(counts) == 0 || len(counts) == 3 && !slices.Contains([]int{0, 1, 10, 11}, counts[2]) {
		return nil
	}
	lines, lowest, highest := 0, 1, 0
	for r := range after(table, 1) {
		lines++
		for _, t := range r.cells {
			n, err := strconv.Atoi(t.name())
			if err == nil {
				lowest, highest = min(lowest, n), max(highest, n)
			}
		}
	}
	points := highest + 1 - lowest // which count from 0 or 1
	var fits bool
	switch sets := counts[0]; len(counts) {
	case 1:
		fits = sets == lines || sets >= points
	case 2:
		fits = sets == lines && counts[1] >= points || counts[1] == lines && counts[0] >= points
	case 3:
		fits = lines == sets+counts[2]/10*counts[1] && (counts[2] != 0 || counts[1] >= points)
	}
	if fits && lines > 0 {
		return top.errorf("%.60q could be a set, or a count of the sets and points as in hMETIS: "+
			"put # before it if it is a count, and if not, %s", top.text, inBraces)
	}
	return nil
}

var (
	digitRuns  = lazy.Regexp(`\d+`)
	longWords  = lazy.Regexp(`\pL{2,}`)
	oneLetters = lazy.Regexp(`\pL`)
	headerWord = lazy.Regexp(`(?i)^(?:first|second|third|source|target|from|to|` +
		`(?:point|vertex|vertices|node|member|element|item|col|column|set|edge)s?[ _]?\d*)$`)
)

// shape returns what is left of a label when all numbers are alike, all letters, and all longer words.
func shape(name string) string {
	if headerWord().MatchString(name) {
		return "header"
	}
	name = longWords().ReplaceAllString(digitRuns().ReplaceAllString(strings.Trim(name, "-'′"), "0"), "*")
	return oneLetters().ReplaceAllString(name, "a")
}

// stray returns the first set that is led by labels which are in no other set and have a shape that
// is not the commonest, or -1. Numbers after a word are passed over, as in "Total 5", and words after a number.
func (s *setBuilder) stray() int {
	shapes, numeric := make([]int, len(s.all)), make([]bool, len(s.all))
	numberOf := map[string]int{}
	for point, l := range s.all {
		form := shape(l.name)
		if _, ok := numberOf[form]; !ok {
			numberOf[form] = len(numberOf)
		}
		shapes[point], numeric[point] = numberOf[form], l.first.isNumber()
	}
	setsWith, last := make([]int, len(numberOf)), make([]int, len(numberOf))
	for i := range s.Count() {
		for _, point := range s.at(i) {
			if form := shapes[point]; last[form] <= i {
				setsWith[form], last[form] = setsWith[form]+1, i+1
			}
		}
	}
	commonest := slices.Index(setsWith, slices.Max(setsWith))
	if slices.Contains(setsWith[commonest+1:], setsWith[commonest]) {
		commonest = -1
	}
	overlap := slices.Max(s.degrees) > 1
	for i := range s.Count() {
		set := s.at(i)
		usual := func(point uint16) bool {
			// A title is made of words, so above sets that overlap, their shape is no evidence.
			title := i == 0 && overlap && shape(s.all[point].name) == "*"
			return numeric[point] == numeric[set[0]] && (s.degrees[point] > 1 || shapes[point] == commonest && !title)
		}
		if s.Count() > 1 && !slices.ContainsFunc(set, usual) {
			return i
		}
	}
	return -1
}
