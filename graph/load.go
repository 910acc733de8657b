package graph

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"slices"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/biblio/metadata"
	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/files/input"
	"github.com/markergraph/markergraph/internal/neo"
)

// Skip is a file that could not be read, and why.
type Skip = input.Skip

// LoadOptions say what to load.
type LoadOptions struct {
	Paths     []string // files, folders, archives, extract's output, and BibTeX or RIS files with attachments
	Metadata  []string // CSV, BibTeX, RIS or CSL JSON files
	Prune     bool     // drop the papers whose files have vanished from under the paths
	Extractor *extract.Extractor
	// Facts by GROBID, or by a model of the user's own, outlast a load whose Extractor lacks it. These let such a load replace them.
	WithoutGrobid, WithoutModel bool
	// AfterReading is called, if it is set, once the Extractor is no longer needed. Closing it there leaves its memory to linking.
	AfterReading func()
	// BesideReading is called, if it is set, where there are files to read but too few for all processors.
	BesideReading func()

	head *head // nil unless papers are read ahead
}

// Check finds a mistyped path at once, before a database is started for it.
func (o LoadOptions) Check() error {
	for _, path := range slices.Concat(o.Paths, o.Metadata) {
		if _, err := os.Stat(path); err != nil {
			return fmt.Errorf("cannot read %s: %w", path, errors.Unwrap(err))
		}
	}
	return nil
}

// Loaded accounts for every file under the paths.
type Loaded struct {
	Read, Unchanged int
	Skipped         []Skip // now
	SkippedBefore   int    // and unchanged since
	PassedOver      int    // files of other types
	Vanished        []string

	NotPapers             []Skip // were read, and stay out of the graph
	Removed               int    // were read, and stay out because the user has removed them
	KeptGrobid, KeptModel int    // of the unchanged: those that keep their facts, since the Extractor lacks what made them
}

// loader is the work of one Load.
type loader struct {
	*Run
	LoadOptions
	Loaded
	stored   map[string]*stored // the inputs, by path
	readings map[string]reading // the papers, by hash
	present  map[string]bool    // the hashes under the paths
	again    map[string]bool    // the hashes to read again, however current they are
	pending  pending
}

// Load stores the facts of new and changed files, and brings the graph in line with them.
func (r *Run) Load(ctx context.Context, o LoadOptions) (*Loaded, error) {
	if _, _, err := r.corrections(); err != nil { // found later, it would leave the graph unfinished
		return nil, err
	}
	listing, err := o.list()
	if err != nil {
		return nil, err
	}
	l := &loader{Run: r, LoadOptions: o, stored: map[string]*stored{}, present: map[string]bool{}}
	if err := l.survey(ctx, listing); err != nil {
		return nil, err
	}
	for _, f := range listing.Metadata {
		for _, problem := range f.Problems {
			r.Logf("%s", problem)
		}
	}
	if err := r.remember(ctx, listing.Metadata); err != nil {
		return nil, err
	}
	if o.head != nil {
		o.head.stop()
	}
	unread := l.unread(listing)
	if o.BesideReading != nil && len(unread) > 0 && input.Papers(unread) < runtime.GOMAXPROCS(0) {
		o.BesideReading()
	}
	if err := l.readFiles(ctx, unread); err != nil {
		return nil, err
	}
	if o.AfterReading != nil {
		o.AfterReading()
	}
	if err := l.forget(ctx, listing); err != nil {
		return nil, err
	}
	r.conn().Record("read", l.Read)
	r.conn().Record("skipped", len(l.Skipped))
	loaded, present := l.Loaded, l.present // so that the rest of l can be freed
	if err := r.Link(ctx); err != nil {
		return &loaded, err
	}
	return &loaded, r.noteLeftOut(ctx, &loaded, present)
}

// noteLeftOut adds those of some hashes that are not in the graph.
func (r *Run) noteLeftOut(ctx context.Context, loaded *Loaded, hashes map[string]bool) error {
	s, err := r.settings(ctx)
	if err != nil {
		return err
	}
	a, err := r.admit(ctx, s)
	for _, file := range a.notPapers {
		if hashes[file.hash] {
			loaded.NotPapers = append(loaded.NotPapers, file.Skip)
		}
	}
	loaded.Removed = len(slices.DeleteFunc(a.removed, func(hash string) bool { return !hashes[hash] }))
	return err
}

func (o LoadOptions) list() (*input.Listing, error) {
	listing, err := input.List(o.Paths)
	if err != nil {
		return nil, err
	}
	for _, path := range o.Metadata {
		f, err := metadata.Read(path)
		if err != nil {
			return nil, err
		}
		listing.Metadata = append(listing.Metadata, f)
	}
	return listing, nil
}

// survey reads what is stored, and refuses a folder that looks unmounted.
func (l *loader) survey(ctx context.Context, listing *input.Listing) error {
	inputs, err := l.inputs(ctx)
	if err != nil {
		return err
	}
	for _, s := range inputs {
		l.stored[s.Path] = s
	}
	for _, root := range listing.Roots {
		holds := slices.ContainsFunc(listing.Files, func(f input.File) bool { return input.Within(f.Path, root) })
		holds = holds || slices.ContainsFunc(listing.Skipped, func(s Skip) bool { return input.Within(s.File, root) && input.Offloaded(s.File) })
		if !holds && slices.ContainsFunc(inputs, func(s *stored) bool { return input.Within(s.Path, root) }) {
			return fmt.Errorf("%s held papers and is now empty. Is it mounted? Nothing was changed; `markergraph remove` takes papers out", root)
		}
	}
	if len(listing.Files)+len(listing.Skipped) == 0 {
		return listing.Empty()
	}
	l.PassedOver = listing.PassedOver
	for _, s := range listing.Skipped {
		l.skipListed(s)
	}
	l.readings, err = l.DB.readings(ctx)
	l.again = l.takenBack()
	return err
}

// skipListed reports a file that could not even be listed. One that is in iCloud keeps its facts, and is reported once.
func (l *loader) skipListed(s Skip) {
	switch held := l.stored[s.File]; {
	case !input.Offloaded(s.File):
		l.skip(s)
	case held == nil:
		l.skip(s)
		l.keep(&stored{File: input.File{Path: s.File}, Extractor: readAgain, Skipped: []string{s.File}, Reasons: []string{s.Reason}})
	default:
		l.Unchanged += len(held.Hashes)
		l.SkippedBefore += len(held.Skipped)
	}
}

func (l *loader) skip(s Skip) {
	l.Logf("Skipped %s: %s", s.File, s.Reason)
	l.Skipped = append(l.Skipped, s)
}

// forget drops the inputs that have moved and, if asked to, those that have vanished.
func (l *loader) forget(ctx context.Context, listing *input.Listing) error {
	for _, f := range listing.Files {
		delete(l.stored, f.Path)
	}
	var dropped []string
	for path, s := range l.stored {
		within := slices.ContainsFunc(listing.Roots, func(root string) bool { return input.Within(path, root) })
		moved := !slices.ContainsFunc(s.Hashes, func(hash string) bool { return !l.present[hash] })
		if !within && (!moved || len(s.Hashes) == 0) {
			continue
		}
		if _, err := os.Stat(disk.Path(path)); !errors.Is(err, fs.ErrNotExist) || input.Offloaded(path) {
			continue
		}
		if !moved {
			l.Vanished = append(l.Vanished, path)
		}
		if moved || l.Prune {
			dropped = append(dropped, path)
		}
	}
	slices.Sort(l.Vanished)
	if len(dropped) == 0 {
		return nil
	}
	return l.conn().Commit(ctx, neo.Statement{Name: "facts/drop_inputs", Params: neo.Params{"paths": dropped}}, markStale())
}
