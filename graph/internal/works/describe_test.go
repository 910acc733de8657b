package works

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/testing/invent"
)

func described(p *invent.Paper, references ...extract.Reference) *Work {
	c := NewCatalog()
	file := c.Add(Summarise(&p.Paper))
	c.Add(Summarise(&citing(references...).Paper))
	c.Resolve(nil)
	return file.Work
}

func TestTheBestSourceGivesTheYearAndTheVenue(t *testing.T) {
	as := func(n int, venue string, year int) []extract.Reference {
		r := ref("Zorb nets", "Alpha", year)
		r.Venue = venue
		return times(n, r)
	}
	const posted = "1501.00001"
	for _, c := range []struct {
		file, arxiv string
		header      imprint
		cited       []extract.Reference
		want        string
	}{
		{file: "P17-1001.pdf", header: imprint{"CVPR", 2018}, want: "2017 by file name, ACL by file name"},
		{header: imprint{"CVPR", 2018}, cited: as(3, "ICML", 2019), want: "2018 by header, CVPR by header"},
		{header: imprint{"", 2018}, cited: as(1, "ICML", 2019), want: "2019 by citing papers, ICML by citing papers"},
		{header: imprint{"", 2018}, cited: as(1, "", 2019), want: "2018 by header,  by "},
		{cited: slices.Concat(as(1, "", 2017), as(2, "", 2019), as(3, "", 0)), want: "2019 by citing papers,  by "},
		{cited: slices.Concat(as(19, "", 2017), as(1, "ICML", 2019)), want: "2019 by citing papers, ICML by citing papers"},
		{cited: slices.Concat(as(20, "", 2017), as(1, "ICML", 2019)), want: "2017 by citing papers,  by "},
		{arxiv: posted, header: imprint{"", 2016}, want: "2015 by arXiv id,  by "},
		{arxiv: posted, header: imprint{"CVPR", 2018}, want: "2018 by header, CVPR by header"},
		{arxiv: posted, header: imprint{"CVPR", 2019}, want: "2015 by arXiv id, CVPR by header"},
		{arxiv: posted, cited: as(1, "ICML", 2014), want: "2014 by citing papers, ICML by citing papers"},
		{arxiv: posted, cited: as(1, "ICML", 2013), want: "2015 by arXiv id,  by "},
		{arxiv: posted, cited: as(1, "ICML", 0), want: "2015 by arXiv id, ICML by citing papers"},
	} {
		p := invent.New("Zorb nets", "Alpha", c.header.year, "", c.header.venue)
		p.File, p.ArXiv = "/invented/"+c.file, extract.Optional(c.arxiv)
		w := described(p, c.cited...)
		if got := fmt.Sprintf("%d by %s, %s by %s", w.Year, w.YearSource, w.Venue, w.VenueSource); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestAFilesOwnTitleIsPreferredWhereItWasReadWell(t *testing.T) {
	asCited := strings.ToLower(longTitle)
	for own, want := range map[string]string{
		longTitle: longTitle, strings.ToUpper(longTitle): asCited, longTitle + " today": longTitle + " today",
		longTitle + " Invented University": asCited,
	} {
		w := described(invent.New(own, "Alpha", 2018, "", ""), times(2, ref(asCited, "Alpha", 2018))...)
		if w.Title != want || !slices.Equal(w.Authors, []string{"Invented Alpha"}) {
			t.Errorf("%q gives %q by %q", own, w.Title, w.Authors)
		}
	}
	misread := invent.New(longTitle, "University", 2018, "", "")
	if w := described(misread, times(2, ref(longTitle, "Alpha Beta", 2018))...); !slices.Equal(w.Authors, []string{"Alpha", "Beta"}) {
		t.Errorf("misread authors give %q", w.Authors)
	}
}

func TestCountriesComeFromTheFirstVersionThatHasAny(t *testing.T) {
	a, b := invent.New("Zorb nets", "Alpha", 2018, "", ""), invent.New("Zorb nets", "Alpha", 2019, "DE", "")
	b.Reader = extract.ByPDF
	if w := resolve([]*invent.Paper{a, b}).Works[0]; w.FirstCountry != "DE" || !slices.Equal(w.Countries, []string{"DE"}) {
		t.Errorf("got %q and %q", w.FirstCountry, w.Countries)
	}
}
