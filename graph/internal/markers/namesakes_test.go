package markers

import (
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
)

func TestVotesDoNotCrossKinds(t *testing.T) {
	baseline := metric(2, "DICE", beta).and(func(p *invent.Paper) { p.Mentions[0].Role = "compared" })
	for want, groups := range map[string][]group{
		"[method:mae 1 metric:mae 8]":   {metric(8, "MAE"), method(1, "MAE", beta)},
		"[method:mae 9 metric:mae 1]":   {metric(1, "MAE"), method(9, "MAE", beta)},
		"[method:dice 2 metric:dice 9]": {metric(9, "Dice"), baseline},
		"[metric:mse 24]":               {metric(20, "MSE"), method(3, "MSE"), method(1, "MSE", beta)},
		"[metric:mae 9]":                {metric(7, "MAE"), metric(1, "MAE", beta), method(1, "MAE", beta)},
	} {
		if got := keys(groups...); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := voted(link("", metric(8, "MAE"), method(1, "MAE", beta)), "metric:mae"); got != "[]" {
		t.Errorf("the metric has votes for %s", got)
	}
}

func TestANameIsNotUsedBeforeItsOrigin(t *testing.T) {
	later := method(12, "Zorbformer", beta) // of 2017
	check(t, "Zorbformer 12 | Zorbformer (other) 1", later, method(1, "Zorbformer").in(2015))
	check(t, "Zorbformer 12 | Zorbformer (Alpha 2015) 1", later, method(1, "Zorbformer", alpha).in(2016))
	check(t, "Zorbformer 13", later, method(1, "Zorbformer").in(2016))
	check(t, "Zorbformer 13", later, method(1, "Zorbformer").in(2015).knowing(beta))
	check(t, "PyZorb 13", method(12, "PyZorb", beta), method(1, "PyZorb").in(2015))
	check(t, "Zorbformer 18", later, method(6, "Zorbformer").in(2014))
	titled := invent.New("ZORB: an invented model", "Delta", 2022, "", "")
	check(t, "ZORB 9 | Zorb (other) 4", method(9, "ZORB", titled).in(2023), method(4, "Zorb").in(2014))
}
