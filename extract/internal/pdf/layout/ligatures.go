package layout

import (
	"strings"
	"unicode"
)

// ligatures gives, for each ligature, words that nearly every paper has and that hold it.
var ligatures = []struct{ letters, words string }{
	{"fi", "first final finally find field define defined specific specifically classification significant significantly figure"},
	{"fl", "flow influence reflect flexible flexibility briefly"},
	{"ff", "different difference effect effective effectiveness offer affect effort"},
	{"ffi", "efficient efficiency efficiently difficult sufficient coefficient"},
	{"ft", "after often left soft softmax software shift"},
	{"tt", "better attention setting settings pattern patterns attribute attributes little bottom"},
	{"ti", "function information evaluation section time representation"},
	{"Th", "the this these there they thus then therefore through"},
	{"Qu", "question questions query quality quantitative qualitative"},
}

// leastEvidence is how many known words a guess must complete. A bullet or a symbol completes none.
const leastEvidence = 2

// unnamed reports whether a font has left a glyph without a letter, so that the engine passes on a bare or a private code.
func unnamed(letter rune) bool {
	return letter >= 0x7f && unicode.IsControl(letter) || unicode.Is(unicode.Co, letter)
}

// guessLigatures finds what unnamed glyphs stand for, from the words that they complete. ACM's template of 2017 has many.
func guessLigatures(pages []Drawn) map[rune]string {
	evidence := map[rune][]int{} // for each of the ligatures
	for _, p := range pages {
		for i, g := range p.Glyphs {
			if g.Letter < 0x7f || !unnamed(g.Letter) {
				continue
			}
			if evidence[g.Letter] == nil {
				evidence[g.Letter] = make([]int, len(ligatures))
			}
			before, after := around(p.Glyphs, i)
			for at, l := range ligatures {
				evidence[g.Letter][at] += count(strings.Contains(" "+l.words+" ", " "+strings.ToLower(before+l.letters+after)+" "))
			}
		}
	}
	guesses := map[rune]string{}
	for code, counts := range evidence {
		most := leastEvidence - 1
		for at, n := range counts {
			if n > most {
				guesses[code], most = ligatures[at].letters, n
			}
		}
	}
	return guesses
}

// around returns the letters of a glyph's word before it and after it.
func around(glyphs []Glyph, at int) (before, after string) {
	const reach = 15 // letters; none of the known words is longer
	joined := func(i int) bool { return !glyphs[i].Spaced && !glyphs[i].Breaks }
	for i := at; i > max(0, at-reach) && joined(i) && unicode.IsLetter(glyphs[i-1].Letter); i-- {
		before = string(glyphs[i-1].Letter) + before
	}
	for i := at + 1; i < min(len(glyphs), at+reach) && joined(i) && unicode.IsLetter(glyphs[i].Letter); i++ {
		after += string(glyphs[i].Letter)
	}
	return before, after
}
