package results

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/results/evidence"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/text/token"
	"github.com/markergraph/markergraph/internal/vocab"
)

// remark is what a table says of the direction or the scale of its numbers.
type remark struct {
	lower   *bool
	scale   float64
	metrics []string // the usual names of those that it speaks of; without any, it holds for all
}

type remarks []remark

var (
	direction = pattern.MustCompile(`(?i)\b(lower|smaller|less|higher|larger|greater|bigger)\b(?:[^.,;]{0,45}?\b` +
		`(?:is|are|means?|indicates?|denotes?|impl(?:y|ies)|represents?|the) (?:the |a )?|,? the | )(?:better|best|superior)`)
	// factor is a power of ten after a sign or a word. The PDF reader writes an exponent on the line, after a space.
	factor = pattern.MustCompile(`(?i)((?:multiplied|scaled|magnified|divided)(?: up| down)? (?:by|with)(?: a factor of)? ?[×x]?|` +
		`units? of|\d ?[×x]|[×*·]|\bx|\(|\bin) ?(?:10 ?\^?([-−–] ?\d{1,2}|[1-9]\b)|1?e([-−–+]?\d{1,2})\b|(1,?0{2,6}|0\.0*1)\b)`)
	clauseEnd = pattern.MustCompile(`[.;] |, while |, whereas |, and for | but `)
)

// remarksOf reads a caption clause by clause, since a clause that names metrics speaks only of those.
func remarksOf(caption string) (all remarks) {
	lower := strings.ToLower(caption)
	if !strings.Contains(lower, "be") && !strings.ContainsAny(lower, "1↑↓") {
		return nil
	}
	for _, clause := range clauseEnd.Split(caption, -1) {
		metrics := vocab.FindMetrics(clause)
		directions := direction.FindAllStringSubmatchIndex(clause, -1)
		for _, at := range directions {
			isLower := slices.Contains([]string{"lower", "smaller", "less"}, strings.ToLower(clause[at[2]:at[3]]))
			all = append(all, remark{lower: &isLower, metrics: subjects(metrics, token.Span{Start: at[0], End: at[1]}, len(directions) > 1)})
		}
		for _, m := range metrics {
			if arrow := arrowIn(clause[m.End:min(len(clause), m.End+len(" (↓"))]); arrow != nil {
				all = append(all, remark{lower: arrow, metrics: []string{m.Value.Name()}})
			}
		}
		for _, at := range factor.FindAllStringIndex(clause, -1) {
			if scale := scaleIn(clause[at[0]:]); scale != 0 {
				all = append(all, remark{scale: scale, metrics: subjects(metrics, token.Span{Start: at[0], End: at[1]}, clause[at[0]] > 'z')})
			}
		}
	}
	return all
}

// subjects returns the metrics of a clause that a remark speaks of: all, or only the nearest.
func subjects(metrics []vocab.Match[vocab.Metric], at token.Span, onlyNearest bool) (names []string) {
	if onlyNearest && len(metrics) > 0 {
		gap := func(m vocab.Match[vocab.Metric]) int { return max(m.Start-at.End, at.Start-m.End) }
		return []string{slices.MinFunc(metrics, func(a, b vocab.Match[vocab.Metric]) int { return gap(a) - gap(b) }).Value.Name()}
	}
	for _, m := range metrics {
		names = append(names, m.Value.Name())
	}
	return names
}

// scaleIn returns what the numbers must be multiplied by, if a text states a power of ten, or else 0.
// Papers write "×10³" and "×10⁻³" for the same thing, and scale only small numbers up. So unless they say "divided", the factor is small.
func scaleIn(text string) float64 {
	m := factor.FindStringSubmatch(text)
	if m == nil {
		return 0
	}
	lead, digits := strings.ToLower(m[1]), strings.Trim(m[2]+m[3], "-−–+ ")
	exponent, err := strconv.ParseFloat(digits, 64)
	if err != nil {
		plain, _ := strconv.ParseFloat(strings.ReplaceAll(m[4], ",", ""), 64) // the pattern admits only numbers
		exponent = math.Abs(math.Round(math.Log10(plain)))
	}
	isNegative := strings.ContainsAny(m[2]+m[3], "-−–")
	afterNumber := '0' <= lead[0] && lead[0] <= '9'
	if afterNumber || (lead == "(" || lead == "in") && !isNegative { // "100×100", "CIFAR (100)" and "in 1000 steps" are no factors
		return 0
	}
	if strings.HasPrefix(lead, "divided") && !isNegative || strings.Contains(lead, "down") {
		return math.Pow10(int(exponent))
	}
	return math.Pow10(-int(exponent))
}

// arrowIn returns whether an arrow says that lower is better, or nil.
func arrowIn(text string) *bool {
	up, down := strings.ContainsAny(text, "↑⇑"), strings.ContainsAny(text, "↓⇓")
	if up == down {
		return nil
	}
	return &down
}

// addRemarks gives a number the direction and the scale that its labels state, or else its caption.
func (r *reader) addRemarks(n *number) {
	metric, _ := vocab.ParseMetric(n.Metric)
	for _, remark := range r.remarks {
		named := slices.Contains(remark.metrics, metric.Name())
		if !named && len(remark.metrics) > 0 {
			continue
		}
		// A remark on the whole table does not turn a known metric around.
		if remark.lower != nil && (named || metric.Direction == vocab.Unknown || *remark.lower == (metric.Direction == vocab.Lower)) {
			n.Lower = remark.lower
		}
		if remark.scale != 0 {
			n.Scale = remark.scale
		}
	}
	for _, l := range n.labels {
		if r.Nodes[l.Node].Side != n.methodSide || evidence.Alike(r.Nodes[l.Node].Text, n.Metric) {
			r.addRemarksOf(n, l.Printed)
		}
	}
}

func (r *reader) addRemarksOf(n *number, label string) {
	if arrow := arrowIn(label); arrow != nil {
		n.Lower = arrow
	}
	if !strings.ContainsAny(label, "0e") || !evidence.Alike(label, n.Metric) && !evidence.Alike(label, n.Dataset) {
		return
	}
	if scale := scaleIn(label); scale != 0 {
		n.Scale = scale
		if at := factor.FindStringIndex(n.Metric); at != nil && at[0] > 0 {
			n.Metric = evidence.Tidy(n.Metric[:at[0]] + n.Metric[at[1]:])
		}
	}
}
