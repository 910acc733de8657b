package graph

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/markergraph/markergraph/internal/files/input"
	"github.com/markergraph/markergraph/internal/neo"
)

// pending is what a load has yet to write.
type pending struct {
	sources, inputs []neo.Params
	stale           bool // the graph no longer follows from the facts
	writing         background
}

// keep has an input written.
func (l *loader) keep(s *stored) {
	old := l.stored[s.Path]
	if old == nil || !slices.Equal(old.Hashes, s.Hashes) || !slices.Equal(old.Names, s.Names) || !slices.Equal(old.Skipped, s.Skipped) {
		l.pending.stale = true
	}
	l.stored[s.Path] = s
	l.pending.inputs = append(l.pending.inputs, s.row())
}

func (l *loader) flush(ctx context.Context) error {
	p := &l.pending
	if len(p.sources)+len(p.inputs) == 0 {
		return nil
	}
	statements := []neo.Statement{storeFacts(p.sources, p.inputs)}
	if p.stale {
		statements = append(statements, markStale())
	}
	p.sources, p.inputs = nil, nil
	return p.writing.start(func() error { return l.conn().Commit(ctx, statements...) })
}

func (l *loader) readFiles(ctx context.Context, files []input.File) error {
	step := l.conn().Log().Start("Reading", input.Size(files), true)
	defer step.End()
	current := map[string]bool{} // a table of their own for the workers, since l.readings changes meanwhile
	for hash, held := range l.readings {
		current[hash] = l.Extractor.Current(held.extractor, held.reader) && !l.again[hash]
	}
	reader := l.reader()
	reader.Progress, reader.Known = step.Add, func(hash string) bool { return current[hash] }
	s := &stored{Extractor: l.Extractor.ID()}
	err := reader.Read(ctx, files, func(r result) error {
		switch {
		case r.Last:
			l.finish(s, r.From)
			s = &stored{Extractor: l.Extractor.ID()}
		case r.Skip != nil:
			l.addSkip(s, r)
		default:
			l.addPaper(s, r)
		}
		if len(l.pending.sources) < sourcesAtOnce && len(l.pending.inputs) < neo.BatchSize {
			return nil
		}
		return l.flush(ctx)
	})
	if err == nil {
		err = l.flush(ctx)
	}
	return cmp.Or(l.pending.writing.Wait(), err)
}

// addSkip notes a failure on its input. One that an earlier run has reported is only counted.
func (l *loader) addSkip(s *stored, r result) {
	s.Skipped = append(s.Skipped, r.Skip.File)
	s.Reasons = append(s.Reasons, r.Skip.Reason)
	if r.Retry {
		s.Extractor = readAgain
	}
	old := l.stored[r.From.Path]
	if old != nil && slices.Contains(old.Skipped, r.Skip.File) && (old.File == *r.From || r.Skip.File != old.Path) {
		l.SkippedBefore++
	} else {
		l.skip(*r.Skip)
	}
}

func (l *loader) addPaper(s *stored, r result) {
	if r.Known {
		s.add(r.Name, r.Hash)
		l.Unchanged++
		return
	}
	p := r.Paper
	s.add(p.file, p.hash)
	if !l.improves(p) {
		l.Unchanged++
		return
	}
	if _, held := l.readings[p.hash]; !held {
		p.row["added"] = l.conn().Began().Format(time.RFC3339)
	}
	l.pending.sources = append(l.pending.sources, p.row)
	l.pending.stale = true
	l.readings[p.hash] = p.reading
	l.Read++
}

// finish completes an input.
func (l *loader) finish(s *stored, f *input.File) {
	s.File = *f
	var err error
	if len(s.Names) == 1 && s.Names[0] == f.Path {
		s.Hash = s.Hashes[0]
	} else if s.Hash, err = f.Hash(); err != nil {
		s.Extractor = readAgain // it may open next time, with no change to its size or date
	}
	if old := l.stored[f.Path]; old != nil && len(s.Skipped) > 0 {
		s.keepUnreadable(old)
	}
	l.markPresent(s)
	l.keep(s)
}

// keepUnreadable gives the papers that have become unreadable their old facts.
func (s *stored) keepUnreadable(old *stored) {
	anyOfThem := slices.Contains(s.Skipped, s.Path) || s.HoldsFacts() // the failure does not say which paper it hit
	read := map[string]bool{}
	for _, name := range s.Names {
		read[name] = true
	}
	for i, name := range old.Names {
		if !read[name] && (anyOfThem || slices.Contains(s.Skipped, name)) {
			s.add(name, old.Hashes[i])
		}
	}
}
