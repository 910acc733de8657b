package metadata

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/names"
	"github.com/markergraph/markergraph/internal/region"
)

// headings lists each column's names, the preferred first. Zotero's and Scopus's are among them.
var headings = map[string]string{
	"file": "file filename path filepath fileattachments pdf", "doi": "doi", "title": "title papertitle articletitle",
	"year": "year publicationyear date publicationdate published", "countries": "countries country",
	"venue": "venue conferencename conference publicationtitle sourcetitle journal booktitle",
}

func reader(text string, separator rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace = separator, -1, separator != '\t'
	return r
}

// findHeader looks past titles and empty rows for a row that names a paper's column and a fact's.
func findHeader(text string) (columns map[string][]int, rest *csv.Reader, width int) {
	for _, separator := range ",;\t|" {
		r := reader(text, separator)
		for range 50 {
			record, _ := r.Read()
			for i := range record {
				record[i] = names.Fold(record[i])
			}
			columns = map[string][]int{}
			for column, spellings := range headings {
				for spelling := range strings.FieldsSeq(spellings) {
					if at := slices.Index(record, spelling); at >= 0 {
						columns[column] = append(columns[column], at)
					}
				}
			}
			if len(columns) > 1 && len(columns["file"])+len(columns["doi"])+len(columns["title"]) > 0 {
				return columns, r, len(record)
			}
		}
	}
	return nil, nil, 0
}

func (f *File) csv(text string) error {
	columns, r, width := findHeader(text)
	if r == nil {
		return errors.New("found no header: it needs a column file, doi or title, and a column year, venue or countries")
	}
	for {
		record, err := r.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		line, _ := r.FieldPos(0)
		where := fmt.Sprint("line ", line)
		cell := func(column string) (value string) {
			for _, at := range columns[column] {
				if at < len(record) {
					value = cmp.Or(value, strings.TrimSpace(record[at]))
				}
			}
			return value
		}
		switch {
		case strings.TrimSpace(strings.Join(record, "")) == "":
		case strings.TrimSpace(strings.Join(record[min(width, len(record)):], "")) != "":
			f.problemf(where, "it has more cells than the header; put a cell that holds the separator in quotes")
		default:
			row := Row{DOI: cell("doi"), Title: cell("title"), Venue: cell("venue"), Countries: f.countries(where, cell("countries"))}
			for file := range strings.SplitSeq(cell("file"), "; ") {
				if file != "" {
					row.Files = append(row.Files, file)
				}
			}
			f.add(where, row, cell("year"))
		}
	}
}

// countries reads a list of names or codes. One that is unknown voids the list, since the first counts most.
func (f *File) countries(where, cell string) []string {
	var codes []string
	for name := range strings.FieldsFuncSeq(strings.Replace(cell, "Korea, Republic of", "Korea", 1), func(r rune) bool { return strings.ContainsRune(";,|/\n", r) }) {
		parts := []string{name}
		if region.Code(name) == "" {
			parts = strings.Fields(name)
		}
		for _, part := range parts {
			code := region.Code(part)
			if unknown.MatchString(cell) && cell != "NA" {
				return nil
			} else if code == "" {
				f.problemf(where, "%.40q is not a country's name or ISO code", strings.TrimSpace(name))
				return nil
			} else if !slices.Contains(codes, code) {
				codes = append(codes, code)
			}
		}
	}
	return codes
}
