package references

import (
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

const (
	yearDigits   = 4
	earliestYear = 1700
	latestYear   = 2049
)

// date is a year as references print it: 2015b.
type date struct {
	year   int
	letter string
}

// placedDate is a date among the bytes of a text.
type placedDate struct {
	date
	start, end int
}

// yearsIn returns the numbers in a text that can be years.
func yearsIn(text string) (found []placedDate) {
	for i := 0; i+yearDigits <= len(text); i++ {
		if text[i] != '1' && text[i] != '2' || i > 0 && isAlnum(text[i-1]) {
			continue
		}
		d := placedDate{start: i, end: i + yearDigits}
		if strings.Trim(text[i:d.end], digits) != "" {
			continue
		}
		d.year, _ = strconv.Atoi(text[i:d.end])
		if d.end < len(text) && 'a' <= text[d.end] && text[d.end] <= 'z' {
			d.letter = text[d.end : d.end+1]
			d.end++
		}
		if earliestYear <= d.year && d.year <= latestYear && (d.end == len(text) || !isAlnum(text[d.end])) {
			found = append(found, d)
		}
	}
	return found
}

func isAlnum(b byte) bool {
	return '0' <= b && b <= '9' || 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z'
}

// leadingDate fits "2019a.", "(2019, May 3).", "(n.d.)" and "[n. d.]." between authors and title.
var leadingDate = pattern.MustCompile(`^(?:\((?:\pL+\.? )?\d{4}[a-z]?(?:[,/ ][^()]{0,20})?\)|` +
	`\d{4}[a-z]?(?:,? \p{Lu}\p{Ll}{2}(?: \d\d?)?)?[.,:]|` +
	`[(\[]?n\. ?d\.[)\]]?|\((?i:in press)\))[.,:]? ?`)

func cutLeadingDate(text string) (date, string) {
	printed := leadingDate.FindString(text)
	if years := yearsIn(printed); len(years) > 0 {
		return years[0].date, text[len(printed):]
	}
	return date{}, text[len(printed):]
}

// dateIn returns the year of publication in a source: the last, unless the punctuation marks out another.
func dateIn(source string) (found date) {
	best := 0
	for _, d := range yearsIn(source) {
		if rank := rankOfYear(source[:d.start], source[d.end:]); rank > 0 && rank >= best {
			found, best = d.date, rank
		}
	}
	return found
}

// How likely a number is to be the year of publication.
const (
	noYear = iota
	dayOfAccess
	maybePage
	plainYear
	markedYear
)

var (
	volumeFollows = pattern.MustCompile(`^(?:;|, \d+(?: ?\([^()]*\))?, \pL?\d| \p{Lu}\p{Ll}{2}(?: \d+)?;)`)
	partOfName    = pattern.MustCompile(`^\)(?::|, \d+\()`) // "Journal (1969), 78(3)" and "(2017):1–4" have their year at the end
	pageBefore    = pattern.MustCompile(`(?i)(?:\bpp?\.|pages?|no\.|vol\.|volume|\d ?:|\):) ?$`)
	accessBefore  = pattern.MustCompile(`(?i)(?:accessed|retrieved|visited|cited)\b[^()\[\]]{0,22}$`)
)

func rankOfYear(before, after string) int {
	const lookBack = 36
	before = before[max(0, len(before)-longestAddress):]
	word := before[strings.LastIndexByte(before, ' ')+1:]
	before = before[max(0, len(before)-lookBack):]
	inRange := strings.HasSuffix(before, "–") || strings.HasSuffix(before, "-") || strings.HasPrefix(after, "–")
	inIdentifier := strings.Contains(word, "/") && layout.Letters(word) > 0 || strings.HasPrefix(word, "10.") ||
		len(after) > 1 && after[0] == '.' && strings.ContainsAny(after[1:2], digits)
	switch {
	case inRange || inIdentifier:
		return noYear
	case accessBefore.MatchString(before):
		return dayOfAccess
	case pageBefore.MatchString(before) || strings.HasPrefix(after, "-"):
		return maybePage
	case strings.HasSuffix(before, "(") && strings.HasPrefix(after, ")") && !partOfName.MatchString(after), volumeFollows.MatchString(after):
		return markedYear
	}
	return plainYear
}

var (
	editors = pattern.MustCompile(`^.{3,200}?(?:,? \((?i:eds?\.?|editors?)\)|, (?:editors?|[Ee]ds?\.))[,.:]? `)
	// venueEnd fits the volume, pages, date or address after a venue's name.
	venueEnd = pattern.MustCompile(`(?:^|[ ,;(\[])(?:(?i:pp?\. ?\d|pages? \d|vol(?:\.|ume) ?\d|no\. ?\d|doi\b|https?:|www\.|url\b|` +
		`abs/|arxiv:|online\]|available\b|accessed\b|retrieved\b|eds?\b)|\d+[a-z]?(?:[,.:;)–-]| ?\(\d| \pL{3}[ ;]\d|$))`)
)

// venueIn returns the name of the journal or meeting that a source starts with.
func venueIn(source string) string {
	const longestSource = 400
	const punctuation = " .,;:([/"
	source = strings.TrimLeft(source[:min(len(source), longestSource)], " .,;:")
	for _, in := range []string{"In: ", "in: ", "In ", "in ", "[J]", "[C]"} {
		source = strings.TrimLeft(strings.TrimPrefix(source, in), " ./")
	}
	if strings.HasPrefix(source, "inProc") || strings.HasPrefix(source, "InProc") {
		source = source[len("in"):]
	}
	if (strings.Contains(source, "ditor") || strings.Contains(source, "ds") || strings.Contains(source, "d.")) && opensWithNames(source) {
		source = source[len(editors.FindString(source)):]
	}
	if strings.HasPrefix(source, "arXiv") {
		return "arXiv"
	}
	if at := venueEnd.FindStringIndex(source); at != nil {
		source = source[:at[0]]
	}
	source = strings.TrimRight(strings.ToValidUTF8(source, ""), punctuation)
	if strings.Count(source, "(") > strings.Count(source, ")") {
		source += ")"
	}
	return source
}

// volumeIn returns the number that follows a venue's name in a source, or 0.
func volumeIn(name, source string) int {
	_, rest, _ := strings.Cut(source, name)
	rest = strings.TrimLeft(strings.TrimPrefix(strings.TrimPrefix(strings.TrimLeft(rest, " ,.(["), "volume"), "vol"), " .")
	volume, _ := strconv.Atoi(rest[:len(rest)-len(strings.TrimLeft(rest, digits))])
	return volume
}
