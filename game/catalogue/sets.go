package catalogue

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"

	"github.com/graphgames/graphgames/game/catalogue/internal/formats"
	"github.com/graphgames/graphgames/game/pg"
	"github.com/graphgames/graphgames/game/rules"
	"github.com/graphgames/graphgames/internal/naming"
)

// numbered begins the goal of a hypergraph in a game's name, which lists its sets by number.
const numbered = "sets:"

// onPoints reports whether the game is played on a hypergraph.
func (w *Words) onPoints() bool {
	return w.entry.family && (w.Has("sets") || w.Has("file") || strings.HasPrefix(w.values["goal"], numbered))
}

// onNeighbourhoods reports whether the points are the vertices of a board, and if so whether a set lacks its own vertex.
func (w *Words) onNeighbourhoods() (ok, open bool) {
	word, open := strings.CutPrefix(strings.ToLower(w.values["sets"]), "open")
	return w.entry.family && (word == "neighbourhoods" || word == "neighborhoods"), open
}

// readHypergraph reads what the words of a game on points name. It keeps the text of no file.
func (w *Words) readHypergraph(ctx context.Context) error {
	defer clear(w.files)
	switch {
	case w.Has("file"):
		return w.readPositional()
	case !w.Has("sets"):
		return nil
	}
	onBoard, _ := w.onNeighbourhoods()
	for _, key := range []string{"goal", "goal2", "n", "board", "names"} {
		if w.Has(key) && (!onBoard || strings.HasPrefix(key, "goal")) {
			return fmt.Errorf("sets=%s takes the place of %s=, so that does not go with it", shorten(w.values["sets"]), key)
		}
	}
	_, isFile := w.files["sets"]
	switch listed := isFile || strings.ContainsAny(w.values["sets"][:1], "[{"); {
	case listed:
		return w.readSets(ctx, isFile)
	case w.Has("points"):
		return w.blame("points", errors.New("points are added only to sets that are listed, as in sets=@FILE"))
	case onBoard:
		// A search is limited by its points, which may be far more than the vertices of a game on edges.
		roomy := *w.catalogue
		roomy.MaxOrder = rules.MaxPoints
		w.catalogue, w.entry.Invariant = &roomy, !w.Has("start") && !w.Has("claimed")
		return w.readBoard(ctx)
	}
	return nil
}

func (w *Words) readSets(ctx context.Context, isFile bool) error {
	points, err := w.Number("points", 1)
	if err != nil {
		return err
	}
	w.sets, err = formats.ReadSets(ctx, w.Text("sets"), points, rules.MaxPoints)
	if err == nil && isFile {
		w.noteFile(w.values["sets"], "%s on %s", count(w.sets.Count(), "set", "sets"), count(len(w.sets.Names), "point", "points"))
	}
	return w.blame("sets", err)
}

func (w *Words) readPositional() (err error) {
	if len(w.values) > 1 {
		return errors.New("file= has the whole game, so no other key goes with it")
	}
	w.positional, err = pg.Read(strings.NewReader(w.Text("file")))
	if err != nil {
		return w.blame("file", err)
	}
	d := w.positional.Describe()
	w.noteFile(w.values["file"], "%s of Black and %d of White on %s",
		count(len(d.Sets), "set", "sets"), len(d.Sets2), count(len(d.Names), "point", "points"))
	return nil
}

// system returns the hypergraph of the words, and the names of its points.
func (w *Words) system() (s *rules.SetSystem, names []string, err error) {
	switch onBoard, open := w.onNeighbourhoods(); {
	case !w.Has("sets"):
		return w.numberedSystem()
	case onBoard:
		s, err = w.neighbourhoods(open)
		names = w.names
	case w.sets != nil:
		s, names = &rules.SetSystem{Points: len(w.sets.Names), Sets: w.sets.Lists()}, w.sets.Names
	default:
		s, names, err = namedSets(w.values["sets"])
		err = w.blame("sets", err)
	}
	if err != nil {
		return nil, nil, err
	}
	key, sides, err := w.sides()
	for i, side := range sides {
		var failed error
		s.Claimed[i], failed = naming.Parse(side, names, s.Points, "point")
		if failed != nil {
			return nil, nil, fmt.Errorf("%s=: the list %w", key, failed) // no WordError, as another board may do
		}
	}
	return s, names, w.blame(key, err)
}

// numberedSystem reads a hypergraph as a game's name has it, with point i as the edge with index i.
func (w *Words) numberedSystem() (s *rules.SetSystem, names []string, err error) {
	s = new(rules.SetSystem)
	for key, sets := range map[string]*[][]int{"goal": &s.Sets, "goal2": &s.Sets2} {
		if w.Has(key) && json.Unmarshal([]byte(strings.TrimPrefix(w.values[key], numbered)), sets) != nil {
			return nil, nil, w.blame(key, errors.New("the sets are lists of numbers, as in sets:[[0,1],[1,2]]"))
		}
	}
	if w.entry.Name == string(rules.Positional) && !w.Has("goal2") {
		s.Sets2 = s.Sets
	}
	graphs := *w
	graphs.values, graphs.notes = maps.Clone(w.values), nil
	delete(graphs.values, "names") // which are those of the points
	if err := graphs.readGraphs(context.Background()); err != nil {
		return nil, nil, err
	}
	board, errBoard := graphs.Board()
	claimed, errClaimed := graphs.Claimed()
	names, errNames := w.typedNames()
	if err := cmp.Or(errBoard, errClaimed, errNames); err != nil {
		return nil, nil, err
	}
	s.Points = board.Size()
	for e := range board.Edges() {
		if e.Index() >= s.Points {
			return nil, nil, errors.New("the board of a hypergraph has the first edges in order, one for each point")
		}
		for i, own := range claimed {
			if own != nil && own.Has(e.U, e.V) {
				s.Claimed[i] = append(s.Claimed[i], e.Index())
			}
		}
	}
	return s, names, nil
}
