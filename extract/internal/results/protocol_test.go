package results

import (
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/results/evidence"
	"github.com/markergraph/markergraph/extract/internal/results/tabletest"
)

func TestTheNearestStatementGivesADetail(t *testing.T) {
	p := newProtocol(&doc.Document{Sections: []doc.Section{
		{Heading: "Introduction", Paragraphs: []doc.Text{{Text: "Earlier work uses an input length of 48."}}},
		{Heading: "Experiments", Paragraphs: []doc.Text{
			{Text: "Figure 2 has an input length of 24. We set the input length to 336. Table 3 has a look-back window of 720."},
		}},
	}})
	for _, c := range []struct{ number, caption, dataset, want string }{
		{"1", "Main results.", "ETTh1", "lookback 336"},
		{"3", "Further results.", "ETTh1", "lookback 720"},
		{"2", "The input length is 36 for ILI, and 96 for the others.", "ETTh1", "lookback 96"},
		{"2", "The input length is 36 for ILI, and 96 for the others.", "ILI", "lookback 36"},
		{"4", "The input length is 512 for our model.", "ETTh1", "lookback unknown"},
		{"5", "The input length is 512 for ZorbNet and 96 for the others.", "ETTh1", "lookback unknown"},
		{"6", "Results with the best look-back window.", "ETTh1", "lookback unknown"},
	} {
		got := p.detailsOf(evidence.Table{Number: c.number, Caption: c.caption}, "time series forecasting", c.dataset)
		if len(got) != 1 || got[0].Name != c.want {
			t.Errorf("%s on %s: got %v, want %s", c.caption, c.dataset, got, c.want)
		}
	}
	if got := p.detailsOf(evidence.Table{Caption: "Main results."}, "time series classification", "UEA"); got != nil {
		t.Errorf("classification has %v", got)
	}
}

func TestEachPartOfATableHasTheTaskInItsCorner(t *testing.T) {
	for corner, want := range map[string]string{"Forecasting": "time series forecasting", "Impu.      ": "time series imputation"} {
		r := read(tabletest.Placed("Comparison by MSE on forecasting and imputation tasks.", `
			`+corner+`   Ours    Alpha [1]   Beta [2]
			ETTh1         0.403   0.454       0.446
			ETTm1         0.377   0.407       0.414`))
		if len(r.Scores) == 0 || r.Scores[0].Task != want {
			t.Errorf("under %s: got %+v", corner, r.Scores)
		}
	}
}
