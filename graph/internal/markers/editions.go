package markers

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/vocab"
)

var (
	// track matches a dataset's name with a track or a numbered split: "VOC object detection", "UCF101 split 1".
	track = pattern.MustCompile(`(?i)^(.+?)[ _-](?:(?:object |image |semantic |instance )?` +
		`(?:classification|detection|segmentation)|split ?\d)$`)
	// splitSize matches the year or size after a split, as in "val2017" and "trainval35k".
	splitSize = pattern.MustCompile(`[ -]?\d+k?$`)
	// fullName matches a name, a size and a year.
	fullName = pattern.MustCompile(`^(.*?\pL)[ _–-]*(\d{2,3})[ _–-]+((?:19|20)\d\d)$`)
	// thousands matches a name and a size of two digits or more. Below ten, one more thousand is another dataset.
	thousands = pattern.MustCompile(`^(.*?\pL)[ _-]*(\d{2,})[kK]$`)
)

// portionOf returns the dataset that a name is a split or a track of: COCO for "COCO test-dev".
func portionOf(name string) string {
	if d := vocab.ParseDatasetName(splitSize.ReplaceAllString(name, "")); d.Split != "" {
		return d.Name
	}
	return track.FirstGroup(name)
}

func asUsedAsWhole(portion, whole *form) bool { return portion.papers >= whole.papers }

// editionOf returns the dataset that a name is an edition of: COCO for "COCO 2017", ImageNet for "ImageNet-1k".
func editionOf(name string) string {
	e, _ := vocab.ParseEdition(name)
	return e.Name
}

// yearlyEditionOf is editionOf for years only. These are tried again once their bare names have joined others, as ILSVRC has ImageNet.
func yearlyEditionOf(name string) string {
	if e, _ := vocab.ParseEdition(name); vocab.IsYear(e.Number) {
		return e.Name
	}
	return ""
}

func isOwnBareName(f, whole *form) bool { return whole.key == names.Fold(editionOf(f.text)) }

// notCitedAsEdition objects unless both are cited to one work, or the edition is an uncited year.
func notCitedAsEdition(f, whole *form) bool {
	return !f.citedAlike(whole) && (yearlyEditionOf(f.text) == "" || len(f.votes) > 0 && !f.citedWith(whole))
}

// fullNames offers a dataset whose name holds a size and a year, as CUB-200-2011, to what is left without them: CUB, CUB-200
// and CUB-2011. So full a name is the official one, and the others are its short forms.
func (t *forest) fullNames(try func(f, other *form) bool) {
	for _, f := range t.rootsOf(marker.Dataset) {
		if m := fullName.FindStringSubmatch(f.text); m != nil {
			name, size, year := m[1], m[2], m[3]
			for _, short := range []string{name, name + size, name + year} {
				try(f, t.findOfKind(f.kind, short))
			}
		}
	}
}

// nextThousand returns a name with a size of one thousand more. Some papers round 21,841 classes to 21K, and others to 22K.
func nextThousand(name string) string {
	m := thousands.FindStringSubmatch(name)
	if m == nil {
		return ""
	}
	size, _ := strconv.Atoi(m[2])
	return fmt.Sprintf("%s %dk", m[1], size+1)
}

// withoutOwner returns "VOC 2012" for "PASCAL VOC 2012". With the year, the two need no votes to be one.
func withoutOwner(name string) string {
	owner, rest, _ := strings.Cut(name, " ")
	if !names.Short(yearlyEditionOf(rest)) || owner == strings.ToLower(owner) {
		return ""
	}
	return rest
}

const (
	// rivalShare is the fewest papers, relative to a dataset's most used edition, that make another edition its rival for the bare name.
	rivalShare = 0.1
	// Where the bare name has this many times the papers of that edition, it is the usual name of something, and a rival needs more.
	usualBareLead     = 2
	rivalOfUsualShare = 0.5
)

// soleEditions offers to each bare name the edition that papers may mean by it, as HMDB51 to HMDB. That is one without a rival.
// CIFAR-10 has one, and so leaves CIFAR alone.
func (t *forest) soleEditions(try func(f, other *form) bool) {
	bare, editions := t.datasetsBy(func(f *form) *form { return t.findOfKind(f.kind, editionOf(f.text)) })
	for _, whole := range bare {
		first, others := editions[whole][0], editions[whole][1:]
		share := rivalShare
		if whole.papers >= usualBareLead*first.papers {
			share = rivalOfUsualShare
		}
		_, isVersion := vocab.ParseVersion(first.text)
		if !isVersion && (len(others) == 0 || tally.Under(others[0].papers, share, first.papers)) && try(first, whole) {
			whole.root().long = cmp.Or(whole.long, whole.root().long)
		}
	}
}

// datasetsBy groups the datasets by a shorter name's root, if they have one. In each group the most used comes first.
func (t *forest) datasetsBy(shorter func(*form) *form) (bare []*form, longer map[*form][]*form) {
	longer = map[*form][]*form{}
	for _, f := range t.rootsOf(marker.Dataset) {
		if short := shorter(f); short != nil && short != f {
			if longer[short] == nil {
				bare = append(bare, short)
			}
			longer[short] = append(longer[short], f)
		}
	}
	return bare, longer
}

func notCitedTogether(a, b *form) bool { return !a.citedWith(b) || !b.citedWith(a) }
