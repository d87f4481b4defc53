package explorer

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/draw"
	"github.com/graphgames/graphgames/internal/naming"
	"github.com/graphgames/graphgames/internal/phrase"
)

// threats returns, for each colour, the free edges or points that would complete its goal.
func threats(view game.View, legend []string) (bands []band) {
	for colour := range max(len(view.Goals), len(view.Sets)) {
		b := band{Band: draw.Band{Name: "completes the goal"}, Class: fmt.Sprint("threat c", colour)}
		if colour < len(legend) {
			b.Name += " for " + legend[colour]
		}
		if view.Losing {
			b.Name += ", and so loses"
		} else {
			b.Name = "threat: " + b.Name
		}
		if view.Sets == nil {
			b.Spots = spotsOf(completingEdges(view, colour))
		} else {
			b.Spots = completingPoints(view, colour)
		}
		bands = append(bands, b)
	}
	return bands
}

func completingEdges(view game.View, colour int) (edges []graph.Edge) {
	target, trial := view.Goals[colour], view.Claimed[colour].Clone()
	for e := range view.Board.Edges() {
		taken := slices.ContainsFunc(view.Claimed[:len(view.Goals)], func(g *graph.Graph) bool { return g.Has(e.U, e.V) })
		if taken || target.Holds == nil {
			continue
		}
		trial.Add(e.U, e.V)
		if target.Holds(trial) {
			edges = append(edges, e)
		}
		trial.Remove(e.U, e.V)
	}
	return edges
}

func completingPoints(view game.View, colour int) (spots []draw.Spot) {
	for _, set := range view.Sets[colour] {
		free, live := lacking(view, colour, set)
		if live && len(free) == 1 && !slices.Contains(spots, draw.Spot{U: free[0], V: free[0]}) {
			spots = append(spots, draw.Spot{U: free[0], V: free[0]})
		}
	}
	return spots
}

// lacking returns the free points of a set, and whether the colour has all the others and the time to get these.
// A point that is only offered has a colour without sets, and is free.
func lacking(view game.View, colour int, set []int) (free []int, live bool) {
	for _, point := range set {
		switch owner := view.Colours[point] - 1; {
		case owner < 0 || owner >= len(view.Sets):
			free = append(free, point)
		case owner != colour:
			return nil, false
		}
	}
	return free, colour > 0 || view.Left <= 0 || len(free) <= view.Left
}

// A liveSet is a winning set that a player can still complete.
type liveSet struct {
	Class string // its player's colour, or nothing if either can complete it
	Spots []draw.Spot

	points []int
	lacks  int
}

// liveSets answers with the live sets through a point, those that lack the least first.
func (s *site[P]) liveSets(w *bytes.Buffer, v *visit[P]) error {
	const most = 24
	picture, err := s.picture(v)
	if err != nil {
		return err
	}
	plan, err := picture.Plan()
	if err != nil {
		return err
	}
	view, _ := game.ViewOf(s.game, v.position)
	point, _ := strconv.Atoi(v.query.Get("point"))
	sets := setsThrough(view, point)
	text := phrase.Count(len(sets), "live set") + " through " + naming.Name(view.Names, point)
	if len(sets) > most {
		sets, text = sets[:most], fmt.Sprintf("%s. The %d that lack the fewest points", text, most)
	}
	var lists []string
	for _, set := range sets {
		var names []string
		for _, p := range set.points {
			set.Spots, names = append(set.Spots, draw.Spot{U: p, V: p}), append(names, naming.Name(view.Names, p))
		}
		set.Spots, lists = append(set.Spots, spotsOf(plan.Trace(set.points))...), append(lists, "{"+strings.Join(names, ", ")+"}")
	}
	return json.NewEncoder(w).Encode(struct {
		Text string
		Sets []*liveSet
	}{strings.TrimSuffix(text+": "+strings.Join(lists, " "), ": "), sets})
}

func setsThrough(view game.View, point int) (sets []*liveSet) {
	seen := map[string]*liveSet{}
	for colour, all := range view.Sets {
		for _, points := range all {
			if !slices.Contains(points, point) {
				continue
			}
			free, live := lacking(view, colour, points)
			if !live {
				continue
			}
			if key := fmt.Sprint(points); seen[key] != nil {
				seen[key].Class = ""
			} else {
				seen[key] = &liveSet{Class: fmt.Sprint("c", colour), points: points, lacks: len(free)}
				sets = append(sets, seen[key])
			}
		}
	}
	slices.SortStableFunc(sets, func(a, b *liveSet) int { return a.lacks - b.lacks })
	return sets
}
