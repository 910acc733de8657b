package graph

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"

	"github.com/klauspost/compress/zstd"

	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/neo"
)

// backupFormat rises with extract.Format too, so that an older release says why it cannot restore the file.
const backupFormat = 3

// A backup is JSON lines, compressed with Zstandard: this header, then each paper as extract writes it.
type backupHeader struct {
	Format   int        `json:"markergraph_backup"`
	Papers   int        `json:"papers"`
	Analysis string     `json:"analysis"`
	Settings *settings  `json:"settings"`
	Inputs   []*stored  `json:"inputs"`
	Searches []Search   `json:"searches,omitempty"`
	Added    neo.Params `json:"added,omitempty"` // when each paper was, by its hash
}

// Backup writes the facts and all that the user has told us; the rest follows from them. It returns the number of papers.
// The graph stays as it is, even if the workspace's corrections, which the backup takes, are newer.
func (r *Run) Backup(ctx context.Context, file string) (int, error) {
	h, err := r.backupHeader(ctx)
	if err != nil {
		return 0, err
	}
	hashes := slices.Sorted(maps.Keys(fileNames(h.Inputs)))
	h.Papers = len(hashes)
	return h.Papers, disk.Stream(file, 0o600, func(w io.Writer) error {
		packed, err := zstd.NewWriter(w)
		if err != nil {
			return err
		}
		return errors.Join(r.writeBackup(ctx, json.NewEncoder(packed), h, hashes), packed.Close())
	})
}

func (r *Run) backupHeader(ctx context.Context) (h backupHeader, err error) {
	state, err := r.conn().State(ctx)
	if err != nil {
		return h, err
	}
	h = backupHeader{Format: backupFormat, Analysis: state.Analysis}
	if h.Inputs, err = r.inputs(ctx); err != nil {
		return h, err
	}
	if h.Searches, err = r.Searches(ctx); err != nil {
		return h, err
	}
	type dated struct{ Hash, Added string }
	h.Added = neo.Params{}
	if err := neo.Each(ctx, r.conn(), "history/dates", nil, func(d dated) { h.Added[d.Hash] = d.Added }); err != nil {
		return h, err
	}
	if h.Settings, err = r.settings(ctx); err != nil {
		return h, err
	}
	corrections, found, err := r.corrections()
	if found {
		h.Settings.Corrections = corrections
	}
	return h, err
}

func (r *Run) writeBackup(ctx context.Context, lines *json.Encoder, h backupHeader, hashes []string) error {
	if err := lines.Encode(h); err != nil {
		return err
	}
	for chunk := range slices.Chunk(hashes, sourcesAtOnce) {
		papers, err := r.facts(ctx, chunk)
		if err != nil {
			return err
		}
		for _, p := range papers {
			if err := lines.Encode(p); err != nil {
				return err
			}
		}
	}
	return nil
}
