package table

import (
	"reflect"
	"testing"
)

func TestAnAnswerIsPrintedByItsFields(t *testing.T) {
	type rival struct {
		Title string
		Year  int `table:",null"`
	}
	type row struct {
		OriginID string
		BibTeX   string `table:"bibtex"`
		Key      string `table:"-"`
		Year     int    `table:",null"`
		Papers   int
		Votes    *int
		Authors  []string
		Rivals   []rival
	}
	a := &Answer[row]{Rows: []row{
		{Key: "hidden"},
		{OriginID: "a", BibTeX: "@", Year: 2020, Papers: 2, Votes: new(0), Authors: []string{"Doe"}, Rivals: []rival{{Title: "Old"}}},
	}}
	want := &Table{Columns: []string{"origin_id", "bibtex", "year", "papers", "votes", "authors", "rivals"}, Rows: [][]any{
		{nil, nil, nil, int64(0), nil, []any{}, []any{}},
		{"a", "@", int64(2020), int64(2), int64(0), []any{"Doe"}, []any{map[string]any{"title": "Old", "year": nil}}},
	}}
	if got := a.Table(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
	a.Hide("bibtex", "rivals")
	a.Hide("year")
	if got := a.Table(); !reflect.DeepEqual(got, want.Select("origin_id", "papers", "votes", "authors")) {
		t.Errorf("with hidden columns: %v", got)
	}
}

func TestOnlyAnOptionalFieldMayLackItsColumn(t *testing.T) {
	type row struct {
		Name   string
		Source string `table:",optional"`
	}
	rows, err := Decode[row](&Table{Columns: []string{"name"}, Rows: [][]any{{"Adam"}}})
	if err != nil || rows[0] != (row{Name: "Adam"}) {
		t.Errorf("got %v, %v", rows, err)
	}
	if _, err := Decode[row](&Table{Columns: []string{"source"}}); err == nil {
		t.Error("a field without a column is no error")
	}
}
