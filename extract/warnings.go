package extract

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/token"
)

const (
	// leastProse is the words of running text in the shortest papers, two-page abstracts. Slides and forms have far fewer.
	leastProse = 300
	// leastEnglish is the share of words that are among englishWords. English papers have a quarter, other languages next to none.
	leastEnglish = 0.08
	// leastLetters must be there to tell the language.
	leastLetters = 400
	// leastSpaceless is the letters of a page of Chinese or Japanese. An invoice in those scripts has fewer.
	leastSpaceless = 1000
	// mostUntitled is the share of references without a title beyond which the list was misread, or is in a style that prints none.
	mostUntitled = 0.3
	// leastCited is the share of references that the text must be seen to cite. Nearly all are, in a good reading.
	leastCited = 0.2
	// leastReferences make a list long enough to judge by its shares.
	leastReferences = 5
)

// englishWords are common in English, and in no other language that is written with these letters.
var englishWords = token.Set("the of and to that with for we are is this by from which on be it as")

// noPaper opens each warning that a file is no paper. Stored facts hold these words, so they must not change.
const noPaper = "This does not look like a paper"

// NotAPaper returns the warning that the file is something else, such as slides or an invoice, or "" if it has none.
func (p *Paper) NotAPaper() string {
	if len(p.Warnings) > 0 && strings.HasPrefix(p.Warnings[0], noPaper) {
		return p.Warnings[0]
	}
	return ""
}

// warnings says what looks wrong in a reading. One cause gets one sentence: what is no paper has no chapters either.
func warnings(d *doc.Document, p *Paper, ofTables []string) []string {
	if warning := unreadable(d, p); warning != "" {
		return []string{warning}
	}
	all := []string{}
	if d.SecondPaper > 0 {
		all = append(all, fmt.Sprintf("A second paper begins on page %d, and is not read. Save each as a file of its own.", d.SecondPaper))
	}
	if p.Title == "" {
		all = append(all, "No title was found.")
	}
	if !slices.ContainsFunc(p.Sections, func(s Section) bool { return s.Heading != "" }) {
		all = append(all, "No chapters were found, so it is a guess which names the paper uses.")
	} else if !hasChapter(p, marker.Methodology) && !hasChapter(p, marker.Experiment) {
		all = append(all, "No methodology or experiment chapter was found, so only the names in its tables count as used.")
	}
	if warning := referenceWarning(d); warning != "" {
		all = append(all, warning)
	}
	return append(all, ofTables...)
}

// unreadable says why the file is no English paper, if it is none. A supplement lacks much of a paper, and is part of one.
func unreadable(d *doc.Document, p *Paper) string {
	const tooLittle = noPaper + ": it has little of a paper's prose, chapters and references."
	const notEnglish = "The text is not in English, or its letters cannot be read, so its names will be wrong or missing."
	prose, whole := proseOf(d), !p.Header.Supplement
	short := words(prose) < leastProse
	switch {
	case d.Landscape && whole && !onItsSide(d):
		return noPaper + ": its pages are wider than high, as those of slides and posters are."
	case short && d.Spaceless >= leastSpaceless:
		return notEnglish
	case whole && short && (len(d.References) == 0 || len(d.References) < leastReferences && len(d.Abstract) == 0):
		return tooLittle
	case !inEnglish(prose):
		return notEnglish
	case whole && len(d.References) == 0 && len(d.Abstract) == 0 && !hasChapter(p, marker.Experiment):
		return tooLittle
	}
	return ""
}

// onItsSide reports whether wide pages hold a paper all the same, as when two are printed on each sheet. Slides have far less prose.
func onItsSide(d *doc.Document) bool {
	return !d.Poster && len(d.References) >= leastReferences && words(proseOf(d)) >= leastProse*max(d.Pages/2, 1)
}

func hasChapter(p *Paper, chapter marker.Chapter) bool {
	return slices.ContainsFunc(p.Sections, func(s Section) bool { return s.Heading != "" && s.Chapter == chapter.String() })
}

func proseOf(d *doc.Document) []doc.Text {
	prose := slices.Clone(d.Abstract)
	for _, s := range d.Sections {
		prose = append(prose, s.Paragraphs...)
	}
	return prose
}

// words estimates from the bytes, so that scripts without spaces count too.
func words(prose []doc.Text) (n int) {
	const bytesInAWord = 6
	for _, t := range prose {
		n += len(t.Text)
	}
	return n / bytesInAWord
}

// inEnglish is also true of a text that is too short to tell.
func inEnglish(prose []doc.Text) bool {
	const lettersInAWord = 5 // so that scripts without spaces count too
	const sampled = 20_000   // letters, which are enough to tell
	letters, english := 0, 0
	for _, t := range prose {
		for word := range strings.FieldsSeq(t.Text) {
			if englishWords[word] {
				english++
			}
			for _, r := range word {
				if !unicode.IsDigit(r) {
					letters++
				}
			}
		}
		if letters > sampled {
			break
		}
	}
	return letters < leastLetters || float64(english) >= leastEnglish*float64(letters)/lettersInAWord
}

func referenceWarning(d *doc.Document) string {
	total, untitled := len(d.References), 0
	for _, r := range d.References {
		if r.Title == "" {
			untitled++
		}
	}
	switch cited := citedReferences(d); {
	case total == 0:
		return "No reference list was found, so the paper votes for no origin."
	case total < leastReferences:
	case float64(untitled) > mostUntitled*float64(total):
		return fmt.Sprintf("%d of its %d references have no title.", untitled, total)
	case float64(cited) < leastCited*float64(total):
		return fmt.Sprintf("The text was found to cite only %d of its %d references.", cited, total)
	}
	return ""
}

func citedReferences(d *doc.Document) int {
	texts := proseOf(d)
	for _, f := range d.Figures {
		texts = append(texts, slices.Concat(f.Texts()...)...)
	}
	cited := map[int]bool{}
	for _, t := range texts {
		for _, c := range t.Cites {
			if c.Reference != doc.None {
				cited[c.Reference] = true
			}
		}
	}
	return len(cited)
}
