package graph

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/markergraph/markergraph/internal/biblio/metadata"
	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/neo"
)

// CorrectionsFile is the name of the user's corrections in the workspace.
const CorrectionsFile = "corrections.txt"

// settings is what the user has told us. It is stored with the facts, so that a backup holds it.
type settings struct {
	Metadata    []*metadata.File `json:"metadata"` // the latest last
	Corrections string           `json:"corrections"`
	Removed     []removal        `json:"removed"`
	Papers      []string         `json:"papers,omitempty"` // the hashes of files that are papers, though they do not look it
}

// removal keeps a paper out, under its content's hash and, as long as that holds the same paper, under its file's name.
type removal struct {
	Hash  string   `json:"hash"`
	File  string   `json:"file"`
	Title string   `json:"title"`
	IDs   []string `json:"ids,omitempty"` // its id, DOI and arXiv id

	Identity []string `json:"identity"` // see identityOf
}

func (db *DB) settings(ctx context.Context) (*settings, error) {
	s := &settings{}
	packed, err := neo.One[[]byte](ctx, db.conn(), "facts/settings", nil)
	if err != nil || packed == nil {
		return s, err
	}
	data, err := unpacker.DecodeAll(packed, nil)
	if err != nil {
		return nil, fmt.Errorf("the stored metadata and corrections are damaged: %w", err)
	}
	return s, json.Unmarshal(data, s)
}

func (s *settings) store() neo.Statement {
	return neo.SetState(neo.Params{"settings": pack(s), "stale": true})
}

// change stores new settings, and makes the graph follow from them.
func (r *Run) change(ctx context.Context, s *settings) error {
	if _, _, err := r.corrections(); err != nil { // found later, it would leave the graph unfinished
		return err
	}
	if err := r.conn().Commit(ctx, s.store()); err != nil {
		return err
	}
	return r.Link(ctx)
}

// corrections returns the text of the workspace's corrections, and whether it has that file.
func (db *DB) corrections() (text string, found bool, err error) {
	text, err = metadata.Text(db.correctionsFile())
	if errors.Is(err, fs.ErrNotExist) {
		return "", false, nil
	}
	return text, err == nil, err
}

func (db *DB) correctionsFile() string { return filepath.Join(db.conn().Workspace(), CorrectionsFile) }

// readCorrections stores the workspace's corrections. Deleting the file takes them back, unless the server is the user's own:
// that may have got them from another workspace.
func (r *Run) readCorrections(ctx context.Context) error {
	text, found, err := r.corrections()
	if err != nil || !found && !r.conn().Managed() {
		return err
	}
	s, err := r.settings(ctx)
	if err != nil || s.Corrections == text {
		return err
	}
	if !found {
		aside := freeName(r.correctionsFile() + ".old")
		if err := disk.Write(aside, []byte(s.Corrections)); err != nil {
			return err
		}
		r.Logf("%s is gone, so its corrections no longer count. A copy of them is in %s.", CorrectionsFile, aside)
	}
	s.Corrections = text
	return r.conn().Commit(ctx, s.store())
}

// Problems returns the remembered metadata and corrections that have vanished or are garbled, and then the metadata rows and
// corrections that matched nothing, or disagreed, when the graph was last linked.
func (db *DB) Problems(ctx context.Context) ([]string, error) {
	linked, err := db.conn().State(ctx)
	if err != nil {
		return nil, err
	}
	s, err := db.settings(ctx)
	if err != nil {
		return nil, err
	}
	problems := s.metadataWarnings()
	if _, err := os.Stat(db.correctionsFile()); errors.Is(err, fs.ErrNotExist) && s.Corrections != "" {
		const advice = "to take them back, make an empty file of that name and run `markergraph analyze`"
		problems = append(problems, fmt.Sprintf("%q is absent, but the stored corrections still count; %s", db.correctionsFile(), advice))
	}
	return append(problems, linked.Problems...), nil
}
