package collect

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"github.com/markergraph/markergraph/internal/biblio/metadata"
	"github.com/markergraph/markergraph/internal/files/disk"
)

// Folder is the path of a folder of downloads. Its metadata.DownloadsFile says what they are.
type Folder string

func (f Folder) path(name string) string { return filepath.Join(string(f), name) }

// listed returns all that was ever downloaded into the folder.
func (f Folder) listed() ([]metadata.Download, error) {
	text, err := metadata.Text(f.path(metadata.DownloadsFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	all, err := metadata.ParseDownloads(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.path(metadata.DownloadsFile), err)
	}
	return all, nil
}

// downloads returns those whose files are there.
func (f Folder) downloads() ([]metadata.Download, error) {
	all, err := f.listed()
	return slices.DeleteFunc(all, func(d metadata.Download) bool { return !f.has(d.File) }), err
}

func (f Folder) has(name string) bool {
	info, err := os.Stat(f.path(name))
	return err == nil && info.Mode().IsRegular() && filepath.IsLocal(name)
}

// Paths returns what to load: the downloads and their metadata, but no other file that lies in the folder.
func (f Folder) Paths() (paths []string, err error) {
	all, err := f.downloads()
	if len(all) == 0 {
		return nil, err
	}
	for _, d := range all {
		paths = append(paths, f.path(d.File))
	}
	return append(paths, f.path(metadata.DownloadsFile)), nil
}

// keep writes the metadata first, so that an interruption leaves no PDF without it. A nil PDF is in the folder already.
func (f Folder) keep(ctx context.Context, d metadata.Download, pdf []byte) error {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return err
	}
	lock := flock.New(f.path("." + metadata.DownloadsFile + ".lock"))
	if _, err := lock.TryLockContext(ctx, lockPoll); err != nil {
		return err
	}
	defer lock.Close()
	all, err := f.listed()
	if err != nil {
		return err
	}
	all = append(slices.DeleteFunc(all, func(old metadata.Download) bool { return old.File == d.File }), d)
	slices.SortFunc(all, oldestFirst)
	data, err := json.MarshalIndent(all, "", " ")
	if err == nil {
		err = disk.Write(f.path(metadata.DownloadsFile), append(data, '\n'))
	}
	if err != nil || pdf == nil {
		return err
	}
	return disk.Write(f.path(d.File), pdf)
}

// oldestFirst lets the metadata of a paper's newest version win, in whatever order the versions came.
func oldestFirst(a, b metadata.Download) int {
	if a.Version != b.Version {
		return a.Version - b.Version
	}
	return strings.Compare(a.File, b.File)
}
