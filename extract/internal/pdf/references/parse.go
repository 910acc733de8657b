package references

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/biblio/ident"
	"github.com/markergraph/markergraph/internal/biblio/venue"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// reference is an entry that has been read.
type reference struct {
	doc.Reference
	label       string
	printedYear int    // by which the text cites it
	letter      string // the "b" of 2015b
}

// style is what the entries of one list have in common. It settles what one entry alone leaves open.
type style struct {
	names        nameForm
	surnameFirst bool // the first author is "Doe, Jo Ann", which is not two names
	quoted       bool // titles stand in quotation marks
}

// sampledEntries show a list's style.
const sampledEntries = 25

func styleOf(entries []printed) style {
	entries = entries[:min(len(entries), sampledEntries)]
	var votes [nameForms]int
	quoted, surnameFirst := 0, 0
	for _, e := range entries {
		authors := readAuthors(e.text, noForm)
		votes[authors.form]++
		if strings.HasSuffix(firstWord(e.text), ",") {
			surnameFirst++
		}
		if _, rest := cutLeadingDate(authors.rest); opensQuote(rest) {
			quoted++
		}
	}
	votes[noForm] = 0
	return style{
		names:        nameForm(slices.Index(votes[:], slices.Max(votes[:]))),
		surnameFirst: 2*surnameFirst > len(entries),
		quoted:       2*quoted > len(entries),
	}
}

// parseAll reads the entries of one list.
func parseAll(entries []printed) []reference {
	s := styleOf(entries)
	all := make([]reference, len(entries))
	var before reference
	for i, e := range entries {
		all[i] = s.parse(e, before)
		before = all[i]
	}
	return all
}

// sameAuthors is the dash that stands for the authors of the entry before.
var sameAuthors = pattern.MustCompile(`^(?:[—–―─_-] ?)+[.,:]?|^[.,] `)

func (s style) authors(text string, before reference) authorList {
	if dash := sameAuthors.FindString(text); dash != "" {
		return authorList{
			names: slices.Clone(before.Authors), form: s.names, etAl: before.EtAl,
			beforeComma: strings.Contains(dash, ","), rest: strings.TrimSpace(text[len(dash):]),
		}
	}
	if leadingDate.MatchString(text) {
		return authorList{rest: text}
	}
	if strings.HasPrefix(text, "http") { // the address stands for the authors
		_, rest, _ := strings.Cut(text, " ")
		return authorList{rest: rest}
	}
	authors := readAuthors(text, s.names)
	if s.surnameFirst && authors.form == spelledOut && len(authors.names) > 1 && strings.HasPrefix(text, authors.names[0]+",") {
		authors.names = pairFirst(authors.names)
	}
	return authors
}

func (s style) parse(e printed, before reference) reference {
	authors := s.authors(e.text, before)
	r := reference{label: e.label}
	r.Authors, r.EtAl = authors.names, authors.etAl
	when, rest := cutLeadingDate(authors.rest)
	title, source := s.cutTitle(rest, authors.beforeComma && when.year == 0)
	if title == "" && authors.mayBeTitle() { // a web page that has only a name
		title = trimTitle(strings.TrimSuffix(e.text, authors.rest))
		r.Authors = nil
	} else if title == "" && authors.mayHoldTitle() {
		title, source = r.Authors[1], strings.Join(r.Authors[2:], ", ")+", "+authors.rest
		r.Authors = r.Authors[:1]
	}
	when = cmp.Or(when, dateIn(source), dateIn(e.label))
	if years := yearsIn(title); when.year == 0 && len(years) > 0 && years[0].start == 0 { // "Doe J. 2019 A title"
		when, title = years[0].date, trimTitle(title[years[0].end:])
	}
	r.Title, r.Venue, r.printedYear = title, venueIn(source), when.year
	r.Year = venue.MeetingYear(r.Venue, volumeIn(r.Venue, source), when.year)
	r.letter = cmp.Or(when.letter, dateIn(e.label).letter)
	r.DOI, r.ArXiv = doiIn(e.text), arXivIn(e.text)
	return r
}

// TeX draws an underscore as a rule, which leaves a space. Without its end, a chapter's DOI is that of the whole book.
var (
	chapterDOI  = pattern.MustCompile(`(10\.1007/(?:978-)?\d-[\dX-]+) (\d{1,3})\b`)
	mitPressDOI = pattern.MustCompile(`(10\.1162/\pL+) (\pL) (\d{5})`)
)

func doiIn(text string) string {
	if !strings.Contains(text, "10.") || !strings.Contains(text, "/") {
		return ""
	}
	text = text[strings.Index(text, "10."):]
	text = chapterDOI.ReplaceAllString(text, "${1}_$2")
	return ident.DOI(mitPressDOI.ReplaceAllString(text, "${1}_${2}_$3"))
}

// arXivIn spares the search where no id can be.
func arXivIn(text string) string {
	lower := strings.ToLower(text)
	for _, label := range []string{"arxiv", "abs/"} {
		if at := strings.Index(lower, label); at >= 0 {
			return ident.ArXiv(arXivFiller.Replace(lower[at:]))
		}
	}
	return ""
}

var arXivFiller = strings.NewReplacer(" preprint", "", " e-prints", "", ".org,", "")
