package evidence

import (
	"slices"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/vocab"
)

// stemLength is the letters by which two words count as one, as "translate" and "translation" do.
const stemLength = 6

func stemsOf(words []string) (stems []string) {
	for _, w := range words {
		w = strings.TrimSuffix(w, "s")
		stems = append(stems, w[:min(len(w), stemLength)])
	}
	return stems
}

// taskChoice is a candidate of a subject's graph, as a task.
type taskChoice struct {
	Node
	key    string
	stems  []string
	common vocab.Task // without a name if it is none
	isTask bool       // to the tagger or the vocabulary
}

// TaskChoices takes the graph of a paper's subject, and returns its nodes with more features: how far the title and the abstract
// spell each candidate out, and what its rivals say of it. The network sees those for itself, but a linear model must be told.
func (g *Graph) TaskChoices() []Node {
	title, abstract := g.Nodes[0].bag("title"), g.Nodes[0].bag("abstract")
	titleStems, abstractStems := stemsOf(title), stemsOf(abstract)
	choices := make([]taskChoice, len(g.Outside))
	for i, at := range g.Outside {
		n := g.Nodes[at]
		c := taskChoice{Node: n, key: names.Fold(n.Text), stems: stemsOf(contentWords(n.Text, maxLongForm))}
		c.common, _ = vocab.LookupTask(n.Text)
		c.isTask = c.common.Name != "" || n.has("kind", "task")
		choices[i] = c
	}
	nodes := slices.Clone(g.Nodes)
	for i, c := range choices {
		f := features(slices.DeleteFunc(slices.Clone(c.Features), func(f Feature) bool { return f.Name == lettersInARow }))
		sort := c.sort()
		f.is("sort", sort)
		f.is("title spells", sort+" "+c.spelledIn(titleStems))
		f.is("abstract spells", sort+" "+c.spelledIn(abstractStems))
		f.is("opening spells", sort+" "+c.spelledIn(abstractStems[:len(abstractStems)/4]))
		f.is("title and abstract spell", c.spelledIn(titleStems)+" "+c.spelledIn(abstractStems))
		if len(c.stems) > 0 {
			head := c.stems[len(c.stems)-1]
			f.when(slices.Contains(titleStems, head), "head in title")
			f.is("head in abstract", strconv.Itoa(min(countOf(abstractStems, head), 4)))
		}
		if c.common.Name != "" {
			f.is("common task", c.common.Name)
			f.is("field", c.common.Field())
			f.when(c.common.General, "general task")
		}
		f.rivals(c, choices)
		nodes[g.Outside[i]].Features = f
	}
	return nodes
}

func (n Node) bag(name string) (words []string) {
	for _, f := range n.Features {
		if f.Name == name {
			words = append(words, f.Value)
		}
	}
	return words
}

func (n Node) has(name, value string) bool {
	return slices.ContainsFunc(n.Features, func(f Feature) bool { return f.Key == Key{name, value} })
}

func countOf(all []string, one string) (n int) {
	for _, other := range all {
		if other == one {
			n++
		}
	}
	return n
}

func (c taskChoice) sort() string {
	switch {
	case c.common.Name != "":
		return "common"
	case c.isTask:
		return "tagged"
	}
	return "phrase"
}

// spelledIn says how many of the candidate's words a text has: none, some, most or all.
func (c taskChoice) spelledIn(stems []string) string {
	found := 0
	for _, stem := range c.stems {
		if slices.Contains(stems, stem) {
			found++
		}
	}
	switch {
	case found == 0:
		return "none"
	case found == len(c.stems):
		return "all"
	case 2*found >= len(c.stems):
		return "most"
	}
	return "some"
}

// rivals describes the other tasks that are the same as one, narrower or broader, and where those stand.
func (f *features) rivals(c taskChoice, all []taskChoice) {
	counts := map[string]int{}
	var order []string
	for _, other := range all {
		relation := c.relationTo(other)
		if relation == "" || !other.isTask || other.key == c.key {
			continue
		}
		for _, place := range []string{"", "in title", "in abstract"} {
			if name := relation + " " + place; place == "" || other.has(place, "") {
				if counts[name]++; counts[name] == 1 {
					order = append(order, name)
				}
			}
		}
	}
	for _, name := range order {
		f.some(name, counts[name])
	}
}

func (c taskChoice) relationTo(other taskChoice) string {
	bothCommon := c.common.Name != "" && other.common.Name != ""
	switch {
	case bothCommon && c.common.Name == other.common.Name:
		return "the same task"
	case bothCommon && other.common.Within(c.common.Name):
		return "a narrower task"
	case bothCommon && c.common.Within(other.common.Name):
		return "a broader task"
	case strings.Contains(other.key, c.key):
		return "a longer task"
	case strings.Contains(c.key, other.key):
		return "a shorter task"
	case bothCommon && c.common.Field() == other.common.Field():
		return "a task of its field"
	}
	return ""
}
