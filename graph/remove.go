package graph

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/biblio/shelf"
	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/files/input"
	"github.com/markergraph/markergraph/internal/neo"
)

// paperFiles are all files of one paper: its versions, and their copies.
type paperFiles []removal

// under reports whether the words are the path of one of the files, or of a folder or archive that holds it.
func (files paperFiles) under(words string) bool {
	path, _ := filepath.Abs(disk.Path(words))
	return slices.ContainsFunc(files, func(f removal) bool { return input.Within(f.File, disk.Name(path)) })
}

// named returns all that names the paper.
func (files paperFiles) named() shelf.Paper {
	p := shelf.Paper{ID: files[0].paper(), Title: files[0].Title}
	for _, id := range files[0].IDs {
		if strings.HasPrefix(id, "10.") {
			p.DOI = id
		} else if id != p.ID {
			p.ArXiv = id
		}
	}
	for _, f := range files {
		p.Files, p.Hashes = append(p.Files, f.File), append(p.Hashes, f.Hash)
	}
	return p
}

// choose returns the papers that the user names. Only a path may name several. The state, "loaded" or "removed", is for messages.
func choose(papers []paperFiles, state string, given []string) (chosen []paperFiles, err error) {
	named, taken := make([]shelf.Paper, len(papers)), map[int]bool{}
	for i, files := range papers {
		named[i] = files.named()
	}
	for _, words := range given {
		var found []int
		for i, files := range papers {
			if words != "" && files.under(words) {
				found = append(found, i)
			}
		}
		if len(found) == 0 {
			only, err := shelf.Only(shelf.ParseArgument(words), state, slices.All(named))
			if err != nil {
				return nil, fmt.Errorf("%w. Nothing was changed", err)
			}
			found = []int{only}
		}
		for _, i := range found {
			if !taken[i] {
				chosen, taken[i] = append(chosen, papers[i]), true
			}
		}
	}
	return chosen, nil
}

// Remove takes papers out, with all their versions, and keeps them out of later loads. A paper is named
// by its file, folder, title, id, DOI or arXiv id. It returns their titles. If a name fits none, nothing is removed.
func (r *Run) Remove(ctx context.Context, papers []string) (titles []string, err error) {
	if err := r.linkStored(ctx); err != nil {
		return nil, err
	}
	s, err := r.settings(ctx)
	if err != nil {
		return nil, err
	}
	loaded, err := r.loadedPapers(ctx)
	if err != nil {
		return nil, err
	}
	others, err := r.notPapers(ctx, s)
	if err != nil {
		return nil, err
	}
	chosen, err := choose(append(loaded, others...), "loaded", papers)
	if err != nil {
		return nil, err
	}
	before := len(s.Removed)
	for _, files := range chosen {
		titles, s.Removed = append(titles, files[0].Title), append(s.Removed, files...)
	}
	if err := r.identify(ctx, s.Removed[before:]); err != nil {
		return nil, err
	}
	return titles, r.change(ctx, s)
}

// identify gives removals the identities of their files.
func (db *DB) identify(ctx context.Context, removed []removal) error {
	hashes := make([]string, len(removed))
	for i, gone := range removed {
		hashes[i] = gone.Hash
	}
	identities, err := db.identities(ctx, hashes)
	for i, gone := range removed {
		removed[i].Identity = append([]string{}, identities[gone.Hash]...)
	}
	return err
}

// notPapers returns the files that stay out because they do not look like papers.
func (db *DB) notPapers(ctx context.Context, s *settings) (files []paperFiles, err error) {
	a, err := db.admit(ctx, s)
	for _, f := range a.notPapers {
		files = append(files, paperFiles{{Hash: f.hash, File: f.File, Title: filepath.Base(f.File)}})
	}
	return files, err
}

// vouch counts as papers the files that do not look it, if they are named one by one. It returns their names, and the other words.
func (db *DB) vouch(ctx context.Context, s *settings, given []string) (titles, rest []string, err error) {
	others, err := db.notPapers(ctx, s)
	for _, words := range given {
		path, _ := filepath.Abs(disk.Path(words))
		at := slices.IndexFunc(others, func(f paperFiles) bool { return f[0].File == disk.Name(path) })
		if at < 0 {
			name := shelf.ParseArgument(words)
			at = slices.IndexFunc(others, func(f paperFiles) bool { return name.Fits(f.named()) })
		}
		if at < 0 {
			rest = append(rest, words)
			continue
		}
		titles, s.Papers = append(titles, others[at][0].Title), append(s.Papers, others[at][0].Hash)
	}
	return titles, rest, err
}

// Readmit undoes Remove. It also lets in a file that was left out because it does not look like a paper.
func (r *Run) Readmit(ctx context.Context, papers []string) (titles []string, err error) {
	s, err := r.settings(ctx)
	if err != nil {
		return nil, err
	}
	if titles, papers, err = r.vouch(ctx, s, papers); err != nil {
		return nil, err
	}
	chosen, err := choose(byPaper(s.Removed), "removed", papers)
	if err != nil {
		return nil, err
	}
	readmitted := map[string]bool{}
	for _, files := range chosen {
		titles, readmitted[files[0].paper()] = append(titles, files[0].Title), true
	}
	s.Removed = slices.DeleteFunc(s.Removed, func(gone removal) bool { return readmitted[gone.paper()] })
	return titles, r.change(ctx, s)
}

// paper returns the id that the file's paper had when it was removed.
func (gone removal) paper() string {
	if len(gone.IDs) == 0 {
		return gone.Hash
	}
	return gone.IDs[0]
}

func byPaper(removed []removal) (papers []paperFiles) {
	place := map[string]int{}
	for _, gone := range removed {
		at, found := place[gone.paper()]
		if !found {
			at = len(papers)
			papers, place[gone.paper()] = append(papers, nil), at
		}
		papers[at] = append(papers[at], gone)
	}
	return papers
}

// loadedPapers returns the files of each paper in the graph.
func (db *DB) loadedPapers(ctx context.Context) (papers []paperFiles, err error) {
	inputs, err := db.inputs(ctx)
	if err != nil {
		return nil, err
	}
	copies := map[string][]string{}
	for _, s := range inputs {
		for i, hash := range s.Hashes {
			copies[hash] = append(copies[hash], s.name(i))
		}
	}
	type paper struct {
		Title       string
		Hashes, IDs []string
	}
	err = neo.Each(ctx, db.conn(), "facts/papers", nil, func(p paper) {
		var files paperFiles
		for _, hash := range p.Hashes {
			for _, file := range copies[hash] {
				files = append(files, removal{Hash: hash, File: file, Title: p.Title, IDs: p.IDs})
			}
		}
		papers = append(papers, files)
	})
	return papers, err
}
