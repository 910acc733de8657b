package doc

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/text/pattern"
)

// supplementLabel is what a supplement calls itself.
const supplementLabel = `(?:(?:online |technical )?` +
	`(?:supplementa(?:ry|l)(?: (?:materials?|information|documents?|files?|notes?|appendix))|` +
	`supporting information|supplement|appendix|appendices))`

var (
	labelAlone  = pattern.MustCompile(`(?i)^\W*(?:` + supplementLabel + `|supplementa(?:ry|l))\W*$`)
	labelBefore = pattern.MustCompile(`(?i)^\W*(?:` + supplementLabel + `(?: (?:for|to|of)(?: the)?(?: paper)?\b:?|\s*[:–—-])|` +
		`supplementa(?:ry|l)(?::| for\b:?| materials?\b))\s*`)
	labelAfter = pattern.MustCompile(`(?i)(?:\s*[:–—(\[-]+\s*(?:` + supplementLabel + `|supplementa(?:ry|l))|` +
		`\s+supplementa(?:ry|l) materials?)\W*$`)
)

// IsSupplementLabel reports whether a line says "Supplementary Material" or the like, and nothing else.
func IsSupplementLabel(line string) bool { return labelAlone.MatchString(line) }

// CutSupplement returns the title of the paper that a supplement's title names, or false if the title is no supplement's.
func CutSupplement(title string) (paper string, found bool) {
	if IsSupplementLabel(title) {
		return "", true
	}
	paper = labelAfter.ReplaceAllString(labelBefore.ReplaceAllString(title, ""), "")
	if paper == title {
		return title, false
	}
	return strings.Trim(paper, ` "“”‘’`), true
}

// IsSupplement reports whether the document says that it is a supplement, or lacks an abstract and is numbered like one:
// its first section is A, or its first table or figure is S1.
func (d *Document) IsSupplement() bool {
	if d.Labelled || len(d.Abstract) > 0 {
		return d.Labelled
	}
	section := slices.IndexFunc(d.Sections, func(s Section) bool { return s.Number != "" })
	figure := slices.IndexFunc(d.Figures, func(f Figure) bool { return f.Number != "" })
	return section >= 0 && strings.ContainsAny(d.Sections[section].Number[:1], "AS") ||
		figure >= 0 && strings.HasPrefix(d.Figures[figure].Number, "S")
}
