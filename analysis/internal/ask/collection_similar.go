package ask

import (
	"cmp"
	"math"
	"slices"
)

// Similar is a paper that uses much the same names.
type Similar struct {
	Paper      int
	Similarity float64
	Shared     []int // markers, the rarest first
}

// Similarity finds each paper's most similar papers as ask/paper_similar does: by the cosine of their names, weighted by IDF.
type Similarity struct {
	*Collection
	names   [][]int   // for each paper, the markers that have weight, the heaviest first
	weights []float64 // for each marker
	squares []float64 // for each paper, the sum of its weights
}

// Similarity weighs the markers.
func (c *Collection) Similarity() *Similarity {
	n := len(c.Papers)
	s := &Similarity{Collection: c, names: make([][]int, n), squares: make([]float64, n), weights: make([]float64, len(c.Markers))}
	for i, m := range c.Markers {
		if m.Papers >= EffectivePapers && !m.General {
			idf := math.Log(float64(n+1) / float64(m.Papers))
			s.weights[i] = idf * idf
		}
	}
	for paper, uses := range c.uses {
		for _, use := range uses {
			if s.weights[use.At] > 0 {
				s.names[paper] = append(s.names[paper], int(use.At))
			}
		}
		slices.SortFunc(s.names[paper], func(a, b int) int {
			return cmp.Or(cmp.Compare(s.weights[b], s.weights[a]), cmp.Compare(c.Markers[a].Key, c.Markers[b].Key))
		})
		for _, marker := range s.names[paper] {
			s.squares[paper] += s.weights[marker]
		}
	}
	return s
}

// To returns the papers that are most like one. Common is scratch memory with a place for each paper.
func (s *Similarity) To(paper int, common []float64) (similar []Similar) {
	const decimals = 1e6
	for _, other := range s.candidates(paper, common) {
		cosine := common[other] / math.Sqrt(s.squares[paper]*s.squares[other])
		similar = append(similar, Similar{Paper: other, Similarity: math.Round(cosine*decimals) / decimals})
	}
	slices.SortFunc(similar, func(a, b Similar) int {
		return cmp.Or(cmp.Compare(b.Similarity, a.Similarity), cmp.Compare(s.Papers[a.Paper].ID, s.Papers[b.Paper].ID))
	})
	similar = similar[:min(len(similar), similarPapers)]
	for i, other := range similar {
		similar[i].Shared = s.shared(paper, other.Paper)
	}
	return similar
}

// candidates returns the papers that have most weight in common with one, and leaves each paper's weight in common.
func (s *Similarity) candidates(paper int, common []float64) (best []int) {
	clear(common)
	for _, marker := range s.names[paper] {
		for _, other := range s.users[marker] {
			common[other.At] += s.weights[marker]
		}
	}
	heavierFirst := func(a, b int) int {
		if common[a] != common[b] {
			return cmp.Compare(common[b], common[a])
		}
		return cmp.Compare(s.Papers[a].ID, s.Papers[b].ID)
	}
	for other, weight := range common {
		if weight == 0 || other == paper || len(best) == similarCandidates && heavierFirst(other, best[len(best)-1]) > 0 {
			continue
		}
		if len(s.shared(paper, other)) >= leastInCommon {
			at, _ := slices.BinarySearchFunc(best, other, heavierFirst)
			best = slices.Insert(best, at, other)
			best = best[:min(len(best), similarCandidates)]
		}
	}
	return best
}

// shared returns the names that two papers use, the heaviest first.
func (s *Similarity) shared(paper, other int) (markers []int) {
	for _, marker := range s.names[paper] {
		if slices.Contains(s.names[other], marker) {
			markers = append(markers, marker)
		}
	}
	return markers
}
