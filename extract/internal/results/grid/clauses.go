package grid

import (
	"strings"

	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/text/token"
)

// clause is what a caption says of one of several tables.
type clause struct {
	token.Span            // with its mark, and the conjunction that leads to the next
	words      token.Span // without them
	mark       string     // such as "left" or "b"
}

// links returns the conjunctions by which a clause hangs on the one before it and the one after.
func (c clause) links(caption string) []token.Span {
	text := c.Of(caption)
	links := []token.Span{{Start: c.Start, End: c.Start + len(conjunction.FindString(text))}}
	if end := trailing.FindString(text); !strings.Contains(end, ".") {
		links = append(links, token.Span{Start: c.End - len(end), End: c.End})
	}
	return links
}

const places = `((?:top|upper|bottom|lower)[ -](?:left|right)|left|right|middle|cent(?:er|re)|top|upper|above|bottom|lower|below)`

var (
	placeMark = pattern.MustCompile(`(?i)[(\[]` + places + `(?: (?:table|part|half|side|panel))?[)\]]:?|\b` + places + `(?: table)? ?[:)—–]|` +
		`\b(?:(?:on|at|in) )?the ` + places + `(?:-hand)? (?:sub-?table|table|part|half|side|panel)\b|` +
		`\b(?:on|at) the (left|right|top|bottom)(?:[,.;]| and\b)|(?-i:\b(Left|Middle|Right|Top|Bottom)[.,])`)
	letterMark = pattern.MustCompile(`(?:^| )\(?([a-h])\):?`)
	// prepositions begin a phrase such as "on Reef (left)".
	prepositions = token.Set("on for of with in using under from at")
	conjunction  = pattern.MustCompile(`^[ ,;:]*(?:(?:and|or|vs\.?|versus|while|whereas) )?`)
	trailing     = pattern.MustCompile(`(?: (?:and|or|while|whereas))?[ ,;.]*$`)
	sentenceEnd  = pattern.MustCompile(`[\pL\d)\]%]{2}[.;]( +[^\p{Ll}\d]|$)|; |: `)
)

// clausesOf finds the clauses whose marks stand before them, as in "Left: Reef.", or after them, as in "on Reef (left)".
func clausesOf(caption string, mark *pattern.Pattern) (all []clause) {
	for _, m := range mark.FindAllStringSubmatchIndex(caption, -1) {
		c := clause{Span: token.Span{Start: m[0], End: m[1]}}
		for group := 2; group < len(m); group += 2 {
			if m[group] >= 0 {
				c.mark = strings.ToLower(caption[m[group]:m[group+1]])
			}
		}
		if text := c.Of(caption); strings.Contains(text, "the ") { // what ended the phrase is no part of the mark
			c.End = c.Start + len(trailing.ReplaceAllString(text, ""))
		}
		all = append(all, c)
	}
	if len(all) < 2 || all[0].mark == all[1].mark {
		return nil
	}
	if isTrailingMark(caption, all[0]) || isTrailingMark(caption, all[1]) {
		return beforeMarks(caption, all)
	}
	return afterMarks(caption, all)
}

// isTrailingMark reports whether a mark ends its phrase.
func isTrailingMark(caption string, c clause) bool {
	before, after := strings.TrimSpace(caption[:c.Start]), caption[c.End:]
	if before == "" || strings.ContainsAny(before[len(before)-1:], ".:;") {
		return false
	}
	return after == "" || strings.ContainsAny(after[:1], ".,;") || len(conjunction.FindString(after)) > 1
}

func afterMarks(caption string, all []clause) []clause {
	for i := range all {
		c := &all[i]
		end := len(caption)
		if i+1 < len(all) {
			end = all[i+1].Start
		} else if m := sentenceEnd.FindStringSubmatchIndex(caption[c.End:]); m != nil && m[2] >= 0 {
			end = c.End + m[2]
		}
		c.words = token.Span{Start: c.End, End: c.End + len(trailing.ReplaceAllString(caption[c.End:end], ""))}
		c.End = end
	}
	return all
}

func beforeMarks(caption string, all []clause) []clause {
	for i := len(all) - 1; i >= 0; i-- {
		c, start := &all[i], 0
		if i > 0 {
			start = all[i-1].End
		}
		ends := sentenceEnd.FindAllStringSubmatchIndex(caption[start:c.Start], -1)
		if n := len(ends); n > 0 && ends[n-1][2] >= 0 {
			start += ends[n-1][2]
		} else if n > 0 {
			start += ends[n-1][1]
		}
		if (i == 0 || len(ends) > 0) && i+1 < len(all) && all[i+1].Start == c.End {
			start += sharedLength(caption[start:c.Start], all[i+1].words.Of(caption))
		}
		c.words = token.Span{Start: start + len(conjunction.FindString(caption[start:c.Start])), End: c.Start}
		c.Start = start
	}
	return all
}

// sharedLength returns how much of a first clause also holds for the next: "Results on " of "Results on Reef", if that is "Lagoon".
// The clause keeps as many prepositions as the next has.
func sharedLength(first, next string) int {
	keep := 0
	for w := range strings.FieldsSeq(next) {
		keep += count(prepositions[strings.ToLower(w)])
	}
	end := len(strings.TrimRight(first, " "))
	for end > 0 {
		start := strings.LastIndexByte(first[:end], ' ') + 1
		if prepositions[strings.ToLower(first[start:end])] {
			if keep == 0 {
				return end
			}
			if keep--; keep == 0 && prepositions[strings.ToLower(firstWord(strings.TrimSpace(next)))] {
				return start
			}
		}
		end = start - 1
	}
	return 0
}
