package draw

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/internal/lazy"
)

// coordinate matches a run of letters, or a number. A dash is a sign unless it joins two coordinates.
var coordinate = lazy.Regexp(`\pL+|(?:\B-)?\d+`)

// byCoordinates reads names such as a1, 3_4, r2c5 or b2x as cells. It returns nil unless they
// all have as many parts, and fill a good share of a grid of two to four dimensions.
func byCoordinates(names []string, sets [][]int) cells {
	axes := axesOf(names)
	if len(axes) < 2 || len(axes) > len(cell{}) {
		return nil
	}
	if _, err := strconv.Atoi(axes[0][0]); err != nil {
		slices.Reverse(axes) // as in chess, the letter is the column
	}
	// Letters may run in an order of their own, such as x, y, z, w. The sets tell.
	sorted, listed := rank(axes, true), rank(axes, false)
	if sorted != nil && listed.joined(sets, touching) > sorted.joined(sets, touching) {
		return listed
	}
	return sorted
}

// axesOf splits names into parts. For each part that varies, it returns that of every name.
func axesOf(names []string) (axes [][]string) {
	for v, name := range names {
		parts := coordinate().FindAllString(strings.ReplaceAll(name, "_", " "), -1)
		if v == 0 {
			axes = make([][]string, len(parts))
		}
		if len(parts) != len(axes) {
			return nil
		}
		for i, part := range parts {
			axes[i] = append(axes[i], part)
		}
	}
	return slices.DeleteFunc(axes, func(axis []string) bool { return len(distinct(axis)) == 1 })
}

// rank numbers the values on each axis, in ascending order or as they first occur.
func rank(axes [][]string, ascending bool) cells {
	c, room := make(cells, len(axes[0])), 1
	for i, axis := range axes {
		values := distinct(axis)
		if ascending {
			slices.SortFunc(values, compareCoordinates)
		}
		for v, value := range axis {
			c[v][len(cell{})-len(axes)+i] = slices.Index(values, value)
		}
		room *= len(values)
	}
	if room > 3*len(c) || len(distinct(c)) < len(c) {
		return nil
	}
	return c
}

func compareCoordinates(a, b string) int {
	x, _ := strconv.Atoi(a)
	y, _ := strconv.Atoi(b)
	return cmp.Or(cmp.Compare(x, y), len(a)-len(b), strings.Compare(a, b))
}

// distinct returns the first of each value.
func distinct[T comparable](values []T) (first []T) {
	seen := map[T]bool{}
	for _, value := range values {
		if !seen[value] {
			first, seen[value] = append(first, value), true
		}
	}
	return first
}
