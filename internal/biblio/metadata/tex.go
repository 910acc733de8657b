package metadata

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/markergraph/markergraph/internal/biblio/title"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// pairs reads a table of names and their characters.
func pairs(table string) map[string]string {
	words := strings.Fields(table)
	m := map[string]string{}
	for i := 0; i < len(words); i += 2 {
		m[words[i]] = words[i+1]
	}
	return m
}

var (
	accents = pairs("` \u0300 ' \u0301 ^ \u0302 ~ \u0303 = \u0304 u \u0306 . \u0307 \" \u0308 r \u030a H \u030b v \u030c " +
		"d \u0323 c \u0327 k \u0328 h \u0309 horn \u031b b \u0331 hat \u0302 tilde \u0303 bar \u0304")
	// A symbol is also known with "text", "up" or "var" before its name.
	symbols = pairs(`alpha α beta β gamma γ delta δ epsilon ε zeta ζ eta η theta θ iota ι kappa κ lambda λ mu μ nu ν xi ξ pi π
		rho ρ sigma σ tau τ upsilon υ phi φ chi χ psi ψ omega ω
		Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω
		ss ß ae æ AE Æ oe œ OE Œ aa å AA Å o ø O Ø l ł L Ł i ı j ȷ dh ð DH Ð dj đ DJ Đ th þ TH Þ
		endash – emdash — hyphen - minus − ldots … dots … ellipsis … slash / backslash \ underscore _ bar | vert | mid |
		quoteleft ‘ quoteright ’ quotesingle ' quotedbl " quotedblleft “ quotedblright ” lq ‘ rq ’ guillemotleft « guillemotright »
		less < greater > lt < gt > langle ⟨ rangle ⟩ braceleft { braceright } lbrace { rbrace } lbrack [ rbrack ]
		asciitilde ~ asciicircum ^ asteriskcentered * ast * star ⋆ bullet • periodcentered · cdot · dagger † prime ′ sharp ♯
		registered ® trademark ™ copyright © degree ° circ ∘ dollar $ euro € pounds £ sterling £ section § S § ampersand &
		exclamdown ¡ questiondown ¿ onehalf ½ twosuperior ² threesuperior ³
		times × div ÷ pm ± le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ approx ≈ sim ∼ infty ∞ ell ℓ nabla ∇ partial ∂ sqrt √ sum ∑ in ∈
		to → rightarrow → leftarrow ← leftrightarrow ↔ Rightarrow ⇒ oplus ⊕ otimes ⊗`)
	symbolPrefix   = pattern.MustCompile(`^(text|up|var)`)
	command        = pattern.MustCompile(`^\\(?:([a-zA-Z]+)\*?(\s*)|((?s).)|$)`)
	scriptArgument = pattern.MustCompile(`^[_^](?:\{([\d+-]+)\}|(\d)[)}]*\$)`)
	// These only change how the text after them looks.
	style = pattern.MustCompile(`^(it|bf|em|rm|sc|sf|sl|tt|cal|\w+(shape|series|family|size|style)|(text|math)\w*|emph|boldmath|` +
		`small|large|Large|relax|protect|xspace|left|right|big|Big|unskip)$`)
	// The first argument of these is not printed.
	hidesArgument = pattern.MustCompile(`^(href|textcolor|color|noopsort|hspace|vspace|foreignlanguage)$`)
	// The longer of two that begin alike comes first.
	ligatures = []struct{ written, meant string }{
		{written: "---", meant: "—"},
		{written: "--", meant: "–"},
		{written: "``", meant: "“"},
		{written: "''", meant: "”"},
		{written: "~", meant: " "},
	}
)

// plain gives the text that TeX would print for a value.
func plain(value string) string { return tidy(typeset(value)) }

// maxTeX bounds the work that nested commands cause. It is in bytes, and far above any title, venue or name.
const maxTeX = 10 * maxTitle

func typeset(tex string) string {
	if len(tex) > maxTeX {
		return tex
	}
	var out strings.Builder
	for tex != "" {
		var text string
		text, tex = nextText(tex)
		out.WriteString(text)
	}
	return out.String()
}

// nextText reads one character or command.
func nextText(tex string) (text, rest string) {
	switch tex[0] {
	case '{', '}', '$':
		return "", tex[1:]
	case '\\':
		return expand(tex)
	case '^':
		return scripted(title.Superscript, tex)
	case '_':
		return scripted(title.Subscript, tex)
	}
	for _, l := range ligatures {
		if rest, found := strings.CutPrefix(tex, l.written); found {
			return l.meant, rest
		}
	}
	_, size := utf8.DecodeRuneInString(tex)
	return tex[:size], tex[size:]
}

// scripted reads "^2" or "_{10}". Unless a formula ends there or braces follow, it is the plain sign, as in "top_1".
func scripted(script title.Script, tex string) (text, rest string) {
	if m := scriptArgument.FindStringSubmatch(tex); m != nil {
		if set, possible := script.Set(m[1] + m[2]); possible {
			_, rest = argument(tex[1:])
			return set, rest
		}
	}
	return tex[:1], tex[1:]
}

// argument reads a command's argument: a group in braces, or one character or command.
func argument(tex string) (text, rest string) {
	tex = strings.TrimLeft(tex, " \n\t")
	if tex == "" {
		return "", ""
	}
	if end := closing(tex); end > 0 && tex[0] == '{' {
		return typeset(tex[1:end]), tex[end+1:]
	}
	return nextText(tex)
}

func expand(tex string) (text, rest string) {
	m := command.FindStringSubmatch(tex)
	word, space, sign := m[1], m[2], m[3]
	rest = tex[len(m[0]):]
	if mark, is := accents[word+sign]; is {
		text, rest = argument(rest)
		return accented(text, sign, mark), rest
	}
	if symbol, is := symbols[symbolPrefix.ReplaceAllString(word, "")]; is {
		return symbol, rest
	}
	switch {
	case word == "upsilon":
		return symbols[word], rest
	case word == "mkbibquote" || word == "enquote":
		text, rest = argument(rest)
		return "“" + text + "”", rest
	case word == "mkbibparens":
		text, rest = argument(rest)
		return "(" + text + ")", rest
	case hidesArgument.MatchString(word):
		_, rest = argument(rest)
		return "", rest
	case word == "quad" || word == "newline" || word == "space" || sign != "" && strings.Contains(`\,;:`, sign):
		return " ", rest
	case word == "" && strings.Contains("-/!@()", sign):
		return "", rest
	case word == "":
		return sign, rest
	case style.MatchString(word) || strings.HasPrefix(rest, "{") && !strings.HasPrefix(rest, "{}"):
		return "", rest
	}
	return word + space, rest // \LaTeX and \log print their names
}

// accented puts a mark on the first letter. With no letter, \~{} and \^{} are the signs themselves.
func accented(letters, sign, mark string) string {
	if letters == "" {
		return sign
	}
	letters = strings.Replace(letters, "ı", "i", 1)
	size := norm.NFD.NextBoundaryInString(letters, true) // after the marks that the letter has already
	return letters[:size] + mark + letters[size:]
}
