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

	// The shares of its distinct labels that are known as each.
	methods, datasets, metrics float64
	distinct                   int
	hasAverage                 bool
}

// role is what the labels of a facet name.
type role uint8

const (
	namesSettings role = iota
	namesMethods
	namesDatasets
	namesMetrics
	namesSizes // of the models, such as "7B"
)

var (
	methodTitles = token.Set(`method methods model models system systems approach approaches algorithm algorithms architecture
		architectures network networks name tracker detector classifier baseline baselines agent technique framework`)
	datasetTitles = token.Set("dataset datasets benchmark benchmarks corpus database testset")
	metricTitles  = token.Set("metric metrics measure measures")
	partTitles    = token.Set("backbone backbones encoder venue reference ref publication source type category input modality pretrain data")
)

// facetsOf returns the facets of a grid, and its columns that may hold scores.
func (l *lexicon) facetsOf(g grid.Grid) (facets []*facet, scored []int) {
	groups := &facet{ofRows: true, isGroup: true}
	for _, r := range g.Rows {
		groups.labels = append(groups.labels, r.Group)
	}
	facets = append(facets, groups)
	for c, column := range g.Columns {
		if c > 0 && g.IsNumeric(c) && !l.labelsRows(g, c, len(scored) == 0) {
			scored = append(scored, c)
			continue
		}
		f := &facet{title: column.Head(), ofRows: true}
		for _, r := range g.Rows {
			f.labels = append(f.labels, r.Cells[c].Label)
		}
		facets = append(facets, f)
	}
	for level := range g.Columns[0].Heads {
		f := &facet{}
		for _, c := range scored {
			f.labels = append(f.labels, g.Columns[c].Heads[level])
		}
		facets = append(facets, f)
	}
	for _, f := range facets {
		l.weigh(f)
	}
	facets = slices.DeleteFunc(facets, func(f *facet) bool { return f.distinct == 0 })
	castRoles(facets)
	return facets, scored
}

// labelsRows reports whether a column of numbers tells the rows apart, as one of shots does:
// it comes before the scores, has whole numbers while they have fractions, and its head names no score.
func (l *lexicon) labelsRows(g grid.Grid, c int, leads bool) bool {
	head := l.label(g.Columns[c].Head())
	if !leads || c+1 == len(g.Columns) || head.metric != "" || head.dataset != "" || head.maybeMetric && len(head.text) > 1 {
		return false
	}
	hasFraction := func(c int) bool {
		return slices.ContainsFunc(g.Rows, func(r grid.Row) bool { return strings.Contains(r.Cells[c].Text, ".") })
	}
	return !hasFraction(c) && hasFraction(len(g.Columns)-1)
}

// weigh counts what is known of a facet's labels.
func (l *lexicon) weigh(f *facet) {
	const doubtful = 0.5 // what a citation or a short word counts for
	seen, sizes := map[string]bool{}, 0
	for _, printed := range f.labels {
		known := l.label(printed.Text)
		if seen[printed.Text] || known.text == "" {
			continue
		}
		seen[printed.Text] = true
		f.hasAverage = f.hasAverage || known.average
		if isModelSize(known.text) {
			sizes++
		}
		if known.cost && len(known.methods) == 0 || known.gain || known.average {
			continue
		}
		f.distinct++
		switch {
		case known.ours, len(known.methods) > 0 && known.metric == "":
			f.methods++
		case known.dataset != "" && known.metric != "":
			f.datasets++
			f.metrics++
		case known.dataset != "":
			f.datasets++
		case known.metric != "":
			f.metrics++
		case printed.Cited:
			f.methods += doubtful
		case known.maybeMetric:
			f.metrics += doubtful
		}
	}
	if f.distinct > 0 {
		n := float64(f.distinct)
		f.methods, f.datasets, f.metrics = f.methods/n, f.datasets/n, f.metrics/n
	}
	if f.ofRows && 2*sizes > len(seen) {
		f.role = namesSizes
	}
	f.distinct = len(seen)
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
func castRoles(facets []*facet) {
	var best *facet
	most, first := 0.0, true
	for _, f := range facets {
		if f.role == namesSizes {
			continue
		}
		if weight := f.methodWeight(first); weight > most {
			best, most = f, weight
		}
		first = first && f.isGroup
	}
	for _, f := range facets {
		switch {
		case f == best:
			f.role = namesMethods
		case f.role == namesSizes, f.titled(partTitles), f.ofRows && strings.Contains(strings.ToLower(f.title), "train"):
		case f.titled(datasetTitles) && f.methods <= leastKnown, f.datasets >= leastKnown && f.datasets >= f.metrics:
			f.role = namesDatasets
		case f.titled(metricTitles) && f.methods <= leastKnown, f.metrics >= leastKnown, !f.ofRows && f.metrics > f.datasets+f.methods:
			f.role = namesMetrics
		}
	}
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
		weight -= proof
	case !f.ofRows:
		weight -= 2 * hint
	case !f.hasWords():
		return 0
	case f.titled(partTitles) && !f.titled(methodTitles):
		weight -= proof
	case f.titled(methodTitles):
		weight += proof + hint
	case f.titled(datasetTitles), f.titled(metricTitles):
		weight -= hint
	case first:
		weight += 2 * hint
	}
	if strings.HasPrefix(strings.ToLower(f.title), "method") {
		weight += 2 * hint // beside it, "Model" heads what the methods run on
	}
	if f.distinct == 1 && len(f.labels) > 1 {
		weight -= 2 * hint
	}
	return weight
}

func (f *facet) hasWords() bool {
	return slices.ContainsFunc(f.labels, func(l grid.Label) bool { return len(strings.Trim(names.Fold(l.Text), "0123456789")) > 1 })
}
