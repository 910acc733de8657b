package scores

import (
	"testing"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/testing/invent"
)

func TestAccuracyIsNoScoreOfForecasting(t *testing.T) {
	expectBenchmarks(t, "reef/time-series-classification/accuracy 1", paper(0).Column("1", "Reef | accuracy | task: forecasting", "Aq 71.0"))
}

func TestATitleSetsTheProtocol(t *testing.T) {
	private := invent.New("Differentially Private Folds", "Alpha", 2020, "", "").Column("1", "MNIST | accuracy", "Aq 98.0")
	expectBenchmarks(t, "mnist/image-classification/accuracy 1, mnist/image-classification/accuracy/differentially-private 1",
		private, paper(1).Column("1", "MNIST | accuracy", "Bq 99.0"))
}

func TestACaptionSaysThatScoresAreMeansOverHorizons(t *testing.T) {
	captioned := func(caption, head string) *invent.Paper {
		p := paper(0).Column("1", head, "Aq 0.41")
		p.Tables = []extract.Table{{Number: "1", Page: p.Results[0].Page, Caption: caption}}
		return p
	}
	const key, means = "etth1/long-term-forecasting/mse", "Results, averaged over four prediction lengths."
	expectBenchmarks(t, key+"/average 1", captioned(means, "ETTh1 | MSE"))
	expectBenchmarks(t, key+"/horizon-96 1", captioned(means, "ETTh1 | MSE | 96"))
	expectBenchmarks(t, key+" 1", captioned("Results, averaged over five runs.", "ETTh1 | MSE"))
}

func TestATableThatMostlyFitsNoOtherStaysApart(t *testing.T) {
	usual := func(n int) *invent.Paper {
		p := paper(n)
		for _, metric := range []string{"F1", "precision", "recall"} {
			p.Column("1", "Reef | "+metric, "Aq 71.1", "Bq 72.2", "Cq 73.3")
		}
		return p
	}
	stray := paper(2).Column("1", "Reef | F1", "Aq 41.0", "Bq 42.0").Column("1", "Reef | precision", "Aq 43.0", "Bq 44.0")
	stray.Column("1", "Reef | recall", "Aq 70.5", "Bq 71.9")
	expectBenchmarks(t, "reef/f1 2, reef/f1/setup_2 1, reef/precision 2, reef/precision/setup_2 1, reef/recall 2, reef/recall/setup_2 1",
		usual(0), usual(1), stray)
}

func TestTheFirstBenchmarkHasTheFirstPlace(t *testing.T) {
	l := link("", paper(0).Column("1", "Reef | F1", "Aq 71.0").Column("1", "Reef | recall", "Aq 60.0"),
		paper(1).Column("1", "Reef | recall", "Bq 61.0"))
	if f1, recall := l.Benchmarks[0], l.Benchmarks[1]; f1.Place != 2 || recall.Place != 1 {
		t.Errorf("F1 has the place %d, and recall %d", f1.Place, recall.Place)
	}
}

func TestRerunsUnderOneWindowAreOneBenchmark(t *testing.T) {
	const head = "ETTh1 | MSE | 96 | lookback 96"
	copying := func(n int) *invent.Paper {
		return paper(n).Column("1", head, "Aq 0.401", "Bq 0.412", "Cq 0.503", "Dq 0.604")
	}
	rerunning := func(n int) *invent.Paper {
		return paper(n).Column("1", head, "Aq 0.381", "Bq 0.392", "Cq 0.501", "Dq 0.602")
	}
	expectBenchmarks(t, "etth1/long-term-forecasting/mse/horizon-96/lookback-96 4", copying(0), copying(1), rerunning(2), rerunning(3))
}

func TestWhatHeadsTheColumnsOfOneTableIsAConditionInTheNext(t *testing.T) {
	p := paper(0).Column("1", "Reef | F1", "Aq 71.0", "Bq 72.0", "Aq 61.0", "Bq 62.0").Column("2", "Reef | F1", "Cq 63.0", "Dq 64.0")
	for i, setting := range []string{"calm", "calm", "stormy", "stormy", "stormy", "stormy"} {
		p.Results[i].Setting = extract.Optional(setting)
	}
	expectBenchmarks(t, "reef/f1 1, reef/f1/calm 1, reef/f1/stormy 1", p, paper(1).Column("1", "Reef | F1", "Eq 80.0"))
}
