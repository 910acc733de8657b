package results

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/results/evidence"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
	"github.com/markergraph/markergraph/internal/vocab"
)

// protocol reads what a paper says once for many scores, such as its look-back window. Its answers recur, so it keeps them.
type protocol struct {
	doc      *doc.Document
	setups   map[string][]detailSentence     // by task
	details  map[[3]string][]vocab.Condition // by caption, task and dataset
	captions map[string]captionTerms
}

// detailSentence is a sentence of the text that names a detail.
type detailSentence struct {
	text       string
	statements []vocab.Statement
}

// captionTerms is what a caption names.
type captionTerms struct {
	tasks      []vocab.Match[vocab.Task]
	conditions []vocab.Condition // of its first sentence
}

func newProtocol(d *doc.Document) *protocol {
	return &protocol{
		doc: d, setups: map[string][]detailSentence{}, details: map[[3]string][]vocab.Condition{}, captions: map[string]captionTerms{},
	}
}

func (p *protocol) captionOf(caption string) captionTerms {
	terms, known := p.captions[caption]
	if known {
		return terms
	}
	terms.tasks = vocab.FindTasks(caption)
	numbered := min(len(caption), len("Table 10."))
	opening, _, _ := strings.Cut(caption[numbered:], ". ")
	for _, m := range vocab.FindConditions(caption[:numbered+len(opening)]) {
		if !m.Ambiguous {
			terms.conditions = append(terms.conditions, m.Value)
		}
	}
	p.captions[caption] = terms
	return terms
}

// detailsOf returns the details of a table's scores on a dataset.
func (p *protocol) detailsOf(t evidence.Table, task, dataset string) []vocab.Condition {
	key := [...]string{t.Caption, task, dataset}
	if _, known := p.details[key]; !known {
		p.details[key] = nil
		if known, _ := vocab.LookupDataset(vocab.ParseDatasetName(dataset).Name); vocab.StatesDetails(task) {
			p.details[key] = p.read(t, task, known.Name)
		}
	}
	return p.details[key]
}

// read takes the nearest text that speaks of a detail: the caption, a sentence on the table, or else the paper's setup.
// A paper with several setups leaves open which is a table's.
func (p *protocol) read(t evidence.Table, task, dataset string) []vocab.Condition {
	var caption, references []vocab.Statement
	for _, span := range token.Sentences(t.Caption) {
		caption = append(caption, vocab.FindStatements(span.Of(t.Caption), task)...)
	}
	var usual []vocab.Condition
	for _, s := range p.setupsOf(task) {
		if refersTo(s.text, t.Number) {
			references = append(references, s.statements...)
		} else if c, stated := valueFor(s.statements, dataset); stated && slices.ContainsFunc(s.statements, hasValue) && setsUp(s.text) {
			usual = append(usual, c)
		}
	}
	for _, statements := range [][]vocab.Statement{caption, references} {
		if c, stated := valueFor(statements, dataset); stated {
			return []vocab.Condition{c}
		}
	}
	if len(usual) == 0 {
		return nil
	}
	// A later list of values is that of a study of the detail itself.
	if slices.ContainsFunc(usual[1:], func(c vocab.Condition) bool { return c.Number != vocab.Unsettled && c != usual[0] }) {
		return []vocab.Condition{usual[0].Unsettle()}
	}
	return usual[:1]
}

func hasValue(s vocab.Statement) bool { return !s.Open }

// setupsOf returns the sentences that name a detail. It skips the introduction, which speaks of others' experiments.
func (p *protocol) setupsOf(task string) []detailSentence {
	if all, known := p.setups[task]; known {
		return all
	}
	var all []detailSentence
	for _, section := range p.doc.Sections {
		if strings.EqualFold(section.Heading, "introduction") {
			continue
		}
		for _, paragraph := range section.Paragraphs {
			for _, span := range token.Sentences(paragraph.Text) {
				if statements := vocab.FindStatements(span.Of(paragraph.Text), task); len(statements) > 0 {
					all = append(all, detailSentence{span.Of(paragraph.Text), statements})
				}
			}
		}
	}
	p.setups[task] = all
	return all
}

func refersTo(sentence, table string) bool {
	words := names.Words(strings.ToLower(sentence))
	for i := 1; i < len(words); i++ {
		if (words[i-1] == "table" || words[i-1] == "tab") && strings.EqualFold(words[i], table) {
			return true
		}
	}
	return false
}

// setsUp reports whether a sentence may describe the paper's usual setup. One on a figure or a further experiment does not.
func setsUp(sentence string) bool {
	return !slices.ContainsFunc(names.Words(strings.ToLower(sentence)), func(word string) bool { return pointers[word] })
}

var pointers = token.Set("figure fig table tab ablation additional longer shorter")

// valueFor returns the value that some statements give a dataset. It varies if they give several, none, or one for some methods only.
func valueFor(statements []vocab.Statement, dataset string) (_ vocab.Condition, stated bool) {
	var named, general []vocab.Statement
	for _, s := range statements {
		datasets := vocab.FindDatasets(s.Scope)
		if slices.ContainsFunc(datasets, func(m vocab.Match[vocab.Dataset]) bool { return m.Value.Name == dataset }) {
			named = append(named, s)
		} else if len(datasets) == 0 {
			general = append(general, s)
		}
	}
	if len(named) > 0 {
		general = named
	}
	if slices.ContainsFunc(general, hasValue) {
		general = slices.DeleteFunc(general, func(s vocab.Statement) bool { return s.Open })
	}
	if len(general) == 0 {
		return vocab.Condition{}, false
	}
	first := general[0].Condition
	if slices.ContainsFunc(general, func(s vocab.Statement) bool { return s.Key != first.Key || namesMethod(s.Scope) }) {
		return first.Unsettle(), true
	}
	return first, true
}

// namesMethod reports whether a scope such as "for our model" or "for PatchTST" singles out some of a table's methods.
func namesMethod(scope string) bool {
	words := strings.Fields(scope)
	return len(words) > 1 && strings.EqualFold(words[0], "for") && len(vocab.FindDatasets(scope)) == 0 &&
		(names.Coined(words[1]) || evidence.SaysOurs(words[1]))
}
