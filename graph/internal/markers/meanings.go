package markers

import (
	"strings"

	"github.com/markergraph/markergraph/graph/internal/likeness"
	"github.com/markergraph/markergraph/graph/internal/tally"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// sameMeanings offers the trees that say the same once all their abbreviations are written out: "mean IoU" and
// "mean intersection over union", or BRNN and "bidirectional RNN". It so also mends the senses that only a wording had parted.
func (t *forest) sameMeanings(try func(f, other *form) bool) {
	longs := t.longForms()
	majors := map[formID]*form{}
	for _, f := range t.rootsWhere(func(f *form) bool { return f.kind != marker.Task && !f.alone }) {
		for _, phrase := range []string{f.text, f.long} {
			if len(names.Words(phrase)) < minPhrase {
				continue
			}
			id := formID{f.kind, meaningOf(f.kind, longs.writeOut(phrase))}
			major := majors[id]
			switch {
			case major == nil:
				majors[id] = f
			case phrase == f.long && major.long == "" && t.findLong(f.kind, phrase) == major.root(): // the rule on long forms has refused it
			case longs.explain(f) || longs.explain(major):
				try(f.root(), major.root())
			}
		}
	}
}

// minPhrase is the fewest words that say what a name means. An abbreviation alone has other senses.
const minPhrase = 2

func meaningOf(kind marker.Kind, phrase string) string {
	switch kind {
	case marker.Metric:
		return normaliseMetric(phrase)
	case marker.Dataset:
		return likeness.Singular(names.Key(kind, phrase))
	}
	return likeness.Singular(clip(names.Fold(phrase)))
}

// twoInventions reports whether each of two roots has a work of its own behind it. Papers cite a metric to whoever used it last.
func twoInventions(a, b *form) bool {
	ownWork := func(f, other *form) bool { return f.claimed && len(f.votes) == 0 || introducedApart(f, other) }
	return conflict(a, b) || a.kind != marker.Metric && ownWork(a, b) && (b.claimed || ownWork(b, a))
}

// longForms holds what papers usually define abbreviations as, by their keys.
type longForms map[string]string

// usualLongFormShare is the fewest of an abbreviation's definitions that must agree, for it to be written out in other names.
const usualLongFormShare = 0.5

func (t *forest) longForms() longForms {
	defined := map[string]tally.Of[string]{}
	for _, p := range t.papers {
		for _, d := range p.definitions {
			longs := defined[d.short]
			longs.Add(likeness.Singular(strings.Join(names.Words(d.long), " ")), 1)
			defined[d.short] = longs
		}
	}
	usual := longForms{}
	for short, longs := range defined {
		if top := tally.Top(longs); tally.AtLeast(top.N, usualLongFormShare, longs.Total()) {
			usual[short] = top.Value
		}
	}
	return usual
}

// writeOut returns a phrase with the long form in the place of each abbreviation that has one.
func (l longForms) writeOut(phrase string) string {
	for word := range strings.FieldsFuncSeq(phrase, func(r rune) bool { return r == ' ' || r == '-' }) {
		if !names.Short(word) {
			continue
		}
		if long := l[names.Fold(strings.TrimSuffix(word, "s"))]; long != "" {
			phrase = strings.Replace(phrase, word, long, 1)
		}
	}
	return phrase
}

// explain reports whether a definition has a part in a form's meaning. Forms without any were judged by their spelling.
func (l longForms) explain(f *form) bool { return f.long != "" || l.writeOut(f.text) != f.text }
