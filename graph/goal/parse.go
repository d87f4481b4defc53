package goal

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/graph6"
)

const goalWords = "triangle, clique:K, cycle:K, path:K, subgraph:GRAPH6, connected, diameter:K, " +
	"oddcycle, nonplanar, mindegree:K, maxdegree:K, matching, hamcycle, hampath and hampath:U-V"

// Parse returns the built-in goal with the given name: triangle, clique:K,
// cycle:K, path:K, subgraph:GRAPH6, connected, diameter:K, oddcycle, nonplanar,
// mindegree:K, maxdegree:K, matching, hamcycle, hampath, or hampath:U-V for a path with the ends U and V.
// Letter case matters only in GRAPH6, which may also be sparse6.
func Parse(word string) (Goal, error) {
	g, err := parse(word)
	if err != nil {
		return Goal{}, fmt.Errorf("goal: %.80q: %w", word, err)
	}
	if g.err != nil {
		return Goal{}, g.err
	}
	return g, nil
}

func parse(word string) (Goal, error) {
	name, argument, hasArgument := strings.Cut(word, ":")
	name, argument = strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(argument)
	plain := func(build func() Goal) (Goal, error) {
		if hasArgument {
			return Goal{}, fmt.Errorf("%s takes no argument", name)
		}
		return build(), nil
	}
	counted := func(build func(int) Goal) (Goal, error) {
		k, err := strconv.Atoi(argument)
		if errors.Is(err, strconv.ErrRange) {
			return Goal{}, errors.New("the number is out of range")
		}
		if err != nil {
			return Goal{}, fmt.Errorf("%s needs a whole number, as in %[1]s:4", name)
		}
		return build(k), nil
	}
	switch name {
	case "triangle":
		return plain(Triangle)
	case "clique":
		return counted(Clique)
	case "cycle":
		return counted(Cycle)
	case "path":
		return counted(Path)
	case "oddcycle":
		return plain(OddCycle)
	case "nonplanar":
		return plain(Nonplanar)
	case "connected":
		return plain(Connected)
	case "diameter":
		return counted(Diameter)
	case "mindegree":
		return counted(MinDegree)
	case "maxdegree":
		return counted(MaxDegree)
	case "matching":
		return plain(PerfectMatching)
	case "hamcycle":
		return plain(HamiltonianCycle)
	case "hampath":
		if !hasArgument {
			return HamiltonianPath(), nil
		}
		return parseEnds(argument)
	case "subgraph":
		if argument == "" {
			return Goal{}, errors.New("subgraph needs a graph in graph6, as in subgraph:Ch")
		}
		h, err := graph6.Parse(argument)
		if err != nil {
			return Goal{}, err
		}
		return Subgraph(h), nil
	}
	return Goal{}, errors.New("unknown goal; the goals are " + goalWords)
}

func parseEnds(text string) (Goal, error) {
	first, second, _ := strings.Cut(text, "-")
	u, errU := strconv.Atoi(strings.TrimSpace(first))
	v, errV := strconv.Atoi(strings.TrimSpace(second))
	if errU != nil || errV != nil || (graph.Edge{U: u, V: v}).Index() < 0 {
		return Goal{}, errors.New("the ends of the path must be two different vertices, as in hampath:0-1")
	}
	return HamiltonianPathBetween(u, v), nil
}

// ParseMeasure returns the built-in measure with the given name, clique, maxdegree,
// touched, colex or captured, in any letter case.
func ParseMeasure(word string) (Measure, error) {
	switch strings.ToLower(strings.TrimSpace(word)) {
	case "clique":
		return CliqueMeasure(), nil
	case "maxdegree":
		return MaxDegreeMeasure(), nil
	case "touched":
		return TouchedMeasure(), nil
	case "colex":
		return ColexMeasure(), nil
	case "captured":
		return CapturedMeasure(), nil
	}
	return Measure{}, fmt.Errorf("goal: %.80q: unknown measure; the measures are clique, maxdegree, touched, colex and captured", word)
}
