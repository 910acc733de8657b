package cite

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/text/token"
)

// Text makes one text of lines, with its citations, pages and formulas.
// A citation that is a number is written in square brackets however it is set, and a footnote's mark is left out.
func (x *Index) Text(pages *layout.Document, lines []layout.Line) doc.Text {
	joined, starts := pages.Join(lines)
	starts = append(starts, len(joined))
	w := writer{index: x, text: make([]byte, 0, len(joined))}
	var t doc.Text
	for i, l := range lines {
		if i == 0 || l.Page != lines[i-1].Page {
			t.Pages = append(t.Pages, doc.PageStart{Offset: w.next(), Page: l.Page})
		}
		var formulas []doc.Span
		if !pages.Body.Math {
			formulas = formulasIn(l)
		}
		w.line(joined[starts[i]:starts[i+1]], formulas)
	}
	t.Text = string(w.text)
	t.Formulas = joinFormulas(t.Text, w.formulas)
	t.Cites = x.find(t)
	if x.numbers == inParentheses {
		t.Text = withSquareBrackets(w.text, t.Cites)
	}
	return t
}

// withSquareBrackets rewrites "Zorb (3)", which reads like one name with its variant.
func withSquareBrackets(text []byte, cites []doc.Cite) string {
	for _, c := range cites {
		if c.Start < c.End && text[c.Start] == '(' && isDigit(text[c.Start+1]) && text[c.End-1] == ')' {
			text[c.Start], text[c.End-1] = '[', ']'
		}
	}
	return string(text)
}

// writer cleans text piece by piece, so that it knows where each piece ends up.
type writer struct {
	index    *Index
	text     []byte
	space    bool // one is due before the next piece
	formulas []doc.Span
}

// next returns where the next piece will start.
func (w *writer) next() int {
	if w.space && len(w.text) > 0 {
		return len(w.text) + 1
	}
	return len(w.text)
}

func (w *writer) line(raw string, formulas []doc.Span) {
	done := 0
	for _, f := range formulas {
		f.End = min(f.End, len(raw)) // the line has lost its hyphen
		if f.Start < done || f.Start >= f.End {
			continue
		}
		w.prose(raw[done:f.Start])
		start := w.next()
		w.plain(withoutMarks.Replace(raw[f.Start:f.End]))
		if start < len(w.text) {
			w.formulas = append(w.formulas, doc.Span{Start: start, End: len(w.text)})
		}
		done = f.End
	}
	w.prose(raw[done:])
}

var withoutMarks = strings.NewReplacer(layout.Raise, "", layout.Level, "")

func (w *writer) prose(raw string) {
	for {
		before, rest, found := strings.Cut(raw, layout.Raise)
		w.plain(strings.ReplaceAll(before, layout.Level, ""))
		if !found {
			return
		}
		var raised string
		raised, raw, _ = strings.Cut(rest, layout.Level)
		w.superscript(raised, raw)
	}
}

func (w *writer) plain(raw string) {
	if raw == "" {
		return
	}
	w.space = w.space || isSpace(raw[0])
	if clean := doc.Clean(raw); clean != "" {
		if w.space && len(w.text) > 0 && !isLoneStop(clean) {
			w.text = append(w.text, ' ')
		}
		w.text = append(w.text, clean...)
		w.space = false
	}
	w.space = w.space || isSpace(raw[len(raw)-1])
}

func isSpace(b byte) bool { return b == ' ' || b == '\t' }

// isLoneStop reports whether a text starts with the comma or full stop of the word before.
func isLoneStop(s string) bool { return (s[0] == ',' || s[0] == '.') && (len(s) == 1 || s[1] == ' ') }

const footnoteMarks = "0123456789∗*†‡§¶⋆, "

// superscript writes a citation or a part of a name, and drops a footnote's mark.
func (w *writer) superscript(raised, after string) {
	before := string(w.text[max(0, len(w.text)-longestWord):])
	next, _ := utf8.DecodeRuneInString(after)
	exponent := !w.space && takesExponent(before)
	inName := !w.space && token.Alnum(before[max(0, len(before)-1):]) && (unicode.IsUpper(next) || next == '-' && exponent)
	list := strings.Trim(raised, "[]() ,")
	switch {
	case (strings.HasPrefix(raised, "[") || w.index.numbers == asSuperscripts && !exponent && !inName) && w.index.byNumbers(list) != nil:
		w.citation(list)
	case exponent && isDigit(before[len(before)-1]):
		w.plain("^" + raised) // or ten to the third would read 103
	case exponent || inName || strings.Trim(raised, footnoteMarks) != "":
		w.plain(raised)
	default:
		w.space = w.space || unicode.IsLetter(next)
	}
}

// citation writes numbers in brackets. They go before a comma or full stop, to stay with the name that they belong to.
func (w *writer) citation(list string) {
	stop := ""
	if n := len(w.text); n > 0 && strings.ContainsAny(string(w.text[n-1:]), ".,;:") && !bytes.HasSuffix(w.text, []byte(" al.")) {
		stop = string(w.text[n-1:])
		w.text = w.text[:n-1]
	}
	w.plain(" [" + list + "]" + stop)
}

var bases = token.Set("10 mm cm km μm µm nm ms")

// takesExponent reports whether a text ends in a symbol or a unit, after which a raised number is a power.
func takesExponent(before string) bool {
	word := lastWord(before)
	if bases[strings.TrimLeft(word, "×·")] {
		return true
	}
	word = strings.TrimLeft(word[strings.LastIndexByte(word, '/')+1:], "0123456789.")
	letter, size := utf8.DecodeRuneInString(word)
	return bases[word] || size == len(word) && unicode.IsLetter(letter)
}
