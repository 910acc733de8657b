package board

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/text/names"
)

// remark matches what a method's cell says besides its name: "(ours)", a citation, a year.
var remark = regexp.MustCompile(`(?i)[(\[] *(ours?|our \w+|proposed|[\d, ]+|[^()\[\]]*(et al|\b(19|20)\d\d[a-z]?\b)[^()\[\]]*) *[)\]]`)

// methodName is the same for the spellings of one method in one size. It is empty for "Ours" or "baseline", which differ by paper.
func methodName(printed string) string {
	if strings.ContainsAny(printed, "([") { // spares most names the pattern
		printed = remark.ReplaceAllString(printed, "")
	}
	if names.Generic(printed) && !strings.Contains(printed, " et al") && !reference.MatchString(printed) {
		return ""
	}
	return names.Fold(printed)
}

// joinCopies makes a row of each number that is printed for one method, however often. It takes the oldest paper's reports first.
func joinCopies(reports []*Report) []*Row {
	// The most exact go first, so that a rounded copy finds its source.
	slices.SortStableFunc(reports, func(a, b *Report) int { return b.exactness() - a.exactness() })
	var rows []*Row
	near := map[int][]*Row{} // by bin
	for _, r := range reports {
		bin := binOf(r.Scaled())
		row := r.source(near[bin], near[bin-1], near[bin+1])
		if row == nil {
			row = &Row{Report: r}
			rows, near[bin] = append(rows, row), append(near[bin], row)
		}
		row.add(r)
	}
	return rows
}

// exactness is the number of decimals on the board's scale.
func (r *Report) exactness() int { return -int(math.Round(math.Log10(r.step()))) }

// maxRounding is the most by which a copy differs from its source, as a share of it: what rounding to three digits does.
// With fewer digits, two numbers agree by chance.
const maxRounding = 0.005

// binOf puts values that differ by no more than maxRounding into the same bin, or into neighbours.
func binOf(value float64) int {
	if value == 0 {
		return 0
	}
	return int(math.Floor(math.Log(math.Abs(value)) / maxRounding))
}

// source returns the row that a report repeats, or nil. An equal number comes before a rounded one.
func (r *Report) source(bins ...[]*Row) (rounded *Row) {
	for _, rows := range bins {
		for _, row := range rows {
			switch {
			case equal(r.Scaled(), row.Scaled()) && r.sameMethod(row.Report):
				return row
			case rounded == nil && r.Paper != row.Paper && r.rounds(row.Report) && r.sameMethod(row.Report):
				rounded = row
			}
		}
	}
	return rounded
}

func (r *Report) rounds(exact *Report) bool {
	apart := math.Abs(r.Scaled() - exact.Scaled())
	return apart <= r.step()/2*(1+tolerance) && apart <= maxRounding*math.Abs(exact.Scaled()) &&
		r.exactness() < exact.exactness()
}

// minHeld is the fewest letters of a name that another does not hold by chance.
const minHeld = 3

// sameMethod takes two reports of one number. Within a paper the names must agree, since its variants often score alike.
// Across papers the number is evidence too, so "BERT" may be a copy of "BERT-large".
func (r *Report) sameMethod(other *Report) bool {
	if r.Paper == other.Paper {
		return names.Fold(r.Method) == names.Fold(other.Method) || r.name != "" && r.name == other.name
	}
	if r.Own && other.Own && r.name != other.name {
		return false
	}
	short, long := r.name, other.name
	if len(short) > len(long) {
		short, long = long, short
	}
	return r.MethodKey != "" && r.MethodKey == other.MethodKey || short != "" && short == long ||
		len(short) >= minHeld && strings.Contains(long, short)
}

// add counts a report, and credits the row to it if it is the method's own paper or, failing that, the earliest.
func (row *Row) add(r *Report) {
	if !slices.Contains(row.Papers, r.Paper) {
		row.Papers = append(row.Papers, r.Paper)
	}
	undatedLast := func(p *Paper) int { return cmp.Or(p.Year, math.MaxInt) }
	if r.Own && !row.Own || r.Own == row.Own && undatedLast(r.Paper) < undatedLast(row.Paper) {
		row.Report = r
	}
}

// maxDissent bounds a row's list of other numbers. A common baseline has hundreds.
const maxDissent = 10

// noteDissent gives each row the other numbers for its method that come from other papers, in a setting that is not said to differ.
// That of the method's own paper is never left off. The rows must be sorted.
func noteDissent(rows []*Row) {
	byName := map[string][]*Row{}
	for _, r := range rows {
		if r.name != "" {
			byName[r.name] = append(byName[r.name], r)
		}
	}
	for _, same := range byName {
		settings := make([]string, len(same))
		for i, r := range same {
			settings[i] = names.Fold(r.Setting)
		}
		for i, r := range same {
			for j, other := range same {
				alike := settings[i] == settings[j] || settings[i] == "" || settings[j] == ""
				if (len(r.Dissent) < maxDissent || other.Own) && alike && !r.sharesPaper(other) {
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
