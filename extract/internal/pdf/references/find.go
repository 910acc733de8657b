package references

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

const (
	// mostLists bounds the work on a volume of proceedings. A paper with supplements has a few.
	mostLists = 20
	// mostFalseStarts bounds the work on a text that is full of numbered items.
	mostFalseStarts = 200
	// leastWithoutHeading is the entries that show a list to be one of references where no heading says so.
	leastWithoutHeading = 3
	// headingToList is the most lines between a heading and its first entry: a float may stand there.
	headingToList = 120
)

// The share of a list's entries that must look like references, under a heading and without one.
const (
	shareUnderHeading   = 0.4
	shareWithoutHeading = 0.7
)

func (l list) mayBeReferences() bool {
	return l.share(looksLikeReference) >= shareUnderHeading && l.share(isTabular) < shareUnderHeading &&
		(len(l.entries) > 1 || l.share(isSurelyReference) > 0)
}

func (l list) isSurelyReferences() bool {
	return l.share(isSurelyReference) >= shareWithoutHeading && l.share(isTabular) < shareUnderHeading
}

// isTabular knows the rows under a column that is headed "References": they have cells, or only a name and a year.
func isTabular(e entry) bool {
	if strings.Count(e[0].Text, layout.Gap) > leastGapsInRow {
		return true
	}
	return len(e) == 1 && layout.Letters(readAuthors(labelOf(e[0].Text).rest, noForm).rest) == 0
}

// finder looks for lists.
type finder struct {
	pages       *layout.Document
	lines       []layout.Line
	falseStarts int
}

// findLists returns a paper's reference lists, in order.
func findLists(pages *layout.Document, lines []layout.Line) []list {
	f := finder{pages: pages, lines: lines}
	var lists []list
	next := 1 // the number with which a list would go on
	for i := 0; i < len(lines) && len(lists) < mostLists && f.falseStarts < mostFalseStarts; i++ {
		found, is := f.listAt(i, next)
		if !is {
			continue
		}
		lists = append(lists, found)
		next = found.lastNumber + 1
		i = found.end - 1
	}
	if lists == nil {
		return f.bareList()
	}
	return withoutLookalikes(lists)
}

// fewEntries can be something else, such as footnotes or a table of earlier work, unless a heading says otherwise.
const fewEntries = 10

// withoutLookalikes drops the short lists without a heading that come before the real one.
func withoutLookalikes(lists []list) []list {
	for len(lists) > 1 && !lists[0].titled && len(lists[0].entries) < fewEntries && lists[1].firstNumber <= 1 {
		if !slices.ContainsFunc(lists[1:], func(l list) bool { return len(l.entries) > len(lists[0].entries) }) {
			break
		}
		lists = lists[1:]
	}
	return lists
}

func (f *finder) listAt(i, next int) (list, bool) {
	l := f.lines[i]
	if isListHeading(l) {
		return f.underHeading(i)
	}
	label := labelOf(l.Text)
	if label.kind == unlabelled || label.kind != keyed && label.number != 1 && label.number != next || !opensWithNames(label.rest) {
		return list{}, false
	}
	least := leastWithoutHeading
	if next > 1 { // a list has been seen, and this one goes on with it or is a supplement's
		least = 1
	}
	found := collect(f.pages, f.lines, i)
	if len(found.entries) >= least && found.isSurelyReferences() {
		return found, true
	}
	f.falseStarts++
	return list{}, false
}

func (f *finder) underHeading(heading int) (list, bool) {
	for i := heading + 1; i < min(len(f.lines), heading+headingToList) && !isListHeading(f.lines[i]); i++ {
		l := f.lines[i]
		adjacent := i == heading+1
		if !adjacent && !opensList(f.lines, i) || isCaption(l) {
			continue
		}
		found := collect(f.pages, f.lines, i)
		if adjacent && found.mayBeReferences() || len(found.entries) >= leastWithoutHeading && found.isSurelyReferences() {
			h := f.lines[heading]
			found.start = heading
			found.titled = h.Bold || isHeading(f.pages, h) || h.Text == strings.ToUpper(h.Text)
			found.floats = append(f.lines[heading+1:i:i], found.floats...)
			return found, true
		}
		f.falseStarts++
	}
	return list{}, false
}

// opensList reports whether a line can be the first of a list.
func opensList(lines []layout.Line, i int) bool {
	label := labelOf(lines[i].Text)
	return label.number == 1 || (i == 0 || !lines[i-1].Precedes(lines[i])) && label.number == 0 && opensWithNames(label.rest)
}

// leastBare is the entries of a list that has neither heading nor labels.
const leastBare = 5

func (f *finder) bareList() []list {
	f.falseStarts = 0
	for i := 0; i < len(f.lines) && f.falseStarts < mostFalseStarts; i++ {
		if !opensList(f.lines, i) {
			continue
		}
		if found := collect(f.pages, f.lines, i); len(found.entries) >= leastBare && found.isSurelyReferences() {
			return []list{found}
		}
		f.falseStarts++
	}
	return nil
}

// listHeading is matched without spaces, since headings in small capitals come apart.
var listHeading = pattern.MustCompile(`^(?:[\divx]{1,4}|[a-z]\d?)?\.?` +
	`(?:supplementa(?:ry|l)|additional|appendix|methods(?:-only)?|bibliographical|languageresource|listof|si)?` +
	`(?:references?(?:andnotes|cited|list|for.{1,30})?|bibliography|literature(?:cited)?|workscited|notesandreferences)[.:]?$`)

const longestHeading = 60

func isListHeading(l layout.Line) bool {
	if len(l.Text) > longestHeading || !strings.ContainsAny(l.Text, "RBLWN") {
		return false
	}
	text := strings.ToLower(strings.ReplaceAll(layout.Plain(l.Text), " ", ""))
	return listHeading.MatchString(strings.TrimLeft(text, "■|"))
}
