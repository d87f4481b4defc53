package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	dir, full := t.TempDir(), errors.New("the disk is full")
	path := filepath.Join(dir, "file")
	for text, want := range []error{nil, full} {
		err := Write(path, func(w io.Writer) error {
			w.Write(make([]byte, 10000+text))
			return want
		})
		data, _ := os.ReadFile(path)
		files, _ := os.ReadDir(dir)
		if !errors.Is(err, want) || len(data) != 10000 || len(files) != 1 {
			t.Errorf("error %v, %d bytes, %d files", err, len(data), len(files))
		}
	}
}

func TestLinksStay(t *testing.T) {
	dir := t.TempDir()
	link, target := filepath.Join(dir, "link"), filepath.Join(dir, "scratch", "file")
	if err := errors.Join(os.Mkdir(filepath.Dir(target), 0o777), os.Symlink("scratch/file", link)); err != nil {
		t.Skip(err)
	}
	for _, text := range []string{"to a missing file", "to one that exists"} {
		err := Write(link, func(w io.Writer) error { _, err := io.WriteString(w, text); return err })
		data, _ := os.ReadFile(target)
		if _, notLink := os.Readlink(link); err != nil || notLink != nil || string(data) != text {
			t.Errorf("%s: the target has %q; %v, %v", text, data, err, notLink)
		}
	}
}
