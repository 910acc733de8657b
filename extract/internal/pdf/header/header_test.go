package header

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

func TestCoversChangeOnlyThePage(t *testing.T) {
	const (
		repository = "25b Invented Research Online\n\n14 PlumeNet: Finding Smoke in Aerial Images\n12 Ada Phantom, Ben Notreal\n\n" +
			"10 Phantom, A. (2021). Deposited on 3 March 2023.\nfoot\n9 Ask the library in Lyon, France, about any other use."
		untitled = "25b Invented University Library\n\n10 This copy is for your own study and for nothing else at all.\n10 3 March 2023"
		network  = "7 See discussions, stats, and author profiles for this publication\n16 PlumeNet: Finding Smoke in Aerial Images\n" +
			"7 DOI: 10.13140/RG.2.2.12345.67890\n8 2 authors:\n8 Ada Phantom\n8 Invented Institute, Paris, France"
		summary = "20b Open Archive\n12b Abstract\n10 A model that finds smoke in the pictures of a drone.\n10 To cite this version, ask us."
		rules   = "25b Invented Library\n12b Introduction\n10 Our rules follow.\n12b Abstract\n10 None was given."
		points  = "14 Highlights\n12b PlumeNet: Finding Smoke in Aerial Images\n10 • A small model finds smoke in pictures from the air."
	)
	want, wantRest := read(typeset(plume))
	if want.Title == "" || len(want.Authors) != 2 || len(wantRest) != 3 {
		t.Fatalf("the paper alone gives %+v and %q", want, wantRest)
	}
	for _, covers := range [][]string{
		{repository}, {rules}, {untitled}, {network}, {summary}, {points}, {""}, {network, repository}, {untitled, ""},
	} {
		got, rest := read(typeset(append(covers, plume)...))
		want.TitlePage = len(covers) + 1
		want.Abstract = []doc.Text{doc.OnPage(plumeAbstract, want.TitlePage)}
		if !reflect.DeepEqual(got, want) || !slices.Equal(rest, wantRest) {
			t.Errorf("after %q:\n%+v, %q, want\n%+v", covers, got, rest, want)
		}
	}
}

func TestATitlePageOfItsOwnIsNoCover(t *testing.T) {
	d, _ := read(typeset(plumeTitle+plumeByline, plumeText))
	if d.TitlePage != 1 || len(d.Authors) != 2 || !reflect.DeepEqual(d.Abstract, []doc.Text{doc.OnPage(plumeAbstract, 2)}) {
		t.Errorf("got %+v", d)
	}
}

func TestTitle(t *testing.T) {
	const want = "PlumeNet: Finding Smoke in Aerial Images"
	for name, top := range map[string]string{
		"two lines":             "18b PlumeNet: Finding Smoke\n18b in Aerial Images\n",
		"a footnote's mark":     "18b PlumeNet: Finding Smoke in Aerial Images^∗\n",
		"a subtitle":            "18b PlumeNet:\n14 Finding Smoke in Aerial Images\n",
		"a logo":                "26b plumes\n\n10i Article\n" + plumeTitle,
		"a label":               "20b ORIGINAL RESEARCH ARTICLE\n\n\n" + plumeTitle,
		"a larger journal":      "19 Smoke and Haze Letters\n8 journal homepage: www.example.org\n\n" + plumeTitle,
		"a journal by its form": "24b International Journal of Smoke\n\n\n" + plumeTitle,
	} {
		if d, _ := read(typeset(top + plumeByline + plumeText)); d.Title != want || authorsOf(d) != "Ada Phantom, Ben Notreal" {
			t.Errorf("%s: %q by %q", name, d.Title, authorsOf(d))
		}
	}
}

func TestMetadataCountsOnlyWhereThePageHasIt(t *testing.T) {
	for stated, want := range map[string]string{
		"Microsoft Word - draft7.doc":                            "PlumeNet: Finding Smoke in Aerial Images",
		"PlumeNet: Finding Smoke in Aerial Images: A Case Study": "PlumeNet: Finding Smoke in Aerial Images A Case Study",
	} {
		pages := typeset(plumeTitle + "14 A Case Study\n" + plumeByline + plumeText)
		pages.Info["Title"] = stated
		if d, _ := read(pages); d.Title != want || authorsOf(d) != "Ada Phantom, Ben Notreal" {
			t.Errorf("with %q: %q by %q", stated, d.Title, authorsOf(d))
		}
	}
}

func TestAbstract(t *testing.T) {
	const (
		first  = "We propose a small model that finds smoke in pictures\n"
		second = "which were taken from the air, and it runs on a drone.\n"
		body   = "\n12b 1 Introduction\n10 Smoke rises.\n"
	)
	for name, text := range map[string]string{
		"run in":          "9b Abstract—" + first + "9b " + second + "9b Index Terms—smoke, drones,\n9b haze\n",
		"spaced out":      "9 A B S T R A C T\n9 " + first + "9 " + second,
		"without a label": "\n9b " + first + "9b " + second,
		"in two columns":  "12b Abstract\n9 " + first + "foot\n7 ^∗^Corresponding author\nat 320 100\n9 " + second,
		"before ACM's blocks": "12b ABSTRACT\n9 " + first + "9 " + second + "\n11b CCS CONCEPTS\n9 • Computing → Vision.\n\n" +
			"8b ACM Reference Format:\n8 Ada Phantom. 2021. PlumeNet. In\nat 320 100\n8 Smoke Days. ACM, 9 pages.\n",
	} {
		d, rest := read(typeset(plumeTitle + plumeByline + text + body))
		want := []doc.Text{doc.OnPage(plumeAbstract, 1)}
		if !reflect.DeepEqual(d.Abstract, want) || !slices.Equal(rest, []string{"1 Introduction", "Smoke rises."}) {
			t.Errorf("%s: %+v, then %q", name, d.Abstract, rest)
		}
	}
}

func TestCaptionsAndOtherFootnotesStay(t *testing.T) {
	_, rest := read(typeset(plumeTitle + plumeByline + "\n9 Figure 1: Smoke over Togo.\n" + plumeText +
		"foot\n8 ^∗^Equal contribution.\n8 ^1^We use the Adam optimizer.\n\n7 © 2021 The Authors."))
	if len(rest) != 5 || rest[0] != "Figure 1: Smoke over Togo." || rest[4] != "We use the Adam optimizer." {
		t.Errorf("got %q", rest)
	}
}

func TestShuffledPagesKeepTheirOrder(t *testing.T) {
	parts := strings.Split(plume+"foot\nat 320 60\n8 ^1\n8 ^1^,^2 ,\n12 and\n9 Keywords\n9 Results:\n12 A. -\n8 @\n8 Ada Phantom is with \n"+
		"8 Authors’ addresses:\n8 ACM Reference Format:\n8 Proceedings of\nmargin 8 (Eds.): 2020\n10 Affiliations\n12 ∗ † B", "\n")
	random := rand.New(rand.NewPCG(1, 2))
	page := func() (source string) {
		for range random.IntN(14) {
			source += parts[random.IntN(len(parts))] + "\n"
		}
		return source
	}
	for range 1500 {
		pages := typeset(page(), page(), page())
		all := pages.Lines()
		for _, l := range Read(pages, &doc.Document{}) {
			for len(all) > 0 && !reflect.DeepEqual(all[0], l) {
				all = all[1:]
			}
			if len(all) == 0 {
				t.Fatalf("%q is out of order", l.Text)
			}
			all = all[1:]
		}
	}
}
