package main

import (
	"encoding/csv"
	"fmt"
	"io"
	"os"
	"slices"
)

// A record is a row of a CSV file, by column name.
type record map[string]string

// table reads a CSV file of the reference data, which must have the given columns.
func (l *lab) table(name string, columns ...string) ([]record, error) {
	file, err := os.Open(l.path(name))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	records, err := readTable(file, columns...)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file.Name(), err)
	}
	return records, nil
}

// readTable reads CSV with a header. A line that starts with # is a comment.
func readTable(r io.Reader, columns ...string) ([]record, error) {
	reader := csv.NewReader(r)
	reader.Comment = '#'
	return readRecords(reader, columns...)
}

func readRecords(reader *csv.Reader, columns ...string) ([]record, error) {
	rows, err := reader.ReadAll()
	if err != nil {
		return nil, err
	}
	for _, column := range columns {
		if len(rows) == 0 || !slices.Contains(rows[0], column) {
			return nil, fmt.Errorf("it has no column %q", column)
		}
	}
	var records []record
	for n := 1; n < len(rows); n++ {
		r := record{}
		for i, column := range rows[0] {
			r[column] = rows[n][i]
		}
		records = append(records, r)
	}
	return records, nil
}

// cells returns the distinct cells of the columns, sorted.
func cells(records []record, columns ...string) []string {
	distinct := set{}
	for _, r := range records {
		for _, column := range columns {
			distinct[r[column]] = true
		}
	}
	return sortedKeys(distinct)
}

// where returns the records that have a value in a column.
func where(records []record, column, value string) []record {
	return slices.DeleteFunc(slices.Clone(records), func(r record) bool { return r[column] != value })
}
