package references

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// cut parts a block into the rest of the entry before it and new entries. It also returns the last entry's number.
func (c *collector) cut(block []layout.Line) (rest []layout.Line, entries []entry, number int) {
	number = c.lastNumber
	bounds := block[0].Box
	rightmost := bounds.Left
	for i, l := range block {
		bounds = bounds.Union(l.Box)
		if i > 0 && !isBeside(block[i-1], l) {
			rightmost = max(rightmost, l.Left)
		}
	}
	column := column{Box: bounds, ragged: rightmost-bounds.Left > leastIndent}
	var current entry
	if len(c.entries) > 0 {
		current = c.entries[len(c.entries)-1]
	}
	current = slices.Clip(current)
	for i, l := range block {
		if c.followsRule(l, current, column) {
			l.Text = "—" + l.Text
			l.Left = column.Left
		}
		if len(current) == 0 || (i == 0 || !isBeside(block[i-1], l)) && c.opens(l, current, column, number) {
			entries = append(entries, nil)
			current = nil
			if c.kind != unlabelled {
				number = labelOf(l.Text).number
			}
		}
		current = append(current, l)
		if len(entries) == 0 {
			rest = block[:i+1]
		} else {
			entries[len(entries)-1] = current
		}
	}
	return rest, entries, number
}

// followsRule knows an entry whose dash for the same authors is a drawn line: it starts far to the right, with what follows the authors.
func (c *collector) followsRule(l layout.Line, current entry, in column) bool {
	if c.kind != unlabelled || c.shape.indent < 0 || len(current) == 0 || l.Left < in.Left+c.shape.indent+c.shape.size/2 {
		return false
	}
	return !isBeside(current[len(current)-1], l) && (sameAuthors.MatchString(l.Text) || leadingDate.MatchString(l.Text))
}

// column is the room that a block takes.
type column struct {
	layout.Box
	ragged bool // its lines start at different places
}

// opens reports whether a line starts the entry after the current one.
func (c *collector) opens(l layout.Line, current entry, in column, number int) bool {
	atLeft := l.Left < in.Left+leastIndent
	switch {
	case c.kind == keyed:
		return c.isNextLabel(l, number) && (c.shape.indent <= 0 || !c.shape.isIndented(l) || c.shape.isAtMargin(l))
	case c.kind != unlabelled:
		return c.isNextLabel(l, number) && (c.kind == bracketed || c.shape.indent <= 0 || !isUnderText(l, current))
	case c.shape.indent != 0 && in.ragged:
		return atLeft == (c.shape.indent > 0)
	case c.shape.indent != 0 && c.shape.isAtMargin(l) != c.shape.isIndented(l):
		return c.shape.isAtMargin(l)
	}
	return c.opensFlush(l, current, in)
}

// isUnderText tells a volume's number that happens to be the next entry's: it starts where the entry's later lines do.
func isUnderText(l layout.Line, current entry) bool {
	first := current[0]
	shift := l.Left - first.Left
	return l.Page == first.Page && shift > first.Size && shift < widestIndent*first.Size
}

// mostSkipped is how many numbers a list may leave out, or lose to a misread label.
const mostSkipped = 3

func (c *collector) isNextLabel(l layout.Line, last int) bool {
	label := labelOf(l.Text)
	switch {
	case c.kind == unlabelled || label.kind != c.kind:
		return false
	case c.kind == keyed:
		return label.rest != "" && !isLinkLabel(label.text) || strings.ContainsAny(label.text, digits) && !strings.Contains(label.text, ":")
	case label.number == last+1:
		return true
	case c.kind == bracketed && label.number > 1:
		return label.number > last && label.number <= last+mostSkipped || opensWithNames(label.rest)
	}
	return label.number >= max(2, last) && label.number <= last+mostSkipped && opensWithNames(label.rest)
}

func isLinkLabel(text string) bool {
	return slices.Contains([]string{"Online", "CrossRef", "PubMed", "Internet"}, text) || strings.Contains(text, ":")
}

// shortBy is the ems by which a line must fall short of its column to be a paragraph's last.
const shortBy = 2

// opensFlush cuts where no indent helps: at wider steps or, without any, where names follow a finished entry.
func (c *collector) opensFlush(l layout.Line, current entry, in column) bool {
	last := current[len(current)-1]
	step := l.Baseline - last.Baseline
	below := l.Page == last.Page && step > 0 && step < widestStep*c.shape.size
	if below && c.shape.spaced {
		return step > wideLeading*c.shape.leading
	}
	if !looksLikeReference(current[max(0, len(current)-longestEnding):]) && !looksLikeReference(current[:1]) {
		return false
	}
	short := last.Width() < max(in.Width(), current[0].Width())-shortBy*c.shape.size
	if !below && short && endsSentence(last) {
		return !strings.HasPrefix(l.Text, "In ")
	}
	return (endsSentence(last) || short) && opensWithNames(l.Text)
}

// longestEnding is the lines from an entry's end within which its year stands, if not in its first.
const longestEnding = 8

const digits = "0123456789"

func endsSentence(l layout.Line) bool { return strings.HasSuffix(l.Text, ".") }

// isFinished reports whether an entry could end where it does.
func isFinished(e entry) bool {
	last := e[len(e)-1]
	short := last.Right < e[0].Right-shortBy*last.Size && last.Page == e[0].Page
	return looksLikeReference(e) && (short || endsSentence(last) && looksLikeEnding(e[len(e)-1:]))
}

func looksLikeEnding(lines []layout.Line) bool {
	return strings.ContainsAny(lines[len(lines)-1].Text, digits) || looksLikeReference(lines)
}

// looksLikeReference reports whether an entry has a year or an address.
func looksLikeReference(e entry) bool {
	return slices.ContainsFunc(e, func(l layout.Line) bool {
		return len(yearsIn(l.Text)) > 0 || strings.Contains(l.Text, "http") || strings.Contains(l.Text, "www.")
	})
}

func isSurelyReference(e entry) bool {
	return opensWithNames(labelOf(e[0].Text).rest) && looksLikeReference(e)
}

// The ways in which a list of people starts.
const (
	surnamePattern = `(?:\p{Ll}{2,3} ){0,2}\p{Lu}[\pL'’-]+(?: \p{Lu}[\pL'’-]+)?`
	invertedStart  = surnamePattern + `, (?:\p{Lu}[.,-]|\p{Lu}\p{Ll}+(?: \p{Lu}\.?)?(?:[,.;]| and ))`
	vancouverStart = surnamePattern + ` \p{Lu}[\p{Lu}.-]{0,3}(?:[,.:]| \(| et al| and )`
	initialsStart  = `(?:\p{Lu}\.[ -]?){1,4}` + surnamePattern + `(?:[,.:;]| and | & | et al| \()`
	dashStart      = `[—–]{2}|—[.,(]`
	fullStart      = `\p{Lu}[\pL'’-]+ (?:\p{Lu}\.? ){0,2}` + surnamePattern + `(?:, \p{Lu}|\. | and \p{Lu}| et al)`
)

var namesStart = pattern.MustCompile(
	`^(?:` + strings.Join([]string{invertedStart, vancouverStart, initialsStart, fullStart, dashStart}, "|") + `)`)

func opensWithNames(text string) bool {
	const longestName = 60
	return namesStart.MatchString(strings.ReplaceAll(text[:min(len(text), longestName)], layout.Gap, " "))
}
