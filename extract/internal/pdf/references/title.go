package references

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/text/token"
)

// longestTitle bounds the search for a title's end, in bytes. Text that runs on for longer is no title.
const longestTitle = 400

// cutTitle parts what follows the authors into the title and its source. In some styles only a comma stands between them.
func (s style) cutTitle(text string, commas bool) (title, source string) {
	if title, source, found := s.cutQuoted(text); found {
		return trimTitle(title), source
	}
	if commas && journalOnly.MatchString(text) || strings.HasPrefix(text, "In ") && meetingOnly.MatchString(text) {
		return "", text
	}
	for i := range min(len(text), longestTitle) {
		if endsTitle(text, i, commas && !s.quoted) {
			if text[i] == '?' || text[i] == '!' {
				i++
			}
			return trimTitle(text[:i]), text[i:]
		}
	}
	if len(text) > longestTitle {
		return "", text
	}
	return trimTitle(text), ""
}

// journalOnly fits the physicists' "Phys. Rev. B 12, 345 (2001)", which gives no title.
var journalOnly = pattern.MustCompile(`^(?:\p{Lu}\pL{0,7}\. ){1,5}(?:\p{Lu}\pL* ){0,2}\d+, \d+ \(|^\p{Lu}\pL+ \d+, \d+ \(`)

// meetingOnly fits a paper that is cited by its meeting and pages alone.
var meetingOnly = pattern.MustCompile(`^In (?:\S+ ){0,3}(?:Proc\.|Proceedings|Conference|Advances in)`)

func trimTitle(title string) string {
	title = strings.Trim(title, " .,;:")
	if layout.Letters(title) < 2 {
		return ""
	}
	return title
}

var quotes = []struct{ opening, closing string }{
	{"“", "”"}, {`"`, `"`}, {"‘‘", "’’"}, {"``", "''"}, {"”", "”"}, {"‘", "’"}, {"'", "'"}, {"«", "»"}, {"„", "“"}, {"“", `"`},
}

func opensQuote(text string) bool {
	for _, q := range quotes {
		if strings.HasPrefix(text, q.opening) {
			return true
		}
	}
	return false
}

// cutQuoted ends a title at the first closing mark that has punctuation beside it, since a title may quote something itself.
func (s style) cutQuoted(text string) (title, source string, found bool) {
	for _, q := range quotes {
		inner, opens := strings.CutPrefix(text, q.opening)
		if !opens {
			continue
		}
		for i := 1; i < min(len(inner), longestTitle); i++ {
			after, closes := strings.CutPrefix(inner[i:], q.closing)
			if closes && s.closesTitle(inner[:i], after, q.opening) {
				return inner[:i], after, true
			}
		}
		if title, source, found = strings.Cut(inner, q.closing); found && s.quoted {
			return title, source, true
		}
	}
	return "", "", false
}

func (s style) closesTitle(title, after, opening string) bool {
	nested := opening == "“" && strings.Count(title, "“") > strings.Count(title, "”")
	last := strings.TrimRight(title, " ")
	switch {
	case nested:
		return false
	case after == "", strings.HasSuffix(last, ","), strings.HasSuffix(last, "."), after[0] == ',', after[0] == '.':
		return true
	}
	return s.quoted && after[0] == ' ' && (strings.HasSuffix(last, "?") || strings.HasSuffix(last, "!") || strings.HasPrefix(after, " in "))
}

var (
	// sourceStart fits what can only be the start of a source, whatever stands before it.
	sourceStart = pattern.MustCompile(`^(?:\(?https?:|\((?:Ph\.? ?D|Master)|www\.|URL[: ]|` +
		`(?i:doi:|\(?arxiv(?::| preprint| e-print| \d{4}))|Available (?:at|from|online)|` +
		`\[(?:[A-Z]|[A-Z]{2}/OL|Online|Internet)\]|In: |In Proc)`)
	// closingDate fits a date that no more of the title follows.
	closingDate = pattern.MustCompile(`^(?:[,;] (?:\p{Lu}\pL{2,8}\.? |\d\d? )?(?:19|20)\d\d[a-z]?|` +
		` \((?:[^()]{2,40}, )?(?:19|20)\d\d[a-z]?\))(?:[.,;]|$| http| arXiv| URL| [\d, ]+$)`)
	commaSource = pattern.MustCompile(`^, (?:[Ii]n:|[Ii]n (?:Proc|Adv|Int|IEEE|\d+(?:st|nd|rd|th) )|` +
		`[Vv]ol\.|[Vv]olume \d|pp\.|pages \d|ser\.|(?i:tech\. rep|ph\.? ?d\.? thesis|master’s thesis)|` +
		`(?:\d+(?:st|nd|rd|th)|first|second|third) [Ee]d|IEEE Trans|(?:The |International )?Journal of|Proceedings of)`)
)

// endsTitle reports whether the title ends before a byte.
func endsTitle(text string, i int, commas bool) bool {
	rest := text[i:]
	switch text[i] {
	case '.':
		return isFullStop(text[:i], rest[1:])
	case '?', '!':
		return strings.HasPrefix(rest[1:], " ") && opensSource(rest[2:]) || strings.HasPrefix(rest[1:], ", ")
	case ',', ';':
		return closingDate.MatchString(rest) || commaSource.MatchString(rest) || commas && opensSourceAfterComma(rest[1:])
	case ' ':
		return strings.HasPrefix(rest, " (") && closingDate.MatchString(rest)
	}
	startsWord := i == 0 || text[i-1] == ' ' || text[i] == '['
	return startsWord && strings.IndexByte("(hwUdDaA[I", text[i]) >= 0 && sourceStart.MatchString(rest)
}

var abbreviations = token.Set("vs Vs v.s v e.g i.e St Dr Mr Mrs Ms No no al U.S u.s Inc approx w.r.t a.k.a")

// lowerSubtitle fits the rest of a name such as "Zorb.int8(): a title", into which a bibliography program has put a space.
var lowerSubtitle = pattern.MustCompile(`^ [\p{Ll}\d]+(?: ?\(\))?: `)

// restOfVersion fits the same in "Zorb2.5 technical report".
var restOfVersion = pattern.MustCompile(`^ \d(?:-\pL|: | \p{Ll})`)

func isFullStop(before, after string) bool {
	if after != "" && after[0] != ' ' {
		return strings.HasPrefix(after, "In ") || strings.HasPrefix(after, "arXiv")
	}
	if strings.HasSuffix(before, "..") || strings.HasSuffix(before, ". ") || strings.HasPrefix(after, " .") { // an ellipsis
		return false
	}
	last := strings.TrimLeft(before[strings.LastIndexByte(before, ' ')+1:], "(")
	numbering := last == before && strings.Trim(last, digits) == ""
	endsInDigit := strings.TrimRight(last, digits) != last
	withinName := last == before && lowerSubtitle.MatchString(after) || endsInDigit && restOfVersion.MatchString(after)
	return !abbreviations[last] && !numbering && !withinName || strings.HasPrefix(after, " In ")
}

var (
	venueWord = pattern.MustCompile(`\b(?:Proc|Proceedings|Conference|Conf|Journal|Transactions|Trans|Workshop|Symposium|Advances in|` +
		`IEEE|ACM|CoRR|Press|Springer|Wiley|Elsevier|Tech|Technical [Rr]eport|[Tt]hesis|Ph\.?D)\b`)
	volumeAfter = pattern.MustCompile(`^[^.,]{2,80}?[ ,]+(?:vol\. )?\(?\d+[ ,:;().]`)
	shortened   = pattern.MustCompile(`^(?:\p{Lu}\pL* ){0,2}\p{Lu}\pL{0,10}\.(?:,| \p{Lu}| \(?\d)`)
	inVenue     = pattern.MustCompile(`^In[: ] ?[\p{Lu}\d]`)
)

// opensSource tells the source after a title's question mark from its subtitle.
func opensSource(text string) bool {
	if sourceStart.MatchString(text) || inVenue.MatchString(text) {
		return true
	}
	first, _ := utf8.DecodeRuneInString(text)
	sentence, more, _ := strings.Cut(text, ". ")
	if unicode.IsLower(first) || inVenue.MatchString(more) && !venueWord.MatchString(sentence) {
		return false
	}
	return venueWord.MatchString(sentence) || shortened.MatchString(text) || volumeAfter.MatchString(text) && !isDatedSubtitle(sentence) ||
		unicode.IsDigit(first) || first == '('
}

// isDatedSubtitle fits "A study of zorbs, 2021", where a year but no volume follows many words.
func isDatedSubtitle(sentence string) bool {
	const longestVenue = 3 // words
	words, after, _ := strings.Cut(sentence, ", ")
	return len(strings.Fields(words)) > longestVenue && !strings.ContainsAny(words, digits) && closingDate.MatchString(", "+after)
}

// opensSourceAfterComma tells the comma before a journal or publisher from those within a title.
func opensSourceAfterComma(text string) bool {
	text = strings.TrimPrefix(text, " ")
	first, _ := utf8.DecodeRuneInString(text)
	if unicode.IsLower(first) {
		return strings.HasPrefix(text, "in ") && inVenue.MatchString("I"+text[1:]) || sourceStart.MatchString(text)
	}
	part, _, _ := strings.Cut(text, ", ")
	return unicode.IsUpper(first) && (venueWord.MatchString(part) || shortened.MatchString(text) || volumeAfter.MatchString(text))
}
