package ask

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/board"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/text/names"
)

// Tabling says what a table of baselines holds. It has a column for each dataset and metric, and one for each key.
type Tabling struct {
	Datasets   []string
	Metrics    []string // if there are none, each dataset has the one that most papers report
	Ranking    Ranking  // chooses among each dataset's benchmarks
	Benchmarks []string // their keys
	Methods    []string // if there are none, all that are ranked
}

// BaselineTable is a grid of methods by benchmarks. Its answer has a row for each cell, method by method.
type BaselineTable struct {
	table.Answer[BaselineCell]
	Benchmarks []Benchmark
	Methods    []BaselineMethod // the best first
}

// BaselineMethod is a row of the grid.
type BaselineMethod struct {
	Name  string
	Cells []*BaselineCell // for each benchmark; nil where it has no score
}

// BaselineCell is a method's row in the leaderboard of one benchmark.
type BaselineCell struct {
	Method, Benchmark string
	Value             float64
	Paper, Table      string
	Page              int `table:",null"`
	Rank              int // among the methods of the grid
	Own               bool
	Disputed          bool // other papers give the method another number
	Printed           string
	Scaled            float64
	PaperID, Key      string // that paper's, in the bibliography of `cite --papers`

	Others   []string `table:"-"` // those numbers
	Decimals int      `table:"-"` // of Scaled
	Checked  bool     `table:"-"` // by a correction
	reports  int
	leads    bool // the whole leaderboard
}

// rankedBenchmark is a column of the grid.
type rankedBenchmark struct {
	Benchmark
	rows []*board.Row // the ranked ones
}

// BaselineTable makes the table that a paper needs. All columns follow the protocol of the first, as far as the papers have it.
func (q Questions) BaselineTable(ctx context.Context, what Tabling) (*BaselineTable, error) {
	q, err := q.choose(ctx)
	if err != nil {
		return nil, err
	}
	t := &BaselineTable{}
	t.Notes = q.filterNotes()
	var columns []rankedBenchmark
	for _, asked := range what.columns() {
		column, err := q.column(ctx, asked.dataset, asked.how, columns)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(columns, func(other rankedBenchmark) bool { return other.Key == column.Key }) {
			columns, t.Benchmarks = append(columns, column), append(t.Benchmarks, column.Benchmark)
			t.Notef("%s, from %s.", column.Name, table.Count(column.Papers, "paper"))
		}
	}
	keys, err := q.CiteKeys(ctx)
	if err != nil {
		return nil, err
	}
	if t.Methods, err = gridOf(columns, keys, what.Methods); err != nil {
		return nil, err
	}
	t.keepMostComplete(q.Limit)
	t.rank()
	return t, nil
}

type askedColumn struct {
	dataset string
	how     Ranking
}

func (what Tabling) columns() (all []askedColumn) {
	metrics := what.Metrics
	if len(metrics) == 0 {
		metrics = []string{""}
	}
	for _, dataset := range what.Datasets {
		for _, metric := range metrics {
			how := what.Ranking
			how.Metric = metric
			all = append(all, askedColumn{dataset, how})
		}
	}
	for _, key := range what.Benchmarks {
		all = append(all, askedColumn{how: Ranking{Benchmark: key}})
	}
	return all
}

// maxCandidates is how many of a dataset's most shared benchmarks may be of the first column's protocol.
const maxCandidates = 6

// column chooses among the benchmarks that fit the one most like the first column: by its task, then by the papers that both have.
func (q Questions) column(ctx context.Context, dataset string, how Ranking, earlier []rankedBenchmark) (best rankedBenchmark, err error) {
	c, err := q.contests(ctx, dataset, how)
	if err != nil {
		return best, err
	}
	fitting := slices.DeleteFunc(c.fitting, func(b Benchmark) bool { return b.Papers == 0 })
	if len(fitting) == 0 {
		return best, fmt.Errorf("no sure score on %s fits; `markergraph benchmarks` lists what there is", c.dataset.Name)
	}
	if len(earlier) == 0 {
		return q.ranked(ctx, fitting[0])
	}
	first, most := earlier[0], -1
	unlike := func(b Benchmark) int { return 2*count(b.Task != first.Task) + count(b.MetricID != first.MetricID) }
	slices.SortStableFunc(fitting, func(a, b Benchmark) int { return unlike(a) - unlike(b) })
	papers := first.papers()
	for _, b := range fitting[:min(len(fitting), maxCandidates)] {
		if unlike(b) > unlike(fitting[0]) {
			break
		}
		candidate, err := q.ranked(ctx, b)
		if err != nil {
			return best, err
		}
		shared := count(slices.Equal(b.Conditions, first.Conditions)) * len(papers) // equal conditions outweigh any number of papers
		for id := range candidate.papers() {
			shared += count(papers[id])
		}
		if shared > most {
			best, most = candidate, shared
		}
	}
	return best, nil
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func (q Questions) ranked(ctx context.Context, b Benchmark) (rankedBenchmark, error) {
	ranking, err := q.rank(ctx, b)
	return rankedBenchmark{Benchmark: b, rows: slices.DeleteFunc(ranking.Rows, func(r *board.Row) bool { return r.Rank == 0 })}, err
}

func (c rankedBenchmark) papers() map[string]bool {
	ids := map[string]bool{}
	for _, r := range c.rows {
		for _, p := range r.Papers {
			ids[p.ID] = true
		}
	}
	return ids
}

// gridOf gives each method one row, or only each of the wanted ones.
func gridOf(columns []rankedBenchmark, citeKeys map[string]string, wanted []string) (methods []BaselineMethod, err error) {
	places := map[string]int{} // by each id under which a method is printed
	credited := creditedMethods(columns)
	for i, column := range columns {
		for _, r := range column.rows {
			ids := r.Methods()
			ids = append(ids[:1], slices.DeleteFunc(ids[1:], func(id string) bool { return credited[id] })...)
			at := slices.IndexFunc(ids, func(id string) bool { place, found := places[id]; return found && methods[place].Cells[i] == nil })
			place := len(methods)
			if at >= 0 {
				place = places[ids[at]]
			} else {
				methods = append(methods, BaselineMethod{Name: r.Method, Cells: make([]*BaselineCell, len(columns))})
			}
			for _, id := range ids {
				if _, found := places[id]; !found {
					places[id] = place
				}
			}
			methods[place].Cells[i] = cellOf(r, methods[place].Name, citeKeys[r.Paper.ID])
		}
	}
	if len(wanted) == 0 {
		return methods, nil
	}
	return pickMethods(methods, places, wanted)
}

// creditedMethods returns the methods that have rows of their own in most columns. Such a name is no other spelling of another row's.
func creditedMethods(columns []rankedBenchmark) map[string]bool {
	counts, credited := map[string]int{}, map[string]bool{}
	for _, column := range columns {
		for _, r := range column.rows {
			id := r.Methods()[0]
			counts[id]++
			credited[id] = 2*counts[id] > len(columns)
		}
	}
	return credited
}

func pickMethods(all []BaselineMethod, places map[string]int, wanted []string) (picked []BaselineMethod, err error) {
	taken := map[int]bool{}
	for _, name := range wanted {
		place := slices.IndexFunc(all, func(m BaselineMethod) bool { return names.Fold(m.Name) == names.Fold(name) })
		if other, found := places[names.Fold(name)]; place < 0 && found {
			place = other
		}
		if place < 0 {
			return nil, fmt.Errorf("no method %q is ranked in these benchmarks", name)
		}
		if !taken[place] {
			taken[place], picked = true, append(picked, all[place])
		}
	}
	return picked, nil
}

func cellOf(r *board.Row, method, key string) *BaselineCell {
	cell := &BaselineCell{
		Method: method, Benchmark: r.Benchmark, Value: r.Value, Paper: r.Paper.Title, Table: r.Table, Page: r.Page, Own: r.Own,
		Disputed: len(r.Dissent) > 0, Printed: r.Printed, Scaled: r.Scaled, PaperID: r.Paper.ID, Key: key, Decimals: r.Decimals,
		Checked: r.Checked, reports: len(r.Papers) + len(r.Dissent), leads: r.Rank == 1,
	}
	for _, other := range r.Dissent {
		cell.Others = append(cell.Others, other.Printed)
	}
	return cell
}

// sum adds up something of each of the method's cells.
func (m BaselineMethod) sum(of func(*BaselineCell) int) (total int) {
	for _, cell := range m.Cells {
		if cell != nil {
			total += of(cell)
		}
	}
	return total
}

func (m BaselineMethod) filled() int { return m.sum(func(*BaselineCell) int { return 1 }) }

// keepMostComplete keeps at most so many methods: the leaders, those with most cells, and then those that most papers compare with.
func (t *BaselineTable) keepMostComplete(limit int) {
	if limit == 0 || len(t.Methods) <= limit {
		return
	}
	reports := func(m BaselineMethod) int {
		return m.sum(func(c *BaselineCell) int { return c.reports + count(c.Own) })
	}
	leads := func(m BaselineMethod) int { return min(1, m.sum(func(c *BaselineCell) int { return count(c.leads) })) }
	slices.SortStableFunc(t.Methods, func(a, b BaselineMethod) int {
		return cmp.Or(leads(b)-leads(a), b.filled()-a.filled(), reports(b)-reports(a))
	})
	t.Notef("Showing %d of %d methods: the leaders, and the most compared. --limit 0 shows all, and --method chooses.", limit, len(t.Methods))
	t.Methods = t.Methods[:limit]
}

// rank ranks the cells of each column, sorts the methods by their mean rank, and lists the cells as the answer's rows.
func (t *BaselineTable) rank() {
	for i, b := range t.Benchmarks {
		for _, m := range t.Methods {
			if cell := m.Cells[i]; cell != nil {
				cell.Rank = 1 + t.countBetter(i, cell.Scaled, b.Lower)
			}
		}
	}
	ranks := func(m BaselineMethod) int { return m.sum(func(c *BaselineCell) int { return c.Rank }) }
	slices.SortStableFunc(t.Methods, func(a, b BaselineMethod) int { return ranks(a)*b.filled() - ranks(b)*a.filled() })
	for _, m := range t.Methods {
		for _, cell := range m.Cells {
			if cell != nil {
				t.Rows = append(t.Rows, *cell)
			}
		}
	}
}

func (t *BaselineTable) countBetter(column int, score float64, lower bool) (better int) {
	for _, m := range t.Methods {
		if cell := m.Cells[column]; cell != nil && cell.Scaled != score && (cell.Scaled < score) == lower {
			better++
		}
	}
	return better
}
