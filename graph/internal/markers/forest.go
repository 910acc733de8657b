package markers

import (
	"math"
	"slices"

	"github.com/sourcegraph/conc/iter"

	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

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

// rank sorts the roots. A rule changes the counts of few, so those are sorted alone, and set among the others.
func (t *forest) rank() {
	var moved []*form
	still := slices.DeleteFunc(t.ranked, func(f *form) bool {
		moves := f.parent == nil && f.rankedBy != int32(f.papers)+1
		if moves {
			f.rankedBy, moved = int32(f.papers)+1, append(moved, f)
		}
		return moves || f.parent != nil
	})
	slices.SortFunc(moved, moreUsed)
	t.ranked = still[:len(still)+len(moved)]
	for i, f := range slices.Backward(moved) {
		at, _ := slices.BinarySearchFunc(still, f, moreUsed)
		copy(t.ranked[at+i+1:], still[at:])
		t.ranked[at+i], still = f, still[:at]
	}
}

// roots returns the roots, the most used first.
func (t *forest) roots() []*form {
	t.rank()
	return slices.Clone(t.ranked)
}

// rootsOf returns the roots of one kind, the most used first.
func (t *forest) rootsOf(kind marker.Kind) []*form {
	return t.rootsWhere(func(f *form) bool { return f.kind == kind })
}

// rootsWhere returns the roots that pass a test, the most used first. The test runs on all processors.
func (t *forest) rootsWhere(wanted func(*form) bool) []*form {
	t.rank()
	var roots []*form
	for i, passes := range ofEach(t.ranked, wanted) {
		if passes {
			roots = append(roots, t.ranked[i])
		}
	}
	return roots
}

// ofEach returns what a function gives for each of some forms. It works on all processors.
func ofEach[T any](forms []*form, of func(*form) T) []T {
	const run = 1024 // forms; one alone is too little work to hand out
	results := make([]T, len(forms))
	iter.ForEachIdx(make([]struct{}, (len(forms)+run-1)/run), func(n int, _ *struct{}) {
		for i := n * run; i < min(len(forms), (n+1)*run); i++ {
			results[i] = of(forms[i])
		}
	})
	return results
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
		for i, u := range p.uses {
			p.uses[i].definition = 0
			u.spelling.form = u.spelling.form.root()
			u.spelling.form.votes = nil
		}
	}
}
