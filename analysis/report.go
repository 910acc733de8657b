package analysis

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/markergraph/markergraph/analysis/internal/report"
	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/output/progress"
)

// stamp stands for a version of the program, a kind of report and the graph as it is now.
func (q Questions) stamp(ctx context.Context, how Reporting) (string, error) {
	state, err := q.db().State(ctx)
	how.Brief = false // a report with its folder is as current as one without
	return report.Stamp(fmt.Sprintf("%v%d %s", how, state.Generation, state.Changed)), err
}

// ReportIsCurrent reports whether a file is this version's report on the graph as it is now.
func (q Questions) ReportIsCurrent(ctx context.Context, file, version string) (bool, error) {
	stamp, err := q.stamp(ctx, Reporting{Version: version})
	page, _ := os.ReadFile(file) // one that cannot be read is not current
	return bytes.Contains(page, []byte(stamp)), err
}

// Report writes one HTML page that needs no network. The version is shown in it.
// Beyond 2,000 papers it lacks the details that SaveReport puts in a folder, and says so.
func (q Questions) Report(ctx context.Context, w io.Writer, version string) error {
	r, err := q.report(ctx, Reporting{Version: version, Brief: true})
	if err != nil {
		return err
	}
	return r.write(w)
}

// Reporting says how a report is saved.
type Reporting struct {
	Version string // of the program; it is shown in the report
	NoFiles bool   // leaves out the paths and names of local files, for sharing
	Brief   bool   // beyond 2,000 papers, leaves out the folder of details, which is slow to make
}

// SaveReport writes the report to a file. Beyond 2,000 papers, the details of papers and markers go into a folder beside it,
// whose path it returns.
func (q Questions) SaveReport(ctx context.Context, file string, how Reporting) (folder string, err error) {
	details := strings.TrimSuffix(file, filepath.Ext(file)) + "-details"
	err = disk.Stream(file, 0o644, func(w io.Writer) error {
		r, err := q.report(ctx, how)
		if err != nil {
			return err
		}
		var apart []report.Part
		if !r.page.Complete && !how.Brief {
			folder, r.page.Folder, apart = details, filepath.Base(details), r.parts
		}
		return errors.Join(report.WriteFolder(details, r.stamp, apart), r.write(w))
	})
	return folder, err
}

// reporter fills a page.
type reporter struct {
	ask   Questions // with no limit of years, kind or rows
	how   Reporting
	stamp string
	page  report.Page
	parts []report.Part

	detailing *progress.Part // nil if the report has no details

	papers, markers *numbering    // their places in the page
	stored          []storedPaper // in those places
	users           []user
	origins         []origin
}

func (r *reporter) write(w io.Writer) error {
	if r.page.Complete {
		return r.page.Write(w, r.stamp, r.parts...)
	}
	return r.page.Write(w, r.stamp)
}

func (q Questions) report(ctx context.Context, how Reporting) (_ *reporter, err error) {
	r := &reporter{
		ask: Questions{DB: q.DB, Atlas: q.Atlas}, how: how, page: report.Page{Doubts: marker.Doubts},
		papers: newNumbering(), markers: newNumbering(),
	}
	if r.stamp, err = q.stamp(ctx, how); err != nil {
		return nil, err
	}
	if r.page.Size, err = neo.One[report.Size](ctx, q.db(), "ask/summary", nil); err != nil {
		return nil, err
	}
	r.page.Complete = r.page.Size.Papers <= completeUpTo
	return r, r.fill(ctx)
}

// fill runs three chains of steps side by side, each on fields of its own. The numbers are their usual shares of the time.
func (r *reporter) fill(ctx context.Context) error {
	type work struct {
		share int
		do    func(context.Context) error
	}
	step := r.ask.db().Log().StartInParts("Writing the report")
	defer step.End()
	const detailsPercent = 85
	rest := 100
	if r.page.Complete || !r.how.Brief {
		r.detailing, rest = step.Part(detailsPercent), 100-detailsPercent
	}
	chains, ctx := errgroup.WithContext(ctx)
	for _, chain := range [][]work{
		{{share: 5, do: r.addPapers}, {share: 20, do: r.addMarkers}, {share: 20, do: r.addOrigins}, {do: r.addDetails}},
		{{share: 10, do: r.addScenes}, {share: 25, do: r.addRoadmaps}},
		{{share: 15, do: r.addFigures}, {share: 5, do: r.addQuality}},
	} {
		chains.Go(func() error {
			for _, w := range chain {
				if err := step.Do(w.share*rest/100, func() error { return w.do(ctx) }); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return chains.Wait()
}
