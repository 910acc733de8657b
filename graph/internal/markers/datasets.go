package markers

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// maxDatasetsOfWork is how many of the datasets that are cited to one work the others are compared with. It bounds the time for a survey.
const maxDatasetsOfWork = 8

// datasetsOfOneWork offers the longer and shorter names of one dataset, as MS COCO and COCO. The lesser's most cited work
// must be cited for both, and they must have the same numbers.
func (t *forest) datasetsOfOneWork(try func(f, other *form) bool) {
	majors := map[*works.Work][]*form{}
	for _, f := range t.rootsOf(marker.Dataset) {
		w := f.votes.mostCited()
		if w == nil || slices.ContainsFunc(majors[w], func(major *form) bool { return namesOneDataset(f, major, w) && try(f, major) }) {
			continue
		}
		for cited, n := range f.votes {
			if len(majors[cited]) < maxDatasetsOfWork && tally.AtLeast(n, minCitedShare, f.votes[w]) {
				majors[cited] = append(majors[cited], f)
			}
		}
	}
}

// listedAsTwoDatasets objects if papers list the two together. It takes more where one is plainly the other's full name.
func (t *forest) listedAsTwoDatasets(f, major *form) bool {
	share := listedShare
	if f.citedAlike(major) && (extends(f, major, f.votes.mostCited()) || abridges(f.key, major.key)) {
		share = listedOftenShare
	}
	return t.listedTogether(share)(f, major)
}

func namesOneDataset(a, b *form, cited *works.Work) bool {
	longKey := names.Key(a.kind, cmp.Or(editionOf(a.long), a.long))
	if a.long != "" && extends(&form{formID: formID{key: longKey}, text: a.long}, b, cited) { // as ILSVRC does ImageNet
		return true
	}
	short, long := a, b
	if len(short.key) > len(long.key) {
		short, long = long, short
	}
	return extends(long, short, cited) || abridges(short.key, long.key) || hasInitials(long.text, short)
}

// With fewer letters than these, names hold one another by chance, or the difference marks a variant, as in "ImageNet-C".
const (
	minExtended = 3 // of the shorter name
	minOwner    = 2 // before it
	minAddition = 3 // after it
	minAbridged = 4 // of the shorter name
	minLeftOut  = 3 // of the longer one
)

// extends reports whether a name only adds words of the cited work's title, or an owner in capitals, to a shorter one.
func extends(long, short *form, cited *works.Work) bool {
	before, after, found := strings.Cut(long.key, short.key)
	if !found || len(short.key) < minExtended || strings.ContainsAny(before+after, "0123456789+") || len(long.text) < len(before) {
		return false
	}
	owner := long.text[:len(before)]
	beforeFits := before == "" || cited.TitleHolds(before) || len(owner) >= minOwner && owner == strings.ToUpper(owner)
	afterFits := after == "" || len(after) >= minAddition && cited.TitleHolds(after)
	return beforeFits && afterFits
}

// hasInitials reports whether an abbreviation is the first letters of a name's words. It may have one more for the word
// that was trimmed off the name, as ARC has for the "Challenge" of "AI2 Reasoning".
func hasInitials(name string, short *form) bool {
	var initials []byte
	for _, word := range names.Words(name) {
		initials = append(initials, word[0])
	}
	rest, found := strings.CutPrefix(short.key, string(initials))
	return found && len(initials) > 1 && names.Short(short.text) && len(rest) <= 1 && !hasDigit(short.key)
}

// abridges reports whether a key leaves letters out of the middle of a longer one, as MNLI does of MultiNLI.
func abridges(short, long string) bool {
	if len(short) < minAbridged || len(long)-len(short) < minLeftOut || strings.Contains(long, short) {
		return false
	}
	sameEnds := short[0] == long[0] && short[len(short)-1] == long[len(long)-1]
	if !sameEnds || !slices.Equal(digits.FindAllString(short, -1), digits.FindAllString(long, -1)) {
		return false
	}
	return holdsInOrder(long, short)
}
