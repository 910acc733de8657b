package graph

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/input"
	"github.com/markergraph/markergraph/internal/names"
	"github.com/markergraph/markergraph/internal/table"
)

// refersTo reports whether the user's words name a paper: by its title or an id, or by its file's path, folder or name.
func (gone removal) refersTo(words string) bool {
	path, _ := filepath.Abs(words)
	return words != "" && (slices.Contains(gone.IDs, words) || input.Within(gone.File, path) || strings.HasSuffix(filepath.ToSlash(gone.File), "/"+filepath.ToSlash(words)) ||
		names.Fold(words) != "" && names.Fold(words) == names.Fold(gone.Title))
}

// Remove takes papers out, with all their versions, and keeps them out of later loads. A paper is named
// by its file, folder, title, id, DOI or arXiv id. It returns their titles. If a name fits none, nothing is removed.
func (r *Run) Remove(ctx context.Context, papers []string) (titles []string, err error) {
	if err := r.link(ctx); err != nil {
		return nil, err
	}
	loaded, err := r.versions(ctx)
	if err != nil {
		return nil, err
	}
	s, err := r.settings(ctx)
	if err != nil {
		return nil, err
	}
	for _, words := range papers {
		var found []string
		for _, versions := range loaded {
			if slices.ContainsFunc(versions, func(v removal) bool { return v.refersTo(words) }) {
				found, s.Removed = append(found, versions[0].Title), append(s.Removed, versions...)
			}
		}
		path, _ := filepath.Abs(words)
		if len(found) == 0 {
			return nil, fmt.Errorf("no loaded paper has the file, title or id %q; nothing was removed", words)
		} else if len(found) > 1 && !input.Within(s.Removed[len(s.Removed)-1].File, path) {
			return nil, fmt.Errorf("%q fits %d papers; give a full path or an id. Nothing was removed", words, len(found))
		}
		titles = append(titles, found...)
	}
	if err := r.commit(ctx, s.store()); err != nil {
		return nil, err
	}
	return titles, r.link(ctx)
}

// versions returns the files of each loaded paper.
func (db *DB) versions(ctx context.Context) (papers [][]removal, err error) {
	err = db.each(ctx, "facts/papers", nil, func(row []any) {
		var versions []removal
		ids, hashes := table.Strings(row[3]), table.Strings(row[2])
		for i, file := range table.Strings(row[1]) {
			versions = append(versions, removal{hashes[i], file, row[0].(string), ids})
		}
		papers = append(papers, versions)
	})
	return papers, err
}

// Readmit undoes Remove.
func (r *Run) Readmit(ctx context.Context, papers []string) (titles []string, err error) {
	s, err := r.settings(ctx)
	if err != nil {
		return nil, err
	}
	for _, words := range papers {
		before := len(titles)
		for _, gone := range s.Removed {
			if gone.refersTo(words) {
				titles = append(titles, gone.Title)
			}
		}
		if len(titles) == before {
			return nil, fmt.Errorf("no removed paper has the file, title or id %q", words)
		}
	}
	s.Removed = slices.DeleteFunc(s.Removed, func(gone removal) bool { return slices.Contains(titles, gone.Title) })
	if err := r.commit(ctx, s.store()); err != nil {
		return nil, err
	}
	return slices.Compact(titles), r.link(ctx)
}
