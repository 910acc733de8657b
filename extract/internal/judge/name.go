package judge

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// Paper is all that the judge knows of a paper.
type Paper struct {
	Document    *doc.Document
	Prose       string
	Mentions    []mention.Mention
	Cells       []mention.Cell
	Definitions []mention.Definition
}

// NewPaper takes a document, its page, and what the tagger found in the page's text.
func NewPaper(d *doc.Document, page *mention.Page, tagged []marker.Mention) *Paper {
	mentions := page.Read(withSoftware(page.Text, tagged))
	return &Paper{Document: d, Prose: page.Text, Mentions: mentions, Cells: page.Cells(), Definitions: page.Definitions()}
}

// name is all of a paper's mentions that differ only in case, punctuation, number and describing words.
type name struct {
	key      string
	text     string             // its commonest spelling
	mentions []*mention.Mention // the tagged ones first
	tagged   int                // how many of them the tagger found or led to; the others are cells
	kinds    [marker.Kinds]int  // of the tagged ones
	cells    []*mention.Cell    // that hold just this name
	long     string             // what the paper defines it as
	short    bool               // the paper gives it an abbreviation
	partner  *name              // its long or short form
}

// keyOf cuts a plural's s off, but not the last letter of "PS".
func keyOf(kind marker.Kind, text string) string {
	text = names.Trim(kind, text)
	if singular, plural := strings.CutSuffix(text, "s"); plural && len(singular) > 1 {
		text = singular
	}
	return names.Fold(text)
}

// kind returns the kind that the tagger gave most often.
func (n *name) kind() marker.Kind {
	return marker.Kind(slices.Index(n.kinds[:], slices.Max(n.kinds[:])))
}

// judged reports whether the name could be on the paper's list of methods, datasets and metrics.
// What the tagger took for a task could, if it heads a column or sometimes had another kind: many benchmarks are named after their task.
func (n *name) judged() bool {
	plainTask := n.kinds[marker.Task] == n.tagged && len(n.cells) == 0
	return !plainTask && slices.ContainsFunc(n.mentions, isUse)
}

func isUse(m *mention.Mention) bool {
	return m.Chapter == marker.Methodology || m.Chapter == marker.Experiment
}

// nameIndex holds a paper's names.
type nameIndex struct {
	*Paper
	all      []*name // in the order of their first mentions
	byKey    map[string]*name
	mentions []*mention.Mention // the paper's, and then those of cells
}

func (index *nameIndex) name(key string) *name {
	if index.byKey[key] == nil {
		index.byKey[key] = &name{key: key}
		index.all = append(index.all, index.byKey[key])
	}
	return index.byKey[key]
}

// indexNames groups copies of a paper's mentions by name, and gives each cell a mention unless its row has one of that name.
func indexNames(p *Paper) *nameIndex {
	index := &nameIndex{Paper: p, byKey: map[string]*name{}}
	type inRow struct {
		name *name
		row  string
	}
	known := map[inRow]bool{}
	for _, m := range p.Mentions {
		n := index.name(keyOf(m.Kind, m.Text))
		index.add(n, &m)
		n.tagged++
		n.kinds[m.Kind]++
		if m.Place == marker.InTable {
			known[inRow{name: n, row: m.Sentence}] = true
		}
	}
	for i, c := range p.Cells {
		n := index.name(keyOf(marker.Method, c.Text))
		n.cells = append(n.cells, &p.Cells[i])
		if at := (inRow{name: n, row: c.Sentence}); !known[at] {
			known[at] = true
			index.add(n, &c.Mention)
		}
	}
	for _, n := range index.all {
		n.text = commonestSpelling(n.mentions)
	}
	index.pairDefinitions()
	return index
}

func (index *nameIndex) add(n *name, m *mention.Mention) {
	n.mentions = append(n.mentions, m)
	index.mentions = append(index.mentions, m)
}

func commonestSpelling(mentions []*mention.Mention) (text string) {
	counts := map[string]int{}
	for _, m := range mentions {
		counts[m.Text]++
		if counts[m.Text] > counts[text] {
			text = m.Text
		}
	}
	return names.Trim(mentions[0].Kind, text)
}

func (index *nameIndex) pairDefinitions() {
	for _, d := range index.Definitions {
		short := index.byKey[keyOf(marker.Method, d.Short)]
		var long *name
		for kind := marker.Method; kind < marker.Task && long == nil; kind++ {
			long = index.byKey[keyOf(kind, d.Long)]
		}
		if long != nil {
			long.short, long.partner = true, short
		}
		if short != nil && short.long == "" {
			short.long, short.partner = d.Long, long
		}
	}
}
