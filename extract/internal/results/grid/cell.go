package grid

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/markergraph/markergraph/extract/internal/doc"
)

// Cell is what stands in one place of a grid.
type Cell struct {
	Label
	Kind   Kind
	Values []Value // of a Number; several if slashes part them
	Box    doc.Box // zero where the source has no positions
	Bold   bool
}

// Kind tells the sorts of Cell.
type Kind uint8

// The kinds of Cell.
const (
	Blank  Kind = iota // empty, or a dash
	Text               // words, or a tick
	Number             // may be a score
	Amount             // a number that is none: it has a unit, or is a count or a gain
)

// Value is a number and its digits, in the notation of programs whichever the table has. Printed
// is empty for a dash among numbers, as in "71.2 / -".
type Value struct {
	Number  float64
	Printed string
}

const (
	dashes = "-–—−‐_"
	signs  = "+-−–~∼≈<>≤≥$±( "
	// marks stand beside a number. GROBID may write "?" for any of them.
	marks = " *∗⇤†‡§¶⋆★☆♠♣♦♢♡⋄◇◦°•○●△▲▽▼↑↓⇑⇓↗↘?′'^#"
	// maxNumberCell is the bytes of a cell with a score, its spread and its gain, or with a few scores.
	maxNumberCell = 60
)

var blanks = map[string]bool{
	"": true, "n/a": true, "na": true, "n.a.": true, "n/a.": true, "oom": true, "∅": true, "nan": true, "/": true, "\\": true,
}

func (n notation) cellOf(l Label) Cell {
	c := Cell{Label: l, Kind: Text}
	text := strings.Trim(l.Text, marks)
	if len(text) > maxNumberCell {
		return c
	}
	if isBlank(text) {
		c.Kind = Blank
		return c
	}
	text = n.plain(text)
	if c.Values = slashed(text); c.Values != nil {
		c.Kind = Number
		return c
	}
	var v Value
	if v, c.Kind = valueOf(text); c.Kind == Number {
		c.Values = []Value{v}
	}
	return c
}

func isBlank(text string) bool {
	bare := strings.Trim(text, dashes+" ±")
	return len(bare) <= len("n.a.") && blanks[strings.ToLower(bare)] || strings.HasPrefix(bare, "NaN") || strings.Trim(bare, dashes+"/ ") == ""
}

var asSlashes = strings.NewReplacer("|", "/", "N/A", "-", "n/a", "-")

// slashed reads "71.2 / 80.3". Whole numbers, as in "3/5", are a count.
func slashed(text string) (values []Value) {
	text = asSlashes.Replace(text)
	if !strings.Contains(text, "/") || !strings.Contains(text, ".") || strings.Contains(text, "+/-") {
		return nil
	}
	for part := range strings.SplitSeq(text, "/") {
		v, kind := valueOf(strings.Trim(part, marks))
		if kind != Number && !isBlank(strings.Trim(part, marks)) {
			return nil
		}
		values = append(values, v)
	}
	return values
}

// valueOf reads a number, and passes over its spread, its gain and its marks.
func valueOf(text string) (Value, Kind) {
	unsigned := strings.TrimLeft(text, signs)
	printed := unsigned[:numberLength(unsigned)]
	if printed == "" {
		return Value{}, Text
	}
	sign := strings.TrimSpace(text[:len(text)-len(unsigned)])
	kind := kindAfter(unsigned[len(printed):], strings.Contains(printed, "."))
	switch {
	case kind != Number:
		return Value{}, kind
	case sign == "-" || sign == "−" || sign == "–":
		printed = "-" + printed
	case sign != "":
		return Value{}, Amount
	}
	printed = strings.ReplaceAll(printed, "−", "-")
	number, err := strconv.ParseFloat(printed, 64)
	if err != nil {
		return Value{}, Amount
	}
	return Value{Number: number, Printed: printed}, Number
}

var units = map[string]bool{
	"k": true, "m": true, "b": true, "g": true, "t": true, "kb": true, "mb": true, "gb": true, "tb": true, "x": true, "s": true, "ms": true,
	"h": true, "min": true, "sec": true, "hrs": true, "hours": true, "days": true, "fps": true, "hz": true, "million": true, "gflops": true,
}

// scoreUnits are those in which an error or a signal's quality is given.
var scoreUnits = map[string]bool{"db": true, "mm": true, "cm": true, "px": true}

// kindAfter tells what a number is by what follows it.
func kindAfter(rest string, decimal bool) Kind {
	if strings.HasPrefix(rest, "?") && !decimal && digitsLength(rest[1:]) > 0 { // 360?640 was 360×640
		return Amount
	}
	rest = strings.TrimLeft(rest, marks+"%")
	first, _ := utf8.DecodeRuneInString(rest)
	word := strings.ToLower(rest[:len(rest)-len(strings.TrimLeftFunc(rest, unicode.IsLetter))])
	switch {
	case rest == "" || rest == "." || strings.ContainsRune("±([{", first) || strings.HasPrefix(rest, "+/-"):
		return Number
	case units[word]:
		return Amount
	case scoreUnits[word] && !hasWord(rest[len(word):]) || decimal && len(rest) == 1: // one letter leads to a note
		return Number
	case word != "" || hasWord(rest):
		return Text
	case decimal && isSpread(rest) || isBounds(rest):
		return Number
	case strings.Count(rest, " ") > 2:
		return Text
	}
	return Amount
}

// isSpread reports whether what follows a score is one number, as a spread or a gain in small type is, or a sign of significance.
func isSpread(rest string) bool {
	rest = strings.TrimLeft(rest, "+-−=≈ ")
	return strings.Trim(rest[numberLength(rest):], marks+"%") == "" && strings.Count(rest, ".") <= 1
}

// isBounds reports whether what follows a score is how far its interval reaches up and down, as in "+0.4 −0.3".
func isBounds(rest string) bool {
	signsOnly := strings.Map(func(r rune) rune {
		if strings.ContainsRune(digits+". %", r) {
			return -1
		}
		return r
	}, strings.ReplaceAll(rest, "−", "-"))
	return (signsOnly == "+-" || signsOnly == "-+") && digitsLength(rest) == 0
}

func hasWord(text string) bool {
	letters := 0
	for _, r := range text {
		if unicode.IsLetter(r) {
			letters++
		}
	}
	return letters > 1
}

// isDecimal reports whether a cell has a number with a fraction, as scores mostly do and heads mostly do not.
func (c Cell) isDecimal() bool {
	for _, v := range c.Values {
		if strings.ContainsAny(v.Printed, ".eE") {
			return true
		}
	}
	return false
}
