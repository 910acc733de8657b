package markers

import (
	"regexp"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// methodSynonyms holds the methods that have two usual names, of which neither abbreviates the other. Each pattern matches all of them.
var methodSynonyms = []*regexp.Regexp{
	regexp.MustCompile(`^(tanh|hyperbolic tangent)$`),
	regexp.MustCompile(`^(sigmoid|logistic (sigmoid|function|activation))$`),
	regexp.MustCompile(`^(xavier|glorot)( uniform| normal)?( initiali[sz](ation|er))?$`),
	regexp.MustCompile(`^(kaiming|he)( uniform| normal)? initiali[sz](ation|er)$`),
	regexp.MustCompile(`^(dilated|atrous) convolutions?$`),
	regexp.MustCompile(`^(mini ?batch )?(sgd|stochastic gradient descent)$`),
	regexp.MustCompile(`^(random )?(horizontal|left right) (flip(s|ping)?|mirroring)$`),
	regexp.MustCompile(`^(average|avg|mean) ?pool(ing)?$`),
	regexp.MustCompile(`^cosine( annealing| decay| learning( rate)?| lr)+( schedul(e|er|ing))?$|^cosine schedul(e|er|ing)$`),
}

// joinSynonyms joins the names of each of those methods under the most used.
func (t *forest) joinSynonyms() {
	majors := make([]*form, len(methodSynonyms))
	for _, f := range t.rootsOf(marker.Method) {
		phrase := strings.Join(names.Words(f.text), " ")
		for i, pattern := range methodSynonyms {
			switch {
			case !pattern.MatchString(phrase):
			case majors[i] == nil:
				majors[i] = f
			default:
				f.joinTo(majors[i])
			}
		}
	}
}
