package pdf

import (
	"github.com/edsrzf/mmap-go"
	"github.com/tetratelabs/wazero/experimental"
)

// arena is the memory of one PDFium instance after the other. Fresh pages from the system cost a tenth of the time
// that a paper takes, and clearing used ones next to nothing.
type arena struct {
	// region has room for the limit, so it is never copied, and it lies outside Go's heap, where it would allow as much garbage again.
	// The system gives its pages only as they are used.
	region      mmap.MMap
	limit, used uint64 // bytes; those beyond the used ones are zero
}

// usualBytes holds nine papers in ten. The pages of a larger one go back to the system.
const usualBytes = 36 << 20

// Allocate returns the arena itself, since there is only one instance at a time.
func (a *arena) Allocate(_, limit uint64) experimental.LinearMemory {
	a.limit = limit
	return a
}

// Reallocate lengthens the memory with zeros. It returns nil if the system has no more.
func (a *arena) Reallocate(size uint64) []byte {
	if a.region == nil {
		region, err := mmap.MapRegion(nil, int(a.limit), mmap.RDWR, mmap.ANON, 0)
		if err != nil {
			return nil
		}
		a.region = region
	}
	a.used = size
	return a.region[:size]
}

// Free clears the memory, so that nothing of one PDF reaches the next.
func (a *arena) Free() {
	if a.used > usualBytes {
		_ = a.region.Unmap() // it fails only for what was never mapped
		a.region = nil
	} else {
		clear(a.region[:a.used])
	}
	a.used = 0
}
