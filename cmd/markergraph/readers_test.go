package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

const samplePDF = sample + "/2021-condordet.pdf"

func expectReadBy(t *testing.T, property, pattern string) {
	t.Helper()
	expect(t, 0, `^value\n`+pattern+`\n`, "query", "MATCH (s:Source) RETURN DISTINCT s."+property+" AS value", "--format", "csv")
}

// asAnOlderRelease leaves the papers as if an older revision of the extractor had read them.
func asAnOlderRelease(t *testing.T) {
	testdb.Write(t, "MATCH (n:Source|Input) SET n.extractor = '1-' + split(n.extractor, '-')[1], n.digest = null, n.summarised = null")
}

func TestAChoiceOfReaderLastsUntilItIsTakenBack(t *testing.T) {
	grobid := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = w.Write([]byte(contentOf(t, "../../testdata/condordet.tei.xml")))
	}))
	defer grobid.Close()
	own, builtinID, err := model.Load("")
	check(t, err)
	own.Tagger()[0].Data[0] += 0.001
	ownFile := filepath.Join(t.TempDir(), "own.model")
	check(t, os.WriteFile(ownFile, own.Encode(), 0o644))
	_, ownID, err := model.Load(ownFile)
	check(t, err)

	for _, c := range []struct{ flag, value, property, chosen, builtin string }{
		{flag: "--grobid", value: grobid.URL, property: "reader", chosen: "grobid", builtin: "builtin"},
		{flag: "--model", value: ownFile, property: "extractor", chosen: `\d+-` + ownID, builtin: `\d+-` + builtinID},
	} {
		testdb.Empty(t)
		expect(t, 0, "1 read", "load", samplePDF, c.flag, c.value)
		asAnOlderRelease(t)
		expect(t, 0, "as before; "+c.flag+" none.*1 read", "load", samplePDF)
		expectReadBy(t, c.property, c.chosen)

		check(t, os.Remove(filepath.Join(testdb.Config.Dir, "readers.json"))) // which older releases did not write
		asAnOlderRelease(t)
		expect(t, 0, "0 read.*Kept .* facts of 1 paper.*"+c.flag+" none", "load", samplePDF)
		expectReadBy(t, c.property, c.chosen)

		expect(t, 0, "1 read", "load", samplePDF, c.flag, "none")
		expect(t, 0, "^Papers: 0 read, 1 unchanged", "load", samplePDF)
		expectReadBy(t, c.property, c.builtin)
	}
}

func TestAnswersSayWhenTheirFactsAreOld(t *testing.T) {
	testdb.Empty(t)
	const note = "An older release read 1 of 2 papers"
	recent := invent.Write(t, invent.New("A recent paper", "One", 2020, "", ""))
	expect(t, 0, note, "build", "../../testdata/format1/facts.jsonl", recent)
	expect(t, 0, note+".*no table", "leaderboard", "AeroBirds")
	if !strings.Contains(shownBy(t, ownReport()), note) {
		t.Error("the report does not say so")
	}
	toolCall{tool: "leaderboard", arguments: `{"dataset": "AeroBirds"}`, pattern: note}.expect(t, assistantOf(t, testdb.Config.Dir))
	testdb.Write(t, "MATCH (g:Markergraph) REMOVE g.formats") // as an older release left it
	expect(t, 0, "An older release read all papers", "leaderboard", "AeroBirds")
	if _, _, messages := call(t.Context(), "", "remove", "KiteNet: Faster Aerial Object Detection"); strings.Contains(messages, "older") {
		t.Errorf("with recent facts alone:\n%s", messages)
	}
}

func TestSlidesCountInNoShareUnlessTheUserLetsThemIn(t *testing.T) {
	testdb.Empty(t)
	slides := invent.New("A talk", "Two", 2020, "", "")
	slides.Warnings = []string{"This does not look like a paper: its pages are wider than high, as those of slides and posters are."}
	slides.Rename("/invented/talk.pdf")
	facts := invent.Write(t, slides, invent.New("A first paper", "One", 2020, "", "").Uses("method", "OldNet"))
	expect(t, 0, "has 1 paper.*Left out of the graph.*talk.pdf: This does not look like a paper", "build", facts)
	expect(t, 0, `"of": ?1\b`, "trend", "OldNet", "--format", "json")
	if !strings.Contains(shownBy(t, ownReport()), "talk.pdf") {
		t.Error("Data quality does not list the slides")
	}
	expect(t, 0, "Readmitted: talk.pdf", "remove", "--undo", "talk.pdf")
	expect(t, 0, `"of": ?2\b`, "trend", "OldNet", "--format", "json")
}
