package markers

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

var (
	// portion matches a split or a track of a dataset, whose name is the first group: "COCO test-dev", "VOC object detection".
	portion = regexp.MustCompile(`(?i)^(.+?)[ _-](?:(?:object |image |semantic |instance )?(?:classification|detection|segmentation)|` +
		`split ?\d|(?:train|val|test|trainval|minival)[ -]?(?:dev|std)?[ -]?\d*k?)$`)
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
	// Many give a full name and its short form in one sentence.
	besideFullShare = 1.0 / 2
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
	if f.citedAlike(whole) || looksLikeYear(m[2]) && (len(f.votes) == 0 || f.citedWith(whole)) {
		return whole
	}
	return nil
}

// joinLateEditions tries the editions again once their bare names have joined others, as ILSVRC has joined ImageNet.
func (t *forest) joinLateEditions() {
	beside := t.neighbours()
	for _, f := range t.rootsOf(marker.Dataset) {
		m := edition.FindStringSubmatch(f.text)
		if m == nil || !looksLikeYear(m[2]) {
			continue
		}
		if whole := t.wholeOfEdition(f, beside); whole != nil && whole.key != names.Fold(m[1]) {
			f.joinTo(whole)
		}
	}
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
			if other != nil && tally.Under(beside.pairs[[2]*form{f, other}], besideFullShare, min(f.papers, other.papers)) && !conflict(f, other) {
				unite(f, other)
			}
		}
	}
}

func looksLikeYear(number string) bool {
	return len(number) == len("2017") && number[0] <= '2' && number[1] != '.'
}

const (
	// rivalShare is the fewest papers, relative to a dataset's most used edition, that make another edition its rival for the bare name.
	rivalShare = 0.1
	// Where the bare name has this many times the papers of that edition, it is the usual name of something, and a rival needs more.
	usualBareLead     = 2
	rivalOfUsualShare = 0.5
)

// joinSoleEditions joins a bare name with the edition that papers mean by it, as HMDB with HMDB51 and ImageNet with ImageNet-1K.
// That is one which is cited like it, and has no rival. CIFAR-10 has one, and so leaves CIFAR alone.
func (t *forest) joinSoleEditions() {
	editions := map[*form][]*form{} // by the bare name's root, the most used first
	var bare []*form
	beside := t.neighbours()
	for _, f := range t.rootsOf(marker.Dataset) {
		if whole := t.findOfKind(f.kind, firstGroup(edition, f.text)); whole != nil && whole != f {
			if editions[whole] == nil {
				bare = append(bare, whole)
			}
			editions[whole] = append(editions[whole], f)
		}
	}
	for _, whole := range bare {
		first, others := editions[whole][0], editions[whole][1:]
		share := rivalShare
		if whole.papers >= usualBareLead*first.papers {
			share = rivalOfUsualShare
		}
		if _, isVersion := versionOf(first.text); isVersion || len(others) > 0 && tally.AtLeast(others[0].papers, share, first.papers) {
			continue
		}
		lesser := min(first.papers, whole.papers)
		if first.citedWith(whole) && whole.citedWith(first) && tally.Under(beside.pairs[[2]*form{first, whole}], besideOtherShare, lesser) {
			unite(first, whole)
			whole.root().long = cmp.Or(whole.long, whole.root().long)
		}
	}
}

// joinOwnedEditions joins an edition with the name that adds its owner, as "VOC 2012" with "PASCAL VOC 2012".
// With the year, the two need no votes to be one.
func (t *forest) joinOwnedEditions() {
	for _, f := range t.rootsOf(marker.Dataset) {
		owner, rest, _ := strings.Cut(f.text, " ")
		m := edition.FindStringSubmatch(rest)
		if m == nil || !looksLikeYear(m[2]) || !names.Short(m[1]) || owner == strings.ToLower(owner) {
			continue
		}
		if short := t.findOfKind(f.kind, rest); short != nil && !conflict(f, short) {
			unite(f, short)
		}
	}
}
