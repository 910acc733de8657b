package graph

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/markergraph/markergraph/internal/metadata"
	"github.com/markergraph/markergraph/internal/store"
)

// CorrectionsFile is the name of the user's corrections in the workspace.
const CorrectionsFile = "corrections.txt"

// settings is what the user has told us. It is stored with the facts, so that a backup holds it.
type settings struct {
	Metadata    []*metadata.File `json:"metadata"` // the latest last
	Corrections string           `json:"corrections"`
	Removed     []removal        `json:"removed"`
}

// removal keeps a paper out, under its content's hash and under its file's name.
type removal struct {
	Hash  string   `json:"hash"`
	File  string   `json:"file"`
	Title string   `json:"title"`
	IDs   []string `json:"ids,omitempty"` // its id, DOI and arXiv id
}

func (db *DB) settings(ctx context.Context) (*settings, error) {
	s := &settings{}
	t, err := db.read(ctx, "facts/settings", nil)
	if err != nil || len(t.Rows) == 0 {
		return s, err
	}
	data, err := unpacker.DecodeAll(t.Rows[0][0].([]byte), nil)
	if err != nil {
		return nil, fmt.Errorf("the stored metadata and corrections are damaged: %w", err)
	}
	return s, json.Unmarshal(data, s)
}

func (s *settings) store() statement { return set(store.Params{"settings": pack(s), "stale": true}) }

// remember stores metadata files. Each replaces the rows that came from its path before.
func (r *Run) remember(ctx context.Context, files []*metadata.File) error {
	if len(files) == 0 {
		return nil
	}
	s, err := r.settings(ctx)
	if err != nil {
		return err
	}
	before := slices.Clone(s.Metadata)
	for _, f := range files {
		s.Metadata = append(slices.DeleteFunc(s.Metadata, func(old *metadata.File) bool { return old.Path == f.Path }), &metadata.File{Path: f.Path, Rows: f.Rows})
	}
	if reflect.DeepEqual(before, s.Metadata) {
		return nil
	}
	return r.commit(ctx, s.store())
}

// readCorrections stores the workspace's corrections. Without that file, the stored ones stay.
func (r *Run) readCorrections(ctx context.Context) error {
	text, err := metadata.Text(filepath.Join(r.config.Dir, CorrectionsFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	s, err := r.settings(ctx)
	if err != nil || s.Corrections == text {
		return err
	}
	s.Corrections = text
	return r.commit(ctx, s.store())
}

// Problems returns the metadata rows and corrections that matched nothing when the graph was last linked.
func (db *DB) Problems(ctx context.Context) ([]string, error) {
	s, err := db.state(ctx)
	return s.problems, err
}
