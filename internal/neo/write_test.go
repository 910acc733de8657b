package neo

import (
	"slices"
	"strings"
	"testing"
)

func TestQueriesAreSplitWithEitherLineEnd(t *testing.T) {
	const file = "// Two queries; no more.\nRETURN 1;\nRETURN 2;\n"
	for _, end := range []string{"\n", "\r\n"} {
		got := queriesIn(strings.ReplaceAll(file, "\n", end))
		if want := []string{"// Two queries; no more.\nRETURN 1", "RETURN 2"}; !slices.Equal(got, want) {
			t.Errorf("with %q: %q", end, got)
		}
	}
}
