package venue

import "testing"

func TestUnify(t *testing.T) {
	const smoke, signals = "Journal of Smoke Engineering", "IEEE Transactions on Smoke Signals and Fog"
	want := map[string]string{
		smoke: smoke, "J. Smoke Eng.": smoke, "J Smoke Engin": smoke, "JOURNAL OF SMOKE ENGINEERING": smoke, "JSE": smoke,
		signals: signals, "IEEE Trans. Smoke Sig. Fog": signals, "IEEE TSSF": signals,
		"Pattern Recognit. Lett.": "PRL", "PRL": "PRL", "CVPR Workshops": "CVPR Workshops",
		// What fits two stays by itself, and so does a word that is no acronym.
		"Fog Res.": "Fog Res.", "Fog Research": "Fog Research", "Fog Resistance": "Fog Resistance", "Fog": "Fog",
		"Fog Review A": "Fog Review A", "Fog Review Applied": "Fog Review Applied", "Fog Rev. A": "Fog Review A",
	}
	counts := map[string]int{}
	for name := range want {
		counts[name] = 1
	}
	counts[smoke] = 2
	for name, got := range Unify(counts) {
		if got != want[name] {
			t.Errorf("%q became %q, want %q", name, got, want[name])
		}
	}
}
