// Package atomicfile replaces files so that a crash or a full disk leaves either
// the old contents or the new.
package atomicfile

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"
)

// Write has write fill a temporary file beside path, syncs it, and renames it to
// path. After an error, path is untouched. Writers of the same path do not
// disturb each other. A process that is killed may leave a file named *.tmp.
//
// A symbolic link stays, and its target is replaced. A device or a pipe is written
// directly.
func Write(path string, write func(io.Writer) error) error {
	if isStream(path) {
		f, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return cmp.Or(fill(f, write), f.Close())
	}
	path = Target(path)
	f, err := createBeside(path)
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	defer f.Close()
	if err := fill(f, write); err != nil {
		return err
	}
	if err := cmp.Or(f.Sync(), f.Close()); err != nil {
		return err
	}
	if err := os.Rename(f.Name(), path); err != nil {
		return err
	}
	// Not every system can sync a folder. Without it the old file may come back
	// after a power cut, which is still a good one.
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		dir.Sync()
		dir.Close()
	}
	return nil
}

func fill(f *os.File, write func(io.Writer) error) error {
	buffered := bufio.NewWriterSize(f, 1<<16)
	if err := write(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}

// Check reports the errors of [Write] that can be foreseen.
func Check(path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return errors.New("it is a directory")
	}
	if isStream(path) {
		return nil
	}
	f, err := createBeside(Target(path))
	if err != nil {
		return err
	}
	return cmp.Or(f.Close(), os.Remove(f.Name()))
}

func isStream(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular()
}

// createBeside differs from os.CreateTemp in leaving the permissions to the umask.
func createBeside(path string) (*os.File, error) {
	if info, err := os.Lstat(path); err == nil && info.Mode()&os.ModeSymlink != 0 {
		return nil, errors.New("its symbolic links lead in a circle")
	}
	f, err := os.OpenFile(path+"."+rand.Text()[:8]+".tmp", os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	return f, errors.Unwrap(err) // the cause, without the temporary name
}

// Target follows the symbolic links of path, also to a file that does not exist yet.
func Target(path string) string {
	for range 255 {
		dir, name := filepath.Split(path)
		if real, err := filepath.EvalSymlinks(cmp.Or(dir, ".")); err == nil {
			dir, path = real, filepath.Join(real, name)
		}
		link, err := os.Readlink(path)
		if err != nil {
			break
		}
		path = link
		if !filepath.IsAbs(link) {
			path = dir + string(filepath.Separator) + link
		}
	}
	return path
}
