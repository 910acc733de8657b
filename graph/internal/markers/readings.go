package markers

import (
	"iter"
	"slices"

	parallel "github.com/sourcegraph/conc/iter"

	"github.com/markergraph/markergraph/graph/internal/works"
)

// usage is what one paper says of one tree of forms.
type usage struct {
	paper   *paper
	uses    []*use
	voted   []*works.Work
	long    string // what it defines the name as
	claimed bool
}

// usePlace is where a use stands: the indexes of its paper, and of the use in it.
type usePlace struct{ paper, use int32 }

// usesAtOnce is about how many uses are read at a time. All at once would fill the memory.
const usesAtOnce = 50_000

// usages yields each of some roots that a paper uses, with its usages. They are read ahead, on all processors,
// so the caller may change only what belongs to the root that it has.
func (t *forest) usages(roots []*form) iter.Seq2[*form, []usage] {
	read, ends := t.reader(roots)
	return func(yield func(*form, []usage) bool) {
		for from, to := 0, 0; from < len(roots); from = to {
			to, _ = slices.BinarySearch(ends, ends[from]+usesAtOnce)
			batch := make([][]usage, to-from)
			parallel.ForEachIdx(batch, func(i int, own *[]usage) { *own = read(from + i) })
			for i, own := range batch {
				if len(own) > 0 && !yield(roots[from+i], own) {
					return
				}
			}
		}
	}
}

// usagesInParallel passes on what usages yields, from all processors at once.
func (t *forest) usagesInParallel(roots []*form, use func(*form, []usage)) {
	read, _ := t.reader(roots)
	parallel.ForEachIdx(roots, func(i int, f **form) {
		if own := read(i); len(own) > 0 {
			use(*f, own)
		}
	})
}

// reader returns a function that gives the usages of the root at a place, and how many uses there are up to the end of each.
func (t *forest) reader(roots []*form) (read func(root int) []usage, ends []int32) {
	places, ends := t.usesByRoot(roots)
	return func(root int) []usage {
		if root == 0 {
			return t.read(places[:ends[0]])
		}
		return t.read(places[ends[root-1]:ends[root]])
	}, ends
}

// usesByRoot returns the places of the roots' uses in one slice, root by root and then paper by paper, and where each root's end.
func (t *forest) usesByRoot(roots []*form) (places []usePlace, ends []int32) {
	for i, f := range roots {
		f.place = int32(i)
	}
	placeOf := func(u use) (place int32, wanted bool) {
		f := u.spelling.form.root()
		return f.place, int(f.place) < len(roots) && roots[f.place] == f // others keep the places of earlier calls
	}
	sizes := make([]int32, len(roots))
	for _, p := range t.papers {
		for _, u := range p.uses {
			if root, wanted := placeOf(u); wanted {
				sizes[root]++
			}
		}
	}
	ends = make([]int32, len(roots)) // each at its root's start, until the places are filled in
	total := int32(0)
	for i, size := range sizes {
		ends[i] = total
		total += size
	}
	places = make([]usePlace, total)
	for i, p := range t.papers {
		for j, u := range p.uses {
			if root, wanted := placeOf(u); wanted {
				places[ends[root]] = usePlace{paper: int32(i), use: int32(j)}
				ends[root]++
			}
		}
	}
	return places, ends
}

func (t *forest) read(places []usePlace) []usage {
	all, room := make([]usage, 0, len(places)), make([]*use, len(places)) // for the uses of all, which come paper by paper
	for i, at := range places {
		p := t.papers[at.paper]
		if len(all) == 0 || all[len(all)-1].paper != p {
			all = append(all, usage{paper: p, uses: room[i:i]})
		}
		all[len(all)-1].add(int(at.use))
	}
	return all
}

func (r *usage) add(use int) {
	u := &r.paper.uses[use]
	r.uses = append(r.uses, u)
	r.claimed = r.claimed || u.Claimed
	for _, v := range r.paper.votesOf(use) {
		if w := r.paper.votedFor(v); !slices.Contains(r.voted, w) {
			r.voted = append(r.voted, w)
		}
	}
	if u.definition > 0 {
		r.long = r.paper.definitions[u.definition-1].long
	}
}

// coins reports whether the paper claims the name, and cites nobody for it.
func (r *usage) coins() bool { return r.claimed && len(r.voted) == 0 }

// supports returns the works that a paper holds the name to come from: those it cites for it, or itself.
func (r *usage) supports() []*works.Work {
	if r.coins() {
		return []*works.Work{r.paper.work()}
	}
	return r.voted
}

// cites reports whether a work is anywhere in the paper's bibliography.
func (r *usage) cites(w *works.Work) bool { return r.paper.file.Cites(w) }

// moveTo parts the paper's uses from the others of their spellings.
func (r *usage) moveTo(f *form) {
	for _, u := range r.uses {
		u.moveTo(f)
	}
}

// enter counts the paper and its votes for a form, and moves its uses there unless that is the root that they are under.
func (r *usage) enter(root, f *form) {
	f.papers++
	f.claimed = f.claimed || r.claimed
	for _, w := range r.voted {
		f.vote(w, 1)
	}
	if f != root {
		r.moveTo(f)
	}
}

// leave moves the paper's uses, and their counts, from one root to another.
func (r *usage) leave(from, to *form) {
	from.papers = max(0, from.papers-1)
	for _, w := range r.voted {
		if from.votes[w] > 1 {
			from.votes[w]--
		} else {
			delete(from.votes, w)
		}
	}
	r.enter(from, to)
}
