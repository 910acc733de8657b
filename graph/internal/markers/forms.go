package markers

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

type formID struct {
	kind marker.Kind
	key  string
}

// senseMark stands in the key of a form that was parted from another of its spelling. No folded name holds it.
const senseMark = "~"

// form is the spellings of one kind that differ only in case and punctuation. Forms are joined into trees, each a marker in the end.
type form struct {
	formID
	text       string // its most used spelling
	textPapers uint16 // how many papers spell it so
	asDataset  int32  // how many of its own uses are called a dataset
	long       string // what it stands for, if it is a sense of an abbreviation
	parent     *form

	// These hold for the form with all that is joined to it, so read them at a root.
	papers  int
	general int // how many of them take it for a general term
	votes   votes
	claimed bool // some paper says that it proposes it

	hasCheckpoints bool // as only a well-known model has

	alone bool   // a correction keeps it apart
	place int32  // of a root, among those whose usages were last gathered
	draft *draft // of a root, once the markers are made
}

func (f *form) root() *form {
	for f.parent != nil {
		f = f.parent
	}
	return f
}

// isLesserSense reports whether the form was parted from another of its spelling.
func (f *form) isLesserSense() bool { return strings.Contains(f.key, senseMark) }

func (f *form) lowerCase() bool { return f.text == strings.ToLower(f.text) }

// isGeneral reports whether most papers take a root for a general term.
func (f *form) isGeneral() bool { return 2*f.general > f.papers }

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

// forest is the forms of a corpus, and the papers that use them.
type forest struct {
	papers []*paper
	forms  [marker.Kinds]map[string]*form // by key
	ranked []*form                        // the roots as last sorted, and the forms made since

	listings    *listings    // nil until a rule asks for them
	definitions []longFormOf // of the senses, once they are split
	undefined   []*form      // the roots that none of those holds
}

// newForest takes papers whose votes are settled, and gives each spelling its form, each form a tree of its own.
func newForest(papers []*paper) *forest {
	t := &forest{papers: papers}
	for kind := range t.forms {
		t.forms[kind] = map[string]*form{}
	}
	counted := map[contribution]bool{}
	for _, p := range papers {
		clear(counted)
		for i := range p.uses {
			t.count(p, i, counted)
		}
	}
	slices.SortFunc(t.ranked, moreUsed)
	return t
}

// contribution is what a paper adds to a form only once, however many spellings it has: its vote for a work or, without a work, itself.
type contribution struct {
	form *form
	work *works.Work
}

func (t *forest) count(p *paper, use int, counted map[contribution]bool) {
	u := &p.uses[use]
	s := u.spelling
	if s.form == nil {
		s.form = t.findOrAdd(s.kind, s.key)
		s.key = s.form.key // one copy serves all
	}
	f := s.form
	if b := (contribution{form: f}); !counted[b] {
		counted[b] = true
		f.papers++
		if u.General {
			f.general++
		}
	}
	for _, v := range p.votesOf(use) {
		if b := (contribution{form: f, work: p.votedFor(v)}); !counted[b] {
			counted[b] = true
			f.vote(b.work, 1)
		}
	}
	if u.CalledDataset {
		f.asDataset++
	}
	f.claimed = f.claimed || u.Claimed
	s.papers += min(1, math.MaxUint16-s.papers)
	if s.papers > f.textPapers {
		f.text, f.textPapers = s.text, s.papers
	}
}

// roots returns the roots, the most used first.
func (t *forest) roots() []*form {
	t.ranked = slices.DeleteFunc(t.ranked, func(f *form) bool { return f.parent != nil })
	slices.SortStableFunc(t.ranked, moreUsed) // this sort is quick when few have moved
	return slices.Clone(t.ranked)
}

// rootsOf returns the roots of one kind, the most used first.
func (t *forest) rootsOf(kind marker.Kind) []*form {
	return t.rootsWhere(func(f *form) bool { return f.kind == kind })
}

// rootsWhere returns the roots that pass a test, the most used first.
func (t *forest) rootsWhere(wanted func(*form) bool) (roots []*form) {
	for _, f := range t.ranked {
		if f.parent == nil && wanted(f) {
			roots = append(roots, f)
		}
	}
	slices.SortStableFunc(roots, moreUsed)
	return roots
}

// find returns the root for a key, or nil. It may be of another kind.
func (t *forest) find(kind marker.Kind, key string) *form {
	if f := t.forms[kind][key]; f != nil {
		return f.root()
	}
	return nil
}

// findOfKind returns the root for a name, or nil if there is none of that kind.
func (t *forest) findOfKind(kind marker.Kind, name string) *form {
	if f := t.find(kind, names.Fold(name)); f != nil && f.kind == kind {
		return f
	}
	return nil
}

// findOrAdd returns the root for a key, which no paper need spell so.
func (t *forest) findOrAdd(kind marker.Kind, key string) *form {
	if f := t.find(kind, key); f != nil {
		return f
	}
	f := &form{formID: formID{kind, key}}
	t.forms[kind][key] = f
	t.ranked = append(t.ranked, f)
	return f
}

// keepOnlyRoots ends the steps, and frees all that making markers does not need.
func (t *forest) keepOnlyRoots() {
	clear(t.forms[:])
	t.listings, t.definitions, t.undefined = nil, nil, nil
	for _, p := range t.papers {
		p.listedTogether, p.definitions = nil, nil
		for _, u := range p.uses {
			u.spelling.form = u.spelling.form.root()
			u.spelling.form.votes = nil
		}
	}
}
