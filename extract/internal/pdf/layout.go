package pdf

import (
	"errors"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/biblio/ident"
)

// layout is a paper's lines, on their way into a document.
type layout struct {
	doc.Document
	body, column float64         // the usual size of type, and the usual width of a line
	compounds    map[string]bool // words that have a hyphen even within a line
	cite         *citer
}

var compound = regexp.MustCompile(`\pL+-\pL+`)

func layOut(pages [][]run) (*doc.Document, error) {
	paged, letters := make([][]line, len(pages)), 0
	y, sizes, widths := &layout{compounds: map[string]bool{}}, map[float64]int{}, map[float64]int{}
	for i, runs := range pages {
		paged[i] = inReadingOrder(linesOf(runs, i))
		for _, l := range paged[i] {
			letters += countLetters(l.Text)
			sizes[math.Round(2*l.Size)/2] += len(l.Text) * max(1, 8-i) // later pages are references
			widths[math.Round(l.width()/10)*10] += len(l.Text)
			for _, word := range compound.FindAllString(l.Text, -1) {
				y.compounds[strings.ToLower(word)] = true
			}
		}
	}
	if letters < 100+20*len(pages) {
		return nil, errors.New("the PDF has no text: it is a scan; run OCR on it first")
	}
	y.body, y.column = commonest(sizes), commonest(widths)
	lines, notes := withoutFurniture(paged)
	for _, note := range notes {
		if id := ident.ArXiv(note); id != "" {
			y.ArXiv = id
		} else {
			y.Notes = append(y.Notes, plain(note))
		}
	}
	body, references, annex := y.partReferences(y.readHeader(lines))
	y.cite = y.readReferences(references, body)
	y.readBody(body, false)
	y.readBody(annex, true)
	return &y.Document, nil
}

func countLetters(s string) (n int) {
	for _, r := range s {
		if unicode.IsLetter(r) {
			n++
		}
	}
	return n
}

func commonest(counts map[float64]int) float64 {
	return slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b float64) int { return counts[a] - counts[b] })
}

var superscript = regexp.MustCompile(raised + "[^" + level + "]*" + level)

func plain(s string) string { return doc.Clean(superscript.ReplaceAllString(s, " ")) }

// join makes one text of lines. A word that was broken keeps its hyphen only if it is a compound.
func (y *layout) join(lines []line) string {
	var text strings.Builder
	for i, l := range lines {
		before, broken := strings.CutSuffix(strings.TrimSuffix(l.Text, hyphen)+map[bool]string{true: "-"}[strings.HasSuffix(l.Text, hyphen)], "-")
		text.WriteString(strings.ReplaceAll(before, hyphen, ""))
		if !broken || i+1 == len(lines) {
			text.WriteString(" ")
			continue
		}
		notLetter := func(r rune) bool { return !unicode.IsLetter(r) }
		first, second := before[len(strings.TrimRightFunc(before, unicode.IsLetter)):], lines[i+1].Text
		if end := strings.IndexFunc(second, notLetter); end >= 0 {
			second = second[:end]
		}
		if first == "" || second == "" || y.compounds[strings.ToLower(first+"-"+second)] || first == strings.ToUpper(first) && second == strings.ToLower(second) && len(first) > 2 {
			text.WriteString("-")
		} else if first == strings.ToLower(first) && second != strings.ToLower(second) {
			text.WriteString("-")
		}
	}
	return text.String()
}

var (
	numbered   = regexp.MustCompile(`^((?:\d{1,2}|[A-H])(?:\.\d{1,2})*\.?|[IVX]{1,4}\.)\s+(\p{Lu}.*|\d[A-Z].*)$`)
	usualHeads = regexp.MustCompile(`(?i)^(abstract|introduction|related works?|conclusions?|acknowledge?ments?|references?|bibliography|literature cited|appendix\b.{0,60}|appendices|supplementa(ry|l) materials?)[.:]?$`)
	refsHead   = regexp.MustCompile(`(?i)^[\dIVX.]*(bibliographical)?(references?|bibliography|literaturecited)[.:]?$`)
	caption    = regexp.MustCompile(`^(?:(Table|TABLE|Tab\.)|Figure|FIGURE|Fig\.) ?(?:[A-Z]?\d+|[IVX]+)\s*(?:[:.|]|$|\p{Lu})`)
)

// heading returns a line's number and words, if it is a heading.
func (y *layout) heading(l line) (number, words string, is bool) {
	text := plain(l.Text)
	if len(text) > 110 || l.largest < y.body-1.6 || countLetters(text) < 3 || caption.MatchString(text) {
		return "", "", false
	}
	larger := l.largest > y.body+0.7
	capitals := text == strings.ToUpper(text) && countLetters(text) > 5 && 10*countLetters(text) > 6*len(text)
	if m := numbered.FindStringSubmatch(text); m != nil && !strings.Contains(l.Text[min(len(l.Text), len(m[1])+3):], gap) {
		slanted := strings.Contains(l.Font, "Ital") || strings.Contains(l.Font, "Obli")
		dotted := strings.Contains(m[1], ".") && len(text) < 70 && !strings.ContainsAny(m[2], ".,")
		return m[1], m[2], l.bold || larger || capitals || slanted && dotted || dotted && len(m[1]) > 2 && m[1][0] <= '9' && l.width() < 0.8*y.column
	}
	return "", text, usualHeads.MatchString(text) && unicode.IsUpper(rune(text[0])) && (l.bold || larger || capitals || !strings.HasSuffix(text, ".")) ||
		l.bold && larger && len(text) < 70 && !strings.Contains(l.Text, gap) && unicode.IsUpper(rune(text[0]))
}

// partReferences cuts the lines at the heading of the references, and at the next heading after it.
func (y *layout) partReferences(lines []line) (body, references, annex []line) {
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
		if _, _, is := y.heading(l); (is || l.bold) && years > most && most < 4 {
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
	end := slices.IndexFunc(references, func(l line) bool {
		number, words, is := y.heading(l)
		return is && (l.bold || l.largest > y.body+0.7 || number == "" && usualHeads.MatchString(words))
	})
	if end < 0 {
		return body, references, nil
	}
	return body, references[:end], references[end:]
}
