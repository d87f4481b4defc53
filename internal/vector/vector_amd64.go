//go:build !purego

package vector

import "golang.org/x/sys/cpu"

//go:generate go -C ../.. run -modfile=.ci/tools.mod ./.ci/vector -out internal/vector/vector_amd64.s vector

var fast = cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT && cpu.X86.HasBMI1 && cpu.X86.HasBMI2

// Intel's processors slow their clock for AVX-512 before Ice Lake, which also brought VBMI2.
var wide = fast && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512DQ && cpu.X86.HasAVX512VL && cpu.X86.HasAVX512VBMI2

// AMD's processors gather bits slowly before Zen 3, which also brought ERMS.
var extracts = fast && cpu.X86.HasERMS

// walkAVX2 takes up to 16 vertices.
//
//go:noescape
func walkAVX2(dst, ends, rows []uint64)

// lackingPOPCNT takes at least one vertex.
//
//go:noescape
func lackingPOPCNT(rows []uint64, degree int) uint64

//go:noescape
func induceBMI2(inner []uint64, spare []int, rows []uint64, among uint64, degree int) int

// sumAVX2 takes up to 16 vertices.
//
//go:noescape
func sumAVX2(dst, terms *[64]int64, rows []uint64)

// rankAVX2 reads the numbers 16 at a time, so they need that much room.
//
//go:noescape
func rankAVX2(ranks *[64]int64, numbers []int64)

//go:noescape
func prefetch(word *uint64)

//go:noescape
func havingAVX2(dst *[32]uint64, table []uint64, width, columns int, rows []uint64, names []uint16) uint64

//go:noescape
func avoidingAVX2(dst *[32]uint64, table []uint64, width, columns int, rows []uint64, names []uint16) uint64

// tallyAVX2 takes at most 60 words, and scores at least so many points.
//
//go:noescape
func tallyAVX2(scores *[64]int64, words []uint64, points int, weight int64)

// tallyAVX512 takes at most 255.
//
//go:noescape
func tallyAVX512(scores *[64]int64, words []uint64, points int, weight int64)

// siftAVX512 takes at least one run.
//
//go:noescape
func siftAVX512(dst, words, tested []uint64, bit uint64, runs []Run) (some, all uint64)

// siftAVX2 takes at least one run.
//
//go:noescape
func siftAVX2(dst, words, tested []uint64, bit uint64, runs []Run) (some, all uint64)

//go:noescape
func transposeAVX2(dst, words *[64]uint64, count, points int)

//go:noescape
func transferBMI2(dst []uint64, word uint64, masks [][2]uint64)

// renameAVX2 leaves rubbish past the last edge.
//
//go:noescape
func renameAVX2(low, high uint64, sources *[16]uint16, n int) (newLow, newHigh uint64)
