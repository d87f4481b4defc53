package solve

import (
	"context"
	"errors"
	"sync/atomic"
)

// pollEvery is the number of nodes between looks at the clock.
const pollEvery = 64

// A counter counts the nodes of one goroutine, and says when it must stop.
type counter struct {
	nodes  int64
	ctx    context.Context
	budget int64         // if not 0, the count at which errBudget is due
	total  *atomic.Int64 // if not nil, gains the nodes now and then
	poll   func() error  // if not nil, is called now and then
}

var errBudget = errors.New("the search has used up its nodes")

// visit counts a node, and returns an error if the search must stop.
func (c *counter) visit() error {
	c.nodes++
	if c.nodes%pollEvery != 0 {
		return c.ctx.Err()
	}
	if c.total != nil {
		c.total.Add(pollEvery)
	}
	if c.poll != nil {
		if err := c.poll(); err != nil {
			return err
		}
	}
	if c.budget != 0 && c.nodes >= c.budget {
		return errBudget
	}
	return c.ctx.Err()
}
