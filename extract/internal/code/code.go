// Package code tells the addresses of a paper's own code or project page from the others that it gives.
//
// A logistic model weighs the words around each address, where it stands, and whether it spells the paper's own name
// or an author's. Package train learns code.weights from tools/labels/code.
package code

import (
	"cmp"
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/markergraph/markergraph/extract/internal/address"
	"github.com/markergraph/markergraph/extract/internal/doc"
)

// Model is the weight of each feature, by its name.
type Model map[string]float64

//go:embed code.weights
var weights string

var builtin = sync.OnceValue(func() Model {
	m, err := parse(weights)
	if err != nil {
		panic(err)
	}
	return m
})

// parse reads lines of a feature, a tab and its weight. A line that starts with # is a comment.
func parse(text string) (Model, error) {
	m := Model{}
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		feature, number, _ := strings.Cut(strings.TrimSpace(line), "\t")
		weight, err := strconv.ParseFloat(number, 64)
		if err != nil {
			return nil, fmt.Errorf("the weight of %q: %w", feature, err)
		}
		m[feature] = weight
	}
	return m, nil
}

// Probability returns how likely it is that an address with these features is the paper's own.
func (m Model) Probability(features []string) float64 {
	logit := 0.0
	for _, f := range features {
		logit += m[f]
	}
	return 1 / (1 + math.Exp(-logit))
}

const (
	// threshold is the least probability of the likeliest address. Missing it and giving another's count as equally bad.
	threshold = 0.5
	// furtherThreshold is that of any other. Few papers have two, and a reader who has one loses little.
	furtherThreshold = 0.8
)

// Own returns the addresses of a paper's own code or project page, the likeliest first. The list is never nil.
func Own(d *doc.Document) []string { return builtin().Own(Candidates(d)) }

// Own returns the likely ones of a paper's candidates, less those that only lead deeper into another of them.
func (m Model) Own(candidates []Candidate) []string {
	probability := map[string]float64{}
	var likely []string
	for _, c := range candidates {
		if probability[c.URL] = m.Probability(c.Features); probability[c.URL] >= threshold {
			likely = append(likely, c.URL)
		}
	}
	slices.SortStableFunc(likely, func(a, b string) int { return cmp.Compare(probability[b], probability[a]) })
	own := []string{}
	if doubted := slices.IndexFunc(likely, func(url string) bool { return probability[url] < furtherThreshold }); doubted >= 0 {
		likely = likely[:max(doubted, 1)]
	}
	for _, url := range likely {
		if !slices.ContainsFunc(likely, func(other string) bool { return address.Within(url, other) }) {
			own = append(own, url)
		}
	}
	return own
}
