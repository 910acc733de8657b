package results

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/extract/internal/mention"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// ownNames is what a paper calls its own methods.
type ownNames struct {
	main string          // for "Ours"; may be empty
	keys map[string]bool // folded
}

// leastMentions of a name that the abstract has, and that is never cited, make it the paper's own.
const leastMentions = 8

// ownNamesOf takes the names that the paper proposes, that lead its title, or that it puts up front, repeats and never cites.
func (l *lexicon) ownNamesOf(d *doc.Document, definitions []mention.Definition) ownNames {
	weights := map[string]int{}
	for key, e := range l.entries {
		if weight := e.ownWeight(); weight > 0 {
			weights[key] = weight
		}
	}
	lead, _, cut := strings.Cut(d.Title, ":")
	if key := names.Fold(lead); cut && strings.Count(lead, " ") < 2 && key != "" {
		if l.entries[key] == nil {
			l.entries[key] = &entry{text: lead, kinds: [marker.Kinds]int{marker.Method: 1}}
		}
		if e := l.entries[key]; e.kind() == marker.Method {
			weights[key] += 4 * e.kinds[marker.Method]
		}
	}
	o := ownNames{keys: map[string]bool{}}
	for key := range weights {
		o.keys[key] = true
	}
	for _, def := range definitions {
		short, long := names.Fold(def.Short), names.Key(marker.Method, def.Long)
		if e := l.entries[short]; o.keys[long] && e != nil && !e.isCited() {
			o.keys[short], weights[short] = true, weights[short]+weights[long]+e.kinds[marker.Method]
		}
	}
	if len(weights) > 0 {
		heaviest := slices.MaxFunc(slices.Sorted(maps.Keys(weights)), func(a, b string) int { return cmp.Compare(weights[a], weights[b]) })
		if e := l.entries[heaviest]; e.proposed > 0 || e.inTitle || heaviest == names.Fold(lead) || len(weights) == 1 {
			o.main = e.text
		}
	}
	return o
}

// isCited allows for a stray citation after a name that is written often.
func (e *entry) isCited() bool {
	const stray = 15
	return stray*e.cited > e.kinds[marker.Method]
}

// ownWeight says how surely a name is that of the paper's main method. It is 0 for another's.
func (e *entry) ownWeight() int {
	mentions := e.kinds[marker.Method]
	switch {
	case e.kind() != marker.Method || e.isCited():
		return 0
	case e.proposed > 0 && e.upFront:
		return 3 * mentions
	case e.proposed > 0:
		return mentions
	case e.upFront && e.cited == 0 && mentions >= leastMentions && names.Coined(e.text) && !commonplace[names.Fold(e.text)]:
		return mentions
	}
	return 0
}

// commonplace names are written without a citation by those who did not invent them.
var commonplace = listed(`CNN CNNs RNN RNNs LSTM LSTMs BiLSTM GRU MLP DNN DNNs GAN GANs VAE VAEs GNN GNNs GCN GCNs SVM CRF NAS NMT RL SGD
	LLM LLMs LM LMs PLM PLMs MLLM MLLMs VLM VLMs ViT ViTs BERT GPT-3 GPT-4 GPT-3.5 GPT-4o ChatGPT CLIP RAG CoT SFT RLHF ResNet ConvNets`, false)

// isIn reports whether a label holds one of the names as whole words. With a citation, it must add the name to what is cited.
func (o ownNames) isIn(text string, cited bool) bool {
	if cited && !strings.Contains(text, "+") {
		return false
	}
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" -_()[],/+", r) })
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
