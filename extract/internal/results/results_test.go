package results

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/extract/internal/results/tabletest"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/vocab"
)

var vocabulary = sync.OnceValue(func() *model.Vocabulary {
	m, _, err := model.Load("")
	if err != nil {
		panic(err)
	}
	return &m.Vocabulary
})

// The text and the names of an invented paper.
const (
	abstract = "We propose ZorbNet, a network for question answering. ZorbNet outperforms earlier methods on two datasets."
	setup    = "We evaluate ZorbNet on the Reef dataset and on the Lagoon dataset. We compare our ZorbNet with Alpha [1] and Beta [2]."
)

var invented = slices.Repeat([]mention.Mention{
	{Kind: marker.Method, Text: "ZorbNet", Role: marker.Proposed, Place: marker.InAbstract},
	{Kind: marker.Method, Text: "ZorbNet", Chapter: marker.Experiment},
	{Kind: marker.Method, Text: "Alpha", Role: marker.Compared, Cites: []int{1}, Chapter: marker.Experiment},
	{Kind: marker.Method, Text: "Beta", Role: marker.Compared, Cites: []int{2}, Chapter: marker.Experiment},
	{Kind: marker.Dataset, Text: "Reef", Cites: []int{3}, Chapter: marker.Experiment},
	{Kind: marker.Dataset, Text: "Lagoon", Cites: []int{4}, Chapter: marker.Experiment},
	{Kind: marker.Task, Text: "question answering", Place: marker.InAbstract},
}, 2)

func read(table doc.Figure) Reading {
	d := &doc.Document{
		Title: "ZorbNet: Question Answering under Water", Abstract: []doc.Text{{Text: abstract}}, Figures: []doc.Figure{table},
		Sections: []doc.Section{{Heading: "Experiments", Paragraphs: []doc.Text{{Text: setup}, {Text: "Table 1 shows the results."}}}},
	}
	return Read(d, invented, nil, vocabulary())
}

// expect compares the scores as "method|dataset|metric|conditions|value", with a star after the paper's own.
func expect(t *testing.T, caption, table string, want ...string) {
	t.Helper()
	var got []string
	for _, s := range read(tabletest.Placed(caption, table)).Scores {
		line := fmt.Sprintf("%s|%s|%s|%s|%s", s.Method, s.Dataset, s.Metric, strings.Join(s.Conditions, ","), s.Printed)
		if s.Own {
			line += "*"
		}
		got = append(got, line)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestScoreKeepsAllThatItsTableSays(t *testing.T) {
	r := read(tabletest.Placed("Comparison with earlier methods on the test set of Reef.", `
		Method      PSNR ↑   FID ↓   SSIM
		Alpha [1]   31.20    8.5     0.91
		Beta [2]    31.90    8.1     0.92
		Ours        32.40    7.5     0.94`))
	if len(r.Scores) != 9 || len(r.Warnings) > 0 || !slices.Equal(r.Proposes, []string{"ZorbNet"}) || r.Tasks[0] != "question answering" {
		t.Fatalf("got %+v, want nine scores of a paper that proposes ZorbNet for question answering", r)
	}
	s := r.Scores[0]
	if s.Table != "1" || s.Page != 4 || s.Number != 31.2 || s.Printed != "31.20" || !slices.Equal(s.Cites, []int{1}) || s.Box.Left != 60 {
		t.Errorf("got %+v, want 31.20 in table 1 on page 4, citing reference 1", s)
	}
	if s.Split != "test" || s.Kind != comparison || s.Task != "question answering" || s.Doubtful() || s.Headline || !r.Scores[8].Headline {
		t.Errorf("got %+v, want a sure baseline on the test split in a comparison, and the headline last", s)
	}
	if up, down := s.Lower, r.Scores[1].Lower; up == nil || *up || down == nil || !*down || r.Scores[2].Lower != nil {
		t.Errorf("got %+v, want the directions up, down and unknown", r.Scores[:3])
	}
}

func TestMethodsMayHeadTheColumns(t *testing.T) {
	expect(t, "Accuracy of all methods.", `
		Dataset   Alpha   Ours
		Reef      71.1    72.2
		Lagoon    81.1    82.2`,
		"Alpha|Reef|Accuracy||71.1", "ZorbNet|Reef|Accuracy||72.2*", "Alpha|Lagoon|Accuracy||81.1", "ZorbNet|Lagoon|Accuracy||82.2*")
}

func TestSizesAndGainsAreNoScores(t *testing.T) {
	expect(t, "Results on Reef.", `
		Method        Params   F1     Time (s)
		Alpha         25.6     71.1   3.5
		ZorbNet       28.3     72.2   4.5
		Improvement   2.7      1.1    1.0`, "Alpha|Reef|F1||71.1", "ZorbNet|Reef|F1||72.2*")
}

func TestStatisticsAreNoScores(t *testing.T) {
	expect(t, "Statistics of the datasets.", `
		Dataset   Photos   Avg. length
		Reef      1250     3.5
		Lagoon    2250     4.5`)
}

func TestColumnsOfOneMethodAreToldApartByConditions(t *testing.T) {
	expect(t, "Accuracy on Reef.", `
		Method      1-shot   5-shot
		Alpha [1]   51.1     61.1
		ZorbNet     52.2     62.2`,
		"Alpha|Reef|Accuracy|1-shot|51.1", "Alpha|Reef|Accuracy|5-shot|61.1",
		"ZorbNet|Reef|Accuracy|1-shot|52.2*", "ZorbNet|Reef|Accuracy|5-shot|62.2*")
}

func TestCellMayHoldTwoScores(t *testing.T) {
	expect(t, "Results on Reef.", `
		Method      PSNR/SSIM
		Alpha [1]   31.2/0.89
		ZorbNet     32.4/0.91`, "Alpha|Reef|PSNR||31.2", "Alpha|Reef|SSIM||0.89", "ZorbNet|Reef|PSNR||32.4*", "ZorbNet|Reef|SSIM||0.91*")
}

func TestChangeIsNamedAfterItsBase(t *testing.T) {
	expect(t, "Ablation study on Reef.", `
		Method          F1
		ZorbNet         72.2
		w/o attention   70.1
		w/o dropout     71.3`, "ZorbNet|Reef|F1||72.2*", "ZorbNet w/o attention|Reef|F1||70.1*", "ZorbNet w/o dropout|Reef|F1||71.3*")
}

func TestCaptionExplainsShortForms(t *testing.T) {
	expect(t, "Accuracy on the Reef (R) and Lagoon (L) datasets.", `
		Method      R      L
		Alpha [1]   51.1   61.1
		ZorbNet     52.2   62.2`,
		"Alpha|Reef|Accuracy||51.1", "Alpha|Lagoon|Accuracy||61.1", "ZorbNet|Reef|Accuracy||52.2*", "ZorbNet|Lagoon|Accuracy||62.2*")
}

func TestImpossibleValueIsDoubtful(t *testing.T) {
	scores := read(tabletest.Placed("Results on Reef.", `
		Method      F1
		Alpha [1]   71.1
		Beta [2]    171.1
		ZorbNet     72.2`)).Scores
	if len(scores) != 3 || scores[0].Doubtful() || !scores[1].Doubtful() {
		t.Errorf("got %+v, want only 171.1 to be doubtful", scores)
	}
}

func TestDoubtfulScoresAreKeptOnlyFromPDF(t *testing.T) {
	lines := [][]string{{"Method", "F1", "F1"}, {"Alpha [1]", "71.1", "61.1"}, {"ZorbNet", "72.2", "62.2"}}
	tables := both("Comparison with earlier methods on Reef.", lines)
	fromPDF, fromTEI := read(tables["pdf"]), read(tables["tei"])
	anySure := slices.ContainsFunc(fromPDF.Scores, func(s Score) bool { return !s.Doubtful() })
	if len(fromPDF.Scores) != 4 || anySure || len(fromTEI.Scores) > 0 {
		t.Errorf("got %+v from PDF and %+v from TEI, want four doubtful scores and none", fromPDF.Scores, fromTEI.Scores)
	}
	if len(fromPDF.Warnings) != 1 || !strings.HasPrefix(fromPDF.Warnings[0], "No score in table 1, its main table") {
		t.Errorf("got the warnings %q", fromPDF.Warnings)
	}
}

func TestMainTableIsTheFirstComparisonWithAHeadline(t *testing.T) {
	sure := func(table string, headline bool) Score {
		return Score{Table: table, Kind: comparison, Method: "A", Dataset: "B", Metric: "C", Probability: 1, Headline: headline}
	}
	unsure := Score{Table: "2", Kind: comparison, Headline: true}
	if got := unsureMainTable([]Score{sure("1", false), unsure, sure("3", true)}); len(got) != 1 || !strings.Contains(got[0], "table 2") {
		t.Errorf("got %q, want a warning of table 2", got)
	}
	if got := unsureMainTable([]Score{unsure, sure("2", false)}); got != nil {
		t.Errorf("got %q, though table 2 has a sure score", got)
	}
}

func TestBlocksOfTheSameMethodsAreContests(t *testing.T) {
	expect(t, "Accuracy on Reef with two backbones.", `
		Backbone    Method      Accuracy
		ResNet-50   Alpha [1]   51.1
		ResNet-50   ZorbNet     52.2
		ViT-B       Alpha [1]   61.1
		ViT-B       ZorbNet     62.2`,
		"Alpha|Reef|Accuracy|ResNet-50|51.1", "ZorbNet|Reef|Accuracy|ResNet-50|52.2*",
		"Alpha|Reef|Accuracy|ViT-B|61.1", "ZorbNet|Reef|Accuracy|ViT-B|62.2*")
}

func TestLabelOfOneMethodIsNoCondition(t *testing.T) {
	expect(t, "Comparison on Reef.", `
		Method      Backbone    Accuracy
		Alpha [1]   VGG-16      51.1
		Beta [2]    ResNet-50   61.1
		ZorbNet     ViT-B       62.2`, "Alpha|Reef|Accuracy||51.1", "Beta|Reef|Accuracy||61.1", "ZorbNet|Reef|Accuracy||62.2*")
}

// A metric is one line of internal/vocab. The markers and the leaderboards have a test like this one.
func TestTheReaderFollowsEachLineOfMetrics(t *testing.T) {
	for _, m := range vocab.Metrics() {
		if parsed, _ := vocab.ParseMetric(m.Base); m.Cost || parsed.Ambiguous || m.Min < 0 {
			continue
		}
		table := fmt.Sprintf("Method     %s\nAlpha [1]  %.1f\nBeta [2]   %.1f\nZorbNet    -7.5", m.Base, m.Min+0.5, m.Min+0.7)
		scores := read(tabletest.Placed("Results on Reef.", table)).Scores
		if len(scores) == 0 {
			t.Errorf("%s gives no score", m.Base)
		}
		for _, s := range scores {
			if got, _ := vocab.ParseMetric(s.Metric); got.Base != m.Base || s.Number < 0 && !s.Doubtful() {
				t.Errorf("%s: %s is read as %q, doubtful %v", m.Base, s.Printed, s.Metric, s.Doubtful())
			}
		}
	}
}

func TestHeadFillsInTheCutoffOfAMetric(t *testing.T) {
	expect(t, "Recall@K on the Reef dataset.", `
		Method      K=1    K=10
		Alpha [1]   31.1   61.5
		ZorbNet     32.2   62.7`,
		"Alpha|Reef|Recall@1||31.1", "Alpha|Reef|Recall@10||61.5", "ZorbNet|Reef|Recall@1||32.2*", "ZorbNet|Reef|Recall@10||62.7*")
}
