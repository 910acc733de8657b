package edges

import (
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
)

func TestSourcesAndCitersChangeWithTheirOwnPapers(t *testing.T) {
	const first, other = "A first account of counting boats", "Sorting letters without any labels"
	digests := func(origin *invent.Paper, factsOfUser string) map[string]int64 {
		user := invent.New("A use of one method", "Cole", 2019, "", "").Uses("method", "ZorbNet", origin)
		user.Extractor = factsOfUser
		bystander := invent.New("A use of another", "Dunn", 2019, "", "").Uses("method", "QuuxNet", invent.New(other, "Bell", 2016, "", ""))
		all, linked := linkNames(user, bystander)
		SetCiters(all)
		SetSources(all, linked)
		byName := map[string]int64{}
		for _, m := range linked.Markers {
			byName[m.Name] = m.Sources
		}
		for _, w := range all {
			byName[w.Title] = w.Citers
		}
		return byName
	}
	origin := invent.New(first, "Ames", 2015, "", "")
	before, reread := digests(origin, "1"), digests(origin, "2")
	for name, changes := range map[string]bool{"ZorbNet": true, first: true, "QuuxNet": false, other: false} {
		if before[name] == 0 || (before[name] != reread[name]) != changes {
			t.Errorf("with other facts of a user, %s has %d, and had %d", name, reread[name], before[name])
		}
	}
	if digests(invent.New(first, "Amos", 2015, "", ""), "1")["ZorbNet"] == before["ZorbNet"] {
		t.Error("another author of its origin leaves the sources of a marker as they were")
	}
}
