package analysis

import (
	"fmt"
	"math"
	"testing"
)

func TestPaper(t *testing.T) {
	q := built(t, Options{}, library()...)
	card, err := q.Paper(t.Context(), "gliding")
	check(t, err)
	type use struct{ Role, Kind, Name, OriginTitle string }
	type score struct {
		Dataset, Method, Rival string
		Value, RivalValue      float64
		Page                   int
	}
	for got, want := range map[string]string{
		column(card.Header, "title") + column(card.Header, "cited_by"): "QuuxNet: Gliding0",
		fmt.Sprint(rowsOf[use](t, card.Markers)): "[{proposed method QuuxNet QuuxNet: Gliding} " +
			"{baseline method ZorbNet ZorbNet: Folding Kites} {used dataset WindSet } " +
			"{used dataset FoldSet ZorbNet: Folding Kites} {used metric mAP }]",
		fmt.Sprint(rowsOf[score](t, card.Scores)): "[{FoldSet QuuxNet ZorbNet 83 81.2 7}]",
		column(card.Similar, "shared"):            "FoldSet; mAP; ZorbNet|ZorbNet; WindSet",
	} {
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
	// Of five papers, two use FoldSet and mAP, three ZorbNet, and four WindSet. The first has all of this one's but WindSet.
	weight := func(users float64) float64 { return math.Pow(math.Log(6/users), 2) }
	common := 2*weight(2) + weight(3)
	want := common / math.Sqrt(common*(common+weight(4)))
	if got := rowsOf[struct{ Similarity float64 }](t, card.Similar)[0].Similarity; math.Abs(got-want) > 1e-6 {
		t.Errorf("the similarity is %v, want %v", got, want)
	}
	if copied, err := q.Paper(t.Context(), "best/copy.pdf"); err != nil || column(copied.Header, "title") != "A Survey of Kites" {
		t.Errorf("a copy's file gives %v", err)
	}
}
