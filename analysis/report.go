package analysis

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"

	"github.com/markergraph/markergraph/analysis/internal/report"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/neo"
)

// stamp stands for a version of the program and the graph as it is now.
func (q Questions) stamp(ctx context.Context, version string) (string, error) {
	state, err := q.db().State(ctx)
	return report.Stamp(fmt.Sprintf("%s%d %s", version, state.Generation, state.Changed)), err
}

// ReportIsCurrent reports whether a file is this version's report on the graph as it is now.
func (q Questions) ReportIsCurrent(ctx context.Context, file, version string) (bool, error) {
	stamp, err := q.stamp(ctx, version)
	page, _ := os.ReadFile(file) // one that cannot be read is not current
	return bytes.Contains(page, []byte(stamp)), err
}

// Report writes one HTML page that needs no network. The version is shown in it.
func (q Questions) Report(ctx context.Context, w io.Writer, version string) error {
	stamp, err := q.stamp(ctx, version)
	if err != nil {
		return err
	}
	page, err := q.reportPage(ctx, version)
	if err != nil {
		return err
	}
	return page.Write(w, stamp)
}

// reporter fills a page.
type reporter struct {
	ask  Questions // with no limit of years, kind or rows
	page report.Page
}

func (q Questions) reportPage(ctx context.Context, version string) (_ *report.Page, err error) {
	r := &reporter{ask: Questions{DB: q.DB}, page: report.Page{Doubts: marker.Doubts}}
	if r.page.Size, err = neo.One[report.Size](ctx, q.db(), "ask/summary", nil); err != nil {
		return nil, err
	}
	return &r.page, inTurn(
		func() error { return r.addPapers(ctx) },
		func() error { return r.addMarkers(ctx) },
		func() error { return r.addClusters(ctx) },
		func() error { return r.addFigures(ctx) },
		func() error { return r.addQuality(ctx, version) },
	)
}

// addClusters fills the map of scenes and the roadmaps.
func (r *reporter) addClusters(ctx context.Context) (err error) {
	db := r.ask.db()
	if r.page.Scenes, err = neo.All[report.Scene](ctx, db, "report/scene_years", nil); err != nil {
		return err
	}
	if r.page.Clusters, err = neo.All[report.Cluster](ctx, db, "ask/clusters", neo.Params{"kind": methodKind}); err != nil {
		return err
	}
	return neo.Each(ctx, db, "ask/roadmap", neo.Params{"id": nil}, func(e report.Edge) {
		r.page.Edges = append(r.page.Edges, e)
	})
}
