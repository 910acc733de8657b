package scores

import (
	"math"
	"slices"

	"github.com/markergraph/markergraph/internal/vocab"
)

// meanTolerance is the share by which an average may miss the mean of its parts, beyond rounding. Papers that rerun one horizon
// often leave the average as it was, which moves it by less.
const meanTolerance = 0.03

// doubtWrongMeans takes a table's columns by one metric. Where most averages are the means of the horizons or the like beside them,
// it doubts the others: such an average, or one of its parts, is misprinted or misread.
func doubtWrongMeans(columns []*column) {
	for _, average := range columns {
		parts := average.partsAmong(columns)
		var wrong []*score
		right := 0
		for _, s := range average.scores {
			switch mean, known := meanOf(s.Method, parts); {
			case !known:
			case math.Abs(s.scaled()-mean) > meanTolerance*math.Abs(mean)+math.Pow10(-s.decimals(average.table.paper.texts)):
				wrong = append(wrong, s)
			default:
				right++
			}
		}
		for _, s := range wrong {
			if right > len(wrong) && !s.corrected {
				s.Doubtful, s.contradicted = true, true
			}
		}
	}
}

// partsAmong returns the columns that differ from an average only in what it is taken over. Any other column has none.
func (c *column) partsAmong(columns []*column) (parts []*column) {
	at := slices.IndexFunc(c.conditions, func(own vocab.Condition) bool { return own.Name == vocab.Average && own.Kind != "" })
	if at < 0 {
		return nil
	}
	isOther := func(own vocab.Condition) bool { return own.Kind != c.conditions[at].Kind }
	for _, part := range columns {
		others := conditionNames(part.conditions, isOther)
		if part != c && len(others) < len(part.conditions) && slices.Equal(others, conditionNames(c.conditions, isOther)) {
			parts = append(parts, part)
		}
	}
	return parts
}

// meanOf returns a method's mean over several columns, if it has just one score in each.
func meanOf(method text, parts []*column) (mean float64, known bool) {
	for _, part := range parts {
		own := slices.DeleteFunc(slices.Clone(part.scores), func(s *score) bool { return s.Method != method })
		if len(own) != 1 {
			return 0, false
		}
		mean += own[0].scaled() / float64(len(parts))
	}
	return mean, len(parts) > 1
}
