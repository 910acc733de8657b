package collect

import (
	"path/filepath"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/biblio/metadata"
	"github.com/markergraph/markergraph/internal/biblio/person"
	"github.com/markergraph/markergraph/internal/biblio/title"
)

// held finds the papers that the user has, or has removed, by all that identifies them.
type held map[identifier]holding

type identifier struct{ kind, value string }

type holding struct {
	graph.Holding
	status Status // what a request for it comes to
}

// outdatedBy takes a paper of unknown version, such as the publisher's, for the newest.
func (h holding) outdatedBy(version int) bool {
	return h.status != Removed && h.Version > 0 && version > h.Version
}

// identifiers lists the surest first. A title counts only with its first author.
func identifiers(h graph.Holding) (all []identifier) {
	for _, id := range []identifier{{kind: "arxiv", value: h.ArXiv}, {kind: "doi", value: h.DOI}} {
		if id.value != "" {
			all = append(all, id)
		}
	}
	for _, file := range h.Files {
		all = append(all, identifier{kind: "file", value: filepath.Base(file)})
	}
	if key := title.Key(h.Title); key != "" && len(h.Authors) > 0 {
		all = append(all, identifier{kind: "title", value: key + " " + person.Surname(h.Authors[0])})
	}
	return all
}

// add keeps what is there, unless the paper is a newer version of it.
func (all held) add(h graph.Holding, status Status) {
	for _, id := range identifiers(h) {
		if old, found := all[id]; !found || old.outdatedBy(h.Version) {
			all[id] = holding{Holding: h, status: status}
		}
	}
}

func (all held) find(h graph.Holding) (holding, bool) {
	for _, id := range identifiers(h) {
		if old, found := all[id]; found && (old.ArXiv == "" || h.ArXiv == "" || old.ArXiv == h.ArXiv) {
			return old, true
		}
	}
	return holding{}, false
}

func holdingOf(d metadata.Download, f Folder) graph.Holding {
	row, _ := d.Row()
	return graph.Holding{
		Title: row.Title, Authors: row.Authors, DOI: row.DOI, ArXiv: d.ArXiv, Version: d.Version, Files: []string{f.path(d.File)},
	}
}
