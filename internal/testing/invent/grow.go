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
	for c := 0; c*len(papers) < n; c++ {
		group.Go(func() error {
			file, err := os.Create(filepath.Join(dir, fmt.Sprint("synthetic-", c, ".jsonl")))
			if err != nil {
				return err
			}
			out, own := bufio.NewWriter(file), copying{c, mentions, titles, map[string]int{}}
			for _, p := range papers[:min(len(papers), n-c*len(papers))] {
				err = errors.Join(err, json.NewEncoder(out).Encode(own.renamed(*p)))
			}
			return errors.Join(err, out.Flush(), file.Close())
		})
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
	counts, atHalf := map[string]int{}, 0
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
	v := vocabulary{map[string]float64{}, math.Log2(float64(len(counts)) / float64(atHalf))}
	for i, key := range slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[a]-counts[b], cmp.Compare(a, b)) }) {
		v.rank[key] = float64(i) / float64(len(counts))
	}
	return v
}

func (v vocabulary) isNew(text string, c int) bool {
	return text != "" && v.rank[names.Fold(text)] < math.Pow(float64(c+1), v.exponent)-math.Pow(float64(c), v.exponent)
}

// copying is one copy of the corpus. Number 0 is the corpus itself.
type copying struct {
	number           int
	mentions, titles vocabulary
	posted           map[string]int // arXiv ids given out, by month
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
	p.Title, p.Authors, p.DOI = tag+p.Title, others(p.Authors), ""
	name := filepath.Base(p.File)
	if month, _, found := strings.Cut(string(p.ArXiv), "."); found { // with its original's id, it would be a version of that paper
		c.posted[month]++
		p.Header.ArXiv, name = extract.Optional(fmt.Sprint(month, ".", 30000+1000*c.number+c.posted[month])), p.Hash[:12]+".tei.xml"
	}
	p.Rename(filepath.Join("/synthetic", tag, name))
	p.Mentions, p.References, p.Definitions = slices.Clone(p.Mentions), slices.Clone(p.References), slices.Clone(p.Definitions)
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
	for i, r := range p.References {
		if c.titles.isNew(r.Title, c.number) {
			p.References[i] = extract.Reference{Title: tag + r.Title, Year: r.Year, Authors: others(r.Authors), Venue: r.Venue}
		}
	}
	return p
}
