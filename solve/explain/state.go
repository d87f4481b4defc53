package explain

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/bitset"
	"github.com/graphgames/graphgames/graph/canon"
	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/internal/evidence"
)

// A Reducer is a game with a notation of its own for the reduced states of its positions.
type Reducer[P any] interface {
	// StateLegend says in a sentence or two how to read a state. It is empty if this game has no such notation.
	StateLegend() string

	// State writes that of a position that is not over. It may leave out the stalls of a goal's Reduction.
	State(p *P) string
}

// A notation writes reduced states. The zero value is for a game that has none.
type notation[P any] struct {
	state    func(p *P) string
	legend   string
	complete bool // whether a state has all that the value depends on, beside whose turn it is
}

func notationOf[P any](g game.Game[P]) (n notation[P]) {
	state := func(*P) (string, int) { return "", 0 }
	r := newReduction(g)
	if r != nil {
		n.legend, n.complete, state = r.legend(), len(r.players) == 1, r.state
	}
	own, ok := game.Ability[Reducer[P]](g)
	ok = ok && own.StateLegend() != ""
	if ok {
		n.legend = own.StateLegend()
	} else if r == nil {
		return n
	}
	if r != nil && r.stalls != worthless {
		n.legend += " " + [...]string{
			byParity: `A stall is a free edge that changes no state, and "+ stall" means an odd number of them.`,
			counted:  "A stall is a free edge that changes no state.",
		}[r.stalls]
	}
	n.state = func(p *P) string {
		text, stalls := state(p)
		if ok {
			text = own.State(p)
		}
		switch {
		case r == nil || r.stalls == worthless || stalls == 0 || r.stalls == byParity && stalls%2 == 0:
			return text
		case r.stalls == byParity || stalls == 1:
			return text + " + stall"
		}
		return fmt.Sprintf("%s + %d stalls", text, stalls)
	}
	return n
}

// What the stalls of a family are worth.
const (
	worthless = iota
	byParity
	counted
)

// A reduction writes states by what the goal of a game on a graph declares.
type reduction[P any] struct {
	game.Description
	game    game.Game[P]
	players []game.Player // whose graphs count
	stalls  int           // what they are worth
	shared  bool          // whether the players build one graph
	bars    bool          // whether nobody can afford to complete the goal there
	star    int           // the leaves of a goal that is a star in a shared graph, or 0

	residue   goal.Residue
	workspace canon.Workspace
}

// newReduction returns nil for a game without one.
func newReduction[P any](g game.Game[P]) *reduction[P] {
	d, ok := game.Outline(g)
	if !ok || d.Sets != nil || !d.Goals[0].Monotone || d.Board.Order() > canon.MaxOrder {
		return nil
	}
	r := &reduction[P]{Description: d, game: g, players: []game.Player{game.Max}, stalls: counted}
	switch d.Family {
	case "achieve":
		r.shared, r.stalls = true, byParity
	case "avoid":
		r.shared, r.bars, r.stalls = true, true, byParity
	case "saturation":
		r.shared, r.bars = true, true
	case "makerbreaker":
		r.stalls = worthless
	case "waiterclient":
		r.players, r.Goals[1] = []game.Player{game.Min}, d.Goals[0]
	case "strong", "misere":
		r.players, r.stalls = append(r.players, game.Min), worthless
	}
	if r.shared {
		r.star = evidence.StarOf(d.Goals[0])
	}
	hasResidue := func(p game.Player) bool { return r.Goals[p].Reduction != nil }
	if r.star > 0 || r.involved() || hasResidue(r.players[0]) && hasResidue(r.players[len(r.players)-1]) {
		return r
	}
	return nil
}

// involved reports whether a state is the edges that can still come into play.
func (r *reduction[P]) involved() bool {
	return r.bars && r.star == 0 && r.Goals[0].Reduction == nil && r.Goals[0].Involved != nil
}

// implied reports whether the free edges at a vertex follow from the edges that it has.
func (r *reduction[P]) implied() bool {
	n := r.Board.Order()
	return r.shared && r.Board.Size() == n*(n-1)/2
}

// sparse reports whether a state is shorter with the free edges than with the other pairs.
func (r *reduction[P]) sparse() bool {
	n := r.Board.Order()
	return 3*r.Board.Size() < n*(n-1)
}

func (r *reduction[P]) legend() string {
	joins := " They are joined by the pairs of vertices that are no free edges."
	if r.sparse() {
		joins = " They are joined by the free edges."
	}
	joins += " In x~y one joins x and y, and in (x y z|ab 2bc) one joins x and y, and two join y and z. A power repeats a piece."
	g, text := r.Goals[r.players[0]], ""
	switch {
	case r.involved():
		return "A state has the drawn and the free edges that lie in a winning set with no free edge that would complete the goal."
	case r.star > 0 && r.bars:
		text = "A state has the edges that each vertex lacks of the goal, unless it lacks just one."
	case r.star > 0:
		text = "A state has the edges that each vertex lacks of the goal."
	case g.Reduction.Degree > 0 && r.implied():
		text = "A state has the missing degree of each vertex that has one."
	case g.Reduction.Degree > 0:
		text = "A state has the missing degree of each vertex that has one, and after a slash its free edges to the others."
	default:
		text = "A state has the size of each part of the graph, such as a component, with any colour after a c."
	}
	if len(r.players) > 1 {
		text += " Each player has one, and they do not show how the two graphs overlap."
	}
	return text + joins
}

// state returns the text for a position, and its number of stalls.
func (r *reduction[P]) state(p *P) (text string, stalls int) {
	view, _ := game.ViewOf(r.game, p)
	if len(view.Claimed) > 2 {
		return "", 0 // an offer is no part of a state
	}
	free := r.Board.Clone()
	for _, claimed := range view.Claimed {
		for e := range claimed.Edges() {
			free.Remove(e.U, e.V)
		}
	}
	if r.involved() {
		return r.involvedEdges(view.Claimed[0], free)
	}
	var texts []string
	for _, player := range r.players {
		parts, labels, across := r.parts(&r.Goals[player], view.Claimed[player], free)
		texts, stalls = append(texts, "["+r.pieces(parts, labels, free)+"]"), free.Size()-across
	}
	if r.star > 0 {
		stalls = 0 // the edges outside its parts can never be played
	}
	return strings.Join(texts, " & "), stalls
}

// reduce returns the residue of a graph.
func (r *reduction[P]) reduce(g *goal.Goal, own *graph.Graph) *goal.Residue {
	r.residue.Parts, r.residue.Colours = r.residue.Parts[:0], r.residue.Colours[:0]
	g.Reduction.Reduce(&r.residue, own, nil)
	return &r.residue
}

// parts returns the sets of vertices that a state shows, with their labels, and the number of free edges that are no stalls.
func (r *reduction[P]) parts(g *goal.Goal, own, free *graph.Graph) (parts []uint64, labels []string, across int) {
	if r.star > 0 {
		for v := range own.Order() {
			if need := r.star - own.Degree(v); need > 1 || !r.bars {
				parts, labels = append(parts, 1<<v), append(labels, strconv.Itoa(need))
			}
		}
		return parts, labels, 0
	}
	residue, served := r.reduce(g, own), uint64(0)
	for i, part := range residue.Parts {
		for _, other := range residue.Parts[:i] {
			across += between(free, part, other)
		}
		if g.Reduction.Degree > 0 && residue.Colours[i] == 0 {
			served |= part
		}
	}
	for i, part := range residue.Parts {
		colour, size := residue.Colours[i], bits.OnesCount64(part)
		label := strconv.Itoa(size)
		switch {
		case part&served != 0:
			continue
		case g.Reduction.Degree > 0 && r.implied():
			label = strconv.Itoa(colour)
		case g.Reduction.Degree > 0:
			label = fmt.Sprintf("%d/%d", colour, between(free, part, served))
		case colour != 0:
			label = fmt.Sprintf("%dc%d", size, colour)
		}
		parts, labels = append(parts, part), append(labels, label)
	}
	return parts, labels, across
}

// between counts the edges between two disjoint sets of vertices.
func between(g *graph.Graph, a, b uint64) (count int) {
	for v := range (bitset.Set{a}).All {
		count += bits.OnesCount64(g.Words()[v] & b)
	}
	return count
}

// pieces writes the graph whose vertices are the parts, and whose edges are the pairs between them that are not free,
// or on a sparse board those that are. Each component is a piece, and isomorphic graphs get the same text.
func (r *reduction[P]) pieces(parts []uint64, labels []string, free *graph.Graph) string {
	sparse := r.sparse()
	joins := func(i, j int) int {
		if i == j {
			return 0
		} else if sparse {
			return between(free, parts[i], parts[j])
		}
		return bits.OnesCount64(parts[i])*bits.OnesCount64(parts[j]) - between(free, parts[i], parts[j])
	}
	counts, placed := map[string]int{}, make([]bool, len(parts))
	for first := range parts {
		if placed[first] {
			continue
		}
		members := []int{first}
		placed[first] = true
		for i := 0; i < len(members); i++ {
			for j := range parts {
				if !placed[j] && joins(members[i], j) > 0 {
					members, placed[j] = append(members, j), true
				}
			}
		}
		counts[r.piece(members, labels, joins)]++
	}
	var texts []string
	for text, count := range counts {
		if count > 1 && strings.Contains(text, "~") {
			text = "(" + text + ")"
		}
		if count > 1 {
			text += "^" + strconv.Itoa(count)
		}
		texts = append(texts, text)
	}
	slices.Sort(texts)
	return strings.Join(texts, " ")
}

// piece writes a connected graph on some parts.
func (r *reduction[P]) piece(members []int, labels []string, joins func(i, j int) int) string {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!#$%&*+=?@<>"
	var names []string
	for _, part := range members {
		names = append(names, labels[part])
	}
	if path := pathOf(members, joins); path != nil {
		for i, part := range path {
			names[i] = labels[part]
		}
		forwards := strings.Join(names, "~")
		slices.Reverse(names)
		return min(forwards, strings.Join(names, "~"))
	}
	// The layers have the binary digits of the numbers of edges.
	colours, layers, sorted := make([]int, len(members)), make([]*graph.Graph, 8), slices.Sorted(slices.Values(names))
	for digit := range layers {
		layers[digit], _ = graph.New(len(members))
		for i := range members {
			colours[i] = slices.Index(sorted, names[i])
			for j := range i {
				if joins(members[i], members[j])>>digit&1 != 0 {
					layers[digit].Add(i, j)
				}
			}
		}
	}
	r.workspace.Label(colours, layers...)
	ordered := make([]int, len(members))
	for i, place := range r.workspace.Labelling(nil) {
		ordered[place], names[place] = members[i], labels[members[i]]
	}
	var edges []string
	for i := range ordered {
		for j := i + 1; j < len(ordered); j++ {
			if count := joins(ordered[i], ordered[j]); count == 1 {
				edges = append(edges, fmt.Sprintf("%c%c", letters[i], letters[j]))
			} else if count > 1 {
				edges = append(edges, fmt.Sprintf("%d%c%c", count, letters[i], letters[j]))
			}
		}
	}
	return "(" + strings.Join(names, " ") + "|" + strings.Join(edges, " ") + ")"
}

// pathOf returns the members of a connected graph from end to end, or nil if it is no path of single edges.
func pathOf(members []int, joins func(i, j int) int) (path []int) {
	ends := 0
	for _, i := range members {
		degree := 0
		for _, j := range members {
			degree += joins(i, j) * joins(i, j) // so that a double edge is too much
		}
		if degree > 2 {
			return nil
		} else if degree < 2 {
			path, ends = []int{i}, ends+1
		}
	}
	for ends > 0 && len(path) < len(members) {
		next := slices.IndexFunc(members, func(j int) bool { return joins(path[len(path)-1], j) > 0 && !slices.Contains(path, j) })
		path = append(path, members[next])
	}
	return path
}

// involvedEdges writes the state of Lemmas 11 and 19. It names the free edges that are left out, if those are fewer.
func (r *reduction[P]) involvedEdges(own, free *graph.Graph) (text string, stalls int) {
	g, usable := &r.Goals[0], own.Clone()
	trial, involved := own.Clone(), new(graph.Graph)
	for e := range free.Edges() {
		trial.Add(e.U, e.V)
		if !g.Holds(trial) {
			usable.Add(e.U, e.V)
		}
		trial.Remove(e.U, e.V)
	}
	involved.Reset(own.Order())
	g.Involved(involved, usable)
	var drawn, active, others []string
	for e := range r.Board.Edges() {
		name := game.FormatMove(r.game, game.Move(e.Index()))
		switch in, isFree := involved.Has(e.U, e.V), free.Has(e.U, e.V); {
		case in && isFree:
			active = append(active, name)
		case in:
			drawn = append(drawn, name)
		case isFree && usable.Has(e.U, e.V):
			stalls++
			fallthrough
		default:
			others = append(others, name)
		}
	}
	switch text = "free " + strings.Join(active, " "); {
	case active == nil:
		return "[]", stalls
	case others == nil:
		text = "the rest free"
	case len(others) < len(active):
		text = "the rest free but " + strings.Join(others, " ")
	}
	if drawn == nil {
		return "[" + strings.Replace(text, "the rest", "all", 1) + "]", stalls
	}
	return "[drawn " + strings.Join(drawn, " ") + ", " + text + "]", stalls
}
