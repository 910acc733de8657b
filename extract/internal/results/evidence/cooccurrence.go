package evidence

import (
	"math"
	"strings"
)

// source is a part of a table whose names the text may use together with a candidate.
type source int

const (
	fromHeads source = iota
	fromRows
	fromCaption
	sources
)

var sourceNames = [sources]string{"heads", "rows", "caption"}

// maxCooccurrences is how many of a name's sentences are read. A name with more says little of one table.
const maxCooccurrences = 40

// cooccurrence says how much the text uses each name together with the names in a table. A table whose heads are "Race" and "Gender"
// is probably on the dataset in the sentences that have those words. Each of the table's names shares a weight of 1 among its sentences.
type cooccurrence struct {
	weights map[*name]*[sources]float64
	counted map[*name]bool
}

func (c *cooccurrence) add(p *Paper, from source, hits []hit) {
	if c.weights == nil {
		c.weights, c.counted = map[*name]*[sources]float64{}, map[*name]bool{}
	}
	for _, h := range hits {
		if c.counted[h.name] || len(h.sentences) > maxCooccurrences {
			continue
		}
		c.counted[h.name] = true
		for _, i := range h.sentences {
			c.addSentence(p.sentences[i], h.name, from)
		}
	}
}

func (c *cooccurrence) addSentence(s sentence, inTable *name, from source) {
	for _, other := range s.hits {
		if strings.Contains(inTable.key, other.key) || strings.Contains(other.key, inTable.key) {
			continue
		}
		if c.weights[other.name] == nil {
			c.weights[other.name] = new([sources]float64)
		}
		c.weights[other.name][from] += 1 / float64(len(inTable.sentences))
	}
}

func (f *features) cooccurrence(c *cooccurrence, n *name) {
	const steps = 8 // for a weight of 1
	var sum [sources]float64
	for _, form := range []*name{n, n.partner} {
		if weights := c.weights[form]; weights != nil {
			for from, weight := range weights {
				sum[from] += weight
			}
		}
	}
	for from, weight := range sum {
		f.some("occurs with the "+sourceNames[from], int(math.Ceil(steps*weight)))
		f.share("mostly occurs with the "+sourceNames[from], int(math.Ceil(steps*steps*weight)), steps*(1+n.uses()))
	}
}
