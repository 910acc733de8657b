package serve

import (
	"errors"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/markergraph/markergraph/graph"
)

// jobs lets one change run at a time, and keeps its messages for the page.
type jobs struct {
	turn    sync.Mutex
	checked chan struct{} // corrections.txt has new marks, which the graph does not have yet

	mu       sync.Mutex
	running  bool
	messages strings.Builder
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

// lockRetry is how often a change asks whether the run in another terminal has ended.
const lockRetry = 2 * time.Second

// write runs a command that writes the graph, once no other run does. The caller has the turn.
func (s *Server) write(stdin string, out io.Writer, args ...string) error {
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
