package bib

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// preamble holds the definitions that a .bib file needs for the letters that LaTeX's default font encoding lacks.
// Each gives way to a document whose own encoding has the letter.
type preamble map[string]bool

// t1Letters have a command, but only in the encoding T1. Without that, they print as LaTeX gives them.
var t1Letters = commands("%s", "đ dj Đ DJ ð dh Ð DH þ th Þ TH")

// Marks that the default encoding lacks.
const (
	ogonek    = '\u0328'
	horn      = '\u031b'
	hookAbove = '\u0309'
)

// field is LaTeX for a value of a .bib file. It keeps every accent, since other programs than TeX read the file too.
func (p preamble) field(text string) string {
	var out strings.Builder
	last := ' '
	for _, r := range norm.NFC.String(oneLine(text)) {
		out.WriteString(p.character(r, !unicode.IsLetter(last)))
		last = r
	}
	return out.String()
}

func (p preamble) character(r rune, opensWord bool) string {
	if name := t1Letters[r]; name != "" {
		p[fmt.Sprintf(`\ProvideTextCommandDefault{\%s}{%s}`, name, character(r))] = true
		return `{\` + name + `}`
	}
	parts := []rune(norm.NFD.String(string(r)))
	base, marks := parts[0], parts[1:]
	switch {
	case base > unicode.MaxASCII || !unicode.IsLetter(base) || len(marks) == 0 || len(marks) == 1 && accents[marks[0]] != "":
		return character(r)
	case len(marks) == 1 && marks[0] == ogonek:
		p[`\ProvideTextCommandDefault{\k}[1]{\c{#1}}`] = true
		return fmt.Sprintf(`{\k{%c}}`, base)
	}
	// Programs agree on no command for these, most of them Vietnamese, but all read the letter itself.
	p[fmt.Sprintf(`\expandafter\providecommand\csname u8:\detokenize{%c}\endcsname{%s}`, r, drawn(base, marks))] = true
	if opensWord {
		return fmt.Sprintf(`{\relax %c}`, r) // so that BibTeX takes all its bytes for the initial
	}
	return fmt.Sprintf("{%c}", r)
}

// drawn puts a letter together from its marks.
func drawn(base rune, marks []rune) string {
	letter, after, height := string(base), "", 0.0
	if unicode.IsUpper(base) {
		height = 0.6 // ex
	}
	for _, mark := range marks {
		over := `\` + accents[mark] + `{}`
		switch {
		case mark == horn:
			after = `\kern-.12em\lower.15ex\hbox{'}\kern-.1em`
			continue
		case mark == hookAbove:
			over = `\raise.2ex\hbox{'}`
		case accents[mark] == "":
			continue
		case strings.Contains("bcd", accents[mark]): // it stands below
			letter = fmt.Sprintf(`\%s{%s}`, accents[mark], letter)
			continue
		}
		letter = fmt.Sprintf(`\ooalign{%s\crcr\hidewidth\raise%.1fex\hbox{%s}\hidewidth}`, "{"+letter+"}", height, over)
		height += 0.4
	}
	return `{\leavevmode` + " " + letter + after + "}"
}

func (p preamble) String() string {
	if len(p) == 0 {
		return ""
	}
	return "@preamble{{" + strings.Join(slices.Sorted(maps.Keys(p)), "\n  ") + "}}\n\n"
}
