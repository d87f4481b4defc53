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

// Cases returns the axes of some words, and every case, with the last axis changing fastest.
func Cases(words []string) (axes []Axis, cases []Case, err error) {
	var keys []Axis
	var fixed []string
	ranged := map[string]bool{}
	for _, word := range words {
		key, value, ok := strings.Cut(word, "=")
		if !ok {
			fixed = append(fixed, word)
			continue
		}
		key = strings.ToLower(key)
		values, isRange, err := expand(key, value)
		if err != nil {
			return nil, nil, err
		}
		i := slices.IndexFunc(keys, func(a Axis) bool { return a.Key == key })
		ranged[key] = isRange || i >= 0
		if i < 0 {
			i, keys = len(keys), append(keys, Axis{Key: key})
		}
		known := slices.Clone(keys[i].Values)
		keys[i].Values = append(keys[i].Values, slices.DeleteFunc(values, func(v string) bool { return slices.Contains(known, v) })...)
	}
	cases = []Case{{Words: fixed}}
	for _, a := range keys {
		if len(cases)*len(a.Values) > maxCases {
			return nil, nil, fmt.Errorf("a sweep has at most %d cases", maxCases)
		}
		var longer []Case
		for _, c := range cases {
			for _, value := range a.Values {
				next := Case{c.Values, append(slices.Clip(c.Words), a.Key+"="+value)}
				if ranged[a.Key] {
					next.Values = append(slices.Clip(c.Values), value)
				}
				longer = append(longer, next)
			}
		}
		cases = longer
		if ranged[a.Key] {
			axes = append(axes, a)
		}
	}
	return axes, cases, nil
}
