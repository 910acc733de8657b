package scores

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/internal/vocab"
)

// column is the scores of one table that are of one contest. In a table with a column for each method, it is a row.
type column struct {
	label
	table        tableID
	scores       []*score
	namedScores  []*score // nil until named has found them
	splitAssumed bool     // it is that which other papers name
	first        bool     // its metric is the first that its table gives on the dataset
}

// tableID tells a table from all others.
type tableID struct {
	paper  *Paper
	number text
	page   uint16
}

// columns parts the paper's scores. Each method stands once in a column, unless it has variants that the others lack.
func (p *Paper) columns() (all []*column) {
	type id struct {
		table         tableID
		dataset       *markers.Marker
		metric, split string
	}
	var blocks []*column // each a table's scores by one metric, under any conditions
	byID := map[id]*column{}
	for i := range p.scores {
		if s := &p.scores[i]; s.inGraph() {
			key := id{tableID{p, s.Table, s.Page}, s.head.dataset, s.head.metric.id, s.head.split}
			if byID[key] == nil {
				byID[key] = &column{label: s.head.label, table: key.table}
				blocks = append(blocks, byID[key])
			}
			byID[key].scores = append(byID[key].scores, s)
		}
	}
	findAblations(blocks)
	firstMetrics, heading := map[id]string{}, headingsOf(blocks)
	for _, block := range blocks {
		key := id{table: block.table, dataset: block.dataset}
		firstMetrics[key] = cmp.Or(firstMetrics[key], block.metric.id)
		from := len(all)
		for _, labelled := range block.splitByLabel(heading[block]) {
			labelled.doubtVariants()
			for _, c := range labelled.splitByPlace() {
				c.doubtTwins()
				c.findSteps()
				c.first, all = block.metric.id == firstMetrics[key], append(all, c)
			}
		}
		doubtWrongMeans(all[from:])
	}
	return all
}

// findAblations takes a paper's columns. Where it compares with others' methods on a dataset, a table of that dataset without any is
// an ablation. In facts that state no kinds, such a method must be a marker.
func findAblations(columns []*column) {
	compares, compared := map[tableID]bool{}, map[string]bool{}
	for _, c := range columns {
		if c.hasRival() {
			compares[c.table], compared[c.dataset.Key] = true, compared[c.dataset.Key] || c.scores[0].Kind <= comparison
		}
	}
	for _, c := range columns {
		varies := compared[c.dataset.Key] && !compares[c.table] && len(c.scores) > 1
		for _, s := range c.scores {
			if varies && (s.Kind == unstated || s.Kind == comparison && !s.corrected && c.variesOne()) {
				s.Kind, s.Headline = ablation, false
			}
			s.Kind = cmp.Or(s.Kind, comparison)
		}
	}
}

func (c *column) hasRival() bool {
	if c.scores[0].Kind != unstated {
		return !c.variesOne()
	}
	return slices.ContainsFunc(c.scores, func(s *score) bool { return !s.Own && s.method.marker != nil })
}

// variesOne reports whether the column's first method is the paper's own, and all others are changes of it: "Zorb", "Zorb + Gate".
func (c *column) variesOne() bool {
	texts, first := c.table.paper.texts.all, c.scores[0]
	return first.Own && slices.ContainsFunc(c.scores, func(s *score) bool { return s.Method != first.Method }) &&
		!slices.ContainsFunc(c.scores, func(s *score) bool {
			rest, isVariant := strings.CutPrefix(texts[s.Method], texts[first.Method]+" ")
			return s.Method != first.Method && (!isVariant || !vocab.IsChange(rest))
		})
}

// findSteps finds the rows by which a comparison builds up its paper's method: "Zorb + Gate", where "Zorb + Gate + Norm" follows.
// They are an ablation.
func (c *column) findSteps() {
	partsOf := map[*score][]string{}
	for _, s := range c.scores {
		if label := c.table.paper.texts.all[s.Method]; s.Own && strings.Contains(label, "+") {
			partsOf[s] = strings.FieldsFunc(strings.ReplaceAll(label, " ", ""), func(r rune) bool { return r == '+' })
		}
	}
	for s, parts := range partsOf {
		for _, more := range partsOf {
			lacks := func(part string) bool { return !slices.Contains(more, part) }
			if len(parts) > 1 && len(more) > len(parts) && !slices.ContainsFunc(parts, lacks) && s.Kind == comparison && !s.corrected {
				s.Kind, s.Headline = ablation, false
			}
		}
	}
}

// doubtTwins finds the scores that a comparison gives one method twice, side by side, under the same labels. One head was misread.
// Two rows of one name are left alone: they are its sizes or variants.
func (c *column) doubtTwins() {
	for _, scores := range c.byMethod() {
		for _, s := range scores {
			isTwin := func(o *score) bool {
				return o.head == s.head && o.Value != s.Value && (o.Right < s.Left || s.Right < o.Left)
			}
			if s.Kind == comparison && !s.corrected && slices.ContainsFunc(scores, isTwin) {
				s.Doubtful, s.contradicted = true, true
			}
		}
	}
}

// doubtVariants finds the methods that head two neighbouring columns each, as in "Zorb, Zorb*, Quux, Quux*".
// What tells the two apart was not read, so neither is surely the method itself.
func (c *column) doubtVariants() {
	beside := func(a, b *score) bool { return a.Right > 0 && a.Right <= b.Left }
	pairs := 0
	for i := 2; i < len(c.scores); i++ {
		a, b, next := c.scores[i-2], c.scores[i-1], c.scores[i]
		if a.Method == b.Method && b.Method != next.Method && beside(a, b) && beside(b, next) {
			pairs++
		}
	}
	if pairs < 2 {
		return
	}
	for _, scores := range c.byMethod() {
		for _, s := range scores {
			if len(scores) > 1 && !s.corrected {
				s.Doubtful, s.contradicted = true, true
			}
		}
	}
}

// byMethod returns the scores of each method, in the order of their first.
func (c *column) byMethod() (all [][]*score) {
	places := map[text]int{}
	for _, s := range c.scores {
		if _, found := places[s.Method]; !found {
			places[s.Method], all = len(all), append(all, nil)
		}
		all[places[s.Method]] = append(all[places[s.Method]], s)
	}
	return all
}

// splitByPlace parts a column in which most methods stand several times. Something that was not read tells those places apart.
func (c *column) splitByPlace() []*column {
	methods, counts := c.byMethod(), map[int]int{}
	repeated := 0
	for _, scores := range methods {
		if len(scores) > 1 && scores[0].Method != 0 {
			counts[len(scores)]++
			repeated++
		}
	}
	if 2*repeated <= len(methods) || repeated == 1 || c.scores[0].Kind == ablation {
		return []*column{c}
	}
	n := slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b int) int { return counts[a] - counts[b] })
	parts := make([]*column, n)
	for i := range parts {
		parts[i] = &column{label: c.label, table: c.table}
	}
	nearest := c.nearestPart(methods[slices.IndexFunc(methods, func(scores []*score) bool { return len(scores) == n })])
	for _, scores := range methods {
		for i, s := range scores {
			if len(scores) != n {
				i = nearest(s)
			}
			parts[i].scores = append(parts[i].scores, s)
		}
	}
	return parts
}

// nearestPart takes one method's score in each part, and returns a function that finds the part of any score: by its place across
// the page if the parts stand side by side, and else by its place in the order.
func (c *column) nearestPart(examples []*score) func(*score) int {
	order := map[*score]int{}
	for i, s := range c.scores {
		order[s] = i
	}
	place := func(s *score) float64 { return float64(order[s]) }
	if a, b := examples[0], examples[1]; a.Right <= b.Left && a.Right > 0 {
		place = func(s *score) float64 { return float64(s.Left) + float64(s.Right) }
	}
	return func(s *score) int {
		return slices.Index(examples, slices.MinFunc(examples, func(a, b *score) int {
			return cmp.Compare(math.Abs(place(a)-place(s)), math.Abs(place(b)-place(s)))
		}))
	}
}

// conditionNames returns the names of the conditions that pass a test.
func conditionNames(conditions []vocab.Condition, wanted func(vocab.Condition) bool) (names []string) {
	for _, c := range conditions {
		if wanted(c) {
			names = append(names, c.Name)
		}
	}
	return names
}
