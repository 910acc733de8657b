package serve

import (
	"context"
	"time"

	"github.com/markergraph/markergraph/graph"
)

// reportPause without a change shows that the user is not in the middle of a row of corrections.
const reportPause = 10 * time.Second

// usePauses does what no user should wait for. It gets ready for the first correction, and writes report.html after the last.
func (s *Server) usePauses() {
	s.jobs.turn.Lock()
	_ = s.quietly(s.life, func(db *graph.DB) error { return db.Prepare(s.life) }) // or else the first correction does that work
	s.jobs.turn.Unlock()
	var due <-chan time.Time
	for {
		select {
		case <-s.jobs.changed:
			due = time.After(reportPause)
		case <-due:
			s.jobs.inPause(s.life, s.saveReport)
		case <-s.life.Done():
			return
		}
	}
}

// inPause does work that any change interrupts.
func (j *jobs) inPause(ctx context.Context, work func(context.Context)) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	j.turn.Lock()
	defer j.turn.Unlock()
	j.mu.Lock()
	j.interrupt = cancel
	j.mu.Unlock()
	work(ctx)
}

// saveReport needs the turn.
func (s *Server) saveReport(ctx context.Context) {
	if !s.jobs.unsaved.Load() {
		return
	}
	err := s.quietly(ctx, func(db *graph.DB) error { return s.config.SaveReport(ctx, db) })
	if err != nil && ctx.Err() != nil {
		return
	}
	if s.jobs.unsaved.Store(false); err != nil {
		s.config.Log.Printf("report.html lacks the last changes until `markergraph analyze`: %v", err)
	}
}

// quietly connects for work that the user has not asked for. It shows no progress, and does not undo `db stop`.
func (s *Server) quietly(ctx context.Context, use func(*graph.DB) error) error {
	w := s.config.Workspace
	if w.Log = nil; w.URI == "" && !w.Status().Running {
		return errStopped
	}
	return s.connect(ctx, w, use)
}
