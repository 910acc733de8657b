package mention

import (
	"slices"
	"sort"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/text/token"
)

const (
	// maxVoteGap is the most bytes from a name to its citation: room for an abbreviation in brackets and one long word.
	maxVoteGap = 50
	// maxRun is the most citations that are read in a row. It bounds the work that a text of nothing but citations causes.
	maxRun = 20
	// reach is the bytes over which a verb can govern a name: about one clause.
	reach = 140
)

var (
	// alias is an abbreviation in brackets, directly after a name.
	alias = pattern.MustCompile(`^ ?\( ?[^ ()]{2,16} ?\)`)
	// After one of these words a citation is a part of the sentence, as in "ZorbNet and [3]", and no source of the name.
	linking = token.Set("and or with as to from by of in on for following see like than while but we")
)

// citeAfter returns the index of the first citation that starts at or after an offset, or len(s.cites).
func (s sentence) citeAfter(offset int) int {
	return sort.Search(len(s.cites), func(i int) bool { return s.cites[i].Start >= offset })
}

// run returns the references of the adjacent citations from the given one on, once each.
func (s sentence) run(first int) []int {
	var references []int
	for i := first; i < min(len(s.cites), first+maxRun); i++ {
		if i > first && !s.adjacent(s.cites[i-1], s.cites[i]) {
			break
		}
		if r := s.cites[i].Reference; r != doc.None && !slices.Contains(references, r) {
			references = append(references, r)
		}
	}
	return references
}

// adjacent reports whether only the punctuation of a list of citations parts two of them.
func (s sentence) adjacent(a, b doc.Cite) bool {
	return strings.Trim(s.text[min(a.End, b.Start):b.Start], " ,;-–[]()") == ""
}

// votes returns what is cited for the ith name: directly after it, or after one more word, as in "ZorbNet model [3]".
// Its abbreviation in brackets counts as no word. Another name in between takes the citation for itself, unless it is a task.
func (s sentence) votes(i int) []int {
	end := s.names[i].End
	next := s.citeAfter(end)
	if next == len(s.cites) || s.cites[next].Start-end > maxVoteGap {
		return nil
	}
	cite := s.cites[next]
	end += len(alias.FindString(s.text[end:cite.Start]))
	gap := strings.Trim(s.text[end:cite.Start], " ()[\"”'-")
	if strings.ContainsAny(gap, " ,;:.") || linking[gap] {
		return nil
	}
	for _, other := range s.names[i+1:] {
		if other.Start >= cite.Start {
			break
		}
		if other.Start >= end && other.Kind != marker.Task {
			return nil
		}
	}
	return s.run(next)
}

// credits returns the references that the sentence says proposed a name: "ZorbNet, proposed by [3]" or "[3] proposed ZorbNet".
func (s sentence) credits(name marker.Mention) []int {
	next := s.citeAfter(name.End)
	if next < len(s.cites) && s.fits(proposedBy, name.End, s.cites[next].Start) {
		return s.run(next)
	}
	if next == 0 {
		return nil
	}
	if subject := s.cites[next-1]; subject.Reference != doc.None && s.fits(theyProposed, subject.End, name.Start) {
		return []int{subject.Reference}
	}
	return nil
}

// fits reports whether the text from start to end is within a verb's reach, and matches.
func (s sentence) fits(wanted *pattern.Pattern, start, end int) bool {
	return start <= end && end-start < reach && wanted.MatchString(s.text[start:end])
}
