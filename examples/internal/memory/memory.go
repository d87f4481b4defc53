// Package memory decides how much memory the workbench may use.
package memory

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"

	machine "github.com/pbnjay/memory"
)

// Sizes in bytes.
const (
	KB = 1 << 10
	MB = 1 << 20
	GB = 1 << 30
)

// Parse reads a size such as 512MB, 1.5G or 2GiB. Units are powers of 1024.
func Parse(text string) (int64, error) {
	lower := strings.ToLower(strings.TrimSpace(text))
	digits := strings.TrimRight(lower, "kmgtib ")
	unit := strings.TrimSpace(lower[len(digits):])
	for i, prefix := range []string{"", "k", "m", "g", "t"} {
		if unit != prefix+"b" && (i == 0 || unit != prefix && unit != prefix+"ib") {
			continue
		}
		n, err := strconv.ParseFloat(digits, 64)
		if err != nil {
			break
		}
		size := n * float64(int64(1)<<(10*i))
		if !(size >= 1 && size <= 1<<50) {
			return 0, errors.New("the size must be positive, and at most 1024TB")
		}
		return int64(size), nil
	}
	return 0, errors.New("a size is a number with a unit, such as 512MB or 4GB")
}

// Format writes a size in the largest unit that suits it.
func Format(size int64) string {
	switch {
	case size >= GB:
		return fmt.Sprintf("%.1fGB", float64(size)/GB)
	case size >= MB:
		return fmt.Sprintf("%dMB", size/MB)
	}
	return fmt.Sprintf("%dKB", size/KB)
}

// Default returns half of what the machine and the process's control groups
// allow, after 64 MB for the program itself. It is 1 GB if nothing is known.
func Default() int64 {
	return budget(int64(min(machine.TotalMemory(), 1<<62)), cgroupLimit(os.DirFS("/")))
}

// budget takes limits in bytes, or 0 for unknown.
func budget(machine, cgroup int64) int64 {
	limit := lower(machine, cgroup)
	if limit == 0 {
		return GB
	}
	if strconv.IntSize == 32 {
		limit = min(limit, 2*GB)
	}
	return max((limit-64*MB)/2, MB)
}

// lower returns the lower of two limits, of which 0 is none.
func lower(a, b int64) int64 {
	if a <= 0 || b <= 0 {
		return max(a, b, 0)
	}
	return min(a, b)
}

// Enforce makes Go's collector keep the process close to size, where it would
// otherwise let the heap double. The margin is for what lives outside the tables.
// A lower GOMEMLIMIT stays in force.
func Enforce(size int64) {
	debug.SetMemoryLimit(min(size+size/50+40*MB, inherited()))
}

// inherited returns the limit from before the first call of Enforce, so that a later call can raise its own.
var inherited = sync.OnceValue(func() int64 { return debug.SetMemoryLimit(-1) })
