// Package metadata reads what users know about their papers: CSV, BibTeX and CSL JSON.
package metadata

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/markergraph/markergraph/internal/ident"
)

// Row is one paper's entry. Files, DOI or Title tell which paper.
type Row struct {
	Where     string   `json:"where"` // file and line
	Files     []string `json:"files,omitempty"`
	DOI       string   `json:"doi,omitempty"`
	Title     string   `json:"title,omitempty"`
	Year      int      `json:"year,omitempty"`
	Venue     string   `json:"venue,omitempty"`
	Countries []string `json:"countries,omitempty"` // the first author's first
}

// File is a metadata file's rows, and what could not be understood in it.
type File struct {
	Path     string   `json:"path"`
	Rows     []Row    `json:"rows"`
	Problems []string `json:"-"`
}

const maxSize = 200 << 20

// Text reads a file in UTF-8, or in the encoding that its byte order mark names.
func Text(path string) (string, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > maxSize {
		return "", fmt.Errorf("%s is larger than the limit of %d MB", path, maxSize>>20)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(data))
	return text, err
}

// Read reads a file, in the format that its extension names.
func Read(path string) (*File, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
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
	parse := f.csv
	switch strings.ToLower(filepath.Ext(path)) {
	case ".bib", ".bibtex":
		parse = f.bibtex
	case ".json":
		parse = f.csl
	case ".xlsx", ".xls", ".ods", ".numbers", ".ris":
		return nil, fmt.Errorf("%s: save it as CSV, BibTeX or CSL JSON first", path)
	}
	if err := parse(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(text)); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

func (f *File) problemf(where, format string, args ...any) {
	f.Problems = append(f.Problems, filepath.Base(f.Path)+" "+where+": "+fmt.Sprintf(format, args...))
}

var (
	unknown   = regexp.MustCompile(`(?i)^(|-|\?|n/?a|#n/a|null|none|unknown|n\.? ?d\.?)$`)
	thousands = regexp.MustCompile(`^([12])[,.' \x{a0}\x{202f}](\d{3})([.,]0+)?$`)
)

// add completes a row. A year may be given as a date.
func (f *File) add(where string, row Row, date string) {
	row.Where, row.DOI = filepath.Base(f.Path)+" "+where, ident.DOI(row.DOI)
	if row.Venue = strings.Join(strings.Fields(row.Venue), " "); unknown.MatchString(row.Venue) {
		row.Venue = ""
	}
	if row.Year = ident.Year(thousands.ReplaceAllString(date, "$1$2")); row.Year == 0 && !unknown.MatchString(date) {
		f.problemf(where, "%.40q has no year of four digits", date)
	}
	if len(row.Venue) > 500 || len(row.Title) > 1000 {
		f.problemf(where, "its venue or title is too long to be one")
		return
	}
	f.Rows = append(f.Rows, row)
}

var extensions = regexp.MustCompile(`(\.(pdf|xml|tei|grobid|fulltext))+$`)

// Stem returns what the names of a paper's PDF and of its TEI have in common.
func Stem(file string) string {
	return extensions.ReplaceAllString(strings.ToLower(file[strings.LastIndexAny(file, `/\`)+1:]), "")
}
