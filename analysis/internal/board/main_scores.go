package board

import "slices"

// Main is the result that a paper would quote for one dataset and metric.
type Main struct {
	Own   Score // the best of its own methods
	Rival Score // the best other method of that table, in the same setting; empty if there is none
}

// MainScores takes one paper's scores on a dataset, and returns its main result by each metric, in printed order.
// That is in the first table to compare half as many other methods as any: one with fewer is an ablation, and a later one an appendix.
func MainScores(scores []Score, dataset string) (all []Main) {
	unnamed := Metric{Spellings: []string{""}} // a main table often leaves its metric to the text
	for _, m := range append(Metrics(spellingsOf(scores)), unnamed) {
		others := func(s Score) bool { return !slices.Contains(m.Spellings, s.Metric) }
		paper := []Paper{{Scores: slices.DeleteFunc(slices.Clone(scores), others)}}
		if len(paper[0].Scores) == 0 {
			continue
		}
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
	direction := directionOf(m, tables)
	tables = slices.DeleteFunc(tables, func(t table) bool {
		// Where a method has two numbers and neither a metric, they may be of any two.
		return !slices.ContainsFunc(t, func(r *Report) bool { return r.Own }) || m.Name == "" && repeatsAMethod(t)
	})
	if len(tables) == 0 {
		return Main{}, false
	}
	most := countRivals(slices.MaxFunc(tables, func(a, b table) int { return countRivals(a) - countRivals(b) }))
	chosen := tables[slices.IndexFunc(tables, func(t table) bool { return 2*countRivals(t) >= most })]
	slices.SortStableFunc(chosen, func(a, b *Report) int { return direction.order(a.Value, b.Value) })
	main.Own = chosen[slices.IndexFunc(chosen, func(r *Report) bool { return r.Own })].Score
	alike := func(r *Report) bool { return !r.Own && r.Setting == main.Own.Setting && r.Dataset == main.Own.Dataset }
	if at := slices.IndexFunc(chosen, alike); at >= 0 && most > 0 {
		main.Rival = chosen[at].Score
	}
	return main, true
}

func repeatsAMethod(t table) bool {
	type row struct{ method, setting string }
	rows := map[row]bool{}
	for _, r := range t {
		rows[row{r.Method, r.Setting}] = true
	}
	return len(rows) < len(t)
}

// countRivals counts the other methods that are markers. A row such as "Tie" or "w/o gate" is none.
func countRivals(t table) int {
	rivals := map[string]bool{}
	for _, r := range t {
		if !r.Own && r.MethodKey != "" {
			rivals[r.MethodKey] = true
		}
	}
	return len(rivals)
}
