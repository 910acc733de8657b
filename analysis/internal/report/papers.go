package report

import (
	"context"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/internal/biblio/region"
	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/marker"
)

// addPapers fills the list of papers.
func (r *Report) addPapers(context.Context) error {
	r.Page.ByYear = map[int]int{}
	for _, s := range r.all.Papers {
		r.Page.ByYear[s.Year]++
		p := Paper{ID: s.ID, Title: s.Title, Year: s.Year, Venue: s.Venue, Scene: s.Scene, Author: s.Author, DOI: s.DOI, Arxiv: s.Arxiv}
		p.Country, p.VenueCited = region.Name(s.Country), s.VenueCited
		if !r.how.NoFiles {
			p.File = s.File
			if s.IsPDF() {
				p.PDF = fileURL(s.File)
			}
			if p.PDF != "" && r.how.Live { // a page from a server may open no file
				p.PDF = "pdf/" + url.PathEscape(s.ID)
			}
		}
		r.Page.Papers = append(r.Page.Papers, p)
	}
	return nil
}

// fileURL returns the address by which a browser opens a file. It is empty for one that has gone, or lies in an archive.
func fileURL(name string) string {
	path, err := filepath.Abs(disk.Path(name))
	if info, missing := os.Stat(path); err != nil || missing != nil || !info.Mode().IsRegular() {
		return ""
	}
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

// readPapers returns the details of some papers, and notes what the markers' views need of them.
func (d *detailer) readPapers(ctx context.Context, papers []ask.LoadedPaper) (all []PaperDetails, err error) {
	var ids []string
	for _, p := range papers {
		ids = append(ids, p.ID)
	}
	records, err := ask.Questions{DB: d.ask.DB, General: true}.Records(ctx, ids)
	scratch := make([]float64, len(d.all.Papers))
	for _, r := range records {
		place := d.all.PaperPlace(r.ID)
		d.Page.Papers[place].CitedBy, d.scored[place] = r.CitedBy, r.Scored
		details := PaperDetails{
			Authors: r.Authors, Countries: r.Countries, Warnings: r.Warnings, Code: r.Code, Abstract: r.Abstract, References: r.References,
			CiteKey: d.citeKeys[r.ID], Scores: d.shownScores(ask.MainScoresOf(r.Scored)), Similar: d.similarity.To(place, scratch),
		}
		for _, u := range r.Uses {
			details.Uses = append(details.Uses, d.noteUse(place, u))
		}
		all = append(all, details)
	}
	return all, err
}

// noteUse returns a use as its paper's view has it, and notes it for the marker's view and the list of papers.
func (d *detailer) noteUse(paper int, u ask.Use) Use {
	use := Use{
		Marker: d.all.MarkerPlace(u.Key), Name: u.Name, Kind: u.Kind, Role: u.Role, General: u.General, Page: u.Page, Sentence: u.Evidence,
	}
	if use.Marker != ask.Nowhere {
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
			Marker: d.all.MarkerPlace(s.DatasetKey), Dataset: s.Dataset, Metric: s.Metric, Method: s.Method, Printed: s.Printed,
			Setting: s.Setting, Rival: s.Rival, RivalPrinted: s.RivalPrinted, Table: s.Table, Page: s.Page, Address: s.Address, Checked: s.Checked,
		})
	}
	return shown
}
