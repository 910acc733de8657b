package results

import (
	"slices"

	"github.com/markergraph/markergraph/extract/internal/results/evidence"
	"github.com/markergraph/markergraph/extract/internal/results/network"
	"github.com/markergraph/markergraph/internal/ml/model"
)

// judged is a graph with the network's outputs.
type judged struct {
	*evidence.Graph
	network.Logits
	compared map[[2]int]bool // whether the texts of two nodes are alike
}

func judge(vocabulary *model.Vocabulary, graphs ...*evidence.Graph) (all []judged) {
	for i, logits := range network.Run(graphs, vocabulary) {
		all = append(all, judged{Graph: graphs[i], Logits: logits, compared: map[[2]int]bool{}})
	}
	return all
}

// The least odds against none at which a candidate is taken. A guess at a method, a dataset or a metric is better than nothing,
// since the score is then marked as doubtful. A wrong split or task would not be marked.
const (
	guessOdds = 0.25
	evenOdds  = 1
)

// choice is the likeliest candidate for one thing that a score means.
type choice struct {
	node        int // 0 if none is likelier
	text        string
	probability float64 // of it and the candidates that are alike; without a node, of none
}

func (c choice) atMost(probability float64) choice {
	c.probability = min(c.probability, probability)
	return c
}

// likeliest is how many candidates are compared with each other. The rest hardly have a share.
const likeliest = 5

// choose takes a softmax over some candidates and none, for which the base nodes speak. Candidates that are alike add up,
// as "Acc" and "accuracy" do. It returns the likeliest of the likeliest such group, if its odds against none are at least leastOdds.
func (j judged) choose(output network.Output, candidates, base []int, leastOdds float64) choice {
	return j.chooseBy(func(n int) float64 { return j.Odds(output, n) }, candidates, j.Odds(output, base...), leastOdds)
}

// chooseBy is choose, for any odds of the candidates and of none.
func (j judged) chooseBy(odds func(node int) float64, candidates []int, none, leastOdds float64) choice {
	total := none
	likely := make([]choice, 0, likeliest+1)
	for _, n := range candidates {
		c := choice{node: n, probability: odds(n)}
		total += c.probability
		at := len(likely)
		for at > 0 && likely[at-1].probability < c.probability {
			at--
		}
		if at < likeliest {
			likely = slices.Insert(likely, at, c)[:min(len(likely)+1, likeliest)]
		}
	}
	best, bestWorth := choice{probability: none / total}, 0.0
	for _, c := range likely {
		alike := 0.0
		for _, other := range likely {
			if other.node == c.node || j.alike(c.node, other.node) {
				alike += other.probability
			}
		}
		// As in training, the exact text counts as much as being alike.
		if worth := c.probability + alike; worth > bestWorth && alike >= leastOdds*none {
			best, bestWorth = choice{node: c.node, text: j.Nodes[c.node].Text, probability: alike / total}, worth
		}
	}
	return best
}

func (j judged) alike(a, b int) bool {
	pair := [2]int{min(a, b), max(a, b)}
	alike, known := j.compared[pair]
	if !known {
		alike = evidence.Alike(j.Nodes[a].Text, j.Nodes[b].Text)
		j.compared[pair] = alike
	}
	return alike
}
