package pdf

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/biblio/ident"
)

var entryLabel = regexp.MustCompile(`^(?:\[([^\]]{1,40})\]|(\d{1,3})\.\s|` + raised + `(\d{1,3})` + level + `)\s*`)

// splitEntries cuts the list at its labels or, without any, where a line hangs out or follows a gap.
func splitEntries(lines []line) (entries [][]line) {
	if len(lines) == 0 {
		return nil
	}
	labelled, size := entryLabel.MatchString(lines[0].Text), lines[0].largest
	lines = slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return l.largest != 0 && math.Abs(l.largest-size) > 1.5 })
	for i, l := range lines {
		starts := i == 0
		if m := entryLabel.FindStringSubmatch(l.Text); labelled {
			starts = starts || m != nil && (m[2] == "" || m[2] == strconv.Itoa(len(entries)+1))
		} else if !starts {
			starts = opensEntry(lines, i)
		}
		if starts {
			entries = append(entries, nil)
		}
		entries[len(entries)-1] = append(entries[len(entries)-1], l)
	}
	return entries
}

func opensEntry(lines []line, i int) bool {
	l, before := lines[i], lines[i-1]
	further, nearer := 0, 0
	for _, other := range lines[max(0, i-12):min(len(lines), i+12)] {
		if shift := other.Left - l.Left; other.page == l.page && shift > 4 && shift < 40 {
			further++
		} else if other.page == l.page && shift < -4 && shift > -40 {
			nearer++
		}
	}
	if further+nearer > 0 {
		return further > nearer
	}
	return strings.HasSuffix(before.Text, ".") && (!follows(before, l) || l.middle()-before.middle() > 1.35*l.Size || before.width() < 0.8*l.width())
}

const (
	initials = `(?:\p{Lu}\p{Ll}?\.(?:[ -]{0,2}\pL\.)*)`
	surname  = `(?:(?:(?i:v[ao]n|de[rnl]?|d[aiu]|dos|l[ae]|el) )*\p{Lu}[\pL'’-]+(?: \p{Lu}[\pL'’-]+)?)`
	between  = `(?:[,;] (?:and |& )?| and | & )`
	others   = `(?:[,;]? (?:and )?(?:et al\.?|others))?`
)

var (
	surnameFirst = regexp.MustCompile(`^` + surname + `, ` + initials + `(?:` + between + surname + `, ` + initials + `)*` + others)
	initialFirst = regexp.MustCompile(`^` + initials + ` ?` + surname + `(?:` + between + initials + ` ?` + surname + `)*` + others + `[,.:]`)
	vancouver    = regexp.MustCompile(`^` + surname + ` \p{Lu}{1,3}(?:, ` + surname + ` \p{Lu}{1,3})*` + others + `(?:[.:]| \()`)
	inverted     = regexp.MustCompile(`(` + surname + `),? (` + initials + `|\p{Lu}{1,3}\b)`)
	yearFirst    = regexp.MustCompile(`^(.{3,900}?)[.,]? \(?((?:19|20)\d\d[a-z]?)\)?[.,:]? (\S.{10,})`)
	fullStop     = regexp.MustCompile(`(?:[\pL\d)\]+]{2}|\p{Ll})\.(?: |$)`)
	titleEnd     = regexp.MustCompile(`\.(?: |$)|[?!] (?:In|arXiv|Proc|CoRR|Journal|IEEE|ACM|Trans)|, (?:[Ii]n:? |arXiv|Proc|vol\.|(?:19|20)\d\d\b)| \((?:19|20)\d\d\)`)
	quoted       = regexp.MustCompile(`^[“"]([^”"]+)[”"]`)
	lowerWords   = regexp.MustCompile(` \p{Ll}{4,} .*\b\p{Ll}{4,}\b`)
	lastYear     = regexp.MustCompile(`^.*[ (,]((?:19|20)\d\d[a-z]?)(?:[.,);]| |$)`)
	nameBreak    = regexp.MustCompile(between)
	abbreviated  = strings.NewReplacer(" vs. ", " vs ", " v.s. ", " vs ", "e.g. ", "e.g., ")
)

// parseReference reads an entry in any of the common styles. It also returns its year with any letter, as in 2015a.
func parseReference(entry string) (r doc.Reference, dated string) {
	entry = abbreviated.Replace(entry[:min(len(entry), 2000)])
	r.DOI, r.ArXiv = ident.DOI(entry), ident.ArXiv(entry)
	authors, rest := "", entry
	if m := yearFirst.FindStringSubmatch(entry); m != nil && !lowerWords.MatchString(m[1]) && !strings.ContainsAny(m[1], `:“"`) && !fullStop.MatchString(m[1]+"x") {
		authors, dated, rest = m[1], m[2], m[3]
	} else {
		end := max(len(surnameFirst.FindString(entry)), len(initialFirst.FindString(entry)), len(vancouver.FindString(entry)))
		if stop := fullStop.FindStringIndex(entry); end == 0 && stop != nil {
			end = stop[1]
		}
		if quote := strings.Index(entry, "“"); quote > 2 && strings.ContainsAny(entry[quote-2:quote], ",.") && !lowerWords.MatchString(entry[:quote]) {
			end = quote
		}
		authors, rest = entry[:end], strings.TrimLeft(entry[end:], " .,:")
		if m := yearFirst.FindStringSubmatch("xxx " + rest); m != nil && m[1] == "xxx" {
			dated, rest = m[2], m[3]
		} else if m := lastYear.FindStringSubmatch(rest); m != nil {
			dated = m[1]
		}
	}
	r.Authors, r.Year = parseAuthors(authors), ident.Year(dated[:min(4, len(dated))])
	end := len(rest)
	if m := quoted.FindString(rest); m != "" && (strings.ContainsAny(m[len(m)-min(len(m), 4):], ",.?") || strings.IndexAny(rest[len(m):], ",.") == 0) {
		end = len(m)
	} else if at := titleEnd.FindStringIndex(rest); at != nil {
		end = at[0]
	}
	if comma := strings.Index(rest[:end], ", "); comma > 20 && strings.HasSuffix(authors, ",") && !quoted.MatchString(rest) {
		end = comma // a style that parts everything with commas
	}
	r.Title, r.Venue = strings.Trim(rest[:end], ` .,“”"`), strings.Trim(rest[end:], " .,?!")
	return r, dated
}

func parseAuthors(list string) (authors []string) {
	if surnameFirst.MatchString(list+".") || vancouver.MatchString(list+".") {
		for _, m := range inverted.FindAllStringSubmatch(list+".", -1) {
			authors = append(authors, m[2]+" "+m[1])
		}
		return authors
	}
	for _, name := range nameBreak.Split(list, -1) {
		if name = strings.TrimSpace(strings.TrimSuffix(strings.Trim(name, " .,:"), "et al")); len(name) > 2 && name != "others" && len(name) < 60 {
			authors = append(authors, name)
		}
	}
	return authors
}

func (y *layout) readReferences(lines, body []line) *citer {
	c := &citer{labels: map[string]int{}, dated: map[string][]int{}}
	for i, entry := range splitEntries(lines) {
		text := y.join(entry)
		if m := entryLabel.FindStringSubmatch(text); m != nil {
			text, c.labels[m[1]+m[2]+m[3]] = text[len(m[0]):], i
		}
		r, dated := parseReference(plain(text))
		y.References = append(y.References, r)
		c.add(r, dated)
	}
	bracketed, lifted := 0, 0
	for _, l := range body {
		bracketed, lifted = bracketed+len(brackets.FindAllString(l.Text, -1)), lifted+len(raisedNumbers.FindAllString(l.Text, -1))
	}
	_, isNumbered := c.labels["1"]
	c.superscripts = isNumbered && lifted > 2*bracketed
	return c
}
