package analysis

import (
	"strings"

	"github.com/markergraph/markergraph/analysis/internal/atlas"
	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/biblio/bib"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// witness is what one paper shows of the senses in which it uses names.
type witness struct {
	cited     bib.Index
	company   map[string]bool
	longForms map[string][]string // by the key of an abbreviation
	year      int
}

func witnessOf(p *extract.Paper) witness {
	w := witness{cited: bib.Index{}, company: map[string]bool{}, longForms: map[string][]string{}, year: int(p.Year)}
	for i, r := range p.References {
		w.cited.Add(entryOf(r), i)
	}
	seen := map[string]bool{}
	for _, m := range p.Mentions {
		if kind, _ := marker.ParseKind(m.Kind); !seen[m.Text] {
			key := names.Key(kind, m.Text)
			seen[m.Text], w.company[key], w.company[strings.TrimSuffix(key, "s")] = true, true, true
		}
	}
	for _, d := range p.Definitions {
		w.longForms[shortKey(d.Short)] = append(w.longForms[shortKey(d.Short)], d.Long)
	}
	return w
}

func shortKey(abbreviation string) string { return names.Fold(strings.TrimSuffix(abbreviation, "s")) }

func (w witness) use(name, kind string) atlas.Use {
	return atlas.Use{Name: name, Kind: kind, LongForms: w.longForms[shortKey(name)], Cited: w.cited, Company: w.company, Year: w.year}
}
