package markers

import (
	"cmp"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/vocab"
)

const (
	// fullerShare is the fewest papers, relative to a bare name's, that show a longer name to be its full form, and not one of its parts.
	fullerShare = 0.5
	// siblingShare is the fewest papers, relative to the most used longer name, that make another one its sibling.
	siblingShare = 0.25
	// bareOfVersionShare is the most papers, relative to a version's, with which a bare name is not the first version's own.
	bareOfVersionShare = 2.0 / 3
)

// shortenedDatasets offers a dataset's first or last words to its full name, as MPII to "MPII Human Pose". Papers must cite one work
// for both, and no sibling, as "Amazon Books" is of "Amazon Beauty", may have a claim on those words.
func (t *forest) shortenedDatasets(try func(f, other *form) bool) {
	bare, fuller := t.datasetsBy(func(f *form) *form { return cmp.Or(t.firstWordsOf(f), t.lastWordsOf(f), t.bareOfUsualVersion(f)) })
	for _, short := range bare {
		if full, others := fuller[short][0], fuller[short][1:]; len(others) == 0 || tally.Under(others[0].papers, siblingShare, full.papers) {
			try(short, full)
		}
	}
}

func notItsFullName(short, full *form) bool {
	return !full.hasOrigin() || tally.Under(full.papers, fullerShare, short.papers)
}

// firstWordsOf returns the dataset that is called by f's first words and is cited like it, or nil. A letter or a number makes a variant.
func (t *forest) firstWordsOf(f *form) *form {
	for at, r := range f.text {
		if rest := f.text[at:]; r != ' ' && r != '-' || len(names.Fold(rest)) < minAddition || hasDigit(rest) {
			continue
		}
		if short := t.findOfKind(f.kind, f.text[:at]); short != nil && short != f && short.citedAlike(f) {
			return short
		}
	}
	return nil
}

// lastWordsOf returns the dataset that is called by f's name without its owner's, as Cars is by that of "Stanford Cars", or nil.
func (t *forest) lastWordsOf(f *form) *form {
	owner, rest, _ := strings.Cut(f.text, " ")
	if short := t.findOfKind(f.kind, rest); short != nil && short != f && owner != strings.ToLower(owner) && short.citedAlike(f) {
		return short
	}
	return nil
}

// bareOfUsualVersion returns the dataset that is called by f's name without its version, if that is rarer and cited like it, or nil.
// Papers then mean this version by it, as they mean NYUv2 by NYU.
func (t *forest) bareOfUsualVersion(f *form) *form {
	v, _ := vocab.ParseVersion(f.text)
	if short := t.findOfKind(f.kind, v.Name); short != nil && short.citedAlike(f) && tally.Under(short.papers, bareOfVersionShare, f.papers) {
		return short
	}
	return nil
}

// part matches a dataset's name and the word for one of its parts: "ARC-Easy", "RACE high".
var part = pattern.MustCompile(`^(\pL+\p{Lu})[ -](\pL)\pL{3,}$`)

// letteredParts offers a part of a dataset to its short form, as "ARC-Easy" to "ARC-E". It leaves alone what has a work
// of its own, as the "ImageNet-C" of corruptions has beside "ImageNet-Captions".
func (t *forest) letteredParts(try func(f, other *form) bool) {
	taken := map[string]bool{} // the short forms, each by the most used part that fits it
	for _, f := range t.rootsOf(marker.Dataset) {
		m := part.FindStringSubmatch(f.text)
		if m == nil {
			continue
		}
		key := names.Fold(m[1] + m[2])
		whole, short := t.findOfKind(f.kind, m[1]), t.findOfKind(f.kind, key)
		if whole == nil || short == nil || short == whole || taken[key] || !strings.ContainsAny(short.text, " -") {
			continue
		}
		if !introducedApart(f, whole) && !introducedApart(short, whole) {
			taken[key] = try(f, short)
		}
	}
}
