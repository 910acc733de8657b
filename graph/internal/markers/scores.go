package markers

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// score is one of a paper's results. A corpus holds a million, so it holds numbers in place of texts, and no pointer.
type score struct {
	Value                                            float64
	Table, Method, Dataset, Metric, Setting, Printed text
	Page                                             uint16
	Direction                                        Direction
	Own                                              bool
	mended, dropped                                  bool // by a correction
}

// Direction says which scores of a metric are better.
type Direction int8

// The directions.
const (
	Unstated Direction = iota
	HigherIsBetter
	LowerIsBetter
)

// text is a place in a glossary. 0 is the empty text.
type text int32

// glossary keeps one copy of each text in the scores.
type glossary struct {
	texts  []string
	places map[string]text
}

func newGlossary() *glossary { return &glossary{texts: []string{""}, places: map[string]text{"": 0}} }

func (g *glossary) place(s string) text {
	at, found := g.places[s]
	if !found {
		at = text(len(g.texts))
		s = strings.Clone(s)
		g.places[s] = at
		g.texts = append(g.texts, s)
	}
	return at
}

func (g *glossary) score(r *extract.Result) score {
	s := score{
		Value: r.Value, Own: r.Own, Printed: g.place(cmp.Or(r.Printed, strconv.FormatFloat(r.Value, 'f', -1, 64))),
		Table: g.place(string(r.Table)), Setting: g.place(string(r.Setting)),
		Method: g.place(string(r.Method)), Dataset: g.place(string(r.Dataset)), Metric: g.place(string(r.Metric)),
		Page: pageOf(r.Page),
	}
	if r.Lower != nil {
		s.Direction = HigherIsBetter
		if *r.Lower {
			s.Direction = LowerIsBetter
		}
	}
	return s
}

// takeOver has a summary's scores point into this glossary in place of their own, and returns them.
func (g *glossary) takeOver(scores []score, own []string) []score {
	places := make([]text, len(own))
	for i, s := range own {
		places[i] = g.place(s)
	}
	for i := range scores {
		s := &scores[i]
		for _, t := range [...]*text{&s.Table, &s.Method, &s.Dataset, &s.Metric, &s.Setting, &s.Printed} {
			*t = places[*t]
		}
	}
	return scores
}

func pageOf(p extract.Page) uint16 {
	if p < 0 || p > math.MaxUint16 {
		return 0
	}
	return uint16(p)
}

// addScores keeps a file's results. Their datasets join the paper's names, so that the same rules find their markers.
// That makes no use of them: a use needs a mention to show.
func (s *summariser) addScores() {
	s.Scores = make([]score, len(s.facts.Results))
	own, seen := newGlossary(), map[text]bool{0: true}
	for i := range s.facts.Results {
		one := own.score(&s.facts.Results[i])
		s.Scores[i] = one
		if seen[one.Dataset] {
			continue
		}
		seen[one.Dataset] = true
		name, _ := withoutSplit(own.texts[one.Dataset])
		if spelled := s.spell(marker.Dataset, name); spelled != nil {
			s.addScored(spelled)
		}
	}
	s.Texts = own.texts
}

// addScored keeps a dataset's name among the paper's, as the paper's mentions spell it if they do.
func (s *summariser) addScored(dataset *spelling) {
	mentioned := false
	for i := range s.found {
		if u := &s.found[i]; u.spelling.key == dataset.key {
			u.Scored, mentioned = true, true
		}
	}
	if !mentioned {
		s.found = append(s.found, votedUse{use: use{spelling: dataset, Counts: Counts{Scored: true}}})
	}
}

// numberedScore is a score with the markers that it names, by their numbers.
type numberedScore struct {
	score
	result                                    int32 // its index among the file's results
	methodMarker, datasetMarker, metricMarker int32 // or noMarker
}

const noMarker = -1

// scoreLinker finds the markers that scores name.
type scoreLinker struct {
	glossary *glossary
	metrics  map[string]*draft // by the key of each spelling
}

func newScoreLinker(g *glossary, drafts []*draft) scoreLinker {
	l := scoreLinker{glossary: g, metrics: map[string]*draft{}}
	for _, d := range drafts {
		if d.Kind != marker.Metric {
			continue
		}
		for _, key := range d.Lookup {
			if other := l.metrics[key]; other == nil || d.Papers > other.Papers {
				l.metrics[key] = d
			}
		}
	}
	return l
}

// link returns a paper's scores on datasets that have a marker. A name has the sense that it has in the paper's mentions.
func (l scoreLinker) link(p *paper) []numberedScore {
	if len(p.scores) == 0 {
		return nil
	}
	own := map[formID]*draft{}
	for _, u := range p.uses {
		if d := u.spelling.form.root().draft; !d.ignored {
			own[formID{d.Kind, u.spelling.key}] = d
		}
	}
	found := [marker.Kinds]map[text]int32{marker.Method: {}, marker.Dataset: {}, marker.Metric: {}}
	number := func(kind marker.Kind, name text) int32 {
		n, known := found[kind][name]
		if !known {
			n = l.find(kind, l.glossary.texts[name], own)
			found[kind][name] = n
		}
		return n
	}
	var linked []numberedScore
	for i, s := range p.scores {
		n := numberedScore{score: s, result: int32(i), datasetMarker: number(marker.Dataset, s.Dataset)}
		if d := p.movedScores[i]; d != nil && !d.ignored {
			n.datasetMarker = d.number
		}
		if n.datasetMarker != noMarker && !s.dropped {
			n.methodMarker, n.metricMarker = number(marker.Method, s.Method), number(marker.Metric, s.Metric)
			linked = append(linked, n)
		}
	}
	return linked
}

func (l scoreLinker) find(kind marker.Kind, name string, own map[formID]*draft) int32 {
	for _, shorter := range readingsOf(kind, name) {
		key := names.Key(kind, shorter)
		d := own[formID{kind, key}]
		if d == nil && kind == marker.Metric { // unlike a method's name, a metric's seldom has several senses
			d = l.metrics[key]
		}
		if d != nil && key != "" {
			return d.number
		}
	}
	return noMarker
}

// readingsOf returns what a table's text may name, the most literal first.
func readingsOf(kind marker.Kind, name string) []string {
	bare := strings.TrimSpace(inBrackets.ReplaceAllString(name, ""))
	switch kind {
	case marker.Dataset:
		dataset, _ := withoutSplit(name)
		return []string{dataset}
	case marker.Metric:
		return []string{name, bare, cutOff.ReplaceAllString(bare, "")}
	}
	return []string{name, bare}
}
