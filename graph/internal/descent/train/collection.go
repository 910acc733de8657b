package main

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"slices"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph/internal/descent"
	"github.com/markergraph/markergraph/graph/internal/markers"
	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/biblio/metadata"
)

// collection is some papers, linked as a workspace would link them.
type collection struct {
	papers   []*extract.Paper // by hash
	files    []*works.File    // of each
	works    []*works.Work
	markers  markers.Result
	isSample bool // a part of another collection
}

// maxLine is the most bytes of one paper's facts.
const maxLine = 1 << 28

func readFacts(path string) (papers []*extract.Paper, err error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	lines := bufio.NewScanner(f)
	lines.Buffer(nil, maxLine)
	for lines.Scan() {
		p, err := extract.ParsePaper(lines.Bytes())
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		p.Tables = nil
		papers = append(papers, p)
	}
	slices.SortFunc(papers, func(a, b *extract.Paper) int { return cmp.Compare(a.Hash, b.Hash) })
	return slices.CompactFunc(papers, func(a, b *extract.Paper) bool { return a.Hash == b.Hash }), lines.Err()
}

func link(papers []*extract.Paper, rows []metadata.Row) *collection {
	c := &collection{papers: papers}
	catalog, collector := works.NewCatalog(), markers.NewCollector()
	for _, p := range papers {
		references := works.Summarise(p)
		file := catalog.Add(references)
		file.Names = collector.Add(file, markers.Summarise(p, references))
		c.files = append(c.files, file)
	}
	collector.Close()
	c.works = catalog.Resolve(rows).Works
	c.markers = collector.Link(c.works, nil)
	return c
}

// read returns a reader that has taken notes on all the papers.
func (c *collection) read(m *descent.Model) *descent.Reader {
	r := descent.NewReader(m)
	for i, p := range c.papers {
		r.Add(c.files[i], r.Read(p))
	}
	return r
}

// The model must serve small collections too, where few origins are loaded. So it also learns from some samples of each large one.
const (
	samplePapers = 200
	sampleCount  = 8
)

func samples(papers []*extract.Paper) (all []*collection) {
	for some := range slices.Chunk(papers, samplePapers) { // in the order of their hashes, so at random
		if len(all) == sampleCount || len(papers) < sampleCount*samplePapers {
			break
		}
		c := link(some, nil)
		c.isSample = true
		all = append(all, c)
	}
	return all
}
