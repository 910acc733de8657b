package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/urfave/cli/v2"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/files/disk"
)

// readers are the user's choice of what reads papers. An empty field stands for the built-in one.
type readers struct {
	Grobid string `json:"grobid,omitempty"`
	Model  string `json:"model,omitempty"`
}

// readersFile keeps the choice in the workspace. It is not in the database, so that no backup can make a machine send its PDFs anywhere.
func readersFile(c *cli.Context) string { return filepath.Join(workspace(c).Dir, "readers.json") }

func readerFlags() []cli.Flag {
	return []cli.Flag{
		modelFlag(),
		&cli.StringFlag{Name: "grobid", EnvVars: []string{"GROBID_URL"}, Usage: "have the GROBID server at `URL` read PDFs, or none"},
	}
}

// overriddenBy returns the choice with what the flags say.
func (r readers) overriddenBy(c *cli.Context) readers {
	choose := func(flag, otherwise string) string {
		if c.String(flag) == none {
			return ""
		}
		return cmp.Or(c.String(flag), otherwise)
	}
	return readers{Grobid: choose("grobid", r.Grobid), Model: choose("model", r.Model)}
}

func (r readers) extractor() (*extract.Extractor, error) {
	return extract.New(extract.Options{Model: disk.Path(r.Model), Grobid: r.Grobid})
}

// newExtractor goes by the flags alone, for the commands that have no workspace.
func newExtractor(c *cli.Context) (*extract.Extractor, error) {
	return readers{}.overriddenBy(c).extractor()
}

// workspaceReaders returns the workspace's choice with what the flags say, and announces what it has remembered.
func workspaceReaders(c *cli.Context) (r readers, err error) {
	data, err := os.ReadFile(readersFile(c))
	if err == nil {
		err = json.Unmarshal(data, &r)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return r, fmt.Errorf("cannot read the workspace's %s: %w", readersFile(c), err)
	}
	if server, err := url.Parse(r.Grobid); err == nil && r.Grobid != "" && c.String("grobid") == "" {
		logOf(c).Printf("GROBID at %s reads the PDFs, as before; --grobid none takes that back.", server.Redacted())
	}
	if r.Model != "" && c.String("model") == "" {
		logOf(c).Printf("The model is %s, as before; --model none takes that back.", r.Model)
	}
	return r.overriddenBy(c), nil
}

// remember stores the choice for later runs, which may start in another folder.
func (r readers) remember(c *cli.Context) error {
	file := readersFile(c)
	if r == (readers{}) {
		return os.RemoveAll(file)
	}
	if r.Model != "" {
		path, err := filepath.Abs(disk.Path(r.Model))
		if err != nil {
			return err
		}
		r.Model = disk.Name(path)
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		return err
	}
	return disk.Stream(file, 0o600, func(w io.Writer) error { return json.NewEncoder(w).Encode(r) }) // the URL may hold a password
}

// readingGarbagePercent holds while papers are read. Most of the memory is then the models' numbers, which cost the collector nothing,
// and the usual share would let twice as much garbage lie beside them.
const readingGarbagePercent = 50

// collectSooner sets that share unless the user has set one, and returns what undoes it.
func collectSooner() (undo func()) {
	if os.Getenv("GOGC") != "" {
		return func() {}
	}
	before := debug.SetGCPercent(readingGarbagePercent)
	return func() { debug.SetGCPercent(before) }
}
