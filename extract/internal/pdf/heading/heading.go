// Package heading tells headings and captions from other lines.
package heading

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

var (
	Numbered = regexp.MustCompile(`^((?:\d{1,2}|[A-H])(?:\.\d{1,2})*\.?|[IVX]{1,4}\.)\s+(\p{Lu}.*|\d[A-Z].*)$`)
	Usual    = regexp.MustCompile(`(?i)^(abstract|introduction|related works?|conclusions?|acknowledge?ments?|references?|bibliography|literature cited|appendix\b.{0,60}|appendices|supplementa(ry|l) materials?)[.:]?$`)
	Caption  = regexp.MustCompile(`^(?:(Table|TABLE|Tab\.)|Figure|FIGURE|Fig\.) ?(?:[A-Z]?\d+|[IVX]+)\s*(?:[:.|]|$|\p{Lu})`)
)

// Of returns a layout.Line's number and words, if it is a heading.
func Of(pages *layout.Document, l layout.Line) (number, words string, is bool) {
	text := doc.Clean(layout.Plain(l.Text))
	if len(text) > 110 || l.Largest < pages.Body.Size-1.6 || layout.Letters(text) < 3 || Caption.MatchString(text) {
		return "", "", false
	}
	larger := l.Largest > pages.Body.Size+0.7
	capitals := text == strings.ToUpper(text) && layout.Letters(text) > 5 && 10*layout.Letters(text) > 6*len(text)
	if m := Numbered.FindStringSubmatch(text); m != nil && !strings.Contains(l.Text[min(len(l.Text), len(m[1])+3):], layout.Gap) {
		slanted := strings.Contains(l.Font, "Ital") || strings.Contains(l.Font, "Obli")
		dotted := strings.Contains(m[1], ".") && len(text) < 70 && !strings.ContainsAny(m[2], ".,")
		return m[1], m[2], l.Bold || larger || capitals || slanted && dotted || dotted && len(m[1]) > 2 && m[1][0] <= '9' && l.Width() < 0.8*pages.Column
	}
	return "", text, Usual.MatchString(text) && unicode.IsUpper(rune(text[0])) && (l.Bold || larger || capitals || !strings.HasSuffix(text, ".")) ||
		l.Bold && larger && len(text) < 70 && !strings.Contains(l.Text, layout.Gap) && unicode.IsUpper(rune(text[0]))
}
