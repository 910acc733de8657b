package works

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/metadata"
	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/biblio/title"
	"github.com/markergraph/markergraph/internal/biblio/venue"
	"github.com/markergraph/markergraph/internal/text/names"
)

// applyMetadata takes first what came with downloads, so that the user's own rows win, and find a paper by the DOI that it came with.
func (r *Result) applyMetadata(files []*File, rows []metadata.Row) {
	downloaded := slices.DeleteFunc(slices.Clone(rows), func(row metadata.Row) bool { return !row.Downloaded })
	if len(downloaded) > 0 {
		silent := Result{Works: r.Works} // the user has nothing to mend in them
		silent.applyRows(files, downloaded)
	}
	r.applyRows(files, slices.DeleteFunc(slices.Clone(rows), func(row metadata.Row) bool { return row.Downloaded }))
}

// applyRows lets rows override what was found. Of two rows about one paper the later wins,
// but a preprint's row never wins over that of the published paper.
func (r *Result) applyRows(files []*File, rows []metadata.Row) {
	index := newFileIndex(files)
	rowsOf := map[*Work][]metadata.Row{}
	for _, row := range rows {
		works := index.match(row)
		if len(works) == 0 {
			r.Unmatched = append(r.Unmatched, row)
		}
		for _, w := range works {
			rowsOf[w] = append(rowsOf[w], row)
		}
	}
	for _, w := range r.Works {
		own := preprintsFirst(rowsOf[w])
		for _, row := range own {
			w.take(row)
		}
		r.Disagreements = append(r.Disagreements, disagreements(w, own)...)
	}
}

func preprintsFirst(rows []metadata.Row) []metadata.Row {
	var preprints, published []metadata.Row
	for _, row := range rows {
		if row.Preprint() {
			preprints = append(preprints, row)
		} else {
			published = append(published, row)
		}
	}
	return append(preprints, published...)
}

// fileIndex finds files by all that a row may name them by.
type fileIndex map[fileKey][]*File

type fileKey struct{ kind, value string }

func newFileIndex(files []*File) fileIndex {
	index := fileIndex{}
	for _, f := range files {
		for _, key := range []fileKey{
			{"file", metadata.Stem(f.Header.File)},
			{"doi", f.Work.DOI},
			{"arxiv", f.Work.ArXiv},
			{"title", title.Key(f.Header.Title)},
			{"title", title.Key(f.Work.Title)},
		} {
			if key.value != "" {
				index[key] = append(index[key], f)
			}
		}
	}
	return index
}

// match returns the work that a row is about. Only a row with several files may be about several.
func (index fileIndex) match(row metadata.Row) (works []*Work) {
	var found []*File
	for _, file := range row.Files {
		found = append(found, nearest(index[fileKey{"file", metadata.Stem(file)}], file)...)
	}
	for _, key := range []fileKey{{"doi", row.DOI}, {"arxiv", row.ArXivID()}, {"title", title.Key(row.Title)}} {
		if len(found) == 0 {
			found = index[key]
		}
	}
	for _, f := range found {
		if !slices.Contains(works, f.Work) {
			works = append(works, f.Work)
		}
	}
	if len(works) > 1 && len(row.Files) < 2 {
		return nil
	}
	return works
}

// nearest tells files of one name apart by their folders, if the row gives any.
func nearest(files []*File, file string) []*File {
	file = "/" + strings.TrimLeft(strings.ReplaceAll(file, `\`, "/"), "./")
	exact := slices.DeleteFunc(slices.Clone(files), func(f *File) bool {
		return !strings.HasSuffix(filepath.ToSlash(f.Header.File), file)
	})
	if len(exact) > 0 {
		return exact
	}
	return files
}

// venueOf returns a row's venue as the graph names it. A preprint has none.
func venueOf(row metadata.Row) string {
	if row.Venue == "" || row.Preprint() {
		return ""
	}
	return cmp.Or(venue.Find(row.Venue), row.Venue)
}

func (w *Work) take(row metadata.Row) {
	published := w.Venue != "" && w.Year != 0 && w.YearSource != fromArXiv
	if row.Year != 0 && (!row.Preprint() || !published) {
		w.Year, w.YearSource = row.Year, fromMetadata
	}
	if name := venueOf(row); name != "" {
		w.Venue, w.VenueSource = name, fromMetadata
	}
	if len(row.Countries) > 0 {
		w.Countries, w.FirstCountry = row.Countries, row.Countries[0]
	}
	if row.DOI != "" && (w.DOI == "" || !metadata.PreprintDOI(row.DOI)) {
		w.DOI = w.state(statedDOI, row.DOI)
	}
	if len(row.Authors) > 0 {
		w.takeAuthors(row)
	}
	w.Title = cmp.Or(w.state(statedTitle, strings.TrimSpace(row.Title)), w.Title) // stored rows may have outer spaces
	if w.Source.Header.ArXiv == "" {
		w.ArXiv = cmp.Or(w.state(statedArXiv, row.ArXivID()), w.ArXiv)
	}
}

// The values of Work.Stated.
const (
	statedTitle   = "title"
	statedAuthors = "authors"
	statedDOI     = "doi"
	statedArXiv   = "arxiv"
)

// state notes that the metadata gives a field, unless its value is empty, and returns the value.
func (w *Work) state(field, value string) string {
	if value != "" && !slices.Contains(w.Stated, field) {
		w.Stated = append(w.Stated, field)
	}
	return value
}

// takeAuthors completes a list that ends in "et al." with the authors that were found.
func (w *Work) takeAuthors(row metadata.Row) {
	authors := slices.Clone(row.Authors)
	if row.EtAl {
		given := surnamesOf(authors)
		for _, found := range w.Authors {
			if !slices.Contains(given, person.Surname(found)) {
				authors = append(authors, found)
			}
		}
	}
	w.Authors, w.Splits = authors, row.Splits
	w.state(statedAuthors, authors[0])
	w.surnames = surnamesOf(authors[:min(len(authors), maxAuthors)])
}

// fact is something that two rows may disagree about.
type fact struct {
	name string
	of   func(metadata.Row) string // empty if the row does not give it
	same func(a, b metadata.Row) bool
	// A preprint may rightly differ in it from the published paper.
	changesInPrint bool
}

var facts = []fact{
	{name: "year", of: yearOf, changesInPrint: true},
	{name: "venue", of: venueOf},
	{name: "countries", of: func(r metadata.Row) string { return strings.Join(r.Countries, "; ") }},
	{name: "authors", of: func(r metadata.Row) string { return strings.Join(r.Authors, "; ") }, same: sameSurnames, changesInPrint: true},
	{name: "title", of: func(r metadata.Row) string { return r.Title }, changesInPrint: true},
	{name: "DOI", of: publishersDOI},
}

func yearOf(row metadata.Row) string {
	if row.Year == 0 {
		return ""
	}
	return strconv.Itoa(row.Year)
}

func publishersDOI(row metadata.Row) string {
	if metadata.PreprintDOI(row.DOI) {
		return ""
	}
	return row.DOI
}

// sameSurnames allows for initials in place of first names, and for a list that is cut short.
func sameSurnames(a, b metadata.Row) bool {
	x, y := surnamesOf(a.Authors), surnamesOf(b.Authors)
	if a.EtAl {
		y = y[:min(len(x), len(y))]
	}
	if b.EtAl {
		x = x[:min(len(x), len(y))]
	}
	return slices.Equal(x, y)
}

func (f fact) differs(a, b metadata.Row) bool {
	switch {
	case f.changesInPrint && a.Preprint() != b.Preprint():
		return false
	case f.same != nil:
		return !f.same(a, b)
	}
	return names.Fold(f.of(a)) != names.Fold(f.of(b))
}

// disagreements names each row that is overruled, and the row that wins. The rows are in the order in which they were taken.
func disagreements(w *Work, rows []metadata.Row) (messages []string) {
	if len(rows) < 2 {
		return nil
	}
	for _, f := range facts {
		giving := slices.DeleteFunc(slices.Clone(rows), func(r metadata.Row) bool { return f.of(r) == "" })
		for _, row := range giving {
			if winner := giving[len(giving)-1]; f.differs(row, winner) {
				messages = append(messages, fmt.Sprintf("%s and %s disagree about the %s of %.100q: %.100q and %.100q; the second wins",
					row.Where, winner.Where, f.name, w.Title, f.of(row), f.of(winner)))
			}
		}
	}
	return messages
}
