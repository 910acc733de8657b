package doc

import (
	"html"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/markergraph/markergraph/internal/text/pattern"
)

// Clean gives text one spelling: entities that were escaped twice are resolved, ligatures are
// parted, invisible characters go, and white space becomes single spaces.
func Clean(s string) string {
	if isPlain(s) { // as most text is, and much quicker to see
		return strings.TrimSpace(s)
	}
	if strings.Contains(s, "&") && strings.Contains(s, ";") {
		s = entity.ReplaceAllStringFunc(s, html.UnescapeString)
	}
	s = strings.Map(func(r rune) rune {
		switch {
		case ' ' <= r && r <= '~':
			return r
		case unicode.IsControl(r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		case r == '\u2010' || r == '\u2011': // the typographic hyphens
			return '-'
		}
		return r
	}, norm.NFKC.String(s))
	return strings.Join(strings.Fields(s), " ")
}

// isPlain reports whether a text is printable ASCII, with no entity and no two spaces in a row.
func isPlain(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' || s[i] == '&' {
			return false
		}
	}
	return !strings.Contains(s, "  ")
}

var entity = pattern.MustCompile(`&(apos|quot|amp|lt|gt|#\d+);`)

// The running heads that stand above a title. Their lengths keep a match from running on into the title.
const (
	sentTo = `(accepted (by|to|for publication in) |submitted to )?`

	// "Published as a conference paper at ICLR 2015"
	statusHead = `(published|accepted|under review|submitted|to appear|appearing|presented|workshop track)\b.{0,70}?\b(19|20)\d\d\b\)?`
	// "JOURNAL OF LATEX CLASS FILES, VOL. 14, NO. 8, AUGUST 2015 1", which ends in the page's number
	issueHead = sentTo + `(ieee|journal of l ?a ?t ?e ?x)\b.{0,90}?\b(vol|no)\b.{0,40}?\b((19|20)\d\d|x{4})\b( \d{1,2}\b)?`
	// "IEEE TRANSACTIONS ON ROBOTICS 1"
	transactionsHead = sentTo + `ieee trans[a-z .,&]{5,70}? \d{1,2}\b`
	// "Preprint. Under review."
	draftHead = `(a )?preprint\b[.:]?( under review\.| work in progress\.)?|technical report[.:]|under review[.:]`

	furniture = `virtual event|untitled|abstract|introduction|anonymous\b.*|supplementary materials?|acm reference format|\d*`
)

var (
	banner    = pattern.MustCompile(`(?i)^\W*(` + statusHead + `|` + issueHead + `|` + transactionsHead + `|` + draftHead + `)[ .,:;-]*`)
	junkTitle = pattern.MustCompile(`(?i)^\W*(` + furniture + `)\W*$`)
)

// CutBanner parts a title from the running head that was read as its beginning.
// A title that is only page furniture comes back empty.
func CutBanner(raw string) (title, head string) {
	head = banner.FindString(raw)
	title = strings.TrimRight(raw[len(head):], " *†‡")
	if junkTitle.MatchString(title) {
		title = ""
	}
	return title, strings.TrimSpace(head)
}
