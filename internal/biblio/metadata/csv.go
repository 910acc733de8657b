package metadata

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/region"
	"github.com/markergraph/markergraph/internal/text/names"
)

// headings lists each column's names, the preferred first. Those of Zotero, Scopus and Web of Science are among them,
// and the two-letter tags of the latter's tab-delimited export.
var headings = map[string]string{
	"file": "file filename path filepath fileattachments pdf", "doi": "doi di", "title": "title papertitle articletitle ti",
	"year": "year publicationyear date publicationdate published py", "countries": "countries country",
	"authors": "authorfullnames authors author authornames af au", "arxiv": "arxiv arxivid",
	"venue": "venue conferencename conferencetitle conference publicationtitle sourcetitle journal booktitle ct so",
}

func reader(text string, separator rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.LazyQuotes = separator == '\t' // such exports quote nothing, and leave the quotes in a title as they are
	r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace = separator, -1, separator != '\t'
	return r
}

// header is the row that names the columns.
type header struct {
	where    string
	cells    []string
	columns  map[string][]int // the places of each column that is read, the preferred first
	inverted bool             // its authors are written as "Last, First"
}

func newHeader(cells []string) header {
	h := header{cells: cells, columns: map[string][]int{}}
	folded := make([]string, len(cells))
	for i, cell := range cells {
		folded[i] = names.Fold(cell)
	}
	for column, spellings := range headings {
		for spelling := range strings.FieldsSeq(spellings) {
			if at := slices.Index(folded, spelling); at >= 0 {
				h.columns[column] = append(h.columns[column], at)
			}
		}
	}
	return h
}

// byManager reports whether Zotero or Web of Science wrote the table. Both invert every name.
func (h header) byManager() bool {
	return slices.ContainsFunc(h.cells, func(cell string) bool {
		return slices.Contains([]string{"itemtype", "authorfullnames", "af"}, names.Fold(cell))
	})
}

// usable is true of a header that names a paper's column and one more.
func (h header) usable() bool {
	return len(h.columns) > 1 && len(h.columns["file"])+len(h.columns["doi"])+len(h.columns["arxiv"])+len(h.columns["title"]) > 0
}

// values returns a row's cells in all places of a column.
func (h header) values(record []string, column string) (values []string) {
	for _, at := range h.columns[column] {
		if at < len(record) {
			values = append(values, strings.TrimSpace(record[at]))
		}
	}
	return values
}

// maxRowsAbove is how far down the header may stand: exports put a few lines of titles above it, never a page.
const maxRowsAbove = 50

// findHeader looks past titles and empty rows. It returns the reader of the rows below, or nil.
func findHeader(text string) (header, *csv.Reader) {
	for _, separator := range ",;\t|" {
		r := reader(text, separator)
		for range maxRowsAbove {
			record, err := r.Read()
			if h := newHeader(record); err == nil && h.usable() {
				line, _ := r.FieldPos(0)
				h.where = fmt.Sprint("line ", line)
				return h, r
			}
		}
	}
	return header{}, nil
}

func (f *File) csv(text string) error {
	h, r := findHeader(text)
	if r == nil {
		return errors.New("found no header: it needs a column file, doi, arxiv or title, and a column year, venue, authors or countries")
	}
	width := len(h.cells)
	filled := make([]bool, width)
	h.inverted = h.byManager() || invertsNames(authorCells(text))
	for {
		record, err := r.Read()
		if errors.Is(err, io.EOF) {
			f.nameIgnored(h, filled)
			return nil
		} else if err != nil {
			return err
		}
		line, _ := r.FieldPos(0)
		where := fmt.Sprint("line ", line)
		switch {
		case blank(record...):
		case !blank(record[min(width, len(record)):]...):
			f.problemf(where, "it has more cells than the header; put a cell that holds the separator in quotes")
		default:
			f.addRecord(where, h, record)
			for at := range min(width, len(record)) {
				filled[at] = filled[at] || !blank(record[at])
			}
		}
	}
}

// authorCells returns the authors of each row, as far as the table can be read.
func authorCells(text string) (cells []string) {
	h, r := findHeader(text)
	for record, err := r.Read(); err == nil; record, err = r.Read() {
		cells = append(cells, cmp.Or(h.values(record, "authors")...))
	}
	return cells
}

func blank(cells ...string) bool { return strings.TrimSpace(strings.Join(cells, "")) == "" }

func (f *File) addRecord(where string, h header, record []string) {
	cell := func(column string) string { return cmp.Or(h.values(record, column)...) }
	e := entry{
		where:     where,
		doi:       cell("doi"),
		arXiv:     cell("arxiv"),
		title:     cell("title"),
		authors:   peopleIn(cell("authors"), h.inverted),
		date:      cell("year"),
		venues:    h.values(record, "venue"),
		countries: f.countries(where, strings.ReplaceAll(cell("countries"), "\u00a0", " ")),
	}
	if !unknown.MatchString(e.arXiv) && e.arXivID() == "" {
		f.problemf(where, "%.40q is not an arXiv id such as 1512.03385", e.arXiv)
	}
	for file := range strings.SplitSeq(cell("file"), "; ") {
		if file != "" {
			e.files = append(e.files, file)
		}
	}
	f.add(e)
}

// nameIgnored gives one message for the columns that hold something and are not read.
func (f *File) nameIgnored(h header, filled []bool) {
	read := slices.Concat(slices.Collect(maps.Values(h.columns))...)
	var ignored []string
	for at, cell := range h.cells {
		switch {
		case !filled[at] || slices.Contains(read, at):
		case blank(cell):
			ignored = append(ignored, fmt.Sprint("column ", at+1))
		default:
			ignored = append(ignored, fmt.Sprintf("%.40q", tidy(cell)))
		}
	}
	if len(ignored) > 0 {
		f.problemf(h.where, "ignored %s; the columns that are read are file, doi, arxiv, title, authors, year, venue and countries",
			strings.Join(ignored, ", "))
	}
}

// countries reads a list of names or codes. One that is unknown voids the list, since the first counts most.
func (f *File) countries(where, cell string) []string {
	if unknown.MatchString(cell) && cell != "NA" { // NA is Namibia
		return nil
	}
	var codes []string
	list := strings.Replace(cell, "Korea, Republic of", "Korea", 1)
	for name := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(";,|/\n", r) }) {
		parts := []string{name}
		if region.Code(name) == "" {
			parts = strings.Fields(name)
		}
		for _, part := range parts {
			code := region.Code(part)
			if code == "" {
				f.problemf(where, "%.40q is not a country's name or ISO code", strings.TrimSpace(name))
				return nil
			}
			if !slices.Contains(codes, code) {
				codes = append(codes, code)
			}
		}
	}
	return codes
}
