package works

import (
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/biblio/metadata"
	"github.com/markergraph/markergraph/internal/testing/invent"
)

func resolve(papers []*invent.Paper, rows ...metadata.Row) Result {
	c := NewCatalog()
	for _, p := range papers {
		c.Add(Summarise(&p.Paper))
	}
	return c.Resolve(rows)
}

// citing returns a paper with these references.
func citing(references ...extract.Reference) *invent.Paper {
	p := invent.New("A reader", "Reader", 2021, "", "")
	p.References = references
	return p
}

// cited returns the work of each reference. Each stands in a bibliography of its own.
func cited(references ...extract.Reference) (works []*Work) {
	c := NewCatalog()
	var files []*File
	for i, r := range references {
		p := citing(r)
		p.Title, p.Hash = "", invent.Word(i)
		files = append(files, c.Add(Summarise(&p.Paper)))
	}
	c.Resolve(nil)
	for _, f := range files {
		works = append(works, f.References[0])
	}
	return works
}

// ref returns a reference. Its authors are surnames, parted by spaces.
func ref(title, authors string, year int) extract.Reference {
	return extract.Reference{Title: title, Authors: strings.Fields(authors), Year: extract.Year(year)}
}

func times(n int, r extract.Reference) []extract.Reference {
	return slices.Repeat([]extract.Reference{r}, n)
}

// expect holds a rule to the texts that it takes, and to those that it refuses.
func expect(t *testing.T, rule func(string) bool, takes, refuses []string) {
	t.Helper()
	for _, text := range slices.Concat(takes, refuses) {
		if got := rule(text); got != slices.Contains(takes, text) {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestAReferenceNeedsATitleOrAnIdentifier(t *testing.T) {
	got := cited(ref("Zo", "Alpha", 2018), ref("Zor", "Alpha", 2018), extract.Reference{DOI: "10.1/z"}, extract.Reference{ArXiv: "1701.00001"})
	if got[0] != nil || got[1].Title != "Zor" || got[2].Title != "10.1/z" || got[3].Title != "arXiv:1701.00001" || got[3].Year != 2017 {
		t.Errorf("got %+v, %+v, %+v, %+v", got[0], got[1], got[2], got[3])
	}
}

func TestFilesWithoutTitlesStayApart(t *testing.T) {
	a, b := invent.New("", "Alpha", 2018, "", ""), invent.New("", "Alpha", 2019, "", "")
	if all := resolve([]*invent.Paper{a, b}).Works; len(all) != 2 || !strings.HasPrefix(all[0].Title, "Untitled ") {
		t.Errorf("got %d works, one called %q", len(all), all[0].Title)
	}
}

func TestStrayAuthorsLeaveTheTitle(t *testing.T) {
	for title, want := range map[string]string{
		"Bo Quux, and Ada Zorb. Nets that fold themselves":             "Nets that fold themselves",
		"Bo Quux, Cy van Flim, and Ada Zorb. 2018a. Nets that fold up": "Nets that fold up",
		"Bo Quux, and Ada Zorb. ":                                      "",
	} {
		if got := withoutStrayAuthors(title); got != want {
			t.Errorf("%q: got %q", title, got)
		}
	}
	expect(t, strayAuthors.MatchString, nil, []string{
		"Fold, twist, and turn. A study of nets", "Bo Quux and Ada Zorb. Nets that fold", "Bo Quux, and Ada Zorb. Short",
		"Zorb: Fold, and Turn. A study of nets", "Nets that fold up by night, and Others. A study of nets",
	})
}

func TestTheLastAuthorsAreNoTitle(t *testing.T) {
	const authors = "Bo van Quux, and Ada Zorb"
	for _, c := range []struct{ title, venue, wantTitle, wantVenue string }{
		{authors, "Nets that fold. In ICML", "Nets that fold", "In ICML"},
		{authors, "Nets that fold", "Nets that fold", ""},
		{authors, "Journal of Folding", "", ""},
		{"Nets of Paper, and Folded Kites", "ICML", "Nets of Paper, and Folded Kites", "ICML"},
	} {
		got := identify(extract.Reference{Title: c.title, Venue: c.venue, Authors: []string{"Cy Flim"}})
		if got.Title != c.wantTitle || got.Venue != c.wantVenue {
			t.Errorf("%q in %q: got %+v", c.title, c.venue, got)
		}
	}
}

func TestTheFullestAuthorsAreKeptUntilTheyAreSettled(t *testing.T) {
	short, long := ref("Zorb nets", "Alpha Beta", 0), ref("Zorb nets", "Alpha Beta Gamma", 0)
	named := extract.Reference{Title: "Zorb nets", Authors: []string{"Ada Alpha", "Bo Beta"}}
	for want, references := range map[string][]extract.Reference{
		"Alpha Beta Gamma":          append(times(4, short), long, short),
		"Alpha Beta":                append(times(5, short), long),
		"Ada Alpha Bo Beta":         append(times(5, short), named),
		"A B C D E F G H I J K L M": {ref("Zorb nets", "A B C D E F G H I J K L M", 0)},
	} {
		if got := strings.Join(cited(references...)[0].Authors, " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheBestReadFileIsUsed(t *testing.T) {
	type file struct {
		reader            string
		names, references int
	}
	for _, c := range [][2]file{ // the worse, and the better
		{{extract.ByPDF, 9, 9}, {extract.ByGrobid, 1, 1}},
		{{extract.ByGrobid, 1, 9}, {extract.ByGrobid, 2, 1}},
		{{extract.ByGrobid, 1, 1}, {extract.ByGrobid, 1, 2}},
	} {
		catalog := NewCatalog()
		var files []*File
		for i, f := range c {
			p := invent.New("Zorb nets", "Alpha", 2018, "", "")
			p.Hash, p.Reader = invent.Word(i), f.reader
			p.References = times(f.references, ref("Only in "+invent.Word(i), "Beta", 2010))
			files = append(files, catalog.Add(Summarise(&p.Paper)))
			files[i].Names = f.names
		}
		all, better := catalog.Resolve(nil).Works, files[1]
		if files[0].InUse() || !better.InUse() || !slices.Equal(better.Work.Versions, []*extract.Paper{better.Header, files[0].Header}) {
			t.Errorf("%v: the worse is used", c)
		}
		if len(all) != 2 || !slices.Contains(all, better.References[0]) {
			t.Errorf("%v: got %d works, want the paper and what its better file cites", c, len(all))
		}
	}
}

func TestNamesInTitles(t *testing.T) {
	for title, want := range map[string]string{
		"ZorbNets: nets that fold": "zorbnet", "Zorb - nets that fold up": "zorb", "One two three four": "onetwothreefour",
		"One two three four five: six": "", "The Zorb dataset: folded things": "zorb",
	} {
		if got := titleHead(title); got != want {
			t.Errorf("%q: got %q", title, got)
		}
	}
	w := &Work{Title: "Learning with zorb-nets and quux", Head: "zorb"}
	expect(t, w.TitleHolds, []string{"zorbnet", "zorbnets", "quux", "learning"}, []string{"orb", "zorbquux", "quuxnet"})
	expect(t, w.TitleOpensWith, []string{"zorb", "zorbs"}, []string{"zorbnet"})
}

func TestSameGroup(t *testing.T) {
	w := cited(ref("Zorb", "Alpha Beta Gamma", 0), ref("Quux", "Beta Delta", 0), ref("Flim", "Delta Gamma", 0), ref("Anon", "", 0))
	if !SameGroup(w[0], w[1]) || !SameGroup(w[1], w[0]) || SameGroup(w[0], w[2]) || SameGroup(w[3], w[3]) {
		t.Error("a group is the works that share a first author with any author")
	}
}

func TestAWorkKeepsAllItsAuthors(t *testing.T) {
	var authors []string
	for i := range 30 {
		authors = append(authors, invent.Word(i))
	}
	by := func(n int) extract.Reference {
		return extract.Reference{Title: "A large team's report", Authors: authors[:n]}
	}
	if got := cited(by(3), by(30), by(14))[0].Authors; !slices.Equal(got, authors) {
		t.Errorf("got %q", got)
	}
}
