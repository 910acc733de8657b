package markers

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/biblio/title"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/stage"
	"github.com/markergraph/markergraph/internal/text/names"
)

// draft is a marker that corrections may still change.
type draft struct {
	*Marker
	form       *form
	candidates *candidates // nil for most
	number     int32       // its place among the markers, once they are final
	ignored    bool        // by a correction
}

// drafts makes a marker of each tree of forms that a paper uses, and returns them by key.
func (t *forest) drafts() []*draft {
	roots := t.roots()
	all := make([]*draft, len(roots))
	t.usagesInParallel(roots, func(f *form, usages []usage) {
		f.draft = newDraft(f, usages)
		all[f.place] = f.draft
	})
	all = slices.DeleteFunc(all, func(d *draft) bool { return d == nil })
	giveKeys(all)
	slices.SortFunc(all, byKey)
	return all
}

// giveKeys leaves a name to the marker that is most often spelled so, and adds to the names of the others what tells them apart.
func giveKeys(all []*draft) {
	slices.SortFunc(all, func(a, b *draft) int {
		return cmp.Or(b.Spelled[0]-a.Spelled[0], b.Papers-a.Papers, cmp.Compare(a.form.place, b.form.place))
	})
	taken := make(map[stage.Digest]struct{}, len(all)) // not the keys themselves, since memory is at its fullest here
	isTaken := func(kind marker.Kind, key string) bool {
		_, is := taken[stage.Of(kind, key)]
		return is
	}
	for _, d := range all {
		if isTaken(d.Kind, d.Lookup[0]) {
			d.Name += " (" + d.distinction() + ")"
		}
		name := d.Name
		for n := 2; isTaken(d.Kind, names.Fold(d.Name)); n++ {
			d.Name = fmt.Sprintf("%s #%d", name, n)
		}
		key := names.Fold(d.Name)
		d.Key, taken[stage.Of(d.Kind, key)] = d.Kind.String()+":"+key, struct{}{}
	}
}

// distinction tells a lesser homonym from the greater: by its origin's author and year, or its long form.
func (d *draft) distinction() string {
	return d.distinctionBy(d.likeliestOrigin())
}

// wasCalled reports whether a lesser homonym has this key when it is named after any of its candidates. The likeliest
// changes as papers are added, and a correction that names an earlier one should go on working.
func (d *draft) wasCalled(key string) bool {
	bare, _, lesser := strings.Cut(d.Name, " (")
	return lesser && slices.ContainsFunc(d.candidates.all(), func(c tally.Count[*works.Work]) bool {
		return names.Fold(bare+d.distinctionBy(c.Value)) == key
	})
}

func (d *draft) distinctionBy(w *works.Work) string {
	if w == nil || len(w.Authors) == 0 {
		return cmp.Or(d.form.long, "other")
	}
	surname := w.Authors[0][strings.LastIndexByte(w.Authors[0], ' ')+1:]
	if w.Year == 0 {
		return surname
	}
	return fmt.Sprint(surname, " ", w.Year)
}

// newDraft takes a root and its usages, and gives a marker that lacks only its key.
func newDraft(f *form, usages []usage) *draft {
	d := &draft{Marker: &Marker{}, form: f}
	d.countUsers(usages)
	cast := d.countVotes(usages)
	d.Kind = kindOf(f, usages, cast)
	d.spell(f, usages)
	d.General = isGeneral(d.Name, usages, cast) || d.describesAQuantity()
	if f.long != "" {
		d.alsoKnownAs(f.long)
	}
	if !f.isLesserSense() && !slices.Contains(d.Lookup, f.key) { // a family that no paper spells bare
		d.addKey(f.key, 1)
	}
	return d
}

// countUsers counts the papers that use the marker: in all, those that compare with it, and by year.
func (m *Marker) countUsers(usages []usage) {
	var years []int
	for _, r := range usages {
		var all Counts
		for _, u := range r.uses {
			all.Merge(u.Counts)
		}
		if !all.Used() {
			continue
		}
		m.Papers++
		if all.Compared {
			m.Compared++
		}
		if year := r.paper.work().Year; year != 0 {
			years = append(years, year)
		}
	}
	slices.Sort(years)
	for i, year := range years {
		if i == 0 || year != years[i-1] {
			m.Years = append(m.Years, YearCount{Year: int32(year)})
		}
		m.Years[len(m.Years)-1].Papers++
	}
}

const (
	// earlyPart is the part of a marker's papers, one in so many, that shows it to be in use. A few papers have wrong years.
	earlyPart = 5
	// strayAmong is the number of papers from which the earliest alone shows nothing.
	strayAmong = 4
)

// Early returns the year by which a fifth of the marker's papers had appeared, or 0.
func (m *Marker) Early() int {
	var dated int32
	for _, y := range m.Years {
		dated += y.Papers
	}
	before := (dated - 1) / earlyPart // how many papers come before the one that tells
	if dated >= strayAmong {
		before = max(before, 1)
	}
	for _, y := range m.Years {
		if before -= y.Papers; before < 0 {
			return int(y.Year)
		}
	}
	return 0
}

// calledDatasetWeight is what "the X dataset" counts for, beside 1 for each tag: the paper knows better than the tagger.
const calledDatasetWeight = 2

// kindOf returns the kind that most uses give a root. If the title of its most cited work calls it a dataset, half of its papers
// are added to that side.
func kindOf(f *form, usages []usage, cast votes) marker.Kind {
	var kinds tally.Of[marker.Kind]
	for _, r := range usages {
		for _, u := range r.uses {
			kinds.Add(u.spelling.kind, 1)
			if u.CalledDataset {
				kinds.Add(marker.Dataset, calledDatasetWeight)
			}
		}
	}
	if w := cast.mostCited(); w != nil && w.TitleOpensWith(f.key) && title.IsOfDataset(w.Title) {
		kinds.Add(marker.Dataset, (len(usages)+1)/2)
	}
	return tally.Top(kinds).Value
}
