package graphviz

import (
	"crypto/sha256"
	"fmt"
	"math"
	"strings"
	"testing"
)

func TestTheBinaryIsThePublishedOne(t *testing.T) {
	const published = "7cc5b0a5f176aeaa69760ed5dc3282ceda2b1b04229b22de77bb0a5eab45578e" // of the file that fetch.sh copies
	wasm, err := binary()
	if got := fmt.Sprintf("%x", sha256.Sum256(wasm)); err != nil || got != published {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestAParentStandsBetweenItsChildren(t *testing.T) {
	x, err := Across(t.Context(), "digraph { nodesep=1; node [shape=box, width=1]; a -> b; a -> c }")
	if err != nil {
		t.Fatal(err)
	}
	if math.Abs(x["c"]-x["b"]-2*PointsPerInch) > 1 || math.Abs(x["a"]-(x["b"]+x["c"])/2) > 1 {
		t.Errorf("got %v", x)
	}
}

func TestAFaultInTheGraphIsNamed(t *testing.T) {
	if _, err := Across(t.Context(), "digraph { a -> }"); err == nil || !strings.Contains(err.Error(), "syntax error") {
		t.Errorf("got %v", err)
	}
}
