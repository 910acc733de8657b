// Package serve shows the report's site live from the graph, to one user on this machine. It adds what a file cannot do:
// pictures from the PDFs, corrections that are saved, and new papers. Every change is a command that the user could have typed.
package serve

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/output/progress"
)

// Config is what a Server needs of the program.
type Config struct {
	Workspace      graph.Config // with a lasting memory
	Atlas, Version string
	Papers         string // the folder that keeps dropped PDFs
	Log            progress.Log
	// Run runs a command of the program on the workspace. It returns graph.ErrLocked if another run is writing.
	Run func(ctx context.Context, c Command) error
	// SaveReport brings report.html up to date, which those commands leave undone.
	SaveReport func(ctx context.Context, db *graph.DB) error
}

// Command is a command line without the program's name, and its streams.
type Command struct {
	Args          []string
	In            io.Reader
	Out, Messages io.Writer
}

// Server is the site at one address.
type Server struct {
	config   Config
	listener net.Listener
	secret   string
	ticket   atomic.Pointer[string] // leads to the secret once
	renderer *extract.Renderer

	life    context.Context // changes end with the server, and not with the request that asked for them
	working sync.WaitGroup

	site    atomic.Pointer[analysis.Report] // the graph as it was when a page was last loaded
	making  sync.Mutex                      // the site
	opening sync.Mutex                      // the database, which may have to start
	editing sync.Mutex                      // corrections.txt
	jobs    jobs
}

// Listen takes a port on loopback; 0 takes any that is free.
func Listen(ctx context.Context, c Config, port int) (*Server, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return nil, fmt.Errorf("cannot serve on port %d; choose another with --port: %w", port, err)
	}
	s := &Server{config: c, listener: listener, secret: rand.Text(), renderer: extract.NewRenderer(""), life: ctx}
	s.jobs.checked, s.jobs.changed = make(chan struct{}, 1), make(chan struct{}, 1)
	s.ticket.Store(new(rand.Text()))
	if _, err := s.currentSite(ctx); err != nil {
		c.Log.Printf("The site waits for the graph: %v.", err)
	}
	return s, nil
}

// Address is the address to open. Whoever has it can read and change the graph.
func (s *Server) Address() string { return s.addressWith(s.secret) }

// SingleUseAddress leads to Address once. It is for a browser's command line, which other users of the machine can read.
func (s *Server) SingleUseAddress() string { return s.addressWith(*s.ticket.Load()) }

func (s *Server) addressWith(secret string) string {
	return fmt.Sprintf("http://%s/%s/", s.listener.Addr(), secret)
}

// Serve answers until the context of Listen ends, and waits for a change that is under way to stop.
func (s *Server) Serve() error {
	const headerTime = 10 * time.Second
	web := &http.Server{
		Handler: s.guard(s.routes()), ReadHeaderTimeout: headerTime, BaseContext: func(net.Listener) context.Context { return s.life },
	}
	defer context.AfterFunc(s.life, func() { _ = web.Close() })()
	s.working.Go(s.applyChecks)
	s.working.Go(s.usePauses)
	err := web.Serve(s.listener)
	if !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	s.working.Wait()
	s.jobs.turn.Lock()
	defer s.jobs.turn.Unlock()
	s.renderer.Close()
	s.saveReport(context.WithoutCancel(s.life))
	return nil
}

// routes has the paths below the secret. Only POST changes anything.
func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.page)
	mux.HandleFunc("GET /pdf/{paper}", s.pdf)
	mux.Handle("GET /parts/{stamp}/{name}", answer(s.part))
	mux.Handle("GET /status", answer(s.status))
	mux.Handle("GET /score", answer(s.scorePicture))
	mux.Handle("GET /sentence", answer(s.sentencePicture))
	mux.Handle("GET /baselines", answer(s.baselines))
	mux.Handle("GET /corrections", answer(s.corrections))
	mux.Handle("POST /correct", answer(s.correct))
	mux.Handle("POST /check", answer(s.check))
	mux.Handle("POST /undo", answer(s.undo))
	mux.Handle("POST /upload", answer(s.upload))
	mux.Handle("POST /add", answer(s.add))
	return mux
}

// refusal is an error with its status.
type refusal struct {
	status int
	error
}

func refuse(status int, format string, args ...any) error {
	return refusal{status: status, error: fmt.Errorf(format, args...)}
}

// fail sends an error as plain text, which the page shows.
func fail(w http.ResponseWriter, err error) {
	status := http.StatusInternalServerError
	if r, is := errors.AsType[refusal](err); is {
		status = r.status
	}
	http.Error(w, err.Error(), status)
}

// answer sends what a function returns as JSON.
func answer[T any](get func(*http.Request) (T, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		value, err := get(r)
		if err != nil {
			fail(w, err)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(value) // the browser has gone
	}
}

// maxBody is the most bytes of a request that is no upload: a reading list of some thousand links.
const maxBody = 1 << 20

func bodyOf[T any](r *http.Request) (value T, err error) {
	if err := json.NewDecoder(http.MaxBytesReader(nil, r.Body, maxBody)).Decode(&value); err != nil {
		return value, refuse(http.StatusBadRequest, "the request cannot be read: %w", err)
	}
	return value, nil
}
