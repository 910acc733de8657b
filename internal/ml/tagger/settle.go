package tagger

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

//go:embed whitelist.tsv
var whiteListFile string

// whiteList holds names that mean one thing wherever they stand.
var whiteList = parseWhiteList(whiteListFile)

func parseWhiteList(file string) map[string]marker.Kind {
	list := map[string]marker.Kind{}
	for line := range strings.Lines(file) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.Split(line, "\t")
		kind, known := marker.ParseKind(fields[0])
		if !known || len(fields) != 3 {
			panic("whitelist.tsv: not a kind, a name and a meaning: " + line)
		}
		list[fields[1]] = kind
	}
	return list
}

const (
	sureVotes   = 2 // a definition or the white list counts as so many tags, and so overrules one stray tag
	longestName = 6 // tokens; coined names are short, and the bound keeps the search linear
)

// usage is how one document's occurrences of a spelling were tagged.
type usage struct {
	votes  [marker.Kinds]int
	missed []token.Span
	sure   bool // defined or listed, so it counts wherever it recurs
}

// leading returns the kind with most votes, and the number of all votes.
func (u *usage) leading() (top marker.Kind, total int) {
	for kind, n := range u.votes {
		total += n
		if n > u.votes[top] {
			top = marker.Kind(kind)
		}
	}
	return top, total
}

// agreed returns the kind that has two thirds of the votes. With less, the name may well stand
// for two things, such as a dataset and the method that came with it.
func (u *usage) agreed() (marker.Kind, bool) {
	top, total := u.leading()
	return top, 3*u.votes[top] >= 2*total
}

// usages holds a document's usage of each spelling.
type usages map[string]*usage

func (all usages) of(name string) *usage {
	if all[name] == nil {
		all[name] = &usage{}
	}
	return all[name]
}

func (all usages) affirm(name string, kind marker.Kind) {
	u := all.of(name)
	u.sure = true
	u.votes[kind] += sureVotes
}

// settle applies the black and white lists, and makes each coined name consistent within the document.
func (t *Tagger) settle(text string, tokens []token.Span, found []marker.Mention) []marker.Mention {
	found = slices.DeleteFunc(ordered(found), func(m marker.Mention) bool { return names.Generic(text[m.Start:m.End]) })
	all := t.countVotes(text, found)
	all.findMissed(text, tokens, found)
	for i, m := range found {
		if u := all[text[m.Start:m.End]]; u != nil {
			if kind, agreed := u.agreed(); agreed {
				found[i].Kind = kind
			}
		}
	}
	for _, u := range all {
		kind, votes := u.leading()
		if !u.sure && votes < len(u.missed) { // the network mostly took it for no name
			continue
		}
		for _, s := range u.missed {
			found = append(found, marker.Mention{Start: s.Start, End: s.End, Kind: kind})
		}
	}
	return ordered(found)
}

// countVotes gathers what the tags of coined names, the definitions of abbreviations and the white list say.
func (t *Tagger) countVotes(text string, found []marker.Mention) usages {
	all := usages{}
	endingAt := map[int]marker.Kind{}
	for _, m := range found {
		endingAt[m.End] = m.Kind
		if name := text[m.Start:m.End]; names.Coined(name) {
			all.of(name).votes[m.Kind]++
		}
	}
	for _, d := range names.Definitions(text) {
		if kind, tagged := endingAt[d.Long.End]; tagged && !names.Generic(d.Short.Of(text)) {
			all.affirm(d.Short.Of(text), kind)
		}
	}
	if !t.NoWhiteList {
		for name, kind := range whiteList {
			all.affirm(name, kind)
		}
	}
	return all
}

// findMissed notes where the known spellings stand outside any mention, as whole words.
func (all usages) findMissed(text string, tokens []token.Span, found []marker.Mention) {
	firstTokens := map[string]bool{}
	for name := range all {
		firstTokens[token.Split(name)[0].Of(name)] = true
	}
	for i := 0; i < len(tokens); i++ {
		if !firstTokens[tokens[i].Of(text)] || i > 0 && continuesWord(text, tokens[i-1], tokens[i]) {
			continue
		}
		for len(found) > 0 && found[0].End <= tokens[i].Start {
			found = found[1:]
		}
		nextMention := len(text)
		if len(found) > 0 {
			nextMention = found[0].Start
		}
		if u, n := all.longest(text, tokens[i:], nextMention); u != nil {
			u.missed = append(u.missed, token.Span{Start: tokens[i].Start, End: tokens[i+n-1].End})
			i += n - 1
		}
	}
}

// continuesWord reports whether a token touches a letter, a digit or a hyphen before it, as in "Bi-LSTM".
func continuesWord(text string, previous, own token.Span) bool {
	return previous.End == own.Start && (token.Alnum(previous.Of(text)) || previous.Of(text) == "-")
}

// longest finds the longest known spelling that opens the tokens, and that ends with a word and by the limit.
// It also returns its number of tokens.
func (all usages) longest(text string, tokens []token.Span, limit int) (*usage, int) {
	for n := min(len(tokens), longestName); n > 0; n-- {
		last := tokens[n-1]
		u := all[text[tokens[0].Start:last.End]]
		if u != nil && last.End <= limit && (n == len(tokens) || !token.Glued(text, last, tokens[n])) {
			return u, n
		}
	}
	return nil, 0
}

// ordered sorts mentions, and drops those that overlap an earlier one, as two windows may disagree.
func ordered(found []marker.Mention) []marker.Mention {
	slices.SortFunc(found, func(a, b marker.Mention) int { return cmp.Compare(a.Start, b.Start) })
	kept := make([]marker.Mention, 0, len(found))
	for _, m := range found {
		if len(kept) == 0 || kept[len(kept)-1].End <= m.Start {
			kept = append(kept, m)
		}
	}
	return kept
}
