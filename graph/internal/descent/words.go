package descent

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// word is a token of a sentence. A name of any length is one.
type word struct {
	stem  uint32
	class uint32 // that of its cue, or else its stem
	cue   bool
}

// stemBytes is how much of a word is kept, so that "extends" and "extended" are one.
const stemBytes = 6

// cues lets the model carry what it learns of a word over to words of like meaning. It weighs nothing itself.
var cues = classes(map[string]string{
	"derive": "extend extends extended extending extension variant variation modify modifies modified modification " +
		"successor upgrade descendant derived derives derivative evolved evolves revised reformulate redesign simplify generalize",
	"build":   "build builds built building upon top",
	"base":    "based basis base",
	"improve": "improve enhance augment refine refines refined refining",
	"adapt":   "adapt adapts adapted adaptation convert",
	"inspire": "inspire motivate borrow borrows spirit",
	"follow":  "follow similar resemble analogous akin same",
	"change":  "replace add adds added adding remove removing insert incorporate integrate equip equips equipped substitute inject",
	"combine": "combine merge merges merging unify unifies hybrid",
	"version": "version form case counterpart",
	"use":     "use uses used using adopt adopts adopted adopting employ utilize apply applies applied leverage choose chose",
	"frame":   "backbone framework architecture pipeline structure",
	"compare": "compare outperform surpass beats better worse than versus vs against exceeds superior competitive",
	"differ":  "unlike differ contrast instead whereas while but however",
	"list":    "such including include includes like namely",
	"present": "propose present introduce develop called named dubbed termed",
	"setup": "setting setup protocol split splits experiment dataset benchmark evaluate hyperparameter configuration " +
		"code codebase implement train baseline",
	"result": "result performance achieve accuracy score table gain faster efficiency",
	"part":   "module block layer component encoder decoder head loss mechanism",
	"novel":  "novel new",
	"thing":  "model method approach algorithm network technique",
	"others": "prior previous existing recent recently many several various numerous works studies",
	"is":     "is are was were be",
	"a":      "a an",
	"we":     "we our ours",
})

// The classes of names, and the words that the features look for.
var (
	methodWord = plain("<method>")
	ownWord    = plain("<own>")
	otherWord  = plain("<other>")
	noWord     = plain("<none>")
	weClass    = hash("#we")
	joiners    = map[uint32]bool{methodWord.stem: true, hash(","): true, hash("and"): true, hash("or"): true, hash("the"): true}
)

// relating holds the classes of the cues that say how two methods stand to each other.
var relating = func() map[uint32]bool {
	all := map[uint32]bool{}
	for _, class := range strings.Fields("derive build base improve adapt inspire follow change combine version use compare differ list") {
		all[hash("#"+class)] = true
	}
	return all
}()

func classes(lists map[string]string) map[uint32]uint32 {
	all := map[uint32]uint32{}
	for class, list := range lists {
		for _, w := range strings.Fields(list) {
			all[hash(w[:min(len(w), stemBytes)])] = hash("#" + class)
		}
	}
	return all
}

func plain(text string) word { return word{stem: hash(text), class: hash(text)} }

// hash is FNV-1a of a text, with ASCII letters in lower case.
func hash(text string) uint32 {
	sum := uint32(2166136261)
	for i := range len(text) {
		b := text[i]
		if 'A' <= b && b <= 'Z' {
			b += 'a' - 'A'
		}
		sum = (sum ^ uint32(b)) * 16777619
	}
	return sum
}

// appendWords adds the words and stops of a text that holds no name. It leaves out numbers and citations.
func appendWords(words []word, text string) []word {
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case unicode.IsLetter(r):
			size = wordLength(text)
			words = append(words, wordOf(text[:size]))
		case (r == '(' || r == '[') && citationLength(text) > 0:
			size = citationLength(text)
		case strings.ContainsRune(",;:()+/-", r):
			words = append(words, plain(text[:size]))
		}
		text = text[size:]
	}
	return words
}

func wordLength(text string) int {
	for i, r := range text {
		if !unicode.IsLetter(r) {
			return i
		}
	}
	return len(text)
}

func wordOf(text string) word {
	w := plain(text[:min(len(text), stemBytes)])
	if class, found := cues[w.stem]; found {
		w.class, w.cue = class, true
	}
	return w
}

// maxCitation is the most bytes in the brackets of a citation.
const maxCitation = 150

// citationLength takes a text that opens with a bracket, and returns the length of the brackets if they hold a number, or 0.
func citationLength(text string) int {
	end := strings.IndexAny(text[:min(len(text), maxCitation)], ")]")
	if end < 0 || !strings.ContainsAny(text[:end], "0123456789") {
		return 0
	}
	return end + 1
}
