package body

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/text/token"
)

// label is how a caption begins.
type label struct {
	table  bool
	number string
	mark   string // between the number and the words
	rest   string
}

// id is what all mentions of a figure share.
func (l label) id() label { return label{table: l.table, number: l.number} }

type caption struct {
	label
	lines []*flow.Line
}

var labelPattern = pattern.MustCompile(`^(?i:(?:supplementa(?:ry|l)|extended data|appendix) )?` +
	`(?i:(t ?a ?b ?l ?e|tab\.)|f ?i ?g ?u ?r ?e|fig ?\.?) ?` +
	`((?:[A-Z][.-]?)?\d{1,3}(?:[.-]\d{1,2})?|[IVXL]{1,6}\b|[A-Z]\b)` +
	` ?([:.|—–]|- )? ?(.*)$`)

// cutLabel reads the "Table 3:" with which a line begins.
func cutLabel(text string) (label, bool) {
	const labelBytes = len("Supplementary Fig")
	head := strings.ToLower(strings.ReplaceAll(text[:min(len(text), labelBytes)], " ", ""))
	if text == "" || !strings.Contains("TFSEA", text[:1]) || !strings.Contains(head, "tab") && !strings.Contains(head, "fig") {
		return label{}, false
	}
	m := labelPattern.FindStringSubmatch(layout.Plain(text))
	if m == nil {
		return label{}, false
	}
	l := label{table: m[1] != "", number: m[2], mark: m[3], rest: m[4]}
	// "Table 3 shows", "Figure 2(b)" and "Table 1, which" begin sentences.
	first, _ := utf8.DecodeRuneInString(l.rest)
	if first == '(' && strings.Index(l.rest, ")") > len("(a-c") { // a title in brackets
		first, _ = utf8.DecodeRuneInString(l.rest[1:])
	}
	continued := strings.HasPrefix(strings.ToLower(strings.TrimLeft(l.rest, "(")), "cont")
	return l, l.mark != "" || l.rest == "" || unicode.IsUpper(first) || continued && len(l.rest) <= len("(continued).")
}

// ownLabels returns the labels that begin a line outside the graphics. A graphic may still hold the caption that it was cropped from.
func ownLabels(lines []*flow.Line) map[label]bool {
	own := map[label]bool{}
	for _, l := range lines {
		if lab, is := cutLabel(l.Text); is && !l.InFigure {
			own[lab.id()] = true
		}
	}
	return own
}

// maxCaptions on a sheet: a page with more is a list of figures.
const maxCaptions = 24

// takeCaptions takes a sheet's captions. The running text came to lastRunning before the sheet.
func (r *reader) takeCaptions(s *flow.Sheet, lastRunning *flow.Line) (found []caption) {
	for i, l := range s.Lines {
		if l.Role != flow.Open {
			continue
		}
		if lab, is := cutLabel(l.Text); is && len(found) < maxCaptions && !r.isReference(l, lab, lastRunning) {
			if l.InFigure && (lab.mark == "" && !l.IsWordy() || r.ownLabels[lab.id()]) || i > 0 && r.continuesSentence(s.Lines[i-1], l, lab) {
				continue
			}
			c := caption{label: lab, lines: r.captionLines(s, s.Lines[i:], lab)}
			flow.Take(c.lines, flow.Caption)
			found = append(found, c)
		} else if l.Running {
			lastRunning = l
		}
	}
	return found
}

// leadsToFigure are the words after which a sentence names a figure.
var leadsToFigure = token.Set("in see and of to from by the on at with (see per cf.")

// isReference reports whether a label in plain type ends a sentence that began in the column before, or opens one.
func (r *reader) isReference(l *flow.Line, lab label, before *flow.Line) bool {
	first := l.Words[0]
	if lab.mark == ":" || lab.mark == "|" || first.Font != r.Pages.Body.Font || !flow.SameSize(first.Size, r.Pages.Body.Size) {
		return false
	}
	return before != nil && leadsToFigure[before.Words[len(before.Words)-1].Text] && !layout.InCapitals(first.Text) && r.isFlush(l, before)
}

// isFlush reports whether a line stands as the running text would: it is full, or it is only the end of a sentence.
func (r *reader) isFlush(l, before *flow.Line) bool {
	newColumn := l.Page != before.Page || l.Baseline < before.Baseline
	return r.Follows(before, l) || newColumn && l.Top < r.Pages.Page(l.Page).Height*topOfPage && l.Running && l.Font == before.Font
}

// topOfPage is the share of its height within which a page's first line stands.
const topOfPage = 0.13

// continuesSentence reports whether a label only happens to begin a line of a paragraph.
func (r *reader) continuesSentence(above, l *flow.Line, lab label) bool {
	if above.Role != flow.Open || !r.Follows(above, l) || !flow.SameSize(above.Size, l.Size) || above.HasCells() || !above.IsWordy() {
		return false
	}
	return above.Running && !above.EndsSentence() ||
		lab.mark != ":" && lab.mark != "|" && !l.Words[0].Bold && !layout.InCapitals(l.Words[0].Text)
}

const (
	captionLeading = 1.5  // ems between a caption's baselines at most, unless the paper is double-spaced
	pushedLeading  = 1.9  // the same in mid-sentence, where a coloured sample or a formula has pushed the lines apart
	fullCaption    = 0.95 // of a column
	shortLine      = 0.75 // of the widest line: a shorter one ends its block
)

func (r *reader) captionLines(s *flow.Sheet, lines []*flow.Line, lab label) []*flow.Line {
	n, widest := 1, lines[0].Width()
	for ; n < len(lines); n++ {
		last, next := lines[n-1], lines[n]
		if _, labelled := cutLabel(next.Text); next.Role != flow.Open || labelled && last.EndsSentence() || s.RuleBetween(last, next) {
			break
		}
		if n == 1 && lab.rest == "" {
			if !r.titles(last, next) {
				break
			}
		} else if !r.goesOnInCaption(last, next, widest) {
			break
		}
		widest = max(widest, next.Width())
	}
	return lines[:n]
}

// titles reports whether a line holds the words of a label that stands alone, above them or beside them.
func (r *reader) titles(lab, next *flow.Line) bool {
	step := next.Baseline - lab.Baseline
	return step > -lab.Size/2 && step < (r.Leading+1)*lab.Em() && next.OverlapX(lab.Box) > -flow.Indent*lab.Size && !next.HasCells()
}

func (r *reader) goesOnInCaption(last, next *flow.Line, widest float64) bool {
	step := next.Baseline - last.Baseline
	beside := math.Abs(step) < last.Size && next.Left > last.Left && next.Left < last.Right+last.Size
	if beside && (step < last.Size*shortLine || !last.EndsSentence()) { // the rest of a line that a formula broke
		return true
	}
	sameSize := flow.SameSize(last.Size, next.Size) || flow.SameSize(last.Em(), next.Em())
	leading := captionLeading
	if !last.EndsSentence() && next.IsWordy() && next.Font == last.Font && last.Width() > fullCaption*r.Pages.Column {
		leading = pushedLeading
	}
	near := r.Follows(last, next) || step > 0 && step < leading*last.Em() && last.OverlapX(next.Box) > 0
	if !near || !sameSize || next.HasCells() && (last.EndsSentence() || !next.IsWordy() || !alignedLeft(last, next)) {
		return false
	}
	if last.EndsSentence() {
		if last.Width() < shortLine*r.Pages.Column && !alignedLeft(last, next) && !next.IsWordy() { // the title or the heads of its table
			return false
		}
		return last.Width() > shortLine*max(widest, next.Width())
	}
	centred := math.Abs(last.Centre()-next.Centre()) < last.Size
	return centred || last.Width() > shortLine*next.Width() || flow.StartsLower(next.Text)
}

func alignedLeft(a, b *flow.Line) bool { return math.Abs(a.Left-b.Left) < flow.Touch }
