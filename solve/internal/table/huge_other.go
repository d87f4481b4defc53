//go:build !linux

package table

func adviseHuge([]uint64) {}
