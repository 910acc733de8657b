package main

import (
	"bufio"
	_ "embed"
	"fmt"
	"os"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph/internal/methodtype"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// The labels are model-labelled. A line has a type, a tab, and a method's spellings with | between them.
var (
	//go:embed most-used.tsv
	mostUsedLabels string // the 300 methods that most papers of the corpus use
	//go:embed others.tsv
	otherLabels string // none of their spellings is one of those methods'
)

// A method is a labelled one.
type method struct {
	label     string
	spellings []*spelling
}

type spelling struct {
	name   string
	papers int
	uses   [][]methodtype.Feature // of its first papers
}

func parseLabels(text string) (all []method) {
	for line := range strings.Lines(text) {
		label, list, _ := strings.Cut(strings.TrimSpace(line), "\t")
		m := method{label: label}
		for name := range strings.SplitSeq(list, "|") {
			m.spellings = append(m.spellings, &spelling{name: name})
		}
		all = append(all, m)
	}
	return all
}

const (
	mostUses = 30      // of a spelling are kept; their mean changes little with more
	maxLine  = 1 << 28 // bytes of one paper's facts
)

// readUses gives the methods' spellings their uses. One that no paper uses is learned by its name alone.
func readUses(files []string, methods []method) error {
	byKey := map[string][]*spelling{}
	for _, m := range methods {
		for _, s := range m.spellings {
			key := names.Key(marker.Method, s.name)
			byKey[key] = append(byKey[key], s)
		}
	}
	for _, file := range files {
		err := eachPaper(file, func(p *extract.Paper) {
			for _, u := range methodtype.Uses(p) {
				for _, s := range byKey[u.Key] {
					s.add(u)
				}
			}
		})
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	}
	for _, spellings := range byKey {
		for _, s := range spellings {
			if len(s.uses) == 0 {
				s.uses = append(s.uses, methodtype.NameFeatures(s.name))
			}
		}
	}
	return nil
}

func (s *spelling) add(u *methodtype.Use) {
	if s.papers++; len(s.uses) < mostUses {
		s.uses = append(s.uses, u.Features())
	}
}

func eachPaper(file string, take func(*extract.Paper)) error {
	f, err := os.Open(file)
	if err != nil {
		return err
	}
	defer f.Close()
	lines := bufio.NewScanner(f)
	lines.Buffer(nil, maxLine)
	for lines.Scan() {
		p, err := extract.ParsePaper(lines.Bytes())
		if err != nil {
			return err
		}
		take(p)
	}
	return lines.Err()
}
