package cypher

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

//go:embed browser/markergraph.grass
var style []byte

// WriteBrowserKit writes a style and a zip of saved queries into a folder, to be dropped on Neo4j Browser.
func WriteBrowserKit(dir string) error {
	saved, err := fs.Sub(files, "browser")
	if err != nil {
		return err
	}
	var queries bytes.Buffer
	archive := zip.NewWriter(&queries)
	if err := errors.Join(archive.AddFS(saved), archive.Close()); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(dir, "queries.zip"), queries.Bytes(), 0o644); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "markergraph.grass"), style, 0o644)
}
