package methodtype

import (
	"bytes"
	"testing"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

func typeIn(name string, sentences ...string) string {
	c, key := Collector{}, names.Key(marker.Method, name)
	for _, sentence := range sentences {
		p := &extract.Paper{Sentences: []string{sentence}, Mentions: []extract.Mention{{Kind: "method", Text: name, Chapter: "experiment"}}}
		c.Add(Summarise(p, map[string]bool{key: true}))
	}
	return c.Type(name, []string{key}, []int{len(sentences)})
}

// The name is invented, so only its sentences can tell.
func TestAnUnseenNameHasTheTypeThatItsSentencesShow(t *testing.T) {
	for want, sentence := range map[string]string{
		marker.Model:     "Our network outperforms Zorb by two points.",
		marker.Optimiser: "We train with the Zorb optimizer and a learning rate of 0.001.",
		marker.Software:  "Our code is implemented in the Zorb library.",
	} {
		if got := typeIn("Zorb", sentence); got != want {
			t.Errorf("%q makes it a %s, want %s", sentence, got, want)
		}
	}
}

func TestANameWithoutUsesHasTheTypeThatItsWordsShow(t *testing.T) {
	for name, want := range map[string]string{
		"kite loss": marker.Loss, "kite pooling": marker.Layer, "KiteNet": marker.Model, "random kite cropping": marker.Technique,
	} {
		if got := typeIn(name); got != want {
			t.Errorf("%s is a %s, want %s", name, got, want)
		}
	}
}

func TestTheBuiltinModelIsWhatItsFileHolds(t *testing.T) {
	if !bytes.Equal(Builtin().Encode(), builtin) {
		t.Error("it does not encode to its file")
	}
}
