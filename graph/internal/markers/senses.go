package markers

import (
	"cmp"
	"slices"

	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// sense is one of the things that a name stands for.
type sense struct {
	longs         tally.Of[string] // the long forms that papers define the name as, the most usual first
	works         []*works.Work    // that papers hold it to come from, the main one first
	defined       int              // how many papers give one of the long forms
	supporters    int              // how many papers support its main work
	weight        int              // its definitions, and the supporters of all its works
	longKey       string           // of the most usual long form
	spellingStats spellingStats
	form          *form
}

// splitSenses parts the things that share a name, each into a form of its own, and notes what papers define each as.
func (t *forest) splitSenses() {
	roots := t.roots()
	defined := map[*form]bool{} // the abbreviations that a paper defines, and their long forms
	for f, usages := range t.usages(t.rootsWhere(func(f *form) bool { return !f.lowerCase() || f.mayHoldWord() })) {
		usages = t.partWord(f, usages)
		if f.lowerCase() || f.alone { // a plain phrase has one sense
			continue
		}
		found := findSenses(f, usages)
		t.assignSenses(found)
		for _, s := range found.senses {
			for _, long := range s.longs {
				t.definitions = append(t.definitions, longFormOf{short: s.form, long: long.Value, papers: long.N})
				defined[f] = true
				defined[t.findLong(f.kind, long.Value)] = true
			}
		}
	}
	t.undefined = slices.DeleteFunc(roots, func(f *form) bool { return defined[f] })
}

// senseFinder gathers the senses of one name.
type senseFinder struct {
	name       *form
	usages     []usage
	supporters votes // of each work: those who cite it for the name, and itself if it coins the name
	senses     []*sense
}

// findSenses takes a root and its usages, and finds its senses, the weightiest first.
func findSenses(f *form, usages []usage) *senseFinder {
	forgetStrayDefinitions(f, usages)
	s := &senseFinder{name: f, usages: usages, supporters: votes{}}
	for _, r := range usages {
		for _, w := range r.supports() {
			s.supporters[w]++
		}
	}
	s.addDefined()
	s.addCited()
	s.weigh()
	return s
}

// widelyUsed is the number of papers from which a single paper's odd reading of a name is more likely a slip than another thing.
const widelyUsed = 30

// forgetStrayDefinitions forgets what a single paper defines a widely used name as, unless the initials fit or the paper claims the name.
func forgetStrayDefinitions(f *form, usages []usage) {
	if len(usages) < widelyUsed {
		return
	}
	papers := map[string]int{}
	for _, r := range usages {
		papers[r.long]++
	}
	for i, r := range usages {
		if papers[r.long] == 1 && !r.claimed && !initialsSpell(r.long, f.key) {
			usages[i].long = ""
		}
	}
}

// addDefined makes a sense of each long form, and of those that say the same or are cited to the same work, one.
func (s *senseFinder) addDefined() {
	var longs tally.Of[string]
	supporters := map[string]votes{} // by long form
	for _, r := range s.usages {
		if r.long == "" {
			continue
		}
		longs.Add(r.long, 1)
		if supporters[r.long] == nil {
			supporters[r.long] = votes{}
		}
		for _, w := range r.supports() {
			supporters[r.long][w]++
		}
	}
	tally.Sort(longs)
	for _, long := range longs {
		own := s.senseOfLong(long.Value, supporters[long.Value].mostCited())
		own.longs = append(own.longs, long)
		own.defined += long.N
		for _, w := range supporters[long.Value].ranked() {
			if !s.taken(w) {
				own.works = append(own.works, w)
			}
		}
	}
}

// senseOfLong returns the sense that has a long form or the work that is cited for it. It adds one if none has.
func (s *senseFinder) senseOfLong(long string, cited *works.Work) *sense {
	for _, known := range s.senses {
		usual := known.longs[0].Value
		if sameLong(usual, long) || known.has(cited) || s.name.kind == marker.Metric && sameMetric(usual, long) {
			return known
		}
	}
	added := &sense{}
	s.senses = append(s.senses, added)
	return added
}

func (s *sense) has(w *works.Work) bool { return slices.Contains(s.works, w) }

func (s *senseFinder) taken(w *works.Work) bool {
	return slices.ContainsFunc(s.senses, func(known *sense) bool { return known.has(w) })
}

const (
	// maxHomonyms is how many of the most cited works may make a sense. It bounds the time for a name that thousands use.
	maxHomonyms = 30
	// usualLongShare is the fewest definitions, relative to the supporters of the most cited work, that can be that work's long form.
	usualLongShare = 1.0 / 8
)

// addCited gives the most cited work a sense, and makes a sense of each other work that introduced another thing.
func (s *senseFinder) addCited() {
	ranked := s.supporters.ranked()
	for i, w := range ranked[:min(len(ranked), maxHomonyms)] {
		sameGroup := func(known *sense) bool { return len(known.works) > 0 && works.SameGroup(known.works[0], w) }
		switch {
		case s.taken(w):
		case i == 0 && s.fitsUsualLong(w):
			s.senses[0].works = slices.Insert(s.senses[0].works, 0, w)
		case i == 0, s.isHomonym(w, ranked[0]) && !slices.ContainsFunc(s.senses, sameGroup):
			s.senses = append(s.senses, &sense{works: []*works.Work{w}})
		}
	}
}

// fitsUsualLong reports whether the most cited work belongs to the most usual long form. It does, unless that is rare or another's.
func (s *senseFinder) fitsUsualLong(mostCited *works.Work) bool {
	if len(s.senses) == 0 {
		return false
	}
	usual := s.senses[0]
	if len(usual.works) == 0 {
		return usual.defined > 1
	}
	return !s.isHomonym(mostCited, usual.works[0]) && tally.AtLeast(usual.defined, usualLongShare, s.supporters[mostCited])
}

// weigh puts the senses with more definitions and supporters first.
func (s *senseFinder) weigh() {
	for _, own := range s.senses {
		own.weight = own.defined
		for _, w := range own.works {
			own.weight += s.supporters[w]
		}
		if len(own.works) > 0 {
			own.supporters = s.supporters[own.works[0]]
		}
	}
	slices.SortStableFunc(s.senses, func(a, b *sense) int { return b.weight - a.weight })
}

// giveForm makes the form of one of a name's senses. The first sense keeps the name's own.
func (t *forest) giveForm(f *form, s *sense, first bool) {
	long := tally.Top(s.longs).Value
	s.form, s.longKey = f, keyOfLong(f.kind, s)
	if !first {
		mark := names.Fold(long)
		if mark == "" && len(s.works) > 0 {
			mark = s.works[0].ID
		}
		s.form = t.findOrAdd(f.kind, f.key+senseMark+mark)
	}
	s.form.text, s.form.long = f.text, long
}

// assignSenses moves each paper's uses, and their counts, from a name's form to that of their sense.
// Those of a paper whose sense is neither shown nor safe to assume go to a form that has no long form.
func (t *forest) assignSenses(s *senseFinder) {
	f := s.name
	if len(s.senses) == 0 {
		return
	}
	for i, own := range s.senses {
		t.giveForm(f, own, i == 0)
	}
	doubt := s.isAmbiguous()
	if len(s.senses) == 1 && !doubt && len(f.key) > twoLetters {
		return
	}
	chosen := make([]*sense, len(s.usages))
	for i := range s.usages {
		if chosen[i] = shownSense(&s.usages[i], s.senses, len(s.usages)); chosen[i] != nil {
			chosen[i].spellingStats.add(&s.usages[i])
		}
	}
	unknown := &sense{}
	t.giveForm(f, unknown, false)
	f.papers, f.votes = 0, nil
	for i, r := range s.usages {
		if chosen[i] == nil && !doubt {
			chosen[i] = assumedSense(&r, f, s.senses)
		}
		r.enter(f, cmp.Or(chosen[i], unknown).form)
	}
}
