package layout

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Distances between glyphs, in ems.
const (
	sureSpace   = 0.28 // a space even if the engine sees none; kerning and letter spacing stay under it
	leastSpace  = 0.04 // no space even if the engine sees one
	scriptShift = 0.12 // a smaller change of the baseline is rounding
	ascent      = 0.75 // of a word's box above its baseline
	descent     = 0.2
)

// wordsOf joins a page's glyphs, in the order of drawing.
func (s *styler) wordsOf(glyphs []Glyph) (words []Word) {
	var text strings.Builder
	var object *Object
	var style Style
	end := func() {
		if len(words) > 0 {
			words[len(words)-1].Text = norm.NFC.String(text.String())
			text.Reset()
		}
	}
	for _, g := range placeAccents(withoutEchoes(glyphs)) {
		if g.Object != object {
			object, style = g.Object, s.style(g.Object)
		}
		letters := s.lettersOf(g.Letter, style)
		if letters == "" {
			continue
		}
		next := Word{Style: style, Baseline: g.Y}
		next.Box = Box{Left: g.X, Right: max(g.X, g.Right), Top: g.Y - ascent*style.Size, Bottom: g.Y + descent*style.Size}
		if n := len(words); n > 0 && touches(words[n-1], g) {
			if w := &words[n-1]; w.Style == style && math.Abs(w.Baseline-g.Y) < scriptShift*style.Size {
				w.Right = max(w.Right, g.Right)
				text.WriteString(letters)
				continue
			}
			next.Glued = true
		}
		end()
		words = append(words, next)
		text.WriteString(letters)
	}
	end()
	return words
}

func (s *styler) lettersOf(letter rune, style Style) string {
	switch {
	case letter < ' ' && !style.Math:
		return texLetters[letter]
	case unnamed(letter) && !style.Math:
		return s.ligatures[letter]
	case letter < ' ' || unnamed(letter) || letter == unicode.ReplacementChar:
		return ""
	case letter == '\u00ad': // a soft hyphen that is drawn is a hyphen
		return "-"
	}
	return string(letter)
}

// touches reports whether a glyph follows a word with no space between them.
func touches(w Word, g Glyph) bool {
	em := max(w.Size, g.Object.Size)
	space := (g.X - w.Right) / em
	if g.Object.Turn != w.Turn || math.Abs(g.Y-w.Baseline) > lineShift*em || g.Right < w.Left {
		return false
	}
	overhangs := g.Spaced && (w.Italic || w.Turn == Slanted) // an italic "f" reaches over the space after it, as do slanted boxes
	return space < leastSpace && !overhangs || space < sureSpace && !g.Spaced && !g.Breaks
}

// withoutDoubles drops the words that stand a second time in one place, as those of a shadow or a second text layer do.
func withoutDoubles(words []Word) []Word {
	type spot struct {
		text string
		row  int
	}
	const rowHeight = 4 // points; a double lies in the same row or the next
	seen := make(map[spot][]Box, len(words))
	return slices.DeleteFunc(words, func(w Word) bool {
		row := int(w.Top / rowHeight)
		near := func(first Box) bool {
			return math.Abs(first.Left-w.Left)+math.Abs(first.Top-w.Top) < 2*echoShift*w.Size
		}
		for other := row - 1; other <= row+1; other++ {
			if slices.ContainsFunc(seen[spot{w.Text, other}], near) {
				return true
			}
		}
		seen[spot{w.Text, row}] = append(seen[spot{w.Text, row}], w.Box)
		return false
	})
}
