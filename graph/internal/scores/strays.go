package scores

import "slices"

// strayShare is the share of a table's columns whose baselines must contradict the usual ones, for all of them to be kept apart.
const strayShare = 0.5

// markStrays takes a dataset's groups, by their core labels. A table has one protocol. So if it copies no baseline, and those of
// many of its columns fit no other paper's, then the rest fit only by chance.
func markStrays(byLabel [][]*group) {
	compared, astray := map[tableID]int{}, map[tableID]int{}
	var alone []*group
	for _, same := range byLabel {
		shared := slices.DeleteFunc(slices.Clone(same), func(g *group) bool { return len(g.papers) == 1 })
		for _, g := range same {
			if len(g.papers) > 1 {
				continue
			}
			alone = append(alone, g)
			if fits, known := g.fitsAny(shared); known {
				table := g.columns[0].table
				if compared[table]++; !fits {
					astray[table]++
				}
			}
		}
	}
	for _, g := range alone {
		table := g.columns[0].table
		g.stray = astray[table] > 1 && float64(astray[table]) >= strayShare*float64(compared[table])
	}
}

// fitsAny reports whether the group's baselines fit those of one of some others, and whether any are common to both.
func (g *group) fitsAny(others []*group) (fits, known bool) {
	for _, other := range others {
		if a := other.compare(g); a.near+a.far > 0 && !other.contradicts(&g.label) {
			if known = true; !a.conflicts() && a.near > a.far {
				return true, true
			}
		}
	}
	return false, known
}
