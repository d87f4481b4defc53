package memory

import (
	"runtime/debug"
	"testing"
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
	for _, size := range []int64{GB, 4 * GB, 16 * GB} {
		Enforce(size)
		want := min(size, 8*GB) // the lower limit from before stays
		if got := debug.SetMemoryLimit(-1); got < want || got >= want+want/10+64*MB {
			t.Errorf("for %d the limit is %d", size, got)
		}
	}
}
