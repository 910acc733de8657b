package ask

import (
	"slices"
	"testing"
)

func TestMethodTypes(t *testing.T) {
	types, err := MethodTypes("", "Optimizers", "losses, model")
	if err != nil || !slices.Equal(types, []string{"optimiser", "loss", "model"}) {
		t.Errorf("got %q, and %v", types, err)
	}
	if _, err := MethodTypes("", "gadget"); err == nil {
		t.Error("gadget is a type")
	}
	if _, err := MethodTypes(datasetKind, "model"); err == nil {
		t.Error("a dataset has a type")
	}
}
