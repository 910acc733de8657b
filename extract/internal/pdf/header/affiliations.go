package header

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

const (
	addressLeading     = 2.2 // ems from one line of an address to the next, at most
	longestAffiliation = 400 // bytes
)

// addressBook is all that the PDF says of where its authors work.
type addressBook struct {
	people  []author
	marked  []markedText  // affiliations by their marks
	cells   []layout.Line // the byline's unmarked text
	notes   []note
	emails  []address
	claimed map[string]bool
}

// markedText is a footnote, or an entry in a list of affiliations.
type markedText struct {
	marks []string
	text  string
}

func (f *front) newAddressBook(b byline, notes []note) *addressBook {
	book := &addressBook{people: b.people[:min(len(b.people), mostPlaced)], claimed: map[string]bool{}}
	var all []string
	for _, p := range b.people {
		all = append(all, p.beside)
	}
	inByline := notesOf(f.pages, b.others)
	for _, n := range inByline {
		book.addMarked(n)
		book.addCells(n)
		all = append(all, n.text)
	}
	for _, n := range notes {
		book.addMarked(n)
		all = append(all, n.text)
	}
	book.notes = slices.Concat(notes, inByline)
	if len(book.marked) == 0 && len(b.people) > 0 {
		for _, n := range f.closingAddresses() {
			book.addMarked(n)
			book.notes = append(book.notes, n)
		}
	}
	book.emails = addressesIn(strings.Join(all, " ; "))
	return book
}

var (
	// levelMark is a mark that is not raised, at the beginning of a note or after a wide space.
	levelMark = pattern.MustCompile(`(^|\t|[.,;] )([` + noteSigns + `^]+)|(^)(\d{1,2}|[a-h])[.)]?\s+(\p{Lu})`)
	// notAffiliation opens a note that may name an organisation at which the author does not work.
	notAffiliation = pattern.MustCompile(`(?i)^\W*(?:equal|these authors|both authors|contribut|co-?first|corresponding|to whom|now at|` +
		`(?:this|the|part of (?:this|the)) (?:work|research|paper|study|project)|work (?:done|was|performed|partially)|` +
		`supported|funded|present address|current)`)
)

// addMarked adds the affiliations that a note lists after marks.
func (book *addressBook) addMarked(n note) {
	text := levelMark.ReplaceAllString(n.marked, "$1"+layout.Raise+"$2$4"+layout.Level+"$5")
	var marks []string
	for _, part := range strings.Split(text, layout.Raise)[1:] {
		mark, rest, _ := strings.Cut(part, layout.Level)
		if marks = append(marks, marksIn(mark)...); layout.Letters(rest) == 0 {
			continue
		}
		if rest = withoutContacts(rest); rest != "" && !notAffiliation.MatchString(rest) && (!isProse(rest) || isAffiliation(rest)) {
			book.marked = append(book.marked, markedText{marks: marks, text: rest})
		}
		marks = nil
	}
}

// addCells adds the text of a note that stands before any mark.
func (book *addressBook) addCells(n note) {
	if startsWithMark(n.marked) {
		return
	}
	for _, l := range n.lines {
		if !isProse(l.Text) || isAffiliation(l.Text) && !notAffiliation.MatchString(l.Text) {
			book.cells = append(book.cells, l.Cells()...)
		}
	}
}

var contacts = pattern.MustCompile(`(?i)\b(?:e-?mails?(?: address(?:es)?)?:|correspondence|corresponding author|` +
	`https?:|editor:|received:? \d|work (?:was )?(?:done|performed)|\(e-?mail).*`)

// withoutContacts returns an affiliation without the e-mail addresses and links that follow it.
func withoutContacts(text string) string {
	text = plain(text)
	if strings.Contains(text, "@") {
		text = email.ReplaceAllString(text, "")
	}
	text = contacts.ReplaceAllString(text[:min(len(text), longestAffiliation)], "")
	if layout.Letters(text) < 2 {
		return ""
	}
	return doc.Clean(strings.Trim(strings.ToValidUTF8(text, ""), " ,;.("))
}

// affiliationsOf tries the ways in which pages tie an affiliation to an author, the surest first.
func (book *addressBook) affiliationsOf(p author, first bool) []string {
	found := book.byMarks(p)
	if len(found) == 0 {
		text := ""
		if beside := withoutContacts(p.beside); isAffiliation(beside) {
			text = beside
		}
		if text = cmp.Or(text, book.below(p), book.byName(p)); text == "" && first {
			text = book.firstListed()
		}
		if text != "" {
			found = []string{text}
		}
	}
	for _, text := range found {
		book.claimed[text] = true
	}
	return found
}

func (book *addressBook) byMarks(p author) (found []string) {
	for _, mark := range p.marks {
		found = append(found, book.withMark(mark)...)
		if len(found) == 0 && len(mark) > 1 && mark[0] <= '9' { // "12" for 1 and 2
			for _, digit := range mark {
				found = append(found, book.withMark(string(digit))...)
			}
		}
	}
	return found
}

// withMark returns the first text with a mark: a footnote to the running text may have the same number.
func (book *addressBook) withMark(mark string) []string {
	for _, m := range book.marked {
		if slices.Contains(m.marks, mark) {
			return []string{m.text}
		}
	}
	return nil
}

// below returns the first address under a name, or under its row if none is right under it.
func (book *addressBook) below(p author) string {
	lower := slices.DeleteFunc(slices.Clone(book.cells), func(c layout.Line) bool { return c.Top < p.Middle() })
	under := slices.DeleteFunc(slices.Clone(lower), func(c layout.Line) bool { return c.OverlapX(p.Box) <= 0 })
	for _, cells := range [][]layout.Line{under, lower} {
		text := book.firstBlock(cells)
		// An organisation of which we know nothing is one all the same, if the page offers nothing better.
		if isAffiliation(text) || unicode.IsUpper(firstRune(text)) && len(book.marked) == 0 && !hasDate(text) && book.byName(p) == "" {
			return text
		}
	}
	return ""
}

// firstBlock joins cells up to the first that stands apart.
func (book *addressBook) firstBlock(cells []layout.Line) string {
	var parts []string
	var last layout.Line
	for _, c := range cells {
		if step := c.Baseline - last.Baseline; len(parts) > 0 && (step > addressLeading*c.Size || step < 0 || book.nameBetween(last, c)) {
			break
		}
		if text := withoutContacts(c.Text); text != "" {
			parts = append(parts, text)
		}
		last = c
	}
	return strings.ReplaceAll(strings.Join(parts, ", "), ", of ", " of ")
}

func (book *addressBook) nameBetween(upper, lower layout.Line) bool {
	return slices.ContainsFunc(book.people, func(p author) bool {
		return upper.Baseline < p.Middle() && p.Middle() < lower.Top && lower.OverlapX(p.Box) > 0
	})
}

var (
	isWith = pattern.MustCompile(`\b(?:is|are|was|were) (?:both |all |also |currently )?(?:with|at|affiliated with) `)
	// sentenceEnd is a full stop that follows no initial and no usual abbreviation.
	sentenceEnd = pattern.MustCompile(`(?:[\pL\d]{5}|USA|U\.K|UK|\d|\))\. `)
	addressList = pattern.MustCompile(`^Authors?\W{0,2}s? (?i:address(?:es)?|contact information):`)
)

// byName returns the affiliation in a note that names the author.
func (book *addressBook) byName(p author) string {
	surname := person.Surname(p.name())
	named := func(text string) bool { return slices.Contains(names.Words(text), surname) }
	for _, n := range book.notes {
		if text := cmp.Or(inAddressList(n.text, named), inSentences(n.text, named)); text != "" {
			return withoutContacts(text)
		}
	}
	return ""
}

// inAddressList reads ACM's "Authors' addresses: Ada Phantom; Ben Notreal, Invented University; ...".
func inAddressList(text string, named func(string) bool) string {
	label := addressList.FindString(text)
	if label == "" {
		return ""
	}
	found := false
	for entry := range strings.SplitSeq(text[len(label):], ";") {
		if found = found || named(entry); found && isAffiliation(entry) {
			_, where, _ := strings.Cut(entry, ",")
			return where
		}
	}
	return ""
}

// inSentences reads IEEE's "A. Phantom and B. Notreal are with Invented University."
func inSentences(text string, named func(string) bool) string {
	if !hasAny(text, " with ", " at ") {
		return ""
	}
	from := 0
	for _, verb := range isWith.FindAllStringIndex(text, -1) {
		who := text[from:verb[0]]
		if ends := sentenceEnd.FindAllStringIndex(who, -1); len(ends) > 0 {
			who = who[ends[len(ends)-1][1]:]
		}
		if from = verb[1]; named(who) || hasAny(strings.ToLower(who), "the author", "all author") {
			where := text[from:]
			if end := sentenceEnd.FindStringIndex(where); end != nil {
				return where[:end[1]]
			}
			return where
		}
	}
	return ""
}

// firstListed returns the affiliation that is printed first. Lists follow the order of the authors.
func (book *addressBook) firstListed() string {
	for _, m := range book.marked {
		if isAffiliation(m.text) && !book.isAnothers(m) {
			return m.text
		}
	}
	for _, n := range book.notes {
		if text := withoutContacts(n.text); !startsWithMark(n.marked) && isAddress(text) {
			return text
		}
	}
	return ""
}

// isAnothers reports whether someone in the byline has the mark of an affiliation.
func (book *addressBook) isAnothers(m markedText) bool {
	return slices.ContainsFunc(book.people, func(p author) bool { return len(m.marks) > 0 && slices.Contains(p.marks, m.marks[0]) })
}

// isAddress tells an affiliation without a mark from an imprint, a funder and an editor, which name organisations and places too.
func isAddress(text string) bool {
	return hasOrganisationWord(text) && !isProse(text) && !isMatter(text) && !hasDate(text) && citationIn(text).venue == ""
}

// unclaimed returns the listed affiliations that were given to no author.
func (book *addressBook) unclaimed() (texts []string) {
	for _, m := range book.marked {
		if !book.claimed[m.text] && isAddress(m.text) {
			texts = append(texts, m.text)
		}
	}
	return texts
}

var closingLabel = pattern.MustCompile(`^(?i:(?:authors? (?:and )?)?affiliations?$|author details|authors?\W{0,2} address)`)

// closingAddresses returns the affiliations that some journals print at the end of a paper.
func (f *front) closingAddresses() []note {
	const lastPages = 3 // the references may follow them
	pages := f.pages.Pages[len(f.covers):]
	for n := len(pages) - 1; n >= max(0, len(pages)-lastPages); n-- {
		lines := firstLines(&pages[n])
		for i, l := range lines {
			switch {
			case strings.HasPrefix(l.Text, "A") && closingLabel.MatchString(opening(l.Text)):
				return notesOf(f.pages, lines[i+1:min(len(lines), i+1+mostNoteLines)])
			case i > 0 && n > 0 && strings.HasPrefix(fold(opening(l.Text)), "emailaddress"): // the AMS has no heading
				return notesOf(f.pages, lines[i-1:i+1])
			}
		}
	}
	return nil
}
