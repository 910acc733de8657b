package nn

import (
	"math"
	"math/bits"

	"github.com/markergraph/markergraph/internal/marker"
)

// A tag is Outside, or a place in a name of some kind.
const (
	Outside = 0
	Tags    = 1 + places*marker.Kinds
)

// The places in a name.
const (
	Begin = iota
	Inside
	End
	Single
	places
)

// Tag returns the tag for a place in a name.
func Tag(kind marker.Kind, place int) int { return 1 + places*int(kind) + place }

// KindOf returns the kind of a tag other than Outside.
func KindOf(tag int) marker.Kind { return marker.Kind((tag - 1) / places) }

func placeOf(tag int) int { return (tag - 1) % places }

// Opens reports whether a tag needs no name to be under way.
func Opens(tag int) bool { return tag == Outside || placeOf(tag) == Begin || placeOf(tag) == Single }

// Closes reports whether a tag leaves no name under way.
func Closes(tag int) bool { return tag == Outside || placeOf(tag) >= End }

// before lists the tags that may precede each tag, and beforeSet holds the same.
var before, beforeSet = func() (all [Tags][]int, sets [Tags]TagSet) {
	for to := range Tags {
		for from := range Tags {
			if Closes(from) && Opens(to) || !Closes(from) && !Opens(to) && KindOf(from) == KindOf(to) {
				all[to] = append(all[to], from)
				sets[to] |= 1 << from
			}
		}
	}
	return all, sets
}()

// TagSet has a bit for each tag.
type TagSet uint32

// AnyTag holds all tags.
const AnyTag TagSet = 1<<Tags - 1

// CRF is a linear-chain conditional random field. Its weights score each step, in the row of the tag that it leads to.
type CRF struct {
	from          [][Tags]uint8   // for each token and tag, the tag before it on the best path
	probabilities [][Tags]float64 // each token's own probability of each tag
	behind        [][Tags]float64 // the share of the paths through so many tokens that end in each tag
}

// never is the score of a path that breaks the rules.
const never = -1e30

// hopeless is how far a tag's score lies below that of Outside where Decode does not try it. Most tags of most tokens do.
const hopeless = 8

// Decode appends the best tags of one sequence, by Viterbi's algorithm. No name begins or ends
// between a token that is glued and the token before it.
func (c *CRF) Decode(tags []uint8, scores, weights Matrix, glued func(t int) bool) []uint8 {
	c.from = append(c.from[:0], make([][Tags]uint8, scores.Rows+1)...)
	best := paths{reached: 1 << Outside}
	for t := range scores.Rows {
		best = best.extend(&c.from[t], scores.Row(t), weights, t > 0 && glued(t))
	}
	at := Outside
	for _, tag := range before[Outside] {
		if best.reached&(1<<tag) != 0 && best.total[tag] > best.total[at] {
			at = tag
		}
	}
	first := len(tags)
	tags = append(tags, make([]uint8, scores.Rows)...)
	for t := scores.Rows - 1; t >= 0; t-- {
		tags[first+t] = uint8(at)
		at = int(c.from[t][at])
	}
	return tags
}

// paths is the score of the best path to each tag that any path reaches. Mostly that is Outside alone.
type paths struct {
	total   [Tags]float32
	reached TagSet
}

// extend returns the paths through one more token, and notes where each came from.
func (p *paths) extend(cameFrom *[Tags]uint8, scores []float32, weights Matrix, glued bool) (next paths) {
	floor := scores[Outside] - hopeless
	for to, score := range scores[:Tags] {
		if score < floor {
			continue
		}
		options := beforeSet[to] & p.reached
		if glued && to == Outside {
			options = 1 << Outside
		} else if options == 0 || glued && Opens(to) {
			continue
		}
		steps, top := weights.Row(to), float32(never)
		for ; options != 0; options &= options - 1 {
			from := bits.TrailingZeros32(uint32(options))
			if v := p.total[from] + steps[from]; v > top {
				top, cameFrom[to] = v, uint8(from)
			}
		}
		next.total[to] = top + score
		next.reached |= 1 << to
	}
	return next
}

// Loss returns minus the log-probability that each tag is among the allowed ones, and adds the gradients.
// A set of several tags stands for what the labels leave open.
func (c *CRF) Loss(dScores, dWeights, scores, weights Matrix, sequences []Sequence, allowed []TagSet) float64 {
	var steps [Tags][Tags]float64
	for to := range Tags {
		for from := range Tags {
			steps[to][from] = math.Exp(float64(weights.Row(to)[from]))
		}
	}
	loss := 0.0
	for _, s := range sequences {
		c.setProbabilities(scores.Slice(s.Start, s.End))
		loss += c.sum(dScores.Slice(s.Start, s.End), dWeights, &steps, 1)
		c.keepOnly(allowed[s.Start:s.End])
		loss -= c.sum(dScores.Slice(s.Start, s.End), dWeights, &steps, -1)
	}
	return loss
}

func (c *CRF) setProbabilities(scores Matrix) {
	c.probabilities = append(c.probabilities[:0], make([][Tags]float64, scores.Rows)...)
	for t := range c.probabilities {
		var row [Tags]float32
		copy(row[:], scores.Row(t))
		Softmax(row[:])
		for tag, probability := range row {
			c.probabilities[t][tag] = float64(probability)
		}
	}
}

func (c *CRF) keepOnly(allowed []TagSet) {
	for t, set := range allowed {
		for tag := range Tags {
			if set&(1<<tag) == 0 {
				c.probabilities[t][tag] = 0
			}
		}
	}
}

// sum is the forward-backward algorithm. It returns the log of the weight of all paths, and adds its gradient times sign.
func (c *CRF) sum(dScores, dWeights Matrix, steps *[Tags][Tags]float64, sign float64) float64 {
	scales := c.forward(steps)
	var ahead [Tags]float64
	for _, tag := range before[Outside] {
		ahead[tag] = 1
	}
	for t := len(c.probabilities) - 1; t >= 0; t-- {
		var back [Tags]float64
		for to, probability := range c.probabilities[t] {
			if probability == 0 {
				continue
			}
			dScores.Row(t)[to] += float32(sign * c.behind[t+1][to] * ahead[to])
			onward := probability * ahead[to] / scales[t]
			dSteps := dWeights.Row(to)
			for _, from := range before[to] {
				back[from] += steps[to][from] * onward
				dSteps[from] += float32(sign * c.behind[t][from] * steps[to][from] * onward)
			}
		}
		ahead = back
	}
	logSum := 0.0
	for _, scale := range scales {
		logSum += math.Log(scale)
	}
	return logSum
}

// forward fills behind. It returns what each token's row was divided by, to keep it from underflow.
func (c *CRF) forward(steps *[Tags][Tags]float64) (scales []float64) {
	n := len(c.probabilities)
	c.behind = append(c.behind[:0], make([][Tags]float64, n+1)...)
	c.behind[0][Outside] = 1
	scales = make([]float64, n)
	for t := range n {
		for to, probability := range c.probabilities[t] {
			if probability > 0 && (t < n-1 || Closes(to)) {
				for _, from := range before[to] {
					c.behind[t+1][to] += c.behind[t][from] * steps[to][from] * probability
				}
				scales[t] += c.behind[t+1][to]
			}
		}
		for to := range Tags {
			c.behind[t+1][to] /= scales[t]
		}
	}
	return scales
}
