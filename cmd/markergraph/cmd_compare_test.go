package main

import (
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/output/typeset"
)

func TestAComparisonShowsCodeIfAPaperHasAny(t *testing.T) {
	const address = "https://code.example/ada-phantom/kitenet-at-sea"
	for _, c := range []struct {
		code     string
		forPrint bool
		want     string
	}{
		{code: address, want: "paper year metrics code Kites - F1 " + address},
		{code: address, forPrint: true, want: "paper year metrics code Kites - F1 yes"},
		{want: "paper year metrics Kites - F1"},
	} {
		sheet := typeset.Comparison{Headings: []string{"Metrics", "Code"}, Rows: []typeset.Row{{Title: "Kites", Cells: []string{"F1", c.code}}}}
		wordCode(&sheet, c.forPrint)
		var out strings.Builder
		check(t, sheet.WriteText(&out))
		if got := strings.Join(strings.Fields(out.String()), " "); !strings.EqualFold(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
