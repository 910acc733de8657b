package header

import (
	"html"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

const (
	lowestTitle    = 0.62 // of the page's height
	titleLeading   = 2.6  // ems from one line of a title to the next, at most: manuscripts are double-spaced
	mostTitleLines = 8
	titleLetters   = 4 // at least

	// A block's size counts so many times if authors stand under it, and if the file's own metadata names it.
	beforeNames = 1.3
	inMetadata  = 2.5
	oneWord     = 0.6 // a single word is more often a logo
)

// title is the lines from start up to end of a page.
type title struct {
	text       string
	start, end int
}

// findTitle returns the most prominent block above the abstract that is no journal's name and no label.
func findTitle(pages *layout.Document, page *layout.Page) (best title) {
	lines := firstLines(page)
	stated := fold(doc.Clean(html.UnescapeString(pages.Info["Title"])))
	floor := titleFloor(pages, page)
	most := 0.0
	for start := 0; start < len(lines); {
		if l := lines[start]; l.Turn != layout.Upright || l.Top > floor || !canOpenTitle(pages, l) {
			start++
			continue
		}
		t := title{start: start, end: titleEnd(lines, start, stated)}
		t.text, _ = doc.CutBanner(strings.TrimRight(titleText(pages, lines[t.start:t.end]), " ∗⋆⇤"))
		if weight := t.weight(lines, stated); weight > most+sameSize && !namesJournal(pages, lines, t) {
			best, most = t, weight
		}
		start = t.end
	}
	return best
}

// titleFloor returns the height below which no title stands.
func titleFloor(pages *layout.Document, page *layout.Page) float64 {
	floor := lowestTitle * page.Height
	for _, l := range firstLines(page) {
		if isAbstractLabel(l) || startsBody(pages, l) {
			floor = min(floor, l.Top-1)
		}
	}
	return floor
}

// pageLabel is what publishers print in large type above a title.
var pageLabel = pattern.MustCompile(`^(?:(?:original|research|regular|review|full|short|brief|invited|technical|cover|open|survey|length|` +
	`articles?|papers?|report|communication|feature|letters?|access|contribution|methods?|investigation)+|` +
	`sciencedirect|elsevier|springer|checkforupdates|journalpreproofs?|acceptedmanuscript|articleinpress|highlights|graphicalabstract)$`)

func canOpenTitle(pages *layout.Document, l layout.Line) bool {
	if l.Largest < pages.Body.Size-smallerBy || len(l.Text) > longestLine || layout.Letters(l.Text) < 2 {
		return false
	}
	text, _ := doc.CutBanner(plain(l.Text))
	return text != "" && !pageLabel.MatchString(fold(text)) && !hasAny(text, "://", "www.", "arXiv:", "©") && !isCaption(l)
}

// titleEnd returns where the block that begins at start ends. The metadata's title may lead it on into a subtitle.
func titleEnd(lines []layout.Line, start int, stated string) int {
	end := start + 1
	read := fold(plain(lines[start].Text))
	for ; end < len(lines) && end-start < mostTitleLines; end++ {
		last, next := lines[end-1], lines[end]
		step := next.Baseline - last.Baseline
		more := fold(plain(next.Text))
		if step < -sameSize || step > titleLeading*lines[start].Largest || next.Turn != layout.Upright {
			break
		}
		announced := strings.HasSuffix(last.Text, ":") && len(namesIn(next)) == 0
		if !strings.HasPrefix(stated, read+more) && !announced && !continuesTitle(lines[start], last, next) {
			break
		}
		read += more
	}
	return end
}

func continuesTitle(first, last, next layout.Line) bool {
	smallCapitals := next.Text == strings.ToUpper(next.Text) && near(next.Largest, last.Size) // such a line may have no large letter
	if !near(next.Largest, last.Largest) && !near(next.Size, last.Size) && !smallCapitals || isAbstractLabel(next) {
		return false
	}
	if next.Bold == first.Bold && next.Italic == first.Italic {
		const mostNames = 2 // a title's words can pass for so many
		return len(namesIn(next)) <= mostNames || !strings.Contains(next.Text, layout.Raise) && strings.Count(next.Text, ",") < mostNames
	}
	const titleSize = 14 // points; authors are not set so large
	return next.Largest >= titleSize && len(namesIn(next)) < 2
}

// titleText keeps a superscript that is part of a name, as in "S³Net", and drops the marks of footnotes.
func titleText(pages *layout.Document, lines []layout.Line) string {
	text, _ := pages.Join(lines)
	return strings.ReplaceAll(plain(innerScript.ReplaceAllString(text, "$1$2$3")), " : ", ": ")
}

var innerScript = pattern.MustCompile(`(\pL)` + layout.Raise + `([\pL\d+]{1,3})` + layout.Level + `( ?[^ ])`)

func (t title) weight(lines []layout.Line, stated string) float64 {
	if layout.Letters(t.text) < titleLetters {
		return 0
	}
	weight := 0.0
	for _, l := range lines[t.start:t.end] {
		weight = max(weight, min(l.Largest, beforeNames*l.Size)) // an ornamental first letter does not count in full
	}
	if lines[t.start].Bold {
		weight += 2 * sameSize
	}
	if !strings.Contains(t.text, " ") || lines[t.start].InFigure {
		weight *= oneWord
	}
	if namesFollow(lines[t.end:]) {
		weight *= beforeNames
	}
	if len(stated) >= shortestTitle && fold(t.text) == stated {
		weight *= inMetadata
	}
	return weight
}

// namesFollow reports whether one of the first lines names people.
func namesFollow(lines []layout.Line) bool {
	const reach = 2 // a subtitle may come between
	return slices.ContainsFunc(lines[:min(len(lines), reach)], func(l layout.Line) bool { return len(namesIn(l)) > 0 })
}

// namesJournal reports whether a block is the name of the journal or the conference, in its masthead.
func namesJournal(pages *layout.Document, lines []layout.Line, t title) bool {
	if t.end < len(lines) && isHomepage(lines[t.end]) {
		return true
	}
	if c := citationIn(t.text); c.venue != "" && c.year != 0 && c.form != asAcronym || journalName.MatchString(t.text) {
		return true
	}
	subject := citationInSubject(pages.Info["Subject"])
	return subject.venue != "" && fold(subject.venue) == fold(t.text)
}

func isHomepage(l layout.Line) bool {
	return strings.HasPrefix(fold(opening(l.Text)), "journalhomepage")
}

// labelledSupplement reports whether a line next to the title, or the first of a page without one, says "Supplementary Material".
// In small print that is a publisher's link.
func (f *front) labelledSupplement(t title) bool {
	return slices.ContainsFunc(f.lines[max(0, t.start-1):min(f.onPage, t.end+1)], func(l layout.Line) bool {
		return !f.small(l) && doc.IsSupplementLabel(plain(l.Text))
	})
}

// takeMasthead takes the title and what stands above or beside it, and returns the latter.
func (f *front) takeMasthead(t title) (masthead []layout.Line) {
	if t.text == "" {
		return nil
	}
	f.take(t.start, t.end)
	for i, l := range f.lines[:f.onPage] {
		above := l.Baseline < f.lines[t.start].Top && l.Turn == layout.Upright
		if !f.taken[i] && (above || i < t.start && f.small(l)) {
			f.taken[i] = true
			masthead = append(masthead, l)
		}
	}
	return masthead
}

func (f *front) small(l layout.Line) bool { return l.Size < f.pages.Body.Size-smallerBy }
