package judge

import (
	"slices"

	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/internal/marker"
)

// The least probabilities at which the judge acts. judge.py prints what each gives on papers that the network has not seen.
const (
	// What the tagger found stays a name on modest evidence: the corpus can still call it general, but cannot bring it back.
	taggedNameThreshold = 0.4
	// A cell, or what the tagger took for a task, becomes a name only on good evidence, since nothing else speaks for it.
	newNameThreshold = 0.6
	// A claim makes the paper an origin, so it takes more than a lead over the other roles, unless the paper's words make it.
	newClaimThreshold  = 0.6
	keptClaimThreshold = 0.25
	// The least for a baseline. It is below a half because roadmaps are drawn from baselines, and lose more by a gap than by a slip.
	baselineThreshold = 0.4
)

// verdict is what becomes of a name.
type verdict struct {
	dropped bool
	listed  bool // a name, with its cells and its role
	general bool
	kind    marker.Kind
	role    int
}

func asTagged(n *name) verdict { return verdict{kind: n.kind()} }

// verdictOn takes a name's own scores, and those pooled with its long or short form.
func verdictOn(n *name, own, pooled scores) verdict {
	is, kinds := own.probabilities(whatItIs), pooled.probabilities(itsKind)
	kind := marker.Kind(slices.Index(kinds[:], slices.Max(kinds[:])))
	isNew := n.tagged == 0 || n.kind() == marker.Task
	switch {
	case isNew && is[isName] < newNameThreshold:
		return asTagged(n)
	case is[isName] >= taggedNameThreshold:
		return verdict{listed: true, kind: kind, role: roleOf(n, pooled.probabilities(itsRole), kind)}
	case is[isGeneral] > is[isFalse]:
		return verdict{general: true, kind: n.kind()}
	}
	return verdict{dropped: true}
}

func roleOf(n *name, role probabilities, kind marker.Kind) int {
	switch {
	case role[proposed] >= newClaimThreshold, role[proposed] >= keptClaimThreshold && countMentions(n).claimed > 0:
		return proposed
	case kind == marker.Method && role[baseline] >= baselineThreshold:
		return baseline
	}
	return used
}

// apply writes the verdict into a name's mentions, and returns those that stay.
func (v verdict) apply(n *name) []*mention.Mention {
	if v.dropped {
		return nil
	}
	mentions := n.mentions[:n.tagged]
	if v.listed {
		mentions = n.mentions
		setRole(mentions, v.role)
	}
	for _, m := range mentions {
		m.Kind, m.General = v.kind, v.general
		if v.general || v.kind != marker.Method && m.Role == marker.Compared || v.kind == marker.Task {
			m.Role = ""
		}
	}
	return mentions
}

// setRole keeps the roles of single sentences that agree with the name's, and marks the best sentence if none does.
// The rows of a paper's own method stay compared, since they show what it was compared with.
func setRole(mentions []*mention.Mention, role int) {
	for _, m := range mentions {
		inRow := m.Place == marker.InTable
		claimHolds := m.Role == marker.Proposed && role == proposed
		comparisonHolds := m.Role == marker.Compared && (role == baseline || role == proposed && inRow)
		if !claimHolds && !comparisonHolds {
			m.Role = ""
		}
	}
	switch role {
	case proposed:
		mark(mentions, marker.Proposed, func(m *mention.Mention) bool { return m.Place == marker.InAbstract })
	case baseline:
		mark(mentions, marker.Compared, func(m *mention.Mention) bool { return m.Chapter == marker.Experiment })
	}
}

// mark gives a role to the first fitting mention, or else to the first of all, unless a mention has it.
func mark(mentions []*mention.Mention, role string, fits func(*mention.Mention) bool) {
	if slices.ContainsFunc(mentions, func(m *mention.Mention) bool { return m.Role == role }) {
		return
	}
	at := slices.IndexFunc(mentions, fits)
	if at < 0 {
		at = max(slices.IndexFunc(mentions, isUse), 0)
	}
	mentions[at].Role = role
}
