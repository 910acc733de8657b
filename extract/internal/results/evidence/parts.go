package evidence

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
	"github.com/markergraph/markergraph/internal/vocab"
)

// part is a candidate that a label gives besides its whole text.
type part struct {
	text    string
	implied bool
	how     features
}

// maxParts bounds the candidates of one label. Few labels say more than three things.
const maxParts = 7

// parts gathers those of one label, each text once.
type parts struct {
	label string
	all   []part
}

func (ps *parts) add(text, how string, implied bool) {
	text = strings.TrimLeft(Tidy(text), "-– ")
	key := names.Fold(text)
	if key == "" || key == names.Fold(ps.label) {
		return
	}
	at := slices.IndexFunc(ps.all, func(p part) bool { return names.Fold(p.text) == key })
	if at < 0 {
		if len(ps.all) == maxParts {
			return
		}
		at, ps.all = len(ps.all), append(ps.all, part{text: text, implied: implied})
		ps.all[at].how.when(strings.HasPrefix(ps.label, text), "opens its label")
		ps.all[at].how.when(strings.Contains(ps.label, "("+text), "in brackets")
	}
	ps.all[at].how.is("part", how)
}

// addWithRest adds a span of the label, and what is left without it.
func (ps *parts) addWithRest(s token.Span, how string) {
	ps.add(s.Of(ps.label), how, false)
	if rest := Tidy(ps.label[:s.Start] + " " + ps.label[s.End:]); !functionWords[strings.ToLower(rest)] {
		ps.add(rest, "beside "+how, false)
	}
}

var separators = strings.NewReplacer(" on ", ",", " in ", ",", "→", ",", "->", ",", "⇒", ",", " - ", ",", " – ", ",")

// pieces cuts a label at its brackets and other separators. A label without any has no pieces.
func pieces(label string) (all []string) {
	for piece := range strings.FieldsFuncSeq(separators.Replace(label), func(r rune) bool { return strings.ContainsRune("()[],;:", r) }) {
		if piece = strings.TrimSpace(piece); piece != "" && piece != label {
			all = append(all, piece)
		}
	}
	return all
}

func (b *builder) partsOf(label string) []part {
	ps := parts{label: label}
	hits := b.findOnce(label)
	for _, h := range hits {
		if h.is(marker.Dataset) && !isInsideDataset(h, hits, len(label)) {
			ps.addWithRest(h.Span, "dataset")
		}
	}
	for _, m := range vocab.FindMetrics(label) {
		ps.addWithRest(m.Span, "metric")
	}
	for _, m := range vocab.FindSplits(label) {
		ps.addWithRest(m.Span, "split")
	}
	for _, m := range vocab.FindConditions(label) {
		ps.addWithRest(m.Span, "condition")
	}
	for _, piece := range pieces(label) {
		ps.add(piece, "piece", false)
	}
	b.addFullNames(&ps)
	b.addUsualMetrics(&ps, hits)
	return ps.all
}

// isInsideDataset reports whether a hit is a part of a longer dataset's name, other than the whole label.
func isInsideDataset(h hit, all []hit, labelLength int) bool {
	return slices.ContainsFunc(all, func(o hit) bool {
		return o.is(marker.Dataset) && o.Start <= h.Start && h.End <= o.End && o.Span != h.Span && o.End-o.Start < labelLength
	})
}

// addFullNames adds what a label may be short for: "Electricity" for "E", or "HellaSwag" for "HS".
func (b *builder) addFullNames(ps *parts) {
	const longest, most = 9, 2
	key := names.Fold(ps.label)
	if key == "" || len(key) > longest || isDigit(key[0]) {
		return
	}
	own := b.names[key]
	if own != nil && own.partner != nil && len(own.partner.key) > len(key) && !own.is(marker.Method) {
		ps.add(own.partner.text, "long form", true)
	}
	if full := definedIn(b.table.Caption, ps.label); full != "" {
		ps.add(full, "defined in caption", true)
	}
	if own != nil && own.inProse > most && len(key) > most && !strings.HasSuffix(ps.label, ".") {
		return // the text itself writes it so
	}
	found := 0
	for _, kind := range []marker.Kind{marker.Dataset, marker.Metric, marker.Method} {
		for _, n := range b.byKind[kind] {
			fits := len(n.key) > len(key) && n.key[0] == key[0] && n.uses() > 0 && n.general == 0 && isSubsequence(key, n.key)
			if fits && found < most && (kind != marker.Method || strings.HasSuffix(ps.label, ".")) {
				found++
				ps.add(n.text, shortening(key, n), true)
			}
		}
	}
}

// shortening tells how a key shortens a name.
func shortening(key string, n *name) string {
	switch {
	case strings.HasPrefix(n.key, key):
		return "its first letters"
	case names.Initials(n.text) == key:
		return "its initials"
	}
	return "some of its letters"
}

func isSubsequence(short, long string) bool {
	for i := 0; i < len(long) && short != ""; i++ {
		if long[i] == short[0] {
			short = short[1:]
		}
	}
	return short == ""
}

// definedIn returns what a caption says that a short form stands for, as in "Electricity (E)", "E: Electricity" or "E denotes Electricity".
func definedIn(caption, short string) string {
	spans := phrases(caption)
	for i, s := range spans {
		phrase := s.Of(caption)
		for _, verb := range []string{" denotes ", " means ", " indicates ", " represents "} {
			if full, cut := strings.CutPrefix(phrase, short+verb); cut {
				return full
			}
		}
		isShort := phrase == strings.TrimSuffix(short, ".") || phrase == short+" stands" || phrase == short+" refers"
		switch {
		case isShort && i > 0 && caption[s.Start-1] == '(' && strings.HasPrefix(strings.TrimLeft(caption[s.End:], "."), ")"):
			return spans[i-1].Of(caption)
		case isShort && i+1 < len(spans) && (strings.ContainsAny(caption[s.End:spans[i+1].Start], ":=") || len(phrase) > len(short)):
			return spans[i+1].Of(caption)
		}
	}
	return ""
}

// addUsualMetrics adds the metrics that go with a label's dataset: by custom, and in the paper's sentences.
func (b *builder) addUsualMetrics(ps *parts, hits []hit) {
	if b.context.rivals[inLabels][marker.Metric] > len(b.Columns)/2 {
		return
	}
	for _, h := range hits {
		if d := h.known.dataset; d != nil && len(d.Metrics) > 0 {
			ps.add(d.Metrics[0], "customary metric", true)
		}
		if !h.is(marker.Dataset) {
			continue
		}
		if m := nearestMetric(b.findOnce(b.table.Caption), h.name); m != nil {
			ps.add(m.text, "metric beside it in caption", true)
		}
		if m := b.metricOf(h.name); m != nil {
			ps.add(m.text, "metric beside it in text", true)
		}
	}
}

// nearestMetric returns the metric that stands closest to a dataset in a text.
func nearestMetric(hits []hit, dataset *name) (nearest *name) {
	at := slices.IndexFunc(hits, func(h hit) bool { return h.name == dataset })
	least := 0
	for _, h := range hits {
		if at >= 0 && h.is(marker.Metric) && !isInside(h, hits) {
			if gap := max(h.Start-hits[at].End, hits[at].Start-h.End); nearest == nil || gap < least {
				nearest, least = h.name, gap
			}
		}
	}
	return nearest
}

// metricOf returns the metric that is most often the nearest to a dataset in a sentence.
func (p *Paper) metricOf(dataset *name) (usual *name) {
	counts := map[*name]int{}
	for _, i := range dataset.sentences {
		if m := nearestMetric(p.sentences[i].hits, dataset); m != nil {
			if counts[m]++; counts[m] > counts[usual] {
				usual = m
			}
		}
	}
	return usual
}
