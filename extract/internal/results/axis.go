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
	settingTitles = token.Set("backbone backbones encoder source type input modality pretrain pretraining pretrained train training extra")
	asideTitles   = token.Set("venue reference references ref publication published pub year conference")
	sizeTitles    = token.Set("size param params parameter parameters scale")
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
		} else if f := l.columnFacet(g, c); f != nil {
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
	t.castRoles()
	return t
}

// dropForeignTitles clears a word such as "Dataset" in the table's corner, if it speaks of the heads beside it and not of the rows.
func (t table) dropForeignTitles() {
	var datasets, metrics float64
	for _, f := range t.facets {
		if !f.ofRows {
			datasets, metrics = max(datasets, f.datasets), max(metrics, f.metrics)
		}
	}
	for _, f := range t.facets {
		foreign := f.titled(datasetTitles) && f.datasets == 0 && datasets >= leastKnown ||
			f.titled(metricTitles) && f.metrics == 0 && metrics >= leastKnown
		if foreign && !f.titled(methodTitles) {
			f.title = ""
		}
	}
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

// weigh counts what is known of a facet's labels.
func (l *lexicon) weigh(f *facet) {
	seen := map[string]bool{}
	for _, printed := range f.labels {
		known := l.label(printed.Text)
		if seen[printed.Text] || known.text == "" {
			continue
		}
		seen[printed.Text] = true
		f.hasAverage, f.hasOurs = f.hasAverage || known.average, f.hasOurs || known.ours
		if known.cost && len(known.methods) == 0 || known.gain || known.average {
			continue
		}
		f.telling++
		if known.metric != "" {
			f.metricNames = append(f.metricNames, known.metricName)
		}
		l.count(f, known, printed.Cited)
	}
	f.distinct = len(seen)
	n := float64(max(f.telling, 1))
	f.methods, f.datasets, f.metrics = f.methods/n, f.datasets/n, f.metrics/n
}

func (l *lexicon) count(f *facet, known *label, cited bool) {
	const doubtful = 0.5 // what a citation, a likeness or a short word counts for
	switch {
	case known.ours, len(known.methods) > 0 && (known.metric == "" || known.methodOfMetric() != ""):
		f.methods++
	case known.dataset != "" && known.metric != "":
		f.datasets++
		f.metrics++
	case known.dataset != "":
		f.datasets++
	case known.metric != "":
		f.metrics++
	case known.maybeMetric && !cited:
		f.metrics += doubtful
	case !f.ofRows && known.looksLikeName() && (l.holdsStem(known.text) || len(known.text) > 2 && l.resembled(known.text) != ""):
		f.datasets += doubtful
	case cited:
		f.methods += doubtful
	}
}

// methodOfMetric returns the words before the metric of a head such as "ZorbNet accuracy".
func (known *label) methodOfMetric() string {
	if before, found := strings.CutSuffix(known.text, " "+known.metricName); found && known.dataset == "" {
		return before
	}
	return ""
}

// isModelSize reports whether a text is like "7B" or "350M".
func isModelSize(text string) bool {
	number := strings.TrimRight(text, "BM")
	return len(number) == len(text)-1 && number != "" && strings.Trim(number, "0123456789.x× ") == ""
}

func (f *facet) titled(titles map[string]bool) bool {
	return slices.ContainsFunc(names.Words(f.title), func(w string) bool { return titles[w] })
}

// leastKnown is the share of a facet's labels that must be known as datasets, or as metrics, for the others to be taken as such.
const leastKnown = 0.3

// castRoles gives the facet that is most like a list of methods that role, and each other the role of its known labels.
func (t table) castRoles() {
	var methods *facet
	most, first := 0.0, true
	for _, f := range t.facets {
		if weight := f.methodWeight(first); weight > most && f.role != namesSizes {
			methods, most = f, weight
		}
		first = first && f.isGroup
	}
	for _, f := range t.facets {
		if f == methods {
			f.role = namesMethods
		} else if f.role != namesSizes {
			f.role = f.roleByLabels()
		}
	}
	if methods == nil {
		return
	}
	// What stands across the methods, and is not known, is datasets if the caption speaks of several, and else parts of one.
	var across *facet
	for _, f := range t.facets {
		if f.ofRows != methods.ofRows && !f.isGroup && f.role == namesSettings && f.telling > 1 && f.methods == 0 && f.hasWords() {
			across = f
		}
	}
	switch {
	case across == nil:
	case t.facetOf(namesDatasets) == nil && severalDatasets.MatchString(t.caption.text) && across.telling > 2 && t.facetOf(namesMetrics) == nil:
		across.role = namesDatasets
	case across.hasAverage || across.telling >= manyParts || across.titled(partTitles):
		across.role = namesParts
	}
}

// manyParts is how many unknown labels are taken for classes or subsets, even if no average stands beside them.
const manyParts = 8

func (f *facet) roleByLabels() role {
	const enough = 1.9 // known datasets, among however many others
	switch {
	case f.titled(settingTitles):
		return namesSettings
	case f.titled(datasetTitles) && f.methods <= leastKnown,
		f.datasets >= f.metrics && f.datasets > f.methods/2 && (f.datasets >= leastKnown || f.datasets*float64(f.telling) > enough):
		return namesDatasets
	case f.titled(metricTitles) && f.methods <= leastKnown, f.metrics >= leastKnown,
		!f.ofRows && f.metrics > f.datasets+f.methods && f.telling < manyParts:
		return namesMetrics
	}
	return namesSettings
}

// methodWeight says how much a facet is like a list of methods. Most tables have theirs in a column of labels, often the first.
func (f *facet) methodWeight(first bool) float64 {
	const (
		hint  = 0.15
		proof = 0.6
	)
	weight := f.methods - f.datasets - f.metrics
	switch {
	case f.isGroup:
		weight -= proof + hint
	case !f.ofRows:
		weight -= 2 * hint
	case !f.hasWords():
		return 0
	case f.titled(methodTitles):
		weight += proof + hint
	case f.titled(settingTitles):
		weight -= proof
	case f.titled(datasetTitles), f.titled(metricTitles), f.titled(partTitles):
		weight -= 2 * hint
	case first && f.methods > 0:
		weight += 2 * hint
	case first:
		weight += hint / 2
	}
	if strings.HasPrefix(strings.ToLower(f.title), "method") {
		weight += 2 * hint // beside it, "Model" heads what the methods run on
	}
	if f.hasOurs && !f.isGroup {
		weight += proof
	}
	if f.distinct == 1 && len(f.labels) > 1 {
		weight -= 2 * hint
	}
	return weight
}

func (f *facet) hasWords() bool {
	return slices.ContainsFunc(f.labels, func(l grid.Label) bool { return len(strings.Trim(names.Fold(l.Text), "0123456789")) > 1 })
}
