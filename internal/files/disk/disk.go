// Package disk writes files that are complete or absent, and gives paths names that can be stored.
package disk

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// bufferSize spares a large export most of its system calls.
const bufferSize = 64 << 10

// Write replaces a file's content.
func Write(name string, data []byte) error {
	return Stream(name, 0o644, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Stream writes a file aside, syncs it, and renames it into place.
func Stream(name string, mode fs.FileMode, write func(io.Writer) error) error {
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("cannot write %s: it is not a regular file", name)
	}
	aside, err := os.CreateTemp(filepath.Dir(name), "."+filepath.Base(name)+".*")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", name, errors.Unwrap(err))
	}
	defer os.Remove(aside.Name())
	buffered := bufio.NewWriterSize(aside, bufferSize)
	if err := write(buffered); err != nil {
		return errors.Join(err, aside.Close())
	}
	if err := errors.Join(buffered.Flush(), aside.Chmod(mode), aside.Sync(), aside.Close()); err != nil {
		return fmt.Errorf("cannot write %s: %w", name, err)
	}
	return os.Rename(aside.Name(), name)
}
