package results

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/doc"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
	"github.com/markergraph/markergraph/internal/text/token"
)

// context is what the caption and the text say of a table's scores.
type context struct {
	dataset         string
	inCaption       bool // the caption itself names the dataset
	metrics         []string
	metricInCaption bool
	method          method
	settings        []string
	lower           *bool
	noScores        bool // the caption announces sizes or hyperparameters
	evaluates       bool // it speaks of results
}

// pointer is a place where the text refers to a table.
type pointer struct{ sentence, paragraph, heading string }

var tableReference = regexp.MustCompile(`^(?i:tab(?:les?|s?\.)?) ?((?:[A-Z]\.?)?\d+|[IVX]+\b)(?:(?:,| and| &) (\d+|[IVX]+\b))?`)

// pointersOf returns the places that refer to each table, by its number.
func pointersOf(d *doc.Document) map[string][]pointer {
	const most = 3 // later ones look back on the table from another matter
	all := map[string][]pointer{}
	for _, s := range d.Sections {
		for _, p := range s.Paragraphs {
			if !strings.Contains(p.Text, "Tab") && !strings.Contains(p.Text, "table ") && !strings.Contains(p.Text, "TABLE") {
				continue
			}
			for _, span := range token.Sentences(p.Text) {
				for _, number := range tablesIn(span.Of(p.Text)) {
					if len(all[number]) < most {
						all[number] = append(all[number], pointer{sentence: span.Of(p.Text), paragraph: p.Text, heading: s.Heading})
					}
				}
			}
		}
	}
	return all
}

func tablesIn(sentence string) (numbers []string) {
	for _, start := range []string{"Tab", "table ", "TABLE"} {
		for rest := sentence; strings.Contains(rest, start); rest = rest[len(start):] {
			rest = rest[strings.Index(rest, start):]
			if m := tableReference.FindStringSubmatch(rest); m != nil {
				numbers = append(numbers, m[1])
				if m[2] != "" {
					numbers = append(numbers, m[2])
				}
			}
		}
	}
	return numbers
}

var (
	statistics = regexp.MustCompile(`(?i)\b(statistics?|hyper-? ?parameters?|configurations?|specifications?|notations?|characteristics|` +
		`(summary|overview|details|description|composition|distribution|numbers?) of|architectures? (of|for|details)|parameters)\b`)
	evaluation     = regexp.MustCompile(`(?i)\b(results?|performances?|comparisons?|scores?|ablations?|evaluations?|accurac\w+|errors?|effects?|impact)\b`)
	lowerIsBetter  = regexp.MustCompile(`(?i)\b(lower|smaller)( \w+){0,2},? (is|are|the|means?|indicates?) better`)
	higherIsBetter = regexp.MustCompile(`(?i)\b(higher|larger)( \w+){0,2},? (is|are|the|means?|indicates?) better`)
	captionSetting = regexp.MustCompile(`(?i)\b(test-dev|(test|val|validation|dev|development)( sets?| splits?)|(zero|one|few|\d+)-shot)\b`)
	// plainMetric is all that some papers call their metric, as those on games do.
	plainMetric     = regexp.MustCompile(`(?i)\b(scores?|returns?|rewards?)\b`)
	severalDatasets = regexp.MustCompile(`(?i)\b(datasets|data sets|benchmarks|games|environments|tasks)\b`)
	// forTraining ends the words before a dataset on which nothing is tested.
	forTraining = regexp.MustCompile(`(?i)(train(ed|ing)?|tuned|initiali[sz]ed|extra|additional|transfer\w*)( \w+)? (on|with|from|using)( the)? $|` +
		`\b(using|with|without|w/o?)( the)? $`)
)

// maxCaption is the bytes of a caption that are read. GROBID may run whole paragraphs into one.
const maxCaption = 600

func (r *reader) contextOf(printed caption) context {
	caption := strings.ToValidUTF8(printed.text[:min(len(printed.text), maxCaption)], "")
	lead := leadOf(caption)
	if printed.mixed {
		lead = caption
	}
	var sentences, headings, paragraphs []string
	for _, p := range r.pointers[printed.number] {
		if printed.text == "" {
			break
		}
		sentences, headings, paragraphs = append(sentences, p.sentence), append(headings, p.heading), append(paragraphs, p.paragraph)
	}
	c := context{evaluates: evaluation.MatchString(lead), method: r.soleMethod(lead)}
	c.noScores = !c.evaluates && statistics.MatchString(lead) || strings.Contains(strings.ToLower(lead), "confusion matri")

	var datasets []string
	for i, source := range []string{lead, caption, strings.Join(sentences, " "), strings.Join(headings, ". "), strings.Join(paragraphs, " ")} {
		if len(datasets) > 0 && len(c.metrics) > 0 {
			break
		}
		found, inCaption := r.find(source), i < 2
		if len(datasets) == 0 {
			datasets, c.inCaption = distinctNames(source, found, marker.Dataset), inCaption
		}
		if len(datasets) == 0 && i == 0 {
			datasets = r.testedOn(lead)
		}
		if len(c.metrics) == 0 {
			c.metrics, c.metricInCaption = r.scoreNames(distinctNames(source, found, marker.Metric), i == 0), inCaption
		}
	}
	switch len(datasets) {
	case 0:
		c.dataset, c.inCaption = r.mainDataset, false
	case 1:
		c.dataset = datasets[0]
	}
	if metric := cmp.Or(r.mainMetric, strings.ToLower(plainMetric.FindString(lead))); len(c.metrics) == 0 && metric != "" {
		c.metrics = []string{singular(metric)}
	}
	c.settings, c.lower = settingsIn(lead), directionIn(caption)
	return c
}

// leadOf returns a caption's first sentence, which says what the table shows. Later ones explain its details.
func leadOf(caption string) string {
	for _, span := range token.Sentences(caption) {
		if span.End > len("Table XVIII.") {
			return caption[:span.End]
		}
	}
	return caption
}

func settingsIn(lead string) []string {
	if found := captionSetting.FindAllString(lead, 2); len(found) == 1 {
		return []string{strings.ToLower(strings.Fields(found[0])[0])}
	}
	return nil
}

// directionIn returns whether a caption says that lower is better, or nil.
func directionIn(caption string) *bool {
	if !strings.Contains(caption, "etter") {
		return nil
	}
	if lower := lowerIsBetter.MatchString(caption); lower != higherIsBetter.MatchString(caption) {
		return &lower
	}
	return nil
}

// properName is a few words with capitals or digits.
const properName = `(\p{Lu}[\pL\d.+-]*[\pL\d+](?: (?:of )?[\p{Lu}\d][\pL\d.+-]*[\pL\d+]){0,2})`

var testedOn = regexp.MustCompile(`\b(?:on|On) (?:the )?` + properName + `(?:[.,:]?$| (?:data|bench|test|val|dev|corpus|\())|` +
	`^(?:Table \w+[:.] )?` + properName + ` [Rr]esults\.?$`)

// testedOn returns the dataset that a caption names by its wording alone, as in "Results on the Reef Views benchmark".
func (r *reader) testedOn(lead string) []string {
	m := testedOn.FindStringSubmatch(lead)
	if m == nil || lead == strings.ToUpper(lead) {
		return nil
	}
	name := names.Trim(marker.Dataset, m[1]+m[2])
	if known := r.label(name); len(known.methods) > 0 || known.metric != "" || !known.looksLikeName() || names.Generic(name) ||
		notDataset.MatchString(name) {
		return nil
	}
	if e := r.entries[names.Fold(name)]; e != nil && e.kind() == marker.Task {
		return nil
	}
	return []string{name}
}

var notDataset = regexp.MustCompile(`(?i)\b(different|various|two|three|four|five|six|other|several|multiple|additional|detailed|further|` +
	`ablation|experiment\w*|quantitative|qualitative|overall|compar\w+|numerical|simulation|real-world|\w+(tion|ing))\b`)

// singular returns "accuracy" for "accuracies".
func singular(metric string) string {
	lower := strings.ToLower(metric)
	for _, plural := range []string{"errors", "rates", "scores", "returns", "rewards", "correlations"} {
		if strings.HasSuffix(lower, plural) {
			return metric[:len(metric)-1]
		}
	}
	if stem, found := strings.CutSuffix(metric, "ies"); found {
		return stem + "y"
	} else if stem, found := strings.CutSuffix(metric, "IES"); found {
		return stem + "Y"
	}
	return metric
}

// distinctNames returns the names of a kind in a text. Of two that differ only in length, as "VOC" and "PASCAL VOC", the first stays.
func distinctNames(text string, found []name, kind marker.Kind) (distinct []string) {
	const lookBack = 40 // bytes
	for _, n := range found {
		if n.kind != kind {
			continue
		}
		after := strings.ToLower(text[n.End:min(len(text), n.End+len(" pre-train"))])
		if kind == marker.Dataset && (strings.HasPrefix(after, " pre") || forTraining.MatchString(text[max(0, n.Start-lookBack):n.Start])) {
			continue
		}
		written := names.Trim(kind, n.Of(text))
		if kind == marker.Metric {
			written = singular(written)
		}
		if key := names.Fold(written); key != "" && !slices.ContainsFunc(distinct, func(other string) bool {
			return sameName(names.Fold(other), key, kind)
		}) {
			distinct = append(distinct, written)
		}
	}
	return distinct
}

// sameName reports whether two folded names differ only by words before them. "CIFAR-10" is not "CIFAR-100".
func sameName(a, b string, kind marker.Kind) bool {
	if kind == marker.Metric && len(a) >= len("err") && len(b) >= len("err") && a[:3] == b[:3] && (a[:3] == "acc" || a[:3] == "err") {
		return true
	}
	return strings.HasSuffix(a, b) || strings.HasSuffix(b, a)
}

// everyday words are metrics in a caption's first sentence, but in other text they mostly mean something else.
var everyday = token.Set("error errors err precision recall sensitivity correlation")

// scoreNames drops sizes and speeds from a list of metrics. Unless it is trusted, only the well-known ones stay.
func (l *lexicon) scoreNames(metrics []string, trusted bool) (kept []string) {
	for _, m := range metrics {
		known := l.label(m)
		wellKnown := slices.ContainsFunc(wordsOf(m), func(w word) bool { return isMetricWord(w.Of(m), w.key) || isTop(w.key) })
		if known.metric != "" && !known.gain && (trusted || wellKnown && !everyday[names.Fold(m)]) {
			kept = append(kept, known.metric)
		}
	}
	return kept
}

// metricOf returns the one metric with which the text names a dataset, or "".
func (l *lexicon) metricOf(dataset string) string {
	e := l.entries[names.Fold(dataset)]
	if e == nil {
		return ""
	}
	if e.metric == nil {
		var all []string
		for _, metric := range e.beside {
			if !slices.ContainsFunc(all, func(m string) bool { return sameName(names.Fold(m), names.Fold(metric.text), marker.Metric) }) {
				all = append(all, singular(metric.text))
			}
		}
		e.metric = new("")
		if all = l.scoreNames(all, false); len(all) == 1 {
			e.metric = &all[0]
		}
	}
	return *e.metric
}

// soleMethod returns the one method that a caption names, for a table whose labels name none.
func (r *reader) soleMethod(caption string) method {
	methods := distinctNames(caption, r.find(caption), marker.Method)
	if len(methods) == 1 && (names.Coined(methods[0]) || r.own.isIn(methods[0], false)) {
		return method{name: methods[0], own: r.own.isIn(methods[0], false)}
	}
	if len(methods) == 0 && saysOurs(caption) {
		return method{name: r.own.main, own: true}
	}
	return method{}
}

// mainName returns the name of a kind that has most of that kind's mentions in the experiments, if there is one.
func (l *lexicon) mainName(kind marker.Kind) string {
	const (
		leastShare = 0.7
		least      = 2
	)
	var main *entry
	total := 0
	for _, e := range l.entries {
		if e.kind() != kind || kind == marker.Metric && len(l.scoreNames([]string{e.text}, false)) == 0 {
			continue
		}
		total += e.inTrials
		if main == nil || cmp.Or(cmp.Compare(e.inTrials, main.inTrials), cmp.Compare(e.text, main.text)) > 0 {
			main = e
		}
	}
	if main == nil || kind == marker.Dataset && main.cited+main.proposed == 0 && !main.upFront && !knownDatasets[names.Fold(main.text)] {
		return ""
	}
	mentions := 0
	for key, e := range l.entries {
		if e.kind() == kind && sameName(key, names.Fold(main.text), kind) {
			mentions += e.inTrials
		}
	}
	if mentions < least || float64(mentions) < leastShare*float64(total) {
		return ""
	}
	return main.text
}
