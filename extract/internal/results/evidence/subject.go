package evidence

import (
	"slices"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/vocab"
)

// subjectLimits is how many names of each kind may be what a paper proposes or addresses.
var subjectLimits = [marker.Kinds]int{marker.Method: 24, marker.Dataset: 6, marker.Metric: 2, marker.Task: 20}

// Subject returns the graph of what the paper itself is about. Its candidates are the names that it may propose, and its tasks.
func (p *Paper) Subject() *Graph {
	const abstractWords = 200
	var abstract []string
	for _, t := range p.doc.Abstract {
		abstract = append(abstract, t.Text)
	}
	var f features
	f.is("node", "paper")
	f.bag("title", contentWords(p.doc.Title, maxSentenceWords))
	f.bag("abstract", contentWords(strings.Join(abstract, " "), abstractWords))
	f.count("tables", len(p.Tables))
	g := &Graph{}
	g.add(Node{Text: p.doc.Title, Side: Whole, Facet: g.newFacet(), Features: f})

	var candidates pool
	if lead := p.names[p.titleLead]; lead != nil {
		candidates.add(lead.text, "title's lead")
	}
	for _, n := range p.all {
		if n.proposed > 0 || n.inTitle > 0 || n.besidesOurs > 0 {
			candidates.addName(n, subjectLimits)
		}
	}
	for _, n := range slices.Concat(p.byKind[:]...) {
		if n.inAbstract > 0 {
			candidates.addName(n, subjectLimits)
		}
	}
	p.addMostUsed(&candidates)
	for _, phrase := range firstPhrases(p.doc.Title) {
		candidates.add(phrase, "title's phrase")
	}
	p.addTasks(&candidates)
	p.noteFirstPlaces(&candidates)
	candidates.finish(g, p, nil, nil)
	return g
}

// SetProposed tells the graphs of the tables what the paper proposes, as the graph of its subject has settled. The main name comes first.
func (p *Paper) SetProposed(texts []string) {
	for _, text := range texts {
		if main := p.names[names.Fold(text)]; main != nil {
			if p.proposed = []*name{main}; main.partner != nil {
				p.proposed = append(p.proposed, main.partner)
			}
			return
		}
	}
}

// proposal describes how a folded text is related to the paper's main name.
func (f *features) proposal(p *Paper, key string) {
	const stem = 4 // letters that two variants of a name share
	for _, n := range p.proposed {
		switch {
		case key == n.key:
			f.is("main name", "is it")
		case extends(key, n.key):
			f.is("main name", "holds it")
		case extends(n.key, key):
			f.is("main name", "part of it")
		case len(key) > 1 && key == names.Initials(n.text):
			f.is("main name", "its initials")
		case len(key) > stem && strings.HasPrefix(n.key, key[:stem]):
			f.is("main name", "its stem")
		}
	}
}

func (p *Paper) addMostUsed(candidates *pool) {
	const most = 4 // of each kind
	for _, list := range p.byKind {
		for _, n := range list[:min(len(list), most)] {
			candidates.addName(n, subjectLimits)
		}
	}
}

// addTasks adds the common tasks that the paper names in any spelling, that hold those, and that its datasets are used for.
func (p *Paper) addTasks(candidates *pool) {
	const most = 6 // from each source
	var named, customary tally
	for _, n := range p.byKind[marker.Task] {
		for _, m := range vocab.FindTasks(n.text) {
			named.add(m.Value.Name, n.uses()+n.inTitle)
			if n.inTitle > 0 {
				candidates.add(m.Value.Name, "common task in title")
			}
			if n.inAbstract > 0 {
				candidates.add(m.Value.Name, "common task in abstract")
			}
		}
	}
	for _, n := range p.byKind[marker.Dataset] {
		if d := n.known.dataset; d != nil && len(d.Tasks) > 0 {
			customary.add(d.Tasks[0], n.uses()+n.inLabels)
		}
	}
	for i, task := range named.top(most) {
		candidates.add(task, "common task "+strconv.Itoa(i))
	}
	for i, task := range customary.top(most / 2) {
		candidates.add(task, "task of its datasets "+strconv.Itoa(i))
	}
}

// noteFirstPlaces describes how the paper brings each name in: early or late, and after which words.
func (p *Paper) noteFirstPlaces(candidates *pool) {
	const lead = 60 // bytes
	for _, text := range candidates.texts {
		n := p.names[names.Fold(text)]
		if n == nil || len(n.sentences) == 0 {
			continue
		}
		f, s := candidates.how[n.key], p.sentences[n.sentences[0]]
		at := s.hits[slices.IndexFunc(s.hits, func(h hit) bool { return h.name == n })]
		f.count("first sentence", n.sentences[0])
		f.bag("brought in by", wordsOf(s.text[max(0, at.Start-lead):at.Start], lead))
		f.when(isInside(at, s.hits), "first inside a longer name")
	}
}

// tally adds up weights by text, and keeps the order in which the texts came.
type tally struct {
	texts   []string
	weights map[string]int
}

func (t *tally) add(text string, weight int) {
	if t.weights == nil {
		t.weights = map[string]int{}
	}
	if _, met := t.weights[text]; !met {
		t.texts = append(t.texts, text)
	}
	t.weights[text] += weight
}

func (t *tally) top(n int) []string {
	slices.SortStableFunc(t.texts, func(a, b string) int { return t.weights[b] - t.weights[a] })
	return t.texts[:min(len(t.texts), n)]
}
