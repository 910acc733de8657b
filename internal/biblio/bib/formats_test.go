package bib

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// All works in these tests are invented.
var kites = Item{
	ID: "vries-kitenet", Comments: []string{"Hits@10:\nchecked"},
	Entry: Entry{
		Title: "KiteNet: 100% of R&D", Authors: []string{"Jörg de Vries", "Ada Okafor Jr.", "Kite Team"},
		Year: 2019, Venue: "ICML", DOI: "10.1000/kite_1", ArXiv: "1901.00001",
	},
}

func TestBibTeX(t *testing.T) {
	const want = `% Hits at 10: checked
@inproceedings{vries-kitenet,
  author        = {de Vries, J{\"{o}}rg and Okafor, Jr., Ada and {Kite Team}},
  title         = {{KiteNet: 100\% of R\&D}},
  booktitle     = {International Conference on Machine Learning (ICML)},
  year          = {2019},
  doi           = {10.1000/kite_1},
  eprint        = {1901.00001},
  archivePrefix = {arXiv},
}

@misc{gusts,
  title         = {{Gusts}},
  eprint        = {2001.00002},
  archivePrefix = {arXiv},
  howpublished  = {arXiv:2001.00002},
}
`
	if diff := cmp.Diff(want, BibTeX(kites, Item{ID: "gusts", Entry: Entry{Title: "Gusts", ArXiv: "2001.00002"}})); diff != "" {
		t.Error(diff)
	}
}

func TestRIS(t *testing.T) {
	const want = "TY  - CPAPER\nID  - vries-kitenet\nAU  - de Vries, Jörg\nAU  - Okafor, Ada, Jr.\nAU  - Kite Team,\n" +
		"TI  - KiteNet: 100% of R&D\nT2  - International Conference on Machine Learning (ICML)\nPY  - 2019\nDO  - 10.1000/kite_1\n" +
		"UR  - https://arxiv.org/abs/1901.00001\nN1  - Hits@10: checked\nER  - \n\n"
	if diff := cmp.Diff(want, RIS(kites)); diff != "" {
		t.Error(diff)
	}
}

func TestCSL(t *testing.T) {
	const text = `[{"id": "vries-kitenet", "type": "paper-conference", "title": "KiteNet: 100% of R&D",
		"author": [{"family": "de Vries", "given": "Jörg"}, {"family": "Okafor", "given": "Ada", "suffix": "Jr."},
			{"literal": "Kite Team"}],
		"issued": {"date-parts": [[2019]]}, "container-title": "International Conference on Machine Learning (ICML)",
		"DOI": "10.1000/kite_1", "URL": "https://arxiv.org/abs/1901.00001", "note": "Hits@10:\nchecked"}]`
	var want, got any
	for text, into := range map[string]*any{text: &want, CSL(kites): &got} {
		if err := json.Unmarshal([]byte(text), into); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAWorkStandsOnceAndAKeyMeansOneWork(t *testing.T) {
	item := func(id, title string, comments ...string) Item {
		return Item{ID: id, Entry: Entry{Title: title}, Comments: comments}
	}
	got := Distinct([]Item{item("k", "Kites", "a"), item("k", "Other kites"), item("k", "KITES", "a", "b"), item("k", "Other kites")})
	want := []Item{item("k", "Kites", "a", "b"), item("k-2", "Other kites", "Check: another work has the key k.")}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestSame(t *testing.T) {
	by := func(title, author string) Entry { return Entry{Title: title, Authors: []string{author}} }
	for _, c := range []struct {
		a, b Entry
		want bool
	}{
		{a: by("Deep networks for flying kites at night", "A Doe"), b: by("Deep Nets for Flying Kites at Night.", "B Roe"), want: true},
		{a: by("KiteNet: flying", "J M?ller"), b: by("Kitenet: a revised title", "Jana Müller"), want: true},
		{a: by("Zorb-2 technical report", "ZorbAI"), b: by("Zorb-2 Technical Report", "A Doe"), want: true},
		{a: by("KiteNet: flying", "A Doe"), b: by("KiteNet++: flying higher", "A Doe")},
		{a: by("Kites", "A Li"), b: by("Kites", "A Lu")},
		{a: Entry{}, b: Entry{}},
	} {
		if Same(c.a, c.b) != c.want {
			t.Errorf("Same(%v, %v) is not %v", c.a, c.b, c.want)
		}
	}
}

func TestBibTeXKeepsTheUsersSplitsAndEveryAccent(t *testing.T) {
	got := BibTeX(Item{Entry: Entry{
		Title:   "O(n²) with ℓ₁",
		Authors: []string{"Lina Ben Fictif", "Kite Watch", "Hal Phantom", "Jan Zmyślęcki", "Thị Tưởng", "Đan Ưng"},
		Splits:  []string{"Ben Fictif, Lina", "{Kite Watch}", "Phantom, III, Hal"},
	}})
	for _, want := range []string{
		`{Ben Fictif, Lina and {Kite Watch} and Phantom, III, Hal and Zmy{\'{s}}l{\k{e}}cki, Jan and T{ư}{ở}ng, Th{\d{i}} and ` +
			`{\relax Ư}ng, {\DJ}an}`,
		`{{O(n{$^2$}) with {$\ell$}{$_1$}}}`, `@preamble{{\ProvideTextCommandDefault{\DJ}{D}`, `\detokenize{ở}`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %s in\n%s", want, got)
		}
	}
}
