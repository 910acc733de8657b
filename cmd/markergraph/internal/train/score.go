package train

import (
	"fmt"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/ml/chapter"
	"github.com/markergraph/markergraph/internal/ml/labels"
	"github.com/markergraph/markergraph/internal/ml/tagger"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/text/names"
)

// Score compares the tagger's mentions with labelled ones, by exact span and kind. Names that are
// labelled in the seen documents are left out on both sides.
func Score(t *tagger.Tagger, documents, seen []labels.Document) (scores, mistakes *table.Table) {
	known := map[string]bool{}
	for _, d := range seen {
		for _, m := range d.Mentions {
			known[names.Fold(d.Text[m.Start:m.End])] = true
		}
	}
	var right, found, labelled [marker.Kinds]int
	mistakes = &table.Table{Columns: []string{"doc", "error", "kind", "text", "start", "context"}}
	for _, d := range documents {
		tagged := t.Tag(d.Text)
		count := func(own, other []marker.Mention, counts *[marker.Kinds]int, mistake string) {
			shared := map[marker.Mention]bool{}
			for _, m := range other {
				shared[m] = true
			}
			for _, m := range own {
				name := d.Text[m.Start:m.End]
				if !slices.Contains(d.Kinds, m.Kind) || known[names.Fold(name)] {
					continue
				}
				if counts[m.Kind]++; !shared[m] {
					context := strings.ToValidUTF8(d.Text[max(0, m.Start-40):min(len(d.Text), m.End+40)], "")
					mistakes.Rows = append(mistakes.Rows, []any{d.Name, mistake, m.Kind.String(), name, m.Start, context})
				} else if counts == &found {
					right[m.Kind]++
				}
			}
		}
		count(tagged, d.Mentions, &found, "extra")
		count(d.Mentions, tagged, &labelled, "missed")
	}
	scores = &table.Table{Columns: []string{"kind", "labelled", "found", "precision", "recall", "f1"}}
	add := func(kind string, right, found, labelled int) {
		if labelled > 0 {
			scores.Rows = append(scores.Rows, []any{kind, labelled, found, share(right, found), share(right, labelled), share(2*right, found+labelled)})
		}
	}
	for kind := range marker.Kind(marker.Kinds) {
		add(kind.String(), right[kind], found[kind], labelled[kind])
	}
	both := func(counts [marker.Kinds]int) int { return counts[marker.Method] + counts[marker.Dataset] }
	add("method and dataset", both(right), both(found), both(labelled))
	return scores, mistakes
}

func share(part, whole int) any {
	if whole == 0 {
		return nil
	}
	return float64(part) / float64(whole)
}

type labelledPaper struct {
	Doc      string
	Sections []struct {
		Heading    string
		Chapter    string
		Paragraphs []string
	}
}

// ScoreChapters compares chapters with labelled ones: for rules and model together, and for each alone.
func ScoreChapters(t *tagger.Tagger, file string) (scores, mistakes *table.Table, err error) {
	var right [3]int
	labelled := 0
	mistakes = &table.Table{Columns: []string{"doc", "heading", "labelled", "found"}}
	err = labels.Each(file, func(paper labelledPaper) error {
		var sections []chapter.Section
		for _, s := range paper.Sections {
			sections = append(sections, chapter.Section{Heading: s.Heading, Paragraphs: s.Paragraphs})
		}
		both, rules := chapter.Classify(sections, t.Vote), chapter.Classify(sections, nil)
		for i, s := range paper.Sections {
			if s.Chapter == "" {
				continue
			}
			labelled++
			votes := t.Vote(s.Paragraphs)
			for way, found := range []marker.Chapter{both[i], rules[i], marker.Chapter(slices.Index(votes[:], slices.Max(votes[:])))} {
				if found.String() == strings.ToLower(s.Chapter) {
					right[way]++
				} else if way == 0 {
					mistakes.Rows = append(mistakes.Rows, []any{paper.Doc, s.Heading, s.Chapter, found.String()})
				}
			}
		}
		return nil
	})
	if err == nil && labelled == 0 {
		err = fmt.Errorf("%s has no section with a chapter", file)
	}
	scores = &table.Table{Columns: []string{"classifier", "sections", "accuracy"}}
	for way, name := range []string{"rules and model", "rules alone", "model alone"} {
		scores.Rows = append(scores.Rows, []any{name, labelled, share(right[way], labelled)})
	}
	return scores, mistakes, err
}
