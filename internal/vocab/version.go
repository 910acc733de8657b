package vocab

import (
	"strings"

	"github.com/markergraph/markergraph/internal/text/pattern"
)

// Version is a name such as "SQuAD v1.1" in its parts.
type Version struct {
	Name   string
	Number string // one digit, or two around a point; without a last ".0"
	WithV  bool
}

// minVersioned is the fewest letters of a name that has versions. F1 and L2 are names as a whole.
const minVersioned = 2

var (
	versioned = pattern.MustCompile(`(?i)^(.*?\pL)[ _-]*(v?)\.?(\d(?:\.\d)?)$`)
	edition   = pattern.MustCompile(`^(.*?\pL)[ '’_-]*((?:19|20)\d\d|\d+(?:\.\d)?[kKmM]?)$`)
)

// ParseVersion parts a name that ends in a version: YOLOv3, "wav2vec 2.0".
func ParseVersion(text string) (v Version, found bool) {
	m := versioned.FindStringSubmatch(text)
	if m == nil || len(m[1]) < minVersioned {
		return Version{}, false
	}
	return Version{Name: m[1], WithV: m[2] != "", Number: strings.TrimSuffix(m[3], ".0")}, true
}

// Edition is a dataset's name and the year, version or size after it: "COCO 2017", "ImageNet-1k".
type Edition struct{ Name, Number string }

// ParseEdition parts a dataset's name that ends in a number.
func ParseEdition(text string) (e Edition, found bool) {
	if m := edition.FindStringSubmatch(text); m != nil {
		return Edition{Name: m[1], Number: m[2]}, true
	}
	return Edition{}, false
}

// EditionKey is the same for the ways to write a version or a year: "v2", "2.0" and "version 2"; "2014" and "'14".
func EditionKey(text string) string {
	words := wordsOf(text)
	if len(words) > 1 && (words[0].key == "v" || words[0].key == "version") && words[1].isNumber() {
		words = words[1:]
	}
	for i, w := range words {
		if w.isNumber() && IsYear(w.key) {
			words[i].key = w.key[len("20"):]
		} else if w.isNumber() {
			words[i].key = strings.TrimSuffix(w.key, ".0")
		}
	}
	return keyOf(words)
}

var (
	// lastNumber matches the version or year with which a name ends.
	lastNumber = pattern.MustCompile(`(?i)v?\d+(\.\d)?k?$`)
	// versionMark matches the "v" of "v1.1".
	versionMark = pattern.MustCompile(`(?i)^(?:v|version) ?(\d)`)
)

// Addition returns what a printed name adds to a dataset's usual one: the "2.0" of "SQuAD v2.0", or the "Pro" of "MMLU-Pro".
// Of another name for the dataset, as "ILSVRC 2012" is for ImageNet, it returns only a number at its end.
func Addition(printed, dataset string) string {
	if Synonymous(printed, dataset) {
		return ""
	}
	base, rest := Key(dataset), lastNumber.FindString(printed)
	if strings.Contains(base, EditionKey(rest)) {
		rest = ""
	}
	words := wordsOf(printed)
	for i, w := range words {
		if strings.HasSuffix(keyOf(words[:i+1]), base) {
			rest = strings.Trim(printed[w.End:], " -_'’/:,")
			break
		}
	}
	if rest == "s" || Key(rest) == "" {
		return ""
	}
	return versionMark.ReplaceAllString(rest, "$1")
}
