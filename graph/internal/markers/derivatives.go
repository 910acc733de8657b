package markers

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/text/token"
)

// maxMethodsOfWork is how many of the methods that are cited to one work the others are compared with. It bounds the time.
const maxMethodsOfWork = 40

// methodsOfOneWork offers the methods that are cited to one work, and whose names only describe or vary a more used one:
// "Zorb initialization" and "Zorb initializer", ZorbNet and "ZorbNet-BC". Each would otherwise count as an invention of that work.
func (t *forest) methodsOfOneWork(try func(f, other *form) bool) {
	majors := map[*works.Work][]*form{}
	wordings := t.wordings()
	for _, f := range t.rootsOf(marker.Method) {
		w := f.origin()
		if w == nil || f.alone {
			continue
		}
		at := slices.IndexFunc(majors[w], func(major *form) bool {
			return shareAny(wordings[f], wordings[major]) || (t.isVariantOf(f, major) || t.qualifies(f, major)) && !w.TitleHolds(f.key)
		})
		if at >= 0 && try(f, majors[w][at]) {
			wordings[majors[w][at]] = append(wordings[majors[w][at]], wordings[f]...)
		} else if len(majors[w]) < maxMethodsOfWork {
			majors[w] = append(majors[w], f)
		}
	}
}

func shareAny(a, b []string) bool {
	return slices.ContainsFunc(a, func(text string) bool { return slices.Contains(b, text) })
}

// wordings returns, for each root of a cited method, the stem of each form in its tree.
func (t *forest) wordings() map[*form][]string {
	all := map[*form][]string{}
	for _, f := range t.forms[marker.Method] {
		root := f.root()
		if len(root.votes) == 0 {
			continue
		}
		for _, text := range []string{f.text, f.long} {
			if stem := stemOf(text); len(stem) >= minStem && !slices.Contains(all[root], stem) {
				all[root] = append(all[root], stem)
			}
		}
	}
	return all
}

var (
	// describing are the words that say what sort of thing a method is. Among the methods of one work, they tell none from another.
	describing = token.Set(`network net neural deep model language based with of the layer module block unit cell mechanism architecture
		structure operation operator function loss objective initialization initializer embedding encoding representation vector word
		feature extractor encoder decoder classifier detector backbone strategy scheme technique algorithm optimizer optimization
		prompting reasoning learning training pretrained trained pre connection self stacked`)
	// dimension matches a size that stands before a name: "300-dimensional GloVe", "12-layer Transformer".
	dimension = pattern.MustCompile(`(?i)^(?:\d+|one|two|three|four|six|single|multi)[ -]?(?:layers?|layered|dim|dimensional|dimension)[ -]|` +
		`^\d{2,}[ -]?d[ -]`)
	gluedNet = pattern.MustCompile(`(\pL{3})-?[Nn]ets?\b`)
)

const (
	// minStem is the fewest letters of a stem.
	minStem = 3
	// wordStemLetters is how much of a plain word is compared, so that "normalized" is "normalization".
	wordStemLetters = 6
)

// stemOf returns what is left of a name without the words that only describe it, and without their endings.
func stemOf(name string) string {
	name = gluedNet.ReplaceAllString(dimension.ReplaceAllString(name, ""), "$1")
	var stem strings.Builder
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return r == ' ' || r == '-' }) {
		key := names.Fold(word)
		switch {
		case describing[key] || describing[strings.TrimSuffix(key, "s")]:
		case names.Coined(word) || strings.Contains(key, "+"):
			stem.WriteString(key)
		default:
			key = strings.TrimSuffix(withoutEndings(key), "ed")
			stem.WriteString(key[:min(len(key), wordStemLetters)])
		}
	}
	return stem.String()
}

// generation matches the start of what follows a name in that of a later generation: 2, v3, R1, 3.5, II.
var generation = pattern.MustCompile(`(?i)^(?:[vr]?\d(?:\.\d)?\pL?|ii+)(?:$|[^\d.])`)

// isVariantOf reports whether f's name is one of major's with a suffix, as in "DenseNet-BC" and "CLIP text encoder".
// A suffix makes something else of a plain word, as in "attention map", and a later generation is no variant.
func (t *forest) isVariantOf(f, major *form) bool {
	for at, r := range f.text {
		if !strings.ContainsRune(" -–_(+/", r) || at == 0 {
			continue
		}
		name, suffix := f.text[:at], strings.TrimLeft(f.text[at:], " -–_(+/")
		if suffix == "" || t.find(marker.Method, names.Fold(name)) != major {
			continue
		}
		return !generation.MatchString(suffix) && (names.Coined(name) || !major.lowerCase() && major.hasOrigin())
	}
	return false
}

// qualifiedShare is the most papers, relative to a name's, with which a longer one is only a description of it. BiLSTM has more.
const qualifiedShare = 0.05

// qualifies reports whether f's name is major's with words before it that few papers use, as in "autoregressive Transformer".
func (t *forest) qualifies(f, major *form) bool {
	last := f.text[strings.LastIndexByte(f.text, ' ')+1:]
	return !major.lowerCase() && tally.Under(f.papers, qualifiedShare, major.papers) && t.find(marker.Method, names.Fold(last)) == major
}

// origin returns the work that papers agree to cite for the form, or nil.
func (f *form) origin() *works.Work {
	if w := f.votes.mostCited(); w != nil && tally.AtLeast(f.votes[w], agreedShare, f.votes.total()) {
		return w
	}
	return nil
}
