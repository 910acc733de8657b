package results

import (
	"fmt"
	"strings"
	"testing"
)

func TestScaleIn(t *testing.T) {
	for text, want := range map[string]float64{
		"MSE (×10 −4)": 1e-4, "CD ×103": 1e-3, "KID (x100)": 0.01, "MAE (1e-2)": 0.01, "MSE (10−3)": 1e-3, "multiplied by 1,000": 1e-3,
		"scaled by a factor of 100": 0.01, "in units of 0.01": 0.01, "divided by 1000": 1000, "× 10^-5": 1e-5,
		"CIFAR (100)": 0, "in 1000 steps": 0, "Hits@100": 0, "×4": 0, "F1": 0, "Flux 100": 0, "100×100 pixels": 0, "1024 x 1024": 0,
	} {
		if got := scaleIn(text); got != want {
			t.Errorf("scaleIn(%q) = %v, want %v", text, got, want)
		}
	}
}

func TestRemarkHoldsForTheMetricsOfItsClause(t *testing.T) {
	for caption, want := range map[string]string{
		"Results on Reef. Lower is better.":                              "lower []",
		"Errors on Reef (the smaller the better).":                       "lower [error rate]",
		"A lower MSE or MAE indicates a better forecast.":                "lower [MSE MAE]",
		"FID (lower is better) and PSNR (higher is better).":             "lower [FID], higher [PSNR]",
		"We report FID (↓) and PSNR ↑.":                                  "lower [FID], higher [PSNR]",
		"PSNR on Reef. The MSE is multiplied by 1000.":                   "0.001 [MSE]",
		"MSE (×10 −2) and MAE on Reef.":                                  "0.01 [MSE]",
		"The best results are bold, and the larger model is underlined.": "",
	} {
		var got []string
		for _, r := range remarksOf(caption) {
			what := fmt.Sprint(r.scale)
			if r.lower != nil {
				what = map[bool]string{true: "lower", false: "higher"}[*r.lower]
			}
			got = append(got, fmt.Sprint(what, " ", r.metrics))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%q gives %q, want %q", caption, got, want)
		}
	}
}
