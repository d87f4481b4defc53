package table

import (
	"syscall"
	"unsafe"
)

// adviseHuge asks for huge pages. A refusal only costs time.
func adviseHuge(words []uint64) {
	_ = syscall.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&words[0])), 8*len(words)), syscall.MADV_HUGEPAGE)
}
