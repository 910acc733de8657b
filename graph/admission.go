package graph

import (
	"cmp"
	"context"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/neo"
	"github.com/markergraph/markergraph/internal/text/names"
)

// admission says which of the stored facts go into the graph, and why the others do not.
type admission struct {
	files     map[string]string  // the name of each admitted file, by its hash
	readings  map[string]reading // of all stored facts, by hash
	removed   []string           // the hashes that the user keeps out
	notPapers []notAPaper        // by name
	unused    []string           // the hashes that no input holds
}

// notAPaper is a file such as slides or an invoice. In the graph it would count in every share.
type notAPaper struct {
	Skip
	hash string
}

func (db *DB) admit(ctx context.Context, s *settings) (a admission, err error) {
	inputs, err := db.inputs(ctx)
	if err != nil {
		return a, err
	}
	readings, err := db.readings(ctx)
	if err != nil {
		return a, err
	}
	barred, err := db.bar(ctx, inputs, s.Removed)
	if err != nil {
		return a, err
	}
	all := fileNames(inputs)
	a.files, a.readings = fileNamesExcept(inputs, barred), readings
	for hash, r := range readings {
		switch name := a.files[hash]; {
		case all[hash] == "":
			a.unused = append(a.unused, hash)
		case name == "":
			a.removed = append(a.removed, hash)
		case r.notAPaper != "" && !slices.Contains(s.Papers, hash):
			a.notPapers = append(a.notPapers, notAPaper{Skip: Skip{File: name, Reason: r.notAPaper}, hash: hash})
			delete(a.files, hash)
		}
	}
	slices.SortFunc(a.notPapers, func(x, y notAPaper) int { return cmp.Or(cmp.Compare(x.File, y.File), cmp.Compare(x.hash, y.hash)) })
	return a, nil
}

// bar returns the test of whether a removal keeps a file out: one with the same content, or the same paper saved anew under the same name.
func (db *DB) bar(ctx context.Context, inputs []*stored, removed []removal) (func(name, hash string) bool, error) {
	byHash, byName := map[string]bool{}, map[string][]removal{}
	for _, gone := range removed {
		byHash[gone.Hash], byName[gone.File] = true, append(byName[gone.File], gone)
	}
	savedAnew := fileNamesExcept(inputs, func(name, hash string) bool { return byHash[hash] || byName[name] == nil })
	identities, err := db.identities(ctx, slices.Collect(maps.Keys(savedAnew)))
	return func(name, hash string) bool {
		samePaper := func(gone removal) bool { return slices.ContainsFunc(identities[hash], gone.has) }
		return byHash[hash] || slices.ContainsFunc(byName[name], samePaper)
	}, err
}

// identityOf lists what a file's versions have in common, and no other paper has: its title with its first author, and its ids.
func identityOf(p *extract.Paper) []string {
	identity := []string{string(p.DOI), string(p.ArXiv)}
	if title := names.Fold(p.Title); title != "" {
		identity = append(identity, title+" "+person.Surname(cmp.Or(p.Authors...)))
	}
	return slices.DeleteFunc(identity, func(part string) bool { return part == "" })
}

// has reports whether a part of some file's identity is the removed paper's too.
func (gone removal) has(part string) bool {
	if gone.Identity == nil { // removed by a release before facts format 3
		return slices.Contains(gone.IDs, part) || strings.HasPrefix(part, names.Fold(gone.Title)+" ")
	}
	return slices.Contains(gone.Identity, part)
}

// identities returns those of some stored files, by their hashes.
func (db *DB) identities(ctx context.Context, hashes []string) (map[string][]string, error) {
	type row struct {
		Hash     string
		Identity []string
	}
	all := map[string][]string{}
	return all, neo.Each(ctx, db.conn(), "facts/identities", neo.Params{"hashes": hashes}, func(r row) { all[r.Hash] = r.Identity })
}

// fileNames gives each hash one name. Of copies, the first in the alphabet counts.
func fileNames(inputs []*stored) map[string]string {
	return fileNamesExcept(inputs, func(string, string) bool { return false })
}

func fileNamesExcept(inputs []*stored, except func(name, hash string) bool) map[string]string {
	files := map[string]string{}
	for _, s := range inputs {
		for i, hash := range s.Hashes {
			old, name := files[hash], s.name(i)
			earlier := cmp.Or(cmp.Compare(filepath.Base(name), filepath.Base(old)), cmp.Compare(name, old)) < 0
			if (old == "" || earlier) && !except(name, hash) {
				files[hash] = name
			}
		}
	}
	return files
}
