package main

import (
	"context"
	"encoding/json"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

func init() {
	register(measure{name: "headers", about: "what `extract` reads from the headers of PDFs, against gold/headers.csv", run: measureHeaders})
}

// headerTitleLikeness is what the table's own scoring asks of a title.
const headerTitleLikeness = 0.97

var headerColumns = []string{"title", "year", "venue", "doi", "first_country"}

// header is the part of a line of `extract` that the table labels.
type header struct {
	File, Title, Venue, DOI string
	Year                    int
	FirstCountry            string `json:"first_country"`
}

func (h header) cell(column string) string {
	year := ""
	if h.Year != 0 {
		year = strconv.Itoa(h.Year)
	}
	return map[string]string{"title": h.Title, "year": year, "venue": h.Venue, "doi": h.DOI, "first_country": h.FirstCountry}[column]
}

func measureHeaders(ctx context.Context, l *lab, r *report) error {
	gold, err := l.table("gold/headers.csv", append([]string{"folder", "file"}, headerColumns...)...)
	if err != nil {
		return err
	}
	headers, err := l.headers(ctx)
	if err != nil {
		return err
	}
	for _, column := range headerColumns {
		var right, unlabelled share
		for _, row := range gold {
			name := path.Join(row["folder"], row["file"])
			got, want := headers[name].cell(column), row[column]
			if want == "" && unlabelled.add(got != "") {
				r.mistake("%s: %s %q, where the table has none", name, column, got)
			}
			if want != "" && !right.add(sameCell(column, got, want)) {
				r.mistake("%s: %s %q, not %q", name, column, got, want)
			}
		}
		r.figure(column+" right", "%v", right)
		if len(where(gold, column, "")) > 0 {
			r.figure(column+" given, of the empty cells", "%v", unlabelled)
		}
	}
	return nil
}

// sameCell compares a value with a cell, in which | parts alternatives.
func sameCell(column, got, want string) bool {
	if column == "title" {
		return likeness(got, want) >= headerTitleLikeness
	}
	return slices.ContainsFunc(strings.Split(want, "|"), func(one string) bool { return fold(one) == fold(got) })
}

// headers returns those of the real PDFs, by folder and file.
func (l *lab) headers(ctx context.Context) (map[string]header, error) {
	dir, err := l.unpacked(ctx, "real-pdfs.tar.xz")
	if err != nil {
		return nil, err
	}
	file, err := l.extracted(ctx, "real-pdfs", dir)
	if err != nil {
		return nil, err
	}
	headers := map[string]header{}
	err = eachLine(file, func(line []byte) error {
		var h header
		err := json.Unmarshal(line, &h)
		headers[path.Join(filepath.Base(filepath.Dir(h.File)), filepath.Base(h.File))] = h
		return err
	})
	return headers, err
}
