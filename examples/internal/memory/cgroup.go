package memory

import (
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
)

// cgroupLimit returns the lowest memory limit on the control groups of this
// process and on their ancestors, or 0. Slurm, for one, limits the job and runs
// the process in a group below it. The argument is the root of the file system.
func cgroupLimit(root fs.FS) (limit int64) {
	groups, _ := fs.ReadFile(root, "proc/self/cgroup")
	for line := range strings.Lines(string(groups)) {
		fields := strings.SplitN(strings.TrimSpace(line), ":", 3) // ID, controllers, path
		var version string
		var files []string
		switch {
		case len(fields) < 3:
			continue
		case fields[1] == "":
			version, files = "cgroup2", []string{"memory.max", "memory.high"}
		case slices.Contains(strings.Split(fields[1], ","), "memory"):
			version, files = "cgroup", []string{"memory.limit_in_bytes", "memory.stat"}
		default:
			continue
		}
		mount, top := findMount(root, version)
		// A container may have only its own part of the hierarchy mounted.
		group := fields[2]
		if below, ok := strings.CutPrefix(group+"/", strings.TrimSuffix(top, "/")+"/"); ok {
			group = below
		}
		for dir := path.Join("/", group); ; dir = path.Dir(dir) {
			for _, file := range files {
				limit = lower(limit, readLimit(root, path.Join(mount, dir, file)))
			}
			if dir == "/" {
				break
			}
		}
	}
	return limit
}

// findMount returns where the memory hierarchy is mounted, and which group is there.
func findMount(root fs.FS, version string) (mount, group string) {
	mounts, _ := fs.ReadFile(root, "proc/self/mountinfo")
	for line := range strings.Lines(string(mounts)) {
		left, right, _ := strings.Cut(line, " - ")
		place, kind := strings.Fields(left), strings.Fields(right)
		if len(place) >= 5 && len(kind) >= 3 && kind[0] == version &&
			(version == "cgroup2" || slices.Contains(strings.Split(kind[2], ","), "memory")) {
			return place[4], place[3]
		}
	}
	if version == "cgroup2" {
		return "/sys/fs/cgroup", "/"
	}
	return "/sys/fs/cgroup/memory", "/"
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
