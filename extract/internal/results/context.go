package results

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/token"
)

// context is what the caption and the text say of a table's scores.
type context struct {
	dataset      string
	datasetFrom  source
	metrics      []string
	metricsFrom  source
	metricsLost  bool // the heads that name them may be missing
	method       method
	settings     []string
	part         string   // of the dataset, to which all scores are limited
	slashed      []string // phrases such as "dev/test", which may tell the values of a cell apart
	lower        *bool
	noScores     bool // the caption announces sizes or hyperparameters
	otherMeasure bool // it names a quantity that is no metric, so the text's metric is not this table's
	ablation     bool // its rows take the paper's method apart, often in a shorter training
	evaluates    bool // it speaks of results
}

// source is a place that may name a table's dataset or metric. The nearer to the table, the surer.
type source uint8

const (
	inLead source = iota // the caption's first sentence
	inCaption
	inSentence // that refers to the table
	inHeading
	inParagraph
	inPaper
)

var (
	statistics = regexp.MustCompile(`(?i)\b(statistics?|hyper-? ?parameters?|configurations?|specifications?|notations?|characteristics|` +
		`(summary|overview|details|description|composition|distribution|numbers?) of|architectures? (of|for|details)|parameters)\b`)
	evaluation = regexp.MustCompile(`(?i)\b(results?|performances?|comparisons?|scores?|ablations?|evaluations?|` +
		`accurac\w+|errors?|effects?|impact)\b`)
	quantity = regexp.MustCompile(`(?i)\b(frequenc|usage|bias\b|proportion|percentage of|distribution of|` +
		`time\b|cost|agreement|statistic)`)
	lowerIsBetter  = regexp.MustCompile(`(?i)\b(lower|smaller)( \w+){0,2},? (is|are|the|means?|indicates?) better`)
	higherIsBetter = regexp.MustCompile(`(?i)\b(higher|larger)( \w+){0,2},? (is|are|the|means?|indicates?) better`)
	slashedPhrase  = regexp.MustCompile(`[\w@-]+( ?/ ?[\w@-]+)+`)
	// byCategory limits scores to groups of classes, on which they are higher than on the classes.
	byCategory = regexp.MustCompile(`(?i)\bcategory(-level| level| m?IoU)`)
	// sideTask is scored by the metrics of a benchmark's usual task, and mostly far higher.
	sideTask = regexp.MustCompile(`(?i)\b(relation prediction|triplet? classification|(un)?answerable questions|answerability)\b`)
	// plainMetric is all that some papers call their metric, as those on games do.
	plainMetric     = regexp.MustCompile(`(?i)\b(scores?|returns?|rewards?)\b`)
	severalDatasets = regexp.MustCompile(`(?i)\b(datasets|data sets|benchmarks|games|environments|tasks|scenarios|corpora)\b`)
	// forTraining ends the words before a dataset on which nothing is tested.
	forTraining = regexp.MustCompile(`(?i)(train(ed|ing)?|tuned|initiali[sz]ed|extra|additional|transfer\w*)` +
		`( \w+)? (on|with|from|using)( the)? $|` +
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
	c := context{evaluates: evaluation.MatchString(lead), method: r.soleMethod(lead), noScores: announcesNoScores(lead)}
	c.otherMeasure = !c.evaluates && quantity.MatchString(lead)
	c.settings, c.lower, c.slashed = r.settingsIn(lead), directionIn(caption), slashedIn(caption)
	texts := append([]string{lead, caption}, r.textsAbout(printed)...)
	if !printed.mixed {
		r.addCircumstances(&c, texts)
	}
	if byCategory.MatchString(lead) {
		c.part = "category"
	}
	c.datasetFrom, c.metricsFrom = inPaper, inPaper
	for i, text := range texts {
		if c.datasetFrom < inPaper && c.metricsFrom < inPaper {
			break
		}
		found, from := r.find(text), source(i)
		if c.datasetFrom == inPaper {
			c.takeDataset(r.datasetsIn(text, found, from), from)
		}
		if c.metricsFrom == inPaper {
			if c.metrics = r.scoreNames(r.distinctNames(text, found, marker.Metric), from == inLead); len(c.metrics) > 0 {
				c.metricsFrom = from
			}
		}
	}
	if printed.text == "" || printed.mixed { // nothing shows that the table is one of the paper's usual ones
		return c
	}
	if c.datasetFrom == inPaper {
		c.dataset = r.mainDataset
	}
	if metric := cmp.Or(r.mainMetric, strings.ToLower(plainMetric.FindString(lead))); len(c.metrics) == 0 && metric != "" {
		c.metrics = []string{singular(metric)}
	}
	return c
}

// addCircumstances notes a side task, an ablation, and a split that the lead does not name. It takes a text for each source.
func (r *reader) addCircumstances(c *context, texts []string) {
	lead := strings.ToLower(texts[inLead])
	c.part, c.ablation = sideTask.FindString(lead), strings.Contains(lead, "ablat")
	if len(r.splitsIn(texts[inLead])) == 0 {
		c.settings = append(c.settings, r.soleSplit(texts[inCaption:min(len(texts), int(inHeading))])...)
	}
}

// takeDataset notes what a source names. If that is several datasets, no later source is asked.
func (c *context) takeDataset(t tested, from source) {
	if len(t.datasets) > 0 {
		c.datasetFrom = from
	}
	if len(t.datasets) == 1 {
		c.dataset = t.datasets[0]
	}
	if t.transferredFrom != "" {
		c.settings = append(c.settings, "from "+t.transferredFrom)
	}
}

// announcesNoScores reports whether a caption speaks of sizes or hyperparameters before it speaks of results.
func announcesNoScores(lead string) bool {
	sizes, results := statistics.FindStringIndex(lead), evaluation.FindStringIndex(lead)
	return sizes != nil && (results == nil || sizes[0] < results[0] && strings.Contains(strings.ToLower(lead[:sizes[1]]), "hyper")) ||
		strings.Contains(strings.ToLower(lead), "confusion matri")
}

func slashedIn(caption string) []string {
	const most = 3
	if !strings.Contains(caption, "/") {
		return nil
	}
	return slashedPhrase.FindAllString(caption, most)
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
