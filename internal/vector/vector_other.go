//go:build !amd64 || purego

package vector

const fast = false

// The compiler drops every call of these.
var (
	uniteAVX2 = unite
	siftAVX2  = sift
	countAVX2 func(counts *[64]uint8, words []uint64)
)
