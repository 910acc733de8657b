package serve

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/markergraph/markergraph/graph"
)

// correction is a line of corrections.txt.
type correction struct {
	Line string `json:"line"`
}

func (s *Server) corrections(r *http.Request) (all []graph.Correction, err error) {
	err = s.withCorrections(func(db *graph.DB) (err error) {
		all, err = db.Corrections(r.Context())
		return err
	})
	return all, err
}

func (s *Server) withCorrections(use func(*graph.DB) error) error {
	s.editing.Lock()
	defer s.editing.Unlock()
	err := s.withDB(s.life, use)
	if errors.Is(err, graph.ErrCorrection) {
		return refusal{status: http.StatusBadRequest, error: err}
	}
	return err
}

func (s *Server) addLine(line string) error {
	return s.withCorrections(func(db *graph.DB) error { return db.AddCorrection(s.life, line) })
}

func (s *Server) removeLine(line string) error {
	return s.withCorrections(func(db *graph.DB) error { return db.RemoveCorrection(s.life, line) })
}

// correct saves a line and applies it. One that matches nothing is taken out again, and the answer says why.
func (s *Server) correct(r *http.Request) (correction, error) {
	c, err := bodyOf[correction](r)
	if err != nil {
		return c, err
	}
	defer s.jobs.begin()()
	if err := s.addLine(c.Line); err != nil {
		return c, err
	}
	if err := s.analyze(); err != nil {
		return c, fmt.Errorf("the line is in %s, but the graph does not follow it yet: %w", graph.CorrectionsFile, err)
	}
	all, err := s.corrections(r.WithContext(s.life))
	at := slices.IndexFunc(all, func(saved graph.Correction) bool { return saved.Line == strings.TrimSpace(c.Line) })
	if err != nil || at < 0 || all[at].Problem == "" {
		return c, err
	}
	if err := s.removeLine(c.Line); err != nil {
		return c, err
	}
	s.applyLater()
	return c, refuse(http.StatusUnprocessableEntity, "%s", all[at].Problem)
}

// undo takes a line out, whoever wrote it.
func (s *Server) undo(r *http.Request) (correction, error) {
	c, err := bodyOf[correction](r)
	if err != nil {
		return c, err
	}
	defer s.jobs.begin()()
	if err := s.removeLine(c.Line); err != nil {
		return c, err
	}
	return c, s.analyze()
}

// check saves a line that marks a score as right. It does not wait for the graph, so that the user can go on to the next row.
func (s *Server) check(r *http.Request) (correction, error) {
	c, err := bodyOf[correction](r)
	if err == nil {
		err = s.addLine(c.Line)
	}
	if err == nil {
		s.applyLater()
	}
	return c, err
}

func (s *Server) applyLater() { signal(s.jobs.checked) }

// checkPause gathers the marks of neighbouring rows for one run.
const checkPause = 2 * time.Second

// applyChecks makes the graph follow the lines that were saved without waiting.
func (s *Server) applyChecks() {
	for {
		select {
		case <-s.jobs.checked:
			if !s.sleep(checkPause) {
				s.config.Log.Printf("The last marks are saved, and show after `markergraph analyze`.")
				return
			}
			end := s.jobs.begin()
			if err := s.analyze(); err != nil {
				s.config.Log.Printf("The last marks are saved, and show after `markergraph analyze`: %v", err)
			}
			end()
		case <-s.life.Done():
			return
		}
	}
}
