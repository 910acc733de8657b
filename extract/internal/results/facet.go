package results

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/results/grid"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

// facet is one series of labels: a level of the header, a column of labels, or the labels of groups of rows.
type facet struct {
	title   string       // the head of a column of labels
	labels  []grid.Label // one for each row, or for each column of numbers
	ofRows  bool
	isGroup bool
	role    role

	// How many of its labels are distinct, and how many of those could name something.
	distinct, telling int
	// The shares of the telling labels that are known as each.
	methods, datasets, metrics float64
	hasAverage, hasOurs        bool
	besideMethodTitle          bool // the table's corner says that these heads are methods
	metricNames                []string
}

// role is what the labels of a facet name.
type role uint8

const (
	namesSettings role = iota
	namesMethods
	namesDatasets
	namesMetrics
	namesParts // classes or subsets of a dataset
	namesSizes // of the models, such as "7B"
)

// The words in the head of a column of labels.
var (
	methodTitles = token.Set(`method methods model models system systems approach approaches algorithm algorithms architecture
		architectures network networks tracker detector classifier baseline baselines agent technique framework variant variants`)
	datasetTitles = token.Set(`dataset datasets benchmark benchmarks corpus database testset game games environment environments env
		problem problems`)
	metricTitles = token.Set("metric metrics measure measures")
	partTitles   = token.Set("class classes category categories subject subjects sequence scene language languages domain task tasks")
	// settingTitles head names that look like methods or datasets, but are not what is compared.
	settingTitles  = token.Set("backbone backbones encoder source type input modality pretrain pretraining pretrained train training extra")
	trainingTitles = token.Set("train training")
	asideTitles    = token.Set("venue reference references ref publication published pub year conference")
	sizeTitles     = token.Set("size param params parameter parameters scale")
)

// table is a grid with the roles of its labels.
type table struct {
	grid.Grid
	caption caption
	facets  []*facet
	scored  []int // the columns that may hold scores
}

func (t table) facetOf(r role) *facet {
	if at := slices.IndexFunc(t.facets, func(f *facet) bool { return f.role == r }); at >= 0 {
		return t.facets[at]
	}
	return nil
}

// maxGroup is the bytes of the longest label of a group of rows. What is longer is a note.
const maxGroup = 70

func (l *lexicon) tableOf(g grid.Grid, c caption) table {
	t := table{Grid: g, caption: c}
	groups := &facet{ofRows: true, isGroup: true}
	for _, r := range g.Rows {
		if len(r.Group.Text) > maxGroup {
			r.Group = grid.Label{}
		}
		groups.labels = append(groups.labels, r.Group)
	}
	t.facets = append(t.facets, groups)
	for c := range g.Columns {
		if c > 0 && g.IsNumeric(c) && (len(t.scored) > 0 || !l.labelsRows(g, c)) {
			t.scored = append(t.scored, c)
		} else if f := l.columnFacet(g, c); f != nil && (len(t.scored) == 0 || !l.label(f.title).cost) {
			t.facets = append(t.facets, f)
		}
	}
	for level := range g.Columns[0].Heads {
		f := &facet{}
		for _, c := range t.scored {
			f.labels = append(f.labels, g.Columns[c].Heads[level])
		}
		t.facets = append(t.facets, f)
	}
	for _, f := range t.facets {
		l.weigh(f)
	}
	t.facets = slices.DeleteFunc(t.facets, func(f *facet) bool { return f.distinct == 0 })
	t.dropForeignTitles()
	t.moveMethodTitle()
	t.castRoles()
	return t
}

// columnFacet returns a column of labels, or nil if it says nothing of the scores, as one of venues or speeds does.
func (l *lexicon) columnFacet(g grid.Grid, c int) *facet {
	f := &facet{title: g.Columns[c].Head(), ofRows: true}
	var amounts, sizes, filled int
	for _, r := range g.Rows {
		cell := r.Cells[c]
		if cell.Kind == grid.Blank {
			cell.Label = grid.Label{}
		} else {
			filled++
		}
		f.labels = append(f.labels, cell.Label)
		if isModelSize(cell.Text) {
			sizes++
		} else if cell.Kind == grid.Amount || cell.Kind == grid.Number {
			amounts++
		}
	}
	switch head := l.label(f.title); {
	case c > 0 && 2*sizes > filled && (f.title == "" || f.titled(sizeTitles) || f.titled(methodTitles)):
		f.role = namesSizes
	case c > 0 && f.titled(asideTitles), c > 1 && 2*(amounts+sizes) > filled && (head.cost || head.gain || head.metric != ""):
		return nil
	}
	return f
}

// labelsRows reports whether a column of numbers before the scores tells the rows apart, as one of shots does:
// its numbers are rounder than the last column's, and its head names no score.
func (l *lexicon) labelsRows(g grid.Grid, c int) bool {
	head := l.label(g.Columns[c].Head())
	if c+1 == len(g.Columns) || head.metric != "" || head.dataset != "" || len(head.methods) > 0 || head.maybeMetric && len(head.text) > 1 {
		return false
	}
	digits := func(c int) (most int) {
		for _, r := range g.Rows {
			for _, v := range r.Cells[c].Values {
				most = max(most, len(strings.TrimLeft(strings.Replace(v.Printed, ".", "", 1), "-0")))
			}
		}
		return most
	}
	const scoreDigits = 3
	last := len(g.Columns) - 1
	return isWhole(g, c) && !isWhole(g, last) || digits(c) < scoreDigits && digits(last) > scoreDigits
}

// isModelSize reports whether a text is like "7B" or "350M".
func isModelSize(text string) bool {
	number := strings.TrimRight(text, "BM")
	return len(number) == len(text)-1 && number != "" && strings.Trim(number, "0123456789.x× ") == ""
}

func (f *facet) titled(titles map[string]bool) bool {
	return slices.ContainsFunc(names.Words(f.title), func(w string) bool { return titles[w] })
}

func (f *facet) hasWords() bool {
	return slices.ContainsFunc(f.labels, func(l grid.Label) bool { return len(strings.Trim(names.Fold(l.Text), "0123456789")) > 1 })
}
