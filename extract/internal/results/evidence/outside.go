package evidence

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/vocab"
)

// pool gathers the candidates from outside a table, each text once.
type pool struct {
	texts []string
	how   map[string]*features // by folded text
	taken [marker.Kinds]int
}

func (p *pool) add(text, how string) {
	key := names.Fold(text)
	if key == "" || len(text) > names.MaxLength {
		return
	}
	if p.how == nil {
		p.how = map[string]*features{}
	}
	if p.how[key] == nil {
		p.texts, p.how[key] = append(p.texts, text), &features{}
	}
	if feature := (Feature{Key{"candidate", how}, 1}); !slices.Contains(*p.how[key], feature) {
		*p.how[key] = append(*p.how[key], feature)
	}
}

// addName adds a name unless its kind has as many as the limits allow.
func (p *pool) addName(n *name, limits [marker.Kinds]int) {
	if kind, has := n.kind(); has && p.how[n.key] == nil && p.taken[kind] < limits[kind] {
		p.taken[kind]++
		p.add(n.text, "name")
	}
}

// finish adds the candidates to a graph. Those of one kind are siblings.
func (p *pool) finish(g *Graph, paper *Paper, c *context, numbers []float64) {
	facets := map[string]int{}
	for _, text := range p.texts {
		f, kind := *p.how[names.Fold(text)], ""
		f.is("node", "outside")
		f.candidate(paper, c, text, numbers)
		if n := paper.names[names.Fold(text)]; n != nil {
			if k, has := n.kind(); has {
				kind = k.String()
			}
		}
		if _, made := facets[kind]; !made {
			facets[kind] = g.newFacet()
		}
		g.Outside = append(g.Outside, g.add(Node{Text: text, Side: Outside, Facet: facets[kind], Features: f}))
	}
}

// How many names of each kind are candidates: first from the text near the table, then, in all, with the paper's most used.
// The right one is hardly ever further down.
var (
	nearLimits = [marker.Kinds]int{marker.Method: 3, marker.Dataset: 8, marker.Metric: 7, marker.Task: 4}
	allLimits  = [marker.Kinds]int{marker.Method: 5, marker.Dataset: 12, marker.Metric: 10}
)

// maxPhrases is how many of a caption's phrases are candidates. They stand in for names that the tagger missed.
const maxPhrases = 8

// learnPhrases makes names of a caption's first phrases, so that the text is searched for them too.
func (p *Paper) learnPhrases(caption string) {
	for _, phrase := range firstPhrases(caption) {
		p.name(phrase)
	}
}

func firstPhrases(caption string) (all []string) {
	for _, s := range phrases(caption) {
		if phrase := s.Of(caption); len(all) < maxPhrases && !strings.HasPrefix(strings.ToLower(phrase), "table ") {
			all = append(all, phrase)
		}
	}
	return all
}

func (b *builder) addOutside() {
	var p pool
	if len(b.proposed) > 0 {
		p.add(b.proposed[0].text, "main name")
	}
	for z := range inLabels {
		for _, n := range b.context.order {
			if b.context.counts[n][z] > 0 && (b.context.counts[n][inLabels] == 0 || z == inCaption) {
				p.addName(n, nearLimits)
			}
		}
	}
	for _, n := range b.byKind[marker.Method] {
		if n.proposed > 0 {
			p.addName(n, allLimits)
		}
	}
	for _, n := range slices.Concat(b.byKind[:]...) {
		p.addName(n, allLimits)
	}
	for _, phrase := range firstPhrases(b.table.Caption) {
		p.add(phrase, "phrase")
	}
	b.addTerms(&p)
	b.addCustoms(&p)
	p.finish(b.Graph, b.Paper, b.context, b.numbers)
}

// moreValues goes on with a list of numbers. The 96 of "horizons 96, 192 and 336" holds for no whole table.
var moreValues = pattern.MustCompile(`^ ?(,|/|,? and|,? or) ?\d+($|[,/})\].;]| and | or )`)

// addTerms adds the splits, conditions and lists of metrics that a table's caption and referring sentences name.
func (b *builder) addTerms(p *pool) {
	const most = 6 // of each sort in a text
	read := func(text, where string) {
		splits, conditions := vocab.FindSplits(text), vocab.FindConditions(text)
		for _, m := range splits[:min(len(splits), most)] {
			before, after := neighbours(text, m.Span)
			for _, how := range []string{"split in " + where, "split after " + before, "split before " + after} {
				p.add(m.Of(text), how)
			}
		}
		for _, m := range conditions[:min(len(conditions), most)] {
			if !isDigit(text[m.End-1]) || !moreValues.MatchString(text[m.End:]) {
				p.add(m.Of(text), "condition in "+where)
			}
		}
	}
	read(b.table.Caption, "caption")
	for _, s := range b.context.references {
		read(s.text, "reference")
	}
	for field := range strings.FieldsSeq(strings.ReplaceAll(b.table.Caption, " / ", "/")) {
		if strings.Contains(field, "/") && len(vocab.FindMetrics(field)) > 0 {
			p.add(strings.Trim(field, "().,;:"), "list")
		}
	}
}

// addCustoms adds the metrics and tasks that go with the well-known datasets of a table.
func (b *builder) addCustoms(p *pool) {
	const most = 3 // datasets
	p.add("accuracy", "default")
	taken := 0
	for _, n := range slices.Concat(b.context.order, b.byKind[marker.Dataset]) {
		if d := n.known.dataset; d != nil && n.is(marker.Dataset) && taken < most {
			taken++
			where := " elsewhere"
			if counts := b.context.counts[n]; counts != nil && counts[inCaption]+counts[inLabels] > 0 {
				where = " here"
			}
			for _, usual := range slices.Concat(d.Metrics[:min(len(d.Metrics), 1)], d.Tasks[:min(len(d.Tasks), 1)]) {
				p.add(usual, "customary"+where)
			}
		}
	}
}
