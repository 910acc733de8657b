package serve

import (
	"context"
	"errors"
	"net/http"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/graph"
)

// withDB connects for one request, since a build or `db stop` in another terminal may restart the database at any time.
func (s *Server) withDB(ctx context.Context, use func(*graph.DB) error) error {
	return s.connect(ctx, s.config.Workspace, use)
}

var errStopped = errors.New("the database is stopped")

func (s *Server) connect(ctx context.Context, w graph.Config, use func(*graph.DB) error) error {
	s.opening.Lock()
	db, err := graph.Open(ctx, w)
	s.opening.Unlock()
	if err != nil {
		return err
	}
	return errors.Join(use(db), db.Close())
}

func (s *Server) questions(db *graph.DB) analysis.Questions {
	return analysis.Questions{DB: db, Atlas: s.config.Atlas}
}

// currentSite makes the site anew if the graph has changed. While a run is writing, it returns the last one, if any, with the reason.
func (s *Server) currentSite(ctx context.Context) (*analysis.Report, error) {
	s.making.Lock()
	defer s.making.Unlock()
	site := s.site.Load()
	err := s.withDB(ctx, func(db *graph.DB) error {
		return db.AskNow(ctx, graph.Analysed, func() (err error) {
			if site == nil || !site.Shows(ctx, s.questions(db)) {
				site, err = analysis.MakeReport(ctx, s.questions(db), analysis.Reporting{Version: s.config.Version, Live: true})
			}
			return err
		})
	})
	if err == nil {
		s.site.Store(site)
	}
	return s.site.Load(), err
}

func (s *Server) page(w http.ResponseWriter, r *http.Request) {
	site, err := s.currentSite(s.life)
	if site == nil {
		w.Header().Set("Refresh", "3")
		fail(w, refuse(http.StatusServiceUnavailable, "This page opens by itself once the graph is ready. For now, %w", err))
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", site.ContentPolicy())
	if err := site.WritePage(w); err != nil && r.Context().Err() == nil {
		s.config.Log.Printf("The page could not be sent: %v", err)
	}
}

// part returns some details. They name papers and markers by their places in one state of the graph, so the page says which it shows.
func (s *Server) part(r *http.Request) (string, error) {
	site := s.site.Load()
	if site == nil || site.Stamp() != r.PathValue("stamp") {
		return "", refuse(http.StatusGone, "the graph has changed")
	}
	text, found, err := site.Part(r.Context(), r.PathValue("name"), func(ask func(analysis.Questions) error) error {
		return s.withDB(r.Context(), func(db *graph.DB) error { return ask(s.questions(db)) })
	})
	if err == nil && !found {
		err = refuse(http.StatusNotFound, "the site has no such part")
	}
	return text, err
}

// state is what the page asks every few seconds.
type state struct {
	Stamp    string   `json:"stamp"`    // of the site that a reload would show; empty while the graph cannot be asked
	Problem  string   `json:"problem"`  // why it cannot
	Running  string   `json:"running"`  // the command that is writing the graph
	Own      bool     `json:"own"`      // the page has started a change that is not done
	Messages []string `json:"messages"` // of that change, so far
}

func (s *Server) status(r *http.Request) (now state, err error) {
	if now.Own, now.Messages = s.jobs.progress(); now.Own {
		return now, nil
	}
	if w := s.config.Workspace; w.URI == "" && !w.Status().Running { // an open page must not undo `db stop`
		now.Problem = "the database is stopped; it starts again when a view needs it"
		return now, nil
	}
	ctx := r.Context()
	err = s.withDB(ctx, func(db *graph.DB) (err error) {
		if now.Running, err = db.Writer(ctx); err != nil {
			return err
		}
		return db.AskNow(ctx, graph.Analysed, func() (err error) {
			now.Stamp, err = analysis.ReportStamp(ctx, s.questions(db), analysis.Reporting{Version: s.config.Version, Live: true})
			return err
		})
	})
	if err != nil {
		now.Stamp, now.Problem = "", err.Error()
	}
	return now, nil
}
