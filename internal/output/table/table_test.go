package table

import (
	"encoding/csv"
	"encoding/json"
	"flag"
	"io"
	"math"
	"reflect"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"
)

func written(t rapid.TB, write func(io.Writer) error) string {
	t.Helper()
	var out strings.Builder
	if err := write(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestEachKindOfCellInEachFormat(t *testing.T) {
	answer := &Table{
		Columns: []string{"name", "share", "year", "aliases", "more"},
		Rows: [][]any{
			{"Kite, \"the\" net", 2.0 / 3, int64(2016), []any{"a", 0.5}, map[string]any{"votes": 2}},
			{"É", math.NaN(), nil, []string{"b", "c"}, true},
		},
	}
	for _, c := range []struct {
		write func(io.Writer) error
		want  string
	}{
		{write: answer.WriteJSON, want: `[
{"name":"Kite, \"the\" net","share":0.6666666666666666,"year":2016,"aliases":["a",0.5],"more":{"votes":2}},
{"name":"É","share":null,"year":null,"aliases":["b","c"],"more":true}
]
`},
		{write: answer.WriteCSV, want: `name,share,year,aliases,more
"Kite, ""the"" net",0.6666666666666666,2016,a; 0.5,"{""votes"":2}"
É,NaN,,b; c,true
`},
		{write: answer.WriteText, want: `name             share  year  aliases   more
Kite, "the" net  0.667  2016  a; 0.500  {"votes":2}
É                NaN    -     b; c      true
`},
		{write: (&Table{Columns: answer.Columns}).WriteJSON, want: "[\n]\n"},
	} {
		if got := written(t, c.write); got != c.want {
			t.Errorf("got\n%swant\n%s", got, c.want)
		}
	}
}

func TestCSVRunsNoFormula(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1":     "'=1+1",
		"+A1":      "'+A1",
		"-A1":      "'-A1",
		"@SUM(A1)": "'@SUM(A1)",
		"\t=1+1":   "' =1+1",
		"-0.5":     "-0.5",
		"C++":      "C++",
	} {
		one := &Table{Columns: []string{text}, Rows: [][]any{{text}, {[]string{text}}}}
		got, err := csv.NewReader(strings.NewReader(written(t, one.WriteCSV))).ReadAll()
		if err != nil || !reflect.DeepEqual(got, [][]string{{want}, {want}, {want}}) {
			t.Errorf("%q as a header, a cell and a list: got %q, %v", text, got, err)
		}
	}
}

func TestTextCutsEveryColumnButTheLast(t *testing.T) {
	fits, long := strings.Repeat("é", 70), strings.Repeat("é", 71)
	answer := &Table{Columns: []string{"a", "b", "c"}, Rows: [][]any{{fits, long, long}}}
	got := strings.Fields(written(t, answer.WriteText))
	if want := []string{"a", "b", "c", fits, strings.Repeat("é", 69) + "…", long}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestHostileTextStaysInItsCell(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	hostile := rapid.SampledFrom([]string{"\x1b[2J", "\u009b", "\u202e", "\r", "\n", "\t", "\x00", `"`, `\`, ",", "},{", "</script>"})
	obeyed := func(r rune) bool { return r != '\n' && unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.OneOf(hostile, rapid.String())).Draw(t, "text"), "")
		column := "c" + text
		answer := &Table{Columns: []string{column, "next"}, Rows: [][]any{{text, "end"}}}

		var objects []map[string]string
		err := json.Unmarshal([]byte(written(t, answer.WriteJSON)), &objects)
		if err != nil || !reflect.DeepEqual(objects, []map[string]string{{column: text, "next": "end"}}) {
			t.Fatalf("JSON gives back %q, %v", objects, err)
		}
		sheet := written(t, answer.WriteCSV)
		records, err := csv.NewReader(strings.NewReader(sheet)).ReadAll()
		if err != nil || len(records) != 2 || records[1][1] != "end" {
			t.Fatalf("CSV gives back %q, %v", records, err)
		}
		for _, shown := range []string{sheet, written(t, answer.WriteText)} {
			if strings.Count(shown, "\n") != 2 || strings.ContainsFunc(shown, obeyed) {
				t.Fatalf("a terminal would obey %q", shown)
			}
		}
	})
}

func TestSelectKeepsTheNotes(t *testing.T) {
	all := &Table{Columns: []string{"a", "b", "c"}, Rows: [][]any{{1, 2, 3}}, Omitted: 4, Notes: []string{"why"}}
	want := &Table{Columns: []string{"c", "a"}, Rows: [][]any{{3, 1}}, Omitted: 4, Notes: []string{"why"}}
	if got := all.Select("c", "a"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}
