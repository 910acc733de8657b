package grid

import (
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// notation is how a table prints its numbers. One cell cannot show that: "1,482" may be a thousand times another table's "1,482".
type notation struct{ decimalComma bool }

// notationOf takes a comma for the decimal sign if more cells show that than have a decimal point.
func notationOf(rows [][]doc.Cell) notation {
	lead := 0
	for _, row := range rows {
		for _, c := range row {
			text := strings.TrimLeft(c.Content.Text, marks+"+-−")
			switch {
			case digitsLength(text) == 0:
			case sureDecimalComma.MatchString(text):
				lead++
			case strings.Contains(text[:numberLength(text)], "."):
				lead--
			}
		}
	}
	return notation{decimalComma: lead > 0}
}

var (
	// TeX sets a space after the comma in a formula.
	sureDecimalComma  = pattern.MustCompile(`^(?:[\d. ]*\d, ?(?:\d\d?|\d{4,})|0, ?\d{3})(?:$|[^\d,.])`)
	commaNumber       = pattern.MustCompile(`(\d{1,3}(?:[. ]\d{3})+|\d+), ?(\d+)`)
	groupedDigits     = pattern.MustCompile(`^[-−–]?[1-9]\d{0,2}(?:(?:, ?|[ '’\x{2009}\x{202f}\x{a0}])\d{3})+\b`)
	powerOfTen        = pattern.MustCompile(`(\d) ?(?:[×x·⋅*∗] ?10(?:[ ^]?([-−–]) ?|[ ^]\+?)|[eE] ?([-−–]) ?)(\d{1,2})\b`)
	spreadBeforePower = pattern.MustCompile(`^\(?([-−]?[\d.,]+) ?(?:± ?[\d.,]+\)?|\([±\d.,]+\))( ?[×x·⋅] ?10|[eE][-−+]\d)`)
	otherPoint        = pattern.MustCompile(`(\d)(?: ?[·⋅∙] ?| \. ?|\. )(\d)`)
	raisedDigits      = strings.NewReplacer("10⁻", "10^-", "10⁰", "10^0", "10¹", "10^1", "10²", "10^2", "10³", "10^3", "10⁴", "10^4",
		"10⁵", "10^5", "10⁶", "10^6", "⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")
)

// plain rewrites the numbers of a cell as programs write them: "1 482,6" as "1482.6", and "4.8 × 10−2" as "4.8e-2".
func (n notation) plain(text string) string {
	if numberLength(text) == len(text) || digitsLength(strings.TrimLeft(text, signs+".")) == 0 {
		return text
	}
	if strings.ContainsAny(text, "×x·⋅*∗eE") {
		text = spreadBeforePower.ReplaceAllString(text, "$1$2")
		text = powerOfTen.ReplaceAllStringFunc(raisedDigits.Replace(text), func(power string) string {
			m := powerOfTen.FindStringSubmatch(power)
			if m[2]+m[3] != "" {
				return m[1] + "e-" + m[4]
			}
			return m[1] + "e" + m[4]
		})
	}
	if n.decimalComma {
		text = commaNumber.ReplaceAllStringFunc(text, func(number string) string {
			whole, fraction, _ := strings.Cut(number, ",")
			return onlyDigits(whole) + "." + onlyDigits(fraction)
		})
	}
	if grouped := groupedDigits.FindString(text); grouped != "" {
		sign := grouped[:strings.IndexAny(grouped, digits)]
		text = sign + onlyDigits(grouped) + text[len(grouped):]
	}
	return otherPoint.ReplaceAllString(text, "$1.$2")
}

const digits = "0123456789"

func onlyDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, text)
}

// numberLength returns the bytes of the number that a text begins with, as in "12", ".73" or "5.6e-2".
func numberLength(text string) int {
	n := digitsLength(text)
	if strings.HasPrefix(text[n:], ".") && digitsLength(text[n+1:]) > 0 {
		n += 1 + digitsLength(text[n+1:])
	}
	if n == 0 || n == len(text) || text[n] != 'e' && text[n] != 'E' {
		return n
	}
	exponent := strings.TrimLeft(text[n+1:], "+-−")
	if digitsLength(exponent) == 0 {
		return n
	}
	return len(text) - len(exponent) + digitsLength(exponent)
}

func digitsLength(text string) (n int) {
	for n < len(text) && '0' <= text[n] && text[n] <= '9' {
		n++
	}
	return n
}

// decimals counts the digits after a value's point.
func (v Value) decimals() int {
	_, fraction, _ := strings.Cut(v.Printed, ".")
	return digitsLength(fraction)
}
