package markers

import (
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/marker"
)

var (
	// portion matches a split or a track of a dataset, whose name is the first group: "COCO test-dev", "VOC object detection".
	portion = regexp.MustCompile(`(?i)^(.+?)[ _-](?:(?:object |image )?(?:classification|detection)|` +
		`(?:train|val|test|trainval|minival)[ -]?(?:dev|std)?[ -]?\d*k?)$`)
	// edition matches a dataset's name and, as the second group, its year, version or size: "COCO 2017", "ImageNet-1k".
	edition = regexp.MustCompile(`^(.*?\pL)[ '_-]*((?:19|20)\d\d|\d+(?:\.\d)?[kKmM]?)$`)
	// fullName matches a name, a size and a year.
	fullName = regexp.MustCompile(`^(.*?\pL)[ _–-]*(\d{2,3})[ _–-]+((?:19|20)\d\d)$`)
	digits   = regexp.MustCompile(`\d+k?`)
)

// A dataset is one of its own once this share of its papers lists it beside another: one that differs in its number,
// or one that it would be joined with. A few papers do so by saying "COCO (MS COCO)".
const (
	besideNumberedShare = 1.0 / 6
	besideOtherShare    = 1.0 / 8
)

// neighbours counts the papers that name two datasets in one sentence, and so take them for two.
type neighbours struct {
	pairs    map[[2]*form]int
	numbered map[*form]int // beside one that differs only in its number
}

func (t *forest) neighbours() neighbours {
	n := neighbours{pairs: map[[2]*form]int{}, numbered: map[*form]int{}}
	for _, p := range t.papers {
		for _, pair := range p.sideBySide {
			a, b := t.find(marker.Dataset, pair[0].key), t.find(marker.Dataset, pair[1].key)
			n.pairs[[2]*form{a, b}]++
			n.pairs[[2]*form{b, a}]++
			if differInNumber(pair[0].key, pair[1].key) {
				n.numbered[a]++
				n.numbered[b]++
			}
		}
	}
	return n
}

func differInNumber(a, b string) bool {
	return digits.MatchString(a) && digits.MatchString(b) && digits.ReplaceAllString(a, "") == digits.ReplaceAllString(b, "")
}

// wholeOfPortion returns the more used dataset that f is a split or a track of, or nil.
func (t *forest) wholeOfPortion(f *form) *form {
	m := portion.FindStringSubmatch(f.text)
	if m == nil {
		return nil
	}
	whole := t.findOfKind(f.kind, m[1])
	if whole == nil || whole.papers <= f.papers || f.citedApartFrom(whole, 1) {
		return nil
	}
	return whole
}

// wholeOfEdition returns the dataset that f is an edition of, or nil. Both must be cited to one work, unless f is an uncited year.
func (t *forest) wholeOfEdition(f *form, beside neighbours) *form {
	m := edition.FindStringSubmatch(f.text)
	if m == nil || tally.AtLeast(beside.numbered[f], besideNumberedShare, f.papers) {
		return nil
	}
	whole := t.findOfKind(f.kind, m[1])
	if whole == nil || whole.papers < f.papers {
		return nil
	}
	if f.citedAlike(whole) || looksLikeYear(m[2]) && len(f.votes) == 0 {
		return whole
	}
	return nil
}

// joinFullNames joins a dataset whose name holds a size and a year, as CUB-200-2011, with what is left without them: CUB-200,
// CUB-2011 and CUB. So full a name is the official one, and the others are its short forms, unless papers list them side by side.
func (t *forest) joinFullNames() {
	beside := t.neighbours()
	for _, f := range t.rootsOf(marker.Dataset) {
		m := fullName.FindStringSubmatch(f.text)
		if m == nil {
			continue
		}
		name, size, year := m[1], m[2], m[3]
		for _, short := range []string{name, name + size, name + year} {
			other := t.findOfKind(f.kind, short)
			if other != nil && tally.Under(beside.pairs[[2]*form{f, other}], besideOtherShare, min(f.papers, other.papers)) && !conflict(f, other) {
				unite(f, other)
			}
		}
	}
}

func looksLikeYear(number string) bool {
	return len(number) == len("2017") && number[0] <= '2' && number[1] != '.'
}

// maxDatasetsOfWork is how many of the datasets that are cited to one work the others are compared with. It bounds the time for a survey.
const maxDatasetsOfWork = 8

// joinDatasets joins the longer and shorter names of one dataset, as MS COCO and COCO, under the most used. They must have
// one most cited work and the same numbers, and papers must not list them side by side.
func (t *forest) joinDatasets() {
	majors, beside := map[*works.Work][]*form{}, t.neighbours()
	for _, f := range t.roots() {
		w := f.votes.mostCited()
		if f.kind != marker.Dataset || w == nil {
			continue
		}
		at := slices.IndexFunc(majors[w], func(major *form) bool {
			return tally.Under(beside.pairs[[2]*form{f, major}], besideOtherShare, f.papers) && namesOneDataset(f, major, w)
		})
		if at >= 0 {
			f.joinTo(majors[w][at])
		} else if len(majors[w]) < maxDatasetsOfWork {
			majors[w] = append(majors[w], f)
		}
	}
}

func namesOneDataset(a, b *form, cited *works.Work) bool {
	short, long := a, b
	if len(short.key) > len(long.key) {
		short, long = long, short
	}
	return extends(long, short, cited) || abridges(short.key, long.key)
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
