// Package header reads what a PDF says of its paper.
package header

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/heading"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/biblio/ident"
)

type reader struct {
	*doc.Document
	pages *layout.Document
}

var superscript = regexp.MustCompile(layout.Raise + "[^" + layout.Level + "]*" + layout.Level)

func plain(s string) string { return doc.Clean(layout.Plain(s)) }

func (y *reader) join(lines []layout.Line) string {
	text, _ := y.pages.Join(lines)
	return text
}

// Read fills in the title, authors, year, venue, ids and abstract, and returns the lines that are no part of those.
func Read(pages *layout.Document, d *doc.Document) []layout.Line {
	y := &reader{Document: d, pages: pages}
	for _, l := range pages.Pages[0].Furniture {
		if id := ident.ArXiv(l.Text); id != "" {
			y.ArXiv = id
		} else {
			y.Notes = append(y.Notes, plain(l.Text))
		}
	}
	return y.readHeader(pages.Lines())
}

var (
	abstract     = regexp.MustCompile(`^(?i:a ?bstract)\b[\s.:—–-]*`)
	email        = regexp.MustCompile(`@ ?([\w-]+(?:\.[\w-]+)+)`)
	organisation = regexp.MustCompile(`(?i)univ|institu|college|school|department|dept\b|\blabs?\b|laborator|research|cent(er|re)\b|academy|\binc\b|\bltd\b|corporation|faculty|technolog|science|group\b|\bai\b|google|facebook|microsoft|deepmind`)
	person       = regexp.MustCompile(`^\p{Lu}[\pL.'’-]*( (\p{Lu}[\pL.'’-]*|van|von|der|den|de|da|dos|del|la)){1,3}$`)
	separator    = regexp.MustCompile(`[,;&·∗*†‡§\t\d]|\band\b|` + superscript.String())
	imprint      = regexp.MustCompile(`(?i)^\W*(in )?(proceedings of|transactions of|findings of|published (as|in)|accepted|\d+(st|nd|rd|th) conference|to appear)`)
)

// readHeader takes the title, the authors and the abstract, and returns the lines after them.
func (y *reader) readHeader(lines []layout.Line) []layout.Line {
	n := slices.IndexFunc(lines, func(l layout.Line) bool { return l.Page > lines[0].Page })
	if n < 0 {
		n = len(lines)
	}
	first := lines[:n]
	end := slices.IndexFunc(first, func(l layout.Line) bool {
		number, words, is := heading.Of(y.pages, l)
		return abstract.MatchString(l.Text) || is && (strings.HasPrefix(number, "1") || number == "I.") && !organisation.MatchString(words) || heading.Usual.MatchString(words)
	})
	if end < 0 { // an abstract without its heading is the first block of long lines
		end = max(0, slices.IndexFunc(first, func(l layout.Line) bool {
			return l.Size <= y.pages.Body.Size+0.5 && len(strings.Fields(l.Text)) > 9 && strings.Contains(l.Text, " the ")
		}))
	}
	y.readAuthors(y.readTitle(first[:end], first), first[end:])
	for i, l := range first {
		if imprint.MatchString(l.Text) && (l.Size < y.pages.Body.Size || i < end) {
			y.Notes = append(y.Notes, plain(y.join(first[i:min(n, i+2)])))
		}
		if y.DOI == "" && l.Size < y.pages.Body.Size-0.8 {
			y.DOI = ident.DOI(l.Text)
		}
	}
	lines = slices.DeleteFunc(lines[end:], func(l layout.Line) bool {
		return l.Page == 1 && l.Size < y.pages.Body.Size && imprint.MatchString(l.Text)
	})
	stop := 1 + slices.IndexFunc(lines[min(1, len(lines)):min(60, len(lines))], func(l layout.Line) bool {
		_, _, is := heading.Of(y.pages, l)
		return is
	})
	if stop > 0 && !heading.Numbered.MatchString(plain(lines[0].Text)) && !strings.EqualFold(lines[0].Text, "introduction") {
		y.Abstract, lines = []doc.Text{{Text: abstract.ReplaceAllString(plain(y.join(lines[:stop])), "")}}, lines[stop:]
	}
	return lines
}

// readTitle takes the block in the largest type, and returns the header's lines after it.
func (y *reader) readTitle(header, page []layout.Line) []layout.Line {
	if len(header) == 0 {
		page = page[:min(len(page), 10)]
	} else {
		page = header
	}
	start := -1
	for i, l := range page {
		if title, _ := doc.CutBanner(plain(l.Text)); layout.Letters(title) > 3 && (start < 0 || l.Largest > page[start].Largest+0.6) {
			start = i
		}
	}
	if start < 0 {
		return header
	}
	end := start + 1
	sameType := func(l layout.Line) bool { // a layout.Line in small capitals may have no large one
		return math.Abs(l.Largest-page[start].Largest) < 0.6 || l.Text == strings.ToUpper(l.Text) && math.Abs(l.Largest-page[start].Size) < 0.6
	}
	for end < len(page) && sameType(page[end]) && page[end].Bold == page[start].Bold &&
		math.Abs(page[end].Middle()-page[end-1].Middle()) < 2*page[start].Largest {
		end++
	}
	y.Title, _ = doc.CutBanner(strings.TrimRight(plain(y.join(page[start:end])), " ∗⋆"))
	return header[min(end, len(header)):]
}

// readAuthors gives the first address to the first author, and leaves the others with nobody.
func (y *reader) readAuthors(header, rest []layout.Line) {
	var addresses []doc.Author
	address := func(text string) {
		for _, m := range email.FindAllStringSubmatch(text, -1) {
			addresses = append(addresses, doc.Author{Email: "@" + m[1]})
		}
		if text = plain(email.ReplaceAllString(text, "")); layout.Letters(text) > 2 {
			addresses = append(addresses, doc.Author{Affiliations: []doc.Affiliation{{Text: text}}})
		}
	}
	for _, l := range header {
		if l.Font != header[0].Font || math.Abs(l.Size-header[0].Size) > 0.5 || organisation.MatchString(l.Text) || strings.Contains(l.Text, "@") ||
			len(addresses) > 0 && !l.Bold {
			address(l.Text)
			continue
		}
		for _, name := range separator.Split(l.Text, -1) {
			y.addAuthors(doc.Clean(name))
		}
	}
	for _, l := range rest {
		if l.Size < y.pages.Body.Size-0.8 && (email.MatchString(l.Text) || len(addresses) < 4 && organisation.MatchString(l.Text) && l.Top > rest[0].Top+300) {
			address(l.Text)
		}
	}
	if len(y.Authors) > 0 && len(addresses) > 0 {
		for _, a := range addresses[:min(len(addresses), 3)] {
			y.Authors[0].Affiliations = append(y.Authors[0].Affiliations, a.Affiliations...)
		}
		if at := slices.IndexFunc(addresses, func(a doc.Author) bool { return a.Email != "" }); at >= 0 {
			y.Authors[0].Email = addresses[at].Email
		}
	}
	y.Authors = append(y.Authors, addresses...)
}

// addAuthors adds a name or, where only spaces part several, each pair of words.
func (y *reader) addAuthors(names string) {
	if words := strings.Fields(names); len(words) >= 4 && len(words)%2 == 0 && !strings.Contains(names, ".") {
		for pair := range slices.Chunk(words, 2) {
			y.addAuthors(strings.Join(pair, " "))
		}
	} else if person.MatchString(names) && !strings.HasSuffix(names, "Member") {
		y.Authors = append(y.Authors, doc.Author{Name: names})
	}
}
