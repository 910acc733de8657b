package graph

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/metadata"
)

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
		s.Metadata = slices.DeleteFunc(s.Metadata, func(old *metadata.File) bool { return old.Path == f.Path })
		s.Metadata = append(s.Metadata, &metadata.File{Path: f.Path, Rows: f.Rows})
	}
	slices.SortStableFunc(s.Metadata, downloadsFirst)
	metadata.NameRows(s.Metadata)
	if reflect.DeepEqual(before, s.Metadata) {
		return nil
	}
	return r.conn().Commit(ctx, s.store())
}

// downloadsFirst gives the files of downloads an order that passing them again does not change, which would link the graph anew.
func downloadsFirst(a, b *metadata.File) int {
	order := func(f *metadata.File) string {
		if metadata.IsDownloads(f.Path) {
			return "0" + f.Path
		}
		return "1"
	}
	return strings.Compare(order(a), order(b))
}

// ForgetMetadata drops the rows that came from metadata files, which need not exist any more. A file is named by
// its path or, if only one has it, by its name. If a name fits none, nothing is forgotten.
func (r *Run) ForgetMetadata(ctx context.Context, files []string) error {
	s, err := r.settings(ctx)
	if err != nil {
		return err
	}
	var forgotten []string
	for _, file := range files {
		path, err := s.remembered(file)
		if err != nil {
			return err
		}
		forgotten = append(forgotten, path)
	}
	s.Metadata = slices.DeleteFunc(s.Metadata, func(f *metadata.File) bool { return slices.Contains(forgotten, f.Path) })
	metadata.NameRows(s.Metadata)
	return r.change(ctx, s)
}

// remembered returns the path of the metadata file that the user means.
func (s *settings) remembered(file string) (string, error) {
	path, err := filepath.Abs(file)
	if err != nil {
		return "", err
	}
	var all, named []string
	for _, f := range s.Metadata {
		if f.Path == path {
			return path, nil
		}
		all = append(all, f.Path)
		if strings.HasSuffix(f.Path, string(filepath.Separator)+filepath.Clean(file)) {
			named = append(named, f.Path)
		}
	}
	switch {
	case len(named) == 1:
		return named[0], nil
	case len(named) > 1:
		return "", fmt.Errorf("%q fits several metadata files; give one of %q", file, named)
	case len(all) == 0:
		return "", fmt.Errorf("cannot forget %q: no metadata file is remembered", file)
	}
	return "", fmt.Errorf("cannot forget %q: the remembered metadata files are %q", file, all)
}

func (s *settings) metadataWarnings() (messages []string) {
	for _, f := range s.Metadata {
		if metadata.IsDownloads(f.Path) {
			continue
		}
		if _, err := os.Stat(f.Path); errors.Is(err, fs.ErrNotExist) {
			const advice = "`markergraph remove --metadata FILE` forgets it"
			messages = append(messages, fmt.Sprintf("%q has vanished, but its metadata still counts; %s", f.Path, advice))
		}
		if at := slices.IndexFunc(f.Rows, metadata.Row.Garbled); at >= 0 {
			messages = append(messages, f.Rows[at].Where+": some letters are lost; mend the file, save it as UTF-8 and pass it again")
		}
	}
	return messages
}
