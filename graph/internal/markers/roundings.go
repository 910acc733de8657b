package markers

import (
	"fmt"
	"regexp"
	"strconv"

	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/marker"
)

// thousands matches a dataset's name and a size of two digits or more. Below ten, one more thousand is another dataset.
var thousands = regexp.MustCompile(`^(.*?\pL)[ _-]*(\d{2,})[kK]$`)

// joinRoundings joins two names whose sizes are one thousand apart. Some papers round 21,841 classes to 21K, and others to 22K.
func (t *forest) joinRoundings() {
	beside := t.neighbours()
	for _, f := range t.rootsOf(marker.Dataset) {
		m := thousands.FindStringSubmatch(f.text)
		if m == nil {
			continue
		}
		size, _ := strconv.Atoi(m[2])
		other := t.findOfKind(f.kind, fmt.Sprintf("%s %dk", m[1], size+1))
		if other != nil && tally.Under(beside.pairs[[2]*form{f, other}], besideOtherShare, min(f.papers, other.papers)) && !conflict(f, other) {
			unite(f, other)
		}
	}
}
