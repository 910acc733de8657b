package references

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// labelKind is how a list marks its entries.
type labelKind int

const (
	unlabelled labelKind = iota
	bracketed            // [12]
	keyed                // [VSP+17], [Doe et al., 2019]
	dotted               // 12. or 12) or (12)
	bare                 // 12, raised or not
)

// label is the start of a line that may mark an entry.
type label struct {
	kind   labelKind
	text   string
	number int // 0 if it is none
	rest   string
}

var (
	bracketLabel = pattern.MustCompile(`^\[ ?([^\[\]]{1,70}?) ?\]\.?\s*`)
	numberLabel  = pattern.MustCompile(`^\(?(\d{1,3})(?:( ?[.)])\s*|\s+)`)
	withoutMarks = strings.NewReplacer(layout.Raise, "", layout.Level, "", layout.Gap, " ")
)

func labelOf(line string) label {
	if line == "" || !strings.ContainsAny(line[:1], "[(0123456789"+layout.Raise) {
		return label{rest: line}
	}
	if strings.HasPrefix(line, layout.Raise) {
		line = strings.Replace(line, layout.Level, " ", 1)
	}
	line = withoutMarks.Replace(line)
	if m := bracketLabel.FindStringSubmatch(line); m != nil {
		if n, err := strconv.Atoi(m[1]); err == nil {
			return label{kind: bracketed, text: m[1], number: n, rest: line[len(m[0]):]}
		}
		return label{kind: keyed, text: m[1], rest: line[len(m[0]):]}
	}
	m := numberLabel.FindStringSubmatch(line + " ")
	if m == nil {
		return label{rest: line}
	}
	found := label{kind: dotted, text: m[1], rest: line[min(len(line), len(m[0])):]}
	found.number, _ = strconv.Atoi(m[1])
	if m[2] == "" {
		found.kind = bare
	}
	if strings.HasSuffix(m[0], ".") && found.rest != "" && unicode.IsDigit(rune(found.rest[0])) { // a decimal, or a DOI
		return label{rest: line}
	}
	return found
}

var caption = pattern.MustCompile(`^(?:Extended Data |Supplementary )?(?i:table|tab\.|figure|fig\.|algorithm|listing)` +
	` ?(?:[A-Z]?\.?\d+|[IVX]+\b)`)

func isCaption(l layout.Line) bool {
	return l.Text != "" && strings.ContainsAny(l.Text[:1], "TFALES") && caption.MatchString(l.Text)
}

// leastGapsInRow tells a table's row from an entry, whose stretched spaces can look like a gap or two.
const leastGapsInRow = 2

func isRow(l layout.Line) bool { return strings.Count(l.Text, layout.Gap) >= leastGapsInRow }

// backMatter are the openings of what publishers print after a list, often in its type.
var backMatter = []string{
	"acknowledgment", "acknowledgement", "appendix", "appendices", "author contributions", "authors’ contributions",
	"conflict of interest", "conflicts of interest", "competing interests", "publisher’s note", "publisher's note", "disclaimer",
	"copyright ©", "©", "open access this",
	"how to cite this", "cite this article", "supplementary material", "supplemental material", "supporting information", "submit your",
	"springer nature or its licensor",
}

func opensBackMatter(l layout.Line) bool {
	const longestOpening = 40
	if l.Text == "" || unicode.IsLower(rune(l.Text[0])) {
		return false
	}
	opening := strings.ToLower(l.Text[:min(len(l.Text), longestOpening)])
	return slices.ContainsFunc(backMatter, func(s string) bool { return strings.HasPrefix(opening, s) })
}

// largerBy is the points by which a heading's letters are larger than the text's, at least.
const largerBy = 0.7

var appendixHeading = pattern.MustCompile(`^[A-Z](?:\.\d?)?\s+\p{Lu}`)

// isHeading reports whether a line starts another part of the paper.
func isHeading(pages *layout.Document, l layout.Line) bool {
	const leastLetters = 4
	if l.InFigure != pages.Body.InFigure || l.Turn != layout.Upright || isRow(l) || layout.Letters(l.Text) < leastLetters || isCaption(l) {
		return false
	}
	capitals := l.Text == strings.ToUpper(l.Text)
	if l.Largest > pages.Body.Size+largerBy {
		return l.Bold || capitals || l.Largest > pages.Body.Size+2*largerBy
	}
	return l.Bold && l.Largest > pages.Body.Size-largerBy && appendixHeading.MatchString(l.Text)
}

var biography = pattern.MustCompile(`\) received |received (?:the|his|her|a|an) .{0,30}(?:degree|[BM]\. ?[SEA]|Ph\. ?D)|` +
	`(?:Member|Fellow), IEEE\)|\bis (?:currently|an? (?:\pL+ )?(?i:professor|ph\.?d|researcher|lecturer|member)|working toward)`)

// opensBiography reports whether the first lines of a block tell of an author's life.
func opensBiography(block []layout.Line) bool {
	const opening = 2
	return slices.ContainsFunc(block[:min(len(block), opening)], func(l layout.Line) bool {
		hint := strings.Contains(l.Text, "received") || strings.Contains(l.Text, " is ") || strings.Contains(l.Text, "IEEE)")
		return hint && biography.MatchString(l.Text)
	})
}

// withoutBiographies drops the authors' lives that follow a list, up to the next heading or caption. They name fields, but use none.
func withoutBiographies(pages *layout.Document, after []layout.Line) []layout.Line {
	const longestNotice = 10 // lines of the publisher's may come first
	endsThem := func(l layout.Line) bool { return isHeading(pages, l) || isCaption(l) }
	for start := 0; start < min(len(after), longestNotice) && !endsThem(after[start]); start++ {
		if !opensBiography(after[start:]) {
			continue
		}
		if end := slices.IndexFunc(after[start:], endsThem); end >= 0 {
			return slices.Concat(after[:start], after[start+end:])
		}
		return after[:start]
	}
	return after
}
