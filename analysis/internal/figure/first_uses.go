package figure

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/chart"
	"github.com/markergraph/markergraph/internal/output/table"
)

// noScene stands in the key for the datasets that are in no scene cluster.
const noScene = "in no field"

// FirstUses draws Figure 11: the datasets that a method met in its first two years, as two rings.
func FirstUses(a *table.Answer[ask.FirstUses], how Drawing) chart.Figure {
	if len(a.Rows) == 0 {
		return compose(a, how, "The datasets that the method met first", nil)
	}
	years := joinedUpToOrigin(a.Rows)
	first := years[:min(2, len(years))]
	rings, notes := chart.Rings{Centre: years[0].Method}, []string{
		"A dataset stands in the year in which a paper first used it with the method, and its dot grows with those papers.",
		"Colour and shape show the field in which the dataset is used most.",
	}
	drawable := withoutScraps(first)
	scenes := scenesByUse(drawable)
	if rings.Groups = scenes[:min(len(scenes), chart.MostGroups)]; len(rings.Groups) < len(scenes) {
		notes = append(notes, fmt.Sprintf("Drawn are the most used datasets of the %d main fields.", len(rings.Groups)))
	}
	for i, y := range first {
		ring := ringOf(drawable[i], rings.Groups, []int{chart.MostInner, chart.MostOuter}[i])
		rings.Rings, notes = append(rings.Rings, ring), append(notes, ringNote(y, len(ring.Dots), i == 0 && a.Rows[0].Year < y.Year))
	}
	later := 0
	for _, y := range years[len(first):] {
		later += len(y.Met)
	}
	if later > 0 {
		notes = append(notes, fmt.Sprintf("Later years add %d.", later))
	}
	notes = append(notes, noteIf(first, func(y ask.FirstUses) bool { return y.Incomplete }, "* is incomplete."))
	return compose(a, how, "The datasets that "+rings.Centre+" met first", []chart.Panel{rings}, notes...)
}

// withoutScraps leaves out the datasets that are hardly ever used with the method. Among a much used one's, they are mostly
// misspellings and parts of others.
func withoutScraps(years []ask.FirstUses) []ask.FirstUses {
	const scrap = 50 // times fewer papers than the most used dataset has
	most := 0
	for _, y := range years {
		for _, m := range y.Met {
			most = max(most, m.Ever)
		}
	}
	years = slices.Clone(years)
	for i, y := range years {
		years[i].Met = slices.DeleteFunc(slices.Clone(y.Met), func(m ask.Meeting) bool { return scrap*m.Ever < most })
	}
	return years
}

// scenesByUse ranks the scenes by their most used dataset, and then by all. A sum alone would favour a field whose datasets
// have many names. The datasets of no scene come last.
func scenesByUse(years []ask.FirstUses) []string {
	most, all := map[string]int{}, map[string]int{}
	for _, y := range years {
		for _, m := range y.Met {
			if m.Scene == "" {
				most[noScene] = 0
			} else {
				most[m.Scene], all[m.Scene] = max(most[m.Scene], m.Papers), all[m.Scene]+m.Papers
			}
		}
	}
	return slices.SortedFunc(maps.Keys(most), func(a, b string) int { return cmp.Or(most[b]-most[a], all[b]-all[a], cmp.Compare(a, b)) })
}

// ringOf takes a year's most used datasets of some scenes, and sets those of one scene side by side.
// Each scene's first goes before the others, and no scene takes over twice its share of the ring.
func ringOf(y ask.FirstUses, scenes []string, most int) chart.Ring {
	var firsts, others []chart.Dot
	taken := map[string]int{}
	for _, m := range slices.SortedStableFunc(slices.Values(y.Met), func(x, y ask.Meeting) int { return y.Papers - x.Papers }) {
		dot := chart.Dot{Label: m.Dataset, Group: cmp.Or(m.Scene, noScene), Size: m.Papers}
		switch taken[dot.Group]++; {
		case !slices.Contains(scenes, dot.Group):
		case taken[dot.Group] == 1:
			firsts = append(firsts, dot)
		case taken[dot.Group]*len(scenes) <= 2*most:
			others = append(others, dot)
		}
	}
	dots := slices.Concat(firsts, others)[:min(most, len(firsts)+len(others))]
	slices.SortStableFunc(dots, func(a, b chart.Dot) int { return slices.Index(scenes, a.Group) - slices.Index(scenes, b.Group) })
	return chart.Ring{Label: starred(y.Year, y.Incomplete), Dots: dots}
}

func ringNote(y ask.FirstUses, drawn int, withEarlier bool) string {
	note := fmt.Sprintf("%d has %s", y.Year, table.Count(len(y.Met), "new dataset"))
	if withEarlier {
		note += ", counting earlier uses"
	}
	if drawn < len(y.Met) {
		note += fmt.Sprintf("; %d of them are drawn", drawn)
	}
	return note + "."
}

// joinedUpToOrigin makes one year of all up to the method's origin. The earlier uses are of its preprint, or have a wrong year.
func joinedUpToOrigin(years []ask.FirstUses) []ask.FirstUses {
	years = slices.Clone(years)
	for len(years) > 1 && years[1].Delta != nil && *years[1].Delta <= 0 {
		years[1].Met = slices.Concat(years[0].Met, years[1].Met)
		years = years[1:]
	}
	return years
}
