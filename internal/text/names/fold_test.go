package names

import (
	"math/rand/v2"
	"testing"
)

func TestFoldIsTheSameForASCIIAsForAnyText(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		text := make([]byte, random.IntN(100))
		for i := range text {
			text[i] = byte(random.IntN(128))
		}
		if got, want := Fold(string(text)), foldAny(string(text)); got != want {
			t.Fatalf("%q: got %q, want %q", text, got, want)
		}
	}
}
