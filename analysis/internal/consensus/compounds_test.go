package consensus

import "testing"

func TestThePartsOfOtherWordsMendARareWord(t *testing.T) {
	d := Dictionary{}
	for range commonTitles {
		d.Learn("Generative gust-aware kite string for multi-line wind-powered flight and sail to stream")
	}
	d.Learn("Kite-flight, multi-sail and multi-sail")
	for text, want := range map[string]string{
		"Genera-Tive kites":         "Generative kites",
		"Zorb-erCV: kites":          "ZorberCV: kites",
		"Multisail kites":           "Multisail kites",
		"Zor-ber3D: kites":          "Zorber3D: kites",
		"Stringaware kites":         "String-aware kites",
		"On sailpowered kites":      "On sail-powered kites",
		"On sail-kiteflight":        "On sail-kite-flight",
		"On kiteand-sail flight":    "On kite-and-sail flight",
		"Kiteaware: a name":         "Kiteaware: a name",
		"Multipowered kitestream":   "Multipowered kitestream",
		"Zorb-like kites, pre- and": "Zorb-like kites, pre- and",
	} {
		d.Learn(text)
		if got := d.Respell(text); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}
