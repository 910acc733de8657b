package cluster

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

const (
	longestSubject = 5   // words
	longestPhrase  = 3   // words of a title's phrase; before those stand adjectives that few titles share
	leastTitles    = 3   // that end a phrase alike; fewer may do so by chance
	wordWeight     = 0.6 // one word, such as "recognition", says less than two
	namingShare    = 0.2 // of a subject's papers must have it as their very task; else it is a fragment, such as "extraction"
	phraseWeight   = 0.8 // a task says more of a cluster than a title's phrase that as many papers have
)

// phraseBreak matches what stands between the phrases of a title.
var phraseBreak = regexp.MustCompile(`(?i)[:;,.?!()]|(?:^|\s)(?:(?:` +
	`a|an|the|of|for|with|without|in|on|to|and|or|via|by|from|using|through|at|as|is|are|can|towards?|into|over|under)\s)+`)

// subject is what a paper may be about: a task, or a phrase of titles such as "language models".
type subject struct {
	name     string
	isPhrase bool // of titles
	papers   int
}

// subjects holds each paper's subjects: those that stand in its title, or in the name of a task that it uses.
type subjects struct {
	all   map[string]*subject // by their stems
	held  [][]string
	tasks [][]string // those that are the whole name of one of its tasks
}

// stems returns a text's words without a final s.
func stems(text string) []string {
	words := names.Words(text)
	for i, word := range words {
		words[i] = strings.TrimSuffix(word, "s")
	}
	return words
}

func subjectKey(text string) string { return strings.Join(stems(text), " ") }

func (c *corpus) subjects() subjects {
	s := subjects{all: titlePhrases(c.papers)}
	for _, i := range c.ofKind(marker.Task) {
		key := subjectKey(c.markers[i].Name)
		s.all[key] = &subject{name: c.markers[i].Name, isPhrase: s.all[key] != nil && s.all[key].isPhrase}
	}
	for i, tasks := range c.uses(marker.Task) {
		held := s.within(c.papers[i].Title)
		var own []string
		for _, task := range tasks {
			own = append(own, subjectKey(c.markers[task.At].Name))
			held = append(held, s.within(c.markers[task.At].Name)...)
		}
		slices.Sort(held)
		held = slices.Compact(held)
		for _, key := range held {
			s.all[key].papers++
		}
		s.held, s.tasks = append(s.held, held), append(s.tasks, own)
	}
	return s
}

// titlePhrases returns the last words of phrases that several titles have, each in its commonest spelling.
func titlePhrases(papers []Paper) map[string]*subject {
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
	phrases := map[string]*subject{}
	for _, name := range slices.Sorted(maps.Keys(titles)) {
		if key := subjectKey(name); titles[name] >= leastTitles && (phrases[key] == nil || titles[name] > titles[phrases[key].name]) {
			phrases[key] = &subject{name: name, isPhrase: true}
		}
	}
	return phrases
}

// isAbbreviation matches EEG, LLMs, 3D and EEG-based, but not the words of a title that is set in capitals.
var isAbbreviation = regexp.MustCompile(`^[A-Z0-9]{2,4}(s?$|-)`).MatchString

// within returns the subjects that stand in a text.
func (s subjects) within(text string) (keys []string) {
	words := stems(text)
	for start := range words {
		for end := start + 1; end <= min(len(words), start+longestSubject); end++ {
			if key := strings.Join(words[start:end], " "); s.all[key] != nil {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// shared returns the most telling subject that most of some papers have, or "". A subject tells more
// the more of them have it, and the fewer of all papers do.
func (s subjects) shared(papers sparse.Vector, spent map[string]bool) (name string) {
	holders, namers := map[string]int{}, map[string]int{}
	for _, p := range papers {
		for _, key := range s.tasks[p.At] {
			namers[key]++
		}
		for _, key := range s.held[p.At] {
			holders[key]++
		}
	}
	best := 0.0
	for _, key := range slices.Sorted(maps.Keys(holders)) {
		one := s.all[key]
		isTask := float64(namers[key]) >= namingShare*float64(holders[key])
		if !isTask && !one.isPhrase || spent[one.name] {
			continue
		}
		score := float64(holders[key]) * math.Log1p(float64(len(s.held))/float64(one.papers))
		if !isTask {
			score *= phraseWeight
		}
		if !strings.Contains(key, " ") {
			score *= wordWeight
		}
		longer := score == best && len(one.name) > len(name)
		if isMost(holders[key], len(papers)) && (score > best || longer) {
			best, name = score, one.name
		}
	}
	return name
}
