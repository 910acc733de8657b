package header

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/ident"
	"github.com/markergraph/markergraph/internal/biblio/venue"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// form is a way of stating a venue. The earlier ones are trusted more.
type form int

const (
	inSubject form = iota // the file's own metadata
	asAcronym             // "KDD '22, August 14-18, 2022"
	asMeeting             // "Proceedings of the 36th International Conference on Machine Learning"
	asJournal             // "Pattern Recognition 155 (2024) 110732"
	asRemark              // "Accepted at ICLR 2021"
	asSeries              // "Proceedings of Machine Learning Research 227", which holds many conferences
	asName                // a journal's name alone
)

// citation is a paper's own statement of where it appeared.
type citation struct {
	venue string
	year  int
	form  form
}

const (
	month   = `(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[A-Za-z]*\.?`
	anyYear = `(?:19|20)\d\d`
	// acronym has two capitals, or is one of the few that have not.
	acronym = `((?:ACM |IEEE )?(?:\d?[A-Z][A-Za-z&+/-]*[A-Z][A-Za-z]*|Interspeech|Recsys)(?: Companion| EA| Adjunct)?)`
	// volume is what follows a journal's name.
	volume = `(?i:vol(?:ume|\.)?) ?\d|\d+ ?(?:\(\d+\) ?)?\(` + anyYear + `\)|\(` + anyYear + `\),? \d+|` +
		anyYear + `(?:, \d+[,(:]|; ?\d+| \| vol)|` +
		`\d+(?:\(\d+\))?: ?\d+[–-]\d+, ` + anyYear + `|\d+, \d+, Article|\d+ \(\d+\), |\| (?:www\.|https?:|DOI|` + month + `)|` +
		`\d+\(\d+\), ` + anyYear + `|` + anyYear + `, VOL|\d+, [\w–-]+ \(` + anyYear + `\)`
)

var (
	shortYear = pattern.MustCompile(`^(?:In |Proceedings of (?:the )?)?` + acronym + ` ?(?:['’‘′] ?(\d\d)\b|(\d\d), ` + month + `)`)
	fullYear  = pattern.MustCompile(`^(?:In |Proceedings of (?:the )?|Proc\. )?` + acronym + ` ?(` + anyYear + `)\b(, ` + month + `)?`)
	editors   = pattern.MustCompile(`\(Eds?\.\): ([^,]{2,40}?) (` + anyYear + `)( Workshops)?\b`)
	bracketed = pattern.MustCompile(`\(` + acronym + `(?:[ -]?['’‘]? ?(` + anyYear + `|\d\d))?( Companion| Workshops?)?\)`)
	meeting   = pattern.MustCompile(`(?i)^(?:in |appears in |appearing in |published in )?((?:(?:proceedings|findings) of|proc\.|` + anyYear +
		`|\d+ ?(?:st|nd|rd|th)|the [\w-]+(?:st|nd|rd|th)|ieee|international) .*)`)
	meetingWord = pattern.MustCompile(`(?i)\b(?:conf(?:erence|\.)|symposium|workshop|meeting|congress|^proceedings of|^findings of)`)
	// afterMeeting is what follows a meeting's name: a full stop, a bracket, a date, or a comma before pages or a place.
	afterMeeting = pattern.MustCompile(`(?:[a-z]{5})(\. )|(\.$| ?[(|©]| ` + month + ` \d|, (?:[^,]*\d|[^, ]+(?: [^, ]+){0,2}(?:[,.]|$)))`)
	openAccess   = pattern.MustCompile(`^This (CVPR|ICCV|ECCV|WACV|ACCV)(?: (` + anyYear + `))? ([Ww]orkshop )?paper is the Open Access`)
	journal      = pattern.MustCompile(`^(?:\d+ (?:\| )?)?(?:.{2,60} et al\.?,? (?:/ )?|.{2,60} / |Hindawi (?:Publishing Corporation )?)?` +
		`((?:npj |e)?\p{Lu}[\pL .,:&’'-]{1,110}?)[,.]? (?:\| )?(?:` + volume + `)`)
	remark = pattern.MustCompile(`(?i:published|accepted|to appear|appear(?:s|ed|ing)|presented|camera.ready)\b` +
		`(?: [a-z -]{0,40}?)? (?i:at|in|to|by):? (?:the )?(.+)`)
	journalName = pattern.MustCompile(`^(?i:(?:ieee|acm|ieee/acm) (?:transactions|journal) o[nf]|` +
		`(?:the |international )?journal of) [\pL ,&-]+$`)

	// unpublished names a venue at which this paper did not appear.
	unpublished = pattern.MustCompile(`(?i)under review|under consideration|submitted (?:to|for)|submission|for peer review|` +
		`(?:extended|preliminary|earlier|short(?:er)?|previous|conference) version|parts? of this \w+ (?:w|ha|app)|in part at|extension of`)
	// placeholder is what templates print until their authors fill them in.
	placeholder = pattern.MustCompile(`(?i)conference ?['’] ?\d\d|conference acronym|woodstock|l ?a ?t ?e ?x class|journal of l ?t ?e? ?x|` +
		`\b(?:vol|no)\. ?(?:x+\b|\?|#|0+\b)|\b20xx\b|\b201x\b|\b202x\b|n{7}|\bxx+ ?[–-] ?xx+\b|doi: ?xx|` +
		`37, (?:no\. )?4, article 111|1, (?:no\. )?1, article \.|journal name`)
)

// citationIn reads a text that begins with a statement of the venue.
func citationIn(text string) citation {
	text = text[:min(len(text), longestLine)]
	if !strings.ContainsAny(text, "0123456789|") {
		return citation{}
	}
	for _, read := range []func(string) citation{acronymCitation, meetingCitation, journalCitation} {
		if c := read(text); c.venue != "" {
			return c
		}
	}
	return citation{}
}

func acronymCitation(text string) citation {
	if m := shortYear.FindStringSubmatch(text); m != nil {
		return citation{venue: m[1], year: cmp.Or(twoDigitYear(m[2]), yearIn(text)), form: asAcronym}
	}
	if m := fullYear.FindStringSubmatch(text); m != nil && (m[3] != "" || venue.Known(m[1])) {
		const reach = 20 // bytes after the year in which "Workshop" speaks of the same event
		if strings.Contains(strings.ToLower(text[:min(len(text), len(m[0])+reach)]), "workshop") {
			m[1] = venue.Workshops(m[1])
		}
		return citation{venue: m[1], year: ident.Year(m[2]), form: asAcronym}
	}
	if !strings.Contains(text, "(Ed") {
		return citation{}
	}
	if m := editors.FindStringSubmatch(text); m != nil {
		return citation{venue: m[1] + m[3], year: ident.Year(m[2]), form: asAcronym}
	}
	return citation{}
}

func twoDigitYear(digits string) int {
	n, err := strconv.Atoi(digits)
	const lastCentury = 60 // and above
	switch {
	case err != nil:
		return 0
	case len(digits) > 2:
		return n
	case n >= lastCentury:
		return 1900 + n
	}
	return 2000 + n
}

// meetingCitation prefers the acronym in brackets to the full name, as people do.
func meetingCitation(text string) citation {
	m := meeting.FindStringSubmatch(text)
	if m == nil || !meetingWord.MatchString(m[1]) || strings.HasPrefix(m[1], "Proceedings of the ACM on") {
		return citation{}
	}
	if j := journalCitation(text); j.venue != "" && !hasAny(strings.ToLower(j.venue), "conference", "workshop", "symposium", "meeting") {
		return j
	}
	name := m[1]
	if c := bracketedCitation(name); c.venue != "" {
		c.year = cmp.Or(c.year, yearIn(text))
		return c
	}
	kind := meetingWord.FindStringIndex(name)[0]
	if end := afterMeeting.FindStringSubmatchIndex(name[kind:]); end != nil {
		name = name[:kind+max(end[2], end[4])] // where the group that matched begins
	}
	if name = edition.ReplaceAllString(name, ""); isProse(name) && !venue.Known(name) {
		return citation{}
	}
	return citation{venue: name, year: yearIn(text), form: asMeeting}
}

// bracketedCitation reads the "(KDD '22)" after a meeting's name.
func bracketedCitation(text string) citation {
	m := bracketed.FindStringSubmatch(text)
	if m == nil {
		return citation{}
	}
	name, _, _ := strings.Cut(text, m[0])
	if sentenceEnd.MatchString(name) || !meetingWord.MatchString(name) {
		return citation{}
	}
	c := citation{venue: m[1], year: twoDigitYear(m[2]), form: asMeeting}
	if venue.Known(c.venue) && strings.Contains(name+m[3], "Workshop") {
		c.venue = venue.Workshops(c.venue)
	}
	return c
}

// edition is what sets one year's conference apart from the next's.
var edition = pattern.MustCompile(`(?i)^(?:(?:proceedings of|proc\.(?: of)?|the|\d+(?: ?(?:st|nd|rd|th))?|` +
	`(?:\w+ty[ -])?(?:first|second|third|\w+th)) )+| ` + anyYear + `$`)

func journalCitation(text string) citation {
	const longestCitation = 200 // bytes, up to the volume
	m := journal.FindStringSubmatch(text[:min(len(text), longestCitation)])
	if m == nil || isProse(m[1]) || notJournal.MatchString(m[1]) {
		return citation{}
	}
	c := citation{venue: strings.TrimRight(m[1], " ,:"), year: yearIn(text), form: asJournal}
	if strings.Contains(c.venue, ". ") && strings.HasPrefix(text[strings.Index(text, m[1])+len(m[1]):], ".") {
		c.venue += "." // that of its last abbreviation
	}
	if hasAny(c.venue, "Proceedings of Machine Learning Research", "PMLR", "Workshop and Conference Proceedings") {
		c.venue, c.form = "PMLR", asSeries
	}
	return c
}

// notJournal also stands before numbers that look like a volume.
var notJournal = pattern.MustCompile(`^(?:(?:` + month + `|\W)+$|(?i:received|accepted|published|revised|copyright|` +
	`citation|cite|article|page|figure|table|grant|tel|phone|fax|doi|vol|volume|no|issn|arxiv)\b)`)

// remarkCitation reads "Published as a conference paper at ICLR 2021", wherever it stands in a note.
func remarkCitation(text string) citation {
	if strings.Contains(text, "Association for the Advancement of Artificial") && hasAny(text, "Copyright", "©") {
		return citation{venue: "AAAI", year: yearIn(text), form: asRemark}
	}
	if strings.HasPrefix(text, "Workshop track") {
		text = "Published at " + strings.TrimLeft(strings.TrimPrefix(text, "Workshop track"), " -–") + " Workshop"
	}
	if m := openAccess.FindStringSubmatch(text); m != nil {
		c := citation{venue: m[1], year: ident.Year(m[2]), form: asRemark}
		if m[3] != "" {
			c.venue = venue.Workshops(c.venue)
		}
		return c
	}
	if !hasAny(strings.ToLower(text), "published", "accepted", "appear", "presented", "camera") {
		return citation{}
	}
	m := remark.FindStringSubmatch(text)
	if m == nil {
		return citation{}
	}
	c := citationIn(m[1])
	sentence, _, _ := strings.Cut(m[1]+" ", ". ")
	name, _, _ := strings.Cut(strings.TrimSpace(sentence), " (")
	if c.venue == "" && (venue.Known(name) || journalName.MatchString(name)) {
		c = citation{venue: name, year: yearIn(sentence)}
	}
	if venue.Known(c.venue) && strings.Contains(strings.ToLower(strings.TrimSuffix(m[0], m[1])), "workshop") {
		c.venue = venue.Workshops(c.venue)
	}
	c.form = asRemark
	return c
}

var subject = pattern.MustCompile(`^(\w[^;]{3,200});(\d{4}| ?);[^;]*;[^;]*;|` +
	`^(\p{Lu}[^;]{3,120}?)(?:,| \d)[^a-zA-Z]*(?:doi:|https://doi)`)

// citationInSubject reads the metadata of IEEE, Elsevier and Springer: "Name;2023;14;3;DOI" and "Name, 155 (2024) 1-9. doi:DOI".
func citationInSubject(text string) citation {
	m := subject.FindStringSubmatch(text)
	if m == nil || strings.Contains(text, "/978-") { // a book's title is not its conference's
		return citation{}
	}
	c := citation{venue: cmp.Or(m[1], m[3]), year: yearIn(m[0])}
	if held := citationIn(c.venue); held.venue != "" {
		c.venue, c.year = held.venue, cmp.Or(held.year, c.year)
	}
	return c
}
