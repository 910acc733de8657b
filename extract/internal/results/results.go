// Package results reads the scores in a paper's tables, and what each means: its method, dataset and metric.
// Package grid finds the labels of each number. What they leave open is taken from the caption, and then from the text.
// For TEI, whose tables are often lost, it also reads the scores that the authors state in sentences.
package results

import (
	"fmt"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/extract/internal/results/grid"
	"github.com/markergraph/markergraph/internal/marker"
)

// Score is a number in a table with its meaning. What cannot be told is empty.
type Score struct {
	Table                            string // its printed number, or inAbstract or inText
	Page                             int
	Method, Dataset, Metric, Setting string
	grid.Value
	Own   bool
	Lower *bool // whether lower is better, if the table says
	Cites []int // the references cited in the method's label
}

// reader reads the tables of one paper.
type reader struct {
	*lexicon
	own                     ownNames
	pointers                map[string][]pointer
	mainDataset, mainMetric string
	stated                  []Score // what sentences give as the authors' own
}

// Read returns the scores in a paper's tables, and a warning for each table that is too large to read.
func Read(d *doc.Document, mentions []mention.Mention, definitions []mention.Definition) (scores []Score, warnings []string) {
	r := &reader{lexicon: newLexicon(mentions, definitions), pointers: pointersOf(d)}
	var tables []table
	read := 0
	for i, f := range d.Figures {
		cells, columns := sizeOf(f)
		if why := refusal(cells, columns, read); why != "" {
			warnings = append(warnings, fmt.Sprintf("The scores of %s were not read: %s.", tableName(f), why))
			continue
		}
		read += cells
		for _, g := range grid.Read(f) {
			if t := r.tableOf(g, captionOf(d.Figures, i, g)); len(t.facets) > 0 && !t.isProse() && !r.hasLostDataset(t) {
				tables = append(tables, t)
			}
		}
	}
	r.own = r.ownNamesOf(d.Title, tables)
	r.mainDataset, r.mainMetric = r.mainName(marker.Dataset), r.mainName(marker.Metric)
	// GROBID loses many tables and heads, so there the text must help. Only a PDF has a number of pages.
	if d.Pages == 0 && !slices.ContainsFunc(tables, func(t table) bool { return t.Positioned }) {
		r.stated = r.statedScores(d)
	}
	for _, t := range tables {
		scores = r.readTable(scores, t)
	}
	return r.withStated(scores, r.stated), warnings
}

// readTable appends a table's scores.
func (r *reader) readTable(scores []Score, t table) []Score {
	place := Score{Table: t.caption.number, Page: t.caption.page}
	c := r.contextOf(t.caption)
	r.recast(t, c)
	rows, columns := r.meaningsOf(t, true), r.meaningsOf(t, false)
	c = r.narrowed(c, t, slices.Concat(rows, columns))
	r.settle(t, &c, rows, columns)
	whole := make([]bool, len(t.scored))
	for j, column := range t.scored {
		columns[j].noScore = columns[j].noScore || t.Columns[column].Unclear
		whole[j] = isWhole(t.Grid, column)
	}
	for i, row := range t.Rows {
		var inRow []Score
		for j, column := range t.scored {
			values := row.Cells[column].Values
			if len(values) == 0 {
				continue
			}
			m := rows[i].with(columns[j])
			if m.noScore || m.metric == "" && (c.noScores || whole[j] && m.dataset == "") {
				continue
			}
			m.method = m.method.namedIn(row.Cells[column].Text)
			inRow = append(inRow, scoresOf(r.complete(m, c, len(values)), values, place)...)
		}
		scores = append(scores, slices.DeleteFunc(withoutTwins(inRow), func(s Score) bool { return !r.isTold(s) || !s.isPlausible() })...)
	}
	return scores
}

// scoresOf returns the scores in one cell.
func scoresOf(all meaning, values []grid.Value, s Score) (scores []Score) {
	for i, v := range values {
		m, told := all, true
		if len(values) > 1 {
			m, told = all.forValue(i, len(values))
		}
		s.Method, s.Own, s.Cites = m.method.name, m.method.own, m.method.cites
		s.Dataset, s.Metric, s.Value, s.Lower = m.dataset, m.fullMetric(), v, m.lower
		s.Setting = settingOf(m.settings)
		if told && v.Printed != "" {
			scores = append(scores, s)
		}
	}
	return scores
}

// settingOf joins as many settings as fit in a label.
func settingOf(settings []string) (all string) {
	for i, s := range settings {
		if len(all)+len(s) > maxLabel {
			break
		}
		if !slices.Contains(settings[:i], s) {
			all += ", " + s
		}
	}
	return strings.TrimPrefix(all, ", ")
}
