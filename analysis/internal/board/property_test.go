package board

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

// anyPapers draws from few methods and values, so that copies and ties abound.
func anyPapers(random *rand.Rand, n int) []Paper {
	methods := []string{"Zorb", "Zorb-large", "*Quux", "Quux", "*Ours", "Flim [3]", "Human"}
	papers := make([]Paper, n)
	for i := range papers {
		format, factor := "%s %.1f", 1.0
		if random.IntN(4) == 0 {
			format, factor = "%s %.3f", 0.01
		}
		var scores []string
		for range 1 + random.IntN(8) {
			scores = append(scores, fmt.Sprintf(format, methods[random.IntN(len(methods))], factor*(60+float64(random.IntN(30))/2)))
		}
		papers[i] = paper(fmt.Sprint("P", i), 2010+10*i/n, scores...)
	}
	return papers
}

func TestWhatHoldsOfEveryBoard(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		papers := anyPapers(random, 1+random.IntN(12))
		b := Rank(seed%2 == 0, papers)
		for _, problem := range slices.Concat(wrongRanks(b), lostScores(b, papers), wrongRecords(b)) {
			t.Fatalf("seed %d: %s\n%s", seed, problem, shown(b.Rows))
		}
	}
}

// wrongRanks holds each rank to its definition: one more than the number of ranked rows that are better.
func wrongRanks(b Board) (problems []string) {
	methods := map[string]bool{}
	for _, r := range b.Rows {
		if r.Rank > 0 && methods[r.method()] {
			problems = append(problems, r.Method+" has two ranks")
		}
		methods[r.method()] = methods[r.method()] || r.Rank > 0
		want := 1
		for _, other := range b.Rows {
			if other.Unranked == "" && b.order(other.Scaled, r.Scaled) < 0 {
				want++
			}
		}
		if r.Unranked != "" {
			want = 0
		}
		if r.Rank != want {
			problems = append(problems, fmt.Sprintf("%s %s has rank %d, want %d", r.Method, r.Printed, r.Rank, want))
		}
	}
	return problems
}

func lostScores(b Board, papers []Paper) (problems []string) {
	for i := range papers {
		for _, s := range papers[i].Scores {
			if !slices.ContainsFunc(b.Rows, func(r *Row) bool {
				return r.Scaled == s.Scaled && slices.ContainsFunc(r.Papers, func(p *Paper) bool { return p.ID == papers[i].ID })
			}) {
				problems = append(problems, fmt.Sprintf("no row holds %s %s of %s", s.Method, s.Printed, papers[i].ID))
			}
		}
	}
	return problems
}

// wrongRecords wants each record to beat every other ranked row of the years before it.
func wrongRecords(b Board) (problems []string) {
	for _, record := range b.Records() {
		for _, r := range b.Rows {
			earlier, sameYear := r.Paper.Year < record.Paper.Year, r.Paper.Year == record.Paper.Year
			if r.Rank > 0 && (earlier && r.Rank <= record.Rank || sameYear && r.Rank < record.Rank) {
				problems = append(problems, fmt.Sprintf("%s is no record after %s", record.Printed, r.Printed))
			}
		}
	}
	return problems
}

func BenchmarkRank(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 0))
	papers := make([]Paper, 2000)
	for i := range papers {
		var scores []string
		for range 15 {
			scores = append(scores, fmt.Sprintf("Net%d %.2f", random.IntN(1+random.IntN(500)), 60+30*random.Float64()))
		}
		papers[i] = paper(fmt.Sprint("P", i), 2010+i/200, scores...)
	}
	for b.Loop() {
		ranked(papers...)
	}
}
