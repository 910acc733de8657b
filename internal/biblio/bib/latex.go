package bib

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/markergraph/markergraph/internal/biblio/title"
)

// commands reads a table of characters and what LaTeX prints them with. Each is put into a form such as "{%s}".
func commands(form, table string) map[rune]string {
	words := strings.Fields(table)
	m := map[rune]string{}
	for i := 0; i < len(words); i += 2 {
		m[[]rune(words[i])[0]] = fmt.Sprintf(form, words[i+1])
	}
	return m
}

// All of these need no package, and exist in LaTeX's default font encoding.
var (
	// Braces are spelled out, since BibTeX counts them even after a backslash. A bracket or a star would continue the \\ of a table's row.
	signs = commands("%s", `# \# $ \$ % \% & \& _ \_ { \textbraceleft{} } \textbraceright{} \ \textbackslash{} ~ \textasciitilde{}
		^ \textasciicircum{} < \textless{} > \textgreater{} | \textbar{} " '' [ {[} ] {]} * {*} – -- — --- ‐ - ‑ - − - ’ ' ” '' ′ '
		… \ldots{} ® \textregistered{} ™ \texttrademark{} © \copyright{} § \S{} £ \pounds{} † \dag{} ð d Ð D đ d Đ D þ th Þ Th « '' » ''`+
		" ` {`} ‘ {`} “ {``}")
	letters = commands(`{\%s}`, `ß ss æ ae Æ AE œ oe Œ OE ø o Ø O ł l Ł L ı i`)
	maths   = commands(`{$%s$}`, `α \alpha β \beta γ \gamma δ \delta ε \epsilon ζ \zeta η \eta θ \theta ι \iota κ \kappa λ \lambda μ \mu
		ν \nu ξ \xi ο o π \pi ρ \rho σ \sigma ς \varsigma τ \tau υ \upsilon φ \phi χ \chi ψ \psi ω \omega Γ \Gamma Δ \Delta Θ \Theta
		Λ \Lambda Ξ \Xi Π \Pi Σ \Sigma Υ \Upsilon Φ \Phi Ψ \Psi Ω \Omega × \times ÷ \div ± \pm ≤ \leq ≥ \geq ≠ \neq ≈ \approx ∼ \sim
		∞ \infty ℓ \ell ∇ \nabla ∂ \partial √ \surd ∑ \sum ∈ \in → \rightarrow ← \leftarrow ↔ \leftrightarrow ↑ \uparrow ↓ \downarrow
		⇒ \Rightarrow ⊕ \oplus ⊗ \otimes · \cdot • \bullet ∗ \ast ⋆ \star ° ^\circ ✓ \surd ⁄ /`)
	accents = commands("%s", "\u0300 ` \u0301 ' \u0302 ^ \u0303 ~ \u0304 = \u0306 u \u0307 . \u0308 \" \u030a r \u030b H \u030c v "+
		"\u0323 d \u0326 c \u0327 c \u0331 b")
)

// LaTeX returns ASCII that prints the text, on one line, in a document, a table's cell or a field of BibTeX.
// A character that pdflatex has no glyph for is printed as its code point, such as [U+4E2D].
func LaTeX(text string) string {
	var out strings.Builder
	for _, r := range norm.NFC.String(oneLine(text)) {
		if r == ' ' || r <= unicode.MaxASCII && unicode.IsLetter(r) { // as nearly all are, and in none of the tables
			out.WriteByte(byte(r))
		} else {
			out.WriteString(character(r))
		}
	}
	return out.String()
}

// oneLine makes one space of any white space, and drops what cannot be seen.
func oneLine(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if (r < ' ' || r > '~') && !unicode.IsSpace(r) && unicode.In(r, unicode.Cc, unicode.Cf) {
			return -1
		}
		return r
	}, text)), " ")
}

func character(r rune) string {
	if command := signs[r] + letters[r] + maths[r]; command != "" {
		return command
	}
	if r <= unicode.MaxASCII {
		return string(r)
	}
	if plain, raised := title.Superscript.Plain(r); raised {
		return fmt.Sprintf("{$^%c$}", plain)
	}
	if plain, lowered := title.Subscript.Plain(r); lowered {
		return fmt.Sprintf("{$_%c$}", plain)
	}
	parts := []rune(norm.NFKD.String(string(r)))
	switch {
	case unicode.Is(unicode.Mn, r):
		return ""
	case parts[0] == r || unicode.Is(unicode.Hangul, r):
		return fmt.Sprintf("{[U+%04X]}", r)
	case len(parts) > 1 && parts[0] <= unicode.MaxASCII && unicode.IsLetter(parts[0]) && accents[parts[1]] != "":
		return fmt.Sprintf(`{\%s{%c}}`, accents[parts[1]], parts[0])
	}
	var out strings.Builder // a ligature, a letter in a style of its own, or one with a rare accent
	for _, part := range parts {
		out.WriteString(character(part))
	}
	return out.String()
}
