package judge

import (
	"slices"

	"github.com/markergraph/markergraph/internal/ml/model"
)

// Case is a name that the judge would decide: what a labeller needs to know of it, and what the network reads.
type Case struct {
	Name      string   `json:"name"`
	Spellings []string `json:"spellings"`
	Kind      string   `json:"kind"`   // the tagger's
	Tagged    int      `json:"tagged"` // how many mentions the tagger found
	Cells     int      `json:"cells"`  // how many cells hold just this name
	Cited     bool     `json:"cited"`
	Long      string   `json:"long"`
	Sentences []string `json:"sentences"`
	Caption   string   `json:"caption"` // of its first cell's table
	Features  `json:"-"`
}

// Cases returns a paper's cases. It serves training.
func Cases(p *Paper, vocabulary *model.Vocabulary) (all []Case) {
	f := newFeaturizer(indexNames(p), vocabulary)
	for _, n := range f.all {
		if !n.judged() {
			continue
		}
		c := Case{Name: n.text, Kind: n.kind().String(), Tagged: n.tagged, Cells: len(n.cells), Long: n.long, Features: f.features(n)}
		for _, m := range n.mentions {
			if !slices.Contains(c.Spellings, m.Text) {
				c.Spellings = append(c.Spellings, m.Text)
			}
			if isUse(m) && len(c.Sentences) < maxSample {
				c.Sentences = append(c.Sentences, m.Sentence)
			}
			c.Cited = c.Cited || len(m.Cites) > 0
		}
		if len(n.cells) > 0 {
			c.Caption = n.cells[0].Caption
		}
		all = append(all, c)
	}
	return all
}
