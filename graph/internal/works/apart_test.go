package works

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/testing/invent"
)

var (
	forerunner = ref("Deep Zorb Network for Kite Flight Prediction", "Alpha Beta", 2018)
	sequel     = ref("Deep Zorb Evolution Network for Kite Flight Prediction", "Alpha Beta", 2019)
)

func TestAPaperIsNoWorkThatItCites(t *testing.T) {
	p := load(sequel, 0)
	p.References = []extract.Reference{withID(forerunner, "10.1000/1", ""), sequel} // the second is its running head
	w := described(p, times(1, forerunner)...)
	if w.Title != sequel.Title || w.DOI != "" || w.Source.References[0] == w || w.Source.References[1] != w {
		t.Errorf("got %+v", w)
	}
}

func TestTwoEntriesOfABibliographyAreTwoWorks(t *testing.T) {
	c := NewCatalog()
	f := c.Add(Summarise(&citing(forerunner, sequel).Paper))
	c.Resolve(nil)
	if f.References[0] == f.References[1] {
		t.Error("they are one")
	}
}

func TestTheUserPartsPapers(t *testing.T) {
	a, b, twin := load(forerunner, 0), load(sequel, 1), load(forerunner, 2)
	for _, c := range []struct {
		split string
		other *invent.Paper
		want  int
	}{{"No such title", b, 1}, {strings.ToUpper(sequel.Title), b, 2}, {filepath.Base(a.File), b, 2}, {filepath.Base(twin.File), twin, 2}} {
		catalog := NewCatalog()
		catalog.Add(Summarise(&a.Paper))
		catalog.Add(Summarise(&c.other.Paper))
		catalog.Correct("split paper: " + c.split)
		if r := catalog.Resolve(nil); len(r.Works) != c.want || len(r.Problems) != 2-c.want {
			t.Errorf("%s: %d works, %q", c.split, len(r.Works), r.Problems)
		}
	}
}

func TestAPDFsFirstPageOutranksReferences(t *testing.T) {
	p := load(ref("Zorb+: Folding Kites in Both Directions", "Alpha Beta Gamma", 2024), 0)
	p.Reader, p.ArXiv = extract.ByPDF, "2404.00001"
	w := described(p, times(3, withID(ref("Zorb4K: Folding Kites in Both Directions", "Alpha Gamma", 2024), "", "2404.00001"))...)
	if w.Title != p.Title || !slices.Equal(w.Authors, p.Authors) {
		t.Errorf("got %q by %q", w.Title, w.Authors)
	}
}

func TestAnUntitledSupplementGoesWithTheFileNamedLikeIt(t *testing.T) {
	paper, supplement := load(forerunner, 0), load(ref("", "", 0), 1)
	paper.File, supplement.File, supplement.Header.Supplement = "/a/Zorb_2024_paper.pdf", "/a/Zorb_2024_supplemental.pdf", true
	if all := resolve([]*invent.Paper{paper, supplement}).Works; len(all) != 1 || all[0].Supplement == nil || all[0].Title != paper.Title {
		t.Errorf("got %+v", all)
	}
}

func TestAMisreadFirstPageIsKnownByItsID(t *testing.T) {
	p := load(withID(ref("Journal of Kite Class Files", "Nobody", 2018), "", "1801.00001"), 0)
	for references, want := range map[int]string{1: p.Title, 2: sequel.Title} {
		if w := described(p, times(references, withID(sequel, "", "1801.00001"))...); w.Title != want {
			t.Errorf("with %d references, got %q", references, w.Title)
		}
	}
}
