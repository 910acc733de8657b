package main

import (
	"encoding/csv"
	"fmt"
	"hash/crc32"
	"iter"
	"os"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/descent"
	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/internal/text/names"
)

// parents holds all that each labelled method builds on, the chief one first. The names are folded.
type parents map[string][]string

func readParents(path string) (parents, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	reader := csv.NewReader(f)
	reader.Comment, reader.FieldsPerRecord = '#', 2
	rows, err := reader.ReadAll()
	if err != nil || len(rows) == 0 {
		return nil, fmt.Errorf("%s is no table of methods and parents: %w", path, err)
	}
	all := parents{}
	for _, row := range rows[1:] {
		all[names.Fold(row[0])] = nil
		for name := range strings.SplitSeq(row[1], "|") {
			all[names.Fold(row[0])] = append(all[names.Fold(row[0])], names.Fold(name))
		}
	}
	return all, nil
}

// pair is a labelled candidate.
type pair struct {
	features     descent.Features
	child        string
	right, chief bool
	inSample     bool
}

func (p parents) label(candidates iter.Seq[descent.Candidate], inSample bool) (all []pair) {
	for c := range candidates {
		child := names.Fold(c.Child.Name)
		if listed, labelled := p[child]; labelled {
			at := slices.IndexFunc(listed, func(key string) bool { return isCalled(c.Parent, key) })
			all = append(all, pair{features: c.Features, child: child, right: at >= 0, chief: at == 0, inSample: inSample})
		}
	}
	return all
}

// isCalled reports whether a key is a marker's name or its most used spelling.
func isCalled(m *markers.Marker, key string) bool {
	return names.Fold(m.Name) == key || m.Lookup[0] == key
}

const folds = 5

// heldOutProbabilities gives each pair the probability that trees give it which have seen none of its child's pairs.
func heldOutProbabilities(pairs []pair) []float64 {
	foldOf := func(p pair) int { return int(crc32.ChecksumIEEE([]byte(p.child)) % folds) }
	probabilities := make([]float64, len(pairs))
	for fold := range folds {
		m := descent.Model{Trees: boost(slices.DeleteFunc(slices.Clone(pairs), func(p pair) bool { return foldOf(p) == fold }))}
		for i := range pairs {
			if foldOf(pairs[i]) == fold {
				probabilities[i] = m.Probability(&pairs[i].features)
			}
		}
	}
	return probabilities
}

// reportFolds prints what each least probability would give, over the whole collections.
func reportFolds(pairs []pair) {
	probabilities := heldOutProbabilities(pairs)
	for _, least := range []float64{0.3, 0.4, 0.5, 0.6, 0.7} {
		var taken, right, chiefs, found float64
		for i, p := range pairs {
			if !p.inSample {
				take := probabilities[i] >= least
				taken, right = taken+number(take), right+number(take && p.right)
				chiefs, found = chiefs+number(p.chief), found+number(take && p.chief)
			}
		}
		fmt.Printf("from a probability of %.1f: %.0f of %.0f edges are right (%.2f), and %.0f of %.0f chief parents are found (%.2f)\n",
			least, right, taken, right/taken, found, chiefs, found/chiefs)
	}
}
