// Package contract tests what goals, measures and games declare, on random graphs and lines of
// play. Package gametest runs these tests at length. A solver runs them briefly, through a [Watch].
package contract

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
)

// A Breach is a contract that was found broken.
type Breach struct {
	Contract string // such as "Goal.Monotone"
	Evidence string // what is wrong, and on further lines where
}

func (b *Breach) Error() string { return b.Contract + ": " + b.Evidence }

// A Checker runs tests from one goroutine. It remembers what it is asking, and of what, so that
// a failure or a panic can be reported with both. The tests return no errors: they end through
// fail or [Stop], as a panic in the game does.
type Checker struct {
	Rand *rand.Rand

	// Thorough adds the tests of what cannot change a result, and turns a panic into a [Breach].
	Thorough bool

	ctx      context.Context
	work     int // the calls made to goals, and the positions made
	question question
}

// A question is a contract under test.
type question struct {
	contract, name string
	subject        fmt.Stringer // the graph or position asked about, or nil
}

// run returns what stopped a test: a [Breach], or the error of ctx.
func (c *Checker) run(ctx context.Context, test func()) error {
	c.ctx, c.question = ctx, question{}
	if !c.Thorough {
		return Guard(test, nil)
	}
	return Guard(test, c.breach)
}

// effort chooses the size of a sample.
func (c *Checker) effort(brief, thorough int) int {
	if c.Thorough {
		return thorough
	}
	return brief
}

func (c *Checker) poll() {
	if err := c.ctx.Err(); err != nil {
		Stop(err)
	}
}

// fail ends the test: the contract in question is broken.
func (c *Checker) fail(format string, args ...any) { Stop(c.breach(fmt.Sprintf(format, args...))) }

func (c *Checker) breach(evidence string) error {
	q := c.question
	if q.name != "" {
		q.contract = fmt.Sprintf("%s of %q", q.contract, q.name)
	}
	if q.subject != nil {
		evidence += "\n" + q.subject.String()
	}
	return &Breach{q.contract, evidence}
}

// stopped carries an error from Stop to Guard.
type stopped struct{ err error }

// Stop ends the test that [Guard] is running.
func Stop(err error) { panic(stopped{err}) }

// Guard runs a test, and returns what stopped it. A panic is described to blame, or goes on if
// that is nil.
func Guard(test func(), blame func(evidence string) error) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case stopped:
			err = cause.err
		default:
			if blame == nil {
				panic(cause)
			}
			err = blame(fmt.Sprintf("panic%s: %v", panicSite(), cause))
		}
	}()
	test()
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

// Sample returns up to count of the items, chosen at random.
func Sample[T any](rng *rand.Rand, items []T, count int) []T {
	if len(items) <= count {
		return items[:len(items):len(items)]
	}
	picked := make([]T, count)
	for i := range picked {
		picked[i] = items[rng.IntN(len(items))]
	}
	return picked
}
