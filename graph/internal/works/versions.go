package works

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph/internal/tally"
)

// idBytes is how much of a hash makes a work's id. Among ten million works, two collide with a chance of three in a million.
const idBytes = 8

// makeWorks takes the joined variants in the order of moreCited, and gives each the work of its tree.
func makeWorks(all []*variant) {
	trees := map[*variant][]*variant{}
	for _, v := range all {
		trees[v.root()] = append(trees[v.root()], v)
	}
	for _, variants := range trees {
		w := newWork(variants)
		for _, v := range variants {
			v.work = w
			v.titles, v.citedAs, v.doi, v.arxiv = nil, nil, nil, nil // the work has taken what it needs
			v.authors, v.further = "", ""
		}
	}
}

// newWork names a work after its most cited variant, and gives it the identifiers that most references give.
func newWork(variants []*variant) *Work {
	first := variants[0]
	sum := sha256.Sum256([]byte(first.id))
	w := &Work{ID: hex.EncodeToString(sum[:idBytes]), Authors: []string{}, surnames: first.surnames}
	if first.authors != "" {
		w.Authors = strings.Split(strings.TrimSuffix(first.authors+"\n"+first.further, "\n"), "\n")
	}
	var doi, arxiv tally.Of[string]
	for _, v := range variants {
		w.Title = cmp.Or(w.Title, tally.Top(v.titles).Value)
		w.citedAs.AddAll(v.citedAs)
		doi.AddAll(v.doi)
		arxiv.AddAll(v.arxiv)
	}
	w.DOI, w.ArXiv = tally.Top(doi).Value, tally.Top(arxiv).Value
	w.Title = plainTitle(w.Title, variants)
	w.Head = titleHead(w.Title)
	return w
}

// betterRead puts GROBID's readings first, then the files that say more.
func betterRead(a, b *File) int {
	return cmp.Or(trueFirst(a.Header.Reader == extract.ByGrobid, b.Header.Reader == extract.ByGrobid),
		b.Names-a.Names, len(b.cited)-len(a.cited), cmp.Compare(a.Header.Hash, b.Header.Hash))
}

// ByID orders works by their ids.
func ByID(a, b *Work) int { return cmp.Compare(a.ID, b.ID) }

// chooseVersions gives each file its work and each work its best file. It returns the works that those files are or cite, by id.
func chooseVersions(files []*File) []*Work {
	slices.SortFunc(files, betterRead)
	wanted := map[*Work]bool{}
	for _, f := range files {
		f.Work = f.own.work
		f.Work.Versions = append(f.Work.Versions, f.Header)
		if f.Work.Source != nil {
			continue
		}
		f.Work.Source = f
		wanted[f.Work] = true
		f.References = make([]*Work, len(f.cited))
		for i, v := range f.cited {
			if v != nil {
				f.References[i] = v.work
				wanted[v.work] = true
			}
		}
		f.cited = nil
	}
	return slices.SortedFunc(maps.Keys(wanted), ByID)
}
