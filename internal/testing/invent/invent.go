// Package invent makes the facts of invented papers, for tests.
package invent

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/markergraph/markergraph/extract"
)

// nameLength is how many digits of a hash name a file: too many for two to meet.
const nameLength = 12

// Paper is an invented paper.
type Paper struct{ extract.Paper }

// New returns a paper that uses nothing yet. The country and the venue may be empty.
func New(title, author string, year int, country, venue string) *Paper {
	hash := fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, title, author, year)))
	p := &Paper{Paper: extract.Paper{
		Format:       extract.Format,
		File:         "/invented/" + hash[:nameLength] + ".xml",
		Hash:         hash,
		Extractor:    "invented",
		Reader:       extract.ByGrobid,
		Title:        title,
		Authors:      []string{"Invented " + author},
		FirstCountry: extract.Optional(country),
		Countries:    strings.Fields(country),
		Header:       extract.Header{Year: extract.Year(year), Venue: extract.Optional(venue)},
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
	p.Mentions = append(p.Mentions, m)
	p.Sentences = append(p.Sentences, "We use "+name+".")
	return p
}

// Uses adds a name to the experiment chapter.
func (p *Paper) Uses(kind, name string, cited ...*Paper) *Paper {
	return p.Mention(kind, name, "experiment", "", cited...)
}

// General adds a general term for a method to the experiment chapter.
func (p *Paper) General(term string, cited ...*Paper) *Paper {
	p.Uses("method", term, cited...).Mentions[len(p.Mentions)-1].General = true
	return p
}

// Score adds a result to the paper's first table, on its page 7. A method that ends in " (ours)" is the paper's own.
func (p *Paper) Score(method, dataset, metric, printed string) *Paper {
	value, err := strconv.ParseFloat(printed, 64)
	if err != nil {
		panic(err) // a slip in a test
	}
	method, own := strings.CutSuffix(method, " (ours)")
	p.Results = append(p.Results, extract.Result{
		Table: "1", Page: 7, Method: extract.Optional(method), Dataset: extract.Optional(dataset), Metric: extract.Optional(metric),
		Value: value, Printed: printed, Own: own,
	})
	return p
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
		lines = append(lines, line...)
		lines = append(lines, '\n')
	}
	file := filepath.Join(t.TempDir(), "facts.jsonl")
	if err := os.WriteFile(file, lines, 0o644); err != nil {
		t.Fatal(err)
	}
	return file
}

// Word returns a different word for each number.
func Word(n int) string { return fmt.Sprintf("%c%cq", 'A'+n/26, 'a'+n%26) }

// The shape of a Corpus.
const (
	fields           = 3
	datasetsPerField = 3 // the first papers introduce one each
	firstYear        = 2012
	years            = 8
)

// Corpus returns papers in three fields. Paper i introduces the method Word(i)+"Net", and each cites the origins of what it uses.
func Corpus(random *rand.Rand, n int) []*Paper {
	papers := make([]*Paper, n)
	for i := range papers {
		country := pick(random, "US", "CN", "DE", "")
		venue := pick(random, "CVPR", "ACL", "LREC", "")
		p := New("A study of "+Word(i), Word(i), firstYear+years*i/n, country, venue)
		p.Mention("method", Word(i)+"Net", "experiment", "proposed")
		p.useDatasets(random, i%fields, papers[:i])
		p.nameMethods(random, i%fields, papers[:i])
		papers[i] = p
	}
	return papers
}

func pick[T any](random *rand.Rand, options ...T) T { return options[random.IntN(len(options))] }

// useDatasets adds up to three datasets. The last may be another field's, so that fields touch.
func (p *Paper) useDatasets(random *rand.Rand, field int, earlier []*Paper) {
	anyField := random.IntN(fields)
	for _, from := range []int{field, field, pick(random, field, field, field, anyField)} {
		if d := from + fields*random.IntN(datasetsPerField); d < len(earlier) {
			p.Uses("dataset", Word(d)+"Set", earlier[d]).Uses("metric", Word(field)+"Gain")
		}
	}
}

// nameMethods adds methods of recent papers. One of another field is named half as often.
func (p *Paper) nameMethods(random *rand.Rand, field int, earlier []*Paper) {
	const draws, recent = 5, 15 // so few papers to draw from give each method several users
	for range min(len(earlier), draws) {
		old := len(earlier) - 1 - random.IntN(min(len(earlier), recent))
		chapter := pick(random, "experiment", "experiment", "methodology", "introduction")
		if old%fields != field && random.IntN(2) != 0 {
			continue
		}
		role := ""
		if chapter == "experiment" {
			role = "compared"
		}
		p.Mention("method", Word(old)+"Net", chapter, role, earlier[old])
	}
}

// Column adds a column of a comparison to a table, as facts of format 3 have it. The head is "dataset | metric", and then any
// conditions and "task: NAME" after more bars. A cell is "method value", where a star marks the paper's own headline method.
func (p *Paper) Column(table, head string, cells ...string) *Paper {
	parts := strings.Split(head, " | ")
	for _, cell := range cells {
		at := strings.LastIndexByte(cell, ' ')
		method, own := strings.CutPrefix(cell[:at], "*")
		p.Score(method, parts[0], parts[1], cell[at+1:])
		r := &p.Results[len(p.Results)-1]
		r.Table, r.TableKind, r.Own, r.Headline = extract.Optional(table), extract.Comparison, own, own
		for _, condition := range parts[2:] {
			if task, isTask := strings.CutPrefix(condition, "task: "); isTask {
				r.Task = extract.Optional(task)
			} else {
				r.Conditions = append(r.Conditions, condition)
			}
		}
	}
	return p
}
