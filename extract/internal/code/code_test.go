package code

import (
	"slices"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// The paper is invented.
func paperWith(addresses ...doc.Address) *doc.Document {
	return &doc.Document{
		Title: "KiteNet: Counting Birds from the Air", Authors: []doc.Author{{Name: "Ada Phantom"}},
		Abstract: []doc.Text{{Text: "We propose KiteNet, which counts birds."}}, Addresses: addresses,
	}
}

func TestOwnCodeIsToldFromOthers(t *testing.T) {
	for a, own := range map[doc.Address]bool{
		{URL: "https://github.com/lab7/birds", Before: "Our code is publicly available at", Front: true}:                true,
		{URL: "https://github.com/aphantom/KiteNet", Front: true, Footnote: true}:                                       true,
		{URL: "https://lab7.github.io/kitenet", Before: "Project page:", Front: true}:                                   true,
		{URL: "https://github.com/lab7/birds", Before: "The code to reproduce our experiments can be found at"}:         true,
		{URL: "https://github.com/zorb/zorb", Before: "We use the official implementation of Zorb [3]", Footnote: true}: false,
		{URL: "https://github.com/zorb/zorb", Before: "For the baselines, we use the code released by the authors at"}:  false,
		{URL: "https://birds.example/data", Before: "The dataset can be downloaded from"}:                               false,
		{URL: "https://creativecommons.org/licenses/by/4.0", Before: "License: CC-BY 4.0, see", Front: true}:            false,
		{URL: "https://github.com/aphantom/KiteNet", Before: "Ada Phantom. Our code is available at", Reference: true}:  false,
	} {
		if got := Own(paperWith(a)); (len(got) > 0) != own || got == nil {
			t.Errorf("%+v: got %q", a, got)
		}
	}
}

func TestEachOwnAddressIsGivenOnceTheLikeliestFirst(t *testing.T) {
	m := Model{"bias": -1, "near our": 3, "front page": 1}
	got := m.Own(Candidates(paperWith(
		doc.Address{URL: "https://kite.example/page", Before: "our page"},
		doc.Address{URL: "https://kite.example/code/train.py", Before: "our script"},
		doc.Address{URL: "https://kite.example/code", Front: true},
		doc.Address{URL: "http://www.kite.example/Code", Before: "our code"},
		doc.Address{URL: "https://zorb.example", Before: "their code", Front: true},
	)))
	if want := []string{"https://kite.example/code", "https://kite.example/page"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
