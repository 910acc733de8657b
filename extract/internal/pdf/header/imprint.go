package header

import (
	"cmp"
	"html"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/biblio/ident"
	"github.com/markergraph/markergraph/internal/biblio/venue"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

const (
	runningPages  = 3 // have their heads and feet read: the title page, a left one and a right one
	citationLines = 3 // at most
)

// imprint is the texts in which a PDF may say where and when its paper appeared.
type imprint struct {
	margins []string // running heads and feet, stamps, and what stands above the title: lines, and their cells
	notes   []string // whole notes
	starts  []string // the notes from each of their lines on
	sample  bool     // a template's placeholder is among them
}

// readImprint fills in the venue, the year and the ids.
func (f *front) readImprint(d *doc.Document, masthead []layout.Line, notes []note) {
	stamp := f.arXivStamp(masthead)
	d.ArXiv, d.ArXivVersion = ident.ArXiv(stamp), ident.ArXivVersion(stamp)
	im := f.gatherImprint(d.Title, masthead, notes)
	d.DOI = cmp.Or(im.doi(), f.statedDOI(d.Title), likeliestDOI(f.coverLines(ownDOI)))
	citations := im.citations()
	if c := citationInSubject(doc.Clean(html.UnescapeString(f.pages.Info["Subject"]))); c.venue != "" && f.agrees(c, d, im) {
		citations = append(citations, c)
	}
	if d.DOI != "" { // a manuscript's head names the journal that it is meant for
		citations = append(citations, f.bareNames(im, masthead)...)
		if c := citationInDOI(d.DOI); venue.Known(c.venue) {
			citations = append(citations, c)
		}
	}
	slices.SortStableFunc(citations, func(a, b citation) int { return cmp.Compare(a.form, b.form) })
	for _, c := range citations {
		unassigned := c.form == asJournal && im.sample && d.DOI == "" // a template prints some volume beside its blank pages and DOI
		if !isLeftOver(c.year, d) && !unassigned {
			d.Imprint = cmp.Or(d.Imprint, c.venue)
			d.Year = cmp.Or(d.Year, c.year)
		}
	}
	d.DOI = cmp.Or(d.DOI, f.doiBeside(d.Imprint))
	d.Imprint = venueCase(im.inFull(d.Imprint))
	if d.Year == 0 {
		d.Year = im.year(d)
	}
}

// year returns the year of a paper whose venue has none.
func (im *imprint) year(d *doc.Document) int {
	if year := statedYear(slices.Concat(im.notes, im.margins)); year != 0 && (!im.sample || d.DOI != "") && !isLeftOver(year, d) {
		return year
	}
	if d.ArXiv != "" { // arXiv sets a paper anew, with that day's date
		return 0
	}
	return datedYear(im.notes)
}

// isLeftOver reports whether a year is so long before the preprint's that it comes from an old template.
func isLeftOver(year int, d *doc.Document) bool {
	return year != 0 && d.DOI == "" && year < ident.ArXivYear(d.ArXiv)-1
}

// inFull returns a journal's whole name, if a margin spells out the abbreviation.
func (im *imprint) inFull(name string) string {
	for _, text := range im.margins {
		if len(text) > len(name) && !strings.ContainsAny(text, "0123456789(|") && venue.Abbreviates(name, text) {
			return text
		}
	}
	return name
}

// doiBeside returns the DOI in a line that cites the paper's journal, as some abstracts end with.
func (f *front) doiBeside(journal string) string {
	for _, l := range f.lines {
		if journal != "" && strings.HasPrefix(strings.TrimPrefix(l.Text, "("), journal) && doiIn(l.Text) != "" {
			return doiIn(l.Text)
		}
	}
	return ""
}

var arXivStamp = pattern.MustCompile(`^arXiv: ?\d{4}\.\d{4,5}`)

// arXivStamp returns the line that arXiv prints in the margin, or "".
func (f *front) arXivStamp(masthead []layout.Line) string {
	for i, l := range f.lines[:f.onPage] {
		if l.Turn != layout.Upright && arXivStamp.MatchString(l.Text) {
			f.taken[i] = true
			return l.Text
		}
	}
	for _, p := range f.pages.Pages[:len(f.covers)+1] {
		for _, l := range slices.Concat(p.Furniture, masthead) {
			if arXivStamp.MatchString(l.Text) {
				return l.Text
			}
		}
	}
	return ""
}

func (f *front) gatherImprint(title string, masthead []layout.Line, notes []note) *imprint {
	im := &imprint{}
	margins := slices.Clone(masthead)
	pages := f.pages.Pages[len(f.covers):]
	for _, p := range pages[:min(len(pages), runningPages)] {
		margins = append(margins, p.Furniture[:min(len(p.Furniture), mostNoteLines)]...)
	}
	for _, l := range margins {
		for _, text := range withCells(closeUp(l)) {
			if !strings.Contains(fold(title), fold(text)) && !slices.Contains(im.margins, text) {
				im.add(&im.margins, text)
			}
		}
	}
	for _, n := range slices.Concat(notesOf(f.pages, masthead), notes) {
		if im.add(&im.notes, n.text); isReferenceFormat(n.text) && placeholder.MatchString(n.text) {
			continue
		}
		for i := range n.lines {
			im.add(&im.starts, joined(f.pages, n.lines[i:min(len(n.lines), i+citationLines)]))
			for _, cell := range withCells(n.lines[i].Text)[1:] {
				im.add(&im.starts, cell)
			}
		}
	}
	return im
}

// closeUp returns a line's text, as words if its letters are spaced out.
func closeUp(l layout.Line) string {
	const leastLetters = 8
	letters := 0
	for _, w := range l.Words {
		if len(w.Text) == 1 && layout.Letters(w.Text) == 1 {
			letters++
		}
	}
	if letters < leastLetters || 2*letters < len(l.Words) {
		return l.Text
	}
	spaces := make([]float64, len(l.Words))
	for i := 1; i < len(l.Words); i++ {
		spaces[i] = l.Words[i].Left - l.Words[i-1].Right
	}
	usual := slices.Sorted(slices.Values(spaces))[len(spaces)/2]
	var text strings.Builder
	for i, w := range l.Words {
		if spaces[i] > widerSpace*usual+sameSize {
			text.WriteString(" ")
		}
		text.WriteString(w.Text)
	}
	return text.String()
}

// withCells returns a line's text and, if wide spaces part it, each part's.
func withCells(text string) []string {
	texts := []string{plain(text)}
	if strings.Contains(text, layout.Gap) && len(text) <= longestLine {
		for cell := range strings.SplitSeq(text, layout.Gap) {
			texts = append(texts, plain(cell))
		}
	}
	return texts
}

// add adds a text to a list, unless it is a placeholder or the stamp of a download.
func (im *imprint) add(list *[]string, text string) {
	lower := strings.ToLower(text)
	switch {
	case hasAny(lower, "downloaded on", "downloaded from", "downloaded by", "deposited"):
	case hasAny(lower, "conference", "woodstock", "journal", "vol", "no.", "x", "nnn", "article") && placeholder.MatchString(text):
		im.sample = true
	default:
		*list = append(*list, text)
	}
}

func (im *imprint) doi() string {
	texts := slices.Clone(im.margins)
	for _, text := range im.starts {
		if ownDOI.MatchString(text) || strings.Contains(text, "10.") && (isRights(text) || citationIn(text).venue != "") {
			texts = append(texts, text)
		}
	}
	for _, text := range im.notes {
		if isReferenceFormat(text) || hasAny(text, "Citation:", "Cite this", "cite this", "Digital Object Identifier") {
			texts = append(texts, text)
		}
	}
	return likeliestDOI(texts)
}

func (im *imprint) citations() (all []citation) {
	keep := func(c citation, text string) {
		if c.venue != "" && !unpublished.MatchString(text) {
			all = append(all, c)
		}
	}
	for _, text := range im.margins {
		keep(citationIn(text), text)
		keep(remarkCitation(text), text)
	}
	for _, text := range im.starts {
		if c := citationIn(text); c.venue != "" && !im.disowned(text) && (c.form != asJournal || venue.Known(c.venue) || !im.cites(text)) {
			keep(c, text)
		}
	}
	for _, text := range im.notes {
		keep(remarkCitation(text), text)
		if isReferenceFormat(text) {
			keep(referenceFormatCitation(text), "")
		}
	}
	return all
}

// disowned reports whether a text is part of a note on another version of the paper.
func (im *imprint) disowned(text string) bool {
	return slices.ContainsFunc(im.notes, func(whole string) bool {
		before, _, found := strings.Cut(whole, opening(text))
		return found && unpublished.MatchString(before)
	})
}

// cites reports whether a text is part of a full reference to the paper, in which the end of the title runs into the journal's name.
func (im *imprint) cites(text string) bool {
	return slices.ContainsFunc(im.notes, func(whole string) bool {
		return (isReferenceFormat(whole) || hasAny(whole, "Citation:", "ite this")) && strings.Contains(whole, opening(text))
	})
}

var inReference = pattern.MustCompile(`[.?!] (?:In (.+)|((?:ACM|Proc\. ACM|J\. ACM).+))`)

// referenceFormatCitation reads what follows the title in ACM's reference to the paper.
func referenceFormatCitation(text string) citation {
	m := inReference.FindStringSubmatch(text)
	if m == nil {
		return citation{}
	}
	c := citationIn(m[1] + m[2])
	if short := bracketed.FindStringSubmatch(m[1]); c.venue == "" && short != nil && short[2] != "" {
		c = citation{venue: short[1], year: twoDigitYear(short[2])}
	}
	c.form = asRemark
	return c
}

// statedDOI returns the DOI in the file's metadata, if that has the page's title too.
func (f *front) statedDOI(title string) string {
	info := f.pages.Info
	if title == "" || fold(doc.Clean(html.UnescapeString(info["Title"]))) != fold(title) {
		return ""
	}
	const longestSubject = 250 // bytes; a longer one is the abstract
	if len(info["Subject"]) > longestSubject {
		return likeliestDOI([]string{info["doi"], info["WPS-ARTICLEDOI"]})
	}
	return likeliestDOI([]string{info["doi"], info["WPS-ARTICLEDOI"], info["Subject"]})
}

// agrees reports whether the page bears out the venue in the file's metadata: by the DOI, the title or the name itself.
func (f *front) agrees(c citation, d *doc.Document, im *imprint) bool {
	return d.DOI != "" && d.DOI == doiIn(f.pages.Info["Subject"]) ||
		d.Title != "" && fold(f.pages.Info["Title"]) == fold(d.Title) ||
		strings.Contains(fold(strings.Join(im.margins, "")), fold(c.venue))
}

// coverLines returns the lines of the cover pages that begin in a certain way.
func (f *front) coverLines(beginning *pattern.Pattern) (texts []string) {
	for i := range f.covers {
		for _, l := range firstLines(&f.covers[i]) {
			if text := plain(l.Text); beginning.MatchString(text) {
				texts = append(texts, text)
			}
		}
	}
	return texts
}

var (
	// emptyIssue follows the name of a journal that has not yet given the paper its pages.
	emptyIssue = pattern.MustCompile(`(?i) ?(?:x+ )?\( ?x* ?\).*$| \d+$|^\d+ `)
	// coverVenue opens the line that names the journal on a publisher's cover.
	coverVenue = pattern.MustCompile(`^(?:To appear in|Published in|Journal): `)
)

// bareNames returns the journals that are named without an issue.
func (f *front) bareNames(im *imprint, masthead []layout.Line) (all []citation) {
	add := func(name string) { all = append(all, citation{venue: name, form: asName}) }
	for i, l := range masthead[:max(0, len(masthead)-1)] {
		text, next := plain(l.Text), masthead[i+1]
		overDOI := i == 0 && ownDOI.MatchString(next.Text) && !strings.ContainsAny(text, "0123456789")
		if (overDOI || isHomepage(next)) && !pageLabel.MatchString(fold(text)) && !hasAny(text, "ScienceDirect", "www.") {
			add(text)
		}
	}
	for _, text := range im.margins {
		name := emptyIssue.ReplaceAllString(text, "")
		if journalName.MatchString(name) || venue.Known(name) || strings.Count(text, "(") > strings.Count(name, "(") && !isProse(name) {
			add(name[strings.LastIndex(name, "/ ")+1:])
		}
	}
	for _, text := range f.coverLines(coverVenue) {
		if name := coverVenue.ReplaceAllString(text, ""); !strings.ContainsAny(name, "0123456789") {
			add(name)
		}
	}
	return all
}

var smallWords = strings.NewReplacer(" Of ", " of ", " On ", " on ", " And ", " and ", " In ", " in ", " For ", " for ", " The ", " the ",
	"Ieee", "IEEE", "Acm", "ACM", "Plos One", "PLOS ONE", "Plos", "PLOS", "Bmc", "BMC", " Ai ", " AI ")

// venueCase spells a name that a running head has in capitals as other pages do, so that both are one venue. Acronyms stay.
func venueCase(name string) string {
	const longestAcronym = 10 // bytes
	if name = strings.TrimSpace(name); len(name) <= longestAcronym || !strings.Contains(name, " ") || name != strings.ToUpper(name) {
		return name
	}
	return smallWords.Replace(smallWords.Replace(inUsualCase(name)))
}
