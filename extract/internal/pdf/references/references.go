// Package references reads the reference lists of a PDF, and links citations to them.
package references

import (
	"math"
	"regexp"
	"slices"
	"strconv"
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

var refsHead = regexp.MustCompile(`(?i)^[\dIVX.]*(bibliographical)?(references?|bibliography|literaturecited)[.:]?$`)

// List is a paper's references, and its other lines.
type List struct {
	References    []doc.Reference
	Before, After []layout.Line // the main text, and the annex
	// Text makes one text of lines, with its citations, pages and formulas.
	Text func([]layout.Line) doc.Text
}

// Read finds the reference lists among a paper's lines.
func Read(pages *layout.Document, lines []layout.Line) List {
	y := &reader{Document: &doc.Document{}, pages: pages}
	before, list, after := y.partReferences(lines)
	c := y.readReferences(list, before)
	text := func(lines []layout.Line) doc.Text {
		t := c.text(y.join(lines))
		if len(lines) > 0 {
			t.Pages = []doc.PageStart{{Page: lines[0].Page}}
		}
		return t
	}
	return List{References: y.References, Before: before, After: after, Text: text}
}

// partReferences cuts the lines at the heading of the references, and at the next heading after it.
func (y *reader) partReferences(lines []layout.Line) (body, references, annex []layout.Line) {
	start, most := -1, -1
	for i, l := range lines {
		if len(l.Text) > 40 || !refsHead.MatchString(strings.ReplaceAll(plain(l.Text), " ", "")) {
			continue
		}
		years := 0 // the word can also head a column of a table
		for _, next := range lines[i:min(len(lines), i+25)] {
			years += min(1, ident.Year(next.Text))
		}
		if strings.EqualFold(plain(l.Text), "reference") { // in the singular it is more often a figure's legend
			years = min(years, 1)
		}
		if _, _, is := heading.Of(y.pages, l); (is || l.Bold) && years > most && most < 4 {
			start, most = i, years
		}
	}
	if start < 0 { // some journals print no heading
		for i, l := range lines {
			if strings.HasPrefix(l.Text, "[1] ") && i > len(lines)/2 {
				return lines[:i], lines[i:], nil
			}
		}
		return lines, nil, nil
	}
	body, references = lines[:start], lines[start+1:]
	end := slices.IndexFunc(references, func(l layout.Line) bool {
		number, words, is := heading.Of(y.pages, l)
		return is && (l.Bold || l.Largest > y.pages.Body.Size+0.7 || number == "" && heading.Usual.MatchString(words))
	})
	if end < 0 {
		return body, references, nil
	}
	return body, references[:end], references[end:]
}

var entryLabel = regexp.MustCompile(`^(?:\[([^\]]{1,40})\]|(\d{1,3})\.\s|` + layout.Raise + `(\d{1,3})` + layout.Level + `)\s*`)

// splitEntries cuts the list at its labels or, without any, where a layout.Line hangs out or follows a gap.
func splitEntries(lines []layout.Line) (entries [][]layout.Line) {
	if len(lines) == 0 {
		return nil
	}
	labelled, size := entryLabel.MatchString(lines[0].Text), lines[0].Largest
	lines = slices.DeleteFunc(slices.Clone(lines), func(l layout.Line) bool { return l.Largest != 0 && math.Abs(l.Largest-size) > 1.5 })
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

func opensEntry(lines []layout.Line, i int) bool {
	l, before := lines[i], lines[i-1]
	further, nearer := 0, 0
	for _, other := range lines[max(0, i-12):min(len(lines), i+12)] {
		if shift := other.Left - l.Left; other.Page == l.Page && shift > 4 && shift < 40 {
			further++
		} else if other.Page == l.Page && shift < -4 && shift > -40 {
			nearer++
		}
	}
	if further+nearer > 0 {
		return further > nearer
	}
	return strings.HasSuffix(before.Text, ".") && (!before.Precedes(l) || l.Middle()-before.Middle() > 1.35*l.Size || before.Width() < 0.8*l.Width())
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

func (y *reader) readReferences(lines, body []layout.Line) *citer {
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
