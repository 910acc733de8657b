package labels

import (
	"encoding/json"
	"slices"
	"testing"
)

const invented = `{"file":"work/a/b.pdf","proposes":"ZorbNet","tables":[{"page":2,"kind":"comparison","metric":"accuracy|Acc",
	"columns":[{"x":100},{"x":200,"dataset":"Reef","conditions":["5-shot"]}],
	"rows":[{"y":50,"cells":"ns","method":"Alpha"},{"y":62,"cells":"ns","method":"Ours","own":true,"headline":true}],
	"cells":[{"row":0,"column":1,"dataset":"Lagoon"}]}]}`

func TestTotalsOfATable(t *testing.T) {
	var p Paper
	if err := json.Unmarshal([]byte(invented), &p); err != nil {
		t.Fatal(err)
	}
	at := func(x, y float64) []float64 { return []float64{x - 10, y - 4, x + 10, y + 4} }
	var totals Totals
	totals.Add(p.Tables[0], p.Judge(p.Tables[0], []Result{
		{Page: 2, Box: at(100, 50)}, // no score
		{Page: 2, Box: at(200, 50), Method: "Alpha", Dataset: "Reef", Metric: "Acc"},
		{Page: 2, Box: at(200, 62), Method: "ZorbNet-L", Dataset: "Reef", Metric: "Top-1 Acc.", Own: true, TableKind: "comparison"},
		{Page: 3, Box: at(100, 62)},
	}))
	var got []float64
	for _, s := range []Share{totals.Found, totals.Sure, totals.Precision, totals.Own, totals.Headline, totals.Kind, totals.Others} {
		got = append(got, s.Percent())
	}
	if want := []float64{50, 50, 50, 100, 0, 100, 50}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNames(t *testing.T) {
	if got, want := Names("peak ratio|PSNR // SSIM"), []string{"PSNR/SSIM", "peak ratio", "PSNR", "SSIM"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCommittedLabelsAreWhole(t *testing.T) {
	papers, err := Read("tables/work", "tables/real-pdfs", "tables/blind", "tables/second")
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range papers {
		for _, table := range p.Tables {
			hasScore := slices.ContainsFunc(table.Numbers(), func(n Number) bool { return n.IsScore })
			if hasScore == (table.Kind == NoScores || table.Kind == Garbled) {
				t.Errorf("%s, page %d: a table of the kind %q, with scores: %v", p.File, table.Page, table.Kind, hasScore)
			}
		}
	}
}
