package standing

import "testing"

func first(all ...Benchmark) string {
	Sort(all, func(b Benchmark) Benchmark { return b })
	return all[0].Key
}

func TestTheMetricThatPapersPutFirstComesFirst(t *testing.T) {
	for papers, want := range map[int]string{9: "flux", 5: "drift"} {
		got := first(Benchmark{Key: "drift", Metric: "drift", Papers: 10, First: 1},
			Benchmark{Key: "flux", Metric: "flux", Papers: papers, First: 4})
		if got != want {
			t.Errorf("with %d papers, %s is first", papers, got)
		}
	}
}

func TestAKnownWindowComesFirst(t *testing.T) {
	for papers, want := range map[int]string{4: "known", 3: "unknown"} {
		got := first(Benchmark{Key: "unknown", Conditions: []string{"lookback unknown"}, Papers: 10},
			Benchmark{Key: "known", Conditions: []string{"lookback 96"}, Papers: papers})
		if got != want {
			t.Errorf("with %d papers, %s is first", papers, got)
		}
	}
}
