package train

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/ml/chapter"
	"github.com/markergraph/markergraph/internal/ml/labels"
)

func check(t *testing.T, what string, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

func write(t *testing.T, content string) string {
	file := filepath.Join(t.TempDir(), "input.jsonl")
	if err := os.WriteFile(file, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return file
}

// mentionsIn returns a function that marks a name in the text.
func mentionsIn(text string) func(marker.Kind, string) marker.Mention {
	return func(kind marker.Kind, name string) marker.Mention {
		start := strings.Index(text, name)
		return marker.Mention{Start: start, End: start + len(name), Kind: kind}
	}
}

func TestMentionsCountByExactSpanAndKind(t *testing.T) {
	const text = "Aa Bb Cc Dd Ee Ff Gg Hh"
	const method, dataset, metric = marker.Method, marker.Dataset, marker.Metric
	at := mentionsIn(text)
	d := labels.Document{
		Name:  "d",
		Text:  text,
		Kinds: []marker.Kind{method, dataset, metric},
		Mentions: []marker.Mention{
			at(method, "Aa"), at(method, "Bb Cc"), at(dataset, "Dd"), at(dataset, "Ee"), at(metric, "Ff"), at(method, "Gg"),
		},
	}
	s := newScoring([]labels.Document{{Text: "G-G", Mentions: []marker.Mention{{End: 3}}}})
	// Right, too short, of the wrong kind, right, seen before, and of a kind that is not labelled.
	s.add(d, []marker.Mention{
		at(method, "Aa"), at(method, "Bb"), at(method, "Dd"), at(dataset, "Ee"), at(method, "Gg"), at(marker.Task, "Hh"),
	})
	check(t, "scores", s.scores().Rows, [][]any{
		{"method", 2, 3, 1.0 / 3, 0.5, 0.4},
		{"dataset", 2, 1, 1, 0.5, 2.0 / 3},
		{"metric", 1, 0, nil, 0, 0},
		{"method and dataset", 4, 4, 0.5, 0.5, 0.5},
	})
	check(t, "mistakes", s.mistakes.Rows, [][]any{
		{"d", "extra", "method", "Bb", 3, text},
		{"d", "extra", "method", "Dd", 9, text},
		{"d", "missed", "method", "Bb Cc", 3, text},
		{"d", "missed", "dataset", "Dd", 9, text},
		{"d", "missed", "metric", "Ff", 15, text},
	})
}

func TestAMistakesContextIsWholeLetters(t *testing.T) {
	text := strings.Repeat("é", 30) + " Aa " + strings.Repeat("é", 30)
	s := newScoring(nil)
	s.note(labels.Document{Text: text}, mentionsIn(text)(marker.Method, "Aa"), "extra")
	check(t, "context", s.mistakes.Cell(s.mistakes.Rows[0], "context"), strings.Repeat("é", 19)+" Aa "+strings.Repeat("é", 19))
}

func TestChaptersAreScoredForEachClassifier(t *testing.T) {
	file := write(t, `{"doc": "d", "sections": [`+
		`{"heading": "1 Introduction", "chapter": "Introduction", "paragraphs": ["Text."]},`+
		`{"heading": "2 Zorb", "chapter": "experiment", "paragraphs": ["Text."]},`+
		`{"heading": "3 Experiments", "paragraphs": ["Text."]},`+
		`{"heading": "4 Conclusion", "chapter": "conclusion", "paragraphs": ["Text."]},`+
		`{"heading": "Acknowledgments", "chapter": "conclusion", "paragraphs": ["Text."]}]}`)
	alwaysExperiment := func([]string) chapter.Scores { return chapter.Scores{-20, -20, 0, -20} }
	scores, mistakes, err := scoreChapters(alwaysExperiment, file)
	check(t, "error", err, nil)
	check(t, "scores", scores.Rows, [][]any{{"rules and model", 4, 0.75}, {"rules alone", 4, 0.5}, {"model alone", 4, 0.25}})
	check(t, "mistakes", mistakes.Rows, [][]any{{"d", "Acknowledgments", "conclusion", "other"}})

	file = write(t, `{"sections": [{"heading": "Zorb"}]}`)
	_, _, err = scoreChapters(alwaysExperiment, file)
	check(t, "without labels", err, file+" has no section with a chapter")
}
