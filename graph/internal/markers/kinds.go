package markers

import (
	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/marker"
)

const (
	// A name is a dataset besides what else it is, if this many papers, and this share of its own, call it one.
	calledDatasetPapers = 2
	calledDatasetShare  = 1.0 / 3
	// otherKindVotes is the fewest votes for a work of its own that show a second thing, and not the tagger's slip.
	otherKindVotes = 2
)

// joinKinds joins the forms of one key under the kind that most papers give it, unless the evidence shows two things.
func (t *forest) joinKinds() {
	majors := map[string]*form{}
	for _, f := range t.roots() {
		major := majors[f.key]
		if major == nil {
			majors[f.key] = f
		} else if !datasetOfItsOwn(f, major) && !citedAsTwoThings(f, major) {
			f.joinTo(major)
		}
	}
}

func datasetOfItsOwn(f, major *form) bool {
	called := int(f.asDataset)
	return f.kind == marker.Dataset && called >= min(calledDatasetPapers, f.papers) && tally.AtLeast(called, calledDatasetShare, f.papers) &&
		f.citedApartFrom(major, 1)
}

// citedAsTwoThings leaves tasks out, since papers cite a task to whoever solved it.
func citedAsTwoThings(f, major *form) bool {
	return f.kind != marker.Task && major.kind != marker.Task && f.citedApartFrom(major, otherKindVotes) && major.citedApartFrom(f, 1)
}
