// Package progress tells the user how a long step is going: a bar on a terminal, plain lines elsewhere.
package progress

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/markergraph/markergraph/internal/output/table"
)

// Log writes messages and progress. The zero Log is silent.
type Log struct{ Out io.Writer }

// Printf writes one line. Control characters in it are shown, not obeyed.
func (l Log) Printf(format string, args ...any) {
	if l.Out == nil {
		return
	}
	wipe := ""
	if l.terminal() {
		wipe = "\r\033[K"
	}
	_, _ = fmt.Fprintln(l.Out, wipe+table.Printable(fmt.Sprintf(format, args...))) // progress is never worth failing for
}

func (l Log) terminal() bool {
	file, isFile := l.Out.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

const (
	barWidth    = 20                     // with its figures, the bar fits in 80 columns
	redrawEvery = 200 * time.Millisecond // smooth to the eye, and cheap over a slow connection
	lineEvery   = 20 * time.Second       // shows that a run lives, without flooding a log file
	longStep    = 10 * time.Second       // nobody wonders where less time than this went
)

// Step is a piece of work of known size.
type Step struct {
	log         Log
	name        string
	bar         *progressbar.ProgressBar
	mu          sync.Mutex
	done, total int64
	began, told time.Time
}

// Start begins a step of so many units. If they are bytes, its bar also shows their rate.
func (l Log) Start(name string, total int64, bytes bool) *Step {
	s := &Step{log: l, name: name, total: total, began: time.Now(), told: time.Now()}
	if l.terminal() && total > 0 {
		s.bar = progressbar.NewOptions64(total, progressbar.OptionSetWriter(l.Out), progressbar.OptionSetDescription(name),
			progressbar.OptionShowBytes(bytes), progressbar.OptionSetWidth(barWidth), progressbar.OptionSetRenderBlankState(true),
			progressbar.OptionThrottle(redrawEvery), progressbar.OptionClearOnFinish())
	}
	return s
}

// Add counts work as done.
func (s *Step) Add(n int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.done = min(s.total, s.done+int64(n))
	switch {
	case s.bar != nil:
		_ = s.bar.Set64(s.done)
	case time.Since(s.told) > lineEvery && s.done > 0:
		s.told = time.Now()
		left := time.Duration(float64(time.Since(s.began)) * float64(s.total-s.done) / float64(s.done))
		s.log.Printf("%s: %d%%, about %s left", s.name, 100*s.done/s.total, left.Round(time.Second))
	}
}

// End takes the bar away, and says how long a long step took.
func (s *Step) End() {
	if s.bar != nil {
		_ = s.bar.Finish()
	}
	if took := time.Since(s.began); took > longStep {
		s.log.Printf("%s took %s.", s.name, took.Round(time.Second))
	}
}
