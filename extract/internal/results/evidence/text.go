package evidence

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/text/token"
	"github.com/markergraph/markergraph/internal/vocab"
)

// sentence is one of the abstract or the body, or a heading.
type sentence struct {
	text               string
	section, paragraph int // the abstract's section is doc.None
	page               int
	heading            bool
	hits               []hit
}

// hit is a name in a text.
type hit struct {
	token.Span
	*name
}

const (
	// maxNameTokens bounds the look-ups at each token.
	maxNameTokens = 12
	// maxNeighbours is how many of a name's places are read for the words beside it. More tell little more.
	maxNeighbours = 10
)

// find returns the paper's names in a text, with those that lie inside longer ones.
func (p *Paper) find(text string) (hits []hit) {
	tokens := token.Split(text)
	keys := make([]string, len(tokens))
	for i, t := range tokens {
		keys[i] = names.Fold(t.Of(text))
	}
	for i, first := range tokens {
		if keys[i] != "" && (i == 0 || !token.Glued(text, tokens[i-1], first)) {
			hits = p.appendFrom(hits, text, tokens[i:], keys[i:])
		}
	}
	return hits
}

// appendFrom adds the names that begin with the first of some tokens.
func (p *Paper) appendFrom(hits []hit, text string, tokens []token.Span, keys []string) []hit {
	key := ""
	for i, t := range tokens[:min(len(tokens), maxNameTokens)] {
		if key += keys[i]; !p.prefixes[key] || strings.Contains(",;()", t.Of(text)) {
			break
		}
		span := token.Span{Start: tokens[0].Start, End: t.End}
		// A name may have a number run into it, as in "ResNet50", but a number is no name's end if more follows.
		endsWord := i+1 == len(tokens) || !token.Glued(text, t, tokens[i+1]) || len(key) > 3 && !isDigit(text[t.Start])
		if n := p.names[key]; n != nil && keys[i] != "" && endsWord && n.isWritten(span.Of(text)) {
			hits = append(hits, hit{span, n})
		}
	}
	return hits
}

// isWritten is false of a common word that has the letters of an abbreviation, as "is" has those of "IS".
func (n *name) isWritten(text string) bool {
	const short = 4
	return len(n.key) > short || text != strings.ToLower(text) || n.text != strings.ToUpper(n.text) || isDigit(text[len(text)-1])
}

// findOnce is find for the texts of tables, which recur.
func (p *Paper) findOnce(text string) []hit {
	hits, done := p.found[text]
	if !done {
		hits = p.find(text)
		p.found[text] = hits
	}
	return hits
}

// learn makes names of the well-known datasets, metrics and tasks in a text, which the tagger may have missed.
func (p *Paper) learn(text string) {
	for _, m := range vocab.FindDatasets(text) {
		p.name(m.Of(text))
	}
	for _, m := range vocab.FindMetrics(text) {
		p.name(m.Of(text))
	}
	for _, m := range vocab.FindTasks(text) {
		p.name(m.Of(text))
	}
}

// indexText cuts the paper into sentences, and notes where each name, each table's number and each of its values stands.
func (p *Paper) indexText() {
	p.cutSentences()
	p.learn(p.doc.Title)
	p.learnPhrases(p.doc.Title)
	for _, t := range p.Tables {
		p.learn(t.Caption)
		p.learnPhrases(t.Caption)
	}
	for _, s := range p.sentences {
		if s.section == doc.None || s.heading || strings.Contains(s.text, "Tab") {
			p.learn(s.text)
		}
	}
	for _, h := range p.find(p.doc.Title) {
		h.inTitle++
	}
	for i := range p.sentences {
		p.indexSentence(i)
	}
}

func (p *Paper) cutSentences() {
	paragraph := 0
	add := func(t doc.Text, section int) {
		paragraph++
		for _, span := range token.Sentences(t.Text) {
			p.sentences = append(p.sentences, sentence{text: span.Of(t.Text), section: section, paragraph: paragraph, page: t.PageAt(span.Start)})
		}
	}
	for _, t := range p.doc.Abstract {
		add(t, doc.None)
	}
	for i, s := range p.doc.Sections {
		p.sentences = append(p.sentences, sentence{text: s.Heading, section: i, page: s.Page, heading: true})
		for _, t := range s.Paragraphs {
			add(t, i)
		}
	}
}

func (p *Paper) indexSentence(i int) {
	s := &p.sentences[i]
	s.hits = p.find(s.text)
	for _, h := range s.hits {
		h.inProse++
		h.sentences = append(h.sentences, i)
		switch {
		case s.heading:
			h.inHeadings++
		case s.section == doc.None:
			h.inAbstract++
		}
		if isClaim(s.text[:h.Start]) {
			h.claims++
		}
		if !s.heading && len(h.before) < maxNeighbours {
			before, after := neighbours(s.text, h.Span)
			h.before, h.after = append(h.before, before), append(h.after, after)
		}
	}
	for _, number := range tablesIn(s.text) {
		p.references[number] = append(p.references[number], i)
	}
	for number := range strings.FieldsFuncSeq(s.text, func(r rune) bool { return r != '.' && (r < '0' || r > '9') }) {
		if number = strings.TrimRight(number, "."); p.printed[number] != nil {
			p.quoted[number] = append(p.quoted[number], i)
		}
	}
}

var claimWords = []string{"our ", "Our ", "propose", "introduce", "we call", "dubbed", "termed", "named"}

// isClaim reports whether the last words of a text are those with which authors bring in what is theirs.
func isClaim(before string) bool {
	const near = 28 // bytes
	before = before[max(0, len(before)-near):]
	return slices.ContainsFunc(claimWords, func(w string) bool { return strings.Contains(before, w) })
}

// neighbours returns the words before and after a span, with "^" and "$" for the ends of the text. It passes over "the".
func neighbours(text string, s token.Span) (before, after string) {
	const near = 32 // bytes
	left := slices.DeleteFunc(wordsOf(text[max(0, s.Start-near):s.Start], near), func(w string) bool { return w == "the" })
	right := wordsOf(text[s.End:min(len(text), s.End+near)], 2)
	before, after = "^", "$"
	if len(left) > 0 {
		before = left[len(left)-1]
	}
	if len(right) > 0 {
		after = right[0]
	}
	return before, after
}

var tableReference = pattern.MustCompile(`\b(?i:tab(?:les?|s?\.)?) ?((?:[A-Z]\.?)?\d+|[IVX]+\b)(?:(?:,| and| &) (\d+|[IVX]+\b))?`)

// tablesIn returns the numbers of the tables that a sentence refers to.
func tablesIn(sentence string) (numbers []string) {
	if !strings.Contains(sentence, "Tab") && !strings.Contains(sentence, "table ") && !strings.Contains(sentence, "TABLE") {
		return nil
	}
	for _, m := range tableReference.FindAllStringSubmatch(sentence, -1) {
		if numbers = append(numbers, m[1]); m[2] != "" {
			numbers = append(numbers, m[2])
		}
	}
	return numbers
}
