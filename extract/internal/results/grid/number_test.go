package grid

import (
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/results/tabletest"
)

// Each case is the column of one table, since its other cells show what a comma means.
func TestWaysToPrintANumber(t *testing.T) {
	for _, c := range []struct{ printed, want string }{
		{"71,2|0,482|1,482|71, 2|71,2 ± 0,3|−0,5", "71.2|0.482|1.482|71.2|71.2|-0.5"},
		{"1.482,6|1 482,6|912,4", "1482.6|1482.6|912.4"},
		{"1,482|12,345,678|912", "1482|12345678|912"},
		{"1,482.6|1 482.6|1'482.6|1, 482.6|1\u2009482.6 ± 3.1", "1482.6|1482.6|1482.6|1482.6|1482.6"},
		{"71·2|71 · 2|0. 77", "71.2|71.2|0.77"},
		{"4.82 × 10 −2|4.82×10^−2|4.82 · 10−2|4.8 x 10^3|4.8×10⁻²|4.8E-02|4.8 e−2", "4.82e-2|4.82e-2|4.82e-2|4.8e3|4.8e-2|4.8E-02|4.8e-2"},
		{"71.2 +0.4 −0.3|71.2−0.3+0.4|71 +4 −3|71.2 0.1|71.2 [70.1, 72.3]|71.2(3)", "71.2|71.2|71|71.2|71.2|71.2"},
		{"(4.82 ± 0.03) × 10^−2|4.82(3)×10^2", "4.82e-2|4.82e2"},
		{"3.2°|12.5 mm|71.2a", "3.2|12.5|71.2"},
	} {
		table := "Method   Score\n" + "Alpha    " + strings.ReplaceAll(c.printed, "|", "\nAlpha    ")
		var got []string
		for _, number := range numbersOf(tabletest.Placed("", table)) {
			got = append(got, strings.TrimPrefix(number, "Alpha | Score | "))
		}
		equal(t, got, strings.Split(c.want, "|")...)
	}
}
