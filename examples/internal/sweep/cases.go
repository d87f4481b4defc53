// Package sweep turns words with ranges into cases, keeps their results, and lays them out as a table.
package sweep

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/internal/lazy"
)

const maxCases = 100_000

// An Axis is a key that was given as a range, or more than once.
type Axis struct {
	Key    string
	Values []string
}

// A Case is one value of each axis.
type Case struct {
	Values []string
	Words  []string // of its game
}

// numbers matches a value up to its first range, the two ends, and the rest. A dash is a minus sign
// only at the start or after a colon. Files and lists have no ranges.
var numbers = lazy.Regexp(`^(?:(|[^@[{]*?:)(-\d+)|([^@[{]*?)(\d+))\.\.(-?\d+)(.*)$`)

// expand returns the values that one word stands for, and whether it has a range.
func expand(key, value string) (values []string, isRange bool, err error) {
	m := numbers().FindStringSubmatch(value)
	if m == nil || key == "file" || key == "names" {
		return []string{value}, false, nil
	}
	before, after := m[1]+m[3], m[6]
	from, errFrom := strconv.ParseInt(m[2]+m[4], 10, 32)
	to, errTo := strconv.ParseInt(m[5], 10, 32)
	ends, _, err := expand(key, after)
	switch {
	case err != nil:
		return nil, true, err
	case strings.HasSuffix(before, ".") || strings.HasPrefix(after, "."):
		return nil, true, errors.New("a range is of whole numbers; repeat the key for others")
	case errFrom != nil || errTo != nil || (to-from+1)*int64(len(ends)) > maxCases:
		return nil, true, fmt.Errorf("a sweep has at most %d cases", maxCases)
	case from > to:
		return nil, true, errors.New("a range goes upwards")
	}
	for x := from; x <= to; x++ {
		for _, end := range ends {
			values = append(values, fmt.Sprint(before, x, end))
		}
	}
	return values, true, nil
}

// A Grid has every case of some words. It makes each when asked, as there may be very many.
type Grid struct {
	Axes []Axis

	fixed  []string // the words that are no keys
	keys   []Axis
	isAxis map[string]bool
	count  int
}

// NewGrid reads words in which values may be ranges, and keys may be repeated.
func NewGrid(words []string) (*Grid, error) {
	g := &Grid{isAxis: map[string]bool{}, count: 1}
	seen := map[[2]string]bool{}
	for _, word := range words {
		key, value, ok := strings.Cut(word, "=")
		if !ok {
			g.fixed = append(g.fixed, word)
			continue
		}
		key = strings.ToLower(key)
		values, isRange, err := expand(key, value)
		if err != nil {
			return nil, fmt.Errorf("%s=%s: %w", key, value, err)
		}
		i := slices.IndexFunc(g.keys, func(a Axis) bool { return a.Key == key })
		g.isAxis[key] = isRange || i >= 0
		if i < 0 {
			i, g.keys = len(g.keys), append(g.keys, Axis{Key: key})
		}
		for _, value := range values {
			if pair := [2]string{key, value}; !seen[pair] {
				g.keys[i].Values, seen[pair] = append(g.keys[i].Values, value), true
			}
		}
	}
	for _, a := range g.keys {
		if len(a.Values) > maxCases/g.count {
			return nil, fmt.Errorf("a sweep has at most %d cases", maxCases)
		}
		g.count *= len(a.Values)
		if g.isAxis[a.Key] {
			g.Axes = append(g.Axes, a)
		}
	}
	return g, nil
}

// Len returns the number of cases.
func (g *Grid) Len() int { return g.count }

// Case returns a case by its number. The last axis changes fastest.
func (g *Grid) Case(i int) Case {
	c, stride := Case{Words: slices.Clone(g.fixed)}, g.count
	for _, a := range g.keys {
		stride /= len(a.Values)
		value := a.Values[i/stride%len(a.Values)]
		c.Words = append(c.Words, a.Key+"="+value)
		if g.isAxis[a.Key] {
			c.Values = append(c.Values, value)
		}
	}
	return c
}
