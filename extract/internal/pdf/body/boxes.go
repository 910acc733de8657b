package body

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/pdf/flow"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/extract/internal/pdf/tables"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

const (
	leastBoxWidth = 0.4  // of a column; a narrower frame highlights some words
	pageFrame     = 0.92 // of the page's height; a higher frame is its background
	maxSides      = 60   // vertical strokes that are tried as the sides of a box
)

// boxesOf returns the framed and the shaded areas of a sheet, the largest first.
func (r *reader) boxesOf(s *flow.Sheet) (boxes []layout.Box) {
	for _, frame := range s.Frames {
		// A listing is shaded line by line.
		if last := len(boxes) - 1; last >= 0 && tables.SameExtent(boxes[last], frame) && boxes[last].OverlapY(frame) > -flow.Touch {
			boxes[last] = boxes[last].Union(frame)
		} else {
			boxes = append(boxes, frame)
		}
	}
	sides := s.Down[:min(len(s.Down), maxSides)]
	for i, left := range sides {
		at := slices.IndexFunc(sides[i+1:], func(right layout.Box) bool {
			return right.Left-left.Right > leastBoxWidth*r.Pages.Column &&
				math.Abs(left.Top-right.Top) < 2*flow.Touch && math.Abs(left.Bottom-right.Bottom) < 2*flow.Touch
		})
		if at >= 0 {
			boxes = append(boxes, left.Union(sides[i+1+at]))
		}
	}
	boxes = slices.DeleteFunc(boxes, func(b layout.Box) bool {
		return b.Width() < leastBoxWidth*r.Pages.Column || b.Height() > pageFrame*s.Height
	})
	slices.SortStableFunc(boxes, func(a, b layout.Box) int { return cmp.Compare(b.Width()*b.Height(), a.Width()*a.Height()) })
	return boxes
}

// takeBoxes takes the prompts and listings that stand in boxes. The author's own words in a box are prose.
func (r *reader) takeBoxes(s *flow.Sheet) {
	for _, box := range r.boxesOf(s) {
		var lines []*flow.Line
		for _, l := range s.Lines {
			if l.Role == flow.Open && !l.InFigure && !l.Foreign && box.Holds(l.Box) && l.Width() < box.Width()+l.Size {
				lines = append(lines, l)
			}
		}
		if len(lines) < 2 {
			continue
		}
		if role := r.kindOfBox(lines); role != flow.Open {
			flow.Take(lines, role)
		}
	}
}

var (
	statementTitle = pattern.MustCompile(`(?i)^\W*(key |main |our )?(take-? ?aways?|findings?|observations?|insights?|theorem|lemma|` +
		`proposition|corollary|definition|assumption|remark|hypothesis|conclusions?|summary of|highlights|contributions?|box \d|` +
		`research question|(answer to )?RQ ?\d)`)
	exampleCue = pattern.MustCompile(`(?i)\bprompts?\b|^\W*(example|you are|your task|please)\b|\{\w[\w ]*\}|` +
		`^\W*(user|assistant|system|human|question|answer|input|output|instruction|response|query|context|thought|action|q|a)\b.{0,12}:`)
)

// cueLines is how many of a box's first lines are searched for what it is.
const cueLines = 6

// kindOfBox returns Open for a box that is read like the text around it.
func (r *reader) kindOfBox(lines []*flow.Line) flow.Role {
	cued := slices.ContainsFunc(lines[:min(len(lines), cueLines)], func(l *flow.Line) bool { return exampleCue.MatchString(l.Text) })
	plain := func(l *flow.Line) bool { return r.InBodySize(l) && !l.Mono }
	switch {
	case statementTitle.MatchString(lines[0].Text) && (!cued || !lines[0].Annex):
		return flow.Prose
	case !cued && !lines[0].Annex && mostly(lines, plain):
		return flow.Open
	case cued || isPassage(lines) || mostly(lines, isMono):
		return kindOfText(lines)
	}
	return flow.Label
}

func mostly(lines []*flow.Line, is func(*flow.Line) bool) bool {
	n := 0
	for _, l := range lines {
		if is(l) {
			n++
		}
	}
	return 2*n > len(lines)
}

func isMono(l *flow.Line) bool { return l.Mono }

// isPassage reports whether most of the words in some lines stand in sentences.
func isPassage(lines []*flow.Line) bool {
	const passageWords = 6 // in a line; a legend has fewer
	var all, inSentences, sentences int
	for _, l := range lines {
		n := l.WordCount()
		if all += n; n >= passageWords && !l.HasCells() {
			inSentences += n
			sentences++
		}
	}
	return sentences > 1 && 2*inSentences > all
}

// kindOfText tells code from a prompt or a sample.
func kindOfText(lines []*flow.Line) flow.Role {
	const codeShare = 3 // one line in so many, at least
	code := 0
	for _, l := range lines {
		text := strings.TrimLeft(l.Text, "0123456789: \t")
		if strings.Contains(text, " = ") || strings.Contains(text, "←") || strings.HasSuffix(text, ";") || strings.HasSuffix(text, "):") ||
			strings.HasPrefix(text, "import ") || strings.HasPrefix(text, "return ") || strings.HasPrefix(text, "# ") {
			code++
		}
	}
	if codeShare*code >= len(lines) {
		return flow.Algorithm
	}
	return flow.Example
}
