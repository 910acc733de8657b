package judge

import (
	"math"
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

// Evidence is what the network reads of one name. Any change to it needs new weights.
type Evidence struct {
	Numbers []float32 // counts, shares, and the vectors of its words
	Words   []Word    // its words, its letters, and the words around it
}

// numbers is a list of measures that grows.
type numbers []float32

func (x *numbers) flags(all ...bool) {
	for _, is := range all {
		if is {
			*x = append(*x, 1)
		} else {
			*x = append(*x, 0)
		}
	}
}

// counts adds each count on a scale where the step from none to one matters most.
func (x *numbers) counts(all ...int) {
	for _, n := range all {
		*x = append(*x, float32(math.Log1p(float64(n))/2))
	}
}

func (x *numbers) shares(of int, all ...int) {
	for _, n := range all {
		*x = append(*x, float32(n)/float32(max(of, 1)))
	}
}

// witness gives the evidence on the names of one paper.
type witness struct {
	*roll
	vocabulary *model.Vocabulary
	title      string             // folded
	references string             // their titles' words, folded; a bar stands before each title
	asWritten  map[string]int     // how often each word stands in the prose
	lines      map[line]*lineKind // what the labels of each header row and column are
	own        []string           // the keys of the names that the paper claims in so many words
	most       int                // the mentions of its most mentioned name
}

func newWitness(r *roll, vocabulary *model.Vocabulary) *witness {
	w := &witness{roll: r, vocabulary: vocabulary, title: names.Fold(r.Document.Title), asWritten: map[string]int{}, lines: linesOf(r)}
	var titles strings.Builder
	for _, reference := range r.Document.References {
		titles.WriteString("| " + strings.Join(names.Words(reference.Title), " ") + " ")
	}
	w.references = titles.String()
	for word := range strings.FieldsFuncSeq(r.Prose, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' }) {
		w.asWritten[word]++
	}
	for _, n := range r.all {
		w.most = max(w.most, len(n.mentions))
		if len(w.own) < maxOwn && tallyOf(n).claimed > 0 {
			w.own = append(w.own, n.key)
		}
	}
	return w
}

// maxOwn bounds the claimed names that each name is compared with. A paper has a handful.
const maxOwn = 20

func (w *witness) evidence(n *name) Evidence {
	x := make(numbers, 0, inputs)
	w.addSpelling(&x, n)
	w.addMentions(&x, n)
	w.addPaper(&x, n)
	w.addCells(&x, n)
	w.addMeaning(&x, n)
	return Evidence{Numbers: x, Words: wordsOf(n)}
}

func (w *witness) addSpelling(x *numbers, n *name) {
	text := n.text
	words := strings.Fields(text)
	has := func(is func(rune) bool) bool { return strings.ContainsFunc(text, is) }
	first, _ := utf8.DecodeRuneInString(text)
	inCapitals := !slices.ContainsFunc(words, func(word string) bool { return word == strings.ToLower(word) })
	x.counts(len(text), len(words), strings.Count(text, "-"))
	x.flags(len(words) == 1, len(n.key) <= 2, len(n.key) == 3)
	x.flags(!has(unicode.IsLower), !has(unicode.IsUpper), unicode.IsUpper(first), inCapitals)
	x.flags(names.Coined(text), has(unicode.IsDigit), has(func(r rune) bool { return r > unicode.MaxASCII }), strings.HasSuffix(text, "s"))
	x.flags(strings.Contains(text, "+"), strings.Contains(text, "/"), strings.Contains(text, "@"), strings.ContainsAny(text, "()[],:=?"))
	x.flags(len(words) > 0 && names.Coined(words[0]), len(words) > 0 && names.Coined(words[len(words)-1]))
}

// tally counts a name's mentions.
type tally struct {
	chapters                            [marker.Chapters + 1]int
	places                              map[string]int
	cited, credited, claimed            int
	comparedInProse, comparedInTable    int
	capitalised, plural, citedInTheText int
}

func tallyOf(n *name) tally {
	t := tally{places: map[string]int{}}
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

func (w *witness) addMentions(x *numbers, n *name) {
	t, all := tallyOf(n), len(n.mentions)
	x.counts(all, n.tagged, t.cited, t.citedInTheText, t.credited, t.claimed, t.comparedInProse, t.comparedInTable)
	x.counts(t.chapters[:]...)
	x.shares(all, t.chapters[:]...)
	for _, place := range places {
		x.counts(t.places[place])
	}
	x.shares(all, t.places[""], t.places[marker.InTable], t.cited, t.comparedInProse, t.capitalised, t.plural)
	x.shares(n.tagged, n.kinds[:]...)
	x.shares(w.most, all)
	x.flags(n.tagged == 0, all == 1, t.cited > 0, t.claimed > 0, n.long != "", n.short, n.partner != nil)

	var p tally
	if n.partner != nil {
		p = tallyOf(n.partner)
	}
	x.counts(p.places[""], p.places[marker.InTitle], p.places[marker.InAbstract], p.places[marker.InHeading], p.chapters[marker.Conclusion])
	x.counts(p.cited, p.claimed, p.comparedInProse, p.comparedInTable)
}

// addPaper adds how the rest of the paper bears on a name.
func (w *witness) addPaper(x *numbers, n *name) {
	phrase := " " + strings.Join(names.Words(n.text), " ") + " "
	x.counts(strings.Count(w.references, phrase))
	x.flags(strings.Contains(w.references, "|"+phrase), strings.Contains(w.title, n.key), strings.HasPrefix(w.title, n.key))
	x.flags(n.long != "" && strings.Contains(w.title, names.Fold(n.long)), strings.Contains(names.Initials(w.Document.Title), n.key))

	// A word that the tagger mostly passed over, or that the paper also writes in small letters, is seldom a name.
	written, lower := w.asWritten[n.text], w.asWritten[strings.ToLower(n.text)]
	x.counts(written, lower)
	x.shares(max(written, n.tagged), n.tagged)

	holdsOwn := slices.ContainsFunc(w.own, func(own string) bool { return own != n.key && strings.Contains(n.key, own) })
	inOwn := slices.ContainsFunc(w.own, func(own string) bool { return own != n.key && strings.Contains(own, n.key) })
	x.flags(holdsOwn, inOwn, len(w.own) == 0)

	// A phrase made of the paper's other names is a variant, a combination, or two cells glued together.
	parts := strings.FieldsFunc(n.text, func(r rune) bool { return strings.ContainsRune(" -+/", r) })
	known, cited := 0, false
	for _, part := range parts {
		if other := w.byKey[keyOf(marker.Method, part)]; other != nil && other != n && other.tagged > 0 {
			known++
			cited = cited || slices.ContainsFunc(other.mentions, func(m *mention.Mention) bool { return len(m.Cites) > 0 })
		}
	}
	x.counts(known)
	x.flags(known > 0 && known == len(parts), cited)
}

// habits is how many numbers the vocabulary holds on how the corpus writes a word: how often, in capitals, and before a citation.
const habits = model.Stored - model.Meaning

// addMeaning adds what the corpus knows of a name's words, and of those of its long form.
func (w *witness) addMeaning(x *numbers, n *name) {
	words := wordsIn(n.text)
	unknown := 0
	for _, word := range words {
		if w.vocabulary.Find(word) < 0 {
			unknown++
		}
	}
	x.shares(len(words), unknown)
	x.flags(unknown > 0)
	*x = append(*x, w.mean(words)...)
	*x = append(*x, w.mean(words[max(0, len(words)-1):])...)
	*x = append(*x, w.mean(words[:min(1, len(words))])[model.Meaning:]...)
	*x = append(*x, w.mean(wordsIn(n.long))...)
	var around []string
	for _, m := range sample(n) {
		before, after := neighbours(m)
		around = append(append(around, before...), after...)
	}
	*x = append(*x, w.mean(around)...)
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

// mean returns the mean of the words' vectors and habits. An unknown word's are 0.
func (w *witness) mean(words []string) []float32 {
	mean := make([]float32, model.Meaning+habits)
	scale := 1 / float32(model.StepsPerUnit*max(len(words), 1))
	for _, word := range words {
		if place := w.vocabulary.Find(word); place >= 0 {
			for i, b := range w.vocabulary.Vectors[place*model.Stored : (place+1)*model.Stored] {
				mean[i] += float32(int8(b)) * scale
			}
		}
	}
	return mean
}
