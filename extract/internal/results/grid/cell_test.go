package grid

import (
	"slices"
	"testing"
)

func TestCellOf(t *testing.T) {
	for _, c := range []struct {
		text    string
		kind    Kind
		printed []string
	}{
		{"91.20", Number, []string{"91.20"}},
		{".73", Number, []string{".73"}},
		{"−0.08", Number, []string{"-0.08"}},
		{"1.8e+2", Number, []string{"1.8e+2"}},
		{"71.2% ± 0.3", Number, []string{"71.2"}},
		{"71.2?0.3", Number, []string{"71.2"}},
		{"71.2† (+1.4)", Number, []string{"71.2"}},
		{"28.4 dB", Number, []string{"28.4"}},
		{"31.2 / 0.89", Number, []string{"31.2", "0.89"}},
		{"31.2 / -", Number, []string{"31.2", ""}},
		{"25.6M", Amount, nil},
		{"+1.4", Amount, nil},
		{"9/10", Amount, nil},
		{"360?640", Amount, nil},
		{"12,345", Number, []string{"12345"}},
		{"–", Blank, nil},
		{"N/A", Blank, nil},
		{"3D U-Net", Text, nil},
	} {
		got := notation{}.cellOf(Label{Text: c.text})
		var printed []string
		for _, v := range got.Values {
			printed = append(printed, v.Printed)
		}
		if got.Kind != c.kind || !slices.Equal(printed, c.printed) {
			t.Errorf("%q: got kind %d with %q, want %d with %q", c.text, got.Kind, printed, c.kind, c.printed)
		}
	}
}
