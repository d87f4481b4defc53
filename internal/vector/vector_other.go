//go:build !amd64 || purego

package vector

const fast, extracts = false, false

var wide = false // a variable, as a test sets it

func prefetch(*uint64) {}

// The compiler drops every call of these.
var (
	havingAVX2, avoidingAVX2 func(dst *[32]uint64, table []uint64, width, columns int, rows []uint64, names []uint16) uint64
	tallyAVX2, tallyAVX512   func(scores *[64]int64, words []uint64, points int, weight int64)
	transposeAVX2            func(dst, words *[64]uint64, count, points int)
	renameAVX2               func(low, high uint64, sources *[16]uint16, n int) (newLow, newHigh uint64)

	siftAVX2      = sift
	siftAVX512    = sift
	transferBMI2  = transfer
	rankAVX2      = rank
	walkAVX2      = walk
	lackingPOPCNT = lacking
	induceBMI2    = induce
	sumAVX2       = sum
)
