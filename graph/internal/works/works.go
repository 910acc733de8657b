// Package works decides which files and references are one work, and settles each work's title, year, venue and countries.
//
// A Catalog takes the header and the references of each file (summary.go). References that agree in title and first author are one
// variant (variant.go). Resolve joins the variants into works (join.go) unless something shows them apart (apart.go), and chooses one
// file for each (versions.go, supplements.go). It describes the works from what the papers say (describe.go, years.go, identifiers.go),
// and lets the user's metadata override that (metadata.go).
//
// It knows no database and no marker, and its result depends on the set of files alone.
package works

import (
	"maps"
	"slices"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph/internal/corrections"
	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/biblio/ident"
	"github.com/markergraph/markergraph/internal/biblio/metadata"
	"github.com/markergraph/markergraph/internal/biblio/title"
	"github.com/markergraph/markergraph/internal/biblio/venue"
)

// Work is a paper of the corpus, or one that is only cited.
// A large corpus has a million, so what only few need lies apart.
type Work struct {
	ID, Title, DOI, ArXiv   string
	Head                    string // the key of the name that its title opens with, as references give the title
	Authors                 []string
	Year                    int
	Venue                   string
	YearSource, VenueSource string
	Source                  *File // the file in use; nil for a work that is only cited
	Citers                  int64 // for package edges to set
	*Loaded

	*testimony          // freed once it is described
	surnames   []string // freed by ForgetSurnames
}

// Loaded is what only a work's own files, and the metadata on them, tell.
type Loaded struct {
	CitedTitle   string   // the title that references give it, if its own first page has another
	Splits       []string // as in bib.Entry
	Stated       []string // which of title, authors, doi and arxiv the metadata gives
	Countries    []string
	FirstCountry string
	Affiliations []Affiliation
	Versions     []*extract.Paper // the headers of all its files, the one in use first
	Supplement   *extract.Paper   // the one of those that adds to the file in use, or nil
}

// onlyCited is shared by all works that have no file, and stays empty.
var onlyCited = &Loaded{}

// testimony is what references and files say of a work.
type testimony struct {
	citedAs tally.Of[imprint]
	claims  claims
	renamed bool // the user merged other papers into it
}

// Tier returns the CCF tier of the work's venue, or "".
func (w *Work) Tier() string { return venue.Tier(w.Venue) }

// FirstYear returns the year of its preprint, or else its own.
func (w *Work) FirstYear() int {
	if posted := ident.ArXivYear(w.ArXiv); posted != 0 && posted < w.Year {
		return posted
	}
	return w.Year
}

// File is one file's place among the works.
type File struct {
	Header *extract.Paper // its facts, without abstract, sections, references, mentions, definitions, sentences, tables and results
	Names  int            // how many names it uses, for the caller to set: of a work's files, the one with more is used

	// Resolve sets these.
	Work       *Work
	References []*Work // in the order of its bibliography; nil for a reference that identifies nothing. Only a file in use has them.

	own        *variant   // freed by Resolve
	cited      []citation // likewise
	superseded bool
}

// InUse reports whether the file stands for its work.
func (f *File) InUse() bool { return f.Work.Source == f }

// Cites reports whether a work is in the file's bibliography.
func (f *File) Cites(w *Work) bool { return slices.Contains(f.References, w) }

// Catalog gathers files and their references.
type Catalog struct {
	files    []*File
	variants map[string]*variant // by id
	venues   map[string]*string  // by the text that names them
	surnames tally.Pool
	fixes    corrections.File
}

// NewCatalog returns an empty Catalog.
func NewCatalog() *Catalog {
	return &Catalog{variants: map[string]*variant{}, venues: map[string]*string{}, surnames: tally.Pool{}}
}

// Add takes one file. Add files in the order of their hashes.
func (c *Catalog) Add(s Summary) *File {
	f := &File{Header: s.Header, cited: make([]citation, len(s.References))}
	key := title.Key(s.Header.Title)
	if len(key) < minTitle { // a file without a title is a work of its own
		key = untitledMark + s.Header.Hash
	}
	c.addOwn(f, key)
	for i, r := range s.References {
		f.cited[i] = c.addCited(r, s.Header.Reader)
	}
	c.files = append(c.files, f)
	return f
}

// HasSupplements reports whether any file is a supplement.
func (c *Catalog) HasSupplements() bool {
	return slices.ContainsFunc(c.files, func(f *File) bool { return f.Header.Header.Supplement })
}

// Result is the works of a corpus.
type Result struct {
	Works         []*Work        // those that a file in use is or cites, by id
	Unmatched     []metadata.Row // the rows that match no paper, or several
	Disagreements []string       // between rows
	Problems      []string       // with the merges and splits
}

// Resolve makes the works, and empties the catalog.
func (c *Catalog) Resolve(rows []metadata.Row) Result {
	c.fixes.Apply(c.split, corrections.SplitPaper)
	files, fixes, variants := c.files, c.fixes, slices.SortedFunc(maps.Values(c.variants), moreCited)
	*c = Catalog{}
	joinVariants(variants)
	joinUntitledSupplements(files)
	makeWorks(variants)
	applyMerges(fixes, files, variants)
	countImprints(files)
	result := Result{Works: chooseVersions(files), Problems: aboutPapers(fixes).Problems()}
	describe(result.Works)
	for _, f := range files {
		f.own, f.cited = nil, nil
	}
	result.applyMetadata(files, rows)
	unifyVenues(result.Works)
	result.Disagreements = append(result.Disagreements, keepUsersIdentifiers(result.Works)...)
	return result
}
