package header

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
)

const (
	nameSizes  = 1.1 // points by which the names of one byline may differ
	mostPlaced = 300 // authors have their affiliations looked for; each is compared with all the others
)

// author is a person in the byline.
type author struct {
	piece
	beside string // the affiliation that follows the name in its line
}

// byline is the lines under the title, parted into people and the rest.
type byline struct {
	people []author
	others []layout.Line
	named  map[string]bool
}

// readAuthors returns the authors with their affiliations and, last and without a name, the affiliations that are nobody's.
func (f *front) readAuthors(lines []layout.Line, notes []note) (authors []doc.Author) {
	b := readByline(lines)
	book := f.newAddressBook(b, notes)
	for i, p := range b.people {
		a := doc.Author{Name: inUsualCase(p.name())}
		if i < mostPlaced {
			a.Email = book.emailOf(p, i == 0)
			for _, text := range book.affiliationsOf(p, i == 0) {
				a.Affiliations = append(a.Affiliations, doc.Affiliation{Text: text, Own: true})
			}
		}
		authors = append(authors, a)
	}
	for _, text := range book.unclaimed() {
		authors = append(authors, doc.Author{Affiliations: []doc.Affiliation{{Text: text}}})
	}
	return authors
}

func readByline(lines []layout.Line) (b byline) {
	b.named = map[string]bool{}
	var carried []piece
	for i, l := range lines {
		pieces := mend(carried, piecesOf(l))
		carried = nil
		last := len(pieces) - 1
		if last > 0 && i+1 < len(lines) && !isAffiliation(plain(l.Text)) && isBroken(pieces[last], piecesOf(lines[i+1])) {
			pieces, carried = pieces[:last], pieces[last:]
		}
		names, others := splitNames(pieces)
		names = b.inTheirType(names)
		if len(names) == 0 || isKeywordLabel(l) || b.isAddressLine(l, names) {
			b.others = append(b.others, l)
			carried = nil
			continue
		}
		for _, name := range names {
			b.add(author{piece: name, beside: textAfter(name, others)})
		}
	}
	return b
}

// inTheirType keeps the names that are set as those before them are. Templates often have only the first row in bold,
// so the size is enough for names that have marks or fill a row.
func (b *byline) inTheirType(names []piece) []piece {
	const row = 3 // names
	if len(b.people) == 0 {
		return names
	}
	first, last, fillRow := b.people[0].style, b.people[len(b.people)-1].style, len(names) >= row
	return slices.DeleteFunc(names, func(p piece) bool {
		bySize := (fillRow || len(p.marks) > 0) && near(first.Size, p.style.Size) && first.Italic == p.style.Italic
		return !sameType(first, p.style) && !sameType(last, p.style) && !bySize
	})
}

func (b *byline) add(p author) {
	name := p.name()
	// A side bar names the corresponding author again. Namesakes in the list itself are kept.
	if !b.named[name] || len(b.others) == 0 {
		b.named[name] = true
		b.people = append(b.people, p)
	}
}

// isAddressLine reports whether a line that could be a name is rather an address, or the next line of one.
func (b *byline) isAddressLine(l layout.Line, names []piece) bool {
	if len(b.people) == 0 {
		return false
	}
	if names[0].marked && !b.people[0].marked {
		return true
	}
	return len(names) == 1 && len(names[0].marks) == 0 && slices.ContainsFunc(b.others, func(above layout.Line) bool {
		const tight = 1.3 // ems; a new author has more space above
		return above.Precedes(l) && above.Style == l.Style && l.Baseline-above.Baseline < tight*l.Size && !strings.Contains(above.Text, "@")
	})
}

func sameType(a, b layout.Style) bool {
	return math.Abs(a.Size-b.Size) < nameSizes && a.Bold == b.Bold && a.Italic == b.Italic
}

// isBroken reports whether a line's last name goes on in the next line.
func isBroken(last piece, next []piece) bool {
	if last.closed || len(next) == 0 || next[0].marked || !sameType(last.style, next[0].style) || last.isAside() || next[0].isAside() {
		return false
	}
	incomplete := len(next[0].words) == 1 || last.name() == "" || endsInInitial(last)
	return incomplete && mend([]piece{last}, next[:1])[0].name() != "" && !isAffiliation(next[0].text())
}

func endsInInitial(p piece) bool { return strings.HasSuffix(p.words[len(p.words)-1], ".") }

// mend puts the beginning of a broken name before the first piece of the next line.
func mend(carried, next []piece) []piece {
	if len(carried) == 0 || len(next) == 0 {
		return next
	}
	whole := next[0]
	whole.words = strings.Fields(strings.ReplaceAll(carried[0].text()+" "+whole.text(), "- ", "-"))
	return append([]piece{whole}, next[1:]...)
}

// textAfter returns the pieces that follow a name in its cell, and the e-mail address across from it.
func textAfter(name piece, others []piece) string {
	var parts []string
	for _, p := range others {
		if p.cell == name.cell && p.Left >= name.Left || p.cell == name.cell+1 && strings.Contains(p.text(), "@") {
			parts = append(parts, p.text())
		}
	}
	return strings.Join(parts, ", ")
}

// inUsualCase gives a text that is all in capitals one capital to a word.
func inUsualCase(text string) string {
	if text != strings.ToUpper(text) {
		return text
	}
	inWord := false
	return strings.Map(func(r rune) rune {
		if inWord {
			r = unicode.ToLower(r)
		}
		inWord = unicode.IsLetter(r)
		return r
	}, text)
}
