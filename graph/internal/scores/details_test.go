package scores

import (
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
)

func TestADetailIsShownOnlyIfAllColumnsHaveIt(t *testing.T) {
	short, plain := paper(0).Column("1", "Reef | MSE | input length 96", "Aq 0.41"), paper(1).Column("1", "Reef | MSE", "Bq 0.40")
	expectBenchmarks(t, "reef/mse 2", short, plain)
	long := paper(2).Column("1", "Reef | MSE | lookback 336", "Cq 0.37")
	expectBenchmarks(t, "reef/mse 1, reef/mse/lookback-336 1, reef/mse/lookback-96 1", short, plain, long)
}

func TestSharedNumbersGiveOrDenyADetail(t *testing.T) {
	with := func(more ...string) []string { return slices.Concat(usual, more) }
	others := []*invent.Paper{
		paper(0).Column("1", "Reef | MSE | lookback 96", with("*Aq 0.401")...),
		paper(1).Column("1", "Reef | MSE | lookback 96", with("*Bq 0.402")...),
		paper(2).Column("1", "Reef | MSE | lookback 336", "Long 0.405", "*Cq 0.371"),
	}
	for why, c := range map[string]struct {
		head, more, want string
	}{
		"its baselines are all of one window":    {"Reef | MSE", "*Dq 0.403", "/lookback-96"},
		"it is ahead of all that state theirs":   {"Reef | MSE", "*Dq 0.351", ""},
		"it copies from another window too":      {"Reef | MSE", "Long 0.405", ""},
		"its paper says that the window varies":  {"Reef | MSE | lookback unknown", "*Dq 0.403", ""},
		"its baselines deny the window it names": {"Reef | MSE | lookback 336", "*Dq 0.403", ""},
		"its paper states it":                    {"Reef | MSE | lookback 96", "*Dq 0.351", "/lookback-96"},
	} {
		l := link("", append(slices.Clone(others), paper(3).Column("1", c.head, with(c.more)...))...)
		if got := strings.TrimPrefix(l.scores[title(3)][0].Benchmark, "reef/mse"); got != c.want {
			t.Errorf("%s: got %q, want %q", why, got, c.want)
		}
	}
}
