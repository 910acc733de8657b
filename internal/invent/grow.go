package invent

import (
	"bufio"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/label"
	"github.com/markergraph/markergraph/internal/names"
)

// Grow writes n synthetic papers into dir: copies of the real ones in a file of facts. Each copy renames the rarest
// names and references, as many as keep their number growing by the real data's Heaps' law.
func Grow(t testing.TB, facts string, n int, dir string) {
	var papers []*extract.Paper
	err := label.Each(facts, func(p *extract.Paper) error {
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
			out := bufio.NewWriter(file)
			for _, p := range papers[:min(len(papers), n-c*len(papers))] {
				err = errors.Join(err, json.NewEncoder(out).Encode(renamed(*p, c, mentions, titles)))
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

func renamed(p extract.Paper, c int, mentions, titles vocabulary) extract.Paper {
	if c == 0 {
		return p
	}
	tag := Word(c)
	others := func(authors []string) (all []string) {
		for _, a := range authors {
			all = append(all, a+tag)
		}
		return all
	}
	p.Hash, p.File = fmt.Sprintf("%x", sha256.Sum256([]byte(tag+p.Hash))), filepath.Join("/synthetic", tag, filepath.Base(p.File))
	p.Title, p.Authors, p.DOI = tag+p.Title, others(p.Authors), ""
	p.Mentions, p.References, p.Definitions = slices.Clone(p.Mentions), slices.Clone(p.References), slices.Clone(p.Definitions)
	for i, m := range p.Mentions {
		if mentions.isNew(m.Text, c) {
			p.Mentions[i].Text = tag + m.Text
		}
	}
	for i, d := range p.Definitions {
		if mentions.isNew(d.Short, c) {
			p.Definitions[i] = extract.Definition{Short: tag + d.Short, Long: tag + d.Long}
		}
	}
	for i, r := range p.References {
		if titles.isNew(r.Title, c) {
			p.References[i] = extract.Reference{Title: tag + r.Title, Year: r.Year, Authors: others(r.Authors), Venue: r.Venue}
		}
	}
	return p
}
