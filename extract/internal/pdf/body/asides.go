package body

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/extract/internal/pdf/tables"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

var (
	algorithmTitle = pattern.MustCompile(`^(Algorithm|ALGORITHM|Procedure|Listing) ?[A-Z]?\.?\d+\b`)
	algorithmStep  = pattern.MustCompile(`^\x03?(\d{1,2}[:\x04\t ]|` +
		`(Input|Output|Require|Ensure|Data|Result|Parameters?|Initiali[sz]\w+)s? ?:)`)
)

// titleHeight is the ems within which the rule under an algorithm's title lies.
const titleHeight = 3.2

// takeAlgorithms takes pseudo-code, from its title to the rule that closes it or, without one, to its last step.
func (r *reader) takeAlgorithms(s *flow.Sheet) {
	for i, l := range s.Lines {
		if l.Role != flow.Open || !strings.Contains("APL", l.Text[:min(1, len(l.Text))]) || !algorithmTitle.MatchString(l.Text) {
			continue
		}
		top := slices.IndexFunc(s.Across, func(rule layout.Box) bool {
			return math.Abs(rule.Middle()-l.Top) < l.Size && rule.OverlapX(l.Box) > l.Width()-l.Size
		})
		inParagraph := i > 0 && s.Lines[i-1].Running && r.Follows(s.Lines[i-1], l)
		if inParagraph || !isAlgorithmTitle(l, top >= 0) {
			continue
		}
		l.Role = flow.Algorithm
		var box layout.Box
		if top >= 0 {
			box = algorithmBox(s, top, l)
		}
		r.takeSteps(s.Lines[i:], box)
	}
}

// isAlgorithmTitle tells "Algorithm 1 Training" from "Algorithm 1 shows".
func isAlgorithmTitle(l *flow.Line, ruled bool) bool {
	rest := strings.TrimSpace(l.Text[len(algorithmTitle.FindString(l.Text)):])
	bold := l.Words[0].Bold
	return bold && ruled || (bold || ruled) && !flow.StartsLower(rest) || strings.HasPrefix(rest, ":")
}

// algorithmBox returns the area from the rule over an algorithm's title to the rule that closes it.
func algorithmBox(s *flow.Sheet, top int, title *flow.Line) layout.Box {
	box := s.Across[top]
	for _, rule := range s.Across[top+1:] {
		if tables.SameExtent(rule, s.Across[top]) {
			if box.Bottom = rule.Bottom; rule.Top > title.Baseline+titleHeight*title.Size {
				break
			}
		}
	}
	return box
}

// takeSteps takes the lines after an algorithm's title that lie in its box, or go on as steps do.
func (r *reader) takeSteps(lines []*flow.Line, box layout.Box) {
	const stepReach = 1.0 // ems of blank between two steps
	closed := box.Height() > titleHeight*lines[0].Size
	for i := 1; i < len(lines) && lines[i].Role == flow.Open; i++ {
		l, above := lines[i], lines[i-1]
		near := math.Abs(l.Top-above.Bottom) < (r.Leading-1+stepReach)*l.Size || l.OverlapY(above.Box) > 0
		atMargin := l.Running && l.Left < lines[0].Left+leastIndent*l.Size
		if !box.Holds(l.Box) && (!near || !algorithmStep.MatchString(l.Text) && (closed || atMargin)) {
			return
		}
		l.Role = flow.Algorithm
	}
}

// takeListings takes the blocks in a typewriter's font.
func (r *reader) takeListings() {
	lines := r.Open()
	if mostly(slices.DeleteFunc(slices.Clone(lines), func(l *flow.Line) bool { return l.Annex }), isMono) { // a typescript
		return
	}
	for start := 0; start < len(lines); start++ {
		end := start
		for end < len(lines) && lines[end].Mono {
			end++
		}
		block := lines[start:end]
		inSentence := start > 0 && end > start && r.Follows(lines[start-1], block[0]) && !lines[start-1].EndsSentence()
		if (len(block) > 2 || len(block) == 2 && !inSentence) && !strings.Contains(block[0].Text, "http") {
			flow.Take(block, kindOfText(block))
		}
		start = end
	}
}

// takeFigureText takes what is left in placed graphics, and all that is turned. Passages there are examples.
func (r *reader) takeFigureText() {
	var block []*flow.Line
	end := func() {
		if isPassage(block) {
			flow.Take(block, kindOfText(block))
		} else {
			flow.Take(block, flow.Label)
		}
		block = nil
	}
	for _, l := range r.Lines {
		if l.Role != flow.Open || !l.InFigure && l.Turn == layout.Upright {
			continue
		}
		if len(block) > 0 && !block[len(block)-1].Precedes(l.Line) {
			end()
		}
		block = append(block, l)
	}
	end()
}

const (
	footOfPage    = 0.55 // of the page's height: footnotes begin below
	footRuleReach = 2.0  // ems from the rule over the footnotes to the first
	maxFootnotes  = 150  // lines at the foot of a page
)

// takeFootnotes takes the small print at the foot of each column, from the first line that has a mark or a rule over it.
func (r *reader) takeFootnotes(s *flow.Sheet) {
	if s.Turn != layout.Upright {
		return
	}
	var low []*flow.Line
	for _, l := range s.Lines {
		if l.Role == flow.Open && !l.InFigure && !l.Foreign && l.Top > footOfPage*s.Height {
			low = append(low, l)
		}
	}
	slices.SortStableFunc(low, func(a, b *flow.Line) int { return cmp.Compare(a.Baseline, b.Baseline) })
	low = low[max(0, len(low)-maxFootnotes):]
	for i, l := range low {
		if l.Role != flow.Open || !r.IsSmall(l) || l.WordCount() == 0 || !r.beginsFootnotes(s, l) {
			continue
		}
		column := layout.Box{Left: l.Left, Right: max(l.Right, l.Left+shortLine*r.Pages.Column)}
		notes := slices.DeleteFunc(slices.Clone(low[i:]), func(under *flow.Line) bool { return under.OverlapX(column) <= 0 })
		if !slices.ContainsFunc(notes, func(under *flow.Line) bool { return !r.IsSmall(under) && under.WordCount() > 0 }) {
			flow.Take(notes, flow.Footnote)
		}
	}
}

func (r *reader) beginsFootnotes(s *flow.Sheet, l *flow.Line) bool {
	first, _ := utf8.DecodeRuneInString(l.Text)
	numbered := unicode.IsDigit(first) && len(strings.TrimRight(l.Words[0].Text, ".")) <= 2 && !l.Bold && !layout.InCapitals(l.Text)
	ruled := slices.ContainsFunc(s.Across, func(rule layout.Box) bool {
		return rule.Bottom < l.Middle() && l.Top-rule.Bottom < footRuleReach*l.Size && math.Abs(rule.Left-l.Left) < flow.Indent*l.Size
	})
	onFirstPage := l.Page == r.Pages.Pages[0].Number && !l.Bold && !layout.InCapitals(l.Text)
	return strings.ContainsRune(layout.Raise+"*∗†‡§¶⋆", first) || numbered || ruled || onFirstPage
}
