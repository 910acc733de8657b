// Package metadata reads what users know about their papers: CSV, BibTeX, CSL JSON and RIS.
package metadata

import (
	"encoding/json"
	"fmt"
	"html"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/markergraph/markergraph/internal/biblio/ident"
	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// Row is one paper's entry. Files, DOI, ArXiv or Title tell which paper.
type Row struct {
	Where     string   `json:"where"` // file and line
	Files     []string `json:"files,omitempty"`
	DOI       string   `json:"doi,omitempty"`
	ArXiv     string   `json:"arxiv,omitempty"` // see ArXivID
	Title     string   `json:"title,omitempty"`
	Authors   []string `json:"authors,omitempty"` // each as "First Last"
	Splits    []string `json:"splits,omitempty"`  // as in bib.Entry
	EtAl      bool     `json:"etAl,omitempty"`    // the list of authors is cut short
	Year      int      `json:"year,omitempty"`
	Venue     string   `json:"venue,omitempty"`     // as given, so perhaps a preprint server
	Countries []string `json:"countries,omitempty"` // the first author's first
	// Downloaded marks a row of a DownloadsFile. The user's own rows win over it, and no message names it.
	Downloaded bool `json:"downloaded,omitempty"`
}

// File is a metadata file's rows, and what could not be understood in it.
type File struct {
	Path     string   `json:"path"`
	Rows     []Row    `json:"rows"`
	Folders  []string `json:"-"` // where the file says that its attachments lie
	Problems []string `json:"-"`
}

// storedFile is a File in JSON, whose strings cannot hold a path that is not UTF-8.
type storedFile struct {
	Path string `json:"path"` // as disk.Name spells it
	Rows []Row  `json:"rows"`
}

// MarshalJSON keeps the path and the rows.
func (f *File) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedFile{Path: disk.Name(f.Path), Rows: f.Rows})
}

// UnmarshalJSON undoes MarshalJSON.
func (f *File) UnmarshalJSON(data []byte) error {
	var stored storedFile
	err := json.Unmarshal(data, &stored)
	*f = File{Path: disk.Path(stored.Path), Rows: stored.Rows}
	return err
}

// Read reads a file, in the format that its extension names.
func Read(path string) (*File, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if slices.Contains([]string{".xlsx", ".xls", ".ods", ".numbers"}, strings.ToLower(filepath.Ext(path))) {
		return nil, fmt.Errorf("%s: save it as CSV first", path)
	}
	text, err := Text(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the metadata: %w", err)
	}
	return Parse(path, text)
}

// Parse reads a file's content.
func Parse(path, text string) (*File, error) {
	f := &File{Path: path}
	text = lineEnds.Replace(text)
	parse := f.csv
	switch strings.ToLower(filepath.Ext(path)) {
	case ".bib", ".bibtex":
		parse = f.bibtex
	case ".json":
		if parse = f.csl; IsDownloads(path) {
			parse = f.downloads
		}
	case ".ris":
		parse = f.ris
	case ".txt": // EndNote's name for any export
		if strings.HasPrefix(strings.TrimSpace(text), "TY  -") {
			parse = f.ris
		}
	}
	if err := parse(text); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

// place names a line or an item of the file.
func (f *File) place(where string) string {
	return strings.ToValidUTF8(filepath.Base(f.Path), "?") + " " + where
}

var lineOrItem = pattern.MustCompile(` (line|item) \d+$`)

// NameRows makes each row's Where tell its file from the others: by the whole path, if two files share a name.
func NameRows(files []*File) {
	sharing := map[string]int{}
	for _, f := range files {
		sharing[filepath.Base(f.Path)]++
	}
	for _, f := range files {
		name := filepath.Base(f.Path)
		if sharing[name] > 1 {
			name = f.Path
		}
		for i, row := range f.Rows {
			f.Rows[i].Where = strings.ToValidUTF8(name, "?") + lineOrItem.FindString(row.Where)
		}
	}
}

// Garbled reports whether the row holds the character that stands for a byte which could not be decoded.
func (r Row) Garbled() bool {
	return strings.ContainsRune(r.Title+r.Venue+strings.Join(r.Authors, ""), utf8.RuneError)
}

func (f *File) problemf(where, format string, args ...any) {
	f.Problems = append(f.Problems, f.place(where)+": "+fmt.Sprintf(format, args...))
}

// entry is what any format says of a paper, before it is checked.
type entry struct {
	where      string
	files      []string
	doi, title string
	arXiv      string
	authors    people
	date       string   // or just the year
	venues     []string // the preferred first
	sources    []string // publisher, address and the like, which may show that it is a preprint
	countries  []string
}

// No real value is longer, in bytes. A longer one is the sign of a stray quote or a wrong column.
const (
	maxVenue = 500
	maxTitle = 1000
	maxName  = 200
)

var (
	unknown   = pattern.MustCompile(`(?i)^(|-|\?|n/?a|#n/a|null|none|unknown|n\.? ?d\.?)$`)
	thousands = pattern.MustCompile(`^([12])[,.' ](\d{3})([.,]0+)?$`)
	richText  = pattern.MustCompile(`(?i)</?(i|b|em|strong|sub|sup|sc|scp|span)( [^<>]*=[^<>]*)?>`)
	entity    = pattern.MustCompile(`&#?\w+;`)
)

// tidy takes out the spaces, and the HTML, that exporters leave in a value.
func tidy(value string) string {
	value = entity.ReplaceAllStringFunc(richText.ReplaceAllString(value, ""), html.UnescapeString)
	return norm.NFC.String(strings.Join(strings.Fields(value), " "))
}

// add makes a row of an entry.
func (f *File) add(e entry) {
	date := tidy(e.date)
	row := Row{
		Where:     f.place(e.where),
		Files:     e.files,
		DOI:       ident.DOI(tidy(e.doi)),
		ArXiv:     e.arXivID(),
		Title:     tidy(e.title),
		Authors:   e.authors.names,
		Splits:    e.authors.splits,
		EtAl:      e.authors.etAl,
		Year:      ident.Year(thousands.ReplaceAllString(date, "$1$2")),
		Venue:     e.venue(),
		Countries: e.countries,
	}
	if row.Year == 0 && !unknown.MatchString(date) {
		f.problemf(e.where, "%.40q has no year of four digits", date)
	}
	if slices.ContainsFunc(row.Authors, func(name string) bool { return len(name) > maxName }) {
		f.problemf(e.where, "an author's name is too long to be one; part the authors with semicolons")
		row.Authors, row.Splits = nil, nil
	}
	if len(row.Venue) > maxVenue || len(row.Title) > maxTitle {
		f.problemf(e.where, "its venue or title is too long to be one")
		return
	}
	f.Rows = append(f.Rows, row)
}

var extensions = pattern.MustCompile(`(?i)(\.(pdf|xml|tei|grobid|fulltext))+$`)

// Stem returns what the names of a paper's PDF and of its TEI have in common.
func Stem(file string) string {
	name := strings.ReplaceAll(file[strings.LastIndexAny(file, `/\`)+1:], "\u00a0", " ")
	return extensions.ReplaceAllString(norm.NFC.String(strings.ToLower(name)), "")
}
