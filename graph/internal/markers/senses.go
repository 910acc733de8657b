package markers

import (
	"slices"

	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/text/names"
)

// sense is one of the things that a name stands for.
type sense struct {
	longs   tally.Of[string] // the long forms that papers define the name as, the most usual first
	works   []*works.Work    // that papers hold it to come from, the main one first
	defined int              // how many papers give one of the long forms
	backers int              // how many papers back its main work
	weight  int              // its definitions, and the backers of all its works
	unknown bool             // it takes the uses that show no sense
	form    *form
}

// splitSenses parts the things that share a name, each into a form of its own, and then joins each with its long forms.
func (t *forest) splitSenses() {
	roots := t.roots()
	var bonds []bond
	defined := map[*form]bool{} // the abbreviations that a paper defines, and their long forms
	for f, readings := range t.readings(roots) {
		readings = t.partWord(f, readings)
		if f.lowerCase() || f.alone { // a plain phrase has one sense
			continue
		}
		senses := findSenses(f, readings)
		t.giveForms(f, senses)
		shareOut(f, senses, readings)
		for _, s := range senses {
			for _, long := range s.longs {
				bonds = append(bonds, bond{short: s.form, long: long.Value, papers: long.N})
				defined[f] = true
				defined[t.findLong(f.kind, long.Value)] = true
			}
		}
	}
	t.joinLongForms(bonds)
	t.joinInitials(slices.DeleteFunc(roots, func(f *form) bool { return defined[f] }))
}

// senseFinder gathers the senses of one name.
type senseFinder struct {
	name     *form
	readings []reading
	backers  votes // of each work: those who cite it for the name, and itself if it coins the name
	senses   []*sense
}

// findSenses takes a root and its readings, and returns its senses, the weightiest first.
func findSenses(f *form, readings []reading) []*sense {
	forgetStrayDefinitions(f, readings)
	s := senseFinder{name: f, readings: readings, backers: votes{}}
	for _, r := range readings {
		for _, w := range r.backs() {
			s.backers[w]++
		}
	}
	s.addDefined()
	s.addCited()
	s.weigh()
	if s.leavesDoubt() {
		return append(s.senses, &sense{unknown: true})
	}
	return s.senses
}

// widelyUsed is the number of papers from which a single paper's odd reading of a name is more likely a slip than another thing.
const widelyUsed = 30

// forgetStrayDefinitions forgets what a single paper defines a widely used name as, unless the initials fit or the paper claims the name.
func forgetStrayDefinitions(f *form, readings []reading) {
	if len(readings) < widelyUsed {
		return
	}
	papers := map[string]int{}
	for _, r := range readings {
		papers[r.long]++
	}
	for i, r := range readings {
		if papers[r.long] == 1 && !r.claimed && !initialsSpell(r.long, f.key) {
			readings[i].long = ""
		}
	}
}

// addDefined makes a sense of each long form, and of those that say the same or are cited to the same work, one.
func (s *senseFinder) addDefined() {
	var longs tally.Of[string]
	backers := map[string]votes{} // by long form
	for _, r := range s.readings {
		if r.long == "" {
			continue
		}
		longs.Add(r.long, 1)
		if backers[r.long] == nil {
			backers[r.long] = votes{}
		}
		for _, w := range r.backs() {
			backers[r.long][w]++
		}
	}
	tally.Sort(longs)
	for _, long := range longs {
		own := s.senseOfLong(long.Value, backers[long.Value].mostCited())
		own.longs = append(own.longs, long)
		own.defined += long.N
		for _, w := range backers[long.Value].ranked() {
			if !s.taken(w) {
				own.works = append(own.works, w)
			}
		}
	}
}

// senseOfLong returns the sense that has a long form or the work that is cited for it. It adds one if none has.
func (s *senseFinder) senseOfLong(long string, cited *works.Work) *sense {
	for _, known := range s.senses {
		if sameLong(known.longs[0].Value, long) || known.has(cited) {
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
	// usualLongShare is the fewest definitions, relative to the backers of the most cited work, that can be that work's long form.
	usualLongShare = 1.0 / 8
)

// addCited gives the most cited work a sense, and makes a sense of each other work that introduced another thing.
func (s *senseFinder) addCited() {
	ranked := s.backers.ranked()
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
	return !s.isHomonym(mostCited, usual.works[0]) && tally.AtLeast(usual.defined, usualLongShare, s.backers[mostCited])
}

// weigh puts the senses with more definitions and backers first.
func (s *senseFinder) weigh() {
	for _, own := range s.senses {
		own.weight = own.defined
		for _, w := range own.works {
			own.weight += s.backers[w]
		}
		if len(own.works) > 0 {
			own.backers = s.backers[own.works[0]]
		}
	}
	slices.SortStableFunc(s.senses, func(a, b *sense) int { return b.weight - a.weight })
}

const (
	// An abbreviation of up to three letters is often coined anew. Its first sense leads only with half of all weight, or much of its own.
	maxAmbiguousKey = 3
	leadingShare    = 0.5
	leadingWeight   = 20
	// evidenceShare is the least weight of all senses, relative to the name's papers, that says anything about the other papers.
	evidenceShare = 1.0 / 25
)

// leavesDoubt reports whether a use without evidence belongs to none of the defined senses, because none leads or few papers give any.
func (s *senseFinder) leavesDoubt() bool {
	if len(s.senses) == 0 || len(s.senses[0].longs) == 0 {
		return false
	}
	first, total := s.senses[0].weight, 0
	for _, own := range s.senses {
		total += own.weight
	}
	noneLeads := len(s.name.key) <= maxAmbiguousKey && tally.Under(first, leadingShare, total) && first < leadingWeight
	return noneLeads || tally.Under(total, evidenceShare, len(s.readings))
}

// giveForms leaves the first sense with the name's form, and makes a form for each other.
func (t *forest) giveForms(f *form, senses []*sense) {
	for i, s := range senses {
		long := tally.Top(s.longs).Value
		s.form = f
		if i > 0 {
			mark := names.Fold(long)
			if mark == "" && !s.unknown {
				mark = s.works[0].ID
			}
			s.form = t.findOrAdd(f.kind, f.key+senseMark+mark)
		}
		s.form.text, s.form.long = f.text, long
	}
}

// shareOut moves each paper's uses, and their counts, from a name's form to that of their sense.
func shareOut(f *form, senses []*sense, readings []reading) {
	if len(senses) < 2 {
		return
	}
	f.papers, f.votes = 0, nil
	for _, r := range readings {
		own := senseOf(&r, senses, len(readings)).form
		own.papers++
		for _, w := range r.voted {
			own.vote(w, 1)
		}
		if own != f {
			r.moveTo(own)
		}
	}
}

// A work in a paper's bibliography shows the paper's sense only if enough papers back that work, or the name is rare.
// Otherwise a well-known work that one paper cited by mistake would draw all who cite it for anything.
const (
	minBackers = 3
	rarelyUsed = 20
)

// senseOf chooses by the paper's definition, then its votes, then its bibliography. Without any, it takes the unknown sense or the first.
func senseOf(r *reading, senses []*sense, papers int) *sense {
	defines := func(s *sense) bool {
		return slices.ContainsFunc(s.longs, func(long tally.Count[string]) bool { return long.Value == r.long })
	}
	votesFor := func(s *sense) bool { return slices.ContainsFunc(r.voted, s.has) || s.has(r.paper.work()) }
	cites := func(s *sense) bool {
		return len(s.works) > 0 && (s.backers >= minBackers || papers < rarelyUsed) && r.cites(s.works[0])
	}
	unknown := func(s *sense) bool { return s.unknown }
	for _, fits := range []func(*sense) bool{defines, votesFor, cites, unknown} {
		if at := slices.IndexFunc(senses, fits); at >= 0 {
			return senses[at]
		}
	}
	return senses[0]
}
