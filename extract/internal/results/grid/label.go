package grid

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/text/token"
)

func (l Label) join(next Label) Label {
	return Label{Text: strings.TrimSpace(l.Text + " " + next.Text), Cited: l.Cited || next.Cited, Cites: slices.Concat(l.Cites, next.Cites)}
}

// citeMark stands where a citation stood, until a text is cut into labels.
const citeMark = "\x01"

// marked returns a text with citeMark for each citation, and their references in order.
// A name that GROBID took for a citation stays.
func marked(t doc.Text) (text string, references []int) {
	if len(t.Cites) == 0 {
		return t.Text, nil
	}
	var b strings.Builder
	end := 0
	for _, c := range t.Cites {
		if c.Start < end || c.End > len(t.Text) {
			continue
		}
		printed := t.Text[c.Start:c.End]
		isName := c.Start == 0 && !strings.HasPrefix(printed, "[") // "Smith et al. (2020)" is all that names the row
		if isName || c.Reference == doc.None && !strings.ContainsAny(printed, "[](),") {
			b.WriteString(t.Text[end:c.End])
		} else {
			b.WriteString(t.Text[end:c.Start])
		}
		b.WriteString(citeMark + " ")
		end, references = c.End, append(references, c.Reference)
	}
	return b.String() + t.Text[end:], references
}

var emptyBrackets = strings.NewReplacer("( )", "", "()", "", "[ ]", "", "[]", "", "( , )", "", "( ; )", "", "[ , ]", "", " )", ")")

// labelOf cleans a marked text.
func labelOf(text string, references []int) Label {
	l := Label{Text: text, Cited: len(references) > 0}
	for _, r := range references {
		if r != doc.None {
			l.Cites = append(l.Cites, r)
		}
	}
	if l.Cited {
		l.Text = emptyBrackets.Replace(strings.Join(strings.Fields(strings.ReplaceAll(text, citeMark, " ")), " "))
		l.Text = strings.Trim(strings.Join(strings.Fields(l.Text), " "), " ,;")
	}
	return l
}

// joinLine joins the next line of a wrapped label. A hyphen at the break stays unless it parts small letters.
func (l Label) joinLine(next Label) Label {
	if isYear(next.Text) { // what is left of a citation
		next.Text, next.Cited = "", true
	}
	all := l.join(next)
	stem, broken := strings.CutSuffix(l.Text, "-")
	last, _ := utf8.DecodeLastRuneInString(stem)
	switch {
	case !broken || !unicode.IsLetter(last) && !unicode.IsDigit(last):
	case unicode.IsLower(last) && startsLower(next.Text) && !compoundEnds[firstWord(next.Text)]:
		all.Text = stem + next.Text
	default:
		all.Text = l.Text + next.Text
	}
	return all
}

var (
	compoundEnds = token.Set("shot based tuning tuned training trained level free only supervised")
	// connectives are the words with which no label ends.
	connectives = token.Set("with without w/ w/o and or of on in for to from by using via the a plus + & / = →")
)

func firstWord(text string) string {
	word, _, _ := strings.Cut(text, " ")
	return word
}

// startsLower reports whether a text begins with a word in small letters, and not with a name such as "mAP" or "wav2vec".
func startsLower(text string) bool {
	word := strings.TrimRight(firstWord(text), ".,)")
	return len(word) > 1 && !strings.ContainsFunc(word, func(r rune) bool { return (r < 'a' || r > 'z') && r != '-' })
}

// isUnfinished reports whether a line cannot be the end of a label.
func isUnfinished(text string) bool {
	if len(text) < len("a-") {
		return false
	}
	return strings.HasSuffix(text, "-") && !strings.HasSuffix(text, "--") || strings.HasSuffix(text, ",") ||
		strings.Count(text, "(") > strings.Count(text, ")") ||
		strings.Contains(text, " ") && connectives[text[strings.LastIndexByte(text, ' ')+1:]]
}

// isAddition reports whether a line cannot be the start of a label: it is in brackets, a suffix, a citation or a mark.
func isAddition(l Label) bool {
	bracketed := strings.HasPrefix(l.Text, "(") && strings.Index(l.Text, ")") == len(l.Text)-1 && !isLetterMark(l.Text) ||
		strings.HasPrefix(l.Text, "[") && strings.HasSuffix(l.Text, "]")
	suffix := len(l.Text) > 1 && l.Text[0] == '-' && 'A' <= l.Text[1] && l.Text[1] <= 'Z' && len(l.Text) <= len("-XXS")
	return bracketed || suffix || strings.Trim(l.Text, marks) == "" && (l.Cited || l.Text != "")
}

// isLetterMark reports whether a text is like "(a)" or "(2)".
func isLetterMark(text string) bool {
	return len(text) == len("(a)") && text[1] != '%' && text[1] != 's'
}

// goesOn reports whether the wording shows that two lines are one label.
func goesOn(first, second Label) bool {
	return isUnfinished(first.Text) || isAddition(second) || startsLower(second.Text) && !startsLower(first.Text)
}

// isYear reports whether a text is like "(2023)" or "(2023b)".
func isYear(text string) bool {
	year := strings.TrimRight(text, "abcde)")
	return len(year) == len("(2023") && len(text) > len(year) && (strings.HasPrefix(year, "(20") || strings.HasPrefix(year, "(19"))
}
