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
	var queries bytes.Buffer
	archive := zip.NewWriter(&queries)
	saved, err := fs.Sub(files, "browser")
	return errors.Join(err, archive.AddFS(saved), archive.Close(), os.MkdirAll(dir, 0o700),
		os.WriteFile(filepath.Join(dir, "queries.zip"), queries.Bytes(), 0o644), os.WriteFile(filepath.Join(dir, "markergraph.grass"), style, 0o644))
}
