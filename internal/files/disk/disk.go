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
	var b Batch
	defer b.Discard()
	if err := b.Stream(name, mode, write); err != nil {
		return err
	}
	return b.Commit()
}

// Batch writes several files aside, so that they appear together or not at all. Defer Discard, and end with Commit.
type Batch struct {
	Unsynced bool // does not wait for the disk. After a power cut, such a file may be damaged.

	files []pending
}

type pending struct{ aside, name string }

// Stream writes a file aside, and syncs it.
func (b *Batch) Stream(name string, mode fs.FileMode, write func(io.Writer) error) error {
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("cannot write %s: it is not a regular file", name)
	}
	aside, err := os.CreateTemp(filepath.Dir(name), "."+filepath.Base(name)+".*")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", name, errors.Unwrap(err))
	}
	b.files = append(b.files, pending{aside: aside.Name(), name: name})
	buffered := bufio.NewWriterSize(aside, bufferSize)
	if err := write(buffered); err != nil {
		return errors.Join(err, aside.Close())
	}
	if err = errors.Join(buffered.Flush(), aside.Chmod(mode)); err == nil && !b.Unsynced {
		err = aside.Sync()
	}
	if err := errors.Join(err, aside.Close()); err != nil {
		return fmt.Errorf("cannot write %s: %w", name, err)
	}
	return nil
}

// Commit renames the files into place.
func (b *Batch) Commit() error {
	for ; len(b.files) > 0; b.files = b.files[1:] {
		if err := os.Rename(b.files[0].aside, b.files[0].name); err != nil {
			return err
		}
	}
	return nil
}

// Discard deletes the files that were not committed.
func (b *Batch) Discard() {
	for _, f := range b.files {
		_ = os.Remove(f.aside) // it is hidden, and in nobody's way
	}
	b.files = nil
}
