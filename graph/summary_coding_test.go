package graph

import (
	"bytes"
	"encoding/gob"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract"
)

// summaryOfLength has a value whose length takes one, two or three bytes to write, as letters grows.
func summaryOfLength(letters int) (s summary) {
	s.Works.Header = &extract.Paper{Extractor: strings.Repeat("x", letters)}
	return s
}

func TestEachStoredSummaryIsAStreamOfItsOwn(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		letters := 1 + random.IntN(1<<random.IntN(18))
		data := encodeSummary(summaryOfLength(letters))
		var alone summary
		if err := gob.NewDecoder(bytes.NewReader(data)).Decode(&alone); err != nil || len(alone.Works.Header.Extractor) != letters {
			t.Fatalf("a new decoder misreads %d letters: %v", letters, err)
		}
		if got, err := decodeSummary(data); err != nil || len(got.Works.Header.Extractor) != letters {
			t.Fatalf("a used decoder misreads %d letters: %v", letters, err)
		}
	}
}

func TestACutSummaryIsRefusedAndSpoilsNoOther(t *testing.T) {
	whole := encodeSummary(summaryOfLength(300))
	for length := 0; length < len(whole); length += 37 {
		if _, err := decodeSummary(whole[:length]); err == nil {
			t.Fatalf("%d of %d bytes were taken for a summary", length, len(whole))
		}
		if got, err := decodeSummary(whole); err != nil || len(got.Works.Header.Extractor) != 300 {
			t.Fatalf("after %d bytes of another, a summary is misread: %v", length, err)
		}
	}
}
