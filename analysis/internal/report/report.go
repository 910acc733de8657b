// Package report makes the site: it asks the questions of package ask, and packs their answers for the script in page/,
// which draws the views.
package report

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/output/progress"
)

// StampOf stands for a version of the program, a kind of report and the graph as it is now.
func StampOf(ctx context.Context, q ask.Questions, how Options) (string, error) {
	revision, _, err := q.Revision(ctx)
	how.Brief = false // a report with its folder is as current as one without
	return Stamp(fmt.Sprintf("%v%s", how, revision)), err
}

// IsCurrent reports whether a file is this version's report on the graph as it is now.
func IsCurrent(ctx context.Context, q ask.Questions, file, version string) (bool, error) {
	stamp, err := StampOf(ctx, q, Options{Version: version})
	page, _ := os.ReadFile(file) // one that cannot be read is not current
	return bytes.Contains(page, []byte(stamp)), err
}

// Options says how a report is saved.
type Options struct {
	Version string // of the program; it is shown in the report
	NoFiles bool   // leaves out the paths and names of local files, for sharing
	Brief   bool   // beyond 2,000 papers, leaves out the folder of details, which is slow to make
	Live    bool   // it is served and not saved, and is complete at any size
}

// Save writes the report to a file. Beyond 2,000 papers, the details of papers and markers go into a folder beside it,
// whose path it returns.
func (r *Report) Save(file string) (folder string, err error) {
	details := strings.TrimSuffix(file, filepath.Ext(file)) + "-details"
	var apart []Part
	if !r.Page.Complete && !r.how.Brief {
		folder, r.Page.Folder, apart = details, filepath.Base(details), r.Parts
	}
	return folder, disk.Stream(file, 0o644, func(w io.Writer) error {
		if err := r.write(w); err != nil {
			return err
		}
		return WriteFolder(details, r.stamp, apart)
	})
}

// Report is a page, and the parts that hold its details.
type Report struct {
	ask   ask.Questions // with no limit of years, kind or rows
	how   Options
	stamp string
	Page  Page
	Parts []Part

	detailing *progress.Part // nil if the report has no details

	all     *ask.Collection // its places are those of the page
	origins []ask.Origin
	details *detailer

	livePage func() ([]byte, error) // written once
}

func (r *Report) write(w io.Writer) error {
	if r.Page.Complete {
		return r.Page.Write(w, r.stamp, r.Parts...)
	}
	return r.Page.Write(w, r.stamp)
}

// Make asks all that a report shows.
func Make(ctx context.Context, q ask.Questions, how Options) (_ *Report, err error) {
	r := &Report{
		ask: ask.Questions{DB: q.DB, Atlas: q.Atlas}, how: how, Page: Page{Doubts: map[string]string{}},
	}
	for status := range marker.Doubts {
		r.Page.Doubts[status] = marker.ExplainStatus(status)
	}
	if r.stamp, err = StampOf(ctx, q, how); err != nil {
		return nil, err
	}
	if r.Page.Size, err = q.Size(ctx); err != nil {
		return nil, err
	}
	r.Page.Complete = r.Page.Size.Papers <= completeUpTo || how.Live
	r.livePage = sync.OnceValues(func() ([]byte, error) {
		var page bytes.Buffer
		err := r.Page.write(&page, r.stamp, true, nil)
		return page.Bytes(), err
	})
	return r, r.fill(ctx)
}

// fill runs three chains of steps side by side, each on fields of its own. The numbers are their usual shares of the time.
func (r *Report) fill(ctx context.Context) error {
	type work struct {
		share int
		do    func(context.Context) error
	}
	step := r.ask.Log().StartInParts("Writing the report")
	defer step.End()
	const detailsPercent = 85
	rest := 100
	if r.Page.Complete || !r.how.Brief {
		r.detailing, rest = step.Part(detailsPercent), 100-detailsPercent
	}
	chains, ctx := errgroup.WithContext(ctx)
	for _, chain := range [][]work{
		{{share: 20, do: r.readCollection}, {do: r.addPapers}, {share: 5, do: r.addMarkers}, {share: 20, do: r.addOrigins}, {do: r.addDetails}},
		{{share: 10, do: r.addScenes}, {share: 25, do: r.addRoadmaps}},
		{{share: 15, do: r.addFigures}, {share: 5, do: r.addQuality}, {do: r.addChanges}},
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
