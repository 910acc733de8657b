package references

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/biblio/ident"
)

// reference is an entry that has been read.
type reference struct {
	doc.Reference
	label  string
	letter string // the "b" of 2015b
	etAl   bool
}

// style is what the entries of one list have in common. It settles what one entry alone leaves open.
type style struct {
	names  nameForm
	quoted bool // titles stand in quotation marks
}

// sampledEntries show a list's style.
const sampledEntries = 25

func styleOf(entries []printed) style {
	entries = entries[:min(len(entries), sampledEntries)]
	var votes [nameForms]int
	quoted := 0
	for _, e := range entries {
		authors := readAuthors(e.text, noForm)
		votes[authors.form]++
		if _, rest := cutLeadingDate(authors.rest); opensQuote(rest) {
			quoted++
		}
	}
	votes[noForm] = 0
	return style{names: nameForm(slices.Index(votes[:], slices.Max(votes[:]))), quoted: 2*quoted > len(entries)}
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
var sameAuthors = regexp.MustCompile(`^(?:[—–―─_-] ?)+[.,:]?|^[.,] `)

func (s style) parse(e printed, before reference) reference {
	authors := authorList{names: slices.Clone(before.Authors), etAl: before.etAl}
	if dash := sameAuthors.FindString(e.text); dash != "" {
		authors.rest = strings.TrimSpace(e.text[len(dash):])
		authors.beforeComma = strings.HasSuffix(dash, ",")
	} else {
		authors = readAuthors(e.text, s.names)
	}
	r := reference{label: e.label, etAl: authors.etAl}
	r.Authors = authors.names
	when, rest := cutLeadingDate(authors.rest)
	title, source := s.cutTitle(rest, authors.beforeComma && when.year == 0)
	if title == "" && authors.mayBeTitle() { // a web page that has only a name
		title = r.Authors[0]
		r.Authors = nil
	}
	when = cmp.Or(when, dateIn(source), dateIn(e.label))
	r.Title, r.Venue, r.Year = title, venueIn(source), when.year
	r.letter = cmp.Or(when.letter, dateIn(e.label).letter)
	if strings.Contains(rest, "10.") {
		r.DOI = ident.DOI(rest)
	}
	r.ArXiv = arXivIn(rest)
	return r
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

var arXivFiller = strings.NewReplacer(" preprint ", " ", " e-prints", "")
