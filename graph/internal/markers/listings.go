package markers

import (
	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/pattern"
)

// A dataset is one of its own once this share of its papers lists it beside another: one that differs in its number,
// or one that it would be joined with. A few papers do so by saying "COCO (MS COCO)".
const (
	listedSiblingShare = 1.0 / 6
	listedShare        = 1.0 / 8
	// Many give a full name and its short form in one sentence.
	listedOftenShare = 1.0 / 2
)

// listings counts the papers that name two datasets in one sentence, and so take them for two.
type listings struct {
	pairs    map[[2]*form]int
	siblings map[*form]int // beside one that differs only in its number
}

// listed returns the listings of the roots as they were before the present rule joined any.
func (t *forest) listed() *listings {
	if t.listings != nil {
		return t.listings
	}
	t.listings = &listings{pairs: map[[2]*form]int{}, siblings: map[*form]int{}}
	for _, p := range t.papers {
		for _, pair := range p.listedTogether {
			a, b := t.find(marker.Dataset, pair[0].key), t.find(marker.Dataset, pair[1].key)
			t.listings.pairs[[2]*form{a, b}]++
			t.listings.pairs[[2]*form{b, a}]++
			if differInNumber(pair[0].key, pair[1].key) {
				t.listings.siblings[a]++
				t.listings.siblings[b]++
			}
		}
	}
	return t.listings
}

var digits = pattern.MustCompile(`\d+k?`)

func differInNumber(a, b string) bool {
	return digits.MatchString(a) && digits.MatchString(b) && digits.ReplaceAllString(a, "") == digits.ReplaceAllString(b, "")
}

// listedTogether objects if a share of the lesser dataset's papers name both in one sentence.
func (t *forest) listedTogether(share float64) veto {
	return func(a, b *form) bool {
		return tally.AtLeast(t.listed().pairs[[2]*form{a, b}], share, min(a.papers, b.papers))
	}
}

// listedBesideSibling objects to an edition that papers list beside another, as CIFAR-10 beside CIFAR-100.
func (t *forest) listedBesideSibling(f, _ *form) bool {
	return tally.AtLeast(t.listed().siblings[f], listedSiblingShare, f.papers)
}
