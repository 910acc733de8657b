package roadmap

import "slices"

// keptInView is the mentions by which a paper's experiments keep coming back to a method.
const keptInView = 3

// fromOrigin returns the edges to a paper's main methods, from the older ones that it compares them with. Another of its methods
// gets an edge only from a parent.
func (c *collection) fromOrigin(p *Paper) (edges []Edge) {
	main := c.mainUses(p)
	for _, newer := range p.Uses {
		if newer.Method.Origin != p.ID {
			continue
		}
		isMain := slices.Contains(main, newer)
		for _, older := range p.Uses {
			descends := newer.Experiment > 0 && slices.Contains(newer.Method.Parents, older.Method.Key)
			if !descends && !isMain {
				continue
			}
			if e, compared := c.comparison(p, older, newer, isMain); compared {
				edges = append(edges, e)
			}
		}
	}
	return edges
}

// comparison returns the edge between two of a paper's methods, and whether the paper compares them.
func (c *collection) comparison(p *Paper, older, newer Use, isMain bool) (e Edge, compared bool) {
	e = Edge{Old: older.Method, New: newer.Method, Paper: p}
	if e.Old.Origin == p.ID || e.Old.Year == 0 || c.byDate(e.Old, e.New) >= 0 {
		return e, false
	}
	// What "ours" stands for is sure only of the first that a paper proposes.
	versus := older.Versus && (newer.Main || isMain && !p.HasMain) && (p.cites(e.Old.Origin) || older.Comparisons != 0)
	e.Inferred = older.Comparisons&newer.Comparisons == 0 && !versus
	return e, !e.Inferred || p.FromTEI && c.seemsCompared(e, older)
}

// seemsCompared reports whether an origin whose tables cannot be read seems to compare its method with an older one, which it so uses.
func (c *collection) seemsCompared(e Edge, u Use) bool {
	// What a method improves on is seldom called a baseline.
	isParent := u.Experiment >= keptInView && slices.Contains(e.New.Parents, e.Old.Key)
	if !u.isBaseline() && !isParent {
		return false
	}
	// The citation shows that it means this method and no namesake. Where the reference was lost, other papers can show that.
	return e.Paper.cites(e.Old.Origin) || len(c.comparingBoth(e)) >= c.leastPapers()
}

// mainUses returns what the paper's experiments are about, and not the parts that it also names. Of its own methods, that is the one
// that it proposes first, or else those that its title is named after, or else those that it mentions most.
func (c *collection) mainUses(p *Paper) []Use {
	own := slices.DeleteFunc(slices.Clone(p.Uses), func(u Use) bool { return u.Method.Origin != p.ID })
	if p.HasMain {
		known := c.bestKnown(own)
		return slices.DeleteFunc(own, func(u Use) bool { return !u.Main && u.Method != known })
	}
	titled, most := false, int32(0)
	for _, u := range own {
		titled, most = titled || u.Method.OpensTitle, max(most, u.Experiment)
	}
	return slices.DeleteFunc(own, func(u Use) bool { return !u.Method.OpensTitle && (titled || u.Experiment < most) })
}

// bestKnown returns the one of a paper's own methods that most other papers take for a baseline, or nil. The field may know a paper by
// another name than it proposes first, as it knows DGCNN and not its EdgeConv. A mere part is seldom anyone's baseline.
func (c *collection) bestKnown(own []Use) (best *Method) {
	const leastRivals = 2 // one may be a slip
	most := leastRivals - 1
	for _, u := range own {
		if n := len(c.rivals[u.Method]); n > most || n == most && u.Main {
			best, most = u.Method, n
		}
	}
	return best
}
