package judge

import (
	"math"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/internal/marker"
)

// scored returns the scores that give these probabilities.
func scored(is, kind, role probabilities) (s scores) {
	for question, c := range []probabilities{is, kind, role} {
		for answer, probability := range c {
			s[question*choices+answer] = float32(math.Log(float64(probability) + 1e-6))
		}
	}
	return s
}

var (
	surelyName    = probabilities{isName: 1}
	surelyMethod  = probabilities{marker.Method: 1}
	surelyDataset = probabilities{marker.Dataset: 1}
	surelyUsed    = probabilities{used: 1}
)

func inProse(kind marker.Kind, text, role string) mention.Mention {
	return mention.Mention{Kind: kind, Text: text, Role: role, Chapter: marker.Experiment}
}

func inRow(text, role string) mention.Mention {
	return mention.Mention{Text: text, Role: role, Chapter: marker.Experiment, Place: marker.InTable, Sentence: text + " : 7.5"}
}

// settled applies scores, given by each name's text, and describes the mentions that stay.
func settled(p Paper, byText map[string]scores) string {
	r := indexNames(&p)
	found := map[*name]scores{}
	for _, n := range r.all {
		if s, given := byText[n.text]; given {
			found[n] = s
		}
	}
	var all []string
	for _, m := range r.applyScores(found) {
		words := []string{m.Kind.String(), m.Text, m.Role}
		if m.General {
			words = append(words, "general")
		}
		all = append(all, strings.Join(strings.Fields(strings.Join(words, " ")), " "))
	}
	return strings.Join(all, "; ")
}

func TestWhatTheTaggerFoundIsKeptMarkedOrDropped(t *testing.T) {
	p := Paper{Mentions: []mention.Mention{inProse(marker.Method, "Zorb", marker.Compared)}}
	for is, want := range map[probabilities]string{
		{isName: 0.45, isFalse: 0.55}:               "method Zorb",
		{isName: 0.3, isGeneral: 0.4, isFalse: 0.3}: "method Zorb general",
		{isName: 0.3, isGeneral: 0.3, isFalse: 0.4}: "",
	} {
		if got := settled(p, map[string]scores{"Zorb": scored(is, surelyMethod, surelyUsed)}); got != want {
			t.Errorf("at %v: got %q, want %q", is, got, want)
		}
	}
}

func TestACellOrATaskBecomesANameOnlyOnGoodEvidence(t *testing.T) {
	p := Paper{Mentions: []mention.Mention{inProse(marker.Task, "Reef Walk", "")}, Cells: []mention.Cell{{Mention: inRow("TideQA", "")}}}
	for is, want := range map[probabilities]string{
		{isName: 0.7, isFalse: 0.3}:   "dataset Reef Walk; dataset TideQA",
		{isName: 0.5, isFalse: 0.5}:   "task Reef Walk",
		{isName: 0.1, isGeneral: 0.9}: "task Reef Walk",
	} {
		s := scored(is, surelyDataset, surelyUsed)
		if got := settled(p, map[string]scores{"Reef Walk": s, "TideQA": s}); got != want {
			t.Errorf("at %v: got %q, want %q", is, got, want)
		}
	}
}

func TestANameThatIsNotJudgedGetsItsCommonestKind(t *testing.T) {
	p := Paper{Mentions: []mention.Mention{
		{Kind: marker.Dataset, Text: "Reef"}, {Kind: marker.Method, Text: "REEF"}, {Kind: marker.Dataset, Text: "Reef"},
	}}
	if got, want := settled(p, nil), "dataset Reef; dataset REEF; dataset Reef"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAShortAndALongFormGetOneKind(t *testing.T) {
	p := Paper{
		Mentions:    []mention.Mention{inProse(marker.Dataset, "Tide Atlas", ""), inProse(marker.Method, "TA", "")},
		Definitions: []mention.Definition{{Short: "TA", Long: "Tide Atlas"}},
	}
	got := settled(p, map[string]scores{
		"Tide Atlas": scored(surelyName, probabilities{0.05, 0.95}, surelyUsed),
		"TA":         scored(surelyName, probabilities{0.6, 0.4}, surelyUsed),
	})
	if want := "dataset Tide Atlas; dataset TA"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheRolesOfSentencesFollowTheRoleOfTheName(t *testing.T) {
	claimed, compared := inProse(marker.Method, "Zorb", marker.Proposed), inProse(marker.Method, "Zorb", marker.Compared)
	plain, row := inProse(marker.Method, "Zorb", ""), inRow("Zorb", marker.Compared)
	abstract := mention.Mention{Text: "Zorb", Place: marker.InAbstract}
	for _, c := range []struct {
		about    string
		mentions []mention.Mention
		role     probabilities
		want     string
	}{
		{"a backbone is no baseline", []mention.Mention{compared, row}, surelyUsed, "method Zorb; method Zorb"},
		{"a baseline gets a sentence", []mention.Mention{abstract, plain}, probabilities{baseline: 1}, "method Zorb; method Zorb compared"},
		{"a claim goes to the abstract", []mention.Mention{plain, abstract}, probabilities{proposed: 1}, "method Zorb; method Zorb proposed"},
		{
			"the own method keeps its row", []mention.Mention{claimed, compared, row}, probabilities{proposed: 1},
			"method Zorb proposed; method Zorb; method Zorb compared",
		},
		{"the paper's words need little support", []mention.Mention{claimed}, probabilities{used: 0.7, proposed: 0.3}, "method Zorb proposed"},
		{"but some", []mention.Mention{claimed}, probabilities{used: 0.9, proposed: 0.1}, "method Zorb"},
		{"a lead alone makes no claim", []mention.Mention{plain}, probabilities{used: 0.45, proposed: 0.55}, "method Zorb"},
	} {
		got := settled(Paper{Mentions: c.mentions}, map[string]scores{"Zorb": scored(surelyName, surelyMethod, c.role)})
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.about, got, c.want)
		}
	}
}
