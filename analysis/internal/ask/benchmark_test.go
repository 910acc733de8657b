package ask

import "testing"

func TestTheMetricThatPapersPutFirstComesFirst(t *testing.T) {
	for papers, want := range map[int]string{9: "reef/flux", 5: "reef/drift"} {
		all := []Benchmark{
			{Key: "reef/drift", Metric: "drift", Papers: 10, First: 1},
			{Key: "reef/flux", Metric: "flux", Papers: papers, First: 4},
		}
		if SortBenchmarks(all); all[0].Key != want {
			t.Errorf("with %d papers, %s is first", papers, all[0].Key)
		}
	}
}

func TestABaselineTablePrefersAKnownWindow(t *testing.T) {
	for papers, want := range map[int]string{5: "known", 4: "unknown"} {
		got := firstSettled([]Benchmark{
			{Key: "unknown", Conditions: []string{"lookback unknown"}, Papers: 10},
			{Key: "known", Conditions: []string{"lookback 96"}, Papers: papers},
		})
		if got.Key != want {
			t.Errorf("with %d papers, it takes %s", papers, got.Key)
		}
	}
}

func TestALikelySplitIsFoundByItsName(t *testing.T) {
	if b := (Benchmark{LikelySplit: "test"}); !b.onSplit("test") || !b.onSplit("unstated") || b.onSplit("dev") {
		t.Error("it is not found as test and as unstated only")
	}
}
