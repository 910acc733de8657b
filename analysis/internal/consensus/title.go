package consensus

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/markergraph/markergraph/internal/biblio/metadata"
	"github.com/markergraph/markergraph/internal/biblio/title"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/text/token"
)

// corroborating is how many references make a spelling sure, among however many.
const corroborating = 3

// outlierShare is one in how many of a title's spellings must agree, for theirs to be more than a slip.
const outlierShare = 50

var (
	titleWord = pattern.MustCompile(`[\pL\d]+`)
	// mixedCase matches a word whose inner capitals were kept, and ordinaryWords a phrase that has none.
	mixedCase     = pattern.MustCompile(`[\pL\d]\p{Lu}`)
	ordinaryWords = pattern.MustCompile(`^\pL\p{Ll}*( \pL\p{Ll}*)*$`)
	smallWords    = token.Set("a an the of for in on to and or with by from at as via")
	// brokenVersion is how Google Scholar writes "Zorb2.5".
	brokenVersion = pattern.MustCompile(`(\pL\d)\. (\d)`)
	// footnoteMarks end the title on a first page.
	footnoteMarks = "*∗†‡ .,;"
	// straySigns are spaces within a name, and BibTeX's braces.
	straySigns = strings.NewReplacer(" : ", ": ", " ++", "++", "{", "", "}", "")
	// suspendedHyphen has lost its space: "intra-and inter-modal".
	suspendedHyphen = pattern.MustCompile(`((?:^| )\pL+)-((?:and|or) \pL+-)`)
	// preprintMarks stand under the title in common templates.
	preprintMarks = []string{" a preprint", " preprint"}
)

// title returns the linked title in its best spelling: the wording of most sources, with the capitals of those that kept them.
func (e Evidence) title() string {
	spellings := e.spellings()
	wordings, remains := counter[string]{}, map[string]bool{} // what would remain of those with accents or superscripts
	for spelling, n := range spellings {
		wording := strings.ToLower(spelling)
		wordings[wording] += n
		for _, less := range []string{damage(wording), norm.NFKC.String(wording)} {
			remains[less] = remains[less] || less != wording
		}
	}
	wording := wordings.best(func(w string) int {
		printed := e.Own != nil && !e.ByGrobid && w == strings.ToLower(tidyTitle(e.Own.Title))
		return 2*oneIf(printed) + oneIf(!Damaged(w) && !remains[w])
	})
	title := spellings.best(func(s string) int {
		if strings.ToLower(s) != wording {
			return -1
		}
		return e.rank(s)
	})
	if e.rank(title) == own || e.rank(title) == headline && len(e.References) >= corroborating { // these kept their capitals
		return e.withAgreedHyphens(withInnerCapitals(title, spellings), spellings)
	}
	title = withInnerCapitals(headlineCase(title, e.Sentences), spellings)
	return withNames(e.withAgreedHyphens(title, spellings), e.Names)
}

func (e Evidence) spellings() counter[string] {
	spellings, key := counter[string]{}, title.Key(e.Linked.Title)
	for _, s := range e.sources() {
		if title.Key(s.Title) == key || damage(s.Title) == damage(e.Linked.Title) {
			spellings.add(tidyTitle(s.Title))
		}
	}
	if e.Own != nil && spellings[tidyTitle(e.Own.Title)] > 0 { // no line's end has broken a word of it
		spellings[tidyTitle(e.Own.Title)] += corroborating - 1
	}
	if len(spellings) == 0 {
		spellings.add(tidyTitle(e.Linked.Title))
	}
	return spellings
}

func tidyTitle(title string) string {
	title = straySigns.Replace(strings.Join(strings.Fields(title), " "))
	title = withoutVenue(brokenVersion.ReplaceAllString(title, "$1.$2"))
	if before, after, found := strings.Cut(title, `"`); found && (strings.HasPrefix(after, " ") || !strings.Contains(after, `"`)) {
		title = strings.TrimSpace(before + strings.ReplaceAll(after, `"`, "")) // a quotation has lost a mark, or its spaces have moved
	}
	if strings.Contains(title, "-and ") || strings.Contains(title, "-or ") {
		title = suspendedHyphen.ReplaceAllString(title, "$1- $2")
	}
	for _, mark := range preprintMarks {
		if at := len(title) - len(mark); at > 0 && strings.EqualFold(title[at:], mark) {
			title = title[:at]
		}
	}
	if strings.Count(title, "(") == strings.Count(title, ")")+1 {
		title += ")"
	} else if !strings.Contains(title, "(") {
		title = strings.TrimSuffix(title, ")")
	}
	if strings.HasSuffix(title, " A*") {
		return title
	}
	return strings.TrimRight(title, footnoteMarks)
}

// withoutVenue cuts off the journal or the meeting, where that was read as a second sentence of the title.
func withoutVenue(text string) string {
	const shortestTitle = 14 // bytes; before that, a full stop ends an abbreviation
	if question, rest, found := strings.Cut(text, "? "); found && (metadata.Row{Venue: rest}).Preprint() {
		return question + "?"
	}
	at := strings.Index(text[min(len(text), shortestTitle):], ". ") + shortestTitle
	if at < shortestTitle || strings.HasSuffix(strings.ToLower(text[:at]), " vs") {
		return text
	}
	if rest := text[at+len(". "):]; isVenue(rest) || (metadata.Row{Venue: rest}).Preprint() {
		return text[:at]
	}
	return text
}

// The ways of capitalising a title, from the worst.
const (
	upperCase = iota
	everyWord
	sentence
	headline // as most papers print their titles
	own
)

// rank orders the ways of capitalising a title.
func (e Evidence) rank(title string) int {
	words := strings.Fields(title)
	lowered := func(word string) bool {
		return !smallWords[word] && len(word) > len("via") && unicode.IsLower([]rune(word)[0])
	}
	raised := 0
	for i, word := range words {
		raised += oneIf(i > 0 && smallWords[strings.ToLower(word)] && !smallWords[word] && !strings.HasSuffix(words[i-1], ":"))
	}
	switch {
	case allCapitals(title):
		return upperCase
	case e.Own != nil && title == tidyTitle(e.Own.Title):
		return own
	case slices.ContainsFunc(words[min(1, len(words)):], lowered):
		return sentence
	case raised > 0:
		return everyWord
	}
	return headline
}

// allCapitals allows for a name's small letters, as in "ViT: AN IMAGE IS WORTH...".
func allCapitals(title string) bool {
	const lowerShare = 10
	lower := 0
	for _, r := range title {
		lower += oneIf(unicode.IsLower(r))
	}
	return lower*lowerShare < capitals(title)
}

// hasInnerCapital is true of "SQuAD" and "3D", which no style of bibliography makes of a word.
func hasInnerCapital(word string) bool {
	return strings.ContainsFunc(string([]rune(word)[1:]), unicode.IsUpper)
}

// withInnerCapitals gives each word the inner capitals that other spellings of the title have at its place.
func withInnerCapitals(title string, spellings counter[string]) string {
	words := titleWord.FindAllString(title, -1)
	counters, total := make([]counter[string], len(words)), 0
	for i := range counters {
		counters[i] = counter[string]{}
	}
	for spelling, n := range spellings {
		total += n
		for i, word := range titleWord.FindAllString(spelling, len(words)) {
			if strings.EqualFold(word, words[i]) && hasInnerCapital(word) && !allCapitals(spelling) {
				counters[i][word] += n
			}
		}
	}
	at := -1
	return titleWord.ReplaceAllStringFunc(title, func(word string) string {
		at++
		if usual := counters[at].mostCommon(); usual != "" && counters[at][usual]*outlierShare >= total {
			return usual
		}
		return word
	})
}

// withNames spells a name as papers do in their text, where every reference has lowered it: "Hotpotqa" becomes HotpotQA.
// Of the spellings of one name, the first that the title holds counts.
func withNames(title string, spelled []string) string {
	settled := map[string]bool{}
	for _, name := range spelled {
		name, _, _ = strings.Cut(name, " (") // what tells it from a namesake
		pattern, err := regexp.Compile(`(?i)(?:^|[^\pL\d])(` + regexp.QuoteMeta(name) + `)(?:[^\pL\d]|$)`)
		if err != nil || name == "" || isHeading(name) || settled[names.Fold(name)] {
			continue
		}
		at := pattern.FindStringSubmatchIndex(title)
		if at == nil {
			continue
		}
		settled[names.Fold(name)] = true
		if found := title[at[2]:at[3]]; capitals(name) > capitals(found) && !mixedCase.MatchString(found) && !ordinaryWords.MatchString(name) {
			title = title[:at[2]] + name + title[at[3]:]
		}
	}
	return title
}

// isHeading is true of several long words in capitals, which were taken from a heading.
func isHeading(name string) bool {
	const longestName = len("WIDER KITES")
	return len(name) > longestName && strings.Contains(name, " ") && allCapitals(name)
}

func capitals(text string) (n int) {
	for _, r := range text {
		n += oneIf(unicode.IsUpper(r))
	}
	return n
}
