package markers

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/biblio/title"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/vocab"
)

// partKinds keeps votes from crossing between a metric and a thing of its name. Their spellings were joined while few papers had
// the rarer kind, since the tagger slips. But it is no slip if a paper cites the masked autoencoder for its MAE, and nobody else does.
func (t *forest) partKinds() {
	isMetric := func(f *form) bool {
		_, known := vocab.ParseMetric(f.text)
		return known
	}
	voted := func(f *form) bool {
		oneWord := !strings.Contains(f.text, " ") // a phrase says what it is, and is the same as a loss
		return oneWord && len(f.votes) > 0 && f.kind != marker.Task && !f.alone && (f.kind == marker.Metric || isMetric(f))
	}
	for f, usages := range t.usages(t.rootsWhere(voted)) {
		var measuring, others []usage
		for _, r := range usages {
			if r.measures(f) {
				measuring = append(measuring, r)
			} else {
				others = append(others, r)
			}
		}
		foreign := foreignWorks(f, measuring, others, isMetric(f))
		if len(foreign) == 0 {
			continue
		}
		knows := func(r usage) bool { return slices.ContainsFunc(foreign, r.cites) }
		if f.kind == marker.Metric {
			t.part(f, marker.Method, "kind", slices.DeleteFunc(others, func(r usage) bool { return !knows(r) }))
		} else {
			t.part(f, marker.Metric, "kind", measuring)
		}
	}
}

// measures reports whether a paper uses a name as a metric. What it compares with, and writes in other capitals, is a baseline.
func (r *usage) measures(f *form) bool {
	return slices.ContainsFunc(r.uses, func(u *use) bool {
		baseline := u.Compared && u.spelling.key == f.key && lettersOf(u.spelling.text) != lettersOf(f.text) && names.Coined(u.spelling.text)
		return u.spelling.kind == marker.Metric && !baseline
	})
}

const (
	// Of the papers that use a namesake, at least so many cite something for it. Few do so for a formula that serves as a loss, as MSE does.
	namesakeCitedShare = 1.0 / 3
	// longestCoincidence is the most letters of a coined name that two groups hit upon by chance.
	longestCoincidence = 5
)

// foreignWorks returns the works that are cited for a name, but never by a paper that measures with it. It leaves out those that
// may be about the metric all the same: by the way it is written out or, unless it is short and well known, by their titles.
func foreignWorks(f *form, measuring, others []usage, wellKnown bool) (foreign []*works.Work) {
	citing := slices.DeleteFunc(slices.Clone(others), func(r usage) bool { return len(r.voted) == 0 })
	if len(measuring) == 0 || tally.Under(len(citing), namesakeCitedShare, len(others)) {
		return nil
	}
	mayBeCoincidence := wellKnown && len(f.key) <= longestCoincidence
	for _, r := range citing {
		_, definedAsMetric := vocab.ParseMetric(r.long)
		for _, w := range r.voted {
			shared := slices.ContainsFunc(measuring, func(m usage) bool { return slices.Contains(m.voted, w) })
			if !shared && !definedAsMetric && (mayBeCoincidence || !w.TitleHolds(f.key)) && !slices.Contains(foreign, w) {
				foreign = append(foreign, w)
			}
		}
	}
	return foreign
}

// part moves some papers' uses of a root to a form of their own. Those that the tagger gave the root's kind get the new one.
func (t *forest) part(f *form, kind marker.Kind, mark string, usages []usage) {
	if len(usages) == 0 {
		return
	}
	apart := t.findOrAdd(kind, f.key+senseMark+mark)
	apart.text = usages[0].uses[0].spelling.text
	for _, r := range usages {
		r.leave(f, apart)
		for _, u := range r.uses {
			if u.spelling.kind == f.kind {
				u.spelling.kind = kind
			}
		}
	}
}

const (
	// A work without a known preprint may have had one, in the year before it appeared.
	preprintYears = 1
	// otherSourceShare is the fewest votes, relative to the origin's, of another work that papers cite for the same thing.
	otherSourceShare = 0.1
)

// partEarlyUses parts from a name the uses that came before its origin, as those of "Transformer" in papers on spatial transformers did.
// If they are many, it is the origin that is wrong, and tracing says so. But a title that opens with a coined name is trusted:
// papers on Bloom filters do not make the language model BLOOM too late.
func (t *forest) partEarlyUses() {
	named := func(f *form) bool { return f.kind != marker.Task && !f.alone && !f.isGeneral() && f.hasOrigin() }
	for f, usages := range t.usages(t.rootsWhere(named)) {
		origin, all := f.votes.mostCited(), len(usages)
		// A tool or a dataset is often in use long before its paper, as PyTorch and MovieLens were. Then only a citation shows a namesake.
		oneThing := f.kind == marker.Dataset || len(f.key) > longestCoincidence && names.Coined(f.text)
		early := slices.DeleteFunc(usages, func(r usage) bool {
			return !r.predates(origin) || r.knowsSource(f, origin) || oneThing && len(r.voted) == 0
		})
		if len(early) <= f.votes[origin] && (len(early)*earlyPart < all || origin.TitleOpensWith(f.key) && names.Coined(f.text)) {
			t.part(f, f.kind, "earlier", early)
		}
	}
}

// predates reports whether a paper came before a work could be read. In the year before that appeared, it must cite another for the name.
func (r *usage) predates(w *works.Work) bool {
	year, first := r.paper.work().Year, w.FirstYear()
	return year != 0 && year < first && (w.ArXiv != "" || year < first-preprintYears || len(r.voted) > 0)
}

// knowsSource reports whether an early paper means the same thing after all: it cites the origin, so that its own year is that of a
// first version, or it is by the same people or cites them, or it cites a work that many others cite for the name too.
func (r *usage) knowsSource(f *form, origin *works.Work) bool {
	sameGroup := func(w *works.Work) bool {
		return works.SameGroup(w, origin) || title.Key(w.Title) == title.Key(origin.Title)
	}
	if r.cites(origin) || sameGroup(r.paper.work()) || slices.ContainsFunc(r.voted, sameGroup) {
		return true
	}
	for w, n := range f.votes {
		if n > 1 && tally.AtLeast(n, otherSourceShare, f.votes[origin]) && (r.cites(w) || r.paper.work() == w) {
			return true
		}
	}
	return false
}
