package markers

import (
	"strings"

	"github.com/markergraph/markergraph/graph/internal/likeness"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

const (
	// minPlural is the fewest letters of a plural, its s included.
	minPlural = 3
	// minPlainSingular is the fewest letters of a singular that is no coined name. "Bus" is not the plural of "BU", as "GANs" is of "GAN".
	minPlainSingular = 4
)

// plurals offers each root that ends in a small s to its singular.
func (t *forest) plurals(try func(f, other *form) bool) {
	for _, f := range t.roots() {
		if !strings.HasSuffix(f.text, "s") || len(f.key) < minPlural {
			continue
		}
		for _, key := range []string{likeness.Singular(f.key), strings.TrimSuffix(f.key, "es"), strings.TrimSuffix(f.key, "ies") + "y"} {
			one := t.find(f.kind, key)
			if one != f && (len(key) >= minPlainSingular || names.Coined(f.text)) && try(f, one) {
				break
			}
		}
	}
}

var endings = pattern.MustCompile(`(?:(p)ping|(l)ling|ing|(n)al|(i)[sz]ation|s)\b`)

func withoutEndings(phrase string) string { return endings.ReplaceAllString(phrase, "$1$2$3$4") }

// inflectionKey is the same for plain phrases that differ in their endings, as "horizontal flip" and "horizontal flipping".
func inflectionKey(f *form) formID {
	if !strings.Contains(f.text, " ") || !f.lowerCase() {
		return formID{}
	}
	return formID{f.kind, names.Fold(withoutEndings(f.text))}
}

// clip cuts short, in a key, the words that authors often cut short.
var clip = strings.NewReplacer(
	"neuralnetwork", "net", "neuralnet", "net", "network", "net",
	"1x1", "11", "3x3", "33", // a key holds no ×
	"convolutional", "conv", "convolution", "conv",
	"normalization", "norm", "normalisation", "norm",
	"bidirectional", "bi",
	"fullyconnectedlayer", "fc", "fullyconnected", "fc", "fclayer", "fc",
	"entropyloss", "entropy",
).Replace

// vectorNorm matches the key of "L2 norm" and its like, where "norm" is not cut short.
var vectorNorm = pattern.MustCompile(`^l\dnorm$`)

// clippedKey is the same for methods that differ in a word that is cut short, as BatchNorm and batch normalization.
func clippedKey(f *form) formID {
	switch {
	case f.kind != marker.Method || vectorNorm.MatchString(f.key):
		return formID{}
	case f.lowerCase():
		return formID{f.kind, likeness.Singular(clip(f.key))}
	}
	return formID{f.kind, clip(f.key)}
}

// neitherClipped objects to two names that differ only in an s, which the rule on plurals has judged.
func neitherClipped(a, b *form) bool { return clip(a.key) == a.key && clip(b.key) == b.key }
