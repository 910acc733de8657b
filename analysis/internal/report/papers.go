package report

import (
	"context"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/biblio/region"
	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/neo"
)

// storedPaper is a row of report/papers.
type storedPaper struct {
	ID, Title, Venue, Scene, Author, DOI, Arxiv, File, Hash, Country string
	Year                                                             int
}

func (s storedPaper) isPDF() bool { return strings.EqualFold(filepath.Ext(s.File), ".pdf") }

// addPapers fills the list of papers.
func (r *Report) addPapers(ctx context.Context) (err error) {
	r.stored, err = neo.All[storedPaper](ctx, r.db(), "report/papers", nil)
	for _, s := range r.stored {
		r.papers.place(s.ID)
		p := Paper{ID: s.ID, Title: s.Title, Year: s.Year, Venue: s.Venue, Scene: s.Scene, Author: s.Author, DOI: s.DOI, Arxiv: s.Arxiv}
		p.Country = region.Name(s.Country)
		if !r.how.NoFiles {
			p.File = s.File
			if s.isPDF() {
				p.PDF = fileURL(s.File)
			}
		}
		r.Page.Papers = append(r.Page.Papers, p)
	}
	return err
}

// fileURL returns the address by which a browser opens a file. It is empty for one that has gone, or lies in an archive.
func fileURL(name string) string {
	path, err := filepath.Abs(disk.Path(name))
	if info, missing := os.Stat(path); err != nil || missing != nil || !info.Mode().IsRegular() {
		return ""
	}
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

// paperHeader is a row of ask/paper.
type paperHeader struct {
	ID, Title, Abstract          string
	Authors, Countries, Warnings []string
	References, CitedBy          int
}

// paperUse is a row of ask/paper_markers.
type paperUse struct {
	PaperID, Key, Name, Kind, Role, Evidence string
	OriginTitle, OriginStatus                string
	OriginYear, Page                         int
	General                                  bool
}

// readPapers returns the details of some papers, from the queries that Paper asks. It notes what the markers' views need of them.
func (d *detailer) readPapers(ctx context.Context, ids []string) ([]PaperDetails, error) {
	details := make([]PaperDetails, len(ids))
	of := func(id string) *PaperDetails { return &details[slices.Index(ids, id)] }
	db, params := d.db(), neo.Params{"ids": ids, "kinds": marker.KindNames(), "whole": true, "general": true}
	err := inTurn(func() error {
		return neo.Each(ctx, db, "ask/paper", params, func(h paperHeader) {
			*of(h.ID) = PaperDetails{
				Authors: h.Authors, Countries: h.Countries, Warnings: h.Warnings, Abstract: h.Abstract, References: h.References,
				CiteKey: bib.Key(h.Title, h.Authors),
			}
			d.Page.Papers[d.papers.places[h.ID]].CitedBy = h.CitedBy
		})
	}, func() error {
		return neo.Each(ctx, db, "ask/paper_markers", params, func(u paperUse) {
			p := of(u.PaperID)
			p.Uses = append(p.Uses, d.noteUse(u))
		})
	}, func() error {
		return neo.Each(ctx, db, "ask/paper_scores", params, func(s ask.ScoredDataset) {
			place := d.papers.places[s.PaperID]
			d.scored[place] = append(d.scored[place], s)
		})
	})
	sums := make([]float64, len(d.stored))
	for i, id := range ids {
		place := d.papers.places[id]
		details[i].Scores, details[i].Similar = d.shownScores(ask.MainScoresOf(d.scored[place])), d.alike.to(place, sums)
	}
	return details, err
}

// noteUse returns a use as its paper's view has it, and notes it for the marker's view and the list of papers.
func (d *detailer) noteUse(u paperUse) Use {
	paper := d.papers.places[u.PaperID]
	use := Use{
		Marker: d.markers.find(u.Key), Name: u.Name, Kind: u.Kind, Role: u.Role, General: u.General, Page: u.Page, Sentence: u.Evidence,
	}
	if use.Marker != Nowhere {
		d.used[paper] = append(d.used[paper], markerUse{marker: use.Marker, role: u.Role, page: u.Page})
	} else if u.OriginTitle != "" {
		use.Origin = Origin{Title: u.OriginTitle, Year: u.OriginYear, Status: u.OriginStatus}
	}
	if listed := &d.Page.Papers[paper]; u.Role == marker.Proposed && !u.General && !slices.Contains(listed.Proposes, u.Name) {
		listed.Proposes = append(listed.Proposes, u.Name)
	}
	return use
}

func (d *detailer) shownScores(scores []ask.MainScore) (shown []MainScore) {
	for _, s := range scores {
		shown = append(shown, MainScore{
			Marker: d.markers.find(s.DatasetKey), Dataset: s.Own.Dataset, Metric: s.Own.Metric, Method: s.Own.Method, Printed: s.Own.Printed,
			Setting: s.Own.Setting, Rival: s.Rival.Method, RivalPrinted: s.Rival.Printed, Table: s.Own.Table, Page: s.Own.Page,
		})
	}
	return shown
}
