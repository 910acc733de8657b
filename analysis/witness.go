package analysis

import (
	"strings"

	"github.com/segmentio/encoding/json"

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

// testimonyOf decodes of some stored facts only what witnessOf needs, which is much quicker.
func testimonyOf(facts []byte) (*extract.Paper, error) {
	var part struct {
		Year        extract.Year         `json:"year"`
		References  []extract.Reference  `json:"references"`
		Definitions []extract.Definition `json:"definitions"`
		Mentions    []struct {
			Kind string `json:"kind"`
			Text string `json:"text"`
		} `json:"mentions"`
	}
	_, err := json.Parse(facts, &part, json.DontMatchCaseInsensitiveStructFields)
	p := &extract.Paper{Year: part.Year, References: part.References, Definitions: part.Definitions}
	p.Mentions = make([]extract.Mention, len(part.Mentions))
	for i, m := range part.Mentions {
		p.Mentions[i].Kind, p.Mentions[i].Text = m.Kind, m.Text
	}
	return p, err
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

// hearing lets each of a marker's users choose among the atlas's senses of its name, and takes the one that a third of them do.
type hearing struct {
	*origin
	senses []atlas.Sense
	voices map[string]int       // by the title of a sense's origin
	fits   map[string]atlas.Fit // likewise; the best
}

// usersPerVoice is how many users one voice speaks for. A user that cites the origin has as many voices.
const usersPerVoice = 3

func (h *hearing) hear(w witness) {
	s, fit := atlas.Choose(h.senses, w.use(plainName(h.Name), h.Kind))
	if fit == atlas.NoFit || h.General && fit != atlas.Cited {
		return
	}
	title := s.Origin.Title
	h.voices[title], h.fits[title] = h.voices[title]+1, max(h.fits[title], fit)
	if fit == atlas.Cited {
		h.voices[title] += usersPerVoice - 1
	}
}

func (h *hearing) decide() {
	most := 0
	for i, s := range h.senses {
		if s.Origin != nil && h.voices[s.Origin.Title] > most && h.voices[s.Origin.Title]*usersPerVoice >= len(h.Users) {
			most, h.listed, h.fit = h.voices[s.Origin.Title], &h.senses[i], h.fits[s.Origin.Title]
		}
	}
}
