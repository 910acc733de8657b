package judge

import (
	"slices"
	"testing"

	"github.com/markergraph/markergraph/internal/marker"
)

func TestSoftwareIsAddedWhereNothingIsTagged(t *testing.T) {
	const text = "We use Pytorch, not PyTorch Geometric\n(scikit-learn) or pytorch.org."
	var got []string
	for _, m := range withSoftware(text, []marker.Mention{{Start: 20, End: 37}}) {
		got = append(got, text[m.Start:m.End])
	}
	if want := []string{"Pytorch", "PyTorch Geometric", "scikit-learn"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
