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
	if len(reports) == 0 {
		return nil
	}
	// The most exact go first, so that a rounded copy finds its source.
	slices.SortStableFunc(reports, func(a, b *Report) int { return b.exactness() - a.exactness() })
	coarsest := reports[len(reports)-1].exactness()
	var rows []*Row
	sources := map[rounding][]*Row{}
	for _, r := range reports {
		row := r.source(sources[r.roundings(r.exactness())[0]])
		if row == nil {
			row = &Row{Report: r}
			rows = append(rows, row)
			for decimals := coarsest; decimals <= r.exactness(); decimals++ {
				for _, to := range r.roundings(decimals) {
					sources[to] = append(sources[to], row)
				}
			}
		}
		row.add(r)
	}
	return rows
}

// exactness is the number of decimals on the board's scale.
func (r *Report) exactness() int {
	if r.scale == percent {
		return r.decimals - shareDecimals
	}
	return r.decimals
}

// rounding is a number as it is printed with so many decimals. Digits are those without the point.
type rounding struct {
	decimals int
	digits   float64
}

// roundings returns what the value may be rounded to. Authors round a half either way.
func (r *Report) roundings(decimals int) []rounding {
	const half = 0.5 + 1e-6 // with room for the error of a multiplication
	shifted := r.Scaled() * math.Pow10(decimals)
	return slices.Compact([]rounding{{decimals, math.Floor(shifted + half)}, {decimals, math.Ceil(shifted - half)}})
}

// maxRounding is the most by which a copy differs from its source, as a share of it: what rounding to three digits does.
// With fewer digits, two numbers agree by chance.
const maxRounding = 0.005

// source returns the row that a report repeats, or nil. An equal number comes before a rounded one.
func (r *Report) source(rows []*Row) (rounded *Row) {
	for _, row := range rows {
		switch {
		case equal(r.Scaled(), row.Scaled()) && r.sameMethod(row.Report):
			return row
		case rounded == nil && r.Paper != row.Paper && r.rounds(row.Report) && r.sameMethod(row.Report):
			rounded = row
		}
	}
	return rounded
}

func (r *Report) rounds(exact *Report) bool {
	return r.exactness() < exact.exactness() && math.Abs(r.Scaled()-exact.Scaled()) <= maxRounding*math.Abs(exact.Scaled())
}

// minHeld is the fewest letters of a name that another does not hold by chance.
const minHeld = 3

// sameMethod takes two reports of one number. Within a paper the names must agree, since its variants often score alike.
// Across papers the number is evidence too, so "BERT" may be a copy of "BERT-large".
func (r *Report) sameMethod(other *Report) bool {
	if r.Paper == other.Paper {
		return r.name == other.name && (r.name != "" || strings.EqualFold(r.Method, other.Method))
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
	row.checked = row.checked || r.Corrected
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
		if r.name != "" && r.Doubt == "" {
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
