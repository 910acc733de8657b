package judge

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/ml/model"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

// Features is what the network reads of one name. Any change to them needs new weights.
type Features struct {
	Numbers []float32 // counts, shares, and the vectors of its words
	Words   []Word    // its words, its letters, and the words around it
}

// featurizer computes the features of the names of one paper.
type featurizer struct {
	*nameIndex
	vocabulary *model.Vocabulary
	title      string             // folded
	references string             // their titles' words, folded; a bar stands before each title
	asWritten  map[string]int     // how often each word stands in the prose
	lines      map[line]*lineKind // what the labels of each header row and column are
	own        []string           // the keys of the names that the paper claims in so many words
	most       int                // the mentions of its most mentioned name
}

func newFeaturizer(index *nameIndex, vocabulary *model.Vocabulary) *featurizer {
	f := &featurizer{
		nameIndex: index, vocabulary: vocabulary, title: names.Fold(index.Document.Title), asWritten: map[string]int{}, lines: linesOf(index),
	}
	var titles strings.Builder
	for _, reference := range index.Document.References {
		titles.WriteString("| " + strings.Join(names.Words(reference.Title), " ") + " ")
	}
	f.references = titles.String()
	parts := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' }
	for word := range strings.FieldsFuncSeq(index.Prose, parts) {
		f.asWritten[word]++
	}
	for _, n := range index.all {
		f.most = max(f.most, len(n.mentions))
		if len(f.own) < maxOwn && countMentions(n).claimed > 0 {
			f.own = append(f.own, n.key)
		}
	}
	return f
}

// maxOwn bounds the claimed names that each name is compared with. A paper has a handful.
const maxOwn = 20

func (f *featurizer) features(n *name) Features {
	x := vector{values: make([]float32, 0, inputs)}
	f.addNumbers(&x, n)
	return Features{Numbers: x.values, Words: wordsOf(n)}
}

func (f *featurizer) addNumbers(x *vector, n *name) {
	f.addSpelling(x, n)
	f.addMentions(x, n)
	f.addPaper(x, n)
	f.addCells(x, n)
	f.addMeaning(x, n)
}

func (f *featurizer) addSpelling(x *vector, n *name) {
	text := n.text
	words := strings.Fields(text)
	has := func(is func(rune) bool) bool { return strings.ContainsFunc(text, is) }
	first, _ := utf8.DecodeRuneInString(text)
	inCapitals := !slices.ContainsFunc(words, func(word string) bool { return word == strings.ToLower(word) })
	x.counts("bytes words hyphens", len(text), len(words), strings.Count(text, "-"))
	x.flags("one-word two-letters three-letters", len(words) == 1, len(n.key) <= 2, len(n.key) == 3)
	x.flags("no-lower no-upper first-upper all-capitalised",
		!has(unicode.IsLower), !has(unicode.IsUpper), unicode.IsUpper(first), inCapitals)
	x.flags("coined digit non-ascii ends-in-s",
		names.Coined(text), has(unicode.IsDigit), has(func(r rune) bool { return r > unicode.MaxASCII }), strings.HasSuffix(text, "s"))
	x.flags("plus slash at punctuation",
		strings.Contains(text, "+"), strings.Contains(text, "/"), strings.Contains(text, "@"), strings.ContainsAny(text, "()[],:=?"))
	x.flags("first-coined last-coined", len(words) > 0 && names.Coined(words[0]), len(words) > 0 && names.Coined(words[len(words)-1]))
}

// mentionCounts says where and how a name is mentioned.
type mentionCounts struct {
	chapters                            [marker.Chapters + 1]int
	places                              map[string]int
	cited, credited, claimed            int
	comparedInProse, comparedInTable    int
	capitalised, plural, citedInTheText int
}

func countMentions(n *name) mentionCounts {
	t := mentionCounts{places: map[string]int{}}
	count := func(counter *int, is bool) {
		if is {
			*counter++
		}
	}
	for _, m := range n.mentions {
		t.chapters[m.Chapter]++
		t.places[m.Place]++
		count(&t.cited, len(m.Cites) > 0)
		count(&t.citedInTheText, len(m.Cites) == 1 && m.Place == "")
		count(&t.credited, len(m.Credits) > 0)
		count(&t.claimed, m.Role == marker.Proposed)
		count(&t.comparedInProse, m.Role == marker.Compared && m.Place != marker.InTable)
		count(&t.comparedInTable, m.Role == marker.Compared && m.Place == marker.InTable)
		count(&t.capitalised, m.Text != strings.ToLower(m.Text))
		count(&t.plural, strings.HasSuffix(m.Text, "s"))
	}
	return t
}

var places = []string{
	"", marker.InTitle, marker.InAbstract, marker.InHeading, marker.InCaption, marker.InTable,
	marker.InFootnote, marker.InAlgorithm, marker.InExample,
}

func (f *featurizer) addMentions(x *vector, n *name) {
	t, all := countMentions(n), len(n.mentions)
	x.counts("mentions tagged cited cited-alone credited claimed compared-in-prose compared-in-table",
		all, n.tagged, t.cited, t.citedInTheText, t.credited, t.claimed, t.comparedInProse, t.comparedInTable)
	x.counts("chapter", t.chapters[:]...)
	x.shares("chapter", all, t.chapters[:]...)
	for _, place := range places {
		x.counts("place-"+cmp.Or(place, "prose"), t.places[place])
	}
	x.shares("in-prose in-table cited compared-in-prose capitalised plural",
		all, t.places[""], t.places[marker.InTable], t.cited, t.comparedInProse, t.capitalised, t.plural)
	x.shares("tagged-kind", n.tagged, n.kinds[:]...)
	x.shares("of-most-mentioned", f.most, all)
	x.flags("untagged once cited claimed defined abbreviated partner",
		n.tagged == 0, all == 1, t.cited > 0, t.claimed > 0, n.long != "", n.short, n.partner != nil)

	var p mentionCounts
	if n.partner != nil {
		p = countMentions(n.partner)
	}
	x.counts("partner-in-prose partner-in-title partner-in-abstract partner-in-heading partner-in-conclusion",
		p.places[""], p.places[marker.InTitle], p.places[marker.InAbstract], p.places[marker.InHeading], p.chapters[marker.Conclusion])
	x.counts("partner-cited partner-claimed partner-compared-in-prose partner-compared-in-table",
		p.cited, p.claimed, p.comparedInProse, p.comparedInTable)
}

// addPaper adds how the rest of the paper bears on a name.
func (f *featurizer) addPaper(x *vector, n *name) {
	phrase := " " + strings.Join(names.Words(n.text), " ") + " "
	x.counts("in-references", strings.Count(f.references, phrase))
	x.flags("opens-reference in-title opens-title",
		strings.Contains(f.references, "|"+phrase), strings.Contains(f.title, n.key), strings.HasPrefix(f.title, n.key))
	x.flags("long-form-in-title in-initials-of-title",
		n.long != "" && strings.Contains(f.title, names.Fold(n.long)), strings.Contains(names.Initials(f.Document.Title), n.key))

	// A word that the tagger mostly passed over, or that the paper also writes in small letters, is seldom a name.
	written, lower := f.asWritten[n.text], f.asWritten[strings.ToLower(n.text)]
	x.counts("as-written in-lower-case", written, lower)
	x.shares("tagged-of-written", max(written, n.tagged), n.tagged)

	holdsOwn := slices.ContainsFunc(f.own, func(own string) bool { return own != n.key && strings.Contains(n.key, own) })
	inOwn := slices.ContainsFunc(f.own, func(own string) bool { return own != n.key && strings.Contains(own, n.key) })
	x.flags("holds-own within-own no-own", holdsOwn, inOwn, len(f.own) == 0)

	// A phrase made of the paper's other names is a variant, a combination, or two cells glued together.
	parts := strings.FieldsFunc(n.text, func(r rune) bool { return strings.ContainsRune(" -+/", r) })
	known, cited := 0, false
	for _, part := range parts {
		if other := f.byKey[keyOf(marker.Method, part)]; other != nil && other != n && other.tagged > 0 {
			known++
			cited = cited || slices.ContainsFunc(other.mentions, func(m *mention.Mention) bool { return len(m.Cites) > 0 })
		}
	}
	x.counts("known-parts", known)
	x.flags("all-parts-known part-cited", known > 0 && known == len(parts), cited)
}

// usageStatistics is how many numbers the vocabulary holds on how the corpus writes a word: how often, in capitals, and before a citation.
const usageStatistics = model.Stored - model.Meaning

// addMeaning adds what the corpus knows of a name's words, and of those of its long form.
func (f *featurizer) addMeaning(x *vector, n *name) {
	words := wordsIn(n.text)
	unknown := 0
	for _, word := range words {
		if f.vocabulary.Find(word) < 0 {
			unknown++
		}
	}
	x.shares("unknown-words", len(words), unknown)
	x.flags("unknown-word", unknown > 0)
	x.embedding("name", f.mean(words))
	x.embedding("last-word", f.mean(words[max(0, len(words)-1):]))
	x.embedding("first-word-usage", f.mean(words[:min(1, len(words))])[model.Meaning:])
	x.embedding("long-form", f.mean(wordsIn(n.long)))
	var around []string
	for _, m := range sample(n) {
		before, after := neighbours(m)
		around = append(append(around, before...), after...)
	}
	x.embedding("context", f.mean(around))
}

// wordsIn returns the runs of letters in a text.
func wordsIn(text string) (words []string) {
	for _, t := range token.Split(text) {
		if first, _ := utf8.DecodeRuneInString(t.Of(text)); unicode.IsLetter(first) {
			words = append(words, t.Of(text))
		}
	}
	return words
}

// mean returns the mean of the words' vectors and usage statistics. An unknown word's are 0.
func (f *featurizer) mean(words []string) []float32 {
	mean := make([]float32, model.Meaning+usageStatistics)
	scale := 1 / float32(model.StepsPerUnit*max(len(words), 1))
	for _, word := range words {
		if place := f.vocabulary.Find(word); place >= 0 {
			for i, b := range f.vocabulary.Vectors[place*model.Stored : (place+1)*model.Stored] {
				mean[i] += float32(int8(b)) * scale
			}
		}
	}
	return mean
}
