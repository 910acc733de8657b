package references

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// All references in these tests are invented.

func parseTexts(texts ...string) []reference {
	var entries []printed
	for _, text := range texts {
		entries = append(entries, printed{text: text})
	}
	return parseAll(entries)
}

func describe(r reference) string {
	return fmt.Sprintf("%s | %s | %d%s | %s", strings.Join(r.Authors, "; "), r.Title, r.Year, r.letter, r.Venue)
}

var styles = []struct{ name, entry, want string }{
	{"ACL", "Jo Doe, Al B. Roe, and Bo van Poe. 2019a. Zorbs swim. In Proceedings of ACL, pages 1–9, Oslo.",
		"Jo Doe; Al B. Roe; Bo van Poe | Zorbs swim | 2019a | Proceedings of ACL"},
	{"ACL, cut short", "Jo Doe, Al Roe, and 25 others. 2024. Zorb2. 5 technical report. Preprint.",
		"Jo Doe; Al Roe | Zorb2. 5 technical report | 2024 | Preprint"},
	{"APA", "Doe, J., Roe, A. B., ... & Poe, B.-C. (2019, May). Zorbs vs. blips. Fish Letters, 3(2), 1999–2004.",
		"J. Doe; A. B. Roe; B.-C. Poe | Zorbs vs. blips | 2019 | Fish Letters"},
	{"natbib", "Jo Doe and Al Roe. Zorbs: A survey. In Bo Poe and Mo Moe, editors, Fish Meeting, volume 3, 2019b.",
		"Jo Doe; Al Roe | Zorbs: A survey | 2019b | Fish Meeting"},
	{"natbib with initials", "J. Doe, A. Roe, et al. Do zorbs swim? arXiv preprint arXiv:2001.01999, 2020.",
		"J. Doe; A. Roe | Do zorbs swim? | 2020 | arXiv"},
	{"ICML", "Doe, J. P. and tau Roe, W. A study of zorbs, 2019.", "J. P. Doe; W. tau Roe | A study of zorbs | 2019 | "},
	{"old ICML", "Doe, Jo, Roe, Al B, and Poe, Bo. Zorbs swim. In FISH, 2015.", "Jo Doe; Al B Roe; Bo Poe | Zorbs swim | 2015 | FISH"},
	{"ACM", "Jo Doe and Al Roe. 2019. Why swim? A study of zorbs. Fish Surveys 5, 2 (2019), 1–9.",
		"Jo Doe; Al Roe | Why swim? A study of zorbs | 2019 | Fish Surveys"},
	{"IEEE", "J. Doe and A.-B. Roe, “On “deep,” wet zorbs,” IEEE Trans. Fish, vol. 3, pp. 2001–2009, Jul. 2019.",
		"J. Doe; A.-B. Roe | On “deep,” wet zorbs | 2019 | IEEE Trans. Fish"},
	{"IEEE book", "J. Doe, Zorb Breeding and Blip Care. Fish Press, 2006.", "J. Doe | Zorb Breeding and Blip Care | 2006 | Fish Press"},
	{"LNCS", "Doe, J., Roe, A.B.: Zorbs swim. In: Poe, B. (eds.) FISH, pp. 1–9. Springer (2019)",
		"J. Doe; A.B. Roe | Zorbs swim | 2019 | FISH"},
	{"LNCS, with the citing pages", "Doe, J., et al.: Zorbs swim (2023) 4, 5", "J. Doe | Zorbs swim | 2023 | "},
	{"Springer", "Doe J, De Roe AB (2019) Zorbs swim. Fish Lett 3(2):1–9", "J Doe; AB De Roe | Zorbs swim | 2019 | Fish Lett"},
	{"Elsevier", "J. Doe, A.B. Roe, Zorbs, blips, and fish, J. Fish. Res. 54 (1) (2021) 137–178.",
		"J. Doe; A.B. Roe | Zorbs, blips, and fish | 2021 | J. Fish. Res"},
	{"Elsevier, a meeting", "J. Doe, Deep Zorbs, in: Fish Meeting, 2019, pp. 1–9.", "J. Doe | Deep Zorbs | 2019 | Fish Meeting"},
	{"Harvard", "Doe, J.A., Roe, B., 2016. Zorbs swim. Fish Lett. 3, 1–9.", "J.A. Doe; B. Roe | Zorbs swim | 2016 | Fish Lett"},
	{"Vancouver", "Doe J, Roe AB Jr, Zorb Study Group, et al. 2018 guidelines for zorbs. J Fish. 2019 Mar 7;21:1991-1998.",
		"J Doe; AB Roe; Zorb Study Group | 2018 guidelines for zorbs | 2019 | J Fish"},
	{"Nature", "Doe, J. A. & Roe, B. Zorbs and blips. Nat. Fish 5, 2011 (1996).", "J. A. Doe; B. Roe | Zorbs and blips | 1996 | Nat. Fish"},
	{"MDPI", "Doe, J.A.; Roe, B. Big Zorbs and Small Blips. Fishes 2016, 6, 2045. [CrossRef]",
		"J.A. Doe; B. Roe | Big Zorbs and Small Blips | 2016 | Fishes"},
	{"Frontiers", "Doe, J., and Roe, B. (2014). “Zorbs swim,” in Fish Meeting, eds B. Poe (Oslo), 1–9.",
		"J. Doe; B. Roe | Zorbs swim | 2014 | Fish Meeting"},
	{"AAAI", "Doe, J. P.; and Roe, B. 2015. Zorb: A Method. In FISH.", "J. P. Doe; B. Roe | Zorb: A Method | 2015 | FISH"},
	{"Chicago", "Doe, Jo Ann, Al Roe, and Bo Poe. 2019. “Zorbs Swim.” Fish Review 3 (2): 1–9.",
		"Jo Ann Doe; Al Roe; Bo Poe | Zorbs Swim | 2019 | Fish Review"},
	{"first author inverted", "Doe, J., A. Roe, and B. Poe (2019). Zorbs swim.", "J. Doe; A. Roe; B. Poe | Zorbs swim | 2019 | "},
	{"AMS", "Jo Doe, Zorb: a tool, Fish Letters 3 (2016), no. 2, 10–19.", "Jo Doe | Zorb: a tool | 2016 | Fish Letters"},
	{"SIAM", "J. Doe, Zorbs swim, tech. rep., 2015.", "J. Doe | Zorbs swim | 2015 | tech. rep"},
	{"physics", "J. Doe and A. Roe, Phys. Fish B 12, 345 (2001).", "J. Doe; A. Roe |  | 2001 | Phys. Fish B"},
	{"only a meeting", "Doe, J. In Proceedings of FISH 1–9 (2015).", "J. Doe |  | 2015 | Proceedings of FISH"},
	{"a stray full stop", "Jo Doe, Al Kr. Roe, Mo Moe, and Bo Poe. Zorbs swim, 2019.",
		"Jo Doe; Al Kr Roe; Mo Moe; Bo Poe | Zorbs swim | 2019 | "},
	{"an organisation", "Ministry of Fish and Zorbs. 2010. A plan. URL https://example.org/2017/ [accessed 2018-10-23]",
		"Ministry of Fish and Zorbs | A plan | 2010 | "},
	{"a company", "Zorb AI. Zorb 3.5 model card, 2024.", "Zorb AI | Zorb 3.5 model card | 2024 | "},
	{"a page without authors", "Zorb toolkit. https://example.org/zorb, 2023.", " | Zorb toolkit | 2023 | "},
	{"a year without authors", "2024. The road to zorbs. https://example.org.", " | The road to zorbs | 2024 | "},
}

func TestStyles(t *testing.T) {
	for _, s := range styles {
		if got := describe(parseTexts(s.entry)[0]); got != s.want {
			t.Errorf("%s:\ngot  %s\nwant %s", s.name, got, s.want)
		}
	}
}

func TestADashRepeatsTheAuthors(t *testing.T) {
	for _, second := range []string{"——, “Blips dive,” 2020.", "———. 2020. Blips dive.", "--- (2020). Blips dive.", ", “Blips dive,” 2020."} {
		got := describe(parseTexts("J. Doe and A. Roe, “Zorbs swim,” 2019.", second)[1])
		if want := "J. Doe; A. Roe | Blips dive | 2020 | "; got != want {
			t.Errorf("%s: got %s", second, got)
		}
	}
}

func TestHundredsOfAuthorsAreKept(t *testing.T) {
	for _, name := range []string{"Jo Doe, ", "Doe, J., ", "J. Doe, ", "Doe J, "} {
		r := parseTexts(strings.Repeat(name, 700) + "et al. Zorbs swim, 2023.")[0]
		if len(r.Authors) != 700 || r.Title != "Zorbs swim" {
			t.Errorf("%q: %d authors of %q", name, len(r.Authors), r.Title)
		}
	}
}

func TestAListThatIsCutShortSaysSo(t *testing.T) {
	for authors, want := range map[string]bool{
		"Jo Doe, Al Roe, et al.": true, "Doe, J., et al.:": true, "Jo Doe, Al Roe, and 25 others.": true, "Jo Doe and Al Roe.": false,
	} {
		if r := parseTexts(authors + " Zorbs swim far. In FISH, 2019.")[0]; r.EtAl != want {
			t.Errorf("%s: got %+v", authors, r)
		}
	}
}

func TestIdentifiers(t *testing.T) {
	for source, want := range map[string]string{
		"[doi: 10.1234/AB.12]":               "10.1234/ab.12",
		"doi: 10.1007/978-3-000-00000-0 25.": "10.1007/978-3-000-00000-0_25",
		"doi: 10.1162/tacl a 99999.":         "10.1162/tacl_a_99999",
		"CoRR, abs/2101.99999v2, 2021.":      "2101.99999",
		"arXiv preprint: 2101.99999":         "2101.99999",
		"arXiv.org, 2101.99999, 2021.":       "2101.99999",
	} {
		if r := parseTexts("Jo Doe. Zorbs swim. " + source)[0]; r.DOI+r.ArXiv != want {
			t.Errorf("%s: got %q and %q", source, r.DOI, r.ArXiv)
		}
	}
}

func TestScrambledEntriesYieldOnlyTheirOwnWords(t *testing.T) {
	var all []string
	for _, s := range styles {
		all = append(all, strings.Fields(s.entry)...)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		var chosen []string
		for range random.IntN(5) {
			at := random.IntN(len(all) - 4)
			chosen = append(chosen, all[at:at+1+random.IntN(4)]...)
		}
		text := strings.Join(chosen, " ")
		r := parseTexts(text)[0]
		for _, w := range splitWords(r.Title) {
			if !strings.Contains(text, w.text) && w.text != "," {
				t.Fatalf("%q has the title %q", text, r.Title)
			}
		}
	}
}

func TestAVolumeTellsTheYearOfAMeetingThatWasListedLate(t *testing.T) {
	const neurips = "Advances in Neural Information Processing Systems"
	for source, want := range map[string]int{
		neurips + ", 36, 2024.": 2023, "In NeurIPS, vol. 36, 2024.": 2023, neurips + " 37, 2024.": 2024, neurips + ", 2024.": 2024,
		"Fish Letters, 36, 2024.": 2024,
	} {
		if r := parseTexts("Jo Doe and Al Roe. Zorbs swim. " + source)[0]; r.Year != want || r.printedYear != 2024 {
			t.Errorf("%s: got %d, and citations say %d", source, r.Year, r.printedYear)
		}
	}
}
