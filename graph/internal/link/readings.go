package link

import (
	"iter"
	"slices"
)

// reading is what one paper says of a family of spellings.
type reading struct {
	paper   *paper
	uses    []*use
	voted   []*Work
	long    string
	claimed bool
}

// readings yields each root with its readings. They are made one root at a time, since all at once would fill the memory.
func (l *Linker) readings(roots []*form) iter.Seq2[*form, []reading] {
	type place struct{ paper, use int32 }
	for i, f := range roots {
		f.rank = int32(i)
	}
	// The places of all uses stand in one slice, root by root.
	starts := make([]int32, len(roots)+2)
	for _, p := range l.papers {
		for _, u := range p.uses {
			starts[u.spelling.form.root().rank+2]++
		}
	}
	for i := range starts[1:] {
		starts[i+1] += starts[i]
	}
	places := make([]place, starts[len(starts)-1])
	for i, p := range l.papers {
		for j, u := range p.uses {
			next := &starts[u.spelling.form.root().rank+1]
			places[*next], *next = place{int32(i), int32(j)}, *next+1
		}
	}
	return func(yield func(*form, []reading) bool) {
		for i, f := range roots {
			all := make([]reading, 0, starts[i+1]-starts[i])
			for _, at := range places[starts[i]:starts[i+1]] {
				p := l.papers[at.paper]
				if n := len(all); n == 0 || all[n-1].paper != p {
					all = append(all, reading{paper: p})
				}
				all[len(all)-1].add(int(at.use))
			}
			if len(all) > 0 && !yield(f, all) {
				return
			}
		}
	}
}

func (r *reading) add(use int) {
	u := &r.paper.uses[use]
	r.uses, r.claimed = append(r.uses, u), r.claimed || u.claimed
	for _, v := range r.paper.votesOf(use) {
		if w := r.paper.voted(v); !slices.Contains(r.voted, w) {
			r.voted = append(r.voted, w)
		}
	}
	for _, d := range r.paper.definitions {
		if d.short == u.spelling.key || d.short == singular(u.spelling.key) {
			r.long = d.long
			return
		}
	}
}

// backs returns the works that a paper holds the name to come from: those it cites for it, or itself.
func (r *reading) backs() []*Work {
	if r.claimed && len(r.voted) == 0 {
		return []*Work{r.paper.work()}
	}
	return r.voted
}
