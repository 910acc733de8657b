package doc

import "testing"

func TestASupplementNamesItsPaper(t *testing.T) {
	const paper = "MistNet: Mist over Lakes"
	for _, title := range []string{
		"Supplementary Material for " + paper, "Supplemental Materials: " + paper, "Appendix to “" + paper + "”",
		"SUPPLEMENTARY MATERIAL " + paper,
		paper + " Supplementary Material", paper + " (Supplementary)", paper + " – Appendix –", "Supplement to the paper: " + paper,
	} {
		if got, found := CutSupplement(title); got != paper || !found {
			t.Errorf("%q: got %q", title, got)
		}
	}
	for _, title := range []string{paper, "Supplementary Training of Kites", "The Inflamed Appendix", "Supplement Use in Kites"} {
		if got, found := CutSupplement(title); got != title || found {
			t.Errorf("%q: got %q", title, got)
		}
	}
}
