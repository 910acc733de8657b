package markers

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/biblio/title"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

const (
	// A name is a dataset besides what else it is, if this many papers, and this share of its own, call it one.
	calledDatasetPapers = 2
	calledDatasetShare  = 1.0 / 3
	// otherKindVotes is the fewest votes for a work of its own that show a second thing, and not the tagger's slip.
	otherKindVotes = 2
	// otherKindDefinedShare is the fewest of a form's papers that must agree on a long form, for it to be the form's.
	otherKindDefinedShare = 0.1
)

// spelledKey is the same for the forms of one key, so that they go under the kind that most papers give it.
func spelledKey(f *form) formID { return formID{key: f.key} }

// definedApart objects to two forms that papers spell out differently, or of which only the lesser is spelled out, and cited apart.
func (t *forest) definedApart() veto {
	usual := sync.OnceValue(t.usualLongs)
	return func(f, major *form) bool {
		own, other := usual()[f], usual()[major]
		if other == "" {
			return own != "" && f.kind != marker.Task && citedApart(f, major) && citedApart(major, f)
		}
		return own != "" && !sameLong(own, other) && !sameMetric(own, other)
	}
}

func playsOnName(a, b *form) bool { return namedAfter(a, b) || namedAfter(b, a) }

// A name has two kinds if so many papers, and so large a share of all, give it the rarer one.
const (
	bothKindsPapers    = 3
	lossAndMetricShare = 0.2     // many a formula is both, as MSE is
	modelAndDataShare  = 1.0 / 3 // a model may be named after its data, but the tagger also mistakes the one for the other
)

func bothKindsAreUsual(f, major *form) bool {
	kinds := []marker.Kind{f.kind, major.kind}
	if !slices.Contains(kinds, marker.Method) || slices.Contains(kinds, marker.Task) || f.papers < bothKindsPapers {
		return false
	}
	share := modelAndDataShare
	if slices.Contains(kinds, marker.Metric) {
		share = lossAndMetricShare
	}
	return tally.AtLeast(f.papers, share, f.papers+major.papers)
}

// usualLongs returns what papers usually define the forms as whose key has several kinds.
// So MAE is an error as a metric, and an autoencoder as a method.
func (t *forest) usualLongs() map[*form]string {
	usual := map[*form]string{}
	ofSeveralKinds := func(f *form) bool {
		return slices.ContainsFunc(t.forms[:], func(byKey map[string]*form) bool { return byKey[f.key] != nil && byKey[f.key] != f })
	}
	for f, usages := range t.usages(t.rootsWhere(ofSeveralKinds)) {
		var longs tally.Of[string]
		for _, r := range usages {
			if r.long != "" {
				longs.Add(strings.ToLower(r.long), 1)
			}
		}
		if top := tally.Top(longs); top.N > 0 && tally.AtLeast(top.N, otherKindDefinedShare, len(usages)) {
			usual[f] = top.Value
		}
	}
	return usual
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

// namedAfter reports whether a form is a name that only plays on one of another kind: the benchmark RECALL on the metric recall,
// or the method FiD on the metric FID. It is written with other capitals, and has a work of its own or is claimed.
func namedAfter(f, other *form) bool {
	if f.kind == marker.Task || !names.Coined(f.text) || lettersOf(f.text) == lettersOf(other.text) {
		return false
	}
	ownWork := f.citedApartFrom(other, 1) || f.claimed && !other.claimed && len(f.votes) == 0
	return ownWork && (other.kind == marker.Metric || f.kind == marker.Metric || other.lowerCase())
}

// lettersOf keeps the case of a name, but not its punctuation.
func lettersOf(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }), "")
}

// titleVotes reports whether a work whose title opens with a name counts as cited for it. A plain word for a metric
// is older than any title that plays on it.
func titleVotes(w *works.Work, s *spelling) bool {
	if s.kind != marker.Metric {
		return s.kind != marker.Task
	}
	return names.Coined(s.text) || s.text != strings.ToLower(s.text) && !title.IsOfDataset(w.Title)
}

// partBenchmarks takes a forest in which nothing is joined yet. It moves to the datasets what the tagger took for a well-known metric,
// but the paper cites a benchmark of that name for.
func (t *forest) partBenchmarks() {
	plain := func(f *form) bool { return f.kind == marker.Metric && !names.Coined(f.text) && !f.alone }
	for f, usages := range t.usages(t.rootsWhere(plain)) {
		isBenchmark := func(w *works.Work) bool { return w.TitleOpensWith(f.key) && title.IsOfDataset(w.Title) }
		for _, r := range usages {
			if slices.ContainsFunc(r.supports(), isBenchmark) {
				dataset := t.findOrAdd(marker.Dataset, f.key)
				dataset.text = cmp.Or(dataset.text, r.uses[0].spelling.text)
				dataset.asDataset++
				r.leave(f, dataset)
				for _, u := range r.uses {
					u.spelling.kind = marker.Dataset
				}
			}
		}
	}
}
