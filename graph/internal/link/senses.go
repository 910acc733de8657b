package link

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

// sense is one of the things that a name stands for.
type sense struct {
	longs   tally[string]
	origins []*Work
	weight  int
	backed  int  // how many papers hold it to come from its first origin
	bare    bool // it takes the uses that show no sense
	form    *form
}

// splitSenses parts the things that share a name, and joins each with its long forms.
func (l *Linker) splitSenses() {
	roots := l.roots()
	type bond struct {
		short *form
		long  counted[string]
	}
	var bonds []bond
	defined := map[*form]bool{}
	for f, readings := range l.readings(roots) {
		readings = l.partWord(f, readings)
		var senses []*sense
		if f.text != strings.ToLower(f.text) && !f.alone {
			senses = findSenses(f, readings)
		}
		l.assign(f, senses, readings)
		for _, s := range senses {
			for _, long := range s.longs {
				bonds = append(bonds, bond{s.form, long})
				defined[f], defined[l.findLong(f.kind, long.value)] = true, true
			}
		}
	}
	for _, b := range bonds {
		long := l.findLong(b.short.kind, b.long.value)
		// A paper or two may write "residual block (ResNet)"; the many that use the phrase do not mean that.
		if long != nil && !conflict(b.short.root(), long) && (10*b.long.n >= long.papers || !strings.Contains(b.long.value, " ") && names.Coined(b.long.value) ||
			singular(names.Initials(b.long.value)) == singular(b.short.key)) {
			unite(long, b.short)
		}
	}
	l.joinInitials(slices.DeleteFunc(roots, func(f *form) bool { return defined[f] }))
}

func conflict(a, b *form) bool { return a.ownOrigin(b, 3) && b.ownOrigin(a, 3) }

func (l *Linker) findLong(kind marker.Kind, long string) *form {
	key := names.Key(kind, long)
	return cmp.Or(l.find(kind, key), l.find(kind, singular(key)), l.find(kind, key+"s"))
}

// joinInitials joins a phrase with the abbreviation that no other phrase has (appendix A, rule 4), where no paper defines either.
func (l *Linker) joinInitials(undefined []*form) {
	phrases := map[formID][]*form{}
	for _, f := range undefined {
		if id := (formID{f.kind, names.Initials(f.text)}); len(id.key) >= 3 && strings.Contains(f.text, " ") {
			phrases[id] = append(phrases[id], f)
		}
	}
	for _, f := range undefined {
		own := phrases[f.formID]
		if len(own) != 1 || f.text != strings.ToUpper(f.text) {
			continue
		}
		// Among many phrases, three letters meet by chance.
		if f.sameOrigin(own[0]) || (len(f.key) > 3 || len(phrases) < 300) && (len(f.votes) == 0 || len(own[0].votes) == 0) {
			unite(own[0], f)
		}
	}
}

// famous is the number of papers from which a single paper's odd reading of a name is more likely a slip than another thing.
const famous = 30

// dropSlips forgets the definitions that one paper gives a famous name, unless they spell it exactly or the paper coins it.
func dropSlips(f *form, readings []reading) {
	if len(readings) < famous {
		return
	}
	given := map[string]int{}
	for _, r := range readings {
		given[r.long]++
	}
	for i, r := range readings {
		if given[r.long] == 1 && !r.claimed && singular(names.Initials(r.long)) != singular(f.key) {
			readings[i].long = ""
		}
	}
}

func findSenses(f *form, readings []reading) []*sense {
	dropSlips(f, readings)
	var longs tally[string]
	cast, byLong := votes{}, map[string]votes{}
	for _, r := range readings {
		if r.long != "" && byLong[r.long] == nil {
			byLong[r.long] = votes{}
		}
		if r.long != "" {
			longs.add(r.long, 1)
		}
		for _, w := range r.backs() {
			if cast[w]++; r.long != "" {
				byLong[r.long][w]++
			}
		}
	}
	var senses []*sense
	for _, long := range longs.sorted() {
		w := byLong[long.value].top()
		at := slices.IndexFunc(senses, func(s *sense) bool { return sameLong(s.longs[0].value, long.value) || slices.Contains(s.origins, w) })
		if at < 0 {
			at, senses = len(senses), append(senses, &sense{})
		}
		senses[at].longs, senses[at].weight = append(senses[at].longs, long), senses[at].weight+long.n
		for _, w := range byLong[long.value].ranked() {
			if owner(senses, w) == nil {
				senses[at].origins = append(senses[at].origins, w)
			}
		}
	}
	ranked := cast.ranked()
	for i, w := range ranked[:min(len(ranked), 30)] {
		switch {
		case owner(senses, w) != nil:
		case i == 0:
			// The most cited work belongs to the usual long form, unless that has a clear origin of its own.
			if len(senses) > 0 && (len(senses[0].origins) == 0 && senses[0].weight > 1 || len(senses[0].origins) > 0 && !homonym(f, w, senses[0].origins[0], cast, readings) && 8*senses[0].weight >= cast[w]) {
				senses[0].origins = slices.Insert(senses[0].origins, 0, w)
			} else {
				senses = append(senses, &sense{origins: []*Work{w}})
			}
		case homonym(f, w, ranked[0], cast, readings) && !slices.ContainsFunc(senses, func(s *sense) bool {
			return len(s.origins) > 0 && sameGroup(s.origins[0], w)
		}):
			senses = append(senses, &sense{origins: []*Work{w}})
		}
	}
	for _, s := range senses {
		for _, w := range s.origins {
			s.weight, s.backed = s.weight+cast[w], cmp.Or(s.backed, cast[w])
		}
	}
	slices.SortStableFunc(senses, func(a, b *sense) int { return b.weight - a.weight })
	total := 0
	for _, s := range senses {
		total += s.weight
	}
	// Where no sense leads, or few papers give any, a use without evidence belongs to none of them.
	if len(senses) > 0 && senses[0].longs != nil && (2*senses[0].weight < total && len(f.key) <= 3 && senses[0].weight < 20 || 25*total < len(readings)) {
		senses = append(senses, &sense{bare: true})
	}
	return senses
}

func owner(senses []*sense, w *Work) *sense {
	if at := slices.IndexFunc(senses, func(s *sense) bool { return slices.Contains(s.origins, w) }); at >= 0 {
		return senses[at]
	}
	return nil
}

// homonym reports whether w introduced another thing of the same name than main did. Those who cite
// the one must not know the other, and something must show that w coined the name rather than used it.
func homonym(f *form, w, main *Work, cast votes, readings []reading) bool {
	if f.kind == marker.Metric && w.head != singular(f.key) || f.kind == marker.Task { // papers cite these to whoever used them last
		return false
	}
	var knowMain, knowW, voters int
	var own reading
	for _, r := range readings {
		if r.paper.work() == w {
			own = r
		}
		if len(r.voted) > 0 {
			voters++
		}
		if slices.Contains(r.backs(), w) && r.paper.cites(main) {
			knowMain++
		}
		if slices.Contains(r.backs(), main) && r.paper.cites(w) {
			knowW++
		}
	}
	if 4*knowMain > cast[w] || 4*knowW > cast[main] || sameGroup(w, main) || cast[w] < 2 && len(readings) >= famous && !own.claimed ||
		w.head != "" && w.head == main.head && dice(titleKey(w.Title), titleKey(main.Title)) > 0.7 || w.source != nil && w.source.cites(main) {
		return false
	}
	usuallyCited := 2*voters >= len(readings)
	return w.head == singular(f.key) || names.Coined(f.text) && usuallyCited &&
		(own.claimed || cast[w] >= 2 && 5*cast[w] >= cast.total() && 10*(cast[w]+cast[main]) >= 7*cast.total())
}

// sameGroup reports whether the first author of either work also wrote the other.
func sameGroup(a, b *Work) bool {
	return shareAuthor(a.surnames[:min(1, len(a.surnames))], b.surnames) || shareAuthor(b.surnames[:min(1, len(b.surnames))], a.surnames)
}

var fillers = token.Set("network networks net nets neural model models based of for and the with from in to on a method algorithm dataset module layer")

// sameLong reports whether two long forms say the same, apart from endings and a word more or less.
func sameLong(a, b string) bool {
	stems := func(long string) (all []string, joined string) {
		for _, word := range names.Words(long) {
			if !fillers[word] {
				all, joined = append(all, word[:min(4, len(word))]), joined+word
			}
		}
		return all, joined
	}
	x, wholeX := stems(a)
	y, wholeY := stems(b)
	return len(without(x, y)) == 0 && len(x) > 1 || len(without(y, x)) == 0 && len(y) > 1 ||
		wholeX == wholeY || dice(wholeX, wholeY) >= 0.85 || dice(names.Fold(a), names.Fold(b)) >= 0.85 && names.Initials(a) == names.Initials(b) && len(x) != len(y)
}

// assign moves each paper's uses to a sense: by its definition, its votes, its bibliography, or else to the largest.
func (l *Linker) assign(f *form, senses []*sense, readings []reading) {
	for i, s := range senses {
		if s.form = f; i > 0 {
			mark := names.Fold(s.longs.top())
			if mark == "" && !s.bare {
				mark = s.origins[0].ID
			}
			s.form = l.stem(f.kind, f.key+"~"+mark)
		}
		s.form.text, s.form.long = f.text, s.longs.top()
	}
	if len(senses) < 2 {
		return
	}
	f.papers, f.votes = 0, nil
	for _, r := range readings {
		s := senses[max(0, slices.IndexFunc(senses, func(s *sense) bool { return s.bare }))]
		for _, fits := range []func(*sense) bool{
			func(s *sense) bool {
				return slices.ContainsFunc(s.longs, func(c counted[string]) bool { return c.value == r.long })
			},
			func(s *sense) bool {
				return slices.ContainsFunc(r.voted, func(w *Work) bool { return slices.Contains(s.origins, w) }) || slices.Contains(s.origins, r.paper.work())
			},
			func(s *sense) bool {
				return len(s.origins) > 0 && (s.backed > 2 || len(readings) < 20) && r.paper.cites(s.origins[0])
			},
		} {
			if at := slices.IndexFunc(senses, fits); at >= 0 {
				s = senses[at]
				break
			}
		}
		s.form.papers++
		for _, w := range r.voted {
			s.form.vote(w, 1)
		}
		for _, u := range r.uses {
			if s.form != f {
				u.moveTo(s.form)
			}
		}
	}
}
