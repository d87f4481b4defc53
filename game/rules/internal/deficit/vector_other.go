//go:build !amd64 || purego

package deficit

const fast = false

// The compiler drops every call of this.
var formsAVX2 func(dst []Form, edges []Edge, rows []uint64, needs []int, full int)
