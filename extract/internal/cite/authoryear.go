package cite

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/text/names"
)

const (
	yearDigits = 4
	// longestNames is the most bytes before a year that are read as names: APA spells out up to five.
	longestNames = 120
)

// date is the "2015b" of a citation.
type date struct {
	year   int
	letter string
}

// nameWord is a word before a year that may be an author's name.
type nameWord struct {
	start    int
	folded   string
	joined   bool // "and", "&" or a comma parts it from the word before
	afterAnd bool
}

// citedNames is what stands before a year.
type citedNames struct {
	words []nameWord
	etAl  bool
}

// byAuthorAndYear finds "(Doe et al., 2019a,b; Roe and Poe 2020)" and "Doe's (2019)". It looks back from each year.
func (x *Index) byAuthorAndYear(text string) (cites []doc.Cite) {
	taken := 0
	for i := 0; i < len(text); i++ {
		if text[i] != '1' && text[i] != '2' || i > 0 && !strings.ContainsAny(text[i-1:i], " ([,") {
			continue
		}
		dates, end := readDates(text, i)
		if dates == nil {
			continue
		}
		cited := namesBefore(text, max(taken, i-longestNames), i)
		if start, references := x.byNames(cited, dates); references != nil && (cited.etAl || isSetOff(text, i, end)) {
			at := withBrackets(text, doc.Span{Start: start, End: end})
			at.Start = max(at.Start, taken)
			cites = appendCites(cites, at, references)
			taken = at.End
		}
		i = end - 1
	}
	return cites
}

// readDates reads "2019a,b, 2020".
func readDates(text string, start int) (dates []date, end int) {
	for at := start; ; {
		d, next := readDate(text, at)
		if next == at || d.year == 0 && (dates == nil || dates[len(dates)-1].letter == "") {
			return dates, end
		}
		if d.year == 0 {
			d.year = dates[len(dates)-1].year
		}
		dates = append(dates, d)
		end = next
		if end == len(text) || !isListMark(rune(text[end])) {
			return dates, end
		}
		if at = end + 1; at < len(text) && text[at] == ' ' {
			at++
		}
	}
}

// readDate reads a year, a year and a letter, or a letter alone.
func readDate(text string, start int) (d date, end int) {
	end = start
	if rest := text[start:]; len(rest) >= yearDigits && (rest[:2] == "19" || rest[:2] == "20" || rest[:2] == "18") {
		if d.year, _ = strconv.Atoi(rest[:yearDigits]); d.year > 0 {
			end += yearDigits
		}
	}
	if end < len(text) && 'a' <= text[end] && text[end] <= 'z' {
		d.letter = text[end : end+1]
		end++
	}
	endings := ")];,"
	if d.year > 0 {
		endings += " .:"
	}
	if end < len(text) && !strings.ContainsAny(text[end:end+1], endings) {
		return date{}, start
	}
	return d, end
}

// isSetOff tells "(Doe 2019)" and "Doe (2019)" from a name with a year in it, as in "the Zorb 2019 challenge".
func isSetOff(text string, start, end int) bool {
	before := strings.TrimRight(text[:start], " ")
	return strings.HasSuffix(before, "(") || strings.HasSuffix(before, "[") || strings.HasSuffix(before, ",") ||
		end < len(text) && strings.ContainsAny(text[end:end+1], ")];,")
}

func withBrackets(text string, at doc.Span) doc.Span {
	if at.Start > 0 && strings.ContainsAny(text[at.Start-1:at.Start], "([") {
		at.Start--
	}
	if at.End < len(text) && strings.ContainsAny(text[at.End:at.End+1], ")];") {
		at.End++
	}
	return at
}

var othersEnding = []string{"et al.", "et al", "et. al.", "et. al", "et.al.", "etal.", "and colleagues", "and others"}

// namesBefore reads the capitalised words that lead up to a year.
func namesBefore(text string, from, year int) (cited citedNames) {
	before := strings.TrimRight(text[from:year], " ,([")
	before = strings.TrimSuffix(strings.TrimSuffix(before, "’s"), "'s")
	for _, ending := range othersEnding {
		if rest, found := strings.CutSuffix(before, ending); found {
			before = strings.TrimRight(rest, " ,")
			cited.etAl = true
			break
		}
	}
	for before != "" {
		start := strings.LastIndexAny(before, " ([;,") + 1
		word := before[start:]
		if !isNameWord(word, len(cited.words) == 0) {
			break
		}
		w := nameWord{start: from + start, folded: names.Fold(word)}
		before, w.joined = cutJoint(before[:start])
		w.afterAnd = strings.ContainsAny(text[from+len(before):w.start], "a&")
		if !person.IsSuffix(w.folded) || w.joined || before == "" {
			cited.words = append(cited.words, w)
		}
	}
	slices.Reverse(cited.words)
	return cited
}

// isNameWord lets the word next to the year be in lower case, as some organisations are.
func isNameWord(word string, last bool) bool {
	const initial = len("J.-P.")
	if word == "" || strings.ContainsAny(word, ")]:") || strings.HasSuffix(word, ".") && len(word) > initial && !last {
		return false
	}
	return last || person.IsParticle(word) || strings.IndexFunc(word, unicode.IsUpper) >= 0
}

func cutJoint(before string) (rest string, joined bool) {
	before = strings.TrimRight(before, " ")
	rest = strings.TrimSuffix(strings.TrimSuffix(before, " and"), " &")
	rest = strings.TrimSuffix(rest, ",")
	return rest, rest != before
}

// byNames returns the references for some names and dates, and where the names start.
// A citation with "et al." that fits no entry leads to None.
func (x *Index) byNames(cited citedNames, dates []date) (start int, references []int) {
	for first := range cited.words {
		references = nil
		start = -1
		for _, d := range dates {
			entries := x.entriesFor(cited.words[first:], d.year)
			if first > 0 && !cited.words[first].joined {
				entries = narrow(entries, func(e Entry) bool { return hasGivenName(e, cited.words[first-1].folded) })
			}
			references = append(references, choose(entries, cited.words[first:], cited.etAl, d.letter))
			if len(entries) > 0 {
				start = startOfName(cited.words[:first+1], entries[0])
			}
		}
		if start >= 0 && !isSecondAuthor(cited, first) {
			return start, references
		}
	}
	if !cited.etAl || len(cited.words) == 0 {
		return 0, nil
	}
	return cited.words[len(cited.words)-1].start, []int{doc.None}
}

// isSecondAuthor keeps "Doe and Roe (2019)" from a work by Roe alone. After "Zorb and Roe et al." the name is a first one.
func isSecondAuthor(cited citedNames, at int) bool {
	return at > 0 && !cited.etAl && at == len(cited.words)-1 && cited.words[at].afterAnd
}

// entriesFor returns the entries of a year whose first author is the first word, and which have the other words among their authors.
func (x *Index) entriesFor(words []nameWord, year int) (fitting []Entry) {
	key := authorAndYear{surname: words[0].folded, year: year}
	for _, e := range x.dated[key] {
		if hasAuthors(e, words[1:]) {
			fitting = append(fitting, e)
		}
	}
	for _, other := range x.others {
		if fitting == nil && other.dated[key] != nil {
			fitting = slices.DeleteFunc(slices.Clone(other.dated[key]), func(e Entry) bool { return !hasAuthors(e, words[1:]) })
		}
	}
	return fitting
}

// mostCitedAuthors is how many authors a citation names at most.
const mostCitedAuthors = 6

func hasAuthors(e Entry, words []nameWord) bool {
	if len(words) == 0 {
		return true
	}
	others := names.Fold(strings.Join(e.Authors[1:min(len(e.Authors), mostCitedAuthors)], ""))
	return !slices.ContainsFunc(words, func(w nameWord) bool { return !strings.Contains(others, w.folded) })
}

// hasGivenName tells namesakes apart by the word before the surname, as in "A. Doe" and "Zorb Team".
func hasGivenName(e Entry, word string) bool {
	name := names.Words(e.Authors[0])
	return slices.Contains(name, word) || len(word) == 1 && len(name) > 1 && strings.HasPrefix(name[0], word)
}

// startOfName takes in the "van der" before a surname.
func startOfName(words []nameWord, e Entry) int {
	at := len(words) - 1
	if at == 0 {
		return words[0].start
	}
	name := names.Words(e.Authors[0])
	for at > 0 && !words[at].joined && (person.IsParticle(words[at-1].folded) || slices.Contains(name, words[at-1].folded)) {
		at--
	}
	return words[at].start
}

// choose tells namesakes apart by their letter and their number of authors. It returns None if that leaves several.
func choose(entries []Entry, words []nameWord, etAl bool, letter string) int {
	named := 1
	for _, w := range words[1:] {
		if w.joined {
			named++
		}
	}
	entries = narrow(entries, func(e Entry) bool { return e.Letter == letter })
	entries = narrow(entries, func(e Entry) bool {
		if etAl {
			return e.EtAl || len(e.Authors) > 2
		}
		return !e.EtAl && len(e.Authors) == named
	})
	if len(entries) > 1 && letter != "" && int(letter[0]-'a') < len(entries) && !slices.ContainsFunc(entries, hasLetter) {
		return entries[letter[0]-'a'].Reference // some styles print no letters in the list, but give them in its order
	}
	if len(entries) != 1 || entries[0].Letter != letter && entries[0].Letter != "" && letter != "" {
		return doc.None
	}
	return entries[0].Reference
}

func hasLetter(e Entry) bool { return e.Letter != "" }

// narrow keeps the entries that fit, unless none does.
func narrow(entries []Entry, fits func(Entry) bool) []Entry {
	if len(entries) < 2 || !slices.ContainsFunc(entries, fits) {
		return entries
	}
	return slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return !fits(e) })
}
