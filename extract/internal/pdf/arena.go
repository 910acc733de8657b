package pdf

import (
	"github.com/edsrzf/mmap-go"
	"github.com/tetratelabs/wazero/experimental"
)

// arena is the memory of one PDFium instance after the other. Fresh pages from the system cost a tenth of the time
// that a paper takes, and clearing used ones next to nothing.
type arena struct {
	usual []byte // those beyond its length are zero
	// large takes over for a PDF that needs more. It has room for the limit, so it is never copied, and it lies outside Go's heap,
	// where it would allow as much garbage again. The system gives its pages only as they are used.
	large mmap.MMap
	limit uint64
}

// usualBytes holds nine papers in ten.
const usualBytes = 36 << 20

// Allocate returns the arena itself, since there is only one instance at a time.
func (a *arena) Allocate(_, limit uint64) experimental.LinearMemory {
	if a.limit = limit; a.usual == nil {
		a.usual = make([]byte, 0, usualBytes)
	}
	return a
}

// Reallocate lengthens the memory with zeros. It returns nil if the system has no more.
func (a *arena) Reallocate(size uint64) []byte {
	if size <= usualBytes {
		a.usual = a.usual[:size]
		return a.usual
	}
	if a.large == nil {
		large, err := mmap.MapRegion(nil, int(a.limit), mmap.RDWR, mmap.ANON, 0)
		if err != nil {
			return nil
		}
		a.large = large
		copy(a.large, a.usual)
	}
	return a.large[:size]
}

// Free clears the memory, so that nothing of one PDF reaches the next.
func (a *arena) Free() {
	if a.large != nil {
		_ = a.large.Unmap() // it fails only for what was never mapped
		a.large = nil
	}
	clear(a.usual)
	a.usual = a.usual[:0]
}
