package works

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/biblio/metadata"
	"github.com/markergraph/markergraph/internal/testing/invent"
)

func at(venue string, r extract.Reference) extract.Reference {
	r.Venue = venue
	return r
}

func TestAnIdentifierMustBeWellFounded(t *testing.T) {
	const id, doi = "1701.00001", "10.18653/v1/2017.acl-main.9"
	zorb, quux := ref("Zorb nets", "Alpha", 2017), ref("Quux trees", "Beta", 2017)
	for why, c := range map[string]struct {
		references []extract.Reference
		want       string // of the first
	}{
		"one reference":          {times(1, withID(zorb, doi, id)), doi + " " + id},
		"one in sixty":           {append(times(59, zorb), withID(zorb, doi, id)), " "},
		"another work has more":  {append(times(1, withID(zorb, doi, id)), times(2, withID(quux, doi, id))...), " "},
		"another has as many":    {append(times(1, withID(zorb, doi, id)), withID(quux, doi, id)), " "},
		"another has fewer":      {append(times(2, withID(zorb, doi, id)), withID(quux, doi, id)), doi + " " + id},
		"another venue's DOI":    {times(3, at("ICLR", withID(zorb, doi, id))), " " + id},
		"another year's":         {times(3, withID(ref("Zorb nets", "Alpha", 2023), doi, id)), " "},
		"a template's DOI":       {times(3, withID(zorb, "10.1145/nnnnnnn.nnnnnnn", "")), " "},
		"arXiv's DOI":            {times(1, withID(zorb, "10.48550/arxiv."+id, "")), " " + id},
		"run into the next once": {times(1, at("ICCV", withID(zorb, "", id))), " "},
	} {
		if w := cited(c.references...)[0]; w.DOI+" "+w.ArXiv != c.want {
			t.Errorf("%s: got %q and %q", why, w.DOI, w.ArXiv)
		}
	}
}

func TestADOIOnSeveralFirstPagesIsNobodys(t *testing.T) {
	const doi = "10.1145/99.98"
	a, b := load(withID(ref("Zorb nets", "Alpha", 2018), doi, ""), 0), load(withID(ref("Quux", "Beta", 2018), doi, ""), 1)
	if all := resolve([]*invent.Paper{a, b}).Works; all[0].DOI+all[1].DOI != "" {
		t.Errorf("got %q and %q", all[0].DOI, all[1].DOI)
	}
}

func TestNoIdentifierStandsOnTwoWorks(t *testing.T) {
	reference := rapid.Custom(func(t *rapid.T) extract.Reference {
		pick := func(what string, options ...string) string { return rapid.SampledFrom(options).Draw(t, what) }
		r := ref(pick("title", "Zorb nets", "Quux trees", "Flim", ""), pick("author", "Alpha", "Beta"), 2018)
		return withID(r, pick("doi", "", "10.1000/1", "10.1000/2"), pick("arxiv", "", "1701.00001", "1701.00002"))
	})
	rapid.Check(t, func(t *rapid.T) {
		var papers []*invent.Paper
		for i, own := range rapid.SliceOfN(reference, 1, 5).Draw(t, "papers") {
			papers = append(papers, load(own, i))
			papers[i].References = rapid.SliceOfN(reference, 0, 4).Draw(t, "references")
		}
		var ids []string
		for _, w := range resolve(papers, metadata.Row{Title: "Flim", DOI: "10.1000/1", ArXiv: "1701.00002"}).Works {
			ids = append(ids, w.DOI, w.ArXiv)
		}
		ids = slices.DeleteFunc(slices.Sorted(slices.Values(ids)), func(id string) bool { return id == "" })
		if len(slices.Compact(slices.Clone(ids))) != len(ids) {
			t.Fatalf("got %q", ids)
		}
	})
}

func TestTheCitingPagesAfterAReferenceAreNoYear(t *testing.T) {
	known, rare := func(year int) extract.Reference { return ref("Zorb nets", "Alpha", year) }, ref("Quux trees", "Beta", 2004)
	for given, want := range map[int]int{2017: 2004, 2005: 0} {
		c := NewCatalog()
		for i := range 2 {
			p := citing(known(2017))
			p.Title, p.Hash = fmt.Sprint("Reader ", i), invent.Word(i)
			c.Add(Summarise(&p.Paper))
		}
		f := c.Add(Summarise(&citing(known(given), rare).Paper))
		c.Resolve(nil)
		if f.References[0].Year != 2017 || f.References[1].Year != want {
			t.Errorf("beside the year %d: got %d and %d", given, f.References[0].Year, f.References[1].Year)
		}
	}
	if got := cited(known(2004), known(2022))[0].Year; got != 2022 {
		t.Errorf("of two years, got %d", got)
	}
}
