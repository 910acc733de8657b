package ask

import (
	"fmt"
	"path/filepath"
	"strings"
)

// period words a span of years, either end of which may be 0 for open. It is empty if both are.
func period(from, to int) string {
	switch {
	case from == 0 && to == 0:
		return ""
	case from == 0:
		return fmt.Sprintf("up to %d", to)
	case to == 0:
		return fmt.Sprintf("from %d on", from)
	case from == to:
		return fmt.Sprint(from)
	}
	return fmt.Sprintf("%d–%d", from, to)
}

// Scope words which years and papers are asked about, for a figure that must stand alone. It is empty for all.
func (q Questions) Scope() string {
	var parts []string
	add := func(applies bool, part string) {
		if applies {
			parts = append(parts, part)
		}
	}
	add(q.limitsYears(), "Years: "+period(q.From, q.To)+".")
	if f := q.Filter; !f.empty() {
		var folders []string
		for _, folder := range f.In {
			folders = append(folders, filepath.Base(folder)) // the path is private
		}
		add(f.Task != "", "Papers on "+f.Task+".")
		add(len(f.Using) > 0, "Papers that use "+strings.Join(f.Using, " and ")+".")
		add(f.About != "", "Papers with the words “"+f.About+"”.")
		add(len(f.In) > 0, "Papers in "+strings.Join(folders, " or ")+".")
		add(f.WithCode, "Papers with code.")
		add(f.Since != "", "Papers added since "+f.Since+".")
		add(f.NoSurveys, "No surveys.")
	}
	return strings.Join(parts, " ")
}

// Scope words how rates by a fact are counted, like Questions.Scope.
func (how Counting) Scope(by string) (scope string) {
	switch {
	case by == byVenue:
	case how.Authors == "all":
		scope = "A paper counts once for every " + by + " of its authors."
	case how.Authors == "fractional":
		scope = "A paper counts in equal parts for every " + by + " of its authors."
	default:
		scope = "A paper counts for its first author's " + by + "."
	}
	if how.Independent {
		scope += " Authors' uses of their own work do not count."
	}
	return scope
}
