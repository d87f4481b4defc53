// Package phrase puts goals, measures and counts into English, for the rules of a game.
package phrase

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/graphgames/graphgames/graph/goal"
	"github.com/graphgames/graphgames/internal/naming"
)

// Count returns a number with a noun, such as "1 edge" or "2 edges".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprint(n, " ", noun, "s")
}

// goals has the built-in goals by their words. An asterisk stands for the argument.
var goals = map[string]string{
	"triangle":  "a triangle",
	"clique":    "a clique on * vertices",
	"cycle":     "a cycle of length *",
	"path":      "a path on * vertices",
	"oddcycle":  "an odd cycle",
	"nonplanar": "a graph that is not planar",
	"connected": "a spanning tree",
	"diameter":  "a spanning graph of diameter at most *",
	"mindegree": "a spanning graph of minimum degree *",
	"maxdegree": "a vertex of degree *",
	"matching":  "a perfect matching",
	"hamcycle":  "a Hamiltonian cycle",
	"hampath":   "a Hamiltonian path",
}

// Goal returns what a player must own, as in "a triangle". The names of the vertices may be nil.
func Goal(g goal.Goal, names []string) string {
	word, argument, _ := strings.Cut(g.Name, ":")
	switch {
	case g.BuiltIn() && word == "hampath" && len(g.Fixed) == 2:
		return fmt.Sprintf("%s from %s to %s", goals[word], naming.Name(names, g.Fixed[0]), naming.Name(names, g.Fixed[1]))
	case g.BuiltIn() && goals[word] != "":
		return strings.Replace(goals[word], "*", argument, 1)
	case g.Pattern != nil && g.Pattern.Size() <= 12:
		return "a copy of the graph " + strings.Trim(fmt.Sprint(slices.Collect(g.Pattern.Edges())), "[]")
	}
	return "a graph with the property " + cmp.Or(g.Name, "that was given")
}

var measures = map[string]string{
	"clique":    "the order of their largest clique",
	"maxdegree": "their largest degree",
	"touched":   "the number of vertices that their edges touch",
	"captured":  "the number of vertices at which they have more edges than the other",
	"colex":     "the number of edges of their largest colex graph",
}

// Measure ends the sentence "A player's measure is".
func Measure(m goal.Measure) string {
	if m.BuiltIn() && measures[m.Name] != "" {
		return measures[m.Name]
	}
	return "the value of " + cmp.Or(m.Name, "the given function") + " for their graph"
}
