package history

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/internal/text/names"
)

// Score is a method's number on a benchmark.
type Score struct {
	Benchmark string  `json:"benchmark"` // its key
	Paper     string  `json:"paper"`     // its id
	Method    string  `json:"method"`
	Scaled    float64 `json:"scaled"`
}

// Row is a ranked row of a leaderboard.
type Row struct {
	Paper, Title, Method, Table string
	Page                        int
	Scaled                      float64
}

// Board is a benchmark that a fresh paper leads.
type Board struct {
	Key, Name string
	Lower     bool
	Papers    int
	Rows      []Row   // the best first
	Known     []Score // what the papers that are not fresh report on it
}

func (b Board) beats(x, y float64) bool { return x != y && x < y == b.Lower }

// Records returns those that fresh papers have set, on the most shared benchmarks first.
// The old leader is taken from the benchmark as it is now, since new papers may join benchmarks, part them or change their keys.
func (c *Comparison) Records(boards []Board) (changes []Change) {
	slices.SortFunc(boards, func(a, b Board) int { return cmp.Or(b.Papers-a.Papers, strings.Compare(a.Key, b.Key)) })
	led := map[string][]Score{} // by the paper's id
	for _, s := range c.Before.Leaders {
		led[s.Paper] = append(led[s.Paper], s)
	}
	for _, b := range boards {
		best := b.Rows[0]
		if old, found := b.oldLeader(led[best.Paper]); found && b.beats(best.Scaled, old.Scaled) {
			changes = append(changes, Change{
				Kind: RecordKind, Event: NewRecord, Name: b.Name, Before: old.String(), After: best.String(),
				Paper: best.Title, PaperID: best.Paper, Table: best.Table, Page: best.Page,
			})
		}
	}
	return changes
}

// oldLeader returns the best that the collection had. That may be the leading method itself: a copy of its number in an older paper,
// or what its own paper led with in an earlier version.
func (b Board) oldLeader(led []Score) (old Row, found bool) {
	consider := func(method string, scaled float64) {
		if !found || b.beats(scaled, old.Scaled) {
			old, found = Row{Method: method, Scaled: scaled}, true
		}
	}
	best, known := b.Rows[0], map[float64]bool{}
	for _, s := range b.Known {
		if known[s.Scaled] = true; names.Fold(s.Method) == names.Fold(best.Method) {
			consider(s.Method, s.Scaled)
		}
	}
	for _, s := range led {
		if s.Benchmark == b.Key || s.Method == best.Method && s.Scaled == best.Scaled {
			consider(s.Method, s.Scaled)
		}
	}
	if at := slices.IndexFunc(b.Rows, func(r Row) bool { return known[r.Scaled] }); at >= 0 {
		consider(b.Rows[at].Method, b.Rows[at].Scaled)
	}
	return old, found
}

func (r Row) String() string {
	const digits = 10 // more than a table prints, and too few for the error of scaling to show
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(r.Scaled, 'g', digits, 64), 64)
	return r.Method + " " + strconv.FormatFloat(rounded, 'f', -1, 64)
}
