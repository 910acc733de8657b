package heading

import (
	"slices"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/internal/text/pattern"
)

// number is a heading's number. "I" and "C" can be read both as letters and as Roman numerals.
type number struct {
	text     string
	arabic   int // the value of its first part in each system, or 0
	roman    int
	letter   int
	depth    int  // how many parts it has
	appendix bool // the word stands before it
}

var (
	numberFirst = pattern.MustCompile(`^((?:S?\d{1,2}|[A-Z]|[IVX]{2,5})(?:[.-]\d{1,2}){0,3})(?:\.?(?: ?\|)? |\.)(\S.*)$`)
	// "Appendix B: Proofs", or only "Appendix B"
	appendixFirst = pattern.MustCompile(`^(?:Appendix|APPENDIX) ((?:\d{1,2}|[A-Z]|[IVX]{2,4})(?:\.\d{1,2})*)(?:[.:]? (?:[-–—] )?(.*)|[.:]?)$`)
	romans        = strings.Fields("I II III IV V VI VII VIII IX X XI XII XIII XIV XV")
)

// cutNumber parts a heading's number from its words.
func cutNumber(text string) (n number, words string) {
	m := appendixFirst.FindStringSubmatch(text)
	if n.appendix = m != nil; m == nil {
		m = numberFirst.FindStringSubmatch(text)
	}
	if m == nil {
		return number{}, text
	}
	parts := strings.FieldsFunc(m[1], func(r rune) bool { return r == '.' || r == '-' })
	n.text, n.depth = m[1], len(parts)
	n.arabic, _ = strconv.Atoi(strings.TrimPrefix(parts[0], "S"))
	n.roman = slices.Index(romans, parts[0]) + 1
	if first := parts[0]; len(first) == 1 && first[0] >= 'A' {
		n.letter = int(first[0]-'A') + 1
	}
	if m[2] == "" {
		return n, text
	}
	return n, m[2]
}
