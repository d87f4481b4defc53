//go:build !purego

package vector

import "golang.org/x/sys/cpu"

//go:generate go -C ../.. run -modfile=.ci/tools.mod ./.ci/vector -out internal/vector/vector_amd64.s vector

var fast = cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT

// uniteAVX2 takes a multiple of four words.
//
//go:noescape
func uniteAVX2(dst, table []uint64, rows, names []uint16)

// countAVX2 finds how many of at most 255 words have each bit.
//
//go:noescape
func countAVX2(counts *[64]uint8, words []uint64)

// siftAVX2 takes a multiple of four words.
//
//go:noescape
func siftAVX2(dst, words, tested []uint64, bit, want uint64) int
