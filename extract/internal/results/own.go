package results

import (
	"maps"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/results/grid"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

// ownNames is what a paper calls its own methods.
type ownNames struct {
	main string          // for "Ours"; may be empty
	keys map[string]bool // folded
}

// What each sign that a name is the paper's own counts for. Of those with enough, the most mentioned is its main method.
const (
	weakSign   = 1 // the abstract has it, or it is often written
	strongSign = 2 // it ends a table
	sureSign   = 4 // it leads the title, or a table calls it ours
	enough     = 3 // the paper proposes it
	// oftenWritten is the mentions of a name that the paper is about.
	oftenWritten = 8
)

// ownNamesOf weighs what the title, the text and the tables say of each method.
func (l *lexicon) ownNamesOf(title string, tables []table) ownNames {
	signs := l.signsOf(title, tables)
	o := ownNames{keys: map[string]bool{}}
	most := 0
	for _, key := range slices.Sorted(maps.Keys(l.entries)) {
		e := l.entries[key]
		if !e.isOwn(signs[e]) {
			continue
		}
		o.keys[key] = true
		isName := e.text != strings.ToLower(e.text) && (e.upFront || signs[e] >= sureSign)
		if weight := signs[e] * signs[e] * e.kinds[marker.Method]; weight > most && isName {
			o.main, most = e.text, weight
		}
	}
	return o
}

// isOwn reports whether a name has enough signs. It needs more if it is cited or commonplace, or if the abstract lacks it.
func (e *entry) isOwn(signs int) bool {
	if e.kind() != marker.Method || signs < enough || (e.isCited() || commonplace[names.Fold(e.text)]) && signs < sureSign+strongSign {
		return false
	}
	return e.proposed > 0 || signs >= sureSign || e.upFront && e.cited == 0
}

// signsOf adds up the signs of each name. A long form and its abbreviation share theirs.
func (l *lexicon) signsOf(title string, tables []table) map[*entry]int {
	signs := map[*entry]int{}
	for _, t := range tables {
		if f := t.facetOf(namesMethods); f != nil {
			l.addSignsOfLabels(signs, f)
		}
	}
	if lead, _, cut := strings.Cut(title, ":"); cut && strings.Count(lead, " ") < 2 {
		if e := l.method(lead); e != nil {
			signs[e] += sureSign
		}
	}
	for _, e := range l.entries {
		signs[e] += e.signsInText()
	}
	shared := maps.Clone(signs)
	for _, e := range l.entries {
		if e.short != nil {
			shared[e], shared[e.short] = max(shared[e], signs[e.short]), max(shared[e.short], signs[e])
		}
	}
	return shared
}

// method returns the entry of a name that is known to be a method's, and makes one if the text does not have it.
func (l *lexicon) method(name string) *entry {
	key := names.Fold(name)
	if l.entries[key] == nil && !names.Generic(name) {
		l.entries[key] = &entry{text: name, kinds: [marker.Kinds]int{marker.Method: 1}}
	}
	return l.entries[key]
}

// isCited allows for a stray citation after a name that is written often.
func (e *entry) isCited() bool {
	const stray = 15
	return stray*e.cited > e.kinds[marker.Method]
}

func (e *entry) signsInText() (signs int) {
	if e.proposed > 0 {
		signs += enough
	}
	if e.general || e.proposed == 0 && e.compared > 0 && !e.inTitle {
		signs -= strongSign
	}
	if e.inTitle && names.Coined(e.text) {
		signs += weakSign
	}
	if e.upFront {
		signs += weakSign
	}
	if e.kinds[marker.Method] >= oftenWritten && e.text != strings.ToLower(e.text) {
		signs += weakSign
	}
	return signs
}

// addSignsOfLabels finds the names that are called ours, and those in the last label of a comparison.
func (l *lexicon) addSignsOfLabels(signs map[*entry]int, f *facet) {
	const leastCompared = 3
	for _, printed := range f.labels {
		known := l.label(printed.Text)
		if !known.ours {
			continue
		}
		if bare := tidy(oursAside.ReplaceAllString(known.text, " ")); bare != known.text && !strings.Contains(bare, " ") {
			if e := l.method(bare); e != nil {
				signs[e] = sureSign
			}
		}
	}
	if last := f.labels[len(f.labels)-1]; f.distinct >= leastCompared && !last.Cited && !f.hasOurs && !change.MatchString(last.Text) {
		for _, e := range l.methodsIn(l.label(last.Text).text) {
			signs[e] = max(signs[e], strongSign)
		}
	}
}

// methodsIn returns the methods in a label, and those that begin one of its words, as ZorbNet does "ZorbNet-50".
func (l *lexicon) methodsIn(text string) (found []*entry) {
	parts := strings.FieldsFunc(text, partsName)
	for i := range parts {
		key := ""
		for _, part := range parts[i:min(len(parts), i+maxNameWords)] {
			key += names.Fold(part)
			if e := l.entries[key]; e != nil && e.kind() == marker.Method {
				found = append(found, e)
			}
		}
	}
	return found
}

func partsName(r rune) bool { return strings.ContainsRune(" -_()[],/+", r) }

// ownRows returns the label from which a facet's methods are the paper's own, because all others are cited and these are not.
// If there is none, it returns the number of labels.
func (r *reader) ownRows(f *facet) int {
	const leastCited = 2
	from, cited := len(f.labels), 0
	for from > 0 && !f.labels[from-1].Cited && !strings.ContainsAny(f.labels[from-1].Text, "[") {
		from--
	}
	for _, l := range f.labels[:from] {
		if l.Cited {
			cited++
		}
	}
	isOwn := func(l grid.Label) bool { return r.label(l.Text).ours || r.own.isIn(l.Text, false) }
	if cited < leastCited || 3*cited < 2*from || slices.ContainsFunc(f.labels, isOwn) {
		return len(f.labels)
	}
	return from
}

var yardsticks = token.Set("human humans oracle upper upperbound bound baseline random chance supervised real ground gt sota best expert")

// isYardstick reports whether a label names what a paper measures itself against without citing it.
func (l *lexicon) isYardstick(known *label) bool {
	return slices.ContainsFunc(names.Words(known.text), func(w string) bool { return yardsticks[w] }) ||
		!strings.Contains(known.text, "+") && slices.ContainsFunc(l.methodsIn(known.text), func(e *entry) bool {
			isOthers := (e.isCited() || commonplace[names.Fold(e.text)]) && e.proposed == 0
			return isOthers && strings.HasPrefix(known.text, e.text) && len(e.text) > len(known.text)/2
		})
}

// commonplace names are written without a citation by those who did not invent them.
var commonplace = listed(`CNN CNNs RNN RNNs LSTM LSTMs BiLSTM GRU MLP DNN DNNs GAN GANs VAE VAEs GNN GNNs GCN GCNs SVM CRF NAS NMT RL SGD
	LLM LLMs LM LMs PLM PLMs MLLM MLLMs VLM VLMs ViT ViTs BERT GPT-3 GPT-4 GPT-3.5 GPT-4o ChatGPT CLIP
	RAG CoT SFT LLaMA RLHF ResNet ConvNets`, false)

// isIn reports whether a label holds one of the names as whole words. With a citation, it must add the name to what is cited.
func (o ownNames) isIn(text string, cited bool) bool {
	if cited && !strings.Contains(text, "+") {
		return false
	}
	parts := strings.FieldsFunc(text, partsName)
	for i := range parts {
		if i > 0 && (parts[i-1] == "o" || parts[i-1] == "without") { // "w/o"
			break
		}
		key := ""
		for _, part := range parts[i:min(len(parts), i+maxNameWords)] {
			if key += names.Fold(part); o.keys[key] || o.keys[key+"+"] || o.keys[key+"++"] || o.isStem(key) {
				return true
			}
		}
	}
	return false
}

// isStem reports whether a word is an own name with a size or a letter run into it, as in "ZorbNet50" or "ZorbNetbase".
func (o ownNames) isStem(key string) bool {
	const shortest = 4
	for _, size := range []string{"base", "large", "small", "tiny", "m", "b", "s", "l", ""} {
		if stem, found := strings.CutSuffix(key, size); found {
			if stem = strings.TrimRight(stem, "0123456789"); len(stem) >= shortest && o.keys[stem] {
				return true
			}
		}
	}
	return false
}
