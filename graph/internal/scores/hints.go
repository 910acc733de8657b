package scores

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/vocab"
)

// printedTable tells a table from the others of its file.
type printedTable struct {
	number extract.Optional
	page   extract.Page
}

// hint is what the words of a table say of all its scores. It counts only where a score's own labels leave that open.
type hint struct {
	tasks      string // parted by commas
	conditions string // the one language pair that it names, or "average" if it gives means over horizons or the like
}

// hintsOf reads the caption of each table with scores, and its lines without numbers, in which TEI often has a part of the caption.
func hintsOf(facts *extract.Paper) map[printedTable]hint {
	hints := map[printedTable]hint{}
	for i := range facts.Results {
		hints[printedTable{facts.Results[i].Table, facts.Results[i].Page}] = hint{}
	}
	for _, t := range facts.Tables {
		key := printedTable{t.Number, t.Page}
		if _, scored := hints[key]; !scored {
			continue
		}
		text := t.Caption
		for _, row := range t.Rows {
			if filled := slices.DeleteFunc(slices.Clone(row), func(c extract.Cell) bool { return c.Text == "" }); len(filled) == 1 {
				text += "; " + filled[0].Text
			}
		}
		hints[key] = hintIn(text)
	}
	return hints
}

func hintIn(text string) (h hint) {
	var tasks, pairs []string
	for _, m := range vocab.FindTasks(text) {
		if !m.Ambiguous && !slices.Contains(tasks, m.Value.Name) {
			tasks = append(tasks, m.Value.Name)
		}
	}
	for _, m := range vocab.FindConditions(text) {
		if m.Value.Kind == vocab.LanguagePair && !m.Ambiguous && !slices.Contains(pairs, m.Value.Name) {
			pairs = append(pairs, m.Value.Name)
		}
	}
	if h.tasks = strings.Join(tasks, ","); len(pairs) == 1 {
		h.conditions = pairs[0]
	} else if slices.ContainsFunc(strings.Split(text, ". "), func(sentence string) bool { return vocab.AveragedKind(sentence) != "" }) {
		h.conditions = vocab.Average
	}
	return h
}

// titledIn returns the conditions that a title sets for all of its paper's scores, such as "differentially private".
func titledIn(title string) (all []string) {
	for _, m := range vocab.FindConditions(title) {
		if m.Value.Titled {
			all = append(all, m.Value.Name)
		}
	}
	return all
}
