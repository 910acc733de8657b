package markers

import (
	"regexp"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/likeness"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

const (
	// minPlural is the fewest letters of a plural, its s included.
	minPlural = 3
	// minPlainSingular is the fewest letters of a singular that is no coined name. "Bus" is not the plural of "BU", as "GANs" is of "GAN".
	minPlainSingular = 4
)

// joinPlurals joins each root that ends in a small s with its singular, unless their votes conflict.
func (t *forest) joinPlurals() {
	for _, f := range t.roots() {
		if !strings.HasSuffix(f.text, "s") || len(f.key) < minPlural {
			continue
		}
		for _, key := range []string{likeness.Singular(f.key), strings.TrimSuffix(f.key, "es"), strings.TrimSuffix(f.key, "ies") + "y"} {
			one := t.find(f.kind, key)
			if one != nil && one != f && (len(key) >= minPlainSingular || names.Coined(f.text)) && !conflict(f, one) {
				unite(f, one)
				break
			}
		}
	}
}

var endings = regexp.MustCompile(`(?:(p)ping|(l)ling|ing|(n)al|(i)[sz]ation|s)\b`)

func withoutEndings(phrase string) string { return endings.ReplaceAllString(phrase, "$1$2$3$4") }

// joinInflections joins plain phrases that differ in their endings, as "horizontal flip" and "horizontal flipping", under the most used.
func (t *forest) joinInflections() {
	majors := map[formID]*form{}
	for _, f := range t.roots() {
		if !strings.Contains(f.text, " ") || !f.lowerCase() {
			continue
		}
		id := formID{f.kind, names.Fold(withoutEndings(f.text))}
		if major := majors[id]; major == nil {
			majors[id] = f
		} else if !conflict(f, major) {
			f.joinTo(major)
		}
	}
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
var vectorNorm = regexp.MustCompile(`^l\dnorm$`)

// joinClipped joins methods that differ in a word that is cut short, as BatchNorm and batch normalization, under the most used.
func (t *forest) joinClipped() {
	majors := map[string]*form{}
	for _, f := range t.roots() {
		if f.kind != marker.Method || vectorNorm.MatchString(f.key) {
			continue
		}
		key := clip(f.key)
		if f.lowerCase() {
			key = likeness.Singular(key)
		}
		major := majors[key]
		if major == nil {
			majors[key] = f
			continue
		}
		clipped := clip(f.key) != f.key || clip(major.key) != major.key // else they differ in an s, which joinPlurals has judged
		if clipped && !conflict(f, major) {
			f.joinTo(major)
		}
	}
}
