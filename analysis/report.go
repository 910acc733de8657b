package analysis

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/report"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/biblio/region"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/output/table"
	"github.com/markergraph/markergraph/internal/store"
)

func (q Questions) stamp(ctx context.Context, version string) (string, error) {
	generation, err := store.Of(q.DB).Generation(ctx)
	return report.Stamp(version + generation), err
}

// ReportIsCurrent reports whether a file is this version's report on the graph as it is now.
func (q Questions) ReportIsCurrent(ctx context.Context, file, version string) (bool, error) {
	stamp, err := q.stamp(ctx, version)
	page, _ := os.ReadFile(file)
	return bytes.Contains(page, []byte(stamp)), err
}

// Report writes one HTML page that needs no network. The version is shown in it.
func (q Questions) Report(ctx context.Context, w io.Writer, version string) error {
	r := &reporter{Questions: Questions{DB: q.DB}, ctx: ctx}
	r.Stamp, r.err = q.stamp(ctx, version)
	r.Doubts, r.Size = marker.Doubts, map[string]any{}
	if size := r.must(r.read(ctx, "summary", nil)); r.err == nil {
		for i, column := range size.Columns {
			r.Size[column] = size.Rows[0][i]
		}
	}
	r.addMarkers()
	r.addFigures()
	r.addQuality(version)
	if r.err != nil {
		return r.err
	}
	return r.Write(w)
}

// reporter fills a page. After a failure it goes on with empty tables, and keeps the first error.
type reporter struct {
	Questions
	report.Page
	ctx context.Context
	err error
}

func (r *reporter) must(t *graph.Table, err error) *graph.Table {
	if r.err == nil {
		r.err = err
	}
	if r.err != nil {
		return &graph.Table{}
	}
	return t
}

func (r *reporter) stored(name string, params store.Params) *graph.Table {
	return r.must(store.Of(r.DB).Read(r.ctx, name, params))
}

func (r *reporter) add(view, id, title string, t *graph.Table, draw func(*graph.Table) (string, error)) {
	figure := report.Figure{View: view, ID: id, Title: title}
	if r.err == nil {
		r.err = figure.Fill(t, draw)
	}
	r.Figures = append(r.Figures, figure)
}

func (r *reporter) addFigures() {
	countries, venues := r.must(r.Countries(r.ctx, Counting{})), r.must(r.Venues(r.ctx, Counting{}))
	country := func(row []any) string { return region.Name(table.String(row[0])) }
	venue := func(row []any) string {
		return strings.TrimSuffix(fmt.Sprintf("%s (%s)", row[0], table.String(row[1])), " ()")
	}
	for _, kind := range []string{"method", "dataset"} {
		r.add("countries", "countries-"+kind+"s", "Effective "+kind+"s that each country introduced", countries, report.Bars(kind+"s", country))
		r.add("countries", "countries-"+kind+"-rate", "Effective "+kind+"s per paper, in those countries", countries, report.Rates(kind, country))
		r.add("venues", "venues-"+kind+"-rate", "Effective "+kind+"s per paper, in the venues that introduced most (CCF tier)", venues, report.Rates(kind, venue))
		r.add("top", "top-"+kind+"s", "Each year's ten most used "+kind+"s", r.must(Questions{DB: r.DB, Kind: kind}.Top(r.ctx)), report.Ranking(r.ByYear))
	}
	r.add("spread", "spread-datasets", "How fast methods spread over datasets", r.must(r.SpreadOverDatasets(r.ctx)), report.Spread)
	r.add("spread", "spread-countries", "How methods spread between countries", r.must(r.SpreadBetweenCountries(r.ctx)),
		report.Bars("degree", func(row []any) string { return country(row) + " → " + country(row[1:]) }))
	first := func(row []any) string { return table.String(row[0]) }
	r.add("influence", "influence-methods", "The most influential methods", r.must(r.MethodInfluence(r.ctx)), report.Bars("degree", first))
	r.add("influence", "influence-years", "Each year's most influential method", r.must(r.Winners(r.ctx)), nil)
	r.add("influence", "influence-scenes", "The scenes that take up most from others", r.must(r.SceneInfluence(r.ctx)), report.Bars("pairs", first))
	r.Scenes = r.stored("report/scene_years", nil).Rows
	clusters := r.must(Questions{DB: r.DB, Kind: "method"}.Clusters(r.ctx))
	for _, c := range clusters.Rows {
		r.Page.Clusters = append(r.Page.Clusters, []any{c[0], c[2], c[3], c[4]})
	}
	for _, e := range r.stored("ask/roadmap", store.Params{"id": nil}).Rows {
		e[6] = table.Shorten(table.String(e[6]), 160)
		r.Edges = append(r.Edges, e)
	}
}

func (r *reporter) addQuality(version string) {
	made, err := r.DB.Provenance(r.ctx)
	problems, err2 := r.DB.Problems(r.ctx)
	options, err3 := store.Of(r.DB).Analysis(r.ctx)
	for _, err := range []error{err, err2, err3} {
		r.must(nil, err)
	}
	skipped, unmatched := &graph.Table{Columns: []string{"file", "reason"}}, &graph.Table{Columns: []string{"problem"}}
	for _, s := range made.Skipped {
		skipped.Rows = append(skipped.Rows, []any{s.File, s.Reason})
	}
	for _, problem := range problems {
		unmatched.Rows = append(unmatched.Rows, []any{problem})
	}
	r.add("quality", "sources", "Where years, venues and countries come from", r.stored("report/sources", nil), nil)
	r.add("quality", "skipped", "Skipped files", skipped, nil)
	r.add("quality", "unmatched", "Metadata and corrections that match nothing", unmatched, nil)
	r.add("quality", "close", "Votes that are too close to call", r.stored("report/close", nil), nil)
	runs := r.must(r.Runs(r.ctx))
	runs.Rows = runs.Rows[:min(len(runs.Rows), 5)]
	for _, run := range runs.Rows {
		if run[2] == "running" {
			run[2] = "wrote this report"
		}
	}
	r.add("quality", "runs", "The latest runs", runs, nil)
	r.add("quality", "reproduce", "What reproduces these figures", &graph.Table{Columns: []string{"what", "value"}, Rows: [][]any{
		{"version", version}, {"extractor and model", strings.Join(made.Extractors, ", ")}, {"flags and seed", options}, {"SHA-256 of the inputs", made.Inputs},
	}}, nil)
}
