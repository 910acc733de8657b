package graph

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/klauspost/compress/zstd"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/store"
)

const backupFormat = 1

// A backup is JSON lines, compressed with Zstandard: this header, then each paper as extract writes it.
type backupHeader struct {
	Format   int       `json:"markergraph_backup"`
	Papers   int       `json:"papers"`
	Analysis string    `json:"analysis"`
	Settings *settings `json:"settings"`
	Inputs   []*stored `json:"inputs"`
}

// Backup writes the facts and all that the user has told us; the rest follows from them. It returns the number of papers.
// The graph stays as it is, even if the workspace's corrections, which the backup takes, are newer.
func (r *Run) Backup(ctx context.Context, file string) (int, error) {
	h := backupHeader{Format: backupFormat}
	var errs [3]error
	h.Analysis, errs[0] = r.analysis(ctx)
	h.Settings, errs[1] = r.settings(ctx)
	h.Inputs, errs[2] = r.inputs(ctx)
	if err := errors.Join(errs[:]...); err != nil {
		return 0, err
	}
	corrections, found, err := r.config.corrections()
	if err != nil {
		return 0, err
	}
	if found {
		h.Settings.Corrections = corrections
	}
	hashes := slices.Sorted(maps.Keys(fileNames(h.Inputs, nil)))
	h.Papers = len(hashes)
	return h.Papers, disk.Stream(file, 0o600, func(w io.Writer) error {
		packed, err := zstd.NewWriter(w)
		if err != nil {
			return err
		}
		lines := json.NewEncoder(packed)
		err = lines.Encode(h)
		for chunk := range slices.Chunk(hashes, 100) {
			var papers []*extract.Paper
			if err == nil {
				papers, err = r.facts(ctx, chunk)
			}
			for i := 0; i < len(papers) && err == nil; i++ {
				err = lines.Encode(papers[i])
			}
		}
		return errors.Join(err, packed.Close())
	})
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
	lines, damaged := json.NewDecoder(packed), fmt.Errorf("%s is not a markergraph backup, or is cut off or damaged; nothing was restored", file)
	if err = lines.Decode(&h); h.Format > backupFormat {
		return h, fmt.Errorf("%s has backup format %d, from a newer markergraph; upgrade to restore it", file, h.Format)
	}
	if err != nil || h.Format < 1 || h.Settings == nil || slices.ContainsFunc(h.Inputs, func(s *stored) bool { return s == nil || len(s.Names) != len(s.Hashes) }) {
		return h, damaged
	}
	missing := fileNames(h.Inputs, nil)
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

// Restore checks a backup, and then replaces everything with it. It returns the number of papers.
// Corrections in the workspace that differ from the backup's are kept beside them, with the ending ".old".
func (r *Run) Restore(ctx context.Context, file string) (int, error) {
	h, err := readBackup(file, func(*extract.Paper) error { return ctx.Err() })
	if err != nil {
		return 0, err
	}
	var sources, inputs []any
	_, err = readBackup(file, func(p *extract.Paper) (err error) {
		if sources = append(sources, sourceRow(p)); len(sources) == 50 {
			err, sources = r.commit(ctx, statement{"facts/store", store.Params{"sources": sources, "inputs": nil}}, set(store.Params{"stale": true})), nil
		}
		return err
	})
	if err != nil {
		return 0, err
	}
	for _, s := range h.Inputs {
		inputs = append(inputs, s.row())
	}
	corrections := filepath.Join(r.config.Dir, CorrectionsFile)
	if old, err := os.ReadFile(corrections); err == nil && string(old) != h.Settings.Corrections {
		aside := freeName(corrections + ".old")
		if err := os.Rename(corrections, aside); err != nil {
			return 0, err
		}
		r.Logf("The workspace had other corrections; they are now in %s.", aside)
	}
	err = r.commit(ctx, statement{"facts/drop_inputs", store.Params{"paths": nil}}, statement{"facts/store", store.Params{"sources": sources, "inputs": inputs}},
		h.Settings.store(), set(store.Params{"analysis": h.Analysis}))
	if err == nil && h.Settings.Corrections != "" {
		err = errors.Join(os.MkdirAll(r.config.Dir, 0o700), disk.Write(corrections, []byte(h.Settings.Corrections)))
	}
	if err != nil {
		return 0, err
	}
	return h.Papers, r.link(ctx)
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
