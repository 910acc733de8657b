package graph_test

import (
	"maps"
	"path/filepath"
	"slices"
)

// This file is the specification that sequences_test.go holds the store to: which files should be in the graph, by the manual's rules.

// content is what a file holds: an edition of a sample paper.
// Editions are versions of one paper: two plain ones, then arXiv's v1 and v2.
type content struct {
	paper, edition int
	damaged        bool
}

// ban is a file that was removed. It keeps out its content and, under its path, every edition of its paper.
type ban struct {
	path    string
	content content
}

// metadataFile is a metadata file as it was when it was passed.
type metadataFile struct{ path, text string }

// model is all that the store should remember.
type model struct {
	files       map[string]content // by path
	bans        []ban
	metadata    []metadataFile // the latest last
	corrections string
	score       string // in the facts that were brought last; empty if none were
}

func (m model) clone() model {
	m.files, m.bans, m.metadata = maps.Clone(m.files), slices.Clone(m.bans), slices.Clone(m.metadata)
	return m
}

// load takes up a folder's files. One that is damaged keeps its old facts. One that is gone stays, unless it has moved or is pruned.
func (m *model) load(folder string, onDisk map[string]content, prune bool) {
	present := map[content]bool{}
	for path, c := range onDisk {
		if filepath.Dir(path) != folder {
			continue
		}
		if !c.damaged {
			m.files[path] = c
		}
		if held, found := m.files[path]; found {
			present[held] = true
		}
	}
	maps.DeleteFunc(m.files, func(path string, c content) bool {
		_, exists := onDisk[path]
		return !exists && (present[c] || prune && filepath.Dir(path) == folder)
	})
}

// admitted returns the files whose papers are in the graph.
func (m *model) admitted() map[string]content {
	files := maps.Clone(m.files)
	for _, b := range m.bans {
		maps.DeleteFunc(files, func(path string, c content) bool {
			return path == b.path && c.paper == b.content.paper || c == b.content
		})
	}
	return files
}

// remove bans every file of a paper.
func (m *model) remove(paper int) {
	admitted := m.admitted()
	for _, path := range slices.Sorted(maps.Keys(admitted)) {
		if admitted[path].paper == paper {
			m.bans = append(m.bans, ban{path: path, content: admitted[path]})
		}
	}
}

// undo lifts the bans of the papers that were removed from a path.
func (m *model) undo(path string) {
	papers := map[int]bool{}
	for _, b := range m.bans {
		papers[b.content.paper] = papers[b.content.paper] || b.path == path
	}
	m.bans = slices.DeleteFunc(m.bans, func(b ban) bool { return papers[b.content.paper] })
}

func (m *model) forget(path string) {
	m.metadata = slices.DeleteFunc(m.metadata, func(f metadataFile) bool { return f.path == path })
}

func (m *model) remember(f metadataFile) {
	m.forget(f.path)
	m.metadata = append(m.metadata, f)
}
