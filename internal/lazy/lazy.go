// Package lazy puts off work that would otherwise slow the start of every program.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp returns a function that returns the expression, compiled at the first call.
func Regexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
