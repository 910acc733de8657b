package roadmap

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/text/names"
)

// Record is what a paper says of the methods on its edges.
type Record struct {
	Scores    []Score // the sure ones of its comparisons, in its order
	Sentences []Sentence
}

// Score is a cell of a comparison.
type Score struct {
	Method, MethodKey        string // as printed, and the key of its marker
	Own, Headline            bool
	Table                    string
	Page                     int
	Benchmark                string // the same for the cells of one column
	Dataset, Metric, Setting string
	Printed                  string
}

// Sentence shows a paper's use of a method.
type Sentence struct {
	Key, Text string
	Page      int
}

// Evidence is what shows an edge.
type Evidence struct {
	Text     string
	Page     int
	Datasets []string // on which both methods have scores in one column, those with the most first
}

// column is the cells of an edge's two methods under one head.
type column struct{ old, new Score }

// quotedColumns keeps a quote within two lines.
const quotedColumns = 3

// Evidence quotes the two methods' rows of a table, with their heads. Without such a table it gives the sentence that compares
// them or, for an inferred edge, a sentence on each.
func (e Edge) Evidence(r Record) Evidence {
	if columns := e.columns(r.Scores); len(columns) > 0 {
		return Evidence{Text: e.quote(columns), Page: columns[0].old.Page, Datasets: datasetsOf(columns)}
	}
	on := func(m *Method) Sentence {
		if at := slices.IndexFunc(r.Sentences, func(s Sentence) bool { return s.Key == m.Key }); at >= 0 {
			return r.Sentences[at]
		}
		return Sentence{}
	}
	shown := Evidence{Text: on(e.Old).Text, Page: on(e.Old).Page}
	if e.Inferred && on(e.New).Text != shown.Text {
		shown.Text = on(e.New).Text + " […] " + shown.Text
	}
	return shown
}

// columns returns those that hold both methods: first where a row best stands for the newer, and then in the order of the older one's.
func (e Edge) columns(scores []Score) (all []column) {
	type place struct {
		table, benchmark string
		page             int
	}
	newer := map[place]Score{}
	for _, s := range scores {
		at := place{table: s.Table, benchmark: s.Benchmark, page: s.Page}
		if e.fit(s) > e.fit(newer[at]) {
			newer[at] = s
		}
	}
	for _, s := range scores {
		at := place{table: s.Table, benchmark: s.Benchmark, page: s.Page}
		if other, has := newer[at]; has && s.MethodKey == e.Old.Key && !s.Own {
			all = append(all, column{old: s, new: other})
			delete(newer, at)
		}
	}
	slices.SortStableFunc(all, func(a, b column) int { return e.fit(b.new) - e.fit(a.new) })
	return all
}

// fit says how well a score stands for the newer method, and is 0 if it does not. Its origin may call it "Ours".
func (e Edge) fit(s Score) (fit int) {
	if s.MethodKey == e.New.Key {
		fit = 2
	}
	if s.Own && e.Paper.ID == e.New.Origin {
		fit++
	}
	if fit > 0 && s.Headline {
		fit++
	}
	return fit
}

// quote gives the first table's rows as "Table 2 | COCO AP / OldNet | 40.1 / NewNet | 42.0".
func (e Edge) quote(columns []column) string {
	first := columns[0]
	heads := []string{strings.TrimSpace("Table " + first.old.Table)}
	older, newer := []string{labelOf(first.old, e.Old)}, []string{labelOf(first.new, e.New)}
	for _, c := range columns {
		sameRows := c.old.Table == first.old.Table && c.old.Page == first.old.Page &&
			c.old.Method == first.old.Method && c.new.Method == first.new.Method
		if sameRows && len(heads) <= quotedColumns {
			heads, older, newer = append(heads, headOf(c.old)), append(older, c.old.Printed), append(newer, c.new.Printed)
		}
	}
	return strings.Join(heads, " | ") + " / " + strings.Join(older, " | ") + " / " + strings.Join(newer, " | ")
}

// labelOf adds the method's name to a row that calls it otherwise.
func labelOf(s Score, m *Method) string {
	if strings.Contains(names.Fold(s.Method), names.Fold(m.Name)) {
		return s.Method
	}
	return strings.TrimSpace(s.Method + " [" + m.Name + "]")
}

func headOf(s Score) string {
	head := s.Dataset + " " + s.Metric
	if s.Setting != "" {
		head += " (" + s.Setting + ")"
	}
	return head
}

func datasetsOf(columns []column) (datasets []string) {
	counts := map[string]int{}
	for _, c := range columns {
		if counts[c.old.Dataset]++; counts[c.old.Dataset] == 1 {
			datasets = append(datasets, c.old.Dataset)
		}
	}
	slices.SortFunc(datasets, func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	return datasets
}
