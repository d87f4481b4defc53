package memory

import (
	"bytes"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/moby/sys/mountinfo"
)

// cgroupLimit returns the lowest memory limit on the control groups of this
// process and on their ancestors, or 0. Slurm, for one, limits the job and runs
// the process in a group below it. The argument is the root of the file system.
func cgroupLimit(root fs.FS) (limit int64) {
	groups, _ := fs.ReadFile(root, "proc/self/cgroup")
	table, _ := fs.ReadFile(root, "proc/self/mountinfo")
	mounts, _ := mountinfo.GetMountsFromReader(bytes.NewReader(table), mountinfo.FSTypeFilter("cgroup", "cgroup2"))
	for line := range strings.Lines(string(groups)) {
		_, rest, _ := strings.Cut(strings.TrimSuffix(line, "\n"), ":") // after the number of the hierarchy
		controllers, group, _ := strings.Cut(rest, ":")
		for i, m := range mounts {
			hidden := slices.ContainsFunc(mounts[i+1:], func(later *mountinfo.Info) bool { return later.Mountpoint == m.Mountpoint })
			switch {
			case hidden:
			case controllers == "" && m.FSType == "cgroup2":
				limit = lower(limit, limitWithin(root, m, group, "memory.max", "memory.high"))
			case hasMemory(controllers) && hasMemory(m.VFSOptions):
				limit = lower(limit, limitWithin(root, m, group, "memory.limit_in_bytes", "memory.stat"))
			}
		}
	}
	return limit
}

func hasMemory(list string) bool { return slices.Contains(strings.Split(list, ","), "memory") }

// limitWithin returns the lowest limit in some files of a group and its ancestors, as far as a
// mount shows them. It may show only a part of the hierarchy, and that may lack the group.
func limitWithin(root fs.FS, m *mountinfo.Info, group string, files ...string) (limit int64) {
	below, shown := strings.CutPrefix(group+"/", strings.TrimSuffix(m.Root, "/")+"/")
	if !shown || strings.HasPrefix(below, "../") {
		return 0
	}
	for dir := path.Join("/", below); ; dir = path.Dir(dir) {
		for _, file := range files {
			limit = lower(limit, readLimit(root, path.Join(m.Mountpoint, dir, file)))
		}
		if dir == "/" {
			return limit
		}
	}
}

// readLimit returns 0 for no limit, which version 2 writes as "max" and version
// 1 as a number near 2^63. Its memory.stat has the limit of ancestors that are out of sight.
func readLimit(root fs.FS, name string) int64 {
	text, _ := fs.ReadFile(root, strings.TrimPrefix(name, "/"))
	value := string(text)
	if _, rest, ok := strings.Cut(value, "hierarchical_memory_limit "); ok {
		value, _, _ = strings.Cut(rest, "\n")
	}
	n, err := strconv.ParseInt(strings.TrimSpace(value), 10, 64)
	if err != nil || n > 1<<60 {
		return 0
	}
	return n
}
