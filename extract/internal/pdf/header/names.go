package header

import (
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/extract/internal/affiliation"
	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/text/token"
)

const (
	mostNameWords = 5
	partingGap    = 0.95 // ems of space that part two names in any line
	widerSpace    = 1.35 // times a line's narrowest space parts names that nothing else parts
)

// piece is the words of a byline between two separators: a name, a degree, a part of an address.
type piece struct {
	layout.Box
	style  layout.Style
	words  []string
	spaces []float64 // before each word
	marks  []string  // of the footnotes that it refers to
	marked bool      // a mark stands before it
	closed bool      // a separator or a mark follows it
	cell   int       // how many wide gaps come before it in its line
}

func (p piece) text() string { return doc.Clean(strings.Join(p.words, " ")) }

// cutter cuts a line into pieces.
type cutter struct {
	pieces []piece
	open   bool // the last piece can take more words
	marked bool
	cell   int
}

func piecesOf(l layout.Line) []piece {
	const mostWords = 200 // no line of names has more
	if len(l.Words) > mostWords {
		return nil
	}
	var c cutter
	for i, w := range l.Words {
		space := 0.0
		if i > 0 {
			space = w.Left - l.Words[i-1].Right
		}
		if space > partingGap*max(l.Size, w.Size) {
			c.open = false
			c.cell++
		}
		switch {
		case w.Raised:
			c.mark(w.Text)
		case w.Text == "B" && i > 0 && l.Words[i-1].Raised: // Springer's envelope
		case w.Text == "and" || w.Text == "AND":
			c.close()
		default:
			c.word(w, space)
		}
	}
	var pieces []piece
	for _, p := range c.pieces {
		pieces = append(pieces, p.splitAtSpaces()...)
	}
	return pieces
}

func (c *cutter) close() {
	if c.open = false; len(c.pieces) > 0 {
		c.pieces[len(c.pieces)-1].closed = true
	}
}

func (c *cutter) mark(text string) {
	c.close()
	if len(c.pieces) == 0 {
		c.marked = true
		return
	}
	last := &c.pieces[len(c.pieces)-1]
	last.marks = append(last.marks, marksIn(text)...)
}

func (c *cutter) word(w layout.Word, space float64) {
	glued := w.Glued
	for i, r := range w.Text {
		inWord := i > 0 && r == '*' && unicode.IsLetter(firstRune(w.Text[i+1:])) // "A*STAR"
		switch {
		case strings.ContainsRune(",;&·|/", r) || r == '•' && len(c.pieces) > 0:
			c.close()
		case strings.ContainsRune(noteSigns+"^", r) && !inWord || unicode.In(r, unicode.So, unicode.Co, unicode.No):
			c.mark(string(r))
		case !c.open:
			c.pieces = append(c.pieces, piece{
				Box: w.Box, style: w.Style, words: []string{string(r)}, spaces: []float64{0}, marked: c.marked, cell: c.cell,
			})
			c.open, c.marked, glued = true, false, true
		default:
			last := &c.pieces[len(c.pieces)-1]
			if !glued {
				last.words, last.spaces = append(last.words, ""), append(last.spaces, space)
			}
			last.words[len(last.words)-1] += string(r)
			last.Box, glued = last.Union(w.Box), true
		}
	}
}

// splitAtSpaces parts names between which there is only a wider space.
func (p piece) splitAtSpaces() (parts []piece) {
	const twoNames = 4 // words, at least
	if len(p.words) < twoNames || hasOrganisationWord(p.text()) {
		return []piece{p}
	}
	narrowest := slices.Min(p.spaces[1:])
	start := 0
	for i := 2; i+1 < len(p.words); i++ {
		if i-start >= 2 && p.spaces[i] > widerSpace*narrowest+sameSize {
			part := p
			part.words, part.marks, part.closed = p.words[start:i], nil, true
			parts, start = append(parts, part), i
		}
	}
	p.words = p.words[start:]
	return append(parts, p)
}

// marksIn reads "1,2∗" as three marks.
func marksIn(text string) (marks []string) {
	number := false
	for _, r := range text {
		switch {
		case unicode.IsDigit(r) && number:
			marks[len(marks)-1] += string(r)
		case strings.ContainsRune("∗⋆⇤", r):
			marks = append(marks, "*")
		case !strings.ContainsRune(", ;()", r):
			marks = append(marks, string(r))
		}
		number = unicode.IsDigit(r)
	}
	return marks
}

var (
	// Degrees and ranks follow a name, and titles precede it.
	degrees = token.Set("phd md ms msc bs bsc ba ma mba meng beng mph mbbs mbchb dphil rn frcp id")
	ranks   = token.Set("jr sr ii iii member senior student graduate fellow life associate ieee acm")
	titles  = token.Set("dr prof by")
	// commonWords are in titles, labels and addresses, and in no one's name.
	commonWords = token.Set("the of for with at from via using towards is are study abstract introduction keywords " +
		"author authors anonymous corresponding correspondence equal contribution contributions editor submission paper article review " +
		"preprint report project code website equally received accepted published revised january february september october " +
		"november december road street avenue blvd drive district province campus building learning neural network networks model models " +
		"language data deep machine analysis approach survey recognition vision robotics computing information systems supplementary " +
		"material appendix contents figure table original journal conference proceedings volume open access core contributors")
)

// name returns a piece as a person's name, or "".
func (p piece) name() string {
	words := strings.Fields(p.text())
	words = slices.DeleteFunc(words, func(w string) bool { return strings.HasPrefix(w, "(") && strings.HasSuffix(w, ")") }) // a nickname
	// "XIAO MA" has no degree.
	inCapitals := p.text() == strings.ToUpper(p.text())
	for len(words) > 0 && isHonour(words[len(words)-1]) && (!inCapitals || !degrees[fold(words[len(words)-1])]) {
		words = words[:len(words)-1]
	}
	for len(words) > 2 && titles[fold(words[0])] {
		words = words[1:]
	}
	if len(words) < 2 || len(words) > mostNameWords || !slices.ContainsFunc(words, func(w string) bool { return layout.Letters(w) > 1 }) {
		return ""
	}
	for i, w := range words {
		if !isNameWord(w) && (i == len(words)-1 || !person.IsParticle(w)) {
			return ""
		}
	}
	name := strings.TrimRight(strings.Join(words, " "), ".")
	if hasOrganisationWord(name) || affiliation.IsPlace(name) {
		return ""
	}
	return name
}

// isHonour tells the degree "MEng" from the surname "Meng".
func isHonour(word string) bool {
	key := fold(word)
	return ranks[key] || degrees[key] && word[1:] != strings.ToLower(word[1:])
}

func isNameWord(word string) bool {
	for _, r := range word {
		if !unicode.IsLetter(r) && !unicode.IsMark(r) && !strings.ContainsRune(".-'’", r) {
			return false
		}
	}
	capital := unicode.IsUpper(firstRune(word)) || strings.ContainsAny(word, "'’-") && word != strings.ToLower(word) // "d'Alembert"
	return capital && (strings.Count(word, ".") > 1 || !commonWords[fold(word)])
}

// isAside is true of what stands among names and is none: a degree, a rank, an ORCID.
func (p piece) isAside() bool {
	return !slices.ContainsFunc(p.words, func(w string) bool { return !isHonour(w) && layout.Letters(w) > 1 })
}

// namesIn returns the names in a line. It is empty for an address, even one such as "Santa Ana, CA".
func namesIn(l layout.Line) []piece {
	if len(l.Text) > longestLine {
		return nil
	}
	names, _ := splitNames(piecesOf(l))
	return names
}

// splitNames returns the names that each cell of a line begins with, and the pieces that follow them.
func splitNames(pieces []piece) (names, others []piece) {
	inAddress := false
	for i, p := range pieces {
		if i > 0 && p.cell != pieces[i-1].cell && !pieces[0].marked {
			inAddress = false
		}
		switch {
		case p.isAside() && !inAddress:
		case inAddress || p.marked && len(pieces) == 1 || p.name() == "" || i+1 < len(pieces) && isTown(p, pieces[i+1]):
			// One odd name does not end a list.
			inAddress = inAddress || len(names) == 0 || isAffiliation(p.text())
			others = append(others, p)
		default:
			names = append(names, p)
		}
	}
	return names, others
}

// isTown reports whether what follows a piece shows it to be part of an address.
func isTown(p, next piece) bool {
	return len(p.marks) == 0 && p.cell == next.cell && !next.isAside() && affiliation.EndsAddress(next.text())
}

// organisationStems begin words that name a kind of organisation, in the usual languages.
var organisationStems = strings.Fields(`univ institu istitut college school department dipartiment departament laborat research
	academ corporat facult technolog scien engineer hospital hochschule polytech politec foundation intelligen comput informati
	medic clinic ministry nation company division`)

func hasOrganisationWord(text string) bool {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if startsLower(word) {
			continue
		}
		lower := strings.ToLower(word)
		startsWith := func(stem string) bool { return strings.HasPrefix(lower, stem) }
		if person.IsOrganisationWord(word) || slices.ContainsFunc(organisationStems, startsWith) {
			return true
		}
	}
	return false
}

// isAffiliation reports whether a text names an organisation or ends an address.
func isAffiliation(text string) bool {
	if hasOrganisationWord(text) {
		return !strings.Contains(text, "://")
	}
	return slices.ContainsFunc(strings.Split(text, ","), func(part string) bool {
		return affiliation.IsPlace(part) || affiliation.EndsAddress(part)
	})
}
