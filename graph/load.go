package graph

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/biblio/metadata"
	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/files/input"
	"github.com/markergraph/markergraph/internal/store"
)

// Skip is a file that could not be read, and why.
type Skip = input.Skip

// LoadOptions say what to load.
type LoadOptions struct {
	Paths     []string // files, folders, archives, extract's output, and BibTeX or RIS files with attachments
	Metadata  []string // CSV, BibTeX, RIS or CSL JSON files
	Prune     bool     // drop the papers whose files have vanished from under the paths
	Extractor *extract.Extractor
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
}

// readAgain takes the place of an input's extractor when its failure may pass. No extractor has this name, so the next run reads it.
const readAgain = ""

type loader struct {
	*Run
	LoadOptions
	Loaded
	stored          map[string]*stored
	readings        map[string]reading // what read each stored paper, by its hash
	current         map[string]bool    // hashes whose facts needed no new reading when the run began
	present         map[string]bool    // hashes under the paths
	sources, inputs []any              // waiting to be written
	changed         bool
	writing         background
}

// Load stores the facts of new and changed files, and brings the graph in line with them.
func (r *Run) Load(ctx context.Context, o LoadOptions) (*Loaded, error) {
	if _, _, err := r.config.corrections(); err != nil { // found later, it would leave the graph unfinished
		return nil, err
	}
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
	l := &loader{Run: r, LoadOptions: o, stored: map[string]*stored{}, readings: map[string]reading{}, current: map[string]bool{}, present: map[string]bool{}}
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
	if err := l.readFiles(ctx, l.unread(listing)); err != nil {
		return nil, err
	}
	if err := l.forget(ctx, listing); err != nil {
		return nil, err
	}
	r.record("read", l.Read)
	r.record("skipped", len(l.Skipped))
	loaded := l.Loaded // a copy, so that the rest of l can be freed
	return &loaded, r.link(ctx)
}

// survey reads what is stored, and refuses a folder that looks unmounted.
func (l *loader) survey(ctx context.Context, listing *input.Listing) error {
	inputs, err := l.DB.inputs(ctx)
	if err != nil {
		return err
	}
	for _, s := range inputs {
		l.stored[s.Path] = s
	}
	for _, root := range listing.Roots {
		if !slices.ContainsFunc(listing.Files, func(f input.File) bool { return input.Within(f.Path, root) }) &&
			slices.ContainsFunc(inputs, func(s *stored) bool { return input.Within(s.Path, root) }) {
			return fmt.Errorf("%s held papers and is now empty. Is it mounted? Nothing was changed; `markergraph remove` takes papers out", root)
		}
	}
	if len(listing.Files)+len(listing.Skipped) == 0 {
		return listing.Empty()
	}
	l.PassedOver = listing.PassedOver
	for _, s := range listing.Skipped {
		l.skip(s)
	}
	return l.each(ctx, "facts/versions", nil, func(r []any) {
		hash, held := r[0].(string), reading{extractor: r[1].(string), reader: r[2].(string)}
		l.readings[hash], l.current[hash] = held, l.Extractor.Current(held.extractor, held.reader)
	})
}

func (l *loader) skip(s Skip) {
	l.Logf("Skipped %s: %s", s.File, s.Reason)
	l.Skipped = append(l.Skipped, s)
}

// upToDate reports whether reading a file of this content again would give nothing new.
func (l *loader) upToDate(s *stored) bool {
	if s == nil || s.Extractor == readAgain {
		return false
	}
	sameReading := s.Extractor == l.Extractor.ID() || s.HoldsFacts() && len(s.Skipped) == 0 // facts need no extractor
	return sameReading && !slices.ContainsFunc(s.Hashes, func(hash string) bool {
		_, held := l.readings[hash]
		return !held
	})
}

// unread returns the files that must be read. One that was moved or touched is known by its hash.
func (l *loader) unread(listing *input.Listing) (files []input.File) {
	byHash, sizes := map[string]*stored{}, map[int64]bool{}
	for _, s := range l.stored {
		byHash[s.Hash], sizes[s.Size] = s, true
	}
	for _, f := range listing.Files {
		s := l.stored[f.Path]
		if (s == nil || s.File != f) && sizes[f.Size] {
			if hash, err := f.Hash(); err == nil && l.upToDate(byHash[hash]) && (len(byHash[hash].Skipped) == 0 || s != nil && s.Hash == hash) {
				if s == nil || s.Hash != hash {
					s = byHash[hash]
				}
				s = s.movedTo(f)
				l.keep(s)
			}
		}
		if !l.upToDate(s) || s.File != f {
			files = append(files, f)
			continue
		}
		l.Unchanged, l.SkippedBefore = l.Unchanged+len(s.Hashes), l.SkippedBefore+len(s.Skipped)
		for _, hash := range s.Hashes {
			l.present[hash] = true
		}
	}
	// Facts that the user brings come last, so that they are what stays where a paper comes both ways.
	var papers, facts []input.File
	for _, f := range files {
		if f.HoldsFacts() {
			facts = append(facts, f)
		} else {
			papers = append(papers, f)
		}
	}
	return append(papers, facts...)
}

func (s stored) movedTo(f input.File) *stored {
	s.Names = slices.Clone(s.Names)
	for i, name := range s.Names {
		if rest, inside := strings.CutPrefix(name, s.Path); inside {
			s.Names[i] = f.Path + rest
		}
	}
	s.File = f
	return &s
}

func (l *loader) keep(s *stored) {
	old := l.stored[s.Path]
	l.changed = l.changed || old == nil || !slices.Equal(old.Hashes, s.Hashes) || !slices.Equal(old.Names, s.Names) || !slices.Equal(old.Skipped, s.Skipped)
	l.stored[s.Path], l.inputs = s, append(l.inputs, s.row())
}

func (l *loader) flush(ctx context.Context) error {
	if len(l.sources)+len(l.inputs) == 0 {
		return nil
	}
	statements := []statement{{"facts/store", store.Params{"sources": l.sources, "inputs": l.inputs}}}
	if l.changed {
		statements = append(statements, set(store.Params{"stale": true}))
	}
	l.sources, l.inputs = nil, nil
	return l.writing.start(func() error { return l.commit(ctx, statements...) })
}

func (l *loader) readFiles(ctx context.Context, files []input.File) error {
	step := l.log.Start("Reading", input.Size(files), true)
	defer step.End()
	reader := input.Reader{Extract: l.Extractor.Read, Workers: l.Extractor.Concurrency(), Known: func(hash string) bool { return l.current[hash] }, Progress: step.Add}
	s := &stored{Extractor: l.Extractor.ID()}
	err := reader.Read(ctx, files, func(r input.Result) error {
		old := l.stored[r.From.Path]
		switch {
		case r.Last:
			l.finish(s, old, r.From)
			s = &stored{Extractor: l.Extractor.ID()}
		case r.Skip != nil:
			s.Skipped, s.Reasons = append(s.Skipped, r.Skip.File), append(s.Reasons, r.Skip.Reason)
			if r.Retry {
				s.Extractor = readAgain
			}
			if old != nil && slices.Contains(old.Skipped, r.Skip.File) && (old.File == *r.From || r.Skip.File != old.Path) {
				l.SkippedBefore++
			} else {
				l.skip(*r.Skip)
			}
		case r.Paper == nil || !l.improves(r.Paper):
			s.add(r.Name, r.Hash)
			l.Unchanged++
		default:
			s.add(r.Name, r.Hash)
			l.sources, l.changed = append(l.sources, sourceRow(r.Paper)), true
			l.readings[r.Hash] = readingOf(r.Paper)
			l.Read++
		}
		if len(l.sources) < 50 && len(l.inputs) < 2000 {
			return nil
		}
		return l.flush(ctx)
	})
	if err == nil {
		err = l.flush(ctx)
	}
	return cmp.Or(l.writing.Wait(), err)
}

// finish completes an input. What has become unreadable keeps its old facts.
func (l *loader) finish(s, old *stored, f *input.File) {
	s.File = *f
	var err error
	if len(s.Names) == 1 && s.Names[0] == f.Path {
		s.Hash = s.Hashes[0]
	} else if s.Hash, err = f.Hash(); err != nil {
		s.Extractor = readAgain // it may open next time, with no change to its size or date
	}
	if old != nil && len(s.Skipped) > 0 {
		whole, read := slices.Contains(s.Skipped, f.Path) || f.HoldsFacts(), map[string]bool{}
		for _, name := range s.Names {
			read[name] = true
		}
		for i, name := range old.Names {
			if !read[name] && (whole || slices.Contains(s.Skipped, name)) {
				s.add(name, old.Hashes[i])
			}
		}
	}
	for _, hash := range s.Hashes {
		l.present[hash] = true
	}
	l.keep(s)
}

// forget drops the inputs that have moved and, if asked to, those that have vanished.
func (l *loader) forget(ctx context.Context, listing *input.Listing) error {
	for _, f := range listing.Files {
		delete(l.stored, f.Path)
	}
	var dropped []any
	for path, s := range l.stored {
		within := slices.ContainsFunc(listing.Roots, func(root string) bool { return input.Within(path, root) })
		moved := !slices.ContainsFunc(s.Hashes, func(hash string) bool { return !l.present[hash] })
		if !within && (!moved || len(s.Hashes) == 0) {
			continue
		}
		if _, err := os.Stat(disk.Path(path)); !errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if !moved {
			l.Vanished = append(l.Vanished, path)
		}
		if moved || l.Prune {
			dropped = append(dropped, path)
		}
	}
	if slices.Sort(l.Vanished); len(dropped) == 0 {
		return nil
	}
	return l.commit(ctx, statement{"facts/drop_inputs", store.Params{"paths": dropped}}, set(store.Params{"stale": true}))
}
