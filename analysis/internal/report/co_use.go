package report

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/internal/neo"
)

const (
	usedWith = 10 // how many markers a marker's view lists under "Used with"
	// In a large corpus, most markers have two or three users, and their lists would fill the page. So a list
	// leaves out what only one paper uses with the marker, and is at most a little longer than its users are many.
	leastShared  = 2
	beyondUsers  = 2
	ringDatasets = 6 // the places for names on a ring
)

// user is a loaded paper, with the places in the page of the markers that it uses.
type user struct {
	id   string
	year int // 0 if unknown
	uses sparse.Vector
}

// readUsers returns the loaded papers, the oldest first.
func readUsers(ctx context.Context, db *neo.DB, places map[string]int, least int) (papers []user, err error) {
	type row struct {
		ID      string
		Year    int
		Markers []string
	}
	err = neo.Each(ctx, db, "report/uses", neo.Params{"least": least}, func(r row) {
		p := user{id: r.ID, year: r.Year}
		for _, key := range r.Markers {
			if place, shown := places[key]; shown {
				p.uses = append(p.uses, sparse.Entry{At: int32(place), Value: 1})
			}
		}
		papers = append(papers, p)
	})
	slices.SortFunc(papers, func(a, b user) int { return cmp.Or(a.year-b.year, cmp.Compare(a.id, b.id)) })
	return papers, err
}

func papersByYear(papers []user) map[int]int {
	counts := map[int]int{}
	for _, p := range papers {
		counts[p.year]++
	}
	return counts
}

// addCoUse notes the names that each marker is used with, and the datasets that a method with a sure origin met in each year.
func addCoUse(markers []Marker, papers []user, small bool) {
	uses, named := make([]sparse.Vector, len(papers)), make([]sparse.Vector, len(papers))
	for i, p := range papers {
		uses[i] = p.uses
		named[i] = slices.DeleteFunc(slices.Clone(p.uses), func(e sparse.Entry) bool { return markers[e.At].General })
	}
	users := sparse.Transpose(uses, len(markers))
	for i, shared := range sparse.Multiply(users, named, usedWith+1) { // a name is itself among them
		m := &markers[i]
		for _, other := range shared {
			worthRoom := other.Value >= leastShared && len(m.With) < len(users[i])+beyondUsers
			if int(other.At) != i && len(m.With) < usedWith && (small || worthRoom) {
				m.With = append(m.With, CoUse{Marker: int(other.At), Papers: int(other.Value)})
			}
		}
		if m.Kind == methodKind && !m.General && (m.Status == "clear" || m.Status == "pinned") {
			m.Rings = rings(meetings(users[i], papers, markers))
		}
	}
}

// meeting is the year in which a method first met a dataset, and how many papers ever use both.
type meeting struct{ year, dataset, papers int }

// meetings returns the effective datasets of a method's users, which come oldest first.
func meetings(users sparse.Vector, papers []user, markers []Marker) []*meeting {
	met := map[int32]*meeting{}
	for _, u := range users {
		p := papers[u.At]
		for _, use := range p.uses {
			if m := &markers[use.At]; p.year <= 0 || m.Kind != datasetKind || m.Papers < effectivePapers || m.General {
				continue
			}
			if met[use.At] == nil {
				met[use.At] = &meeting{year: p.year, dataset: int(use.At)}
			}
			met[use.At].papers++
		}
	}
	return slices.Collect(maps.Values(met))
}

// rings groups meetings by year, the most used datasets first.
func rings(met []*meeting) (all []Ring) {
	slices.SortFunc(met, func(a, b *meeting) int { return cmp.Or(a.year-b.year, b.papers-a.papers, a.dataset-b.dataset) })
	for i, m := range met {
		if i == 0 || met[i-1].year != m.year {
			all = append(all, Ring{Year: m.year})
		}
		ring := &all[len(all)-1]
		ring.Count++
		if len(ring.Datasets) < ringDatasets {
			ring.Datasets = append(ring.Datasets, m.dataset)
		}
	}
	return all
}
