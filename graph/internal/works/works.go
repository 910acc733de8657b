// Package works decides which files and references are one work, and settles each work's title, year, venue and countries.
//
// A Catalog takes the header and the references of each file (summary.go). References that agree in title and first author are one
// variant (variant.go). Resolve joins the variants into works (join.go), chooses one file for each (versions.go), describes the works
// from what the papers say (describe.go), and lets the user's metadata override that (metadata.go).
//
// It knows no database and no marker, and its result depends on the set of files alone.
package works

import (
	"maps"
	"slices"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/biblio/metadata"
	"github.com/markergraph/markergraph/internal/biblio/venue"
)

// Work is a paper of the corpus, or one that is only cited.
type Work struct {
	ID, Title, DOI, ArXiv   string
	Head                    string // the key of the name that its title opens with, as references give the title
	Authors                 []string
	Year                    int
	Venue                   string
	YearSource, VenueSource string
	Countries               []string
	FirstCountry            string
	Source                  *File            // the file in use; nil for a work that is only cited
	Versions                []*extract.Paper // the headers of all its files, the one in use first

	citedAs  tally.Of[imprint] // freed once it is described
	surnames []string          // freed by ForgetSurnames
}

// Tier returns the CCF tier of the work's venue, or "".
func (w *Work) Tier() string { return venue.Tier(w.Venue) }

// File is one file's place among the works.
type File struct {
	Header *extract.Paper // its facts, without abstract, sections, references, mentions, definitions, sentences, tables and results
	Names  int            // how many names it uses, for the caller to set: of a work's files, the one with more is used

	// Resolve sets these.
	Work       *Work
	References []*Work // in the order of its bibliography; nil for a reference that identifies nothing. Only a file in use has them.

	own   *variant   // freed by Resolve
	cited []*variant // likewise
}

// InUse reports whether the file stands for its work.
func (f *File) InUse() bool { return f.Work.Source == f }

// Cites reports whether a work is in the file's bibliography.
func (f *File) Cites(w *Work) bool { return slices.Contains(f.References, w) }

// Catalog gathers files and their references.
type Catalog struct {
	files    []*File
	variants map[string]*variant // by id
	venues   map[string]string   // by the text that names them
	surnames tally.Pool
	merges   []Merge
}

// NewCatalog returns an empty Catalog.
func NewCatalog() *Catalog {
	return &Catalog{variants: map[string]*variant{}, venues: map[string]string{}, surnames: tally.Pool{}}
}

// Add takes one file. Add files in the order of their hashes.
func (c *Catalog) Add(s Summary) *File {
	f := &File{Header: s.Header, own: c.ownVariant(s.Header), cited: make([]*variant, len(s.References))}
	for i, r := range s.References {
		f.cited[i] = c.citedVariant(r)
	}
	c.files = append(c.files, f)
	return f
}

// Result is the works of a corpus.
type Result struct {
	Works         []*Work        // those that a file in use is or cites, by id
	Unmatched     []metadata.Row // the rows that match no paper, or several
	Disagreements []string       // between rows about one paper
	Problems      []string       // with the merges
}

// Resolve makes the works, and empties the catalog.
func (c *Catalog) Resolve(rows []metadata.Row) Result {
	files, merges, variants := c.files, c.merges, slices.SortedFunc(maps.Values(c.variants), moreCited)
	*c = Catalog{}
	joinVariants(variants)
	makeWorks(variants)
	result := Result{Problems: applyMerges(merges, files, variants)}
	result.Works = chooseVersions(files)
	for _, w := range result.Works {
		w.describe()
	}
	for _, f := range files {
		f.own, f.cited = nil, nil
	}
	result.applyMetadata(files, rows)
	return result
}
