package tally

import (
	"slices"
	"testing"
)

func TestTheMostFrequentComesFirstAndOfEqualsTheLeast(t *testing.T) {
	var counts Of[string]
	if Top(counts) != (Count[string]{}) {
		t.Error("nothing has a top")
	}
	counts.Add("c", 1)
	counts.Add("b", 2)
	counts.AddAll(Of[string]{{"a", 1}, {"c", 1}})
	if top := Top(counts); top != (Count[string]{"b", 2}) || counts[0].Value != "c" {
		t.Errorf("the top is %v of %v", top, counts)
	}
	if Sort(counts); !slices.Equal(counts, Of[string]{{"b", 2}, {"c", 2}, {"a", 1}}) {
		t.Errorf("sorted: %v", counts)
	}
}

func TestSharesAgreeWithWholeNumbers(t *testing.T) {
	for _, share := range [][2]int{{1, 3}, {2, 5}, {1, 7}, {7, 10}, {1, 25}} {
		s := float64(share[0]) / float64(share[1])
		for whole := range 200 {
			for part := range 200 {
				over := part*share[1] - whole*share[0]
				got := [4]bool{Under(part, s, whole), AtMost(part, s, whole), AtLeast(part, s, whole), Over(part, s, whole)}
				if got != [4]bool{over < 0, over <= 0, over >= 0, over > 0} {
					t.Fatalf("%d of %d against %v: %v", part, whole, share, got)
				}
			}
		}
	}
}
