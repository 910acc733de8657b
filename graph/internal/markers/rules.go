package markers

import (
	"cmp"
	"slices"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/vocab"
)

// A proposer offers pairs of forms that may be one thing. try joins a pair unless the evidence objects, and reports whether
// it did. Each offer sees the joins before it.
type proposer func(try func(f, other *form) bool)

// A veto reports whether the evidence shows two things in a pair, which it takes in the order of the offer.
type veto func(f, other *form) bool

// steps returns all that is done to the forest, in order. Most steps are a rule: what proposes pairs, and what may object.
func (t *forest) steps() []func() {
	const method, dataset = marker.Method, marker.Dataset
	listed, listedOften := t.listedTogether(listedShare), t.listedTogether(listedOftenShare)
	return []func(){
		// Single uses that mean something else than their spelling does elsewhere.
		t.partAuthors,
		t.partBenchmarks,
		t.resolveShortForms,

		// Spellings of one name.
		t.join(t.sameKey(spelledKey), datasetOfItsOwn, citedAsTwoThings, playsOnName, bothKindsAreUsual, t.definedApart()),
		t.unite(t.plurals, conflict),
		t.join(t.sameKey(inflectionKey), conflict),
		t.join(t.sameKey(clippedKey), neitherClipped, conflict),
		t.unite(t.synonyms(method)),
		t.join(t.metricFamilies),
		t.join(t.sameKey(wordingKey), conflict),
		t.join(t.qualifiedMetrics, moreUsedThanFamily),
		t.join(t.sameKey(versionKey), conflict),
		t.join(t.misspellings, isMeantSo),
		t.join(t.scraps, isMeantSo, moreUsedThanFamily),

		// Members of one family. Votes have no say on a checkpoint: papers often cite the report of an earlier generation.
		t.join(t.checkpoints),
		t.join(t.members(method, vocab.WithoutTuning), hasNoCheckpoints, introducedApart),
		t.unite(t.fullNames, listedOften, conflict),
		t.unite(t.members(dataset, nextThousand), listed, conflict),
		t.unite(t.members(dataset, withoutOwner), conflict),
		t.join(t.sizes, notASize),
		t.join(t.members(method, firstVersionOf), notFirstVersion),
		t.join(t.members(method, describedName), notMerelyDescribed),
		t.join(t.members(dataset, editionOf), t.listedBesideSibling, moreUsedThanFamily, notCitedAsEdition),
		t.join(t.members(dataset, firstVersionOf), notFirstVersion),
		t.join(t.members(dataset, portionOf), asUsedAsWhole, citedApart),

		// Things that share a name, and then the names of each such thing.
		t.splitSenses,
		t.unite(t.longFormPairs, conflict, knownApart),
		t.unite(t.initials, oneIsGeneral),
		t.join(t.members(method, describedName), isLesserSense, notMerelyDescribed),
		t.unite(t.spelledOut, conflict),
		t.unite(t.sameMeanings, twoInventions, knownApart),
		t.unite(t.synonyms(dataset), conflict),
		t.unite(t.synonyms(marker.Task)),

		// Names that are cited to one work.
		t.unite(t.soleEditions, notCitedTogether, listed, knownApart),
		t.join(t.datasetsOfOneWork, t.listedAsTwoDatasets, knownApart),
		t.join(t.members(dataset, yearlyEditionOf), t.listedBesideSibling, moreUsedThanFamily, notCitedAsEdition, isOwnBareName, knownApart),
		t.unite(t.shortenedDatasets, listedOften, notItsFullName, knownApart),
		t.unite(t.letteredParts),
		t.dropSurveyVotes,
		t.dropBorrowedVotes,
		t.join(t.methodsOfOneWork),

		// Namesakes that only the votes show.
		t.partKinds,
		t.partEarlyUses,
	}
}

// join makes a rule that puts the first form of each pair under the second.
func (t *forest) join(propose proposer, vetoes ...veto) func() {
	return t.rule(propose, vetoes, (*form).joinTo)
}

// unite makes a rule that puts each pair under its more used form.
func (t *forest) unite(propose proposer, vetoes ...veto) func() {
	return t.rule(propose, vetoes, unite)
}

func (t *forest) rule(propose proposer, vetoes []veto, join func(f, other *form)) func() {
	return func() {
		t.listings = nil // the roots have changed
		propose(func(f, other *form) bool {
			if f == nil || other == nil || slices.ContainsFunc(vetoes, func(forbids veto) bool { return forbids(f, other) }) {
				return false
			}
			join(f, other)
			return true
		})
	}
}

// sameKey offers each root to the most used one with its key. A root with an empty key is left alone.
func (t *forest) sameKey(keyOf func(*form) formID) proposer {
	return func(try func(f, other *form) bool) {
		roots, mostUsed := t.roots(), map[formID]*form{}
		for i, id := range ofEach(roots, keyOf) {
			switch {
			case id.key == "":
			case mostUsed[id] == nil:
				mostUsed[id] = roots[i]
			default:
				try(roots[i], mostUsed[id])
			}
		}
	}
}

// members offers each root of a kind to the family whose name its own name holds, if some paper spells that.
// familyOf returns "" for a name that holds none.
func (t *forest) members(kind marker.Kind, familyOf func(name string) string) proposer {
	return func(try func(f, other *form) bool) {
		t.eachMember(kind, familyOf, func(f *form, family string) { try(f, t.findOfKind(kind, family)) })
	}
}

// eachMember visits the roots of a kind whose names hold a family's. Short names go first, so that a longer one finds its family whole.
func (t *forest) eachMember(kind marker.Kind, familyOf func(name string) string, visit func(f *form, family string)) {
	type member struct {
		*form
		family string
	}
	members := ofEach(t.rootsOf(kind), func(f *form) member { return member{f, familyOf(f.text)} })
	members = slices.DeleteFunc(members, func(m member) bool { return m.family == "" })
	slices.SortStableFunc(members, func(a, b member) int { return cmp.Compare(len(a.key), len(b.key)) })
	for _, m := range members {
		if m.parent == nil {
			visit(m.form, m.family)
		}
	}
}

func moreUsedThanFamily(f, family *form) bool { return f.papers > family.papers }

func citedApart(f, other *form) bool { return f.citedApartFrom(other, 1) }
