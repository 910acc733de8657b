package markers

import (
	"fmt"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/works"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/vocab"
)

// Finder returns the marker that a table's text names, or nil.
type Finder func(kind marker.Kind, text string) *Marker

var inBrackets = pattern.MustCompile(` *[(\[][^()\[\]]*[)\]]`)

// InPaper returns the Finder for a loaded work's tables. A name has the sense that it has in the paper's mentions.
// A metric's seldom has several senses, so the paper need not mention it.
func (r *Result) InPaper(w *works.Work) Finder {
	own := map[formID]*Marker{}
	naming := r.Namings[w]
	for _, u := range naming.uses {
		m := r.Markers[u.marker]
		own[formID{m.Kind, names.Fold(naming.words.spellings[u.spelling])}] = m
	}
	return func(kind marker.Kind, text string) *Marker {
		tried := []string{text, strings.TrimSpace(inBrackets.ReplaceAllString(text, ""))}
		if kind == marker.Metric {
			m, _ := vocab.ParseMetric(text)
			tried = append(tried, cutOff.ReplaceAllString(tried[1], ""), m.PlainFamily())
		}
		for _, name := range tried {
			key := names.Key(kind, name)
			m := own[formID{kind, key}]
			if m == nil && kind == marker.Metric {
				m = r.metricsByKey()[key]
			}
			if m != nil && key != "" {
				return m
			}
		}
		return nil
	}
}

func (r *Result) metricsByKey() map[string]*Marker {
	if r.metrics != nil {
		return r.metrics
	}
	r.metrics = map[string]*Marker{}
	for _, m := range r.Markers {
		for _, key := range m.Lookup {
			if m.Kind == marker.Metric && (r.metrics[key] == nil || m.Papers > r.metrics[key].Papers) {
				r.metrics[key] = m
			}
		}
	}
	return r.metrics
}

// Called returns the marker that a user names: as it is shown or else, the most used, by any spelling.
func (r *Result) Called(kind marker.Kind, name string) (found *Marker, err error) {
	key, best := names.Fold(name), 0
	for _, m := range r.Markers {
		if m.Kind == kind && m.fit(key) > best {
			found, best = m, m.fit(key)
		}
	}
	if found == nil {
		return nil, fmt.Errorf("no %s is called %.100q", kind, name)
	}
	return found, nil
}
