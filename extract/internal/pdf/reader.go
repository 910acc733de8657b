package pdf

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/temporary"
	"github.com/markergraph/markergraph/internal/files/codecache"
	"github.com/markergraph/markergraph/internal/files/memory"
)

const (
	// workerBytes is allowed for each worker. A common paper takes about 100 MB, and a long one more.
	workerBytes = 256 << 20
	// workersShare is the part of the memory that workers may take. The rest is for Neo4j and this program.
	workersShare = 0.25
)

// workerCount gives each core a worker, as far as the memory goes.
func workerCount(cores int, available uint64) int {
	fit := int(workersShare * float64(available) / workerBytes)
	return max(1, min(cores, fit))
}

// Reader reads several PDFs at once.
type Reader struct {
	cache   codecache.Folder
	limit   time.Duration
	workers chan *worker // nil stands for one that has not been started

	starting sync.Mutex // held while a worker that may have to compile starts
	warm     bool       // a worker has started from the cache, so the next need not compile
}

// NewReader returns a Reader that keeps compiled code in a folder.
func NewReader(cache string) *Reader {
	count := workerCount(runtime.GOMAXPROCS(0), memory.Available())
	r := &Reader{cache: codecache.Folder(cache), limit: maxTime, workers: make(chan *worker, count)}
	for range count {
		r.workers <- nil
	}
	return r
}

// Read reads one PDF. A time-out or a crash is a temporary failure: a busy machine can cause either.
func (r *Reader) Read(ctx context.Context, data []byte) (*doc.Document, error) {
	a, err := r.ask(ctx, &request{PDF: data})
	return a.Document, err
}

// Render draws a part of a PDF's page. It fails as Read does.
func (r *Reader) Render(ctx context.Context, data []byte, e Excerpt) (*Picture, error) {
	a, err := r.ask(ctx, &request{PDF: data, Excerpt: &e})
	return a.Picture, err
}

func (r *Reader) ask(ctx context.Context, work *request) (a answer, err error) {
	w := <-r.workers
	defer func() { r.workers <- w }()
	if w == nil {
		if w, err = r.start(ctx); err != nil {
			return a, fmt.Errorf("%w: %w", ErrEngine, err)
		}
	}
	a, err = w.ask(ctx, work, r.limit)
	if err != nil || a.Broken {
		w.stop()
		w = nil
	}
	switch {
	case ctx.Err() != nil:
		return a, ctx.Err()
	case errors.Is(err, context.DeadlineExceeded):
		return a, temporary.Errorf("the PDF took longer than the limit of %s", r.limit)
	case err != nil:
		return a, temporary.Errorf("the PDF reader crashed or was killed: memory may have run out, or the PDF may be damaged")
	case a.Broken:
		return a, fmt.Errorf("%w%s", ErrEngine, strings.TrimPrefix(a.Problem, ErrEngine.Error()))
	case a.Problem != "":
		return a, errors.New(a.Problem)
	}
	return a, nil
}

// start starts a worker. The first starts alone, and the others then find its compiled code.
func (r *Reader) start(ctx context.Context) (*worker, error) {
	r.starting.Lock()
	if r.warm {
		r.starting.Unlock()
		if w, err := startWorker(ctx, r.cache); err == nil {
			return w, nil
		}
		r.starting.Lock()
	}
	defer r.starting.Unlock()
	var w *worker
	err := r.cache.Fill(ctx, func() (err error) {
		w, err = startWorker(ctx, r.cache)
		return err
	})
	r.warm = err == nil
	if err != nil && ctx.Err() == nil {
		return startWorker(ctx, codecache.None) // the cache may be full or read-only
	}
	return w, err
}

// Close ends the workers. Reading again starts new ones.
func (r *Reader) Close() {
	for range cap(r.workers) {
		(<-r.workers).stop()
		r.workers <- nil
	}
}
