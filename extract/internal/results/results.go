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
	r.own = r.ownNamesOf(d, definitions)
	r.mainDataset, r.mainMetric = r.mainName(marker.Dataset), r.mainName(marker.Metric)
	read := 0
	for i, f := range d.Figures {
		cells, columns := sizeOf(f)
		if why := refusal(cells, columns, read); why != "" {
			warnings = append(warnings, fmt.Sprintf("The scores of %s were not read: %s.", tableName(f), why))
			continue
		}
		read += cells
		f = captioned(d.Figures, i)
		for _, g := range grid.Read(f, r.lexicon) {
			caption := strings.TrimSpace(f.Caption.Text + " " + g.Title)
			scores = r.readGrid(scores, g, r.contextOf(f.Number, caption), Score{Table: f.Number, Page: f.Page})
		}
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

// captioned returns a table with the caption that GROBID parted from it, if the next figure is a caption alone.
func captioned(figures []doc.Figure, i int) doc.Figure {
	f := figures[i]
	if f.Number == "" && f.Page == 0 && i+1 < len(figures) {
		if next := figures[i+1]; next.Table && next.Number != "" && len(next.Rows) == 0 {
			f.Number, f.Caption = next.Number, next.Caption
		}
	}
	return f
}

// readGrid appends a grid's scores, each with the table and page of place.
func (r *reader) readGrid(scores []Score, g grid.Grid, c context, place Score) []Score {
	facets, scored := r.facetsOf(g)
	rows, columns := r.meaningsOf(facets, true, len(g.Rows)), r.meaningsOf(facets, false, len(scored))
	c = r.narrowed(c, g, facets, slices.Concat(rows, columns))
	for i, column := range scored {
		columns[i].noScore = columns[i].noScore || g.Columns[column].Unclear
	}
	whole := make([]bool, len(scored))
	for j, column := range scored {
		whole[j] = isWhole(g, column)
	}
	for i, row := range g.Rows {
		for j, column := range scored {
			values := row.Cells[column].Values
			if len(values) == 0 {
				continue
			}
			m := rows[i].with(columns[j])
			if m.noScore || m.metric == "" && (c.statistics || whole[j] && m.dataset == "") {
				continue
			}
			scores = c.appendScores(scores, c.complete(m, len(values)), values, place)
		}
	}
	return scores
}

// narrowed takes from a context what the table's own labels rule out, and adds what the heads of its labels say.
func (r *reader) narrowed(c context, g grid.Grid, facets []*facet, all []meaning) context {
	for _, head := range g.Columns[0].Heads {
		if corner := r.label(head.Text); corner.datasets == 1 {
			c.dataset, c.inCaption = corner.dataset, true
		} else if corner.metric != "" {
			c.metrics = []string{corner.metric}
		}
	}
	var metric string
	for _, m := range all {
		// Where labels name the datasets, only a caption can name the suite that they belong to.
		if m.dataset != "" && (!c.inCaption || sameName(names.Fold(m.dataset), names.Fold(c.dataset), marker.Dataset) && m.average) {
			c.dataset = ""
		}
		if m.metric != "" && metric != "" && m.metric != metric {
			c.lower = nil
		}
		metric = cmp.Or(m.metric, metric)
	}
	if slices.ContainsFunc(facets, func(f *facet) bool { return f.role == namesMethods }) {
		c.method = method{}
	}
	return c
}

// complete fills in what the labels of a cell with some values leave open.
func (c context) complete(m meaning, values int) meaning {
	m.method = cmpMethod(m.method, c.method)
	if m.dataset == "" && (!m.average || c.inCaption) {
		m.dataset = c.dataset
	}
	switch {
	case m.metric == "" && len(c.metrics) == values:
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

func (c context) appendScores(scores []Score, all meaning, values []grid.Value, s Score) []Score {
	for i, v := range values {
		m, told := all, true
		if len(values) > 1 {
			m, told = all.forValue(i, len(values))
		}
		s.Method, s.Own, s.Cites = m.method.name, m.method.own, m.method.cites
		s.Dataset, s.Metric, s.Value, s.Lower = m.dataset, m.fullMetric(), v, m.lower
		s.Setting = settingOf(m.settings)
		if told && v.Printed != "" && s.isTold() && s.isPlausible() {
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
func (s Score) isTold() bool {
	known := 0
	for _, part := range []string{s.Method, s.Dataset, s.Metric} {
		if part != "" {
			known++
		}
	}
	return known >= 2
}

// shares are the metrics whose values lie between 0 and 100.
var shares = []string{"acc", "iou", "f1", "map", "auc", "precision", "recall", "hits", "ndcg", "mrr", "bleu", "rouge", "pass", "dice", "top"}

func (s Score) isPlausible() bool {
	if 0 <= s.Number && s.Number <= 100 {
		return true
	}
	key := names.Fold(s.Metric)
	return key != "" && key != "em" && !math.IsInf(s.Number, 0) && !slices.ContainsFunc(shares, func(share string) bool { return strings.Contains(key, share) })
}
