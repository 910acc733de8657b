package graph

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/klauspost/compress/zstd"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/neo"
)

// Restore checks a backup, and then replaces everything with it. It returns the number of papers.
// Corrections in the workspace that differ from the backup's are kept beside them, with the ending ".old".
func (r *Run) Restore(ctx context.Context, file string) (int, error) {
	h, err := readBackup(file, func(*extract.Paper) error { return ctx.Err() })
	if err != nil {
		return 0, err
	}
	var sources, inputs []neo.Params
	_, err = readBackup(file, func(p *extract.Paper) error {
		sources = append(sources, sourceRow(p, digestOf(p)))
		if len(sources) < sourcesAtOnce {
			return nil
		}
		batch := storeFacts(sources, nil)
		sources = nil
		return r.conn().Commit(ctx, batch, markStale())
	})
	if err != nil {
		return 0, err
	}
	for _, s := range h.Inputs {
		inputs = append(inputs, s.row())
	}
	if err := r.setCorrectionsAside(h.Settings.Corrections); err != nil {
		return 0, err
	}
	err = r.conn().Commit(ctx,
		neo.Statement{Name: "facts/drop_inputs", Params: neo.Params{"paths": nil}},
		storeFacts(sources, inputs), h.Settings.store(), storeSearches(h.Searches),
		neo.Statement{Name: "history/put_dates", Params: neo.Params{"added": h.Added}}, neo.Ledger{}.Store(neo.Params{"analysis": h.Analysis}))
	if err == nil && h.Settings.Corrections != "" {
		err = errors.Join(os.MkdirAll(r.conn().Workspace(), 0o700), disk.Write(r.correctionsFile(), []byte(h.Settings.Corrections)))
	}
	if err != nil {
		return 0, err
	}
	return h.Papers, r.Link(ctx)
}

// setCorrectionsAside renames the workspace's corrections, unless they are the restored ones.
func (r *Run) setCorrectionsAside(restored string) error {
	file := r.correctionsFile()
	if old, err := os.ReadFile(file); err == nil && string(old) != restored {
		aside := freeName(file + ".old")
		if err := os.Rename(file, aside); err != nil {
			return err
		}
		r.Logf("The workspace had other corrections; they are now in %s.", aside)
	}
	return nil
}

// freeName numbers a path, if need be, so that it replaces no file.
func freeName(path string) string {
	name := path
	for n := 2; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprint(path, n)
	}
}

func (h backupHeader) sound() bool {
	unsound := func(s *stored) bool { return s == nil || len(s.Names) != len(s.Hashes) }
	return h.Format >= 1 && h.Settings != nil && !slices.ContainsFunc(h.Inputs, unsound)
}

// readBackup passes each paper to use, and fails unless the file is whole.
func readBackup(file string, use func(*extract.Paper) error) (h backupHeader, err error) {
	f, err := os.Open(file)
	if err != nil {
		return h, err
	}
	defer f.Close()
	packed, err := zstd.NewReader(f)
	if err != nil {
		return h, err
	}
	defer packed.Close()
	lines := json.NewDecoder(packed)
	damaged := fmt.Errorf("%s is not a markergraph backup, or is cut off or damaged; nothing was restored", file)
	if err = lines.Decode(&h); h.Format > backupFormat {
		return h, fmt.Errorf("%s has backup format %d, from a newer markergraph; upgrade to restore it", file, h.Format)
	}
	if err != nil || !h.sound() {
		return h, damaged
	}
	missing := fileNames(h.Inputs)
	for range h.Papers {
		var line json.RawMessage
		_ = lines.Decode(&line) // a failure leaves it empty, which the next step refuses
		p, err := extract.ParsePaper(line)
		if err != nil {
			return h, damaged
		}
		delete(missing, p.Hash)
		if err := use(p); err != nil {
			return h, err
		}
	}
	if _, err := lines.Token(); !errors.Is(err, io.EOF) || len(missing) > 0 {
		return h, damaged
	}
	return h, nil
}
