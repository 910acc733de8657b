package judge

import (
	"fmt"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/ml/model"
)

// Header returns the text that opens a file of weights: the network's sizes and answers, each feature on a line, and an empty line.
func Header() string {
	return fmt.Sprintf("markergraph judge\nhidden units: %d\nanswers: %s\nwords, hashed to %d rows: %s\n%s\n\n",
		hidden, "name general false, method dataset metric, used baseline proposed", rows, partNames, strings.Join(featureNames(), "\n"))
}

// featureNames returns those of Features.Numbers, which are the same for any name.
func featureNames() []string {
	x := vector{naming: true}
	newFeaturizer(indexNames(&Paper{Document: &doc.Document{}}), &model.Vocabulary{}).addNumbers(&x, &name{})
	return x.names
}

// cutHeader returns the weights after a header, unless they were trained on other features than this code computes.
func cutHeader(data []byte) ([]byte, error) {
	for want := range strings.Lines(Header()) {
		got, _, _ := strings.Cut(string(data[:min(len(data), len(want)+1)]), "\n")
		if got+"\n" != want || len(data) < len(want) {
			return nil, fmt.Errorf("the judge's weights have %q where the code has %q; train them again", got, strings.TrimSpace(want))
		}
		data = data[len(want):]
	}
	return data, nil
}
