package graph

import (
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/markergraph/markergraph/internal/biblio/metadata"
)

// corrections returns the text of the workspace's corrections, and whether it has that file.
func (c Config) corrections() (text string, found bool, err error) {
	text, err = metadata.Text(filepath.Join(c.Dir, CorrectionsFile))
	if errors.Is(err, fs.ErrNotExist) {
		return "", false, nil
	}
	return text, err == nil, err
}
