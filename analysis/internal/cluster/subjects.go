package cluster

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

const (
	longestPhrase = 3 // words of a title's phrase; before those stand adjectives that few titles share
	leastTitles   = 3 // that end a phrase alike; fewer may do so by chance
)

// phraseBreak matches what stands between the phrases of a title.
var phraseBreak = pattern.MustCompile(`(?i)[:;,.?!()]|(?:^|\s)(?:(?:` +
	`a|an|the|of|for|with|without|in|on|to|and|or|via|by|from|using|through|at|as|is|are|can|towards?|into|over|under)\s)+`)

// subjects holds the phrases that recur in titles, such as "language models". They name a cluster whose papers share no task.
type subjects struct {
	names  map[string]string // by their stems
	papers map[string]int    // that have each in their titles
	held   [][]string        // the stems of each paper's
}

// stems returns a text's words without a final s.
func stems(text string) []string {
	words := names.Words(text)
	for i, word := range words {
		words[i] = strings.TrimSuffix(word, "s")
	}
	return words
}

func (c *corpus) subjects() subjects {
	s := subjects{names: titlePhrases(c.papers), papers: map[string]int{}}
	for _, p := range c.papers {
		held := s.within(p.Title)
		for _, key := range held {
			s.papers[key]++
		}
		s.held = append(s.held, held)
	}
	return s
}

// titlePhrases returns the last words of phrases that several titles have, each in its commonest spelling.
func titlePhrases(papers []Paper) map[string]string {
	titles := map[string]int{}
	for _, p := range papers {
		for _, phrase := range phraseBreak.Split(p.Title, -1) {
			words := strings.Fields(phrase)
			for i, word := range words {
				if !isAbbreviation(word) {
					words[i] = strings.ToLower(word)
				}
			}
			for n := 2; n <= min(len(words), longestPhrase); n++ {
				titles[strings.Join(words[len(words)-n:], " ")]++
			}
		}
	}
	phrases := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(titles)) {
		if key := strings.Join(stems(name), " "); titles[name] >= leastTitles && titles[name] > titles[phrases[key]] {
			phrases[key] = name
		}
	}
	return phrases
}

// isAbbreviation matches EEG, LLMs, 3D and EEG-based, but not the words of a title that is set in capitals.
var isAbbreviation = pattern.MustCompile(`^[A-Z0-9]{2,4}(s?$|-)`).MatchString

// within returns the subjects that stand in a text.
func (s subjects) within(text string) (keys []string) {
	words := stems(text)
	for start := range words {
		for end := start + 1; end <= min(len(words), start+longestPhrase); end++ {
			if key := strings.Join(words[start:end], " "); s.names[key] != "" && !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// shared returns the most telling subject that most of some papers have, or "". A subject tells more
// the more of them have it, and the fewer of all papers do.
func (s subjects) shared(papers sparse.Vector) (name string) {
	holders := map[string]int{}
	for _, p := range papers {
		for _, key := range s.held[p.At] {
			holders[key]++
		}
	}
	best := 0.0
	for _, key := range slices.Sorted(maps.Keys(holders)) {
		score := float64(holders[key]) * math.Log1p(float64(len(s.held))/float64(s.papers[key]))
		longer := score == best && len(s.names[key]) > len(name)
		if isMost(holders[key], len(papers)) && (score > best || longer) {
			best, name = score, s.names[key]
		}
	}
	return name
}
