package serve

import (
	"errors"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/markergraph/markergraph/graph"
)

// jobs lets one change run at a time, and keeps its messages for the page.
type jobs struct {
	turn    sync.Mutex
	checked chan struct{} // corrections.txt has new marks, which the graph does not have yet
	changed chan struct{} // a command has ended
	unsaved atomic.Bool   // report.html lacks what one has done

	mu        sync.Mutex
	running   bool
	interrupt func() // the work that fills a pause; may be nil
	messages  strings.Builder
}

func (j *jobs) Write(text []byte) (int, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.messages.Write(text)
}

func (j *jobs) progress() (running bool, lines []string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.running, strings.FieldsFunc(j.messages.String(), func(r rune) bool { return r == '\n' })
}

// begin waits for the turn, and returns what ends it.
func (j *jobs) begin() (end func()) {
	j.mu.Lock()
	if j.interrupt != nil {
		j.interrupt()
	}
	j.mu.Unlock()
	j.turn.Lock()
	j.mu.Lock()
	defer j.mu.Unlock()
	j.running = true
	j.messages.Reset()
	return func() {
		j.mu.Lock()
		defer j.mu.Unlock()
		j.running = false
		j.turn.Unlock()
	}
}

// signal fills a channel with room for one, unless it is full already.
func signal(due chan<- struct{}) {
	select {
	case due <- struct{}{}:
	default:
	}
}

// lockRetry is how often a change asks whether the run in another terminal has ended.
const lockRetry = 2 * time.Second

// write runs a command that writes the graph, once no other run does. The caller has the turn.
func (s *Server) write(stdin string, out io.Writer, args ...string) error {
	s.jobs.unsaved.Store(true)
	defer signal(s.jobs.changed)
	for waiting := false; ; waiting = true {
		err := s.config.Run(s.life, Command{Args: args, In: strings.NewReader(stdin), Out: out, Messages: &s.jobs})
		if !errors.Is(err, graph.ErrLocked) {
			return err
		}
		if !waiting {
			_, _ = io.WriteString(&s.jobs, "Waiting for the run in another terminal to end...\n")
		}
		if !s.sleep(lockRetry) {
			return s.life.Err()
		}
	}
}

// sleep reports whether the server still runs afterwards.
func (s *Server) sleep(pause time.Duration) bool {
	select {
	case <-time.After(pause):
		return true
	case <-s.life.Done():
		return false
	}
}

func (s *Server) analyze() error { return s.write("", io.Discard, "analyze") }
