package table

import (
	"fmt"
	"reflect"
	"slices"
)

// Answer is an answer with typed rows. Each exported field of Row is a column, named in snake case: OriginYear is origin_year.
// An empty string and a nil pointer are null. A field's tag `table:"NAME,OPTION,..."` may give another name, or "-" for a field
// that is never printed, and these options:
//
//	null      zero means unknown, as for a year or a page
//	optional  a query need not have the column
type Answer[Row any] struct {
	Rows    []Row
	Omitted int      // further rows that were not asked for
	Notes   []string // how it is counted, what it leaves out, or why it is empty
	Caveats []string // those of the notes that a picture of it must show too
	Columns []string // the columns to print, in their order; nil for all
}

// Notef adds a note.
func (a *Answer[Row]) Notef(format string, args ...any) {
	a.Notes = append(a.Notes, fmt.Sprintf(format, args...))
}

// Caveatf adds a note that is a caveat.
func (a *Answer[Row]) Caveatf(format string, args ...any) {
	a.Notef(format, args...)
	a.Caveats = append(a.Caveats, a.Notes[len(a.Notes)-1])
}

// Len counts the rows.
func (a *Answer[Row]) Len() int { return len(a.Rows) }

// Hide leaves some columns out of what is printed.
func (a *Answer[Row]) Hide(columns ...string) {
	if a.Columns == nil {
		for _, f := range printedFields(reflect.TypeFor[Row]()) {
			a.Columns = append(a.Columns, f.column)
		}
	}
	a.Columns = slices.DeleteFunc(slices.Clone(a.Columns), func(c string) bool { return slices.Contains(columns, c) })
}

// Table returns the answer as it is printed.
func (a *Answer[Row]) Table() *Table {
	fields := printedFields(reflect.TypeFor[Row]())
	t := &Table{Rows: make([][]any, len(a.Rows)), Omitted: a.Omitted, Notes: a.Notes}
	for _, f := range fields {
		t.Columns = append(t.Columns, f.column)
	}
	for i := range a.Rows {
		row := reflect.ValueOf(&a.Rows[i]).Elem()
		for _, f := range fields {
			t.Rows[i] = append(t.Rows[i], f.cell(row))
		}
	}
	if a.Columns != nil {
		return t.Select(slices.Clone(a.Columns)...)
	}
	return t
}

// Select returns a table with only the given columns.
func (a *Answer[Row]) Select(columns ...string) *Table { return a.Table().Select(columns...) }

// Of takes what a question returns, and passes it on as a table. That is nil if the answer is.
func Of[Row any](a *Answer[Row], err error) (*Table, error) {
	if a == nil {
		return nil, err
	}
	return a.Table(), err
}
