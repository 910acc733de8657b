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
	"github.com/markergraph/markergraph/internal/biblio/ident"
)

// idBytes is how much of a hash makes a work's id. Among ten million works, two collide with a chance of three in a million.
const idBytes = 8

// makeWorks takes the joined variants in the order of moreCited, and gives each the work of its tree.
func makeWorks(all []*variant) {
	trees := map[*variant][]*variant{}
	for _, v := range all {
		trees[v.root()] = append(trees[v.root()], v)
	}
	for root, variants := range trees {
		w := newWork(variants)
		for _, f := range root.files {
			w.claims.addOwn(f.Header)
		}
		for _, v := range variants {
			v.work = w
			v.titles, v.claims, v.citers = nil, claims{}, nil // the work has taken what it needs
			v.authors, v.further = "", ""
		}
	}
}

// newWork names a work after its most cited variant.
func newWork(variants []*variant) *Work {
	first := variants[0]
	sum := sha256.Sum256([]byte(first.id))
	w := &Work{
		ID: hex.EncodeToString(sum[:idBytes]), Authors: []string{}, Loaded: onlyCited, testimony: &testimony{}, surnames: first.surnames,
	}
	if first.authors != "" {
		w.Authors = strings.Split(strings.TrimSuffix(first.authors+"\n"+first.further, "\n"), "\n")
	}
	for _, v := range variants {
		w.Title = cmp.Or(w.Title, tally.Top(v.titles).Value)
		w.claims.addAll(v.claims)
	}
	w.Title = plainTitle(w.Title, variants)
	w.Head = titleHead(w.Title)
	return w
}

// arXivVersion is 0 if neither the first page nor the file's name tells it.
func (f *File) arXivVersion() int {
	return cmp.Or(f.Header.Header.ArXivVersion, ident.FromFile(f.Header.File).Version)
}

// markSuperseded marks the files of which a newer arXiv version is loaded.
func markSuperseded(files []*File) {
	newest := map[extract.Optional]int{}
	for _, f := range files {
		if id := f.Header.ArXiv; id != "" && !f.Header.Header.Supplement {
			newest[id] = max(newest[id], f.arXivVersion())
		}
	}
	for _, f := range files {
		f.superseded = f.arXivVersion() != 0 && f.arXivVersion() < newest[f.Header.ArXiv]
	}
}

// better puts a paper before its supplement and the newest version before older ones, which may hold what the authors have corrected.
// Then come GROBID's readings, and the files that say more.
func better(a, b *File) int {
	return cmp.Or(trueFirst(!a.Header.Header.Supplement, !b.Header.Header.Supplement), trueFirst(!a.superseded, !b.superseded),
		trueFirst(a.Header.Reader == extract.ByGrobid, b.Header.Reader == extract.ByGrobid),
		b.Names-a.Names, len(b.cited)-len(a.cited), cmp.Compare(a.Header.Hash, b.Header.Hash))
}

// ByID orders works by their ids.
func ByID(a, b *Work) int { return cmp.Compare(a.ID, b.ID) }

// chooseVersions gives each file its work, and each work its best file with the supplements to it.
// It returns the works that those files are or cite, by id.
func chooseVersions(files []*File) []*Work {
	markSuperseded(files)
	slices.SortFunc(files, better)
	wanted := map[*Work]bool{}
	for _, f := range files {
		w := f.own.work
		f.Work, wanted[w] = w, true
		if w.Loaded == onlyCited {
			w.Loaded = &Loaded{}
		}
		w.Versions = append(w.Versions, f.Header)
		if w.Source != nil && !w.takesSupplement(f) {
			continue
		}
		f.References = make([]*Work, len(f.cited))
		for i, c := range f.cited {
			if c.variant != nil {
				f.References[i], wanted[c.variant.work] = c.variant.work, true
			}
		}
		if w.Source == nil {
			w.Source = f
		} else {
			w.addSupplement(f)
		}
	}
	return slices.SortedFunc(maps.Keys(wanted), ByID)
}
