package history

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

func expectSentences(t *testing.T, changes []Change, want ...string) {
	t.Helper()
	var got []string
	for _, c := range changes {
		got = append(got, string(c.Event)+": "+c.Sentence())
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAPaperIsFoundAgainByItsIDOrItsFiles(t *testing.T) {
	c := Compare(&Snapshot{Papers: []Paper{
		{ID: "a", Title: "Cited Anew", Hashes: []string{"1"}}, {ID: "b", Title: "Annotated", Hashes: []string{"2"}},
		{ID: "c", Title: "Revised", Hashes: []string{"3"}, Version: 1}, {ID: "d", Title: "Gone", Hashes: []string{"4"}},
	}}, Snapshot{Papers: []Paper{
		{ID: "x", Title: "Cited Anew", Hashes: []string{"1"}}, {ID: "b", Title: "Annotated", Hashes: []string{"5"}},
		{ID: "c", Title: "Revised", Hashes: []string{"3", "6"}, Version: 3}, {ID: "e", Title: "New", Hashes: []string{"7"}},
	}})
	expectSentences(t, c.Papers(map[string][]string{"e": {"SootNet", "AshSet"}}),
		"removed paper: “Gone”", "new paper: “New” proposes SootNet, AshSet", "new version: “Revised” went from v1 to v3")
	if fresh := c.Fresh(); !slices.Equal(fresh, []string{"c", "e"}) {
		t.Errorf("fresh: %q", fresh)
	}
}

func TestWhatAnOlderReleaseLoadedIsNoNews(t *testing.T) {
	c := Compare(nil, Snapshot{
		Papers:  []Paper{{ID: "a", Title: "Old"}, {ID: "b", Title: "New", Dated: true}},
		Markers: []Marker{{Key: "k", Name: "SootNet", Effective: true}},
	})
	expectSentences(t, append(c.Papers(nil), c.Markers(nil)...), "new paper: “New”")
}

func TestOriginsAndNames(t *testing.T) {
	m := func(key, name, origin, title string, papers int) Marker {
		return Marker{Key: key, Kind: "method", Name: name, Origin: origin, OriginTitle: title, Papers: papers, Effective: papers > 1}
	}
	c := Compare(&Snapshot{Markers: []Marker{
		m("a", "Moved", "1", "First", 2), m("b", "Lost", "1", "First", 2), m("c", "Same", "1", "First", 2), m("d", "Rekeyed", "", "", 2),
		m("e", "Risen", "1", "First", 1), m("f", "Faded", "1", "First", 2), m("g", "Gone", "1", "First", 2), m("h", "Found", "", "", 2),
	}}, Snapshot{Markers: []Marker{
		m("a", "Moved", "2", "Second", 9), m("b", "Lost", "", "", 8), m("c", "Same", "3", "FIRST", 2), m("x", "Rekeyed", "", "", 2),
		m("e", "Risen", "1", "First", 2), m("h", "Found", "1", "First", 2),
	}})
	if dropped := c.Dropped(); !slices.Equal(dropped, []string{"f", "g"}) {
		t.Errorf("dropped: %q", dropped)
	}
	expectSentences(t, c.Markers(map[string]bool{"f": true}),
		"changed origin: Moved (method) now comes from “Second”, not from “First”",
		"lost origin: Lost (method) has no clear origin any more; it was “First”",
		"newly effective name: Risen (method), in 2 papers",
		"lost origin: Faded (method) has no clear origin any more; it was “First”")
}

func TestARecordBeatsAllThatTheCollectionHad(t *testing.T) {
	best := Row{Paper: "new", Title: "Soot", Method: "SootNet", Scaled: 0.1 + 0.2, Table: "2", Page: 7}
	fresh, old := Row{Paper: "new", Method: "SootNet-S", Scaled: 0.35}, Row{Paper: "old", Method: "AshNet", Scaled: 0.4}
	ash := Score{Method: "AshNet", Scaled: 0.4}
	const record = "new record: Soot by MSE: SootNet 0.3 beats "
	for name, c := range map[string]struct {
		known, led []Score
		higher     bool
		want       []string
	}{
		"the old leader is an old paper's": {known: []Score{ash}, want: []string{record + "AshNet 0.4, in “Soot”, Table 2, p. 7"}},
		"nothing to beat":                  {},
		"an old paper had copied it":       {known: []Score{ash, {Method: "Soot Net", Scaled: best.Scaled}}},
		"an old paper had a better copy":   {known: []Score{ash, {Method: "SootNet", Scaled: 0.2}}},
		"it only equals":                   {known: []Score{ash, {Method: "CinderNet", Scaled: best.Scaled}}},
		"it led before its revision":       {known: []Score{ash}, led: []Score{{Paper: "new", Method: "SootNet", Scaled: best.Scaled}}},
		"the wrong direction":              {known: []Score{ash}, higher: true},
		"its revision is better": {
			known: []Score{ash}, led: []Score{{Benchmark: "k", Paper: "new", Method: "SootNet", Scaled: 0.33}},
			want: []string{record + "SootNet 0.33, in “Soot”, Table 2, p. 7"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			board := Board{Key: "k", Name: "Soot by MSE", Lower: !c.higher, Rows: []Row{best, fresh, old}, Known: c.known}
			expectSentences(t, Compare(&Snapshot{Leaders: c.led}, Snapshot{}).Records([]Board{board}), c.want...)
		})
	}
}

func TestParseSince(t *testing.T) {
	now := time.Date(2027, 2, 7, 15, 4, 0, 0, time.FixedZone("", 3600))
	for want, all := range map[string][]string{
		"2027-01-30T23:00:00Z":        {"2027-01-31", "2027/1/31", "20270131", "31 jan 2027", "January 31, 2027", "7d", "1 week ago"},
		"2027-02-05T23:00:00Z":        {"Yesterday", "6.2.2027", "2027-02-06 00:00", "2027-02-05T23:00:00Z"},
		"2027-01-02T04:30:00.000002Z": {"20270102T043000.000001Z"},
		"":                            {"01/02/2027", "2027-02-30", "soon", "d", "7", ""},
	} {
		for _, text := range all {
			if at, err := ParseSince(text, now); (err != nil) != (want == "") || err == nil && at.UTC().Format(time.RFC3339Nano) != want {
				t.Errorf("%q gives %v, %v; want %s", text, at, err, want)
			}
		}
	}
}

func TestTextFromPapersStaysText(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"<script>", "]]>", "&", "\n", "\x1b", "\x00", "[a](b)", "\"", ">", " ", "a", "\xff"})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(pieces).Draw(t, "pieces"), "")
		a := Account{Changes: []Change{
			{Run: "20270103T043000.000000Z", Event: NewPaper, Name: text, Link: "https://doi.org/10.1234/" + text},
			{Run: "20270102T043000.000000Z", Event: NewName, Name: text}, {Run: "20270102T043000.000000Z", Event: NewName, Name: "b"},
		}}
		var atom strings.Builder
		var feed atomFeed
		if err := a.WriteAtom(&atom, text, 0); err != nil || xml.Unmarshal([]byte(atom.String()), &feed) != nil || len(feed.Entries) != 2 {
			t.Fatalf("%v: %s", err, &atom)
		}
		if feed.Updated != "2027-01-03T04:30:00Z" || feed.Entries[1].Title != "2 newly effective names" {
			t.Fatalf("%+v", feed)
		}
		markdown, lines := a.Markdown(0), strings.Join(a.Lines(0), "\n")
		if all := feed.Entries[0].Content.Text + markdown; strings.Contains(all, "<script") || strings.Contains(markdown, "[a](") ||
			strings.ContainsAny(all+lines, "\x1b\x00") || strings.Count(lines, "\n") != 5 || strings.Count(markdown, "\n") != 10 {
			t.Fatalf("%q\n%q", all, lines)
		}
	})
}
