package main

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/biblio/title"
)

// bibliography is a file's first page and its references, as its reader gave them.
type bibliography struct {
	bib.Entry
	File       string      `json:"file"`
	Reader     string      `json:"reader"`
	References []bib.Entry `json:"references"`
}

// sources are what files say of one work.
type sources struct {
	firstPages []string
	references map[string][]string // the files that give each
}

// sourcesOf searches all stored facts, and not the graph's citations, so that a wrong link hides nothing.
func sourcesOf(ctx context.Context, db *graph.DB, entries []bib.Entry) ([]sources, error) {
	files, err := db.Query(ctx, "MATCH (p:Paper {inCorpus: true}) RETURN p.hashes[0] AS hash ORDER BY hash")
	if err != nil {
		return nil, err
	}
	var hashes []string
	for _, row := range files.Rows {
		hashes = append(hashes, fmt.Sprint(row[0]))
	}
	s := newSearch(entries)
	return s.found, graph.EachFacts(ctx, db, hashes, func(_ string, b bibliography) { s.add(b) })
}

// search gathers the sources of some entries.
type search struct {
	index bib.Index
	found []sources
}

func newSearch(entries []bib.Entry) search {
	s := search{index: bib.Index{}, found: make([]sources, len(entries))}
	for i, e := range entries {
		s.index.Add(e, i)
		s.index[title.Key(e.Title)] = i // even a short title is enough: the entry may have no authors, or a reference the wrong ones
		s.found[i].references = map[string][]string{}
	}
	return s
}

func (s search) find(e bib.Entry) (int, bool) {
	if at, found := s.index[title.Key(e.Title)]; found && e.Title != "" {
		return at, true
	}
	return s.index.Find(e)
}

func (s search) add(b bibliography) {
	from := fmt.Sprintf("%q by %s", filepath.Base(b.File), b.Reader)
	if at, found := s.find(b.Entry); found {
		s.found[at].firstPages = append(s.found[at].firstPages, oneLine(b.Entry)+" <- "+from)
	}
	for _, r := range b.References {
		if at, found := s.find(r); found {
			s.found[at].references[oneLine(r)] = append(s.found[at].references[oneLine(r)], from)
		}
	}
}

// text gives the first pages and the most common references, each with one file that has it.
func (s sources) text(shown int) string {
	var out strings.Builder
	for _, page := range s.firstPages {
		fmt.Fprintf(&out, "   first page: %s\n", page)
	}
	common := slices.SortedFunc(maps.Keys(s.references), func(a, b string) int {
		return cmp.Or(len(s.references[b])-len(s.references[a]), cmp.Compare(a, b))
	})
	for i, r := range common {
		if i == shown {
			fmt.Fprintf(&out, "   and %d rarer ones\n", len(common)-shown)
			break
		}
		fmt.Fprintf(&out, "   %d cite: %s <- %s\n", len(s.references[r]), r, s.references[r][0])
	}
	return out.String()
}

// oneLine gives the fields that an entry has. It is quoted, which keeps control characters from the terminal.
func oneLine(e bib.Entry) string {
	authors := strings.Join(e.Authors, "; ")
	switch {
	case e.EtAl:
		authors += "; and others"
	case e.Cut:
		authors += "; and perhaps others"
	}
	fields := []string{e.Title, authors, e.Venue, fmt.Sprint(e.Year), e.DOI, e.ArXiv}
	return fmt.Sprintf("%q", strings.Join(slices.DeleteFunc(fields, func(field string) bool { return field == "" || field == "0" }), " | "))
}
