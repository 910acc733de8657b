package board

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// subsetLabel matches a setting that names a part of the test data, and no way to run a method.
	subsetLabel = regexp.MustCompile(`(?i)^(stem|humanities|human\.|social( sci\w*\.?)?|easy|moderate|hard|(un)?seen|` +
		`level[ -]?\d|rs|rust|java|javascript|c\+\+|[\w -]+ subset)$`)
	// wholeLabel matches the setting of a score that sums up the parts beside it.
	wholeLabel = regexp.MustCompile(`(?i)^(all|overall|total|avg\.?|average|mean)$`)
)

// labelParts finds the subsets among the settings of one method's scores in one table.
//
// A few labels are known for subsets or for the whole. What stands in their place in the method's other scores is a subset too:
// the "Law" beside "STEM" and "Average". What stands with several of them is only a setting: the "5-shot" over all three.
func labelParts(scores []*Score, isKnown func(label string) bool) {
	beside := map[string]map[string]bool{} // the known labels that each label stands with
	var known []string
	for _, s := range scores {
		labels := labelsOf(s.Setting)
		at := slices.IndexFunc(labels, isKnown)
		if at < 0 {
			continue
		}
		if !slices.Contains(known, labels[at]) {
			known = append(known, labels[at])
		}
		for _, label := range labels {
			if beside[label] == nil {
				beside[label] = map[string]bool{}
			}
			beside[label][labels[at]] = true
		}
	}
	if len(known) == 0 {
		return
	}
	wholes := slices.DeleteFunc(slices.Clone(known), func(label string) bool { return !wholeLabel.MatchString(label) })
	isBreakdown := len(known) > 1 || len(wholes) > 0 && len(scores) >= minBreakdown
	onlySetting := func(label string) bool {
		withWhole := slices.ContainsFunc(wholes, func(whole string) bool { return beside[label][whole] })
		return withWhole || !isKnown(label) && (!isBreakdown || len(beside[label]) > 1 || SplitIn(label) != "")
	}
	for _, s := range scores {
		if parts := slices.DeleteFunc(labelsOf(s.Setting), onlySetting); len(parts) > 0 {
			s.Subset, s.ofSetting = strings.TrimSpace(s.Subset+" "+strings.Join(parts, " ")), true
		}
	}
}

// minBreakdown is a whole and two parts.
const minBreakdown = 3

func labelsOf(setting string) []string {
	if setting == "" {
		return nil
	}
	return strings.Split(setting, ", ")
}

// labelBreakdowns finds the subsets in a paper's settings.
func labelBreakdowns(p Paper, isKnown func(label string) bool) {
	type row struct {
		table, method string
		page          int
	}
	rows := map[row][]*Score{}
	for i := range p.Scores {
		if s := &p.Scores[i]; s.Setting != "" {
			at := row{table: s.Table, method: s.Method, page: s.Page}
			rows[at] = append(rows[at], s)
		}
	}
	for _, scores := range rows {
		labelParts(scores, isKnown)
	}
}

func isKnownLabel(label string) bool {
	return subsetLabel.MatchString(label) || wholeLabel.MatchString(label)
}
