package catalogue

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/internal/lazy"
)

const graphNames = "K8, K4,4, C7, P5, grid:3x5, torus:4x4, cube:4, petersen, petersen:10,2, random:16,0.5,7"

var (
	letterName = lazy.Regexp(`(?i)^([kcp])_?\{?(\d+)(?:,(\d+))?\}?$`)
	wordName   = lazy.Regexp(`(?i)^(?:petersen$|[a-z]+:)`)
)

func isGraphName(text string) bool {
	return letterName().MatchString(text) || wordName().MatchString(text)
}

// named returns the graph with a name such as K8 or grid:3x5.
func (c *Catalogue) named(text string) (*graph.Graph, error) {
	text = strings.ToLower(text)
	if match := letterName().FindStringSubmatch(text); match != nil {
		return c.lettered(match)
	}
	if text == "petersen" {
		text += ":5,2"
	}
	word, rest, _ := strings.Cut(text, ":")
	switch arguments := strings.Split(rest, ","); {
	case (word == "grid" || word == "torus") && strings.Contains(rest, "x"):
		sides, cells, err := readSides(rest)
		if err := cmp.Or(err, c.checkOrder(cells)); err != nil {
			return nil, err
		}
		if word == "torus" {
			return graph.Torus(sides...)
		}
		return graph.Grid(sides...)
	case word == "cube":
		dimension, err := number(rest, 0)
		if err := cmp.Or(err, c.checkOrder(1<<min(dimension, 30))); err != nil {
			return nil, err
		}
		return graph.Hypercube(dimension)
	case word == "petersen" && len(arguments) == 2:
		n, errN := number(arguments[0], 3)
		k, errK := number(arguments[1], 1)
		if err := cmp.Or(errN, errK, c.checkOrder(2*n)); err != nil {
			return nil, err
		}
		return graph.GeneralisedPetersen(n, k)
	case word == "random" && len(arguments) == 3:
		return c.random(arguments[0], arguments[1], arguments[2])
	}
	for name := range strings.SplitSeq(graphNames, ", ") {
		if strings.HasPrefix(name, word+":") {
			return nil, fmt.Errorf("%s is written as in %s", word, name)
		}
	}
	return nil, fmt.Errorf("no graph has the name %q; the names are like %s", shorten(word), graphNames)
}

func (c *Catalogue) lettered(match []string) (*graph.Graph, error) {
	n, errN := number(match[2], 0)
	m, errM := number(cmp.Or(match[3], "0"), 0)
	switch err := cmp.Or(errN, errM, c.checkOrder(n+m)); {
	case err != nil:
		return nil, err
	case match[3] != "" && match[1] != "k":
		return nil, errors.New("only a complete bipartite graph, such as K4,4, has two sizes")
	case match[3] != "":
		return graph.CompleteBipartite(n, m)
	case match[1] == "c":
		return graph.Cycle(n)
	case match[1] == "p":
		return graph.Path(n)
	}
	return graph.Complete(n)
}

func (c *Catalogue) random(order, probability, seed string) (*graph.Graph, error) {
	n, err := number(order, 0)
	if err := cmp.Or(err, c.checkOrder(n)); err != nil {
		return nil, err
	}
	p, errP := strconv.ParseFloat(probability, 64)
	s, errSeed := strconv.ParseUint(seed, 10, 64)
	if errP != nil || errSeed != nil {
		return nil, errors.New("the vertices are followed by a probability and a whole seed, as in random:16,0.5,7")
	}
	return graph.Random(n, p, s)
}

// readSides reads a size such as 3x5 or 4x4x4.
func readSides(text string) (sides []int, cells int, err error) {
	cells = 1
	for word := range strings.SplitSeq(text, "x") {
		side, err := number(word, 1)
		if err != nil {
			return nil, 0, fmt.Errorf("a side of the grid: %w", err)
		}
		// Counting stops far beyond every limit, and before an overflow.
		sides, cells = append(sides, side), int(min(int64(cells)*int64(side), math.MaxInt32))
	}
	return sides, cells, nil
}
