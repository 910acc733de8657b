package report

import (
	"cmp"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/board"
)

// Unchecked is a score that is worth a look, since it leads a benchmark or would.
type Unchecked struct {
	Dataset, Board int    // the marker, and the number of the board among its own
	Benchmark      string // its name
	Papers         int    // that share it
	Leader         string // its value and method
	Row            []Row  // one
}

// doubtfulOfBoard is how many doubtful scores of one benchmark are listed. A misread table gives dozens, and one correction mends them.
const doubtfulOfBoard = 3

// addReview lists the doubtful scores that would take a benchmark's lead, and the leaders that nobody has checked.
func (d *scorer) addReview() {
	for dataset, details := range d.ofMarkers {
		for number, b := range details.Boards {
			doubtful, leaders := worthChecking(b)
			listed := func(all []Unchecked, rows []Row) []Unchecked {
				for _, r := range rows {
					all = append(all, Unchecked{
						Dataset: dataset, Board: number, Benchmark: b.Part + " by " + b.Metric, Papers: b.Papers,
						Leader: b.Rows[0].Printed + " (" + b.Rows[0].Method + ")", Row: []Row{r},
					})
				}
				return all
			}
			d.Page.Doubtful, d.Page.Leaders = listed(d.Page.Doubtful, doubtful), listed(d.Page.Leaders, leaders)
		}
	}
	for _, all := range [][]Unchecked{d.Page.Doubtful, d.Page.Leaders} { // among equals, the most used dataset stays first
		slices.SortStableFunc(all, func(a, b Unchecked) int { return cmp.Compare(b.Papers, a.Papers) })
	}
}

// worthChecking returns a board's doubtful rows that beat its leader, and its leaders without a mark.
func worthChecking(b Board) (doubtful, leaders []Row) {
	if len(b.Rows) == 0 || b.Rows[0].Rank != 1 {
		return nil, nil
	}
	best := b.Rows[0].Scaled
	for _, r := range b.Rows {
		better := b.Lower && r.Scaled < best || !b.Lower && r.Scaled > best
		switch {
		case r.Rank == 1 && !r.Checked:
			leaders = append(leaders, r)
		case better && r.Note == string(board.Doubtful) && len(doubtful) < doubtfulOfBoard:
			doubtful = append(doubtful, r)
		}
	}
	return doubtful, leaders
}
