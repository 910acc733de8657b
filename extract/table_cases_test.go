package extract

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func readTableCase(t *testing.T, e *Extractor, file string) *Paper {
	t.Helper()
	p, err := e.Read(t.Context(), file, sample(t, "cases/tables/"+file))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// Each invented paper sets a table in a way that is easy to misread. expected.csv lists all its scores.
func TestTableCasesGiveJustTheirScoresAndAreSure(t *testing.T) {
	rows, err := csv.NewReader(bytes.NewReader(sample(t, "cases/tables/expected.csv"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	want := map[string][]string{}
	for _, row := range rows[1:] {
		value, err := strconv.ParseFloat(row[4], 64)
		if err != nil {
			t.Fatal(err)
		}
		want[row[0]] = append(want[row[0]], fmt.Sprintf("%s | %s | %s | %v | doubtful false", row[1], row[2], row[3], value))
	}
	e := extractor(t, Options{})
	for _, file := range slices.Sorted(maps.Keys(want)) {
		var got []string
		for _, r := range readTableCase(t, e, file).Results {
			got = append(got, fmt.Sprintf("%s | %s | %s | %v | doubtful %v", r.Method, r.Dataset, r.Metric, r.Value, r.Doubtful))
		}
		if diff := cmp.Diff(slices.Sorted(slices.Values(want[file])), slices.Sorted(slices.Values(got))); diff != "" {
			t.Errorf("%s (- want, + got):\n%s", file, diff)
		}
	}
}

func TestScaleComesFromTheCaptionOrTheHead(t *testing.T) {
	e := extractor(t, Options{})
	for file, want := range map[string]float64{"scale-none.pdf": 0, "scale-in-caption.pdf": 1e-3, "scale-in-head.pdf": 1e-4} {
		if got := readTableCase(t, e, file).Results; len(got) != 3 || got[0].Scale != want {
			t.Errorf("%s: got %+v, want three results of the scale %v", file, got, want)
		}
	}
}
