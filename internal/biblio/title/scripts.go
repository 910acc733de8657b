package title

import "slices"

// Script is a line of type above or below the baseline, as the characters that Unicode has for it.
type Script []rune

// The scripts. Each lists the characters for those of onBaseline, in their order.
var (
	Superscript = Script("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")
	Subscript   = Script("₀₁₂₃₄₅₆₇₈₉₊₋")
	onBaseline  = []rune("0123456789+-")
)

// Set returns a text in the script, or false if Unicode lacks any of its characters there.
func (s Script) Set(text string) (string, bool) {
	runes := []rune(text)
	for i, r := range runes {
		if r == '−' {
			r = '-'
		}
		at := slices.Index(onBaseline, r)
		if at < 0 {
			return text, false
		}
		runes[i] = s[at]
	}
	return string(runes), text != ""
}

// Plain returns a character of the script as it is on the baseline, or false if it is none.
func (s Script) Plain(r rune) (rune, bool) {
	if at := slices.Index(s, r); at >= 0 {
		return onBaseline[at], true
	}
	return r, false
}
