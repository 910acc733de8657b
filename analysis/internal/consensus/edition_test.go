package consensus

import (
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/biblio/bib"
)

func TestAnAtlasGivesTheAuthorsOfThePublishedVersion(t *testing.T) {
	const preprint, published = "Ada Doe, Bo Roe, Cy Poe", "Ada Doe, Cy Poe, Bo Roe"
	e := listed(published, published, preprint, preprint, preprint)
	e.Linked.Title, e.References[0].Venue, e.References[1].Venue = "Kites", "ICML", "ICML"
	if got, _ := collection().Entry(e, Lexicon{}); authorsOf(got) != published || got.Venue != "ICML" {
		t.Errorf("got %+v", got)
	}
}

// editions returns the evidence of as many references to each of some editions. The work is linked as the first.
func editions(all ...bib.Entry) Evidence {
	return Evidence{Linked: all[0], References: slices.Repeat(all, corroborating)}
}

func TestAnAtlasLeavesOutAnAuthorWhoJoinedAnotherEdition(t *testing.T) {
	conference := bib.Entry{Title: "Kites", Authors: strings.Split("Ada Doe, Cy Poe, Di Moe", ", "), Venue: "ECCV", Year: 2016}
	preprint := bib.Entry{Title: "Kites", Authors: strings.Split("Ada Doe, Bo Roe, Cy Poe, Di Moe", ", "), Year: 2016}
	if got, _ := collection().Entry(editions(preprint, conference), Lexicon{}); !slices.Equal(got.Authors, conference.Authors) {
		t.Errorf("got %+v", got)
	}
}

func TestAnAtlasGivesTheTitleOfThePublishedVersion(t *testing.T) {
	published := bib.Entry{Title: "Kites that fly high and far", Authors: []string{"Ada Doe"}, Venue: "ICML", Year: 2020}
	for id, want := range map[string]string{"1905.00001": "1905.00001", "2105.00001": ""} {
		e := editions(bib.Entry{Title: "Kites that fly far", Authors: published.Authors, Year: 2020, ArXiv: id}, published)
		if got, _ := collection().Entry(e, Lexicon{}); got.Title != published.Title || got.Venue != "ICML" || got.ArXiv != want {
			t.Errorf("got %+v", got)
		}
	}
}

func TestAPreprintHasNoDOIOfAWholeBook(t *testing.T) {
	const book = "10.1007/978-3-030-00000-9"
	for doi, want := range map[string]string{book: "", book + "_17": book + "_17"} {
		own := bib.Entry{Title: "Kites", Year: 2021, DOI: doi, ArXiv: "2105.00001"}
		if got := (Evidence{Linked: own, Own: &own}).Entry(); got.DOI != want {
			t.Errorf("%s became %q", doi, got.DOI)
		}
	}
}

func TestAReferenceOfOtherAuthorsAndAnotherYearGivesNoVenue(t *testing.T) {
	right := bib.Entry{Title: "Kites", Authors: []string{"Ada Doe", "Bo Roe"}, Venue: "Journal of Kites", Year: 2003}
	runOn := bib.Entry{Title: "Kites", Authors: []string{"Cy Poe"}, Venue: "Conference on Gusts", Year: 1976}
	if got := (Evidence{Linked: right, References: []bib.Entry{runOn, right}}).Entry(); got.Venue != right.Venue {
		t.Errorf("got %+v", got)
	}
}

func TestReferencesGiveATitleItsFirstSignBack(t *testing.T) {
	e := editions(bib.Entry{Title: "15 kites that fly", Authors: []string{"Ada Doe"}})
	e.Linked.Title = "5 Kites That Fly"
	e.Own, e.ByGrobid = &e.Linked, true
	if got, _ := collection().Entry(e, Lexicon{}); got.Title != "15 kites that fly" {
		t.Errorf("got %q", got.Title)
	}
}

func TestTheYearIsTheMeetingsAndNotThePreprints(t *testing.T) {
	for why, references := range map[string][]bib.Entry{
		"an ordinal": {{Venue: "The Eleventh International Conference on Learning Representations", Year: 2022}},
		"a tie":      {{Venue: "ICLR", Year: 2022}, {Venue: "ICLR, 2023"}, {Year: 2022}},
	} {
		e := Evidence{Linked: bib.Entry{Title: "Kites", Year: 2022, ArXiv: "2209.00001"}, References: references}
		if got := e.Entry(); got.Venue != "ICLR" || got.Year != 2023 {
			t.Errorf("%s: got %+v", why, got)
		}
	}
}

func TestASubscriptJoinsItsLetter(t *testing.T) {
	if got := FromGrobid(bib.Entry{Title: "Kites with L 0 gusts: A 2 day study"}).Title; got != "Kites with L0 gusts: A 2 day study" {
		t.Errorf("got %q", got)
	}
}
