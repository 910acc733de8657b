package atlas

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/markergraph/markergraph/internal/biblio/bib"
)

// These are invented.
var (
	origins = map[string]bib.Entry{
		"kite":  {Title: "Flying convolutions\tin a steady wind", Authors: []string{"Ada Doe"}, Year: 2016},
		"graph": {Title: "Sentence graph networks", Authors: []string{"Bo Roe"}, Year: 2019},
		"gusts": {Title: "A corpus of gusts", Authors: []string{"Cy Poe"}, Year: 2018},
		"zorb":  {Title: "Zorb 2: open models", Authors: []string{"Di Moe"}, Year: 2023},
	}
	markers = []Marker{
		{
			Key: "m:kitenet", Name: "KiteNet", Kind: "method", Papers: 90, Votes: 60,
			Lookup: []string{"kitenet"}, Spelled: []int{90}, Origin: "kite",
		},
		{
			Key: "m:sgn", Name: "SGN", Kind: "method", Papers: 9, Votes: 5,
			Lookup: []string{"sgn", "sentencegraphnetwork"}, Spelled: []int{9, 2}, Origin: "graph",
		},
		{Key: "d:sgn", Name: "SGN", Kind: "dataset", Papers: 4, Votes: 3, Lookup: []string{"sgn"}, Spelled: []int{4}, Origin: "gusts"},
		{Key: "m:zorb2", Name: "Zorb 2", Kind: "method", Papers: 5, Votes: 4, Lookup: []string{"zorb2"}, Spelled: []int{5}, Origin: "zorb"},
		{Key: "m:sgn2", Name: "sGN", Kind: "method", Papers: 1, Votes: 1, Lookup: []string{"sgn"}, Spelled: []int{1}, Origin: "zorb"},
		{Key: "m:folding", Name: "folding", Kind: "method", Papers: 40, Lookup: []string{"folding"}, Spelled: []int{40}},
		{Key: "d:fables", Name: "Fables", Kind: "dataset", Papers: 8, Lookup: []string{"fables"}, Spelled: []int{8}},
		{Key: "d:myths", Name: "Myths", Kind: "dataset", Papers: 8, Lookup: []string{"myths"}, Spelled: []int{8}},
	}
	papers = slices.Concat(
		slices.Repeat([]Paper{{Year: 2020, Keys: []string{"m:sgn", "d:fables", "d:myths"}}, {Keys: []string{"d:fables", "d:myths"}}}, 4),
		slices.Repeat([]Paper{{Year: 2018, Keys: []string{"m:kitenet"}}}, 90))
)

func invented(t *testing.T) *Atlas {
	t.Helper()
	return made(t, markers, origins, papers)
}

// made returns an atlas as it is read back from its bytes.
func made(t *testing.T, markers []Marker, origins map[string]bib.Entry, papers []Paper) *Atlas {
	t.Helper()
	data, err := Make(markers, origins, papers)
	if err != nil {
		t.Fatal(err)
	}
	a, err := Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestNamesAreFoundAsTheyAreTyped(t *testing.T) {
	a := invented(t)
	for want, typed := range map[string][]string{
		"method KiteNet": {"kite-net", "KiteNets", " the KiteNet model", "KiteNet-200", "KiteNet-B/16", "flying convolutions in a steady wind"},
		"method SGN":     {"sgn", "Sentence Graph Networks", "sentence graph", "SGN (sentence graph network)"},
		"method Zorb 2":  {"zorb-2-13b-chat", "Zorb 2 (70B)"},
		"method sGN":     {"sGN"},
		"method folding": {"Folding"},
		"":               {"Zorb 3", "Zorb", "KiteNet-2", "KiteNet++", "", "?", "Fables"},
	} {
		for _, name := range typed {
			got := ""
			if senses := a.Find(name, ""); len(senses) > 0 {
				got = senses[0].Kind + " " + senses[0].Name
			}
			if got != want {
				t.Errorf("%q is %q, want %q", name, got, want)
			}
		}
	}
	if senses := a.Find("SGN", "dataset"); len(senses) != 1 || senses[0].Origin.Title != "A corpus of gusts" {
		t.Errorf("the dataset SGN is %+v", senses)
	}
	if got := a.Suggest("KiteNat"); !slices.Equal(got, []string{"KiteNet"}) {
		t.Errorf("suggested %q", got)
	}
}

func TestASenseMustFitItsUse(t *testing.T) {
	a, gusts := invented(t), bib.Index{}
	gusts.Add(origins["gusts"], 0)
	both := map[string]bool{"fables": true, "myths": true}
	for _, c := range []struct {
		use    Use
		origin string
		fit    Fit
	}{
		{use: Use{Name: "SGN", Kind: "method"}},
		{use: Use{Name: "SGN", Kind: "method", Company: map[string]bool{"fables": true}}},
		{use: Use{Name: "SGN", Kind: "method", Company: both}, origin: "graph", fit: Subject},
		{use: Use{Name: "SGN", Kind: "method", Company: both, LongForms: []string{"spatial glimpse network"}}},
		{use: Use{Name: "SGN", Kind: "method", Company: both, Year: 2012}},
		{use: Use{Name: "SGN", Kind: "method", LongForms: []string{"Sentence Graph Networks"}}, origin: "graph", fit: WrittenOut},
		{use: Use{Name: "KiteNet", Kind: "dataset"}},
		{use: Use{Name: "SGN", Kind: "dataset", Company: both, Cited: gusts}, origin: "gusts", fit: Cited},
		{use: Use{Name: "KiteNet", Kind: "method"}, origin: "kite", fit: WellKnown},
		{use: Use{Name: "Zorb 2", Kind: "method"}},
	} {
		s, fit := Choose(a.Find(c.use.Name, ""), c.use)
		if fit != c.fit || fit != NoFit && s.Origin.Year != origins[c.origin].Year {
			t.Errorf("%+v: got %s, since %s", c.use, s.Name, fit.Reason())
		}
	}
}

func TestOriginsDoNotCrossKinds(t *testing.T) {
	cited := bib.Index{}
	cited.Add(origins["graph"], 0)
	for _, u := range []Use{{Name: "SGN", Kind: "metric", Cited: cited}, {Name: "sentence graph network", Kind: "dataset", Cited: cited}} {
		if s, fit := Choose(invented(t).Find(u.Name, ""), u); fit != NoFit {
			t.Errorf("the %s gets %+v", u.Kind, s)
		}
	}
}

// namesakes has an older ZIDE for boxes, a newer one for forecasts, and a name that goes with each.
func namesakes(t *testing.T) *Atlas {
	t.Helper()
	sense := func(key, name string, papers int) Marker {
		return Marker{
			Key: key, Name: name, Kind: "method", Papers: papers, Votes: papers, Origin: key,
			Lookup: []string{strings.ToLower(name)}, Spelled: []int{papers},
		}
	}
	users := func(n, year int, keys ...string) []Paper { return slices.Repeat([]Paper{{Year: year, Keys: keys}}, n) }
	return made(t,
		[]Marker{sense("old", "ZIDE", 6), sense("new", "ZIDE", 4), sense("box", "BoxNet", 10), sense("cast", "CastNet", 8)},
		map[string]bib.Entry{
			"old": {Title: "A toolbox for detection errors"}, "new": {Title: "Forecasting with a dense encoder"},
			"box": {Title: "Boxes"}, "cast": {Title: "Casts"},
		},
		slices.Concat(users(6, 2020, "old", "box"), users(4, 2020, "box"), users(4, 2024, "new", "cast"), users(4, 2024, "cast"), users(99, 0)))
}

func TestRecentUseAndTheTopicChooseASense(t *testing.T) {
	a := namesakes(t)
	senses := a.Find("ZIDE", "")
	if senses[0].Papers != 4 {
		t.Fatalf("the first is %+v", senses[0])
	}
	for _, c := range []struct {
		about, other string
		at           int
		chosen       bool
	}{
		{}, {about: "kites"}, {about: "object detection", at: 1, chosen: true}, {about: "Forecasts", other: "BoxNet", chosen: true},
		{other: "BoxNet", at: 1, chosen: true}, {other: "CastNet", chosen: true},
	} {
		if at, chosen := a.Topic(c.about, []string{"ZIDE", c.other}).Choose("ZIDE", senses); chosen != c.chosen || chosen && at != c.at {
			t.Errorf("%+v: got %d, %v", c, at, chosen)
		}
	}
}

func TestAnAtlasOfAnEarlierReleaseOpens(t *testing.T) {
	a, err := Open("testdata/format1.atlas")
	if err != nil {
		t.Fatal(err)
	}
	if s := a.Find("MAE", ""); len(s) != 3 || s[0].Kind != "metric" || s[1].Origin.Year != 2022 || s[1].Weight <= s[2].Weight {
		t.Errorf("got %+v", s)
	}
}

func TestTheSameInputInAnyOrderGivesTheSameBytes(t *testing.T) {
	want, _ := Make(markers, origins, papers)
	for seed := range 3 {
		got, err := Make(rapid.Permutation(markers).Example(seed), origins, rapid.Permutation(papers).Example(seed))
		if err != nil || !bytes.Equal(got, want) {
			t.Errorf("they differ: %v", err)
		}
	}
}

func TestAnyNameMayBeAsked(t *testing.T) {
	a := invented(t)
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.String().Draw(t, "name")
		if n := len(a.Find(name, "")) + len(a.Suggest(name)); n > len(markers) {
			t.Fatalf("%d answers", n)
		}
	})
}

func TestAnotherFileIsRefused(t *testing.T) {
	for _, data := range [][]byte{nil, []byte("%PDF-1.5"), builtin[:len(builtin)/2]} {
		if _, err := Parse(data); err == nil {
			t.Errorf("%.10q was taken for an atlas", data)
		}
	}
}

func TestTheBuiltInAtlasIsSmall(t *testing.T) {
	const limit = 4_000_000
	if len(builtin) > limit {
		t.Errorf("it has %d bytes", len(builtin))
	}
}

func BenchmarkFirstAnswer(b *testing.B) {
	for b.Loop() {
		if a, err := Parse(builtin); err != nil || len(a.Find("ResNet", "")) == 0 {
			b.Fatal("no answer: ", err)
		}
	}
}
