// Package sweep turns words with ranges into cases, keeps their results, and lays them out as a table.
package sweep

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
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

var numbers = regexp.MustCompile(`^([^@]*:)?(-?\d+)\.\.(-?\d+)$`)

// expand returns the values that one word stands for, and whether it is a range.
func expand(key, value string) (values []string, isRange bool, err error) {
	m := numbers.FindStringSubmatch(value)
	if m == nil {
		return []string{value}, false, nil
	}
	from, errFrom := strconv.ParseInt(m[2], 10, 32)
	to, errTo := strconv.ParseInt(m[3], 10, 32)
	switch {
	case errFrom != nil || errTo != nil || to-from >= maxCases:
		return nil, true, fmt.Errorf("%s=%s: a sweep has at most %d cases", key, value, maxCases)
	case from > to:
		return nil, true, fmt.Errorf("%s=%s: a range goes upwards", key, value)
	}
	for x := from; x <= to; x++ {
		values = append(values, fmt.Sprint(m[1], x))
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
			return nil, err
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
