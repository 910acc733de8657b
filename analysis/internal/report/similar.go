package report

import (
	"cmp"
	"math"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/ask"
)

// likeness finds each paper's most similar papers as ask/paper_similar does, which would take too long to ask for all of them.
type likeness struct {
	ids     []string  // of the papers
	names   [][]int   // for each paper, the markers that have weight, the heaviest first
	users   [][]int   // for each marker
	weights []float64 // for each marker
	squares []float64 // for each paper, the sum of its weights
}

func newLikeness(markers []Marker, papers *numbering, users []user) *likeness {
	n := len(papers.ids)
	l := &likeness{
		ids: papers.ids, names: make([][]int, n), squares: make([]float64, n),
		users: make([][]int, len(markers)), weights: make([]float64, len(markers)),
	}
	for i, m := range markers {
		if m.Papers >= effectivePapers && !m.General {
			rarity := math.Log(float64(n+1) / float64(m.Papers))
			l.weights[i] = rarity * rarity
		}
	}
	for _, u := range users {
		paper := papers.places[u.id]
		for _, use := range u.uses {
			if l.weights[use.At] > 0 {
				l.names[paper], l.users[use.At] = append(l.names[paper], int(use.At)), append(l.users[use.At], paper)
			}
		}
		slices.SortFunc(l.names[paper], func(a, b int) int {
			return cmp.Or(cmp.Compare(l.weights[b], l.weights[a]), cmp.Compare(markers[a].Key, markers[b].Key))
		})
		for _, marker := range l.names[paper] {
			l.squares[paper] += l.weights[marker]
		}
	}
	return l
}

// to returns the papers that are most like one. Common is scratch memory with a place for each paper.
func (l *likeness) to(paper int, common []float64) (similar []Similar) {
	const decimals = 1e6
	for _, other := range l.candidates(paper, common) {
		cosine := common[other] / math.Sqrt(l.squares[paper]*l.squares[other])
		similar = append(similar, Similar{Paper: other, Similarity: math.Round(cosine*decimals) / decimals})
	}
	slices.SortFunc(similar, func(a, b Similar) int {
		return cmp.Or(cmp.Compare(b.Similarity, a.Similarity), cmp.Compare(l.ids[a.Paper], l.ids[b.Paper]))
	})
	similar = similar[:min(len(similar), ask.SimilarPapers)]
	for i, s := range similar {
		similar[i].Shared = l.shared(paper, s.Paper)
	}
	return similar
}

// candidates returns the papers that have most weight in common with one, and leaves each paper's weight in common.
func (l *likeness) candidates(paper int, common []float64) (best []int) {
	clear(common)
	for _, marker := range l.names[paper] {
		for _, other := range l.users[marker] {
			common[other] += l.weights[marker]
		}
	}
	heavierFirst := func(a, b int) int {
		if common[a] != common[b] {
			return cmp.Compare(common[b], common[a])
		}
		return cmp.Compare(l.ids[a], l.ids[b])
	}
	for other, weight := range common {
		if weight == 0 || other == paper || len(best) == ask.SimilarCandidates && heavierFirst(other, best[len(best)-1]) > 0 {
			continue
		}
		if len(l.shared(paper, other)) >= ask.LeastInCommon {
			at, _ := slices.BinarySearchFunc(best, other, heavierFirst)
			best = slices.Insert(best, at, other)
			best = best[:min(len(best), ask.SimilarCandidates)]
		}
	}
	return best
}

// shared returns the names that two papers use, the heaviest first.
func (l *likeness) shared(paper, other int) (markers []int) {
	for _, marker := range l.names[paper] {
		if slices.Contains(l.names[other], marker) {
			markers = append(markers, marker)
		}
	}
	return markers
}
