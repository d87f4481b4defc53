package memory

import (
	"runtime/debug"
	"testing"
	"testing/fstest"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]int64{
		"512MB": 512 * MB, "512m": 512 * MB, "1.5G": 1536 * MB, "2 GiB": 2 * GB, "64kb": 64 * KB, "1T": 1024 * GB, "100B": 100,
		"": 0, "512": 0, "MB": 0, "0MB": 0, "-1GB": 0, "1,5GB": 0, "1ib": 0, "1gg": 0, "NaNGB": 0, "1e30GB": 0,
	} {
		if got, err := Parse(text); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q: got %d, %v; want %d", text, got, err, want)
		}
	}
}

func TestCgroupLimit(t *testing.T) {
	const unlimited = "9223372036854771712\n"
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
	} {
		root := fstest.MapFS{}
		for file, text := range c.files {
			root[file] = &fstest.MapFile{Data: []byte(text)}
		}
		if got := cgroupLimit(root); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}

func TestBudgetFitsTheLimit(t *testing.T) {
	for _, limit := range []int64{96 * MB, 256 * MB, GB, 512 * GB} {
		for _, got := range []int64{budget(limit, 0), budget(0, limit), budget(2*limit, limit), budget(limit, 2*limit)} {
			if got < min(limit/8, GB/2) || got+got/10+64*MB > limit {
				t.Errorf("a limit of %s gives %s", Format(limit), Format(got))
			}
		}
	}
	if got := budget(0, 0); got != GB {
		t.Errorf("no known limit gives %s", Format(got))
	}
}

func TestEnforce(t *testing.T) {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(8 * GB))
	Enforce(GB)
	Enforce(4 * GB) // the lower limit stays
	if got := debug.SetMemoryLimit(-1); got <= GB || got >= GB+GB/10+64*MB {
		t.Errorf("the limit is %d", got)
	}
}
