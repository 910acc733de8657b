package layout

import (
	"strings"
	"unicode"
)

func lastWord(s string) string  { return s[len(strings.TrimRightFunc(s, unicode.IsLetter)):] }
func firstWord(s string) string { return s[:len(s)-len(strings.TrimLeftFunc(s, unicode.IsLetter))] }

func (d *Document) noteCompounds(l Line) {
	for before, after, found := strings.Cut(l.Text, "-"); found; before, after, found = strings.Cut(after, "-") {
		if first, second := lastWord(before), firstWord(after); first != "" && second != "" {
			d.Compounds[strings.ToLower(first+"-"+second)] = true
		}
	}
}

// Join makes one text of lines, marks included. It also returns where each line starts in it.
func (d *Document) Join(lines []Line) (text string, starts []int) {
	var all strings.Builder
	for i, l := range lines {
		starts = append(starts, all.Len())
		before, broken := strings.CutSuffix(strings.ReplaceAll(l.Text, "‐", "-"), "-")
		switch {
		case i+1 == len(lines):
			all.WriteString(l.Text)
		case !broken || strings.HasSuffix(before, " "):
			all.WriteString(l.Text + " ")
		case d.keepsHyphen(lastWord(before), firstWord(lines[i+1].Text)):
			all.WriteString(before + "-")
		default:
			all.WriteString(before)
		}
	}
	return all.String(), starts
}

// keepsHyphen tells a compound that was broken at its hyphen from a word that was broken between syllables.
func (d *Document) keepsHyphen(first, second string) bool {
	lower := func(s string) bool { return s == strings.ToLower(s) }
	acronym := len(first) > 2 && first == strings.ToUpper(first)
	return first == "" || second == "" || d.Compounds[strings.ToLower(first+"-"+second)] ||
		acronym && lower(second) || lower(first) && !lower(second)
}
