package venue

import (
	"slices"
	"strings"
	"testing"
)

func TestStated(t *testing.T) {
	for printed, want := range map[string]string{
		"NIPS": "NeurIPS",
		"Thirty-Sixth International Conference on Machine Learning":                       "ICML",
		"IEEE Trans. Pattern Anal. Mach. Intell.":                                         "TPAMI",
		"Annual Meeting of the Association for Computational Linguistics: Demonstrations": "ACL",
		"CVPRW":             "CVPR Workshops",
		"SemEval Workshops": "SemEval",
		"":                  "",
	} {
		if got := Stated(printed); got != want {
			t.Errorf("%q is %q, want %q", printed, got, want)
		}
	}
}

func TestStatedTakesNoNearVenue(t *testing.T) {
	for _, printed := range []string{
		"International Conference on Machine Learning and Smoke", "International Conference on Artificial Intelligence",
		"Artificial Intelligence in Smoke", "Science: Smoke", "Neural Computing", "SIGIR-SMOKE", "Nat",
	} {
		if got := Stated(printed); got != printed {
			t.Errorf("%q became %q", printed, got)
		}
	}
	if got := Find("3rd International Conference on Artificial Intelligence and Smoke"); got != "" {
		t.Errorf("an international conference is not the national one, %q", got)
	}
}

func TestEachTitleLeadsToItsVenue(t *testing.T) {
	for _, title := range titles() {
		listed := slices.ContainsFunc(venues(), func(v venue) bool { return v.name == strings.TrimSuffix(title.venue, workshops) })
		if got := Stated(strings.Join(title.words, " ")); got != title.venue || !listed {
			t.Errorf("%q leads to %q, want %q, which is listed: %v", title.words, got, title.venue, listed)
		}
	}
}
