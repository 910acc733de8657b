package board

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// joinCopies makes a row of each number that is printed for one method, however often. It takes the oldest paper's reports first.
func joinCopies(reports []*Report) []*Row {
	if len(reports) == 0 {
		return nil
	}
	// The most exact go first, so that a rounded copy finds its source.
	slices.SortStableFunc(reports, func(a, b *Report) int { return b.Decimals - a.Decimals })
	coarsest := reports[len(reports)-1].Decimals
	var rows []*Row
	sources, printings := map[rounding][]*Row{}, map[*Row][]*Report{}
	for _, r := range reports {
		row := r.source(sources[r.roundings(r.Decimals)[0]])
		if row == nil {
			row = &Row{Report: r}
			rows = append(rows, row)
			for decimals := max(coarsest, r.Decimals-maxRounded); decimals <= r.Decimals; decimals++ {
				for _, to := range r.roundings(decimals) {
					sources[to] = append(sources[to], row)
				}
			}
		}
		row.add(r)
		printings[row] = append(printings[row], r)
	}
	for row, all := range printings {
		row.credit(all)
	}
	return rows
}

// maxRounded is the most decimals that a copy leaves out.
const maxRounded = 6

// rounding is a number as it is printed with so many decimals. Digits are those without the point.
type rounding struct {
	decimals int
	digits   float64
}

// roundings returns what the value may be rounded to. Authors round a half either way.
func (r *Report) roundings(decimals int) []rounding {
	const half = 0.5 + 1e-6 // with room for the error of a multiplication
	shifted := r.Scaled * math.Pow10(decimals)
	return slices.Compact([]rounding{{decimals, math.Floor(shifted + half)}, {decimals, math.Ceil(shifted - half)}})
}

// maxRounding is the most by which a copy differs from its source, as a share of it: what rounding to three digits does.
// With fewer digits, two numbers agree by chance.
const maxRounding = 0.005

// source returns the row that a report repeats, or nil. An equal number comes before a rounded one.
func (r *Report) source(rows []*Row) (rounded *Row) {
	for _, row := range rows {
		switch {
		case r.Scaled == row.Scaled && r.sameMethod(row.Report):
			return row
		case rounded == nil && r.Paper != row.Paper && r.rounds(row.Report) && r.sameMethod(row.Report):
			rounded = row
		}
	}
	return rounded
}

func (r *Report) rounds(exact *Report) bool {
	return r.Decimals < exact.Decimals && math.Abs(r.Scaled-exact.Scaled) <= maxRounding*math.Abs(exact.Scaled)
}

// minHeld is the fewest letters of a name that another does not hold by chance.
const minHeld = 3

// sameMethod takes two reports of one number. Within a paper the names must agree, since its variants often score alike.
// Across papers the number is evidence too, so "BERT" may be a copy of "BERT-large".
func (r *Report) sameMethod(other *Report) bool {
	if r.Paper == other.Paper {
		return r.MethodID == other.MethodID && (r.MethodID != "" || strings.EqualFold(r.Method, other.Method))
	}
	if r.Own && other.Own && r.MethodID != other.MethodID {
		return false
	}
	short, long := r.MethodID, other.MethodID
	if len(short) > len(long) {
		short, long = long, short
	}
	return r.MethodKey != "" && r.MethodKey == other.MethodKey || short != "" && short == long ||
		len(short) >= minHeld && strings.Contains(long, short)
}

// add counts a report.
func (row *Row) add(r *Report) {
	if !slices.Contains(row.Papers, r.Paper) {
		row.Papers = append(row.Papers, r.Paper)
	}
	row.checked = row.checked || r.Corrected
	row.methods, row.tables = append(row.methods, r.method()), append(row.tables, r.table)
}

// credit gives the row to the method's own paper or, failing that, to the earliest that calls the method as most do.
func (row *Row) credit(reports []*Report) {
	counts, usual, earliest := map[string]int{}, reports[0].MethodID, math.MaxInt
	for _, r := range reports {
		if counts[r.MethodID]++; counts[r.MethodID] > counts[usual] {
			usual = r.MethodID
		}
		earliest = min(earliest, r.Paper.yearOrLast())
	}
	// A later paper's "Zorb + Gate" with the number of Zorb is a misread label, and not where the number comes from.
	source := func(r *Report) bool {
		fuller := strings.HasPrefix(r.MethodID, usual) && r.Paper.yearOrLast() == earliest && !strings.ContainsAny(r.Method, "+/")
		return r.Own && (r.MethodID == usual || counts[usual] == 1 || fuller)
	}
	row.Report = slices.MinFunc(reports, func(a, b *Report) int {
		return cmp.Or(falseFirst(source(b) && b.Headline, source(a) && a.Headline), falseFirst(source(b), source(a)),
			falseFirst(a.MethodID != usual, b.MethodID != usual), cmp.Compare(a.Paper.yearOrLast(), b.Paper.yearOrLast()))
	})
}
