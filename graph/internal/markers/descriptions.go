package markers

import (
	"slices"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

var (
	// quantityOf matches a phrase that says what is measured: "localization error", "similarity measure".
	quantityOf = pattern.MustCompile(`^[^A-Z]+ (errors?|measures?|reductions?)$`)
	// formula matches one that also says how.
	formula = pattern.MustCompile(`\b(mean|average|median|squared?|absolute|normali[sz]ed)\b`)
)

// describesAQuantity reports whether a metric goes by what is measured alone, and papers seldom abbreviate it. Each
// then means a formula of its own.
func (m *Marker) describesAQuantity() bool {
	usual := m.Aliases[:min(len(m.Aliases), usualAliases)]
	return m.Kind == marker.Metric && quantityOf.MatchString(m.Name) && !formula.MatchString(m.Name) &&
		!slices.ContainsFunc(usual, names.Short)
}

// usualAliases is how many of a marker's spellings count as usual. Among the rest is any paper's own abbreviation.
const usualAliases = 3
