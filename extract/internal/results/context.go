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
	dataset    string
	inCaption  bool // the caption itself names the dataset
	metrics    []string
	method     method
	settings   []string
	lower      *bool
	statistics bool // the caption announces sizes or hyperparameters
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
		`(summary|overview|details|description|composition|distribution|numbers?) of|architectures? (of|for|details)|parameter settings?)\b`)
	evaluation     = regexp.MustCompile(`(?i)\b(results?|performances?|comparisons?|scores?|ablations?|evaluations?)\b`)
	lowerIsBetter  = regexp.MustCompile(`(?i)\b(lower|smaller)( \w+){0,2},? (is|are|the|means?|indicates?) better`)
	higherIsBetter = regexp.MustCompile(`(?i)\b(higher|larger)( \w+){0,2},? (is|are|the|means?|indicates?) better`)
	captionSetting = regexp.MustCompile(`(?i)\b(test-dev|(test|val|validation|dev|development)( sets?| splits?)|(zero|one|few|\d+)-shot)\b`)
	// forTraining ends the words before a dataset on which nothing is tested.
	forTraining = regexp.MustCompile(`(?i)(train(ed|ing)?|tuned|initiali[sz]ed|extra|additional|transfer\w*)( \w+)? (on|with|from|using)( the)? $|` +
		`\b(using|with|without|w/o?)( the)? $`)
)

// maxCaption is the bytes of a caption that are read. GROBID may run whole paragraphs into one.
const maxCaption = 600

func (r *reader) contextOf(number, caption string) context {
	caption = strings.ToValidUTF8(caption[:min(len(caption), maxCaption)], "")
	lead := caption
	if spans := token.Sentences(caption); len(spans) > 1 {
		lead = caption[:spans[0].End]
		if len(lead) <= len("Table XVIII.") {
			lead = caption[:spans[1].End]
		}
	}
	sources := []string{lead, caption}
	var headings, paragraphs []string
	for _, p := range r.pointers[number] {
		sources, headings, paragraphs = append(sources, p.sentence), append(headings, p.heading), append(paragraphs, p.paragraph)
	}
	sources = append(sources[:2], strings.Join(sources[2:], " "), strings.Join(headings, ". "), strings.Join(paragraphs, " "))

	c := context{statistics: statistics.MatchString(lead) && !evaluation.MatchString(lead)}
	var datasets []string
	for i, source := range sources {
		if len(datasets) > 0 && len(c.metrics) > 0 {
			break
		}
		found := r.find(source)
		if len(datasets) == 0 {
			datasets, c.inCaption = distinctNames(source, found, marker.Dataset), i < 2
		}
		if len(c.metrics) == 0 {
			c.metrics = r.scoreNames(distinctNames(source, found, marker.Metric))
		}
		if i == 0 {
			c.method = r.soleMethod(source, found)
		}
	}
	switch len(datasets) {
	case 0:
		c.dataset, c.inCaption = r.mainDataset, false
	case 1:
		c.dataset = datasets[0]
	}
	if len(c.metrics) == 0 && r.mainMetric != "" {
		c.metrics = []string{r.mainMetric}
	}
	if found := captionSetting.FindAllString(lead, 2); len(found) == 1 {
		c.settings = []string{strings.ToLower(strings.Fields(found[0])[0])}
	}
	if strings.Contains(caption, "etter") {
		if lower := lowerIsBetter.MatchString(caption); lower != higherIsBetter.MatchString(caption) {
			c.lower = &lower
		}
	}
	return c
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

// scoreNames drops sizes and speeds from a list of metrics.
func (r *reader) scoreNames(metrics []string) []string {
	return slices.DeleteFunc(metrics, func(m string) bool { return r.label(m).metric == "" || r.label(m).gain })
}

// soleMethod returns the one method that a caption names, for a table whose labels name none.
func (r *reader) soleMethod(caption string, found []name) method {
	methods := distinctNames(caption, found, marker.Method)
	if len(methods) == 1 && (names.Coined(methods[0]) || r.own.isIn(methods[0], false)) {
		return method{name: methods[0], own: r.own.isIn(methods[0], false)}
	}
	if len(methods) == 0 && saysOurs(caption) {
		return method{name: r.own.main, own: true}
	}
	return method{}
}

// mainName returns the name of a kind that has most of the paper's mentions of that kind, if there is one.
func (l *lexicon) mainName(kind marker.Kind) string {
	const (
		leastShare = 0.7
		least      = 2
	)
	var main *entry
	total := 0
	for _, e := range l.entries {
		if e.kind() != kind || kind == marker.Metric && l.label(e.text).metric == "" {
			continue
		}
		total += e.kinds[kind]
		if main == nil || cmp.Or(cmp.Compare(e.kinds[kind], main.kinds[kind]), cmp.Compare(e.text, main.text)) > 0 {
			main = e
		}
	}
	if main == nil {
		return ""
	}
	mentions := 0
	for key, e := range l.entries {
		if e.kind() == kind && sameName(key, names.Fold(main.text), kind) {
			mentions += e.kinds[kind]
		}
	}
	if mentions < least || float64(mentions) < leastShare*float64(total) {
		return ""
	}
	return main.text
}
