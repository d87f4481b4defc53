package boardfile

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/internal/naming"
)

// A builder collects labelled vertices and edges, and refuses the first that is one too many.
type builder struct {
	Options
	index  map[string]int
	labels []string
	arcs   map[[2]int32]int32 // the line on which each ordered pair stands

	bothWays int // the number of pairs that stand in both orders
	repeat   error
}

func newBuilder(opt Options) *builder {
	return &builder{Options: opt, index: map[string]int{}, arcs: map[[2]int32]int32{}}
}

func isNumber(label string) bool {
	_, ok := naming.Normal(label)
	return ok
}

func (b *builder) vertex(label string) (int, error) {
	label, numeric := naming.Normal(label)
	if v, ok := b.index[label]; ok {
		return v, nil
	}
	number, err := strconv.Atoi(label)
	switch {
	case strings.ContainsFunc(label, func(r rune) bool { return r == unicode.ReplacementChar || unicode.IsControl(r) }):
		return 0, fmt.Errorf("the label %.40q is not plain text; save the file as UTF-8", label)
	case label == "":
		return 0, fmt.Errorf("a label is empty")
	case b.Order != 0 && (!numeric || err != nil || number >= b.Order):
		return 0, fmt.Errorf("with n=%d the labels are the numbers 0 to %d, not %.40q; without n=, they are the file's own", b.Order, b.Order-1, label)
	case len(b.labels) == b.MaxOrder:
		return 0, fmt.Errorf("the vertex %.40q is over the limit of %d vertices", label, b.MaxOrder)
	}
	b.index[label], b.labels = len(b.labels), append(b.labels, label)
	return len(b.labels) - 1, nil
}

// edge adds an edge that stands on a line. It may stand once more, the other way round.
func (b *builder) edge(from, to string, line int) error {
	u, errU := b.vertex(from)
	v, errV := b.vertex(to)
	if err := cmp.Or(errU, errV); err != nil {
		return err
	}
	arc := [2]int32{int32(u), int32(v)}
	earlier, repeated := b.arcs[arc]
	switch {
	case u == v:
		return fmt.Errorf("edge %s-%s is a loop", from, to)
	case repeated:
		return fmt.Errorf("the edge %s-%s stands on line %d already, and a board has no parallel edges", from, to, earlier)
	}
	b.arcs[arc] = int32(line)
	if other, ok := b.arcs[[2]int32{arc[1], arc[0]}]; ok {
		b.bothWays++
		if b.repeat == nil {
			b.repeat = fmt.Errorf("line %d: the edge %s-%s stands on line %d too, and a board has no parallel edges; "+
				"list every edge once, or every edge once in each direction", max(line, int(other)), from, to, min(line, int(other)))
		}
	}
	return nil
}

func (b *builder) size() int { return len(b.arcs) - b.bothWays }

// board numbers the vertices in the order of their labels.
func (b *builder) board() (Board, error) {
	if b.bothWays != 0 && b.bothWays != b.size() {
		return Board{}, b.repeat
	}
	for v := range b.Order {
		if _, err := b.vertex(strconv.Itoa(v)); err != nil {
			return Board{}, err
		}
	}
	names := slices.Clone(b.labels)
	slices.SortFunc(names, naming.Compare)
	place, plain := make([]int, len(names)), true
	for v, name := range names {
		place[b.index[name]], plain = v, plain && name == strconv.Itoa(v)
	}
	g, err := graph.New(len(names))
	if err != nil {
		return Board{}, err
	}
	for arc := range b.arcs {
		g.Add(place[arc[0]], place[arc[1]])
	}
	if plain {
		names = nil
	}
	return Board{g, names, true}, nil
}
