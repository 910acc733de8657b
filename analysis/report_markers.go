package analysis

import (
	"cmp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/report"
	"github.com/markergraph/markergraph/analysis/internal/sparse"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/store"
	"github.com/markergraph/markergraph/internal/text/names"
)

const (
	smallCorpus   = 500    // papers; up to here the report holds every marker, not only the effective ones
	reportMarkers = 80_000 // keeps the page under 40 MB
)

// addMarkers fills what the search finds.
func (r *reporter) addMarkers() {
	least := 2
	if table.Int(r.Size["papers"]) <= smallCorpus {
		least = 0
	}
	var ids, keys []any
	at, works := map[any]int32{}, map[any]int{}
	work := func(id any) int {
		if _, known := works[id]; !known {
			works[id], ids = len(ids), append(ids, id)
		}
		return works[id]
	}
	for i, row := range r.stored("report/markers", store.Params{"least": least, "limit": reportMarkers}).Rows {
		m := report.Marker{
			Key: row[0], Name: row[1], Kind: row[2], Papers: row[3], Aliases: table.Strings(row[4]), Years: row[6], ByYear: row[7],
			Status: row[8], Traced: row[9], Votes: row[10], Cluster: row[13],
		}
		m.Lookup = slices.DeleteFunc(strings.Fields(row[5].(string)), func(key string) bool { return key == names.Fold(row[1].(string)) })
		m.Aliases = m.Aliases[:min(len(m.Aliases), 6)]
		for j, id := range table.List(row[11]) {
			if j > 1 && table.Int(row[3]) < 10 && least > 0 {
				break
			}
			m.Candidates = append(m.Candidates, [2]int{work(id), table.Int(table.List(row[12])[j])})
		}
		at[row[0]], r.Markers, keys = int32(i), append(r.Markers, m), append(keys, row[0])
	}
	r.addCompany(at, least)
	for _, row := range r.stored("report/evidence", store.Params{"keys": keys}).Rows {
		m := &r.Markers[at[row[0]]]
		m.Evidence = append(m.Evidence, []any{row[2], work(row[1])})
	}
	r.Works = r.stored("report/works", store.Params{"ids": ids}).Rows
}

// addCompany notes what each marker is used with, and the datasets that a method met in each year.
func (r *reporter) addCompany(at map[any]int32, least int) {
	type paper struct {
		id   string
		year int
		uses sparse.Vector
	}
	var papers []paper
	r.ByYear = map[int]int{}
	r.must(nil, store.Of(r.DB).Each(r.ctx, "report/uses", store.Params{"least": least}, func(row []any) {
		p := paper{id: row[0].(string), year: table.Int(row[1])}
		for _, key := range table.List(row[2]) {
			if i, shown := at[key]; shown {
				p.uses = append(p.uses, sparse.Entry{At: i, Value: 1})
			}
		}
		papers, r.ByYear[p.year] = append(papers, p), r.ByYear[p.year]+1
	}))
	slices.SortFunc(papers, func(a, b paper) int { return cmp.Or(a.year-b.year, cmp.Compare(a.id, b.id)) })
	uses := make([]sparse.Vector, len(papers))
	for i, p := range papers {
		uses[i] = p.uses
	}
	users := sparse.Transpose(uses, len(r.Markers))
	for i, company := range sparse.Multiply(users, uses, 11) {
		m := &r.Markers[i]
		for _, e := range company {
			if int(e.At) != i && (e.Value > 1 && len(m.With) < 2+len(users[i]) || least == 0) {
				m.With = append(m.With, [2]int{int(e.At), int(e.Value)})
			}
		}
		if m.Kind != "method" || m.Status != "clear" && m.Status != "pinned" {
			continue
		}
		var met []report.Meeting
		place := map[int32]int{}
		for _, user := range users[i] {
			for _, e := range uses[user.At] {
				if d, year := r.Markers[e.At], papers[user.At].year; d.Kind == "dataset" && table.Int(d.Papers) >= 2 && year > 0 {
					if place[e.At] == 0 {
						met = append(met, report.Meeting{Year: year, Dataset: int(e.At)})
						place[e.At] = len(met)
					}
					met[place[e.At]-1].Papers++
				}
			}
		}
		m.Meet(met)
	}
}
