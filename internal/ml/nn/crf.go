package nn

import (
	"math"

	"github.com/markergraph/markergraph/internal/marker"
)

// A tag is Outside, or a place in a name of some kind.
const (
	Outside = 0
	Tags    = 1 + 4*marker.Kinds
)

// The places in a name.
const (
	Begin = iota
	Inside
	End
	Single
)

// Tag returns the tag for a place in a name.
func Tag(kind marker.Kind, place int) int { return 1 + 4*int(kind) + place }

// KindOf returns the kind of a tag other than Outside.
func KindOf(tag int) marker.Kind { return marker.Kind((tag - 1) / 4) }

// Opens reports whether a tag needs no name to be under way.
func Opens(tag int) bool { return tag == Outside || (tag-1)%4 == Begin || (tag-1)%4 == Single }

// Closes reports whether a tag leaves no name under way.
func Closes(tag int) bool { return tag == Outside || (tag-1)%4 >= End }

// before lists the tags that may precede each tag.
var before = func() (all [Tags][]int) {
	for to := range Tags {
		for from := range Tags {
			if Closes(from) && Opens(to) || !Closes(from) && !Opens(to) && KindOf(from) == KindOf(to) {
				all[to] = append(all[to], from)
			}
		}
	}
	return all
}()

// TagSet has a bit for each tag.
type TagSet uint32

// AnyTag holds all tags.
const AnyTag TagSet = 1<<Tags - 1

// CRF is a linear-chain conditional random field. Its weights score each step, in the row of the tag that it leads to.
type CRF struct {
	from          [][Tags]uint8
	chances, seen [][Tags]float64
}

// Decode appends the best tags of one sequence, by Viterbi's algorithm. No name begins or ends
// between a token that is glued and the token before it.
func (c *CRF) Decode(tags []uint8, scores, weights Matrix, glued func(t int) bool) []uint8 {
	const never = -1e30
	c.from = append(c.from[:0], make([][Tags]uint8, scores.Rows+1)...)
	var total [Tags]float32
	for tag := 1; tag < Tags; tag++ {
		total[tag] = never
	}
	for t := range scores.Rows {
		next, row, joined := total, scores.Row(t), t > 0 && glued(t)
		for to := range Tags {
			top, options, steps := float32(never), before[to], weights.Row(to)
			if joined && to == Outside {
				options = options[:1]
			} else if joined && Opens(to) {
				options = nil
			}
			for _, from := range options {
				if v := total[from] + steps[from]; v > top {
					top, c.from[t][to] = v, uint8(from)
				}
			}
			next[to] = top + row[to]
		}
		total = next
	}
	at := Outside
	for _, tag := range before[Outside] {
		if total[tag] > total[at] {
			at = tag
		}
	}
	first := len(tags)
	tags = append(tags, make([]uint8, scores.Rows)...)
	for t := scores.Rows - 1; t >= 0; t-- {
		tags[first+t], at = uint8(at), int(c.from[t][at])
	}
	return tags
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
		c.chances = append(c.chances[:0], make([][Tags]float64, s.Len())...)
		for t := range c.chances {
			var row [Tags]float32
			copy(row[:], scores.Row(s.Start+t))
			Softmax(row[:])
			for tag, p := range row {
				c.chances[t][tag] = float64(p)
			}
		}
		loss += c.sum(dScores.Slice(s.Start, s.End), dWeights, &steps, 1)
		for t := range c.chances {
			for tag := range Tags {
				if allowed[s.Start+t]>>tag&1 == 0 {
					c.chances[t][tag] = 0
				}
			}
		}
		loss -= c.sum(dScores.Slice(s.Start, s.End), dWeights, &steps, -1)
	}
	return loss
}

// sum is the forward-backward algorithm. It returns the log of the weight of all paths, and adds its gradient times sign.
func (c *CRF) sum(dScores, dWeights Matrix, steps *[Tags][Tags]float64, sign float64) float64 {
	n := len(c.chances)
	c.seen = append(c.seen[:0], make([][Tags]float64, n+1)...)
	c.seen[0][Outside] = 1
	logSum, scales := 0.0, make([]float64, n)
	for t := range n {
		for to, chance := range c.chances[t] {
			if chance > 0 && (t < n-1 || Closes(to)) {
				for _, from := range before[to] {
					c.seen[t+1][to] += c.seen[t][from] * steps[to][from] * chance
				}
				scales[t] += c.seen[t+1][to]
			}
		}
		for to := range Tags {
			c.seen[t+1][to] /= scales[t]
		}
		logSum += math.Log(scales[t])
	}
	var ahead [Tags]float64
	for _, tag := range before[Outside] {
		ahead[tag] = 1
	}
	for t := n - 1; t >= 0; t-- {
		var back [Tags]float64
		for to, chance := range c.chances[t] {
			if chance == 0 {
				continue
			}
			dScores.Row(t)[to] += float32(sign * c.seen[t+1][to] * ahead[to])
			onward, dSteps := chance*ahead[to]/scales[t], dWeights.Row(to)
			for _, from := range before[to] {
				back[from] += steps[to][from] * onward
				dSteps[from] += float32(sign * c.seen[t][from] * steps[to][from] * onward)
			}
		}
		ahead = back
	}
	return logSum
}
