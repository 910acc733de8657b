package affiliation

import (
	"fmt"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

func at(affiliation string) []doc.Affiliation { return []doc.Affiliation{{Text: affiliation}} }

func TestInText(t *testing.T) {
	for text, want := range map[string]string{
		"Tsinghua University":                     "[CN]",
		"Georgia Institute of Technology":         "[US]",
		"Invented Lab, Zürich, Switzerland":       "[CH]",
		"Google, France; Invented Lab (UK)":       "[FR GB]",
		"Invented Lab, New Mexico":                "[US]",
		"Chad Invented Lab":                       "[]",
		"Department of Computer Science":          "[]",
		strings.Repeat("zorb ", 199) + "Portugal": "[PT]",
		strings.Repeat("zorb ", 200) + "Portugal": "[]",
	} {
		if got := fmt.Sprint(InText(text)); got != want {
			t.Errorf("%.50q: got %s, want %s", text, got, want)
		}
	}
}

func TestOfAuthor(t *testing.T) {
	for _, c := range []struct {
		author doc.Author
		want   string
	}{
		{author: doc.Author{Email: "x@invented.ac.uk."}, want: "[GB]"},
		{author: doc.Author{Email: "x@invented.edu"}, want: "[US]"},
		{author: doc.Author{Email: "x@invented.ai"}, want: "[]"},
		{author: doc.Author{Email: "x@hotmail.fr"}, want: "[]"},
		{author: doc.Author{Email: "x@fb.com"}, want: "[US]"},
		{author: doc.Author{Name: "Baidu"}, want: "[CN]"},
		{author: doc.Author{Name: "Baidu", Affiliations: at("Invented Lab")}, want: "[]"},
		{author: doc.Author{Email: "x@microsoft.com", Affiliations: at("Microsoft Research Asia")}, want: "[CN]"},
		{author: doc.Author{Email: "x@invented.pt", Affiliations: at("Spain, Portugal")}, want: "[PT ES]"},
		{author: doc.Author{Email: "x@invented.pt", Affiliations: at("Spain")}, want: "[PT ES]"},
		{author: doc.Author{Affiliations: []doc.Affiliation{{Text: "Google", Country: "CH"}}}, want: "[CH]"},
		{author: doc.Author{Affiliations: []doc.Affiliation{{Text: "Georgia Institute of Technology", Country: "GE"}}}, want: "[US]"},
	} {
		if got := fmt.Sprint(ofAuthor(c.author)); got != c.want {
			t.Errorf("%+v: got %s, want %s", c.author, got, c.want)
		}
	}
}

func TestTheFirstAuthorSharesAnOnlyCountry(t *testing.T) {
	nowhere, spain, peru := doc.Author{}, doc.Author{Affiliations: at("Spain")}, doc.Author{Affiliations: at("Peru")}
	for want, authors := range map[string][]doc.Author{
		"[ES] first ES":    {nowhere, spain, spain},
		"[ES PE] first ":   {nowhere, spain, peru},
		"[PE ES] first PE": {peru, spain},
	} {
		all, first := Countries(&doc.Document{Authors: authors})
		if got := fmt.Sprintf("%v first %s", all, first); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
