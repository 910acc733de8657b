package consensus

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/markergraph/markergraph/internal/biblio/bib"
)

// All works in these tests are invented.

func titled(titles ...string) (e Evidence) {
	for _, title := range titles {
		e.References = append(e.References, bib.Entry{Title: title})
	}
	e.Linked.Title = titles[0]
	return e
}

func TestTitle(t *testing.T) {
	named := titled("Zorbqa: questions on the zorb")
	named.Names = []string{"ZorbQA (Doe 2020)"}
	report := titled("Zorb-4 technical report", "Zorb-4 technical report", "ZORB-4 technical report", "Zorb-4 Technical Report")
	damaged := titled("Kites by Poincar? maps", "Kites by Poincar? maps", "Kites by Poincaré maps")
	upperCase := titled("ZORBGEN: THE KITE'S 3D PATH IN A RNN-BASED WORLD")
	upperCase.Sentences = []string{upperCase.Linked.Title, "ZorbGen follows a kite."}
	broken := titled("GENERA-TIVE KITES BY PRE-TRAINING")
	broken.Sentences = []string{"Generative kites need pretraining, and then training."}
	for want, e := range map[string]Evidence{
		"Generative Kites by Pre-Training":                 broken,
		"ZorbGen: The Kite's 3D Path in a RNN-Based World": upperCase,
		"ZORB-4 Technical Report":                          report,
		"Flying of Kites":                                  titled("FLYING OF KITES", "Flying Of Kites", "Flying of kites", "Flying of Kites."),
		"Kites by Poincaré maps":                           damaged,
		"Do kites fly? A study":                            titled("Do kites fly? A study", "Do kites fly? A study", "Do kites fly a study"),
		"Kites that fly far":                               titled("Kites that fly far. In Conference on Kites (COK)"),
		"Kites that fly far. I. Basics":                    titled("Kites that fly far. I. Basics"),
		"Are kites done?":                                  titled("Are kites done? arXiv preprint"),
		"Zorb2.5 technical report":                         titled("Zorb2. 5 technical report"),
		"The high kite":                                    titled(`The" high" kite`),
		"Kites in O(n²)":                                   titled("Kites in O(n2)", "Kites in O(n2)", "Kites in O(n²)"),
		"ZorbQA: questions on the zorb":                    named,
	} {
		if got := e.Entry().Title; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func listed(lists ...string) (e Evidence) {
	for _, list := range lists {
		e.References = append(e.References, bib.Entry{Authors: strings.Split(list, ", ")})
	}
	return e
}

func TestAuthors(t *testing.T) {
	const ten = "A. Ba, A. Ca, A. Da, A. Fa, A. Ga, A. Ha, A. Ja, A. Ka, A. La, A. Ma"
	for want, e := range map[string]Evidence{
		"Ada Okafor, Jana Müller":       listed("A Okafor, J M?ller", "A Okafor, J M?ller", "Ada Okafor, J Muller", "A. Okafor, Jana Müller"),
		"T.-Y. Doe, M. Z. Roe":          listed("T.-Y Doe, MZ Roe, et al"),
		"A. Doe and perhaps others":     listed("A Doe", "A Doe", "A Doe", "A Doe, B Roe", "A Doe, C Poe"),
		"Ada Doe-Roe":                   listed("Ada Doe- Roe"),
		"J. Müller":                     listed("J Müller", "J Müller", "J Müller", "J Müller", "J Müller", "Jana Mller"),
		"ZorbAI":                        listed("R. ZorbAI", "R ZorbAI"),
		"A. Doe, B. Roe":                listed("A Doe, B Roe", "A Doe, B Roe", "A Doe, B Roe, Kite Lab"),
		"A. Doe, B. Roe, C. Poe":        listed("A Doe", "A Doe, B Roe, C Poe", "A Doe, B Roe, C Poe", "Roe Doe, Poe Kite, Flying"),
		"T.-S. Doe, B. Roe, C. Van Poe": listed("Bo Tat-Seng Doe, Cy Roe, Van Poe, Cy", "T.-S Doe, B Roe, C Van, Poe"),
		ten + ", A. Na":                 listed(ten, ten, ten, ten, ten+", A. Na"),
		ten + " and perhaps others":     listed(ten, ten),
	} {
		got := e.Entry()
		text := strings.Join(got.Authors, ", ")
		if got.Cut {
			text += " and perhaps others"
		}
		if text != want {
			t.Errorf("got %q, want %q", text, want)
		}
	}
}

func TestAListThatEndsInEtAlIsNotWhole(t *testing.T) {
	const two, three = "Ada Doe, Bo Roe", "Ada Doe, Bo Roe, Cy Poe"
	cut := listed(two, two, two, two)
	cut.References[0].EtAl = true
	if got := cut.Entry(); len(got.Authors) != 2 || !got.EtAl {
		t.Errorf("got %+v", got)
	}
	whole := listed(two, two, two, three)
	for i := range 3 {
		whole.References[i].EtAl = true
	}
	if got := whole.Entry(); len(got.Authors) != 3 || got.EtAl {
		t.Errorf("got %+v", got)
	}
}

func TestVenueYearAndIdentifiers(t *testing.T) {
	preprint := bib.Entry{Venue: "arXiv preprint", Year: 2014}
	for _, c := range []struct {
		linked     bib.Entry
		references []bib.Entry
		want       bib.Entry
	}{
		{
			linked:     bib.Entry{Year: 2014, ArXiv: "1412.0001", DOI: "10.18653/v1/p15-9999"},
			references: []bib.Entry{preprint, preprint, {Venue: "Proc. of the Int. Conf. on Learning Representations", Year: 2015}},
			want:       bib.Entry{Venue: "ICLR", Year: 2015, ArXiv: "1412.0001"},
		},
		{
			linked:     bib.Entry{Year: 1999, DOI: "10.1000/kl.7"},
			references: []bib.Entry{{Venue: "Kite letters, vol", Year: 1999}, {Venue: "Kite Letters 12(3)", ArXiv: "2101.00001"}},
			want:       bib.Entry{Venue: "Kite Letters", Year: 1999, DOI: "10.1000/kl.7"},
		},
		{
			linked:     bib.Entry{Year: 2022},
			references: []bib.Entry{{Venue: "ICML", Year: 2004}, {Venue: "ICML", Year: 2004}, {Venue: "Proceedings of the", Year: 2022}},
			want:       bib.Entry{Venue: "ICML", Year: 2022},
		},
		{
			linked:     bib.Entry{Year: 2020, ArXiv: "2011.00001"},
			references: []bib.Entry{{Venue: "CVPR"}, {Venue: "arXiv", Year: 2020}},
			want:       bib.Entry{Year: 2020, ArXiv: "2011.00001"},
		},
		{
			linked: bib.Entry{Year: 1997, DOI: "10.1000/cok.7"},
			references: []bib.Entry{
				{Venue: "Kite Letters", Year: 1997}, {Venue: "Kite Letters", Year: 1997}, {Venue: "Proc. COK", Year: 1995, DOI: "10.1000/cok.7"},
			},
			want: bib.Entry{Venue: "Kite Letters", Year: 1997},
		},
		{
			linked:     bib.Entry{Year: 2018},
			references: []bib.Entry{{Venue: "ICLR", Year: 2018}, {Venue: "ICLR", Year: 2018}, {Venue: "ICLR Workshop", Year: 2018}},
			want:       bib.Entry{Venue: "ICLR Workshops", Year: 2018},
		},
		{
			linked:     bib.Entry{Year: 2023},
			references: []bib.Entry{{Venue: "2024 IEEE Conference on Robotics and Automation", Year: 2023}},
			want:       bib.Entry{Venue: "ICRA", Year: 2024},
		},
		{references: []bib.Entry{{Venue: "EMNLP"}, {Venue: "Findings of the ACL: EMNLP"}}, want: bib.Entry{Venue: "Findings of EMNLP"}},
		{references: []bib.Entry{{Venue: "InProceedings of KITE"}}, want: bib.Entry{Venue: "Proceedings of KITE"}},
		{linked: bib.Entry{DOI: "10.1109/kite.2004.1334462.6"}},
		{references: []bib.Entry{{Venue: "IJ-CAI"}}, want: bib.Entry{Venue: "IJCAI"}},
		{references: []bib.Entry{{Venue: "Conference on Kites Oslo, Norway"}}},
		{linked: bib.Entry{DOI: `10.1000/kl-6\1`}},
		{references: []bib.Entry{{Venue: "Stacked kite autoencoders"}}},
		{references: []bib.Entry{{Venue: "Proc. 5th Workshop Detect"}}},
		{references: []bib.Entry{{Venue: "Proc. 28th Int. Joint Conf"}}},
		{references: []bib.Entry{{Venue: "Conference Name: Kite Letters"}}, want: bib.Entry{Venue: "Kite Letters"}},
		{references: []bib.Entry{{Venue: "Kite Fusion"}, {Venue: "Kite Fusion"}}, want: bib.Entry{Venue: "Kite Fusion"}},
		{references: []bib.Entry{{Venue: "Proc. of KITE of KITEOslo, Norway"}}, want: bib.Entry{Venue: "Proc. of KITE"}},
		{
			references: []bib.Entry{{Venue: "Proceedings of the Workshop on Kites the Workshop on KitesOslo, Norway", Year: 2004}},
			want:       bib.Entry{Venue: "Proceedings of the Workshop on Kites"},
		},
	} {
		if diff := cmp.Diff(c.want, Evidence{Linked: c.linked, References: c.references}.Entry()); diff != "" {
			t.Error(diff)
		}
	}
}

func TestTheUsersMetadataWins(t *testing.T) {
	read := bib.Entry{Title: "Kites", Authors: []string{"A. Doe"}, Venue: "ICML", Year: 2019, DOI: "10.1000/k1"}
	told := bib.Entry{
		Title: "On kites", Authors: []string{"Bo Ben Roe"}, Splits: []string{"Ben Roe, Bo"}, Venue: "JMLR", Year: 2021, DOI: "10.1000/k2",
	}
	e := Evidence{Linked: told, Own: &read, References: []bib.Entry{read, read}, Placed: true, Stated: []string{"title", "authors", "doi"}}
	if diff := cmp.Diff(told, e.Entry()); diff != "" {
		t.Error(diff)
	}
}

func TestTheFirstPageOutranksReferences(t *testing.T) {
	const cited = "Ada Doe, Cy Poe"
	for _, c := range []struct {
		own      string
		byGrobid bool
		want     string
	}{
		{own: "A. Doe, Bo Roe, Cy Poe", want: "Ada Doe, Bo Roe, Cy Poe"},
		{own: "Kite Flying", want: cited},
		{own: "Ada Doe, Google Brain, Cy Poe", byGrobid: true, want: cited},
		{own: "Ada Doe, Cy Poe, Santa Cruz", byGrobid: true, want: cited},
		{own: "Ada Doe", byGrobid: true, want: cited},
	} {
		e := listed(cited, cited, cited, cited)
		e.Own, e.ByGrobid = &bib.Entry{Authors: strings.Split(c.own, ", ")}, c.byGrobid
		if got := strings.Join(e.Entry().Authors, ", "); got != c.want {
			t.Errorf("%s: got %s", c.own, got)
		}
	}
}

func TestOtherReferencesMendALostLetter(t *testing.T) {
	lexicon := Lexicon{}
	lexicon.Learn(bib.Entry{Title: "Poincaré maps", Authors: []string{"Jana Müller", "Bo Lü", "Cy Liú", "Di Roevi’c"}})
	got := lexicon.Mend(bib.Entry{
		Title: "Why kites? Poincar?'s answer", Authors: []string{"K. M?ller", "A. L?", "Bo L?", "Jana Mller", "Cy Li", "Di Roevic"},
	})
	want := bib.Entry{
		Title: "Why kites? Poincaré's answer", Authors: []string{"K. Müller", "A. L?", "Bo Lü", "Jana Müller", "Cy Li", "Di Roevic"},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestTheOrderOfReferencesDoesNotMatter(t *testing.T) {
	text := func(options ...string) *rapid.Generator[string] {
		return rapid.OneOf(rapid.SampledFrom(options), rapid.String())
	}
	reference := rapid.Custom(func(t *rapid.T) bib.Entry {
		return bib.Entry{
			Title:   text("KiteNet: flying", "Kitenet: Flying", "KITENET FLYING").Draw(t, "title"),
			Authors: rapid.SliceOfN(text("A Doe", "Ada Doe", "B Roe", "B R?e"), 0, 4).Draw(t, "authors"),
			Venue:   text("ICML", "CoRR", "Kite Letters").Draw(t, "venue"), Year: rapid.IntRange(2018, 2020).Draw(t, "year"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		e := Evidence{References: rapid.SliceOfN(reference, 1, 8).Draw(t, "references"), Names: []string{rapid.String().Draw(t, "name")}}
		e.Linked = e.References[0]
		want := e.Entry()
		slices.Reverse(e.References)
		if diff := cmp.Diff(want, e.Entry()); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestWhatGrobidMisreadsIsLeftOut(t *testing.T) {
	for list, want := range map[string]string{
		"Ada Doe, Bo Roe, I Poe, U V Moe, S Zoe": "Ada Doe, Bo Roe",
		"Ada Doe, B Roe, Cy Poe":                 "Ada Doe, B. Roe, Cy Poe",
		"R Ada, Bo Doe, Cy Roe, Poe":             "",
		"T Ada, Bo C Roeman Doe":                 "",
		"Doe Ada Dos, Bo Roe":                    "",
		"D, Le Doe":                              "",
		"ZorbAI, Ada Doe":                        "ZorbAI, Ada Doe",
		"Ada Doe, Gan Kite":                      "Ada Doe",
		"Ada Doe, Bo Roe, Cy Poe, Bo Roe":        "Ada Doe, Bo Roe, Cy Poe",
		"Ada Hs Doe, Md Roe, Bvk Poe":            "Ada H. S. Doe, Md Roe, B. V. K. Poe",
		"M Contributors":                         "",
		"Tim O 'kite, Al Mckite":                 "Tim O'Kite, Al McKite",
	} {
		if got := strings.Join(FromGrobid(bib.Entry{Title: "Kite GAN", Authors: strings.Split(list, ", ")}).Authors, ", "); got != want {
			t.Errorf("%s: got %q", list, got)
		}
	}
	if got := FromGrobid(bib.Entry{Title: "KITE -Non- Local Gusts"}).Title; got != "KITE - Non-Local Gusts" {
		t.Errorf("got %q", got)
	}
}

func TestASuperscriptStaysInItsName(t *testing.T) {
	for text, want := range map[string]string{
		"Z 2 Net: kites": "Z2Net: kites", "Z 2 -Net: kites": "Z2-Net: kites",
		"Zorb 2: a": "Zorb 2: a", "ZORB -5: kites": "ZORB-5: kites",
	} {
		if got := FromGrobid(bib.Entry{Title: text}).Title; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAuthorsWhoJoinedALaterVersionCountAndEditorsDoNot(t *testing.T) {
	const old, later, edited = "Ada Doe, Cy Poe", "Ada Doe, Bo Roe, Cy Poe", "A Doe, C Poe, I Moe, U Zoe, S Loe"
	for want, e := range map[string]Evidence{later: listed(old, old, old, old, later, later), old: listed(old, old, old, edited, edited)} {
		if got := strings.Join(e.Entry().Authors, ", "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestReferencesToAnOlderVersionDoNotOutvoteAConfirmedFirstPage(t *testing.T) {
	const old, own = "Ada Doe, Cy Poe", "Ada Doe, Bo Roe, Cy Poe"
	e := listed(old, old, old, old, own, own)
	e.Own, e.ByGrobid = &bib.Entry{Authors: strings.Split(own, ", ")}, true
	if got := strings.Join(e.Entry().Authors, ", "); got != own {
		t.Errorf("got %s", got)
	}
}

func TestAReferenceThatRanOnIsLeftOut(t *testing.T) {
	e := listed("Ada Doe", "A Doe, B Roe, C Poe")
	e.Linked = bib.Entry{Venue: "ICML", Year: 2020}
	e.References[0].Year, e.References[1].Year, e.References[1].Venue = 2020, 2007, "ICML"
	if diff := cmp.Diff(bib.Entry{Authors: []string{"Ada Doe"}, Year: 2020}, e.Entry()); diff != "" {
		t.Error(diff)
	}
}

func TestAVenueInTheTitleOutvotesAStray(t *testing.T) {
	references := append(slices.Repeat([]bib.Entry{{Venue: "Kite", Year: 1999}}, 5), bib.Entry{Venue: "ICML", Year: 2000})
	linked := bib.Entry{Title: "The KITE-8 report", Venue: "ICML", Year: 2000}
	if got := (Evidence{Linked: linked, References: references}).Entry(); got.Venue != "" || got.Year != 1999 {
		t.Errorf("got %+v", got)
	}
}

func TestAnAuthorIsNoVenue(t *testing.T) {
	r := bib.Entry{Authors: []string{"Zorb Contributors"}, Venue: "Zorb Contributors"}
	if got := (Evidence{References: []bib.Entry{r, r}}).Entry(); got.Venue != "" {
		t.Errorf("got %+v", got)
	}
}
