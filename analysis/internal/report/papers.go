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
		p.Institution, p.Sector = s.Institution, s.Sector
		r.Page.Papers = append(r.Page.Papers, p)
	}
	return nil
}

// addFiles names each paper's file, unless the report is for sharing.
func (r *Report) addFiles() {
	if r.how.NoFiles {
		return
	}
	for i, loaded := range r.catalog.Loaded {
		p := &r.Page.Papers[i]
		if p.File = loaded.File; loaded.IsPDF() {
			p.PDF = fileURL(loaded.File)
		}
		if p.PDF != "" && r.how.Live { // a page from a server may open no file
			p.PDF = "pdf/" + url.PathEscape(p.ID)
		}
	}
}

// fileURL returns the address by which a browser opens a file. It is empty for one that has gone, or lies in an archive.
func fileURL(name string) string {
	path, err := filepath.Abs(disk.Path(name))
	if info, missing := os.Stat(path); err != nil || missing != nil || !info.Mode().IsRegular() {
		return ""
	}
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

// readPapers fills the details of the papers at some places, and notes what the markers' views need of them.
func (d *detailer) readPapers(ctx context.Context, from, to int) error {
	ids := ask.IDsOf(d.all.Papers[from:to])
	uses, err := d.ask.UsesOf(ctx, d.all, ids)
	if err != nil {
		return err
	}
	headers, err := d.ask.Headers(ctx, ids)
	scratch := make([]float64, len(d.all.Papers))
	for i, r := range headers[:min(len(headers), len(uses))] { // they differ only if a run has changed the graph
		place := from + i
		d.Page.Papers[place].CitedBy = r.CitedBy
		details := PaperDetails{
			Authors: r.Authors, Countries: r.Countries, Warnings: r.Warnings, Code: r.Code, Abstract: r.Abstract, References: r.References,
			Institutions: r.Institutions, CiteKey: d.citeKeys[r.ID], Similar: d.similarity.To(place, scratch),
		}
		for _, u := range uses[i] {
			details.Uses = append(details.Uses, d.noteUse(place, u))
		}
		d.ofPapers[place], d.catalog.Borrowed[place] = details, ask.Borrowed(uses[i]...)
	}
	return err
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
