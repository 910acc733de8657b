package invent

import (
	"bufio"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/segmentio/encoding/json"
	"golang.org/x/sync/errgroup"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/ml/labels"
	"github.com/markergraph/markergraph/internal/text/names"
)

// Grow writes n synthetic papers into dir: copies of the real ones in a file of facts. Each copy renames the rarest
// names and references, as many as keep their number growing by the real data's Heaps' law.
func Grow(t testing.TB, facts string, n int, dir string) {
	var papers []*extract.Paper
	err := labels.Each(facts, func(p *extract.Paper) error {
		papers = append(papers, p)
		return nil
	})
	if err != nil || len(papers) < 2 {
		t.Fatal("no papers to grow from: ", err)
	}
	slices.SortFunc(papers, func(a, b *extract.Paper) int { return cmp.Compare(a.Hash, b.Hash) })
	mentions := measure(papers, func(p *extract.Paper, add func(string)) {
		for _, m := range p.Mentions {
			add(m.Text)
		}
	})
	titles := measure(papers, func(p *extract.Paper, add func(string)) {
		for _, r := range p.References {
			add(r.Title)
		}
	})
	t.Logf("Heaps' exponents: %.2f for names, %.2f for references", mentions.exponent, titles.exponent)
	var group errgroup.Group
	for number := 0; number*len(papers) < n; number++ {
		c := copying{number: number, mentions: mentions, titles: titles, posted: map[string]int{}}
		share := papers[:min(len(papers), n-number*len(papers))]
		group.Go(func() error { return c.write(dir, share) })
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
}

// vocabulary ranks distinct texts from 0, the rarest, to 1.
type vocabulary struct {
	rank     map[string]float64
	exponent float64
}

func measure(papers []*extract.Paper, each func(*extract.Paper, func(string))) vocabulary {
	counts := map[string]int{}
	atHalf := 0 // the number of distinct texts in half of the papers
	for i, p := range papers {
		if i == len(papers)/2 {
			atHalf = len(counts)
		}
		own := map[string]bool{}
		each(p, func(text string) { own[names.Fold(text)] = true })
		for key := range own {
			counts[key]++
		}
	}
	v := vocabulary{rank: map[string]float64{}, exponent: math.Log2(float64(len(counts)) / float64(atHalf))}
	rarestFirst := func(a, b string) int { return cmp.Or(counts[a]-counts[b], cmp.Compare(a, b)) }
	for i, key := range slices.SortedFunc(maps.Keys(counts), rarestFirst) {
		v.rank[key] = float64(i) / float64(len(counts))
	}
	return v
}

// isNew reports whether copy c renames a text. With that copy, c+1 corpora have (c+1)^exponent times the texts of one.
func (v vocabulary) isNew(text string, c int) bool {
	return text != "" && v.rank[names.Fold(text)] < math.Pow(float64(c+1), v.exponent)-math.Pow(float64(c), v.exponent)
}

// copying is one copy of the corpus. Number 0 is the corpus itself.
type copying struct {
	number           int
	mentions, titles vocabulary
	posted           map[string]int // arXiv ids given out, by month
}

func (c copying) write(dir string, papers []*extract.Paper) error {
	file, err := os.Create(filepath.Join(dir, fmt.Sprint("synthetic-", c.number, ".jsonl")))
	if err != nil {
		return err
	}
	out := bufio.NewWriter(file)
	for _, p := range papers {
		err = errors.Join(err, json.NewEncoder(out).Encode(c.renamed(*p)))
	}
	return errors.Join(err, out.Flush(), file.Close())
}

// newArXiv gives out an id of a month. With its original's id, a copy would be a version of that paper.
func (c copying) newArXiv(month string) extract.Optional {
	const firstFree, perCopy = 30000, 1000 // above the real serial numbers of a month, with a range for each copy
	c.posted[month]++
	return extract.Optional(fmt.Sprint(month, ".", firstFree+perCopy*c.number+c.posted[month]))
}

func (c copying) renamed(p extract.Paper) extract.Paper {
	if c.number == 0 {
		return p
	}
	tag := Word(c.number)
	others := func(authors []string) (all []string) {
		for _, a := range authors {
			all = append(all, a+tag)
		}
		return all
	}
	p.Hash = fmt.Sprintf("%x", sha256.Sum256([]byte(tag+p.Hash)))
	p.Title = tag + p.Title
	p.Authors = others(p.Authors)
	p.DOI = ""
	name := filepath.Base(p.File)
	if month, _, found := strings.Cut(string(p.ArXiv), "."); found {
		p.Header.ArXiv = c.newArXiv(month)
		name = p.Hash[:nameLength] + ".tei.xml"
	}
	p.Rename(filepath.Join("/synthetic", tag, name))
	p.Mentions = slices.Clone(p.Mentions)
	p.References = slices.Clone(p.References)
	p.Definitions = slices.Clone(p.Definitions)
	for i, m := range p.Mentions {
		if c.mentions.isNew(m.Text, c.number) {
			p.Mentions[i].Text = tag + m.Text
		}
	}
	for i, d := range p.Definitions {
		if c.mentions.isNew(d.Short, c.number) {
			p.Definitions[i] = extract.Definition{Short: tag + d.Short, Long: tag + d.Long}
		}
	}
	p.Results = slices.Clone(p.Results)
	for i := range p.Results {
		for _, name := range []*extract.Optional{&p.Results[i].Method, &p.Results[i].Dataset} {
			if _, mentioned := c.mentions.rank[names.Fold(string(*name))]; mentioned && c.mentions.isNew(string(*name), c.number) {
				*name = extract.Optional(tag) + *name
			}
		}
	}
	for i, r := range p.References {
		if c.titles.isNew(r.Title, c.number) {
			p.References[i] = extract.Reference{Title: tag + r.Title, Year: r.Year, Authors: others(r.Authors), Venue: r.Venue}
		}
	}
	return p
}
