package board

import (
	"cmp"
	"math"
	"slices"
)

// keepOneForEachMethod takes the sorted rows, and leaves each method the rank of just one.
func keepOneForEachMethod(rows []*Row) {
	rows = slices.DeleteFunc(slices.Clone(rows), func(r *Row) bool { return r.Unranked != "" })
	values, printers := map[string][]float64{}, map[string]int{}
	for _, r := range rows {
		values[r.method()] = append(values[r.method()], r.Scaled)
		printers[r.method()] = max(printers[r.method()], len(r.Papers))
	}
	usual := map[string]float64{}
	for method, own := range values {
		usual[method] = median(own)
	}
	slices.SortStableFunc(rows, func(a, b *Row) int { return preferred(a, b, usual) })
	taken, variants := map[string]bool{}, variantsAmong(rows)
	for _, r := range rows {
		switch {
		case variants[r] && !r.trusted():
			r.Unranked = Variant
		case taken[r.method()]:
			r.Unranked = OtherNumber
		default:
			// A variant may equal one number of its base by chance. It does not then stand for a base that more papers print.
			r.methods = slices.DeleteFunc(r.methods, func(method string) bool { return method != r.method() && printers[method] > len(r.Papers) })
			for _, method := range r.methods {
				taken[method] = true
			}
		}
	}
}

// maxHeadlines lets a paper rank its method in two sizes, and keeps one table from filling the top of the board.
const maxHeadlines = 2

// variantsAmong takes rows in the order of preference. Where a paper has a headline, it returns all its own rows but the best
// headlines of that table.
func variantsAmong(rows []*Row) map[*Row]bool {
	variants, headlines := map[*Row]bool{}, map[*Paper][]*Row{}
	for _, r := range rows {
		earlier := headlines[r.Paper]
		if r.Headline && len(earlier) < maxHeadlines && (len(earlier) == 0 || earlier[0].table == r.table) {
			headlines[r.Paper] = append(earlier, r)
		} else {
			variants[r] = r.Own && len(earlier) > 0
		}
	}
	return variants
}

// preferred puts first the number that stands for a method best: its own paper's headline, or what most papers print. Of a paper's
// own numbers that is then the best in its first table, and of others' numbers the most usual.
func preferred(a, b *Row, usual map[string]float64) int {
	order := cmp.Or(falseFirst(b.Headline, a.Headline), falseFirst(b.Own, a.Own),
		falseFirst(b.checked, a.checked), len(b.Papers)-len(a.Papers))
	if a.Own {
		return cmp.Or(order, a.table-b.table)
	}
	return cmp.Or(order, cmp.Compare(math.Abs(a.Scaled-usual[a.method()]), math.Abs(b.Scaled-usual[b.method()])))
}

// method tells the report's method from all others. A label such as "Ours" means another in each paper.
func (r *Report) method() string {
	if r.MethodID == "" {
		return r.Paper.ID + " " + r.Method
	}
	return r.MethodID
}

// maxDissent bounds a row's list of other numbers. A common baseline has hundreds.
const maxDissent = 10

// noteDissent gives each row the other numbers for its method that come from other papers.
// That of the method's own paper is never left off. The rows must be sorted.
func noteDissent(rows []*Row) {
	byMethod := map[string][]*Row{}
	for _, r := range rows {
		if r.MethodID != "" && r.Unranked == "" {
			byMethod[r.MethodID] = append(byMethod[r.MethodID], r)
		}
	}
	for _, same := range byMethod {
		for _, r := range same {
			for _, other := range same {
				if (len(r.Dissent) < maxDissent || other.Own) && !r.sharesPaper(other) {
					r.Dissent = append(r.Dissent, other)
				}
			}
		}
	}
}

// sharesPaper reports whether some paper prints both numbers. It then knows them for two things.
func (row *Row) sharesPaper(other *Row) bool {
	return slices.ContainsFunc(row.Papers, func(p *Paper) bool { return slices.Contains(other.Papers, p) })
}

// Methods returns the ids under which papers print the row's method, that of the credited paper first.
func (row *Row) Methods() []string { return append([]string{row.method()}, row.methods...) }
