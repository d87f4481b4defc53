package formats

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/graphgames/graphgames/graph"
)

// A builder collects labelled vertices and edges, and refuses the first that is one too many.
type builder struct {
	Options
	labels
	arcs map[[2]int32]int32 // the line on which each ordered pair stands

	bothWays int // the number of pairs that stand in both orders
	repeat   error
}

func newBuilder(opt Options) *builder {
	return &builder{Options: opt, labels: newLabels(opt.MaxOrder, "vertices"), arcs: map[[2]int32]int32{}}
}

func (b *builder) vertex(t token, line int) (int, error) {
	v, err := b.add(t, line)
	if err != nil || b.Order == 0 {
		return v, err
	}
	name := b.all[v].name
	if number, _ := strconv.Atoi(name); number < 0 || number >= b.Order || name != strconv.Itoa(number) {
		return 0, fmt.Errorf("with n=%d the labels are the numbers 0 to %d, not %.40q; without n=, they are the file's own",
			b.Order, b.Order-1, name)
	}
	return v, nil
}

// edge adds an edge that stands on a line. It may stand once more, the other way round.
func (b *builder) edge(from, to token, line int) error {
	u, errU := b.vertex(from, line)
	v, errV := b.vertex(to, line)
	if err := cmp.Or(errU, errV); err != nil {
		return err
	}
	arc := [2]int32{int32(u), int32(v)}
	earlier, repeated := b.arcs[arc]
	switch {
	case u == v:
		return fmt.Errorf("edge %s-%s is a loop", from.text, to.text)
	case repeated:
		return fmt.Errorf("the edge %s-%s stands on line %d already, and a board has no parallel edges",
			from.text, to.text, earlier)
	}
	b.arcs[arc] = int32(line)
	if other, ok := b.arcs[[2]int32{arc[1], arc[0]}]; ok {
		b.bothWays++
		if b.repeat == nil {
			b.repeat = fmt.Errorf("line %d: the edge %s-%s stands on line %d too, and a board has no parallel edges; "+
				"list every edge once, or every edge once in each direction",
				max(line, int(other)), from.text, to.text, min(line, int(other)))
		}
	}
	return nil
}

// joined reports whether two vertices have an edge already.
func (b *builder) joined(from, to token) bool {
	u, v := int32(b.numbers[from.name()]), int32(b.numbers[to.name()])
	_, forth := b.arcs[[2]int32{u, v}]
	_, back := b.arcs[[2]int32{v, u}]
	return (forth || back) && b.has(from.name()) && b.has(to.name())
}

// singleEdge adds an edge of a format in which the other direction is a parallel edge too.
func (b *builder) singleEdge(from, to token) error {
	if b.joined(from, to) {
		return fmt.Errorf("the edge %s-%s is repeated, and a board has no parallel edges", from.text, to.text)
	}
	return b.edge(from, to, 0)
}

func (b *builder) size() int { return len(b.arcs) - b.bothWays }

// board numbers the vertices in the order of their labels. It takes the error of the reading.
func (b *builder) board(form string, err error) (Board, error) {
	if err != nil {
		return Board{}, err
	}
	if b.bothWays != 0 && b.bothWays != b.size() {
		return Board{}, b.repeat
	}
	for v := range b.Order {
		if name := strconv.Itoa(v); !b.has(name) {
			if _, err := b.vertex(token{text: name}, 0); err != nil {
				return Board{}, err
			}
		}
	}
	names, place := b.sorted()
	g, err := graph.New(len(names))
	if err != nil {
		return Board{}, err
	}
	for arc := range b.arcs {
		g.Add(place[arc[0]], place[arc[1]])
	}
	for v, name := range names {
		if name != strconv.Itoa(v) {
			return Board{g, names, form, true}, nil
		}
	}
	return Board{g, nil, form, true}, nil
}
