//go:build !linux

package memory

import "io/fs"

// Only Linux has control groups.
func cgroupLimit(fs.FS) int64 { return 0 }
