package address

import (
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/text/token"
)

// reach is the bytes on each side of an address within which its sentence is looked for.
const reach = 240

// SentenceAround returns the rest of the sentence in which a span stands. If the span opens it,
// as an address does after "Our code is public.", that is the sentence before.
func SentenceAround(text string, s token.Span) (before, after string) {
	before, after = unbroken(text[max(s.Start-reach, 0):s.Start]), unbroken(text[s.End:min(s.End+reach, len(text))])
	if sentences := token.Sentences(before); len(sentences) > 0 {
		before = sentences[len(sentences)-1].Of(before)
	}
	if sentences := token.Sentences(after); len(sentences) > 0 {
		after = sentences[0].Of(after)
	}
	return before, after
}

// unbroken makes one line of a text, and joins the words that a hyphen parts at a line's end.
func unbroken(text string) string {
	return doc.Clean(strings.ReplaceAll(strings.ToValidUTF8(text, ""), "-\n", ""))
}

// InProse returns the addresses in a paragraph whose line ends have become spaces, as they have in TEI.
// A space is taken for a line's end where TeX would break an address.
func InProse(paragraph string) (found []doc.Address) {
	lines := strings.NewReplacer("/ ", "/\n", ". ", ".\n", "_ ", "_\n").Replace(paragraph)
	for _, m := range Find(lines, nil) {
		a := doc.Address{URL: m.URL}
		a.Before, a.After = SentenceAround(paragraph, m.Span)
		found = append(found, a)
	}
	return found
}
