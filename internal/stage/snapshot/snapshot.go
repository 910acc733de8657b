// Package snapshot writes values as they lie in memory, and reads them back several times quicker than encoding/gob does.
//
// Unlike gob, it takes unexported fields and cycles, and two pointers to one value come back as two pointers to one value.
// A pointer into a list or a struct comes back as one to a copy. Functions come back as nil, and an interface must be nil.
// A type with MarshalBinary and UnmarshalBinary is written through those.
//
// A snapshot is no format. Only the program that wrote it may read it, into the same type, and only if a checksum has shown it whole.
package snapshot

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"reflect"
	"unsafe"
)

// chunkSize is about how many bytes are written at a time. The texts of a chunk are read into one string, which they then share.
const chunkSize = 256 << 10

// Writer writes values one after the other. End with Flush.
type Writer struct {
	out          io.Writer
	shape, texts []byte         // of this chunk
	numbers      map[object]int // of those in this value, in the order in which they came
	err          error
}

// object is what a pointer leads to. A struct and its first field have one address.
type object struct {
	address unsafe.Pointer
	coder   *coder
}

// NewWriter returns a Writer.
func NewWriter(out io.Writer) *Writer { return &Writer{out: out} }

// Write adds a value.
func Write[T any](w *Writer, value *T) {
	w.numbers = nil
	coderOf(reflect.TypeFor[T]()).write(w, unsafe.Pointer(value))
}

// Flush writes what is left, and returns the first failure.
func (w *Writer) Flush() error {
	if len(w.shape) > 0 && w.err == nil {
		sizes := binary.AppendUvarint(binary.AppendUvarint(nil, uint64(len(w.shape))), uint64(len(w.texts)))
		for _, part := range [][]byte{sizes, w.shape, w.texts} {
			_, err := w.out.Write(part)
			w.err = errors.Join(w.err, err)
		}
	}
	w.shape, w.texts = w.shape[:0], w.texts[:0]
	return w.err
}

func (w *Writer) flushIfFull() {
	if len(w.shape)+len(w.texts) >= chunkSize {
		_ = w.Flush() // the last call returns its failure
	}
}

func (w *Writer) number(n int) {
	w.flushIfFull()
	w.shape = binary.AppendUvarint(w.shape, uint64(n))
}

func (w *Writer) text(s string) {
	w.number(len(s))
	w.texts = append(w.texts, s...)
}

func (w *Writer) memory(from unsafe.Pointer, size uintptr) {
	w.flushIfFull()
	w.shape = append(w.shape, unsafe.Slice((*byte)(from), size)...)
}

// Reader reads what Writers have written.
type Reader struct {
	in      *bufio.Reader
	buffer  []byte
	shape   []byte // what is left of this chunk
	texts   string // likewise
	objects []unsafe.Pointer
}

// NewReader returns a Reader.
func NewReader(in io.Reader) *Reader { return &Reader{in: bufio.NewReader(in)} }

// failure ends the reading of a value, however deep in it.
type failure struct{ error }

// Read fills a value that is zero. It returns io.EOF if there is no more.
func Read[T any](r *Reader, value *T) (err error) {
	if _, err := r.in.Peek(1); len(r.shape) == 0 && err != nil {
		return err
	}
	defer func() {
		if cause := recover(); cause != nil {
			failed, ours := cause.(failure)
			if err = failed; !ours {
				panic(cause)
			}
		}
	}()
	r.objects = r.objects[:0]
	coderOf(reflect.TypeFor[T]()).read(r, unsafe.Pointer(value))
	return nil
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(failure{err})
	}
	return value
}

func (r *Reader) nextChunk() {
	shape, texts := must(binary.ReadUvarint(r.in)), make([]byte, must(binary.ReadUvarint(r.in)))
	if uint64(cap(r.buffer)) < shape {
		r.buffer = make([]byte, max(shape, 2*chunkSize))
	}
	r.shape = r.buffer[:shape]
	must(io.ReadFull(r.in, r.shape))
	must(io.ReadFull(r.in, texts))
	r.texts = unsafe.String(unsafe.SliceData(texts), len(texts))
}

func (r *Reader) number() int {
	if len(r.shape) == 0 {
		r.nextChunk()
	}
	n, size := binary.Uvarint(r.shape)
	r.shape = r.shape[size:]
	return int(n)
}

func (r *Reader) text() (s string) {
	if length := r.number(); length > 0 { // an empty one need not hold on to the chunk
		s, r.texts = r.texts[:length], r.texts[length:]
	}
	return s
}

func (r *Reader) memory(to unsafe.Pointer, size uintptr) {
	if len(r.shape) == 0 && size > 0 {
		r.nextChunk()
	}
	r.shape = r.shape[copy(unsafe.Slice((*byte)(to), size), r.shape[:size]):]
}
