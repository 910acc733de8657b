package tables

import (
	"math"
	"testing"

	ft "github.com/markergraph/markergraph/extract/internal/pdf/flow/flowtest"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

func TestOnlyTheFontsOwnWidthIsASpace(t *testing.T) {
	spaces := MeasureSpaces(ft.New().Paragraph().Flow(0).Lines)
	if got := spaces[ft.Plain.Font]; math.Abs(got-0.3) > 1e-9 {
		t.Fatalf("got a space of %v ems, want 0.3", got)
	}
	for _, c := range []struct {
		first string
		gap   float64
		want  bool
	}{{"Reef", 3, true}, {"Reef", 4, false}, {"Reef", 2, false}, {"Avg.", 4, true}} {
		a := layout.Word{Text: c.first, Style: ft.Plain, Box: layout.Box{Right: 20}}
		b := layout.Word{Text: "Cove", Style: ft.Plain, Box: layout.Box{Left: 20 + c.gap}}
		if got := spaces.isSpace(a, b, ft.Plain.Size); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
