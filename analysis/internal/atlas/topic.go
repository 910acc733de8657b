package atlas

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

// Topic is what a user's question shows of its subject: words about it, and the names that are asked for together.
type Topic struct {
	words   []string       // stems
	asked   map[string]int // for each key, how many of the names have it
	company map[string]int // likewise, how many have it in their company
	atlas   *Atlas
}

// stemLetters of a word are compared, so that "forecasts" finds "forecasting".
const stemLetters = 7

var stopWords = token.Set("a an the of for in on to and or with by from about using based model models method methods learning")

// Topic takes the words about a subject, which may be none, and all names of one question.
func (a *Atlas) Topic(about string, asked []string) Topic {
	t := Topic{asked: map[string]int{}, company: map[string]int{}, atlas: a}
	for _, word := range names.Words(strings.ReplaceAll(about, ",", " ")) {
		if stem := strings.TrimSuffix(word, "s"); !stopWords[word] {
			t.words = append(t.words, stem[:min(len(stem), stemLetters)])
		}
	}
	for _, name := range append(strings.FieldsFunc(about, func(r rune) bool { return r == ',' }), asked...) {
		t.count(name, 1)
	}
	return t
}

// count adds what a name's likeliest sense says of the subject, or takes it back.
func (t Topic) count(name string, n int) {
	senses := t.atlas.Find(name, "")
	if len(senses) == 0 {
		return
	}
	for _, key := range senses[0].Keys {
		t.asked[key] += n
	}
	for key := range strings.FieldsSeq(senses[0].Company) {
		t.company[key] += n
	}
}

const (
	// A name of the question that goes with a sense counts for as much as three that only go with both.
	askedWeight = 3
	// The other names choose a sense that has over twice the evidence of any other, unless a rival is used thirty times as much.
	topicLead    = 2
	overwhelming = 30
)

// Choose returns the place of the sense that the topic shows a name to have, or false if it shows none. The words about it come first.
// The name must be one of those that were asked.
func (t Topic) Choose(name string, senses []Sense) (int, bool) {
	if len(senses) < 2 {
		return 0, false
	}
	if at, best, next := leader(senses, t.wordsMatched); best > next {
		return at, true
	}
	t.count(name, -1)
	defer t.count(name, 1)
	at, best, next := leader(senses, t.namesMatched)
	possible := len(t.words) > 0 || senses[at].Weight*overwhelming >= senses[0].Weight
	return at, possible && best >= askedWeight && best > topicLead*next
}

// leader returns the place and the score of the best sense, and the best score of a sense with another origin.
func leader(senses []Sense, score func(Sense) int) (at, best, next int) {
	scores := make([]int, len(senses))
	for i, s := range senses {
		scores[i] = score(s)
	}
	best = slices.Max(scores)
	at = slices.Index(scores, best)
	for i, s := range senses {
		if i != at && !sameOrigin(s, senses[at]) {
			next = max(next, scores[i])
		}
	}
	return at, best, next
}

func sameOrigin(a, b Sense) bool {
	return a.Origin != nil && b.Origin != nil && a.Origin.Title == b.Origin.Title
}

// wordsMatched counts the topic's words that stand in the sense's kind, spellings or company, or in the title of its origin.
func (t Topic) wordsMatched(s Sense) (n int) {
	const shortestPart = 4 // letters; keys have no spaces, and a shorter word is within some by chance
	texts := slices.Concat(s.Keys, strings.Fields(s.Company), []string{s.Kind})
	if s.Origin != nil {
		texts = append(texts, names.Words(s.Origin.Title)...)
	}
	for _, word := range t.words {
		holds := func(text string) bool {
			return strings.TrimSuffix(text, "s") == word || len(word) >= shortestPart && strings.Contains(text, word)
		}
		if slices.ContainsFunc(texts, holds) {
			n++
		}
	}
	return n
}

func (t Topic) namesMatched(s Sense) (n int) {
	for key := range strings.FieldsSeq(s.Company) {
		switch {
		case t.asked[key] > 0:
			n += askedWeight
		case t.company[key] > 0:
			n++
		}
	}
	return n
}
