package markers

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

const (
	// minWord is the fewest letters of a word. A shorter one in small letters is the abbreviation, carelessly typed.
	minWord = 4
	// minNameVotes is the fewest votes that show which work the name belongs to.
	minNameVotes = 3
	// The word must stand in small letters in this many papers that do not cite that work, and in this share of all.
	minWordPapers = 3
	wordShare     = 1.0 / 7
	// Those who cite the work and yet write no capitals must be few, beside those who do not cite it and beside its votes.
	// Otherwise the name itself is often written so.
	plainCitersOfWord  = 0.25
	plainCitersOfVotes = 0.5
)

// partWord takes an ordinary word out of the method whose name is spelled like it, as "rotate" out of RotatE.
// It takes the root's usages, moves the word's to a form of their own, and returns the rest.
func (t *forest) partWord(f *form, usages []usage) []usage {
	if !f.mayHoldWord() {
		return usages
	}
	cited := f.votes.mostCited()
	var ofWord []usage
	inSmallLetters, plainCiters := 0, 0
	for _, r := range usages {
		switch {
		case !r.plainWord():
		case r.cites(cited):
			plainCiters++
		default:
			ofWord = append(ofWord, r)
			if first := r.uses[0].spelling; first.text == first.key {
				inSmallLetters++
			}
		}
	}
	common := inSmallLetters >= minWordPapers && tally.AtLeast(inSmallLetters, wordShare, len(usages))
	apart := tally.AtMost(plainCiters, plainCitersOfWord, len(ofWord)) && tally.AtMost(plainCiters, plainCitersOfVotes, f.votes[cited])
	if !common || !apart {
		return usages
	}
	word := t.findOrAdd(f.kind, f.key+senseMark+"word")
	word.text, word.papers = f.key, len(ofWord)
	f.papers -= len(ofWord)
	for _, r := range ofWord {
		r.moveTo(word)
	}
	return slices.DeleteFunc(usages, func(r usage) bool { return r.uses[0].spelling.form == word })
}

func (f *form) mayHoldWord() bool {
	return f.kind == marker.Method && len(f.key) >= minWord && f.votes[f.votes.mostCited()] >= minNameVotes && !f.alone
}

// plainWord reports whether the paper always spells the name as one word that is not visibly coined.
func (r *usage) plainWord() bool {
	return !slices.ContainsFunc(r.uses, func(u *use) bool { return names.Coined(u.spelling.text) || strings.Contains(u.spelling.text, " ") })
}
