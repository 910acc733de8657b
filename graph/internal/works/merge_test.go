package works

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/internal/testing/invent"
)

func TestTheUserMergesPapers(t *testing.T) {
	preprint := invent.New("Folding zorbs quickly", "Alpha", 2015, "", "")
	printed := invent.New("An invented way with folds", "Beta", 2016, "", "ICML")
	third := invent.New("A third title", "Gamma", 2017, "", "")
	user := invent.New("A user", "User", 2020, "", "").Uses("method", "Zorb", preprint, printed, third)
	resolve := func(merges ...string) (Result, *File) {
		c := NewCatalog()
		c.Add(Summarise(&preprint.Paper))
		f := c.Add(Summarise(&user.Paper))
		c.Correct("merge paper: " + strings.Join(merges, "\nmerge paper: "))
		return c.Resolve(nil), f
	}
	_, apart := resolve()
	target := apart.References[1]
	for _, from := range []string{"folding zorbs, quickly", filepath.Base(preprint.File), apart.References[0].ID} {
		r, f := resolve(third.Title+" => "+from, from+" => "+printed.Title, target.ID+" => "+from)
		w := f.References[0]
		if len(r.Works) != 2 || len(r.Problems) > 0 || w != f.References[1] || w != f.References[2] {
			t.Fatalf("%s: %d works, %q", from, len(r.Works), r.Problems)
		}
		if w.ID != target.ID || w.Title != printed.Title || w.Source == nil {
			t.Errorf("%s: got %+v", from, w)
		}
	}
	r, _ := resolve("No such title => " + printed.Title)
	if len(r.Works) != 4 || len(r.Problems) != 1 || !strings.HasPrefix(r.Problems[0], "line 1: no loaded or cited paper") {
		t.Errorf("%d works, %q", len(r.Works), r.Problems)
	}
}
