package markers

import (
	"slices"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
)

func correctable() []group {
	twins := []*invent.Paper{invent.New("Twin", "Alpha", 2015, "", ""), invent.New("Twin", "Beta", 2015, "", "")}
	return []group{
		method(3, "ZorbNet"), method(1, "ZorbNet-50"), method(2, "Quux", twins...), method(3, "QX"), dataset(1, "Junk"), metric(1, "flux"),
	}
}

func TestCorrections(t *testing.T) {
	for text, want := range map[string]string{
		"# nothing":                                 "Junk 1 | Quux 2 | QX 3 | ZorbNet 4 | flux 1",
		"\ufeffsplit ZorbNet-50\r\n":                "Junk 1 | Quux 2 | QX 3 | ZorbNet 3 | ZorbNet-50 1 | flux 1",
		"Merge QX -> Quux":                          "Junk 1 | Quux 5 | ZorbNet 4 | flux 1",
		"merge ZorbNet-50 → QX\nsplit ZorbNet-50":   "Junk 1 | Quux 2 | QX 4 | ZorbNet 3 | flux 1",
		"rename metrics: flux => Flux Rate":         "Junk 1 | Quux 2 | QX 3 | ZorbNet 4 | Flux Rate 1",
		"rename flux => Quux":                       "Junk 1 | Quux 2 | QX 3 | ZorbNet 4 | Quux 1",
		"ignore “Junk”\rignore zorbnet50":           "Quux 2 | QX 3 | flux 1",
		"kind QX => Dataset":                        "Junk 1 | QX 3 | Quux 2 | ZorbNet 4 | flux 1",
		"kind QX => metric\nrename metric: QX => Q": "Junk 1 | Quux 2 | ZorbNet 4 | flux 1 | Q 3",
		"drop ZorbNet-50 => User Aaq":               "Junk 1 | Quux 2 | QX 3 | ZorbNet 3 | flux 1",
		"drop Junk => User Ajq\nkind Junk => task":  "Quux 2 | QX 3 | ZorbNet 4 | flux 1",
		"ignore Flim\nrename Junk => Flim":          "Quux 2 | QX 3 | ZorbNet 4 | flux 1",
	} {
		if r := link(text, correctable()...); summary(r) != want || len(r.Problems) > 0 {
			t.Errorf("%q: got %q, %q", text, summary(r), r.Problems)
		}
	}
	for _, verb := range []string{"origin", "pin"} {
		if got := proposals(link(verb+" Quux => user aaq", correctable()...)); got != "[User Aaq{method:quux 0 false true}]" {
			t.Errorf("%s gives %s", verb, got)
		}
	}
}

func TestAChangedKindJoinsTheMarkerThatHasIt(t *testing.T) {
	groups := []group{method(4, "Zorb", alpha), dataset(3, "Zorb", beta).callingItADataset()}
	if got := summary(link("", groups...)); got != "Zorb 3 | Zorb 4" {
		t.Fatalf("without a correction: %q", got)
	}
	if r := link("kind method: Zorb => dataset", groups...); summary(r) != "Zorb 7" || r.Markers[0].Key != "dataset:zorb" {
		t.Errorf("got %q, with the key %s", summary(r), r.Markers[0].Key)
	}
}

func TestADroppedUseTakesOnlyItsOwnVotesAlong(t *testing.T) {
	both := method(1, "Zorb", alpha).and(func(p *invent.Paper) { p.Uses("method", "Quux", beta) })
	var got []Vote
	for w, n := range link("drop Zorb => user aaq", both).Namings {
		if w.Source != nil {
			got = slices.Collect(n.Votes())
		}
	}
	if want := []Vote{{Marker: "method:quux", Reference: 1, Sentence: 1}}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestAShownNameWinsOverASpelling(t *testing.T) {
	groups := []group{method(9, "ZorbNet"), method(2, "ZorbNet-50"), method(1, "Quux")}
	if got := summary(link("rename Quux => ZorbNet-50\nignore ZorbNet-50", groups...)); got != "ZorbNet 11" {
		t.Errorf("got %q", got)
	}
}

func TestWhatIsWrongWithALineIsSaid(t *testing.T) {
	for line, want := range map[string]string{
		"bogus Quux": "a line is merge, split, rename, ignore, origin, noorigin, kind, general, name, drop, " +
			"parent, noparent, noarrow, score or table, and then a name",
		"merge Quux":          "write it as: merge NAME => OTHER",
		"ignore Quux => QX":   "write it as: ignore NAME",
		"split ?":             "write it as: split NAME",
		"split dataset: Quux": `no paper spells "Quux"`,
		"ignore Nothing":      `no marker is called "Nothing"`,
		"ignore task: Quux":   `no task is called "Quux"`,
		"rename QX => quux":   `another method is called "quux"; merge them instead`,
		"origin QX => Lost":   `no loaded or cited paper has the whole title, file, DOI, arXiv id or id "Lost"`,
		"origin QX => Twin":   `"Twin" fits 2 papers; give a full path or an id`,
		"kind QX => tool":     `"tool" is no kind`,
		"drop QX":             "write it as: drop NAME => PAPER",
		"drop QX => User Aaq": `no marker is called "QX" in that paper`,
		"ignore paper: Twin":  `only merge and split take "paper:"`,
		"rename QX => " + strings.Repeat("z", 501): "the part after => is longer than 500 bytes",
	} {
		if got := link("\n"+line, correctable()...).Problems; len(got) != 1 || !strings.HasPrefix(got[0], "line 2: "+want) {
			t.Errorf("%.30q: got %q", line, got)
		}
	}
}

func FuzzCorrections(f *testing.F) {
	f.Add("merge QX => Quux\nmerge Quux => QX\nsplit ZorbNet-50\nrename Junk => flux\nignore method: Quux\norigin flux => x")
	f.Add("kind QX => dataset\nmerge Junk => QX\nkind flux => method\ndrop Quux => User Aeq\ngeneral Quux\nname flux")
	f.Fuzz(func(t *testing.T, text string) {
		seen := map[string]bool{}
		for _, m := range link(text, correctable()...).Markers {
			name := m.Kind.String() + m.Name
			if seen[m.Key] || seen[name] {
				t.Fatalf("%s is there twice", m.Key)
			}
			seen[m.Key], seen[name] = true, true
		}
	})
}

func TestACorrectionMayCallAHomonymAfterALesserCandidate(t *testing.T) {
	titled := invent.New("ZQF: filtering", "Delta", 2018, "", "")
	groups := []group{
		method(9, "ZQF", alpha).defining(folding), method(3, "ZQF", beta).defining(filtered), method(2, "ZQF", titled).defining(filtered),
	}
	r := link("rename ZQF (Beta 2017) => Filter\nignore ZQF (Nobody 2017)", groups...)
	if summary(r) != "ZQF 9 | Filter 5" || len(r.Problems) != 1 {
		t.Errorf("got %q, %q", summary(r), r.Problems)
	}
}
