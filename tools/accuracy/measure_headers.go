package main

import (
	"context"
	"strconv"
)

func init() {
	register(measure{name: "headers", about: "what `extract` reads from the headers of PDFs, against gold/headers.csv", run: measureHeaders})
}

// headerTitleLikeness is what the table's own scoring asks of a title.
const headerTitleLikeness = 0.97

var headerColumns = []string{"title", "year", "venue", "doi", "first_country"}

// headerCell returns what the facts have for a column of the table.
func (f facts) headerCell(column string) string {
	year := ""
	if f.Year != 0 {
		year = strconv.Itoa(f.Year)
	}
	return map[string]string{"title": f.Title, "year": year, "venue": f.Venue, "doi": f.DOI, "first_country": f.FirstCountry}[column]
}

func measureHeaders(ctx context.Context, l *lab, r *report) error {
	gold, err := l.table("gold/headers.csv", append([]string{"folder", "file"}, headerColumns...)...)
	if err != nil {
		return err
	}
	headers, err := l.factsOf(ctx, realPDFs)
	if err != nil {
		return err
	}
	for _, column := range headerColumns {
		var right, unlabelled share
		for _, row := range gold {
			name := paperOf(row)
			got, want := headers[name].headerCell(column), row[column]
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
	return equalsOne(got, want)
}
