// Package methodtype tells a method's type: model, technique, layer, loss, optimiser or software.
//
// A linear model weighs each paper's use of a name, by the name, its long form and the words around it. A method has the type that
// the uses of all its spellings make likeliest. The command in ./train makes the model. The package knows no database.
package methodtype

import (
	"math"
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// Use is what one paper says of one name.
type Use struct {
	Key, Name string
	long      string
	mentions  []*extract.Mention
	sentences []string
}

const (
	// mostMentions of a name are read in a paper. More tell little more.
	mostMentions = 3
	// contextScale sets the words around a name against the name itself. They are many, and each is rare.
	contextScale = 3
)

// Uses returns a paper's uses of methods' names, in the order of their first mentions.
func Uses(facts *extract.Paper) (all []*Use) {
	byKey, byText := map[string]*Use{}, map[string]*Use{}
	for i := range facts.Mentions {
		m := &facts.Mentions[i]
		if m.Kind != marker.Method.String() {
			continue
		}
		u := byText[m.Text]
		if u == nil {
			name := names.Trim(marker.Method, m.Text)
			key := names.Fold(name)
			if u = byKey[key]; u == nil {
				u = &Use{Key: key, Name: name, sentences: facts.Sentences}
				byKey[key], all = u, append(all, u)
			}
			byText[m.Text] = u
		}
		if len(u.mentions) < mostMentions {
			u.mentions = append(u.mentions, m)
		}
	}
	for _, d := range facts.Definitions {
		if u := byKey[names.Fold(d.Short)]; u != nil {
			u.long = d.Long
		}
	}
	return all
}

// Features returns all that the model weighs of a use.
func (u *Use) Features() []Feature {
	var f features
	f.addName(u.Name)
	f.addUse(u)
	return f.all
}

// addUse adds all but the name.
func (f *features) addUse(u *Use) {
	f.addWords(u.long, 1)
	for _, m := range u.mentions {
		f.addContext(u.Name, u.sentences[m.Sentence], m, contextScale/float32(len(u.mentions)))
	}
}

// nameScores holds what the model makes of the names that were met last. Most of a paper's are common ones.
var nameScores, _ = lru.New[string, Scores](20_000)

func scoresOfName(name string) Scores {
	s, known := nameScores.Get(name)
	if !known {
		s = Builtin().Scores(NameFeatures(name))
		nameScores.Add(strings.Clone(name), s)
	}
	return s
}

// Summary is all that a Collector needs of one file. It depends on that file alone, so it can be stored.
type Summary struct {
	Keys   []string
	Scores [][types]int16 // of each key, in steps of scoreStep
}

// scoreStep makes scores whole numbers, whose sum is the same in any order.
const scoreStep = 0.05

// Summarise takes a file's facts, and the keys of the names that count.
func Summarise(facts *extract.Paper, counted map[string]bool) (s Summary) {
	var f features
	for _, u := range Uses(facts) {
		if !counted[u.Key] {
			continue
		}
		var steps [types]int16
		f.all = f.all[:0]
		f.addUse(u)
		for t, score := range Builtin().add(scoresOfName(u.Name), f.all) {
			steps[t] = int16(math.Round(float64(score / scoreStep)))
		}
		s.Keys, s.Scores = append(s.Keys, u.Key), append(s.Scores, steps)
	}
	return s
}

// Collector adds up the summaries of all files, by the key of each spelling.
type Collector map[string]total

type total struct {
	scores [types]int32
	uses   int32
}

// Add takes one file's summary.
func (c Collector) Add(s Summary) {
	for i, key := range s.Keys {
		sum := c[key]
		for t, score := range s.Scores[i] {
			sum.scores[t] += int32(score)
		}
		sum.uses++
		c[key] = sum
	}
}

// Type returns that of a method, given its name, the keys of its spellings, and how many papers spell each.
func (c Collector) Type(name string, keys []string, papers []int) string {
	var votes Votes
	for i, key := range keys {
		if sum := c[key]; sum.uses > 0 {
			var mean Scores
			for t, score := range sum.scores {
				mean[t] = scoreStep * float32(score) / float32(sum.uses)
			}
			votes.Add(mean, max(1, papers[i]))
		}
	}
	if votes == (Votes{}) { // the papers took it for another kind of marker
		votes.Add(Builtin().Scores(NameFeatures(name)), 1)
	}
	return votes.Type()
}

// Votes adds up the probabilities that a method's spellings give each type.
type Votes [types]float32

// Add counts a spelling by its papers.
func (v *Votes) Add(s Scores, papers int) {
	for t, p := range s.Probabilities() {
		v[t] += p * float32(papers)
	}
}

// Type returns the likeliest.
func (v *Votes) Type() string { return marker.Types[slices.Index(v[:], slices.Max(v[:]))] }
