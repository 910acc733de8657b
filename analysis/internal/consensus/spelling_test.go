package consensus

import "testing"

func TestOtherTitlesMendHyphensAndLigatures(t *testing.T) {
	d := Dictionary{}
	for range usualLead {
		d.Learn("End-to-end matting of multi-modal kites, for Zorb-Net")
	}
	for _, text := range []string{"Multimodal kites", "Multimodal gusts", "Multimodal winds", "Endto-end ma ing"} {
		d.Learn(text)
	}
	for text, want := range map[string]string{
		"Endto-End Kites: a study": "Endto-End Kites: a study", // inner capitals may be a name's
		"Endto-end: kites":         "End-to-end: kites",
		"Kite ma ing":              "Kite matting",
		"Multimodal ZorbNet":       "Multimodal ZorbNet",
		"Kites of gusts - a study": "Kites of gusts - a study",
	} {
		if got := d.Respell(text); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestAnIllegibleTitleIsKnown(t *testing.T) {
	for text, want := range map[string]bool{"K A A Y N ?": false, "Lov?sz kites": false, "Is a kite a toy?": true, "ZORB": true} {
		if legible(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}
