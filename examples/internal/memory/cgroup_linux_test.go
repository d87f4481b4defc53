package memory

import (
	"testing"
	"testing/fstest"
)

func TestCgroupLimit(t *testing.T) {
	const unlimited = "9223372036854771712\n"
	const usual = "1 0 0:1 / /sys/fs/cgroup rw - cgroup2 none rw\n2 1 0:2 / /sys/fs/cgroup/memory rw - cgroup none rw,memory\n"
	for name, c := range map[string]struct {
		files map[string]string
		want  int64
	}{
		"no groups":          {nil, 0},
		"v2 without a limit": {map[string]string{"proc/self/cgroup": "0::/\n", "sys/fs/cgroup/memory.max": "max\n"}, 0},
		"v2 container":       {map[string]string{"proc/self/cgroup": "0::/\n", "sys/fs/cgroup/memory.max": "500\n"}, 500},
		"v2 limit on an ancestor": {map[string]string{
			"proc/self/cgroup":                  "0::/job/step\n",
			"sys/fs/cgroup/job/step/memory.max": "max\n",
			"sys/fs/cgroup/job/memory.max":      "700\n",
			"sys/fs/cgroup/job/memory.high":     "600\n",
			"sys/fs/cgroup/other/memory.max":    "1\n",
		}, 600},
		"v1 without a limit": {map[string]string{"proc/self/cgroup": "4:memory:/\n", "sys/fs/cgroup/memory/memory.limit_in_bytes": unlimited}, 0},
		"v1 with a limit out of sight": {map[string]string{
			"proc/self/cgroup":                           "4:memory:/\n",
			"sys/fs/cgroup/memory/memory.limit_in_bytes": unlimited,
			"sys/fs/cgroup/memory/memory.stat":           "cache 1\nhierarchical_memory_limit 800\nhierarchical_memsw_limit 900\n",
		}, 800},
		"v1 beside v2": {map[string]string{
			"proc/self/cgroup":                               "5:cpu:/x\n4:blkio,memory:/job\n0::/\n",
			"sys/fs/cgroup/memory/memory.limit_in_bytes":     unlimited,
			"sys/fs/cgroup/memory/job/memory.limit_in_bytes": "400\n",
		}, 400},
		"v1 with a part mounted elsewhere": {map[string]string{
			"proc/self/cgroup":               "4:memory:/docker/abc/task\n",
			"proc/self/mountinfo":            "1 0 0:1 / /cpu rw - cgroup cgroup rw,cpu\n2 0 0:2 /docker/abc /mem rw master:1 - cgroup cgroup rw,memory\n",
			"mem/memory.limit_in_bytes":      "300\n",
			"mem/task/memory.limit_in_bytes": "200\n",
		}, 200},
		"another group's part mounted first": {map[string]string{
			"proc/self/cgroup":    "0::/job/a\n",
			"proc/self/mountinfo": "1 0 0:1 /jo /other rw - cgroup2 none rw\n2 0 0:1 /job /own rw - cgroup2 none rw\n",
			"other/memory.max":    "1\n",
			"own/a/memory.max":    "500\n",
		}, 500},
		"a part mounted before the whole": {map[string]string{
			"proc/self/cgroup":     "0::/job/a\n",
			"proc/self/mountinfo":  "1 0 0:1 /job/a /part rw - cgroup2 none rw\n2 0 0:1 / /whole rw - cgroup2 none rw\n",
			"part/memory.max":      "900\n",
			"whole/job/memory.max": "500\n",
		}, 500},
		"a mount that another hides": {map[string]string{
			"proc/self/cgroup":    "0::/a\n",
			"proc/self/mountinfo": "1 0 0:1 / /cg rw - cgroup2 none rw\n2 1 0:1 /a /cg rw - cgroup2 none rw\n",
			"cg/memory.max":       "500\n",
			"cg/a/memory.max":     "1\n",
		}, 500},
		"escapes": {map[string]string{
			"proc/self/cgroup":         `0::/a\x2db/c d` + "\n",
			"proc/self/mountinfo":      `1 0 0:1 /a\134x2db /my\040groups rw - cgroup2 none rw` + "\n",
			"my groups/c d/memory.max": "500\n",
		}, 500},
		"a group outside the namespace": {map[string]string{"proc/self/cgroup": "0::/../a\n", "sys/fs/cgroup/memory.max": "1\n"}, 0},
	} {
		root := fstest.MapFS{"proc/self/mountinfo": {Data: []byte(usual)}}
		for file, text := range c.files {
			root[file] = &fstest.MapFile{Data: []byte(text)}
		}
		if got := cgroupLimit(root); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}
