//go:build !purego

package deficit

import "golang.org/x/sys/cpu"

//go:generate go -C ../../../.. run -modfile=.ci/tools.mod ./.ci/vector -out game/rules/internal/deficit/vector_amd64.s deficit

var fast = cpu.X86.HasAVX2 && cpu.X86.HasBMI1

// formsAVX2 takes at least one edge.
//
//go:noescape
func formsAVX2(dst []Form, edges []Edge, rows []uint64, needs []int, full int)
