// Package results reads the scores in a paper's tables, and what each means: its method, dataset and metric.
// Package grid finds the labels of each number. What they leave open is taken from the caption, and then from the text.
package results

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/extract/internal/results/grid"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// Score is a number in a table with its meaning. What cannot be told is empty.
type Score struct {
	Table                            string // its printed number
	Page                             int
	Method, Dataset, Metric, Setting string
	grid.Value
	Own   bool
	Lower *bool // whether lower is better, if the table says
	Cites []int // the references cited in the method's label
}

// The most cells that are read of a table, and of a paper. A table that fills a page has about a thousand.
const (
	maxTableCells = 20_000
	maxPaperCells = 50_000
)

// reader reads the tables of one paper.
type reader struct {
	*lexicon
	own                     ownNames
	pointers                map[string][]pointer
	mainDataset, mainMetric string
}

// Read returns the scores in a paper's tables, and a warning for each table that is too large to read.
func Read(d *doc.Document, mentions []mention.Mention, definitions []mention.Definition) (scores []Score, warnings []string) {
	if !slices.ContainsFunc(d.Figures, func(f doc.Figure) bool { return len(f.Rows) > 0 }) {
		return nil, nil
	}
	r := &reader{lexicon: newLexicon(mentions), pointers: pointersOf(d)}
	var tables []table
	read := 0
	for i, f := range d.Figures {
		cells, columns := sizeOf(f)
		if why := refusal(cells, columns, read); why != "" {
			warnings = append(warnings, fmt.Sprintf("The scores of %s were not read: %s.", tableName(f), why))
			continue
		}
		read += cells
		for _, g := range grid.Read(f, r.lexicon) {
			tables = append(tables, r.tableOf(g, captionOf(d.Figures, i, g)))
		}
	}
	r.own = r.ownNamesOf(d.Title, definitions, tables)
	r.mainDataset, r.mainMetric = r.mainName(marker.Dataset), r.mainName(marker.Metric)
	for _, t := range tables {
		scores = r.readTable(scores, t)
	}
	return scores, warnings
}

// sizeOf counts a table's cells, and those of its longest row. Each of the numbers that GROBID ran into one cell counts.
func sizeOf(f doc.Figure) (cells, columns int) {
	for _, row := range f.Rows {
		columns = max(columns, len(row))
		for _, c := range row {
			cells += max(1, strings.Count(c.Content.Text, "."))
		}
	}
	return cells, columns
}

func refusal(cells, columns, readBefore int) string {
	switch {
	case cells > maxTableCells:
		return fmt.Sprintf("it has %d cells, and the limit is %d", cells, maxTableCells)
	case columns > grid.MaxColumns:
		return fmt.Sprintf("it has %d columns, and the limit is %d", columns, grid.MaxColumns)
	case readBefore+cells > maxPaperCells:
		return fmt.Sprintf("the paper's tables have more than the limit of %d cells", maxPaperCells)
	}
	return ""
}

func tableName(f doc.Figure) string {
	switch {
	case f.Number != "":
		return fmt.Sprintf("table %.20s", f.Number)
	case f.Page != 0:
		return fmt.Sprintf("a table on page %d", f.Page)
	}
	return "a table"
}

// readTable appends a table's scores.
func (r *reader) readTable(scores []Score, t table) []Score {
	place := Score{Table: t.caption.number, Page: t.caption.page}
	rows, columns := r.meaningsOf(t, true), r.meaningsOf(t, false)
	c := r.narrowed(r.contextOf(t.caption), t, slices.Concat(rows, columns))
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
			inRow = append(inRow, scoresOf(r.complete(m, c, len(values)), values, place)...)
		}
		scores = append(scores, slices.DeleteFunc(withoutTwins(inRow), func(s Score) bool { return !r.isTold(s) || !s.isPlausible() })...)
	}
	return scores
}

// withoutTwins drops the scores of a row that mean the same as another. Something tells their columns apart that was not read.
func withoutTwins(row []Score) []Score {
	type sense struct{ method, dataset, metric, setting string }
	senseOf := func(s Score) sense { return sense{s.Method, s.Dataset, s.Metric, s.Setting} }
	count := map[sense]int{}
	for _, s := range row {
		count[senseOf(s)]++
	}
	return slices.DeleteFunc(row, func(s Score) bool { return count[senseOf(s)] > 1 })
}

// narrowed takes from a context what the table's own labels rule out, and adds what the heads of its labels say.
func (r *reader) narrowed(c context, t table, all []meaning) context {
	for _, head := range t.Columns[0].Heads {
		if corner := r.label(head.Text); corner.datasets == 1 {
			c.dataset, c.inCaption = corner.dataset, true
		} else if corner.metric != "" && !strings.Contains(head.Text, "Model") {
			c.metrics, c.metricInCaption = []string{corner.metric}, true
		}
	}
	var metric string
	for _, m := range all {
		// Where labels name the datasets, only a caption can name the suite that they belong to.
		if m.dataset != "" && (!c.inCaption || sameName(names.Fold(m.dataset), names.Fold(c.dataset), marker.Dataset)) {
			c.dataset = ""
		}
		if m.metric != "" && metric != "" && m.metric != metric {
			c.lower = nil
		}
		metric = cmp.Or(m.metric, metric)
	}
	methods := t.facetOf(namesMethods)
	if methods != nil {
		c.method = method{}
	}
	// A table in which no label is known needs a caption that speaks of results.
	knowsLabel := slices.ContainsFunc(t.facets, func(f *facet) bool { return f.methods+f.datasets+f.metrics > 0 || f.titled(methodTitles) })
	c.noScores = c.noScores || !knowsLabel && !c.evaluates
	return c
}

// complete fills in what the labels of a cell with some values leave open.
func (r *reader) complete(m meaning, c context, values int) meaning {
	m.method = cmpMethod(m.method, c.method)
	if m.dataset == "" && (!m.average || c.inCaption) {
		m.dataset = c.dataset
	}
	switch {
	case m.metric == "" && m.unknownHead && !c.metricInCaption: // the head itself may name the metric
	case m.metric == "" && (!c.metricInCaption || len(c.metrics) != 1) && values == 1 && r.metricOf(m.dataset) != "":
		m.metric = r.metricOf(m.dataset)
	case m.metric == "" && len(c.metrics) == values && values > 1:
		m.metric = strings.Join(c.metrics, "/")
	case m.metric == "" && len(c.metrics) == 1:
		m.metric = c.metrics[0]
	case isTop(names.Fold(m.metric)) && len(c.metrics) > 0 && strings.Contains(names.Fold(c.metrics[0]), "err"):
		m.metric += " error"
	}
	if len(m.settings) == 0 || !slices.ContainsFunc(m.settings, func(s string) bool { return splits[names.Fold(s)] }) {
		m.settings = slices.Concat(m.settings, c.settings)
	}
	m.lower = cmp.Or(m.lower, c.lower)
	return m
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

// isTold reports whether enough is known of a number to take it for a score: two of its method, dataset and metric.
// If the paper names datasets, it must be known which is meant, for a table that is about none of them mostly holds no scores.
func (r *reader) isTold(s Score) bool {
	if s.Dataset == "" {
		return len(r.datasets) == 0 && s.Method != "" && s.Metric != ""
	}
	return s.Method != "" || s.Metric != ""
}

// shares are the metrics whose values lie between 0 and 100.
var shares = []string{"acc", "iou", "f1", "map", "auc", "precision", "recall", "hits", "ndcg", "mrr", "bleu", "rouge", "pass", "dice", "top"}

func (s Score) isPlausible() bool {
	if 0 <= s.Number && s.Number <= 100 {
		return true
	}
	key := names.Fold(s.Metric)
	return key != "" && key != "em" && !strings.Contains(s.Metric, "@") && !math.IsInf(s.Number, 0) && !slices.ContainsFunc(shares, func(share string) bool { return strings.Contains(key, share) })
}
