package extract_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/markergraph/markergraph/extract"
)

func TestWhatAFileSaysOfItself(t *testing.T) {
	extractor, err := extract.New(extract.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer extractor.Close()
	read := func(file string) *extract.Paper {
		data, err := os.ReadFile(filepath.Join("..", "testdata", "cases", file))
		if err != nil {
			t.Fatal(err)
		}
		p, err := extractor.Read(t.Context(), "a.pdf", data)
		if err != nil {
			t.Fatal(err)
		}
		return p
	}
	for _, name := range []string{"for", "subtitle", "same-title"} {
		main, supplement := read("versions/supplement-"+name+"-main.pdf"), read("versions/supplement-"+name+".pdf")
		if main.Header.Supplement || !supplement.Header.Supplement || main.Title != supplement.Title {
			t.Errorf("%s: got %q, %+v and %q, %+v", name, main.Title, main.Header, supplement.Title, supplement.Header)
		}
	}
	if got := read("versions/arxiv-v3.pdf").Header; got.ArXiv != "2403.99991" || got.ArXivVersion != 3 {
		t.Errorf("got %+v", got)
	}
	if got := read("bib-maths-title.pdf").Title; got != "Plume²Net: α-Blending for Smoke & Haze at 10% of the Cost" {
		t.Errorf("got %q", got)
	}
	const want = "β-GaleVAE: 100% Sparse Q&A in O(n²) Time with ℓ₁ Loss"
	if got := read("bib-names.pdf").References; !slices.ContainsFunc(got, func(r extract.Reference) bool { return r.Title == want }) {
		t.Errorf("got %+v", got)
	}
}
