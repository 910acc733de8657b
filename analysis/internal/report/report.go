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
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/markergraph/markergraph/analysis/internal/ask"
	"github.com/markergraph/markergraph/analysis/internal/atlas"
	"github.com/markergraph/markergraph/analysis/internal/graphviz"
	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/output/progress"
	"github.com/markergraph/markergraph/internal/stage"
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
	Parts []Part // none if it is live

	step    *progress.Step
	catalog *catalog
	places  ask.Places      // of the page's papers and markers
	all     *ask.Collection // only while the catalog is made
	origins []ask.Origin    // likewise
	workIDs []string        // likewise: those of the page's works
	scores  *scorer         // nil if the report has no details

	livePage func() ([]byte, error) // written once
}

func (r *Report) memory() *stage.Memory { return r.ask.StageMemory() }

// askKeeping returns questions with a memory even if the report is not complete. It is for answers that are small at any size.
func (r *Report) askKeeping() ask.Questions {
	q := r.ask
	q.Memory = r.memory()
	return q
}

func (r *Report) hasDetails() bool { return r.Page.Complete || !r.how.Brief }

func (r *Report) write(w io.Writer) error {
	if r.Page.Complete {
		return r.Page.write(w, r.memory(), r.stamp, r.how.Live, r.Parts)
	}
	return r.Page.write(w, r.memory(), r.stamp, false, nil)
}

// Prepare does ahead of time what needs no graph. More is worth doing if markers have changed, since the catalog is then made anew.
func Prepare(m *stage.Memory, markers bool) {
	ask.LoadKept(m, markers)
	keptTexts.Load(m)
	keptBoards.Load(m)
	if markers {
		if known, err := atlas.Open(""); err == nil { // Make reports a failure
			known.Index()
		}
		graphviz.Compile()
	}
}

// Make asks all that a report shows, but for what the database's memory has from the last one.
func Make(ctx context.Context, q ask.Questions, how Options) (_ *Report, err error) {
	r := &Report{ask: ask.Questions{DB: q.DB, Atlas: q.Atlas}, how: how}
	if how.Live { // it lays out lineages on demand, and the first would wait for the compiler
		go graphviz.Compile()
	}
	if r.stamp, err = StampOf(ctx, q, how); err != nil {
		return nil, err
	}
	defer func() {
		if !r.Shows(context.WithoutCancel(ctx), q) { // what was read may be of two graphs
			r.memory().Forget()
		}
	}()
	size, err := q.Size(ctx)
	if err != nil {
		return nil, err
	}
	r.Page.Size, r.Page.Complete = size, size.Papers <= completeUpTo || how.Live
	if r.Page.Complete { // otherwise it would have to hold the details of all papers at once
		r.ask.Memory = r.memory()
	}
	r.livePage = sync.OnceValues(func() ([]byte, error) {
		var page bytes.Buffer
		err := r.write(&page)
		return page.Bytes(), err
	})
	r.step = r.ask.Log().StartInParts("Writing the report")
	defer r.step.End()
	return r, r.fill(ctx)
}

// fill takes the catalog, and adds what a score's correction or a mere run can change.
func (r *Report) fill(ctx context.Context) error {
	rest, scored := &Report{ask: r.ask, how: r.how}, r.hasDetails()
	var scores scoring
	chains := [][]work{
		{{do: r.addCatalog}}, {{share: 10, do: rest.addRoadmaps}}, {{share: 2, do: rest.addQuality}, {do: rest.addChanges}},
	}
	if scored {
		chains = append(chains, []work{{share: 15, do: func(ctx context.Context) error { return scores.read(ctx, rest.ask) }}})
	}
	err := r.sideBySide(ctx, chains...)
	if err == nil && scored {
		err = r.step.Do(5, func() error { return r.addScores(ctx, scores) })
	}
	p := &r.Page
	p.Clusters, p.Edges, p.Roadmaps = rest.Page.Clusters, rest.Page.Edges, rest.Page.Roadmaps
	p.Figures, p.Changes, p.ChangesPeriod = slices.Concat(p.Figures, rest.Page.Figures), rest.Page.Changes, rest.Page.ChangesPeriod
	return err
}

// work is a step, and its usual percentage of the time.
type work struct {
	share int
	do    func(context.Context) error
}

// sideBySide runs some chains of steps, each on fields of its own.
func (r *Report) sideBySide(ctx context.Context, chains ...[]work) error {
	running, ctx := errgroup.WithContext(ctx)
	for _, chain := range chains {
		running.Go(func() error {
			for _, w := range chain {
				if err := r.step.Do(w.share, func() error { return w.do(ctx) }); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return running.Wait()
}
