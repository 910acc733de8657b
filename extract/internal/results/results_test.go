package results

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/extract/internal/results/tabletest"
	"github.com/markergraph/markergraph/internal/marker"
)

// The names of an invented paper that proposes ZorbNet.
var invented = []mention.Mention{
	{Kind: marker.Method, Text: "ZorbNet", Role: marker.Proposed, Place: marker.InAbstract},
	{Kind: marker.Method, Text: "Alpha", Role: marker.Compared, Cites: []int{1}, Chapter: marker.Experiment},
	{Kind: marker.Method, Text: "Beta", Role: marker.Compared, Cites: []int{2}, Chapter: marker.Experiment},
	{Kind: marker.Dataset, Text: "Reef", Cites: []int{3}, Chapter: marker.Experiment},
	{Kind: marker.Dataset, Text: "Lagoon", Cites: []int{4}, Chapter: marker.Experiment},
}

// paper is a table with the text that refers to it, and names besides the invented ones.
type paper struct {
	table       doc.Figure
	text        string
	mentions    []mention.Mention
	definitions []mention.Definition
}

func (p paper) read() ([]Score, []string) {
	d := &doc.Document{Figures: []doc.Figure{p.table}, Sections: []doc.Section{{Paragraphs: []doc.Text{{Text: p.text}}}}}
	return Read(d, slices.Concat(invented, p.mentions), p.definitions)
}

// check compares the scores as "method|dataset|metric|setting|value", with a star after the paper's own.
func (p paper) check(t *testing.T, want ...string) {
	t.Helper()
	scores, _ := p.read()
	var got []string
	for _, s := range scores {
		line := fmt.Sprintf("%s|%s|%s|%s|%s", s.Method, s.Dataset, s.Metric, s.Setting, s.Printed)
		if s.Own {
			line += "*"
		}
		got = append(got, line)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func placed(caption, text string) paper { return paper{table: tabletest.Placed(caption, text)} }

func TestScoreKeepsItsPlaceCitationsAndDirection(t *testing.T) {
	scores, _ := placed("Results on Reef.", `
		Method      PSNR ↑   FID ↓   SSIM
		Alpha [1]   31.20    8.5     0.9`).read()
	if len(scores) != 3 {
		t.Fatalf("got %+v, want three scores", scores)
	}
	if s := scores[0]; s.Table != "1" || s.Page != 4 || s.Number != 31.2 || s.Printed != "31.20" || !slices.Equal(s.Cites, []int{1}) {
		t.Errorf("got %+v, want 31.20 in table 1 on page 4, citing reference 1", s)
	}
	if up, down := scores[0].Lower, scores[1].Lower; up == nil || *up || down == nil || !*down || scores[2].Lower != nil {
		t.Errorf("got %+v, want the directions up, down and unknown", scores)
	}
}

func TestTransposedTable(t *testing.T) {
	placed("Accuracy of all methods.", `
		Dataset   Alpha   Ours
		Reef      11.1    12.2
		Lagoon    21.1    22.2`).check(t,
		"Alpha|Reef|Accuracy||11.1", "ZorbNet|Reef|Accuracy||12.2*", "Alpha|Lagoon|Accuracy||21.1", "ZorbNet|Lagoon|Accuracy||22.2*")
}

func TestCornerMayHeadTheColumns(t *testing.T) {
	placed("Accuracy on Reef.", `
		Method   Kappa1x   Omega2x
		Mean     71.1      72.2
		Std.     1.1       2.2`).check(t, "Kappa1x|Reef|Accuracy|Mean|71.1", "Omega2x|Reef|Accuracy|Mean|72.2")
}

func TestHeadsOfMethodsWithTheirMetric(t *testing.T) {
	placed("Results.", `
		Benchmark   Earlier F1   ZorbNet F1
		Reef        11.1         12.2`).check(t, "Earlier|Reef|F1||11.1", "ZorbNet|Reef|F1||12.2*")
}

func TestSizesAndGainsAreNoScores(t *testing.T) {
	placed("Results on Reef.", `
		Method        Params   F1     Time
		Alpha         25.6     71.1   3.5
		ZorbNet       28.3     72.2   4.5
		Improvement   2.7      1.1    1.0`).check(t, "Alpha|Reef|F1||71.1", "ZorbNet|Reef|F1||72.2*")
}

func TestStatisticsAreNoScores(t *testing.T) {
	placed("Statistics of the datasets.", `
		Dataset   Photos   Mean area
		Reef      12.5     3.5
		Lagoon    22.5     4.5`).check(t)
}

func TestImpossibleSharesAreNoScores(t *testing.T) {
	placed("Results on Reef.", `
		Method   F1      FID
		Alpha    171.1   172.2`).check(t, "Alpha|Reef|FID||172.2")
}
