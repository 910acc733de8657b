package markers

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/marker"
)

type formID struct {
	kind marker.Kind
	key  string
}

// senseMark stands in the key of a form that was parted from another of its spelling. No folded name holds it.
const senseMark = "~"

// form is the spellings of one kind that differ only in case and punctuation. Forms are joined into trees, each a marker in the end.
// A large corpus has millions, so the fields are ordered to leave no gaps.
type form struct {
	formID
	text   string // its most used spelling
	long   string // what it stands for, if it is a sense of an abbreviation
	parent *form
	draft  *draft // of a root, once the markers are made

	// These hold for the form with all that is joined to it, so read them at a root.
	papers  int
	votes   votes
	general int32 // how many of its papers take it for a general term
	claimed bool  // some paper says that it proposes it

	hasCheckpoints bool // as only a well-known model has
	alone          bool // a correction keeps it apart

	textPapers uint16 // how many papers spell it as its text does
	asDataset  int32  // how many of its own uses are called a dataset
	rankedBy   int32  // one more than its papers when the roots were last sorted; 0 for a form that was made since
	place      int32  // of a root, among those whose usages were last gathered
}

func (f *form) root() *form {
	for f.parent != nil {
		f = f.parent
	}
	return f
}

// isLesserSense reports whether the form was parted from another of its spelling.
func (f *form) isLesserSense() bool { return strings.Contains(f.key, senseMark) }

func (f *form) lowerCase() bool {
	return !strings.ContainsFunc(f.text, func(r rune) bool { return unicode.ToLower(r) != r })
}

// isGeneral reports whether most papers take a root for a general term.
func (f *form) isGeneral() bool { return 2*int(f.general) > f.papers }

// joinTo puts the form's tree under the root of another, unless a correction keeps either apart.
func (f *form) joinTo(other *form) {
	child, parent := f.root(), other.root()
	if child == parent || child.alone || parent.alone {
		return
	}
	child.parent = parent
	parent.papers += child.papers
	parent.general += child.general
	parent.claimed = parent.claimed || child.claimed
	for w, n := range child.votes {
		parent.vote(w, n)
	}
}

func (f *form) vote(w *works.Work, n int) {
	if f.votes == nil {
		f.votes = votes{}
	}
	f.votes[w] += n
}

// unite joins two trees under the more used root.
func unite(a, b *form) {
	if moreUsed(a.root(), b.root()) < 0 {
		a, b = b, a
	}
	a.joinTo(b)
}

func moreUsed(a, b *form) int {
	if a.papers != b.papers {
		return b.papers - a.papers
	}
	return cmp.Or(strings.Compare(a.key, b.key), cmp.Compare(a.kind, b.kind))
}

// moveTo parts one use from the others of its spelling.
func (u *use) moveTo(f *form) {
	own := *u.spelling
	own.form = f
	u.spelling = &own
}
