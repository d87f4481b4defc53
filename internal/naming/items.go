package naming

import (
	"slices"
	"strconv"
	"strings"
)

// Format writes a list of items of size names each, as in "a-b,c-d" for two edges. Names may contain
// dashes and commas. If the text would then be read as another list, all of them get double quotes.
func Format(names []string, size int, numbers ...int) string {
	join := func(spell func(string) string) string {
		var text strings.Builder
		for i, number := range numbers {
			if i > 0 {
				text.WriteByte(separator(i, size))
			}
			text.WriteString(spell(Name(names, number)))
		}
		return text.String()
	}
	plain := join(func(name string) string { return name })
	if read := readExactly(plain, names, size); read != nil && !slices.Equal(read, numbers) {
		return join(strconv.Quote)
	}
	return plain
}

// ParseItems is the inverse of [Format]. Any other text is read by [Parse], so the last item may be short.
func ParseItems(text string, names []string, size, count int, kind string) ([]int, error) {
	if numbers := readExactly(strings.TrimSpace(text), names, size); numbers != nil {
		return numbers, nil
	}
	return Parse(text, names, count, kind)
}

// separator returns what stands before name i of a list.
func separator(i, size int) byte {
	if i%size == 0 {
		return ','
	}
	return '-'
}

// readExactly reads whole items. It allows a plus sign for a comma, and either after the last item. Where several
// names fit, it takes the longest after which the rest can be read. It returns nil if there is no reading.
func readExactly(text string, names []string, size int) []int {
	failed := map[[2]int]bool{}
	var read func(text string, i int) []int
	read = func(text string, i int) []int {
		state := [2]int{len(text), i % size}
		if failed[state] {
			return nil
		}
		for _, c := range candidates(text, names) {
			rest, goesOn := strings.CutPrefix(text[c.length:], string(separator(i+1, size)))
			if !goesOn && (i+1)%size == 0 {
				rest, goesOn = strings.CutPrefix(rest, "+")
			}
			if rest == "" && (i+1)%size == 0 {
				return []int{c.number}
			}
			if !goesOn {
				continue
			}
			if later := read(rest, i+1); later != nil {
				return append([]int{c.number}, later...)
			}
		}
		failed[state] = true
		return nil
	}
	return read(text, 0)
}

// A candidate is a name that some text begins with, in so many bytes.
type candidate struct{ number, length int }

// candidates returns a name in quotes first, and then the others from the longest down.
func candidates(text string, names []string) (found []candidate) {
	for i, name := range names {
		if strings.HasPrefix(text, name) {
			found = append(found, candidate{i, len(name)})
		}
	}
	slices.SortFunc(found, func(a, b candidate) int { return b.length - a.length })
	quoted, _ := strconv.QuotedPrefix(text)
	name, _ := strconv.Unquote(quoted)
	if i := slices.Index(names, name); i >= 0 && strings.HasPrefix(text, `"`) {
		found = slices.Insert(found, 0, candidate{i, len(quoted)})
	}
	return found
}
