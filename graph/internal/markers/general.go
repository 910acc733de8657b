package markers

import (
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/graph/internal/tally"
)

// judgingFormat is the first format of facts that tells general terms from names.
const judgingFormat = 2

// isGeneral reports whether a marker is a class or a description, such as "neural network". It is if most of its papers
// take it for one, unless they cite it as they would a name. Facts that are too old to say have no part in the majority.
func isGeneral(name string, usages []usage, cast votes) bool {
	general, judged := 0, 0
	for i := range usages {
		if r := &usages[i]; r.paper.file.Header.Format >= judgingFormat && r.uses[0].mentioned() {
			judged++
			if r.takesForGeneral() {
				general++
			}
		}
	}
	return 2*general > judged && !citedAsName(name, len(usages), cast)
}

// takesForGeneral reports whether most of the paper's mentions, over all its spellings, are those of a general term.
func (r *usage) takesForGeneral() bool {
	lead := 0
	for _, u := range r.uses {
		mentions := max(1, int(u.Methodology)+int(u.Experiment))
		if u.General {
			lead += mentions
		} else {
			lead -= mentions
		}
	}
	return lead > 0
}

// Papers cite a general term seldom, and each to another work. So one work shows a name if it has this many votes,
// this share of all votes, and votes from this share of the marker's papers.
const (
	nameVotes       = 5
	nameVoteShare   = 0.6
	nameCitingShare = 0.25
)

// citedAsName reports whether papers agree on one origin, for something that they write with a capital.
// A textbook draws as many votes for its subject, but that is written in lower case.
func citedAsName(name string, papers int, cast votes) bool {
	most := cast[cast.mostCited()]
	agreed := most >= nameVotes && tally.AtLeast(most, nameVoteShare, cast.total()) && tally.AtLeast(most, nameCitingShare, papers)
	return agreed && strings.ContainsFunc(name, unicode.IsUpper)
}
