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

// tally counts the mentions of one kind.
type tally struct{ labelled, found, right int }

func (t tally) plus(other tally) tally {
	return tally{labelled: t.labelled + other.labelled, found: t.found + other.found, right: t.right + other.right}
}

// scoring compares found mentions with labelled ones, by exact span and kind.
type scoring struct {
	seen     map[string]bool // folded names that do not count
	tallies  [marker.Kinds]tally
	mistakes *table.Table
}

// Score compares the tagger's mentions with labelled ones, by exact span and kind. Names that are
// labelled in the seen documents are left out on both sides.
func Score(t *tagger.Tagger, documents, seen []labels.Document) (scores, mistakes *table.Table) {
	s := newScoring(seen)
	for _, d := range documents {
		s.add(d, t.Tag(d.Text))
	}
	return s.scores(), s.mistakes
}

func newScoring(seen []labels.Document) *scoring {
	s := &scoring{seen: map[string]bool{}, mistakes: &table.Table{Columns: []string{"doc", "error", "kind", "text", "start", "context"}}}
	for _, d := range seen {
		for _, m := range d.Mentions {
			s.seen[names.Fold(d.Text[m.Start:m.End])] = true
		}
	}
	return s
}

func (s *scoring) add(d labels.Document, found []marker.Mention) {
	isLabelled, isFound := set(d.Mentions), set(found)
	for _, m := range s.counted(d, found) {
		s.tallies[m.Kind].found++
		if isLabelled[m] {
			s.tallies[m.Kind].right++
		} else {
			s.note(d, m, "extra")
		}
	}
	for _, m := range s.counted(d, d.Mentions) {
		s.tallies[m.Kind].labelled++
		if !isFound[m] {
			s.note(d, m, "missed")
		}
	}
}

func set(mentions []marker.Mention) map[marker.Mention]bool {
	all := map[marker.Mention]bool{}
	for _, m := range mentions {
		all[m] = true
	}
	return all
}

// counted leaves out seen names, and the kinds that the document does not label.
func (s *scoring) counted(d labels.Document, mentions []marker.Mention) []marker.Mention {
	return slices.DeleteFunc(slices.Clone(mentions), func(m marker.Mention) bool {
		return !slices.Contains(d.Kinds, m.Kind) || s.seen[names.Fold(d.Text[m.Start:m.End])]
	})
}

func (s *scoring) note(d labels.Document, m marker.Mention, mistake string) {
	const margin = 40 // bytes on either side: enough to judge by, and few enough for one line
	context := strings.ToValidUTF8(d.Text[max(0, m.Start-margin):min(len(d.Text), m.End+margin)], "")
	s.mistakes.Rows = append(s.mistakes.Rows, []any{d.Name, mistake, m.Kind.String(), d.Text[m.Start:m.End], m.Start, context})
}

func (s *scoring) scores() *table.Table {
	scores := &table.Table{Columns: []string{"kind", "labelled", "found", "precision", "recall", "f1"}}
	addRow := func(kind string, t tally) {
		if t.labelled == 0 {
			return
		}
		precision := share(t.right, t.found)
		recall := share(t.right, t.labelled)
		f1 := share(2*t.right, t.found+t.labelled)
		scores.Rows = append(scores.Rows, []any{kind, t.labelled, t.found, precision, recall, f1})
	}
	for kind := range marker.Kind(marker.Kinds) {
		addRow(kind.String(), s.tallies[kind])
	}
	addRow("method and dataset", s.tallies[marker.Method].plus(s.tallies[marker.Dataset]))
	return scores
}

// share is empty, not 0, where there is nothing to count.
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

// chapterScoring counts the labelled sections, and those that each classifier gets right.
type chapterScoring struct {
	labelled                 int
	byBoth, byRules, byModel int
	mistakes                 *table.Table
}

// ScoreChapters compares chapters with labelled ones: for rules and model together, and for each alone.
func ScoreChapters(t *tagger.Tagger, file string) (scores, mistakes *table.Table, err error) {
	return scoreChapters(t.Vote, file)
}

func scoreChapters(vote chapter.Voter, file string) (scores, mistakes *table.Table, err error) {
	s := chapterScoring{mistakes: &table.Table{Columns: []string{"doc", "heading", "labelled", "found"}}}
	err = labels.Each(file, func(paper labelledPaper) error {
		s.add(paper, vote)
		return nil
	})
	if err == nil && s.labelled == 0 {
		err = fmt.Errorf("%s has no section with a chapter", file)
	}
	scores = &table.Table{
		Columns: []string{"classifier", "sections", "accuracy"},
		Rows: [][]any{
			{"rules and model", s.labelled, share(s.byBoth, s.labelled)},
			{"rules alone", s.labelled, share(s.byRules, s.labelled)},
			{"model alone", s.labelled, share(s.byModel, s.labelled)},
		},
	}
	return scores, s.mistakes, err
}

func (s *chapterScoring) add(paper labelledPaper, vote chapter.Voter) {
	var sections []chapter.Section
	for _, section := range paper.Sections {
		sections = append(sections, chapter.Section{Heading: section.Heading, Paragraphs: section.Paragraphs})
	}
	byBoth := chapter.Classify(sections, vote)
	byRules := chapter.Classify(sections, nil)
	for i, section := range paper.Sections {
		if section.Chapter == "" {
			continue
		}
		s.labelled++
		want := strings.ToLower(section.Chapter)
		if byBoth[i].String() == want {
			s.byBoth++
		} else {
			s.mistakes.Rows = append(s.mistakes.Rows, []any{paper.Doc, section.Heading, section.Chapter, byBoth[i].String()})
		}
		if byRules[i].String() == want {
			s.byRules++
		}
		votes := vote(section.Paragraphs)
		if byModel := marker.Chapter(slices.Index(votes[:], slices.Max(votes[:]))); byModel.String() == want {
			s.byModel++
		}
	}
}
