package gametest

import (
	"fmt"
	"slices"

	"github.com/graphgames/graphgames/game"
	"github.com/graphgames/graphgames/internal/contract"
)

// A probe calls into a game from one goroutine. It remembers what it is asking,
// and of what, so that a failure or a panic can be reported with both.
type probe[P any] struct {
	game     game.Game[P]
	contract string
	at       *node[P] // the position in question, if any
}

func stop(err error) { contract.Stop(err) }

// guard runs check, and returns what stopped it.
func (p *probe[P]) guard(check func()) error { return contract.Guard(check, p.failure) }

// testing says which contract the calls that follow put to the test.
func (p *probe[P]) testing(contract string, at *node[P]) {
	p.contract, p.at = contract, at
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
	if p.at != nil {
		what += "\nposition: " + p.show(p.at)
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
	return contract.ShowPosition(p.game, steps, n.p)
}

func (p *probe[P]) name(m game.Move) string { return contract.MoveName(p.game, m) }

func (p *probe[P]) names(moves []game.Move) string { return contract.MoveNames(p.game, moves) }
