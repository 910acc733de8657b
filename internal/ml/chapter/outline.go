package chapter

import (
	"regexp"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
)

// part is a top-level section with its subsections.
type part struct {
	first    int // index of its first section
	sections []Section
	title    string // empty if the reader lost the top-level heading
	annex    bool
}

var (
	numbering = regexp.MustCompile(`^(\d{1,2}(?:\.\d+)*|[IVX]{1,4}\.|[A-H](?:\.\d+)*[.)]?)\.? +(\pL.*)`)
	roman     = regexp.MustCompile(`^[IVX]+\.?$`)
)

// parse parts a heading into the number of its top-level section, if it shows one, and its words.
func parse(s Section) (top string, sub bool, words string) {
	number, words := s.Number, s.Heading
	if m := numbering.FindStringSubmatch(words); number == "" && m != nil && (m[1] != "A" || s.Annex) {
		number, words = m[1], m[2]
	}
	top, rest, _ := strings.Cut(strings.TrimRight(number, ".)"), ".")
	if top != "" && top[0] > '9' && !roman.MatchString(top) && !s.Annex {
		return "", true, words // "B. Datasets", under a Roman number
	}
	return top, rest != "", words
}

// outline groups sections, which readers deliver flat. In a paper without numbers each stands alone.
func outline(sections []Section) []part {
	numbered := 0
	for _, s := range sections {
		if top, _, _ := parse(s); top != "" && !s.Annex {
			numbered++
		}
	}
	var parts []part
	current, ended := "", false
	for i, s := range sections {
		top, sub, words := parse(s)
		chapter, settled := match(settling, words)
		switch {
		case i == 0, top != "" && top != current, top == "" && !sub && (numbered < 3 || ended || s.Annex && current == ""),
			top == "" && !sub && settled && (chapter == marker.Other || chapter == marker.Conclusion), s.Annex != sections[i-1].Annex:
			p := part{first: i, annex: s.Annex || ended}
			if !sub {
				p.title = words
			}
			parts, current = append(parts, p), top
			ended = ended || settled && chapter == marker.Other && i > len(sections)/2
		}
		last := &parts[len(parts)-1]
		s.Heading = words
		last.sections = append(last.sections, s)
	}
	return parts
}
