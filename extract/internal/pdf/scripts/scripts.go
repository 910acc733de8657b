// Package scripts gives a title back the mathematics that plain text loses, as in "O(n²)" and "ℓ₁".
package scripts

import (
	"slices"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/pdf/layout"
	"github.com/markergraph/markergraph/internal/biblio/title"
)

// wordSpace is the ems from which the room after a script is a space. TeX leaves a little after every script.
const wordSpace = 0.2

// glyph is a letter or a digit, in plain text and as it is printed.
type glyph struct {
	plain, printed rune
	closesUp       bool // it ends a script, and no space follows
}

// Restore takes a plain text that was read from some lines, and returns it with their raised and lowered digits.
func Restore(text string, lines []layout.Line) string {
	if !slices.ContainsFunc(lines, hasMathematics) {
		return text
	}
	glyphs := find(glyphsOf(lines), []rune(strings.Map(alphanumeric, text)))
	if glyphs == nil {
		return text
	}
	var out strings.Builder
	closeUp := false
	for _, r := range text {
		switch {
		case alphanumeric(r) >= 0:
			out.WriteRune(glyphs[0].printed)
			closeUp, glyphs = glyphs[0].closesUp, glyphs[1:]
		case r != ' ' || !closeUp:
			out.WriteRune(r)
			closeUp = false
		}
	}
	return out.String()
}

func hasMathematics(l layout.Line) bool {
	return slices.ContainsFunc(l.Words, func(w layout.Word) bool { return w.Raised || w.Lowered || strings.ContainsRune(w.Text, 'ℓ') })
}

func alphanumeric(r rune) rune {
	if unicode.IsLetter(r) || unicode.IsDigit(r) {
		return r
	}
	return -1
}

func glyphsOf(lines []layout.Line) (all []glyph) {
	for _, l := range lines {
		for i, w := range l.Words {
			printed, isScript := asPrinted(w)
			for _, r := range printed {
				if plain := []rune(doc.Clean(string(r))); len(plain) == 1 && r != 'ℓ' && !isScript {
					r = plain[0]
				}
				all = appendGlyphs(all, r)
			}
			if isScript && len(all) > 0 && i+1 < len(l.Words) {
				all[len(all)-1].closesUp = l.Words[i+1].Left-w.Right < wordSpace*l.Size
			}
		}
	}
	return all
}

// appendGlyphs adds a character, or the several of a ligature.
func appendGlyphs(all []glyph, r rune) []glyph {
	plain := []rune(strings.Map(alphanumeric, doc.Clean(string(r))))
	if len(plain) == 1 {
		return append(all, glyph{plain: plain[0], printed: r})
	}
	for _, part := range plain {
		all = append(all, glyph{plain: part, printed: part})
	}
	return all
}

func asPrinted(w layout.Word) (text string, isScript bool) {
	switch {
	case w.Raised:
		return title.Superscript.Set(w.Text)
	case w.Lowered:
		return title.Subscript.Set(w.Text)
	}
	return w.Text, false
}

// find returns the run of glyphs that spells some letters, or nil.
func find(glyphs []glyph, letters []rune) []glyph {
	for start := 0; start+len(letters) <= len(glyphs); start++ {
		if run := glyphs[start : start+len(letters)]; slices.EqualFunc(run, letters, func(g glyph, r rune) bool { return g.plain == r }) {
			return run
		}
	}
	return nil
}
