package works

import (
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/testing/invent"
)

const longTitle = "Learning invented policies from data with many layers"

func withID(r extract.Reference, doi, arxiv string) extract.Reference {
	r.DOI, r.ArXiv = doi, arxiv
	return r
}

// load makes a file of a reference.
func load(r extract.Reference, n int) *invent.Paper {
	p := invent.New(r.Title, invent.Word(n), int(r.Year), "", "")
	p.Authors, p.DOI, p.ArXiv = r.Authors, extract.Optional(r.DOI), extract.Optional(r.ArXiv)
	return p
}

func TestWhatMakesTwoOneWork(t *testing.T) {
	const never, ifCited, always = "never", "unless both are loaded", "always"
	long := ref(longTitle, "Alpha Beta", 2018)
	by := func(other string) extract.Reference { return ref(other, "Alpha Beta", 2018) }
	replaced := func(old, with string) extract.Reference { return by(strings.Replace(longTitle, old, with, 1)) }
	doi := func(text, authors string) extract.Reference { return withID(ref(text, authors, 2018), "10.1/z", "") }
	named := func(name, authors string, year int) extract.Reference { return ref(name+": folding", authors, year) }
	renamed := func(name, authors string, year int) extract.Reference { return ref(name+": twisting", authors, year) }
	for _, c := range []struct {
		why  string
		a, b extract.Reference
		want string
	}{
		{"case and punctuation", long, by(strings.ToUpper(longTitle) + "."), always},
		{"nets for networks", by("Zorb networks"), by("Zorb nets"), always},
		{"any shared author", by("Zorb nets"), ref("Zorb nets", "Beta Gamma", 2018), always},
		{"no authors", by("Zorb nets"), ref("Zorb nets", "", 2018), always},
		{"other authors", long, ref(longTitle, "Gamma Delta", 2018), never},
		{"one other author, 25 letters", by("Twenty-five letters of zorbed"), ref("Twenty-five letters of zorbed", "Gamma", 2018), ifCited},
		{"one other author, 24 letters", by("Twenty-four letters of zorby"), ref("Twenty-four letters of zorby", "Gamma", 2018), never},
		{"first names last", long, extract.Reference{Title: longTitle, Authors: []string{"Alpha Xa", "Beta Yo"}}, always},

		{"an id, a like title, a later author", doi("Zorb nets that fold", "Alpha Beta"), doi("Zorb nets that folds", "Beta Gamma"), always},
		{"an id, a far title, a later author", doi("Zorb nets that fold", "Alpha Beta"), doi("Zorb nets that mold", "Beta Gamma"), always},
		{"an id, a farther one", doi("Zorb nets that fold", "Alpha Beta"), doi("Zorb nets that meld", "Beta Gamma"), never},
		{"an id and a like title alone", doi("Zorb nets that fold", "Alpha"), doi("Zorb nets that folds", "Gamma"), never},
		{"an id, half a title, the first author", doi("Zorb nets that fold", "Alpha"), doi("Zorb nets twist", "Alpha"), always},
		{"an arXiv id", withID(by("Zorb nets that fold"), "", "1701.00001"), withID(by("Zorb nets twist"), "", "1701.00001"), always},
		{"an id and no title", doi("Zorb nets", "Alpha"), doi("", ""), always},

		{"a misspelling", long, replaced("policies", "polices"), always},
		{"a misspelling at the start", long, replaced("Learning", "Lerning"), always},
		{"a misspelling at the end", long, replaced("layers", "layer"), always},
		{"two misspellings", long, replaced("invented policies", "invente polices"), always},
		{"three misspellings", long, replaced("invented policies from", "invente polices fromm"), never},
		{"a replaced word", long, replaced("data", "text"), never},
		{"four words", by("Learning invented policies quickly"), by("Learning invented polices quickly"), never},
		{"five words", by("Learning invented policies very quickly"), by("Learning invented polices very quickly"), always},
		{"two years apart", long, ref(longTitle+" today", "Alpha Beta", 2020), always},
		{"three years apart", long, ref(longTitle+" today", "Alpha Beta", 2021), never},
		{"an unknown year", long, ref(longTitle+" today", "Alpha Beta", 0), always},
		{"another second author", long, ref(longTitle+" today", "Alpha Gamma", 2018), never},
		{"another third author", ref(longTitle, "Alpha Beta Delta", 2018), ref(longTitle+" today", "Alpha Beta Gamma", 2018), ifCited},
		{"two preprints", withID(long, "", "1701.00001"), withID(by(longTitle+" today"), "", "1701.00002"), never},
		{"a word in six", by("Learning invented policies from data"), by("Learning invented policies from raw data"), always},
		{"two words in ten", long, replaced("from data", "from raw noisy data"), never},
		{"a sequel", long, by(longTitle + " II"), never},
		{"a number", long, replaced("many", "many 50"), never},
		{"another name", by("ZorbNet: " + longTitle), by("ZorbNetX: " + longTitle), never},
		{"a venue after it", long, by(longTitle + ". In Proceedings"), ifCited},
		{"a venue after a short one", by("Zorb folding networks"), ref("Zorb folding networks. ICML", "Alpha", 1995), ifCited},
		{"a part of a series", by("Zorb folding networks"), by("Zorb folding networks. II"), never},
		{"a team's report", ref("Zorb2 technical report", "Team", 2018), by("Zorb2 technical report"), ifCited},

		{"a name", named("Zorb", "Alpha Beta Gamma", 2018), renamed("Zorb", "Alpha Beta", 2019), ifCited},
		{"a name, two years apart", named("Zorb", "Alpha Beta", 2018), renamed("Zorb", "Alpha Beta", 2020), never},
		{"a name, half of the authors", named("Zorb", "Alpha Beta", 2018), renamed("Zorb", "Alpha Gamma", 2018), never},
		{"a name, one author", named("Zorb", "Alpha", 2018), renamed("Zorb", "Alpha", 2018), never},
		{"a short name", named("Zor", "Alpha Beta", 2018), renamed("Zor", "Alpha Beta", 2018), never},
		{"two words", named("Zorb net", "Alpha Beta", 2018), renamed("Zorb net", "Alpha Beta", 2018), never},
	} {
		w := cited(c.a, c.b)
		asFiles := len(resolve([]*invent.Paper{load(c.a, 0), load(c.b, 1)}).Works) == 1
		if asCited := w[0] == w[1]; asCited != (c.want != never) || asFiles != (c.want == always) {
			t.Errorf("%s: one work as references: %v, as files: %v; want %s", c.why, asCited, asFiles, c.want)
		}
	}
}

func TestAnIdentifierAndTheFirstAuthorJoinOnlyFiles(t *testing.T) {
	a := withID(ref("Zorb nets that fold", "Alpha", 2018), "10.1/z", "")
	b := withID(ref("Zorb nets may jump up", "Alpha", 2018), "10.1/z", "")
	if w := cited(a, b); w[0] == w[1] || len(resolve([]*invent.Paper{load(a, 0), load(b, 1)}).Works) != 1 {
		t.Error("want two references, and one file")
	}
}

func TestAStrayIdentifierJoinsNothing(t *testing.T) {
	plain := ref("Zorb nets", "Alpha", 2018)
	for _, c := range []struct {
		with, without int
		same          bool
	}{{1, 4, true}, {1, 5, false}, {2, 20, false}, {3, 20, true}} {
		untitled := times(1, extract.Reference{DOI: "10.1/z"})
		w := cited(slices.Concat(untitled, times(c.with, withID(plain, "10.1/z", "")), times(c.without, plain))...)
		if (w[0] == w[1]) != c.same {
			t.Errorf("%+v fails", c)
		}
	}
}

func TestWordsBeforeATitleAreStrayOnlyInFewReferences(t *testing.T) {
	for plain, same := range map[int]bool{2: false, 3: true} {
		w := cited(append(times(plain, ref(longTitle, "Alpha", 2018)), ref("Some thoughts on "+longTitle, "Alpha", 2018))...)
		if (w[0] == w[plain]) != same || w[0].Title != longTitle {
			t.Errorf("one against %d: want same to be %v, and the plain title, got %q", plain, same, w[0].Title)
		}
	}
}

func TestAWorkIsShownWithoutTheVenueInItsTitle(t *testing.T) {
	w := cited(append(times(3, ref(longTitle+". In ICCV", "Alpha", 2018)), ref(longTitle, "Alpha", 2018))...)
	if w[0] != w[3] || w[0].Title != longTitle {
		t.Errorf("got %q and %q", w[0].Title, w[3].Title)
	}
}

func TestNumbering(t *testing.T) {
	expect(t, numbering.MatchString, []string{"zorb 2", "zorb++", "part iii", "part iv", "part v"}, []string{"zorb in vivo", "part vi"})
}
