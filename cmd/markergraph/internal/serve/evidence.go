package serve

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"os"
	"strconv"
	"time"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/files/input"
)

// source is a loaded paper with the bytes of its PDF.
type source struct {
	analysis.LoadedPaper
	data []byte
}

// openPDF is the only place where the site reads a file of the user's. A request names a paper and never a path.
// Facts may come from someone else and name any path, so the file must also have the hash of the one that was read.
func (s *Server) openPDF(id string) (source, error) {
	var paper source
	if site := s.site.Load(); site != nil {
		paper.LoadedPaper = site.Paper(id)
	}
	if !paper.IsPDF() {
		return paper, refuse(http.StatusNotFound, "no such paper was loaded from a PDF")
	}
	gone := refuse(http.StatusNotFound, "%s has been moved or changed; run `markergraph build` on the folder where it is now", paper.File)
	if info, err := os.Stat(disk.Path(paper.File)); err != nil || !info.Mode().IsRegular() {
		return paper, gone
	}
	file, err := os.Open(disk.Path(paper.File))
	if err != nil {
		return paper, err
	}
	defer file.Close()
	paper.data, err = io.ReadAll(io.LimitReader(file, input.MaxPDF))
	if err == nil && fmt.Sprintf("%x", sha256.Sum256(paper.data)) != paper.Hash {
		err = gone
	}
	return paper, err
}

func (s *Server) pdf(w http.ResponseWriter, r *http.Request) {
	paper, err := s.openPDF(r.PathValue("paper"))
	if err != nil {
		fail(w, err)
		return
	}
	w.Header().Set("Content-Type", "application/pdf")
	w.Header().Set("Content-Security-Policy", "frame-ancestors 'none'") // any more would stop the browser's own viewer
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(paper.data))
}

func (s *Server) scorePicture(r *http.Request) (*extract.Picture, error) {
	paper, err := s.openPDF(r.FormValue("paper"))
	if err != nil {
		return nil, err
	}
	type tables struct {
		Tables  []extract.Table  `json:"tables"`
		Results []extract.Result `json:"results"`
	}
	var facts tables
	err = s.withDB(r.Context(), func(db *graph.DB) error {
		return graph.EachFacts(r.Context(), db, []string{paper.Hash}, func(_ string, read tables) { facts = read })
	})
	if err != nil {
		return nil, err
	}
	at, found := s.site.Load().Result(paper.ID, r.FormValue("address"))
	if !found || at >= len(facts.Results) {
		return nil, refuse(http.StatusNotFound, "the paper's PDF has no such score")
	}
	return s.renderer.Score(s.life, paper.data, facts.Results[at], facts.Tables) // a request that is given up would end the worker
}

// maxSentence is in bytes. The search for a sentence takes its length times that of the page.
const maxSentence = 8000

func (s *Server) sentencePicture(r *http.Request) (*extract.Picture, error) {
	paper, err := s.openPDF(r.FormValue("paper"))
	if err != nil {
		return nil, err
	}
	text := r.FormValue("text")
	page, err := strconv.ParseUint(r.FormValue("page"), 10, 16)
	if err != nil || len(text) > maxSentence {
		return nil, refuse(http.StatusBadRequest, "give a page's number, and a sentence of at most %d bytes", maxSentence)
	}
	return s.renderer.Sentence(s.life, paper.data, int(page), text)
}
