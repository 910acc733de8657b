package pdf

import "github.com/tetratelabs/wazero/experimental"

// arena is the memory of one PDFium instance after the other. Fresh pages from the system cost a tenth of the time
// that a paper takes, and clearing used ones next to nothing.
type arena struct {
	bytes []byte // those beyond its length are zero
}

// arenaBytes holds nearly every paper. The system gives the pages only as they are used.
const arenaBytes = 64 << 20

// Allocate returns the arena itself, since there is only one instance at a time.
func (a *arena) Allocate(_, _ uint64) experimental.LinearMemory { return a }

// Reallocate lengthens the memory with zeros.
func (a *arena) Reallocate(size uint64) []byte {
	if size > uint64(cap(a.bytes)) {
		a.bytes = append(make([]byte, 0, max(arenaBytes, size+size/4)), a.bytes...)
	}
	a.bytes = a.bytes[:size]
	return a.bytes
}

// Free clears the memory, so that nothing of one PDF reaches the next. What an unusual PDF took goes back to the system.
func (a *arena) Free() {
	if cap(a.bytes) > arenaBytes {
		a.bytes = nil
	}
	clear(a.bytes)
	a.bytes = a.bytes[:0]
}
