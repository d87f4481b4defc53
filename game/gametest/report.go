package gametest

import (
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/graph"
	"github.com/graphgames/graphgames/graph/graph6"
)

// A probe calls into a game from one goroutine. It remembers what it is asking,
// and of what, so that a failure or a panic can be reported with both.
type probe[P any] struct {
	game     game.Game[P]
	contract string
	at       *node[P]     // the position in question, if any
	graph    *graph.Graph // or else the graph that a goal was asked about
}

// stopped carries an error from stop to guard.
type stopped struct{ err error }

func stop(err error) { panic(stopped{err}) }

// guard runs check, and returns what stopped it.
func (p *probe[P]) guard(check func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case stopped:
			err = cause.err
		default:
			err = p.failure(fmt.Sprintf("panic%s: %v", panicSite(), cause))
		}
	}()
	check()
	return nil
}

// panicSite names the line that raised the panic which its caller is recovering.
func panicSite() string {
	stack := make([]uintptr, 32)
	frames := runtime.CallersFrames(stack[:runtime.Callers(3, stack)])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if !strings.HasPrefix(frame.Function, "runtime.") {
			return fmt.Sprintf(" at %s:%d", frame.File, frame.Line)
		}
	}
	return ""
}

// testing says which contract the calls that follow put to the test.
func (p *probe[P]) testing(contract string, at *node[P]) {
	p.contract, p.at, p.graph = contract, at, nil
}

// fail ends the check: the contract under test is broken.
func (p *probe[P]) fail(format string, args ...any) {
	stop(p.failure(fmt.Sprintf(format, args...)))
}

// clash ends the check because of how the position under test compares with another.
func (p *probe[P]) clash(other *node[P], format string, args ...any) {
	stop(fmt.Errorf("%w\nother position: %s", p.failure(fmt.Sprintf(format, args...)), p.show(other)))
}

func (p *probe[P]) failure(what string) error {
	switch {
	case p.at != nil:
		what += "\nposition: " + p.show(p.at)
	case p.graph != nil:
		what += "\ngraph: " + showGraph(p.graph)
	}
	return fmt.Errorf("gametest: %s: %s", p.contract, what)
}

// show says how a position is reached from the start, and adds its view.
func (p *probe[P]) show(n *node[P]) string {
	var steps []string
	for at := n; at.parent != nil; at = at.parent {
		if at.detour != "" {
			steps = append(steps, "("+at.detour+")")
		} else {
			steps = append(steps, p.name(at.move))
		}
	}
	slices.Reverse(steps)
	text := "the start"
	if len(steps) > 0 {
		text = "after the moves " + abridge(steps, 1000)
	}
	if viewer, ok := p.game.(game.Viewer[P]); ok {
		text += attempt("", func() (lines string) {
			view := viewer.View(n.p)
			lines = "\n  board: " + showGraph(view.Board)
			for colour, claimed := range view.Claimed {
				lines += fmt.Sprintf("\n  colour %d: %s", colour, showGraph(claimed))
			}
			return lines
		})
	}
	return text
}

func (p *probe[P]) name(m game.Move) string {
	return attempt(fmt.Sprint(m), func() string { return game.FormatMove(p.game, m) })
}

func (p *probe[P]) names(moves []game.Move) string {
	var names []string
	for _, m := range moves {
		names = append(names, p.name(m))
	}
	return "[" + abridge(names, 60) + "]"
}

// abridge joins words, without the middle if there are more than limit.
func abridge(words []string, limit int) string {
	if len(words) > limit {
		words = slices.Concat(words[:20], []string{fmt.Sprintf("… %d more …", len(words)-40)}, words[len(words)-20:])
	}
	return strings.Join(words, " ")
}

// attempt keeps a broken game from spoiling the report of another fault.
func attempt(fallback string, describe func() string) (text string) {
	defer func() {
		if recover() != nil {
			text = fallback
		}
	}()
	return describe()
}

func showGraph(g *graph.Graph) string {
	switch {
	case g.Order() > 100:
		return fmt.Sprintf("%d vertices and %d edges", g.Order(), g.Size())
	case g.Size() > 40:
		return "graph6 " + graph6.Format(g)
	}
	return fmt.Sprintf("%v, graph6 %s", g, graph6.Format(g))
}
