// Package invent makes the facts of invented papers, for tests.
package invent

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract"
)

// Paper is an invented paper.
type Paper struct{ extract.Paper }

// New returns a paper that uses nothing yet. The country and the venue may be empty.
func New(title, author string, year int, country, venue string) *Paper {
	hash := fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, title, author, year)))
	p := &Paper{extract.Paper{
		Format: extract.Format, File: "/invented/" + hash[:12] + ".xml", Hash: hash, Extractor: "invented", Reader: extract.ByGrobid,
		Title: title, Authors: []string{"Invented " + author}, FirstCountry: extract.Optional(country), Countries: strings.Fields(country),
		Header: extract.Header{Year: extract.Year(year), Venue: extract.Optional(venue)},
	}}
	p.Rename(p.File)
	return p
}

// Mention adds a name, with citations after it.
func (p *Paper) Mention(kind, name, chapter, role string, cited ...*Paper) *Paper {
	m := extract.Mention{Kind: kind, Text: name, Chapter: chapter, Role: role, Sentence: len(p.Sentences)}
	for _, c := range cited {
		m.Cites = append(m.Cites, len(p.References))
		p.References = append(p.References, extract.Reference{Title: c.Title, Year: c.Year, Authors: c.Authors})
	}
	p.Mentions, p.Sentences = append(p.Mentions, m), append(p.Sentences, "We use "+name+".")
	return p
}

// Uses adds a name to the experiment chapter.
func (p *Paper) Uses(kind, name string, cited ...*Paper) *Paper {
	return p.Mention(kind, name, "experiment", "", cited...)
}

// Defines adds an abbreviation.
func (p *Paper) Defines(short, long string) *Paper {
	p.Definitions = append(p.Definitions, extract.Definition{Short: short, Long: long})
	return p
}

// Write writes papers as extract does, and returns the file.
func Write(t testing.TB, papers ...*Paper) string {
	var lines []byte
	for _, p := range papers {
		line, err := json.Marshal(p.Paper)
		if err != nil {
			t.Fatal(err)
		}
		lines = append(append(lines, line...), '\n')
	}
	file := filepath.Join(t.TempDir(), "facts.jsonl")
	if err := os.WriteFile(file, lines, 0o644); err != nil {
		t.Fatal(err)
	}
	return file
}

// Word returns a different word for each number.
func Word(n int) string { return fmt.Sprintf("%c%cq", 'A'+n/26, 'a'+n%26) }

// Corpus returns papers in three fields. Paper i introduces the method Word(i)+"Net", and each cites the origins of what it uses.
func Corpus(random *rand.Rand, n int) []*Paper {
	papers := make([]*Paper, n)
	pick := func(options ...string) string { return options[random.IntN(len(options))] }
	for i := range papers {
		p := New("A study of "+Word(i), Word(i), 2012+8*i/n, pick("US", "CN", "DE", ""), pick("CVPR", "ACL", "LREC", ""))
		papers[i] = p.Mention("method", Word(i)+"Net", "experiment", "proposed")
		field := i % 3
		for _, f := range []int{field, field, []int{field, field, field, random.IntN(3)}[random.IntN(4)]} {
			if d := f + 3*random.IntN(3); d < i {
				p.Uses("dataset", Word(d)+"Set", papers[d]).Uses("metric", Word(field)+"Gain")
			}
		}
		for range min(i, 5) {
			old := i - 1 - random.IntN(min(i, 15))
			if chapter := pick("experiment", "experiment", "methodology", "introduction"); old%3 == field || random.IntN(2) == 0 {
				p.Mention("method", Word(old)+"Net", chapter, map[string]string{"experiment": "compared"}[chapter], papers[old])
			}
		}
	}
	return papers
}
