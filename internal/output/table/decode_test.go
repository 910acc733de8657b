package table

import (
	"reflect"
	"strings"
	"testing"
)

func TestDecodeGoesByNameNotByPosition(t *testing.T) {
	type rival struct {
		Title string
		Votes int
	}
	type marker struct {
		Name       string
		OriginYear *int
		Share      float64
		Aliases    []string
		Rivals     []rival
	}
	got, err := Decode[marker](&Table{
		Columns: []string{"rivals", "unused", "share", "origin_year", "aliases", "name"},
		Rows: [][]any{
			{[]any{map[string]any{"title": "A", "votes": int64(2)}}, true, int64(1), int64(2016), []any{"Kite"}, "KiteNet"},
			{nil, nil, nil, nil, nil, nil},
		},
	})
	want := []marker{{Name: "KiteNet", OriginYear: new(2016), Share: 1, Aliases: []string{"Kite"}, Rivals: []rival{{"A", 2}}}, {}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestDecodeTakesALoneColumn(t *testing.T) {
	got, err := Decode[string](&Table{Columns: []string{"p.id"}, Rows: [][]any{{"a"}, {"b"}}})
	if err != nil || !reflect.DeepEqual(got, []string{"a", "b"}) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestDecodeNamesWhatDoesNotFit(t *testing.T) {
	type row struct{ Year int }
	for want, table := range map[string]*Table{
		"Year is not among the columns":  {Columns: []string{"date"}},
		"column year: string is no int":  {Columns: []string{"year"}, Rows: [][]any{{"2016"}}},
		"column year: float64 is no int": {Columns: []string{"year"}, Rows: [][]any{{0.5}}},
	} {
		if _, err := Decode[row](table); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
