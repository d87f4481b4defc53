package sweep

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

type result struct {
	Name string `json:"name"`
}

func load(name string) (file *Results[result], names []string, err error) {
	file, err = Open(name, func(_ int, r result) error { names = append(names, r.Name); return nil })
	return file, names, err
}

// add adds results to a file, and returns those that it had.
func add(t *testing.T, name string, more ...string) []string {
	t.Helper()
	file, names, err := load(name)
	for i := 0; err == nil && i < len(more); i++ {
		err = file.Add(result{more[i]})
	}
	if err != nil {
		t.Error(err)
	}
	return names
}

func contents(t *testing.T, name string) []byte {
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func fileWith(t *testing.T, data []byte) string {
	name := filepath.Join(t.TempDir(), "results")
	if err := os.WriteFile(name, data, 0o666); err != nil {
		t.Fatal(err)
	}
	return name
}

func written(t *testing.T, names ...string) string {
	name := fileWith(t, nil)
	add(t, name, names...)
	return string(contents(t, name))
}

func TestSweepsThatStartTogetherLoseNothing(t *testing.T) {
	want := strings.Split("abcdefgh", "")
	for try := range 20 {
		name := filepath.Join(t.TempDir(), "results")
		if try%2 == 1 {
			name = fileWith(t, []byte(written(t, "cut")[:50]))
		}
		var sweeps sync.WaitGroup
		for _, own := range want {
			sweeps.Go(func() { add(t, name, own) })
		}
		sweeps.Wait()
		if got := add(t, name); !slices.Equal(slices.Sorted(slices.Values(got)), want) {
			t.Fatalf("the file has %v", got)
		}
	}
}

func TestResultsAreAddedInTheEncodingOfTheFile(t *testing.T) {
	text := written(t, "α")
	for _, mark := range []string{"", "\xef\xbb", "\xff\xfe", "\xfe\xff"} {
		for _, packed := range []bool{false, true} {
			forms := []string{text, strings.ReplaceAll(text, "\n", "\r\n"), strings.TrimSpace(text), text + "\n \n"}
			if !packed {
				forms = append(forms, text+`{"name":"β`)
			}
			for _, form := range forms {
				if mark != "" {
					form = "\ufeff" + form
				}
				name := fileWith(t, encoding{packed, mark}.encode(form))
				add(t, name, "b", "𝛾")
				if got := add(t, name); !slices.Equal(got, []string{"α", "b", "𝛾"}) {
					t.Errorf("%q after %q, gzip %v: the file has %q", form, mark, packed, got)
				}
				if _, err := gzip.NewReader(bytes.NewReader(contents(t, name))); (err == nil) != packed {
					t.Errorf("gzip %v: %v", packed, err)
				}
			}
		}
	}
}

func TestDamageIsRefusedAndLeftAlone(t *testing.T) {
	text := written(t, "a", "b")
	for at := strings.Index(text, "\n") + 1; at < strings.LastIndex(text, "{"); at++ {
		changed := []byte(text)
		changed[at] ^= 1
		name := fileWith(t, changed)
		_, _, err := load(name)
		if err == nil || !strings.Contains(err.Error(), "line 2 ") || !bytes.Equal(contents(t, name), changed) {
			t.Errorf("%q: %v", changed, err)
		}
	}
	for data, want := range map[string]string{
		text + `{"name":"unsealed"}`:                           "line 4 ",
		strings.Replace(text, `"version":2`, `"version":3`, 1): "version 3",
		"my notes": "another name",
	} {
		name := fileWith(t, []byte(data))
		if _, _, err := load(name); err == nil || !strings.Contains(err.Error(), want) || string(contents(t, name)) != data {
			t.Errorf("%q: %v", data, err)
		}
	}
	if _, _, err := load(t.TempDir()); err == nil {
		t.Error("a directory is taken for a file")
	}
}

func TestVersionsCanBeJoined(t *testing.T) {
	const old = `{"format":"graphgames sweep","version":1}` + "\n" + `{"name":"old"}` + "\n"
	name := fileWith(t, []byte(written(t, "a")+old))
	add(t, name, "b")
	want := written(t, "a") + old + written(t, "b")
	if got := add(t, name); !slices.Equal(got, []string{"a", "old", "b"}) || string(contents(t, name)) != want {
		t.Errorf("%v in\n%s", got, contents(t, name))
	}
}

func TestAFileThatChangesUnderASweep(t *testing.T) {
	name := fileWith(t, nil)
	file, _, _ := load(name)
	file.Add(result{"lost"})
	os.Remove(name)
	file.Add(result{"a"})
	os.WriteFile(name, append(contents(t, name), `{"na`...), 0o666) // as another sweep leaves it that is killed
	file.Add(result{"b"})
	if got := string(contents(t, name)); strings.Replace(got, "{\"na\n", "", 1) != written(t, "a", "b") {
		t.Errorf("the file has\n%s", got)
	}
}
