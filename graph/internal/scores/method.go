package scores

import (
	"strings"

	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/vocab"
)

// method is what a row's label names in one paper.
type method struct {
	methodName
	marker *markers.Marker // may be nil
}

// methodName is what a row's label says by itself.
type methodName struct {
	id        string // the same for the spellings of one method in one size; "" for "Ours" or "baseline", which differ by paper
	yardstick bool
	nameless  bool // it is such as "k = 5", "w/ dropout" or "baseline", and the method was not read
}

var (
	// remark matches what a method's cell says besides its name: "(ours)", a citation, a year.
	remark = pattern.MustCompile(`(?i)[(\[] *(ours?|our \w+|proposed|[\d, ]+|[^()\[\]]*(et al|\b(19|20)\d\d[a-z]?\b)[^()\[\]]*) *[)\]]`)
	// yardstick matches the rows that tables print to measure methods against.
	yardstick = pattern.MustCompile(`(?i)^\W*(humans?\b|oracle\b|upper.?bound|ground.?truth|gold\b|real (data|images))|` +
		`\boracle\W*$|\bhuman (experts?|performance)\b`)
)

func parseMethod(printed string) methodName {
	name := methodName{yardstick: yardstick.MatchString(printed), nameless: vocab.NamesNoMethod(printed)}
	printed = remark.ReplaceAllString(printed, "")
	isAcronym := !name.nameless && printed == strings.ToUpper(printed) && !strings.HasPrefix(printed, "OUR") // such as "TEST"
	if !names.Generic(printed) || isAcronym && len(printed) > 1 || strings.Contains(printed, " et al") || name.yardstick {
		name.id = names.Fold(printed)
	}
	return name
}
