package pdf

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"time"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// WebAssembly that is stuck in a loop cannot be stopped, and stalls the garbage collector with it.
// The runtime's own guard makes PDFium five times slower. So PDFs are read in copies of this
// program, which can be killed. This variable tells a copy its task, and where to keep compiled code.
const workerVariable = "MARKERGRAPH_PDF_WORKER"

func init() {
	if cache := os.Getenv(workerVariable); cache != "" {
		serve(cache)
		os.Exit(0)
	}
}

type answer struct {
	Document *doc.Document
	Problem  string
}

// serve answers once to say that it is ready, and then once for each PDF.
func serve(cache string) {
	in, out := gob.NewDecoder(os.Stdin), gob.NewEncoder(os.Stdout)
	pool, err := startEngine(cache)
	for a := (answer{}); ; {
		if err != nil {
			a = answer{Problem: err.Error()}
		}
		var data []byte
		if out.Encode(a) != nil || in.Decode(&data) != nil {
			return
		}
		a = answer{}
		a.Document, err = read(pool, data)
	}
}

type worker struct {
	*exec.Cmd
	in  *gob.Encoder
	out *gob.Decoder
}

func startWorker(ctx context.Context, cache string) (*worker, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	w := &worker{Cmd: exec.Command(self)}
	w.Env = append(os.Environ(), workerVariable+"="+cache)
	var in io.Writer
	if in, err = w.StdinPipe(); err != nil {
		return nil, err
	}
	out, err := w.StdoutPipe()
	if err == nil {
		err = w.Start()
	}
	if err != nil {
		return nil, err
	}
	w.in, w.out = gob.NewEncoder(in), gob.NewDecoder(out)
	if a, err := w.ask(ctx, nil, 5*maxTime); err != nil || a.Problem != "" {
		w.stop()
		return nil, errors.Join(err, errors.New(a.Problem))
	}
	return w, nil
}

func (w *worker) ask(ctx context.Context, data []byte, limit time.Duration) (a answer, err error) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	defer context.AfterFunc(ctx, func() { _ = w.Process.Kill() })()
	if data != nil {
		err = w.in.Encode(data)
	}
	if err == nil {
		err = w.out.Decode(&a)
	}
	return a, errors.Join(ctx.Err(), err)
}

func (w *worker) stop() {
	if w != nil {
		_, _ = w.Process.Kill(), w.Wait() // it may have ended by itself
	}
}

// Reader reads PDFs, one for each core at once.
type Reader struct {
	cache   string
	limit   time.Duration
	workers chan *worker // nil stands for one that has not been started
}

// NewReader returns a Reader that keeps compiled code in a folder.
func NewReader(cache string) *Reader {
	r := &Reader{cache, maxTime, make(chan *worker, runtime.GOMAXPROCS(0))}
	for range cap(r.workers) {
		r.workers <- nil
	}
	return r
}

// Read reads one PDF.
func (r *Reader) Read(ctx context.Context, data []byte) (_ *doc.Document, err error) {
	w := <-r.workers
	defer func() { r.workers <- w }()
	if w == nil {
		if w, err = startWorker(ctx, r.cache); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrEngine, err)
		}
	}
	a, err := w.ask(ctx, data, r.limit)
	if err != nil {
		w.stop()
		w = nil
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return nil, fmt.Errorf("the PDF took longer than the limit of %s", r.limit)
	case err != nil:
		return nil, errors.New("the PDF is damaged: it crashed the reader")
	case a.Problem != "":
		return nil, errors.New(a.Problem)
	}
	return a.Document, nil
}

// Close ends the workers. Reading again starts new ones.
func (r *Reader) Close() {
	for range cap(r.workers) {
		(<-r.workers).stop()
		r.workers <- nil
	}
}
