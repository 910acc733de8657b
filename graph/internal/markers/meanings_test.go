package markers

import (
	"testing"

	"github.com/markergraph/markergraph/internal/marker"
)

func TestNamesThatSayTheSameWhenWrittenOut(t *testing.T) {
	zq := metric(3, "ZQ").defining("zorb quality")
	check(t, "wZQ 4 | ZQ 3", zq, metric(2, "wZQ").defining("weighted zorb quality"), metric(2, "wZQ").defining("weighted ZQ"))

	zn := method(3, "ZQN").defining("zorb query network")
	check(t, "BZN 5 | ZQN 3", zn, method(3, "BZN").defining("bent zorb query network"), method(2, "bent ZQN"))
	// Each has a work of its own.
	check(t, "bent ZQN 3 | BZN 3 | ZQN 3", zn, method(3, "BZN", alpha).defining("bent zorb query network"), method(3, "bent ZQN", beta))
}

func TestAnAbbreviationIsWrittenOutOnlyIfPapersAgree(t *testing.T) {
	longs := longForms{"zq": "zorb quality"}
	for phrase, want := range map[string]string{"mean ZQs": "mean zorb quality", "mean zq": "mean zq", "ZQ-XY": "zorb quality-XY"} {
		if got := longs.writeOut(phrase); got != want {
			t.Errorf("%q: got %q, want %q", phrase, got, want)
		}
	}
	disputed := &forest{papers: []*paper{{definitions: []definition{{"zq", "zorb quality"}, {"zq", "zero quota"}, {"zq", "zinc quartz"}}}}}
	if got := disputed.longForms(); len(got) != 0 {
		t.Errorf("got %v", got)
	}
}

func TestSynonymousMethods(t *testing.T) {
	check(t, "tanh 3", method(2, "tanh"), method(1, "hyperbolic tangent"))
	check(t, "hard sigmoid 1 | sigmoid 3", method(2, "sigmoid"), method(1, "logistic function"), method(1, "hard sigmoid"))
}

func TestAQualifierIsNoFamily(t *testing.T) {
	check(t, "Zorbian 2 | Zorbian optimization 1", method(2, "Zorbian"), method(1, "Zorbian optimization"))
	check(t, "L2 2 | L2 regularization 1", method(2, "L2"), method(1, "L2 regularization"))
	check(t, "L2 norm 2 | L2 normalization 1", method(2, "L2 norm"), method(1, "L2 normalization"))
	check(t, "ZoRB 2 | zorb clustering 1", method(2, "ZoRB"), method(1, "zorb clustering"))
	check(t, "ZQX 8", method(6, "ZQX"), method(1, "ZQX loss"), method(1, "ZQX divergence"))
	check(t, "zorb 2 | zorb loss 1", method(2, "zorb"), method(1, "zorb loss"))
}

func TestAFormulaIsALossAndAMetric(t *testing.T) {
	check(t, "ZQE 5 | ZQE 3", method(5, "ZQE"), metric(3, "ZQE"))
	check(t, "ZQE 7", method(5, "ZQE"), metric(2, "ZQE"))
	check(t, "ZQE 23", method(20, "ZQE"), metric(3, "ZQE"))
}

func TestAModelAndItsData(t *testing.T) {
	check(t, "Zorba 3 | Zorba 6", method(6, "Zorba"), dataset(3, "Zorba"))
	check(t, "Zorba 10", method(7, "Zorba"), dataset(3, "Zorba"))
	check(t, "ZQA 3 | ZQA 1", dataset(3, "ZQA", alpha), method(1, "ZQA", beta).defining("zorb query attention"))
}

func TestAbbreviationsAreEstablishedApartByTheirUseAndDefinitions(t *testing.T) {
	defined := func(papers int, long string) *form {
		return &form{formID: formID{kind: marker.Method}, papers: papers, long: long}
	}
	usual := defined(widelyUsed, "rolling zorb networks")
	for other, want := range map[*form]bool{
		defined(widelyUsed, "rolling bent network"):   true,
		defined(widelyUsed-1, "rolling bent network"): false,
		defined(widelyUsed, "rolling zorb model"):     false,
		defined(widelyUsed, ""):                       false,
	} {
		if got := establishedApart(usual, other); got != want {
			t.Errorf("%q in %d papers: got %v", other.long, other.papers, got)
		}
	}
}
