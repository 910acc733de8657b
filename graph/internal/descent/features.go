package descent

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/text/names"
)

// Feature is one thing that is known of a pair, as a number.
type Feature struct {
	Name     string
	Monotone int // 1 if more of it can only speak for the pair, -1 if only against it, and else 0
	of       func(pairContext) float32
}

// Features holds the value of each of AllFeatures.
type Features [len(AllFeatures)]float32

// pairContext is a pair among its child's others.
type pairContext struct {
	*Pair
	*originStats         // empty if the pair has none
	reverse      support // for the parent building on the child
	mostStated   float32 // of all the child's pairs
	mostCoUse    int32   // likewise
	loaded       int

	rivals            []*Pair // the child's pairs with the best sentences
	viaRival, toRival float32 // how well sentences show that one of those descends from the parent, or the parent from it
}

// unknown is the value of a gap in years that cannot be told.
const unknown = -9999

// AllFeatures lists what the trees weigh. A change here needs a new model.
var AllFeatures = [...]Feature{
	// What the child's origin says.
	{"origin is loaded", 0, func(v pairContext) float32 { return flag(v.child.Origin != nil && v.child.Origin.Source != nil) }},
	{"own words, best", 1, func(v pairContext) float32 { return v.asParent.likelihood() }},
	{"own words, sum", 1, func(v pairContext) float32 { return float32(v.asParent.Said) }},
	{"own words, share of best", 1, func(v pairContext) float32 { return ratio(v.asParent.likelihood(), v.bestProbability) }},
	{"own statement", 1, func(v pairContext) float32 { return v.ownStated }},
	{"in title", 1, func(v pairContext) float32 { return flag(titleHolds(v.child.Origin, v.parent)) }},
	{"in abstract", 1, func(v pairContext) float32 { return float32(v.asParent.Abstract) }},
	{"in introduction", 1, func(v pairContext) float32 { return float32(v.asParent.Introduction) }},
	{"in methodology", 1, func(v pairContext) float32 { return float32(v.asParent.Methodology) }},
	{"in experiment", 0, func(v pairContext) float32 { return float32(v.asParent.Experiment) }},
	{"compared", 0, func(v pairContext) float32 { return float32(v.asParent.Compared) }},
	{"cited", 1, func(v pairContext) float32 { return float32(v.asParent.Cited) }},
	{"parent's rank", 1, func(v pairContext) float32 { return flag(v.origin != nil) / float32(1+v.parentRank) }},
	{"parent's share", 1, func(v pairContext) float32 { return v.parentShare }},
	{"parent's weight to child's", 0, func(v pairContext) float32 { return ratio(v.asParent.weight(), v.asChild.weight()) }},
	{"child's share", 1, func(v pairContext) float32 { return v.childShare }},
	{"child in title or abstract", 1, func(v pairContext) float32 { return float32(v.asChild.Title) + float32(v.asChild.Abstract) }},
	{"origin cites origin", 1, func(v pairContext) float32 { return originCites(v.child.Origin, v.parent.Origin) }},
	{"shared authors", 1, func(v pairContext) float32 { return flag(shareAuthor(v.child.Origin, v.parent.Origin)) }},

	// What other papers say and do.
	{"stated, best", 1, func(v pairContext) float32 { return v.stated.best }},
	{"stated, sum", 1, func(v pairContext) float32 { return v.stated.sum }},
	{"stated, share of best sum", 1, func(v pairContext) float32 { return ratio(v.stated.sum, v.mostStated) }},
	{"stated, for each user", 1, func(v pairContext) float32 { return v.stated.sum / float32(1+v.child.Papers) }},
	{"stated in reverse", -1, func(v pairContext) float32 { return ratio(v.reverse.sum, v.reverse.sum+v.stated.sum+v.ownStated) }},
	{"evidence", 1, func(v pairContext) float32 { return float32(v.rank) }},
	{"evidence names child", 1, func(v pairContext) float32 { return flag(v.about == theNamedChild) }},
	{"used together", 1, func(v pairContext) float32 { return ratio(int(v.coUsers), 2+v.child.Papers) }},
	{"used together, share of most", 1, func(v pairContext) float32 { return ratio(v.coUsers, v.mostCoUse) }},
	{"used together, of parent's users", 0, func(v pairContext) float32 { return ratio(int(v.coUsers), 2+v.parent.Papers) }},

	// The names.
	{"name holds parent's", 1, func(v pairContext) float32 { return flag(anyKeys(v.child, v.parent, holds)) }},
	{"name is held", -1, func(v pairContext) float32 { return flag(holds(v.parent.Lookup[0], v.child.Lookup[0])) }},
	{"version step", 0, func(v pairContext) float32 { return float32(versionStep(v.child.Lookup[0], v.parent.Lookup[0])) }},
	{"names alike", 1, func(v pairContext) float32 { return likeness(v.child.Lookup[0], v.parent.Lookup[0]) }},

	// What each of the two is.
	{"years apart", 0, func(v pairContext) float32 { return float32(yearsApart(v.child, v.parent)) }},
	{"child's papers", 0, func(v pairContext) float32 { return float32(v.child.Papers) }},
	{"child's votes", 1, func(v pairContext) float32 { return ratio(v.child.OriginVotes, 1+v.child.Papers) }},
	{"child's title", 1, func(v pairContext) float32 { return float32(v.child.title) }},
	{"child is claimed", 1, func(v pairContext) float32 { return flag(v.child.claim) }},
	{"child is coined", 1, func(v pairContext) float32 { return nameShape(v.child.PapersName()) }},
	{"child's words", 0, func(v pairContext) float32 { return float32(len(strings.Fields(bare(v.child.PapersName())))) }},
	{"child's letters", 0, func(v pairContext) float32 { return float32(len(v.child.Lookup[0])) }},
	{"child is a part", -1, func(v pairContext) float32 { return flag(namesAPart(v.child.PapersName())) }},
	{"child is a setting", -1, func(v pairContext) float32 { return flag(namesASetting(v.child.PapersName())) }},
	{"child leads its origin", 1, func(v pairContext) float32 { return v.child.prominence }},
	{"child is compared", 1, func(v pairContext) float32 { return ratio(v.child.Compared, 1+v.child.Papers) }},
	{"parent's share of papers", 0, func(v pairContext) float32 { return ratio(v.parent.Papers, v.loaded) }},
	{"parent's papers to child's", 0, func(v pairContext) float32 { return ratio(v.parent.Papers, 1+v.child.Papers) }},
	{"parent's votes", 1, func(v pairContext) float32 { return ratio(v.parent.OriginVotes, 1+v.parent.Papers) }},
	{"parent's title", 1, func(v pairContext) float32 { return float32(v.parent.title) }},
	{"parent is coined", 1, func(v pairContext) float32 { return nameShape(v.parent.PapersName()) }},
	{"parent's words", 0, func(v pairContext) float32 { return float32(len(strings.Fields(bare(v.parent.PapersName())))) }},
	{"parent leads its origin", 1, func(v pairContext) float32 { return v.parent.prominence }},
	{"parent is compared", 0, func(v pairContext) float32 { return ratio(v.parent.Compared, 1+v.parent.Papers) }},
	{"parent in methodologies", 0, func(v pairContext) float32 { return ratio(int(v.parent.inMethodology), 1+v.parent.Papers) }},
	{"parent is built on", 1, func(v pairContext) float32 { return v.parent.builtOn / float32(3+v.parent.subjectOf) }},

	// Whether it is the nearest parent.
	{"cited in methodology", 1, func(v pairContext) float32 { return float32(v.asParent.CitedInMethodology) }},
	{"a rival builds on it", -1, func(v pairContext) float32 { return v.viaRival }},
	{"it builds on a rival", 1, func(v pairContext) float32 { return v.toRival }},
}

// A pair is weighed against at most so many rivals, whose sentences have at least this probability.
const maxRivals, minRival = 5, 0.3

// contextOf returns the part of a context that all pairs of a child share.
func (c *corpus) contextOf(child *method) pairContext {
	v := pairContext{loaded: c.loaded}
	for _, rival := range child.pairs {
		v.mostStated, v.mostCoUse = max(v.mostStated, rival.stated.sum), max(v.mostCoUse, rival.coUsers)
		if rival.shown.likelihood() >= minRival {
			v.rivals = append(v.rivals, rival)
		}
	}
	slices.SortStableFunc(v.rivals, func(a, b *Pair) int { return int(b.rank - a.rank) })
	v.rivals = v.rivals[:min(len(v.rivals), maxRivals)]
	return v
}

func (c *corpus) features(v pairContext, p *Pair) (s Features) {
	v.Pair, v.originStats = p, p.origin
	if v.originStats == nil {
		v.originStats = &originStats{}
	}
	if reverse := c.pairs[[2]*method{p.parent, p.child}]; reverse != nil {
		v.reverse = reverse.stated
		v.reverse.sum += reverse.ownStated
	}
	for _, rival := range v.rivals {
		if above := c.pairs[[2]*method{rival.parent, p.parent}]; above != nil {
			v.viaRival = max(v.viaRival, min(rival.shown.likelihood(), above.shown.likelihood()))
		}
		if above := c.pairs[[2]*method{p.parent, rival.parent}]; above != nil {
			v.toRival = max(v.toRival, min(rival.shown.likelihood(), above.shown.likelihood()))
		}
	}
	for i := range AllFeatures {
		s[i] = AllFeatures[i].of(v)
	}
	return s
}

func flag(b bool) float32 { return float32(bit(b)) }

func titleHolds(w *works.Work, m *method) bool { return w != nil && w.TitleHolds(m.Lookup[0]) }

// originCites is 1 if one origin cites the other, -1 if it does not, and 0 if that cannot be told.
func originCites(child, parent *works.Work) float32 {
	if child == nil || child.Source == nil || parent == nil {
		return 0
	}
	return 2*flag(child.Source.Cites(parent)) - 1
}

func shareAuthor(a, b *works.Work) bool {
	return a != nil && b != nil && slices.ContainsFunc(a.Authors, func(author string) bool { return slices.Contains(b.Authors, author) })
}

func anyKeys(child, parent *method, related func(child, parent string) bool) bool {
	for _, key := range child.Lookup[:min(len(child.Lookup), mainKeys)] {
		if slices.ContainsFunc(parent.Lookup[:min(len(parent.Lookup), mainKeys)], func(other string) bool { return related(key, other) }) {
			return true
		}
	}
	return false
}

// likeness is the share of the parent's name that the child's opens or ends with.
func likeness(child, parent string) float32 {
	opening, ending := sharedEnds(child, parent)
	return ratio(opening+ending, len(parent))
}

// nameShape is 0 for a name in lower case, 1 for one with a capital, and 2 for a coined one.
func nameShape(name string) float32 {
	return flag(name != strings.ToLower(name)) + flag(slices.ContainsFunc(strings.Fields(name), names.Coined))
}

func yearsApart(child, parent *method) int {
	if child.Origin == nil || parent.Origin == nil || child.Origin.Year == 0 || parent.Origin.Year == 0 {
		return unknown
	}
	return child.Origin.Year - parent.Origin.Year
}
