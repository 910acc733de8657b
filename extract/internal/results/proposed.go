package results

import (
	"math"

	"github.com/markergraph/markergraph/extract/internal/results/network"
	"github.com/markergraph/markergraph/extract/internal/results/proposal"
)

// proposed chooses what the paper proposes, by the mean of the network's logits and the log-linear model's.
func (j judged) proposed() choice {
	odds := func(n int) float64 {
		return math.Exp((j.Of(network.Proposes, n) + proposal.Builtin().Logit(j.Nodes[n])) / 2)
	}
	return j.chooseBy(odds, j.Outside, odds(0), evenOdds)
}
