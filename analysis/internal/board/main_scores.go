package board

import "slices"

// Main is the result that a paper would quote for one dataset and metric.
type Main struct {
	Own   Score // the best of its own methods
	Rival Score // the best other method of that table, in the same setting; empty if there is none
}

// MainScores takes one paper's scores on a dataset, and returns its main result by each metric, in printed order.
// That is in the table which compares most other methods, since the rest are ablations.
func MainScores(scores []Score, dataset string) (all []Main) {
	for _, m := range Metrics(spellingsOf(scores)) {
		others := func(s Score) bool { return !slices.Contains(m.Spellings, s.Metric) }
		paper := []Paper{{Scores: slices.DeleteFunc(slices.Clone(scores), others)}}
		Label(paper, dataset)
		for _, axis := range []Axis{Subsets, Splits} {
			paper = axis.Narrow(paper, axis.Parts(paper)[0])
		}
		if main, found := mainOf(m, tablesOf(paper)); found {
			all = append(all, main)
		}
	}
	slices.SortFunc(all, func(a, b Main) int { return a.Own.Result - b.Own.Result })
	return all
}

func spellingsOf(scores []Score) (all []Spelling) {
	for _, s := range scores {
		at := slices.IndexFunc(all, func(known Spelling) bool { return known.Printed == s.Metric })
		if at < 0 {
			at, all = len(all), append(all, Spelling{Printed: s.Metric})
		}
		all[at].Scores++
	}
	return all
}

func mainOf(m Metric, tables []table) (main Main, found bool) {
	var chosen table
	for _, t := range tables {
		if slices.ContainsFunc(t, func(r *Report) bool { return r.Own }) && (chosen == nil || countRivals(t) > countRivals(chosen)) {
			chosen = slices.Clone(t)
		}
	}
	if chosen == nil {
		return Main{}, false
	}
	direction := directionOf(m, tables)
	slices.SortStableFunc(chosen, func(a, b *Report) int { return direction.order(a.Value, b.Value) })
	main.Own = chosen[slices.IndexFunc(chosen, func(r *Report) bool { return r.Own })].Score
	alike := func(r *Report) bool { return !r.Own && r.Setting == main.Own.Setting && r.Dataset == main.Own.Dataset }
	if at := slices.IndexFunc(chosen, alike); at >= 0 {
		main.Rival = chosen[at].Score
	}
	return main, true
}

func countRivals(t table) int {
	rivals := map[string]bool{}
	for _, r := range t {
		if !r.Own {
			rivals[r.name] = true
		}
	}
	return len(rivals)
}
