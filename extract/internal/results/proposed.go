package results

import (
	"math"

	"github.com/markergraph/markergraph/extract/internal/results/loglinear"
	"github.com/markergraph/markergraph/extract/internal/results/network"
)

// proposed chooses what the paper proposes, by the mean of the network's logits and the log-linear model's.
func (j judged) proposed() choice {
	odds := func(n int) float64 {
		return math.Exp((j.Of(network.Proposes, n) + loglinear.Proposals().Logit(j.Nodes[n])) / 2)
	}
	return j.chooseBy(odds, j.Outside, odds(0), evenOdds)
}

// mainTask chooses the paper's task likewise. Only the network can tell that no candidate is it.
func (j judged) mainTask() choice {
	if j.choose(network.MainTask, j.Outside, []int{0}, guessOdds).node == 0 {
		return choice{}
	}
	nodes := j.TaskChoices()
	odds := func(n int) float64 {
		return math.Exp((j.Of(network.MainTask, n) + loglinear.Tasks().Logit(nodes[n])) / 2)
	}
	return j.chooseBy(odds, j.Outside, 0, 0)
}
