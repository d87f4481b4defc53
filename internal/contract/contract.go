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
// Fail or [Stop], as a panic in the game does.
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

// Run returns what stopped a test: a [Breach], or the error of ctx.
func (c *Checker) Run(ctx context.Context, test func()) (err error) {
	c.ctx, c.question = ctx, question{}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case stopped:
			err = cause.err
		default:
			if !c.Thorough {
				panic(cause)
			}
			err = c.breach(fmt.Sprintf("panic%s: %v", panicSite(), cause))
		}
	}()
	test()
	return nil
}

// effort chooses the size of a sample.
func (c *Checker) effort(brief, thorough int) int {
	if c.Thorough {
		return thorough
	}
	return brief
}

// Poll ends the test if its context has ended.
func (c *Checker) Poll() {
	if err := c.ctx.Err(); err != nil {
		Stop(err)
	}
}

// Fail ends the test: the contract in question is broken.
func (c *Checker) Fail(format string, args ...any) { Stop(c.breach(fmt.Sprintf(format, args...))) }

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

// stopped carries an error from Stop to Run.
type stopped struct{ err error }

// Stop ends the test that [Checker.Run] is running.
func Stop(err error) { panic(stopped{err}) }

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
