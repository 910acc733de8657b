package names

import (
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/token"
	"github.com/markergraph/markergraph/internal/vocab"
)

// The words that describe a name: heads stand before it, and tails after it.
var (
	heads = token.Set("the a an our its their proposed vanilla standard original popular well-known pretrained pre-trained")
	tails = [marker.Kinds]map[string]bool{
		marker.Method: token.Set(`model models method methods algorithm algorithms approach approaches framework frameworks
			architecture architectures baseline baselines optimizer optimizers optimiser solver backbone backbones
			technique techniques system systems based like style`),
		marker.Dataset: token.Set(`dataset datasets data set sets benchmark benchmarks corpus corpora database databases challenge
			split splits images ` + strings.Join(vocab.SplitWords(), " ")),
		marker.Metric: token.Set("score scores metric metrics value values"),
		marker.Task:   token.Set("task tasks problem problems"),
	}
)

// Trim cuts the words that describe a name off it: "the ResNet model" is ResNet. A plain phrase
// keeps its last word where the rest would not stand alone, as in "language model".
func Trim(kind marker.Kind, name string) string {
	name = cutHeads(strings.Trim(name, " ,;:.-'\"“”‘’*†‡?"))
	// "CNNbased" has lost its hyphen at a line's end.
	if rest, glued := strings.CutSuffix(name, "based"); glued && Coined(lastWord(rest)) {
		name = strings.TrimSuffix(rest, "-")
	}
	return cutTails(kind, name)
}

func cutHeads(name string) string {
	for {
		first, rest, found := strings.Cut(name, " ")
		if !found || !heads[strings.ToLower(first)] || first == "A" { // a capital A may be a part of the name, as in "A Star"
			return name
		}
		name = rest
	}
}

func cutTails(kind marker.Kind, name string) string {
	for {
		at := strings.LastIndexAny(name, " -")
		if at <= 0 || !tails[kind][strings.ToLower(name[at+1:])] {
			return name
		}
		rest, tail := strings.TrimRight(name[:at], " -"), name[at+1:]
		part := name[at] == '-' && strings.EqualFold(tail, "challenge") // as beside "-Easy"
		if part || vocab.KeepsTail(name) || kind == marker.Method && needsModel(rest, tail) {
			return name
		}
		name = rest
	}
}

// needsModel reports whether the tail is "model" and belongs to the name. It does in "language model", "hidden Markov model"
// and "Topic Model", but not after a coined word or after one capitalised word, as in "the Transformer model".
func needsModel(rest, tail string) bool {
	if !strings.HasPrefix(strings.ToLower(tail), "model") || Coined(lastWord(rest)) {
		return false
	}
	return strings.Contains(rest, " ") || rest == strings.ToLower(rest) || tail[0] == 'M'
}

func lastWord(s string) string { return s[strings.LastIndexByte(s, ' ')+1:] }
