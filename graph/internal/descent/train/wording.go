package main

import (
	"fmt"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/descent"
)

// checksum stands for a claim in claims.txt, which holds no text of any paper.
func checksum(c descent.Claim) uint64 {
	sentence, child, parent := c.Texts()
	return uint64(crc32.ChecksumIEEE([]byte(sentence)))<<32 | uint64(crc32.ChecksumIEEE([]byte(child+"\t"+parent)))
}

func readClaims(path string) (map[uint64]bool, error) {
	data, err := os.ReadFile(path)
	labels := map[uint64]bool{}
	for line := range strings.Lines(string(data)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		hex, verdict, _ := strings.Cut(strings.TrimSpace(line), " ")
		sum, err := strconv.ParseUint(hex, 16, 64)
		if err != nil || verdict != "yes" && verdict != "no" {
			return nil, fmt.Errorf("%s: %q is not a checksum and yes or no", path, line)
		}
		labels[sum] = verdict == "yes"
	}
	return labels, err
}

// example is a labelled claim.
type example struct {
	slots []uint32
	made  bool
	fold  int // the same for all claims of a sentence
}

// labelledClaims finds each label's claim. Where a sentence repeats a name, the label is for the first.
func labelledClaims(collections []*collection, labels map[uint64]bool) (all []example) {
	reader, seen := descent.NewReader(&descent.Model{}), map[uint64]bool{}
	for _, c := range collections {
		if c.isSample {
			continue
		}
		for _, p := range c.papers {
			for claim := range reader.Claims(p) {
				sum := checksum(claim)
				if made, labelled := labels[sum]; labelled && !seen[sum] {
					seen[sum] = true
					all = append(all, example{slots: claim.AppendFeatures(nil), made: made, fold: int(sum >> 32 % folds)})
				}
			}
		}
	}
	fmt.Printf("%d of %d labelled claims were found\n", len(all), len(labels))
	return all
}

const (
	wordingRounds = 12
	wordingRate   = 0.12
	wordingDecay  = 0.02 // pulls a weight towards 0 whenever it is used
	// minExamples keeps a feature that one sentence alone has out of the model.
	minExamples = 2
)

// trainWording fits a logistic model by AdaGrad, and returns its weights in thousandths.
func trainWording(examples []example) map[uint32]int16 {
	seen := map[uint32]int{}
	for _, e := range examples {
		for _, slot := range e.slots {
			seen[slot]++
		}
	}
	weights, squares := make([]float64, descent.WordingSlots), make([]float64, descent.WordingSlots)
	random := rand.New(rand.NewPCG(1, 1))
	for range wordingRounds {
		for _, i := range random.Perm(len(examples)) {
			odds := 0.0
			for _, slot := range examples[i].slots {
				odds += weights[slot]
			}
			miss := descent.Logistic(odds) - number(examples[i].made)
			for _, slot := range examples[i].slots {
				if seen[slot] >= minExamples {
					gradient := miss + wordingDecay*weights[slot]
					squares[slot] += gradient * gradient
					weights[slot] -= wordingRate * gradient / math.Sqrt(1+squares[slot])
				}
			}
		}
	}
	kept := map[uint32]int16{}
	for slot := range seen {
		if w := int16(math.Round(1000 * weights[slot])); w != 0 {
			kept[slot] = w
		}
	}
	return kept
}

// reportWording prints how many of the held-out claims that reach each least probability are made.
func reportWording(examples []example) {
	probabilities := make([]float64, len(examples))
	for fold := range folds {
		var others []example
		for _, e := range examples {
			if e.fold != fold {
				others = append(others, e)
			}
		}
		weights := trainWording(others)
		for i, e := range examples {
			if e.fold == fold {
				probabilities[i] = e.probability(weights)
			}
		}
	}
	for _, least := range []float64{0.4, 0.5, 0.6, 0.7, 0.8} {
		var taken, right, made float64
		for i, e := range examples {
			take := probabilities[i] >= least
			taken, right, made = taken+number(take), right+number(take && e.made), made+number(e.made)
		}
		fmt.Printf("from a probability of %.1f: %.2f of the sentences show descent, and %.2f of those that do are found\n",
			least, right/taken, right/made)
	}
}

func (e example) probability(weights map[uint32]int16) float64 {
	sum := 0
	for _, slot := range e.slots {
		sum += int(weights[slot])
	}
	return descent.Logistic(float64(sum) / 1000)
}

func number(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
