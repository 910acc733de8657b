package descent

import (
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/vocab"
)

// minHeld is the fewest letters of a name that mean something when another holds them.
const minHeld = 3

// namedAfter takes two keys, and reports whether the first holds the second or is a later version of it.
func namedAfter(child, parent string) bool {
	return holds(child, parent) || versionStep(child, parent) > 0
}

func holds(child, parent string) bool {
	parent = strings.TrimSuffix(parent, "s")
	return len(parent) >= minHeld && len(child) > len(parent) && child != parent+"s" && strings.Contains(child, parent)
}

// versionStep returns by how many versions one key follows another of its family, as yolov4 does yolov3, or 0 if they are of two.
func versionStep(child, parent string) int {
	family, newer := version(child)
	other, older := version(parent)
	if family != other {
		return 0
	}
	return newer - older
}

// version parts a key into its family and its version. That is its last digit or else 1, and one more for a plus.
// A longer number is a size or a year.
func version(key string) (family string, n int) {
	bare := strings.TrimRight(key, "+")
	plus := int(bit(bare != key))
	family = strings.TrimRight(bare, "0123456789")
	if len(bare)-len(family) != 1 {
		return bare, 1 + plus
	}
	n, _ = strconv.Atoi(bare[len(family):])
	return strings.TrimSuffix(family, "v"), n + plus
}

// sharedEnds returns how many letters two keys open with alike and end with alike, as res2net and resnet do.
func sharedEnds(a, b string) (opening, ending int) {
	n := min(len(a), len(b))
	for opening < n && a[opening] == b[opening] {
		opening++
	}
	for opening+ending < n && a[len(a)-1-ending] == b[len(b)-1-ending] {
		ending++
	}
	return opening, ending
}

// bare returns a marker's name without what tells it from a homonym.
func bare(name string) string {
	name, _, _ = strings.Cut(name, " (")
	return name
}

var (
	partEnding  = pattern.MustCompile(`(?i) (module|block|loss|layer|head|branch|encoder|decoder|objective|mechanism|strategy|unit)s?$`)
	settingMark = pattern.MustCompile(`\+ ?\pL|/|\([^)]*$|[- ]\d+$|(?i)[- ](half|full)$|-based\b`)
)

// namesAPart reports whether a name is like that of a method's part, such as "gating module".
func namesAPart(name string) bool { return partEnding.MatchString(bare(name)) }

// namesASetting reports whether a name is like that of a table's row, such as "Zorb + CRF" or "Zorb-large".
func namesASetting(name string) bool {
	name = bare(name)
	at := strings.LastIndexAny(name, "- ")
	last := name[at+1:]
	return settingMark.MatchString(name) || at >= 0 && len(last) > len("XL") && vocab.IsSize(last)
}

// mainKeys is how many of a marker's most used keys stand for it. Rarer ones are mostly variants.
const mainKeys = 3

// mayDescend reports whether methods of two types can be child and parent. A model is made with software, an optimiser, a loss
// and layers, but descends from none of them: those have lineages of their own, and software has none.
func mayDescend(child, parent string) bool {
	return marker.Family(child) == marker.Family(parent) && child != marker.Software
}
