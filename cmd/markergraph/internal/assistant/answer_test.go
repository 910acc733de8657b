package assistant

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/graph"
)

func TestAnAnswerStaysSmallAndCountsWhatItLeavesOut(t *testing.T) {
	long := strings.Repeat("word ", 1000)
	row := []any{long, slices.Repeat([]any{long}, 20), nil, math.NaN(), "x"}
	whole := &graph.Table{Columns: []string{"text", "list", "unknown", "share", "key"}, Rows: slices.Repeat([][]any{row}, 500), Omitted: 7}
	a, err := brief(whole, nil, limited{Limit: 1000}.rows(usualRows), "key")
	if err != nil {
		t.Fatal(err)
	}
	encoded, err := json.Marshal(a.Rows)
	if err != nil || len(encoded) > mostBytes+len(a.Rows)+1 || len(a.Rows)+a.More != 507 || len(a.Notes) != 1 {
		t.Errorf("%d rows of %d bytes, and %d more, with the notes %q: %v", len(a.Rows), len(encoded), a.More, a.Notes, err)
	}
	if first := a.Rows[0]; len(first) != 2 || first["list"].([]any)[mostInList] != "(and 12 more)" {
		t.Errorf("the first row is %.20v", first)
	}
}
