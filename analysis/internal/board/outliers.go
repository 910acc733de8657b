package board

import (
	"math"
	"slices"
)

// A row is judged only against the tables that are tied to another paper by a baseline. So a paper that shares nothing with the
// others changes no verdict on them, and two strays do not vouch for each other.
//
// These are the shares of the best such score by which a row may be ahead of it.
const (
	// strayLead is for a table that is not tied, and most of whose rows are ahead. That is mostly of another task.
	strayLead = 0.05
	// usualLead is for any other number, but for the own result of a tied table.
	usualLead = 0.25
	ownLead   = 1.0 / 3
	// Where many papers compete, their best scores show how large a step is usual. A tied table may lead by this, or by so many
	// times their spread.
	crowdedLead    = 0.1
	crowdedSpreads = 3
)

const (
	// Two papers' numbers for a method tie their tables if they differ by at most this share.
	tieShare = 0.04
	// field is how many of the best papers show how far apart good scores lie.
	field = 5
	// minField other papers must have a score for one to be judged, where no tables are tied.
	minField = 3
)

// trusted reports whether a second paper prints the number, or the user has checked it.
func (row *Row) trusted() bool { return len(row.Papers) > 1 || row.checked }

// findOutliers marks the rows that are no method's, or too good to be believed. The rows must be sorted.
func (b *Board) findOutliers() {
	var rows []*Row
	agreed := agreedValues(b.Rows)
	for _, r := range b.Rows {
		switch {
		case r.checked:
		case r.Yardstick:
			r.Unranked = NotMethod
		case r.Implausible, !r.Own && !r.trusted() && b.leadsAll(r.Scaled, agreed[r.method()]):
			r.Unranked = Outlier
		}
		if r.Unranked == "" {
			rows = append(rows, r)
		}
	}
	tied, usual := tiedTables(rows), usualOfTables(rows)
	bests := bestOfEachPaper(slices.DeleteFunc(slices.Clone(rows), func(r *Row) bool { return len(tied) > 0 && !r.inAny(tied) }))
	ladders := b.ladders(rows, bests)
	suspect, led := map[int]bool{}, false // a table with an outlier cannot supply the leader either
	for _, r := range rows {
		if r.trusted() || ladders[r.table] && !tied[r.table] || !b.isTooGood(r, bests, tied, usual[r.table]) && (led || !suspect[r.table]) {
			led = true
		} else {
			r.Unranked, suspect[r.table] = Outlier, true
			bests = slices.DeleteFunc(bests, func(best *Row) bool { return best == r && len(tied) > 0 })
		}
	}
}

// agreedValues returns the numbers of each method that at least minField papers print.
func agreedValues(rows []*Row) map[string][]float64 {
	agreed := map[string][]float64{}
	for _, r := range rows {
		if len(r.Papers) >= minField {
			agreed[r.method()] = append(agreed[r.method()], r.Scaled)
		}
	}
	return agreed
}

// leadsAll reports whether a baseline's score is far better than those that papers agree on. It is then of another column.
func (b *Board) leadsAll(score float64, agreed []float64) bool {
	return len(agreed) > 0 && !slices.ContainsFunc(agreed, func(other float64) bool { return !b.leads(score, other, usualLead) })
}

// ladders takes sorted rows and the papers' bests. It returns the tables that are of this contest though they are far ahead:
// they begin near the middle of the field, rise from it without a leap, and end among several methods of other authors.
func (b *Board) ladders(rows, bests []*Row) map[int]bool {
	tables := map[int][]*Row{}
	for _, r := range rows {
		tables[r.table] = append(tables[r.table], r)
	}
	ladders := map[int]bool{}
	for table, own := range tables {
		rivals, leaps := 0, false
		for i, r := range own {
			if !r.Own && !b.leads(own[0].Scaled, r.Scaled, strayLead) {
				rivals++
			}
			leaps = leaps || i > 0 && b.leads(own[i-1].Scaled, r.Scaled, usualLead)
		}
		ladders[table] = rivals > 1 && !leaps && len(bests) > 0 && !b.leads(own[len(own)-1].Scaled, bests[len(bests)/2].Scaled, crowdedLead)
	}
	return ladders
}

// isTooGood takes the best row of each paper that counts, and the median of the row's table.
func (b *Board) isTooGood(r *Row, bests []*Row, tied map[int]bool, usual float64) bool {
	var others []float64
	for _, best := range bests {
		if best.Paper != r.Paper || best.trusted() {
			others = append(others, best.Scaled)
		}
		if len(tied) > 0 && len(others) == field {
			break
		}
	}
	switch {
	case len(others) == 0 || len(tied) == 0 && len(others) < minField:
		return false
	case len(tied) == 0:
		middle := others[len(others)/2]
		return b.leads(usual, middle, usualLead) && b.leads(r.Scaled, middle, usualLead)
	case tied[r.table] && len(others) == field:
		return b.leads(r.Scaled, others[0], max(crowdedLead, crowdedSpreads*math.Abs(1-others[field-1]/others[1])))
	case tied[r.table] && r.Own:
		return b.leads(r.Scaled, others[0], ownLead)
	case !tied[r.table] && b.order(usual, others[0]) < 0:
		return b.leads(r.Scaled, others[0], min(usualLead, max(strayLead, math.Abs(1-others[len(others)-1]/others[0]))))
	}
	return b.leads(r.Scaled, others[0], usualLead)
}

// leads reports whether a score is better than another by more than a share of that.
func (b *Board) leads(score, other, share float64) bool {
	return b.order(score, other) < 0 && math.Abs(score-other) > share*math.Abs(other)
}

// tiedTables returns the tables that give a method about the score that another paper does. The rows must be sorted.
func tiedTables(rows []*Row) map[int]bool {
	tied, last := map[int]bool{}, map[string]*Row{}
	tie := func(r *Row) {
		for _, table := range r.tables {
			tied[table] = true
		}
	}
	for _, r := range rows {
		above := last[r.method()]
		if above != nil && above.Paper != r.Paper && math.Abs(above.Scaled-r.Scaled) <= tieShare*math.Abs(r.Scaled) {
			tie(above)
			tie(r)
		}
		if last[r.method()] = r; len(r.Papers) > 1 {
			tie(r)
		}
	}
	return tied
}

func (row *Row) inAny(tables map[int]bool) bool {
	return slices.ContainsFunc(row.tables, func(table int) bool { return tables[table] })
}

// usualOfTables returns the median of each table.
func usualOfTables(rows []*Row) map[int]float64 {
	values := map[int][]float64{}
	for _, r := range rows {
		for _, table := range r.tables {
			values[table] = append(values[table], r.Scaled)
		}
	}
	usual := make(map[int]float64, len(values))
	for table, own := range values {
		usual[table] = median(own)
	}
	return usual
}

// bestOfEachPaper takes sorted rows, and returns the first that is credited to each paper.
func bestOfEachPaper(rows []*Row) (bests []*Row) {
	seen := map[*Paper]bool{}
	for _, r := range rows {
		if !seen[r.Paper] {
			seen[r.Paper], bests = true, append(bests, r)
		}
	}
	return bests
}
