package stage

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/klauspost/compress/s2"

	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/stage/snapshot"
)

// A stage's file is a row of segments, each a head and some values. They are compressed by S2, whose checksums show any damage.

// segmentHead opens a segment. It has the same layout in every program, which the values that follow need not have.
type segmentHead struct {
	label  Digest
	values int64
}

// packingBlock is in bytes. A larger one takes more memory, for files that are hardly smaller.
const packingBlock = 256 << 10

func writeSegment[T any](out io.Writer, label Digest, values []T) error {
	packed := s2.NewWriter(out, s2.WriterConcurrency(1), s2.WriterBlockSize(packingBlock))
	w := snapshot.NewWriter(packed)
	snapshot.Write(w, &segmentHead{label: label, values: int64(len(values))})
	for i := range values {
		snapshot.Write(w, &values[i])
	}
	return errors.Join(w.Flush(), packed.Close())
}

// writeFile replaces a file by one segment.
func writeFile[T any](name string, label Digest, values []T) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		return err
	}
	b := disk.Batch{Unsynced: true}
	defer b.Discard()
	if err := b.Stream(name, 0o600, func(w io.Writer) error { return writeSegment(w, label, values) }); err != nil {
		return err
	}
	return b.Commit()
}

// appendToFile adds a segment in one write, so that another process's cannot come between its parts.
func appendToFile[T any](name string, label Digest, values []T) error {
	var segment bytes.Buffer
	if err := writeSegment(&segment, label, values); err != nil {
		return err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = file.Write(segment.Bytes())
	return errors.Join(err, file.Close())
}

// readFile returns the values of each segment. It returns none if the file is missing or damaged, or if a segment has another label.
func readFile[T any](name string, label Digest) (segments [][]T) {
	file, err := os.Open(name)
	if err != nil {
		return nil
	}
	defer file.Close()
	r := snapshot.NewReader(s2.NewReader(file, s2.ReaderMaxBlockSize(packingBlock)))
	for {
		var head segmentHead
		if err := snapshot.Read(r, &head); errors.Is(err, io.EOF) {
			return segments
		} else if err != nil || head.label != label {
			return nil
		}
		values := make([]T, head.values)
		for i := range values {
			if snapshot.Read(r, &values[i]) != nil {
				return nil
			}
		}
		segments = append(segments, values)
	}
}
