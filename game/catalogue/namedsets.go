package catalogue

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/internal/naming"
)

var errNoSetName = errors.New("the sets are a file, as in sets=@lines.txt; a list, as in sets=[[1,2],[1,3]]; " +
	"or a name: lines:7x7,5, progressions:30,5, neighbourhoods or openneighbourhoods")

// namedSets returns the hypergraph with a name such as lines:7x7,5, and the names of its points.
func namedSets(text string) (s *rules.SetSystem, names []string, err error) {
	word, rest, _ := strings.Cut(strings.ToLower(text), ":")
	size, lengthText, ok := strings.Cut(rest, ",")
	if !ok || word != "lines" && (word != "progressions" || strings.Contains(size, "x")) {
		return nil, nil, errNoSetName
	}
	sides, points, errSize := readSides(size)
	length, errLength := number(lengthText, 1)
	switch err := cmp.Or(errSize, errLength); {
	case err != nil:
		return nil, nil, err
	case points > rules.MaxPoints:
		return nil, nil, fmt.Errorf("%d points are over the limit of %d", points, rules.MaxPoints)
	case word == "lines":
		board, _ := graph.Grid(sides...)
		return &rules.SetSystem{Points: points, Sets: straight(sides, points, length, 1), Board: board}, nil, nil
	}
	for i := range points {
		names = append(names, strconv.Itoa(i+1))
	}
	return &rules.SetSystem{Points: points, Sets: straight(sides, points, length, points)}, names, nil
}

// straight returns the runs of equally spaced cells on a grid, numbered as by [graph.Grid], whose step
// is at most reach along every axis.
func straight(sides []int, cells, length, reach int) (sets [][]int) {
	// fits reports whether the run that begins with the cells u and v stays on the grid.
	fits := func(u, v int) bool {
		for _, side := range slices.Backward(sides) {
			step := v%side - u%side
			if last := u%side + (length-1)*step; max(step, -step) > reach || last < 0 || last >= side {
				return false
			}
			u, v = u/side, v/side
		}
		return true
	}
	for u := range cells {
		if length == 1 {
			sets = append(sets, []int{u})
		}
		for v := u + 1; v < cells && length > 1 && length <= cells; v++ {
			if fits(u, v) {
				set := make([]int, length)
				for i := range set {
					set[i] = u + i*(v-u)
				}
				sets = append(sets, set)
			}
		}
	}
	return sets
}

// neighbourhoods returns the hypergraph with a set for each vertex of the board.
func (w *Words) neighbourhoods(open bool) (*rules.SetSystem, error) {
	board, err := w.Board()
	if err != nil {
		return nil, err
	}
	s := &rules.SetSystem{Points: board.Order(), Board: board}
	for v := range board.Order() {
		set := slices.Collect(board.Neighbours(v))
		if !open {
			set = append(set, v)
		}
		if len(set) == 0 {
			return nil, fmt.Errorf("vertex %s has no neighbour, so its set is empty and the start already has it",
				naming.Name(w.names, v))
		}
		s.Sets = append(s.Sets, set)
	}
	return s, nil
}
