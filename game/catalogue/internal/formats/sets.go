package formats

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Sets is a hypergraph with the file's own names for its points, in little memory.
type Sets struct {
	Names []string

	points []uint16 // of one set after another
	ends   []int32  // where each set ends in points
}

// Count returns the number of sets.
func (s *Sets) Count() int { return len(s.ends) }

// Lists returns the sets, in which a point is its place in Names.
func (s *Sets) Lists() [][]int {
	lists, points := make([][]int, len(s.ends)), make([]int, 0, len(s.points))
	for i := range lists {
		start := len(points)
		for _, point := range s.at(i) {
			points = append(points, int(point))
		}
		lists[i] = slices.Clip(points[start:])
	}
	return lists
}

func (s *Sets) at(i int) []uint16 {
	if i == 0 {
		return s.points[:s.ends[0]]
	}
	return s.points[s.ends[i-1]:s.ends[i]]
}

const (
	setForms = "the forms that are read are a set a line, a list of lists, and PACE"

	// inBraces settles every doubt, as nothing in brackets is a header or a count.
	inBraces = "write each set in braces, as in {1, 2, 3}"
)

// ReadSets reads the text of a file with one hypergraph of at most maxPoints points. It adds points
// that lie in no set up to the given number, unless that is 0.
func ReadSets(ctx context.Context, text string, points, maxPoints int) (*Sets, error) {
	f, err := newFile(ctx, text)
	s := &setBuilder{labels: newLabels(min(maxPoints, math.MaxUint16), "points")}
	switch {
	case err != nil:
		err = fmt.Errorf("%w; %s", err, setForms)
	case dotStart().MatchString(f.head()) || xmlStart().MatchString(f.head()) || networkxStart().MatchString(f.head()):
		err = errors.New("line 1: the file is a graph, for board=@FILE, or other XML; " + setForms)
	case f.problem().kind != "":
		err = s.readPACE(f)
	case opensList(first(f.lines).text):
		err = s.read(f.lists)
	default:
		err = s.readTable(f)
	}
	switch {
	case err != nil:
		return nil, err
	case s.Count() == 0:
		return nil, errors.New("the file has no set")
	case points != 0 && (points < len(s.all) || points > s.most):
		return nil, fmt.Errorf("the file names %d points, so points= is from that to %d", len(s.all), s.most)
	}
	for next := 1; len(s.all) < points; next++ {
		if name := strconv.Itoa(next); !s.has(name) {
			s.add(token{text: name}, 0)
		}
	}
	names, place := s.sorted()
	for i, point := range s.points {
		s.points[i] = uint16(place[point])
	}
	return &Sets{names, s.points, s.ends}, nil
}

// A setBuilder collects sets, whose points are numbered as its labels are.
type setBuilder struct {
	Sets
	labels
	degrees, lastSet []int // of each point: how many sets have it, and one more than the last of them
}

func (s *setBuilder) read(all rows) error {
	for r, err := range all {
		if err == nil {
			err = s.set(r)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *setBuilder) set(r row) error {
	switch {
	case r.head != nil || len(r.cells) > 0 && r.cells[0].kind == bare && strings.Contains(r.cells[0].text, ":"):
		return r.errorf("%.60q has a colon; a set has no name, so remove any, and a point with a colon needs double quotes",
			r.text)
	case len(r.cells) == 0:
		return r.errorf("the set is empty")
	}
	for _, t := range r.cells {
		if t.hasSpace() {
			return r.errorf("%.40q could be one point or several; put it in double quotes, or use one kind of separator",
				t.text)
		}
		point, err := s.add(t, r.line)
		if err != nil {
			return onLine(r.line, err)
		}
		for len(s.degrees) <= point {
			s.degrees, s.lastSet = append(s.degrees, 0), append(s.lastSet, 0)
		}
		if s.lastSet[point] > s.Count() {
			return r.errorf("%.60q has the point %.40q twice; a set lists its points, "+
				"and is neither a row of an incidence matrix nor led by its size or number", r.text, t.text)
		}
		s.degrees[point]++
		s.lastSet[point], s.points = s.Count()+1, append(s.points, uint16(point))
	}
	s.ends = append(s.ends, int32(len(s.points)))
	return nil
}
