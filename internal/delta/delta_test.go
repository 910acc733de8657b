package delta

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

type item struct{ key, value int }

func TestWritingTheDifferenceGivesWhatIsWanted(t *testing.T) {
	rule := Rule[item, int, int]{Key: func(i item) int { return i.key }, Same: func(i item, value int) bool { return i.value == value }}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		stored, want := map[int]int{}, map[int]int{}
		var wanted, wantAdded, wantChanged []item
		for _, key := range random.Perm(9)[:5] {
			stored[key] = random.IntN(2)
		}
		for _, key := range random.Perm(9)[:5] {
			i := item{key: key, value: random.IntN(2)}
			wanted, want[key] = append(wanted, i), i.value
			if value, found := stored[key]; !found {
				wantAdded = append(wantAdded, i)
			} else if value != i.value {
				wantChanged = append(wantChanged, i)
			}
		}
		if added, changed := rule.Differing(stored, wanted); !slices.Equal(added, wantAdded) || !slices.Equal(changed, wantChanged) {
			t.Fatalf("of %v in %v, %v are added and %v changed", wanted, stored, added, changed)
		}
		stale := maps.Clone(stored)
		missing := rule.Subtract(stale, wanted)
		for key := range stale {
			delete(stored, key)
		}
		for _, i := range missing {
			stored[i.key] = i.value
		}
		if !maps.Equal(stored, want) || len(missing) != len(wantAdded)+len(wantChanged) {
			t.Fatalf("writing %v gives %v, want %v", missing, stored, want)
		}
	}
}
