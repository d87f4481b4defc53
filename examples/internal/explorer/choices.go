package explorer

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph/draw"
)

// A filter says which moves the reader is looking at.
type filter struct {
	picks []draw.Spot // which have been clicked, on the way to a move that has several spots
	most  int         // moves in the list
}

func filterOf(query url.Values) filter {
	most, _ := strconv.Atoi(query.Get("most"))
	f := filter{most: max(most, 1)}
	for _, text := range query["pick"] {
		var spot draw.Spot
		fmt.Sscanf(text, "%d-%d", &spot.U, &spot.V)
		f.picks = append(f.picks, spot)
	}
	return f
}

func (f filter) passes(spots []draw.Spot) bool {
	return !slices.ContainsFunc(f.picks, func(pick draw.Spot) bool { return !slices.Contains(spots, pick) })
}

// choices has the moves that pass a filter, and what is known of them and their position.
type choices struct {
	Verdict string  // empty while unknown
	Reason  *reason // likewise
	Best    *option
	Zone    draw.Band
	Done    bool

	Rows     []row
	Unlisted int
	Targets  []target
	Picked   *option // the move that has just the picks, if there is one
}

// An option is a legal move.
type option struct {
	ID, Name string
	Spots    []draw.Spot
	InZone   bool
}

// A row has moves that are equal by symmetry.
type row struct {
	look
	Moves    []*option
	Unlisted int
}

// A target is a spot that can be clicked. It has the look of the best move through it.
type target struct {
	look
	Spot draw.Spot
	Move *option // which a click plays, or nil if it only picks the spot
}

// A survey turns an analysis into choices. It needs the analyst's mutex.
type survey[P any] struct {
	*site[P]
	*analysis[P]
	filter
	mover   game.Player
	passing []group // with the moves that pass the filter
	value   value   // of the position, with its length once all are known
}

func (s *site[P]) choices(known *analysis[P], f filter) *choices {
	if len(known.moves) == 0 {
		return &choices{Done: true}
	}
	s.analyst.mu.Lock()
	defer s.analyst.mu.Unlock()
	v := &survey[P]{site: s, analysis: known, filter: f, mover: s.game.Turn(known.position), value: known.value}
	c := &choices{Reason: known.reason, Done: known.reason != nil}
	for _, g := range known.allGroups() {
		moves := slices.DeleteFunc(slices.Clone(g.moves), func(i int) bool { return !f.passes(known.spots[i]) })
		if len(moves) > 0 {
			v.passing, c.Done = append(v.passing, group{moves, g.value}), c.Done && s.analyst.isSettled(g.value)
		}
	}
	if known.solved {
		best := v.fastest()
		c.Verdict, c.Best = s.wording.verdict(v.value), v.option(best)
	}
	for _, i := range known.zone {
		c.Zone = draw.Band{Name: "zone: enough for the win", Spots: append(c.Zone.Spots, known.spots[i]...)}
	}
	if c.Done || len(v.passing) > f.most {
		slices.SortStableFunc(v.passing, func(g, h group) int { return v.rank(h.value) - v.rank(g.value) })
	}
	c.Rows, c.Unlisted = v.rows()
	c.Targets, c.Picked = v.targets()
	return c
}

// allGroups has all the moves in one group, until the true ones are known.
func (known *analysis[P]) allGroups() []*group {
	if known.groups != nil {
		return known.groups
	}
	all := new(group)
	for i := range known.moves {
		all.moves = append(all.moves, i)
	}
	return []*group{all}
}

// fastest returns a best move. Once all lengths are known that is the fastest win or the
// slowest loss, whose length it gives to the position.
func (v *survey[P]) fastest() int {
	if slices.ContainsFunc(v.groups, func(g *group) bool { return !v.analyst.isSettled(g.value) }) {
		return v.best
	}
	g := slices.MaxFunc(v.groups, func(g, h *group) int { return g.merit(v.mover) - h.merit(v.mover) })
	if !g.timed {
		return v.best
	}
	v.value = g.value
	return g.moves[0]
}

// rank orders values for the mover. One that is unknown may be better than any that is not known to keep the score.
func (v *survey[P]) rank(of value) int {
	switch {
	case of.solved && v.value.solved && of.score == v.value.score:
		return 1<<29 + of.merit(v.mover)
	case of.solved:
		return of.merit(v.mover)
	}
	return 1 << 28
}

// look marks the best moves, unless all simply lose.
func (v *survey[P]) look(of value) look {
	l := v.wording.look(of, v.mover)
	l.Best = of == v.value && v.analyst.isSettled(of) && (l.Kind != "loss" || of.left > 0 || v.wording.Scored)
	return l
}

func (v *survey[P]) option(i int) *option {
	return &option{game.FormatMove(v.game, v.moves[i]), v.name(v.position, v.moves[i]), v.spots[i], slices.Contains(v.zone, i)}
}

// rows lists all the moves if there is room, and otherwise a few of each group.
func (v *survey[P]) rows() (rows []row, unlisted int) {
	for _, g := range v.passing {
		unlisted += len(g.moves)
	}
	each := unlisted
	if unlisted > v.most {
		each = max(v.most/len(v.passing)/4, 1)
	}
	for _, g := range v.passing[:min(len(v.passing), v.most)] {
		r := row{look: v.look(g.value), Unlisted: max(len(g.moves)-each, 0)}
		for _, i := range g.moves[:len(g.moves)-r.Unlisted] {
			r.Moves = append(r.Moves, v.option(i))
		}
		rows, unlisted = append(rows, r), unlisted-len(r.Moves)
	}
	return rows, unlisted
}

// targets returns the spots that lead on from the picks to a move, and the move that has no others.
func (v *survey[P]) targets() (targets []target, picked *option) {
	type tally struct {
		count, move int
		best        value
	}
	tallies, exact := map[draw.Spot]tally{}, []int(nil)
	for _, g := range v.passing {
		for _, i := range g.moves {
			if len(v.picks) > 0 && len(v.spots[i]) == len(v.picks) {
				exact = append(exact, i)
			}
			for _, spot := range v.spots[i] {
				t := tallies[spot]
				if t.count == 0 || v.rank(g.value) > v.rank(t.best) {
					t.best = g.value
				}
				tallies[spot] = tally{t.count + 1, i, t.best}
			}
		}
	}
	for _, spot := range slices.SortedFunc(maps.Keys(tallies), func(a, b draw.Spot) int { return cmp.Or(a.V-b.V, a.U-b.U) }) {
		if slices.Contains(v.picks, spot) {
			continue
		}
		t := tallies[spot]
		targets = append(targets, target{look: v.look(t.best), Spot: spot})
		if t.count == 1 && len(v.spots[t.move]) == len(v.picks)+1 {
			targets[len(targets)-1].Move = v.option(t.move)
		}
	}
	if len(exact) == 1 {
		picked = v.option(exact[0])
	}
	return targets, picked
}
