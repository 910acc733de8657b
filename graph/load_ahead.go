package graph

import (
	"context"
	"crypto/sha256"
	"slices"
	"sync"

	"github.com/markergraph/markergraph/internal/files/input"
)

// headPapers is the most papers that are read ahead: about 30 MB, and more than are read while a server starts.
const headPapers = 1000

// head holds the papers that were read before there was a database to store them in.
type head struct {
	mu      sync.Mutex
	sources map[content]source
	stop    func() // returns once the papers under way are read
}

// content tells a file from another, and from itself after a change.
type content struct {
	name string
	sum  [sha256.Size]byte
}

// ReadAhead starts to read the first papers, for a database that is still being made. Load takes them over, and ends the reading.
// Cancel the context if Load is not called after all. Failures are left for Load to meet again and report.
func (o *LoadOptions) ReadAhead(ctx context.Context) {
	h, reader, paths := &head{sources: map[content]source{}}, o.reader(), o.Paths
	listing, enough := context.WithCancel(ctx)
	read := reader.Extract
	reader.Progress = func(int) {}
	reader.Extract = func(_ context.Context, name string, data []byte) (source, error) {
		s, err := read(ctx, name, data) // a paper that is begun is finished
		if err == nil && h.add(name, data, s) >= headPapers {
			enough()
		}
		return s, err
	}
	var reading sync.WaitGroup
	reading.Go(func() {
		if all, err := input.List(paths); err == nil {
			_ = reader.Read(listing, slices.DeleteFunc(all.Files, input.File.HoldsFacts), func(result) error { return nil })
		}
	})
	h.stop = func() {
		enough()
		reading.Wait()
	}
	o.head = h
}

// add returns how many papers there are now.
func (h *head) add(name string, data []byte, s source) int {
	key := content{name: name, sum: sha256.Sum256(data)}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.sources[key] = s
	return len(h.sources)
}

// take may be called on nil.
func (h *head) take(name string, data []byte) (source, bool) {
	if h == nil {
		return source{}, false
	}
	key := content{name: name, sum: sha256.Sum256(data)}
	h.mu.Lock()
	defer h.mu.Unlock()
	s, found := h.sources[key]
	delete(h.sources, key)
	return s, found
}
