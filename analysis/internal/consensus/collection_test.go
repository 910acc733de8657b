package consensus

import (
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/biblio/bib"
)

// collection knows a few people and words well.
func collection() *Collection {
	var c Collection
	for range commonTitles {
		c.Learn("Generative kites that fly far in wind-powered flight", []string{"Ada Doe", "Bo Roe", "Cy Poe", "Di Moe"}, false)
		c.Learn("Kites", []string{"Ada Doe", "Bo Poe"}, true)
	}
	return &c
}

func authorsOf(e bib.Entry) string {
	text := strings.Join(e.Authors, ", ")
	switch {
	case e.EtAl:
		return text + " and others"
	case e.Cut:
		return text + " and perhaps others"
	}
	return text
}

func firstPage(authors string, references ...string) Evidence {
	e := listed(references...)
	e.Own, e.ByGrobid = &bib.Entry{Title: "Kites", Authors: strings.Split(authors, ", ")}, true
	return e
}

func TestAnAtlasEndsAListBeforeADoubtfulName(t *testing.T) {
	const cut, three = "Ada Doe and others", "Ada Doe, Bo Roe, Cy Poe"
	for why, c := range map[string]struct {
		evidence Evidence
		want     string
	}{
		"rare people":              {listed("Ada Doe, Zorba Quux, Cy Poe"), "Ada Doe, Zorba Quux, Cy Poe"},
		"back to front":            {listed("Ada Doe, Roe Bo, Cy Poe"), cut},
		"as many write it":         {listed("Ada Doe, Roe Bo", "Ada Doe, Roe Bo", "Ada Doe, Roe Bo"), "Ada Doe, Roe Bo"},
		"initials say otherwise":   {listed("Ada Doe, Roe Bo", "Ada Doe, Roe Bo", "Ada Doe, Roe Bo", "A Doe, B Roe", "A Doe, B Roe"), cut},
		"a given name as surname":  {listed("Ada Doe, R. Cy"), cut},
		"lowered initials":         {listed("A. Doe, Sab Roe, C. Poe"), "A. Doe and others"},
		"two references differ":    {listed(three, "Ada Doe, Di Moe, Cy Poe"), cut},
		"a label is no rival":      {listed(three, "Doe"), three},
		"a town on the first page": {firstPage("Ada Doe, Quuxton Flimshire, Cy Poe"), cut},
		"a country":                {firstPage("Ada Doe, South Korea, Cy Poe"), cut},
		"on too many first pages":  {firstPage("Ada Doe, Bo Poe"), "Ada Doe and perhaps others"},
		"fused with another":       {firstPage("Ada Doe, Bo Roe Cy, Di Moe"), cut},
		"after the cited authors":  {firstPage(three+", Di Roe", three), three + " and perhaps others"},
		"known from other works":   {firstPage(three+", Di Moe", three), three + ", Di Moe"},
		"a piece of the title":     {listed("Ada Doe, Kites Kites"), "Ada Doe"},
		"a lost first word":        {firstPage("Ada Doe, Bo Roe", "Ada Doe, Il Bo Roe", "Ada Doe, Il Bo Roe"), "Ada Doe, Il Bo Roe"},
	} {
		c.evidence.Linked.Title = "Kites"
		if got, _ := collection().Entry(c.evidence, Lexicon{}); authorsOf(got) != c.want {
			t.Errorf("%s: got %q", why, authorsOf(got))
		}
	}
}

func TestALostLetterCountsForTheAccentedName(t *testing.T) {
	lexicon := Lexicon{}
	for _, name := range append(slices.Repeat([]string{"Jana Müller", "Lluís Doe", "Bo Pérez"}, outlierShare), "Lluıs Doe", "Bo Péerez") {
		lexicon.Learn(bib.Entry{Authors: []string{name}})
	}
	e := listed("Jana Muller, Lluıs Doe, Bo Perez", "Jana M?ller, Lluıs Doe, Bo Perez")
	e.Linked.Title = "Kites"
	if got, _ := collection().Entry(e, lexicon); authorsOf(got) != "Jana Müller, Lluís Doe, Bo Perez" {
		t.Errorf("got %+v", got)
	}
}

func TestALostLetterIsNotGuessedBetweenTwoNames(t *testing.T) {
	lexicon := Lexicon{}
	lexicon.Learn(bib.Entry{Authors: append(slices.Repeat([]string{"Jana Köhler"}, usualLead), "Olaf Kähler")})
	got := lexicon.Mend(bib.Entry{Authors: []string{"J. K?hler", "O. K?hler", "B. K?hler"}})
	if want := "J. Köhler, O. Kähler, B. K?hler"; authorsOf(got) != want {
		t.Errorf("got %q", got.Authors)
	}
}

func TestATitleThatRanOnIsCutOrLeftOut(t *testing.T) {
	const plain = "Kites that fly far in strong gusts"
	for _, c := range []struct {
		title, want string
		own         bool
	}{
		{title: plain + ". Kite Letters", want: plain},
		{title: "Zorb:Kites of gustpowered flight", want: "Zorb: Kites of gustpowered flight"},
		{title: "Holistic kites in flighttested gusts", want: "Holistic kites in flighttested gusts"},
		{title: "Kites in flightpowered gusts", want: "Kites in flight-powered gusts"},
		{title: "On kitesflight in gusts"},
		{title: "Bo Roe, and Cy Poe"},
		{title: "Kite Foundation. Zorb"},
		{title: "Kites | Zorb, home of kites"},
		{title: "Kites that fly far for"},
		{title: `Kites in 360 {\deg} views`},
		{own: true, title: plain + " Bo Roe * Kite Lab", want: plain},
		{own: true, title: "Gener-ative kites A PREPRINT", want: "Generative kites"},
		{own: true, title: plain + " (gust = 1)"},
		{own: true, title: plain + strings.Repeat(" Input Output", 8)},
	} {
		read := bib.Entry{Title: c.title, Authors: []string{"Ada Doe"}}
		e := Evidence{Linked: read, References: []bib.Entry{read}}
		if c.own {
			e = Evidence{Linked: read, Own: &read, ByGrobid: true}
		}
		if got, founded := collection().Entry(e, Lexicon{}); founded != (c.want != "") || got.Title != c.want && founded {
			t.Errorf("%q became %q, founded: %v", c.title, got.Title, founded)
		}
	}
}

func TestATitleThatWasPartedAtACommaIsWhole(t *testing.T) {
	e := listed("Ada Doe", "Ada Doe")
	e.Linked.Title, e.References[0].Title, e.References[0].Venue = "Kites in strong", "Kites in strong", "cold gusts"
	e.References[1].Title = "Kites in strong, cold gusts"
	if got, _ := collection().Entry(e, Lexicon{}); got.Title != e.References[1].Title || got.Venue != "" {
		t.Errorf("got %+v", got)
	}
}

func TestAFewReferencesWithoutAuthorsMakeNoEntry(t *testing.T) {
	for references, want := range map[int]bool{1: false, 2: false, corroborating: true} {
		e := titled(slices.Repeat([]string{"Kites"}, references)...)
		if _, founded := collection().Entry(e, Lexicon{}); founded != want {
			t.Errorf("with %d references: %v", references, founded)
		}
	}
}
