package mention

import (
	"regexp"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

type sentence struct {
	text  string
	cites []doc.Cite
	names []marker.Mention
}

const (
	maxEvidence = 400 // bytes of a sentence that are kept around a name
	reach       = 140 // bytes over which a verb can govern a name
	proposes    = `(propos|introduc|present|develop|design|releas|creat|collect|construct)(e|es|ed|s)?`
	called      = `(called|named|dubbed|termed|coined|namely|denoted|referred to|known|(call|name|dub|term)( it)?|refer to( it)?)( as)?`
	describing  = `( (a|an|the|new|novel|simple|first|so-called))*`
)

var (
	weProposed   = regexp.MustCompile(`(?i)\b(we|this (paper|work))( \w+){0,2}? (` + proposes + `(` + describing + `| [^.;]{0,110}\b` + called + describing + `)|(call|name|dub|term|refer to) (it|this|our|the)\b[^.;,]{0,40})[ ,:"“]+$|\b(our|the) proposed $`)
	theyProposed = regexp.MustCompile(`^[\])]?( \w+)? ` + proposes + `(` + describing + `| [^.;\[]{0,80}\b` + called + describing + `)[ ,"“]+$`)
	proposedBy   = regexp.MustCompile(`^( \w+)?( \([\w-]+\))?,?( (which|was|is|were|first|originally|recently|as))* ` + proposes + ` (by|in) ([A-Z][\w-]+( et al\.?| (and|&) [A-Z][\w-]+)?,? ?)?[(\[]?$`)
	alias        = regexp.MustCompile(`^ ?\( ?[^ ()]{2,16} ?\)`)
	comparing    = []string{"compar", "outperform", "baseline", "than ", "surpass", " over ", " vs", "versus", "against", "superior", "competi", "beats", "state-of-the-art"}
	linking      = token.Set("and or with as to from by of in on for following see like than while but we")
)

// read appends the sentence's mentions.
func (s sentence) read(found []Mention, b block) []Mention {
	if len(s.names) == 0 {
		return found
	}
	s.names = slices.DeleteFunc(s.names, func(m marker.Mention) bool {
		at := s.citeAfter(m.Start + 1)
		return at > 0 && s.cites[at-1].End >= m.End && s.cites[at-1].Reference >= 0
	})
	lower := strings.ToLower(s.text)
	compares := b.chapter == marker.Experiment && slices.ContainsFunc(comparing, func(w string) bool { return strings.Contains(lower, w) })
	claims := strings.Contains(lower, "we ") || strings.Contains(lower, "propos") || strings.Contains(lower, "this ")
	for i, at := range s.names {
		m := Mention{
			Kind: at.Kind, Text: s.text[at.Start:at.End], Sentence: s.around(at), Chapter: b.chapter, Place: b.place, Table: b.table,
			Cites: s.votes(i), Credits: s.credits(at),
		}
		before := s.text[max(0, at.Start-reach):at.Start]
		inherits := i > 0 && strings.TrimSpace(s.text[s.names[i-1].End:at.Start]) == "(" && names.Short(m.Text)
		switch {
		case inherits:
			m.Role, m.Credits = found[len(found)-1].Role, found[len(found)-1].Credits
		case at.Kind == marker.Task || len(m.Cites) > 0 && !compares:
		case b.place == marker.InTitle && at.Start == 0 && strings.HasPrefix(strings.TrimSpace(s.text[at.End:]), ":"),
			claims && len(m.Cites) == 0 && weProposed.MatchString(before):
			m.Role = marker.Proposed
		case compares && at.Kind == marker.Method:
			m.Role = marker.Compared
		}
		found = append(found, m)
	}
	return found
}

// around returns the sentence, or its part near a name if it is long.
func (s sentence) around(m marker.Mention) string {
	if len(s.text) <= maxEvidence {
		return s.text
	}
	const step = maxEvidence / 2 // neighbouring names share one excerpt
	start := max(0, m.Start/step*step-step/2)
	end := min(len(s.text), max(start+maxEvidence, m.End))
	for start > 0 && !utf8.RuneStart(s.text[start]) {
		start--
	}
	for end < len(s.text) && !utf8.RuneStart(s.text[end]) {
		end++
	}
	excerpt := s.text[start:end]
	if start > 0 {
		excerpt = "…" + excerpt
	}
	if end < len(s.text) {
		excerpt += "…"
	}
	return excerpt
}

func (s sentence) citeAfter(offset int) int {
	return sort.Search(len(s.cites), func(i int) bool { return s.cites[i].Start >= offset })
}

// run returns the references of the adjacent citations from the given one on.
func (s sentence) run(first int) []int {
	var references []int
	for i := first; i < min(len(s.cites), first+20); i++ {
		if i > first && strings.Trim(s.text[min(s.cites[i-1].End, s.cites[i].Start):s.cites[i].Start], " ,;-–[]()") != "" {
			break
		}
		if r := s.cites[i].Reference; r >= 0 && !slices.Contains(references, r) {
			references = append(references, r)
		}
	}
	return references
}

// votes returns what is cited within two tokens after the ith name. Its abbreviation in brackets
// is no token, and another name takes the citation for itself.
func (s sentence) votes(i int) []int {
	end := s.names[i].End
	next := s.citeAfter(end)
	if next == len(s.cites) || s.cites[next].Start-end > 50 {
		return nil
	}
	end += len(alias.FindString(s.text[end:s.cites[next].Start]))
	gap := strings.Trim(s.text[end:s.cites[next].Start], " ()[\"”'-")
	if strings.ContainsAny(gap, " ,;:.") || linking[gap] {
		return nil
	}
	for _, other := range s.names[i+1:] {
		if other.Start >= s.cites[next].Start {
			break
		}
		if other.Start >= end && other.Kind != marker.Task {
			return nil
		}
	}
	return s.run(next)
}

// credits returns the references that the sentence names as proposing m.
func (s sentence) credits(m marker.Mention) []int {
	next := s.citeAfter(m.End)
	if next < len(s.cites) && s.cites[next].Start-m.End < reach && proposedBy.MatchString(s.text[m.End:s.cites[next].Start]) {
		return s.run(next)
	}
	if next > 0 {
		c := s.cites[next-1]
		if c.Reference >= 0 && c.End <= m.Start && m.Start-c.End < reach && theyProposed.MatchString(s.text[c.End:m.Start]) {
			return []int{c.Reference}
		}
	}
	return nil
}
