package pdf

import (
	"context"
	"encoding/gob"
	"errors"
	"io"
	"os"
	"os/exec"
	"time"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/files/codecache"
)

// WebAssembly that is stuck in a loop cannot be stopped, and stalls the garbage collector with it.
// The runtime's own guard makes PDFium five times slower. So PDFs are read in copies of this
// program, which can be killed. This variable tells a copy its task, and where to keep compiled code.
const workerVariable = "MARKERGRAPH_PDF_WORKER"

// maxStartTime leaves a slow, busy machine time to compile PDFium.
const maxStartTime = 5 * time.Minute

func init() {
	if cache := os.Getenv(workerVariable); cache != "" {
		serve(codecache.Folder(cache))
		os.Exit(0)
	}
}

// request asks for the paper in a PDF or, if it has an Excerpt, for a picture of that.
type request struct {
	PDF     []byte
	Excerpt *Excerpt
}

type answer struct {
	Document *doc.Document
	Picture  *Picture
	Problem  string
	Broken   bool // the problem is the engine's, not the PDF's
}

// serve answers once to say that it is ready, and then once for each request.
func serve(cache codecache.Folder) {
	in, out := gob.NewDecoder(os.Stdin), gob.NewEncoder(os.Stdout)
	pool, err := startEngine(cache)
	for a := (answer{}); ; {
		if err != nil {
			a = answer{Problem: err.Error(), Broken: errors.Is(err, ErrEngine)}
		}
		var r request
		if out.Encode(a) != nil || in.Decode(&r) != nil {
			return
		}
		if a = (answer{}); r.Excerpt != nil {
			a.Picture, err = render(pool, r.PDF, *r.Excerpt)
		} else {
			a.Document, err = read(pool, r.PDF)
		}
	}
}

type worker struct {
	*exec.Cmd
	in  *gob.Encoder
	out *gob.Decoder
}

func startWorker(ctx context.Context, cache codecache.Folder) (*worker, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	w := &worker{Cmd: exec.Command(self)}
	w.Env = append(os.Environ(), workerVariable+"="+string(cache))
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
	ready, err := w.ask(ctx, nil, maxStartTime)
	if err == nil && ready.Problem != "" {
		err = errors.New(ready.Problem)
	}
	if err != nil {
		w.stop()
		return nil, err
	}
	return w, nil
}

func (w *worker) ask(ctx context.Context, r *request, limit time.Duration) (a answer, err error) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	defer context.AfterFunc(ctx, func() { _ = w.Process.Kill() })()
	if r != nil {
		err = w.in.Encode(r)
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
