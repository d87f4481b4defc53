package catalogue

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/internal/naming"
)

// numbered begins the goal of a hypergraph in a game's name, which lists its sets by number.
const numbered = "sets:"

// onPoints reports whether the game is played on a hypergraph.
func (w *Words) onPoints() bool {
	return slices.Contains(w.entry.Keys, "sets") && w.Has("sets") || strings.HasPrefix(w.values["goal"], numbered) ||
		w.entry.Name == string(rules.Positional) && w.Has("file")
}

// system returns the hypergraph of the words, and the names of its points.
func (w *Words) system() (*rules.SetSystem, []string, error) {
	if !w.Has("sets") {
		s, err := w.numberedSystem()
		return s, nil, err
	}
	for _, key := range []string{"n", "board", "names", "goal", "goal2"} {
		if w.Has(key) {
			return nil, nil, fmt.Errorf("sets= takes the place of the board and the goal, so %s= does not go with it", key)
		}
	}
	points, err := w.Number("points", 1)
	if _, ok := w.files["sets"]; err == nil && !ok {
		err = w.blame("sets", errors.New("the sets are read from a file, as in sets=@lines.txt"))
	}
	if err != nil {
		return nil, nil, err
	}
	s, names, err := readSets(w.Text("sets"), points)
	if err != nil {
		return nil, nil, w.blame("sets", err)
	}
	key, sides, err := w.sides()
	for i, side := range sides {
		var failed error
		s.Claimed[i], failed = naming.Parse(side, names, len(names), "point")
		if failed != nil {
			err = fmt.Errorf("the list %w", failed)
		}
	}
	return s, names, w.blame(key, err)
}

// readSets reads a set a line. It adds points that lie in no set, up to the given number.
func readSets(text string, points int) (*rules.SetSystem, []string, error) {
	var sets [][]string
	index, words, lineOf := map[string]int{}, 0, []int(nil)
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		line, _, _ = strings.Cut(line, "#")
		set := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;{}[]\"'\ufeff\x1a", r) })
		if strings.ContainsAny(line, "()") && len(set) > 0 {
			set[0], set[len(set)-1] = strings.TrimPrefix(set[0], "("), strings.TrimSuffix(set[len(set)-1], ")")
		}
		for j, name := range set {
			name, isNumber := naming.Normal(name)
			if strings.ContainsAny(name, "()\x00\ufffd") || name == "" {
				return nil, nil, fmt.Errorf("line %d: %q is no name of a point: a word or a number, in UTF-8 text, without brackets", i+1, shorten(name))
			}
			set[j], index[name] = name, 0
			if !isNumber && len(sets) > 0 {
				words++
			}
		}
		if len(index) > rules.MaxPoints {
			return nil, nil, fmt.Errorf("line %d: the points are over the limit of %d", i+1, rules.MaxPoints)
		}
		if len(set) > 0 {
			sets, lineOf = append(sets, set), append(lineOf, i+1)
		}
	}
	isNumber := func(name string) bool { _, ok := naming.Normal(name); return ok }
	switch {
	case len(sets) == 0:
		return nil, nil, errors.New("the file has no set")
	case len(sets) > 1 && words == 0 && !slices.ContainsFunc(sets[0], isNumber):
		return nil, nil, fmt.Errorf("line %d has only words and the others only numbers: put # before it if it is a header, and move it down if it is a set", lineOf[0])
	case points != 0 && (points < len(index) || points > rules.MaxPoints):
		return nil, nil, fmt.Errorf("the file names %d points, so points= is from that to %d", len(index), rules.MaxPoints)
	}
	_, fromZero := index["0"]
	for next := 0; len(index) < points; next++ {
		if next > 0 || fromZero {
			index[strconv.Itoa(next)] = 0
		}
	}
	names := slices.SortedFunc(maps.Keys(index), naming.Compare)
	for point, name := range names {
		index[name] = point
	}
	s := &rules.SetSystem{Points: len(names), Sets: make([][]int, len(sets))}
	for i, set := range sets {
		for _, name := range set {
			s.Sets[i] = append(s.Sets[i], index[name])
		}
	}
	return s, names, nil
}

// numberedSystem reads a hypergraph as a game's name has it, with point i as the edge with index i.
func (w *Words) numberedSystem() (*rules.SetSystem, error) {
	s, graphs := new(rules.SetSystem), *w
	for key, sets := range map[string]*[][]int{"goal": &s.Sets, "goal2": &s.Sets2} {
		if w.Has(key) && json.Unmarshal([]byte(strings.TrimPrefix(w.values[key], numbered)), sets) != nil {
			return nil, w.blame(key, errors.New("the sets are lists of numbers, as in sets:[[0,1],[1,2]]"))
		}
	}
	if w.entry.Name == string(rules.Positional) && !w.Has("goal2") {
		s.Sets2 = s.Sets
	}
	if err := graphs.readGraphs(context.Background()); err != nil {
		return nil, err
	}
	board, errBoard := graphs.Board()
	claimed, errClaimed := graphs.Claimed()
	if err := cmp.Or(errBoard, errClaimed); err != nil {
		return nil, err
	}
	s.Points = board.Size()
	for e := range board.Edges() {
		if e.Index() >= s.Points {
			return nil, errors.New("the board of a hypergraph has the first edges in order, one for each point")
		}
		for i, own := range claimed {
			if own != nil && own.Has(e.U, e.V) {
				s.Claimed[i] = append(s.Claimed[i], e.Index())
			}
		}
	}
	return s, nil
}
