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

// What stands for the table of a score that a sentence gives.
const (
	inAbstract = "abstract"
	inText     = "text"
)

// maxStatement is the bytes of the longest sentence that is read, and maxStated the most numbers in it. More are a table's remains.
const (
	maxStatement = 600
	maxStated    = 8
)

// statedScores returns the scores that the authors give in sentences such as "ZorbNet achieves 64.3 EM on Reef".
func (r *reader) statedScores(d *doc.Document) (scores []Score) {
	for _, p := range d.Abstract {
		scores = r.readParagraph(scores, p, "", inAbstract)
	}
	for _, s := range d.Sections {
		if strings.Contains(strings.ToLower(s.Heading), "related") { // there "the proposed" is another's
			continue
		}
		for _, p := range s.Paragraphs {
			scores = r.readParagraph(scores, p, s.Heading, inText)
		}
	}
	return scores
}

func (r *reader) readParagraph(scores []Score, p doc.Text, heading, place string) []Score {
	if fractions(p.Text) == 0 {
		return scores
	}
	for _, span := range token.Sentences(p.Text) {
		text := span.Of(p.Text)
		if n := fractions(text); n == 0 || n > maxStated || len(text) > maxStatement || !mayReach(text) || !reaches.MatchString(text) {
			continue
		}
		s := r.statementOf(text)
		for _, score := range r.scoresIn(s, place) {
			if len(s.datasets) == 0 {
				score.Dataset = r.datasetAround(p.Text, span, heading)
			}
			if len(s.metrics) == 0 && score.Dataset != "" {
				score.Metric = cmp.Or(r.usualMetric(score.Dataset), r.metricOf(score.Dataset))
			}
			score.Page = p.PageAt(span.Start)
			scores = append(scores, score)
		}
	}
	return scores
}

// datasetAround returns the dataset of a sentence that names none: the one of the text before it, of its heading, of the text
// after it, or of the paper. The first of these that names any decides.
func (r *reader) datasetAround(paragraph string, sentence token.Span, heading string) string {
	before := strings.ToValidUTF8(paragraph[max(0, sentence.Start-2*maxStatement):sentence.Start], "")
	after := strings.ToValidUTF8(paragraph[sentence.End:min(len(paragraph), sentence.End+maxStatement)], "")
	for _, text := range []string{before, heading, after} {
		if all := r.distinctNames(text, r.find(text), marker.Dataset); len(all) > 1 {
			return ""
		} else if len(all) == 1 {
			return all[0]
		}
	}
	return r.mainDataset
}

// scoresIn returns the authors' scores in a sentence. A list of numbers needs a list of as many datasets, or metrics.
func (r *reader) scoresIn(s statement, place string) (scores []Score) {
	for i, numbers := range s.series {
		method, isOwn := r.achiever(s, numbers, place == inAbstract)
		datasets, metrics, n := s.datasetsFor(i), s.metricsBeside(numbers), len(numbers.values)
		if metrics == nil && len(s.metrics) == 1 && (i == 0 || len(scores) > 0 && len(s.datasets) > 1) {
			metrics = s.metrics
		}
		if !isOwn || max(len(datasets), len(metrics), 1) != n {
			continue
		}
		setting := settingOf(r.settingsIn(s.clauseOf(i, datasets)))
		for k, v := range numbers.values {
			scores = append(scores, Score{
				Table: place, Method: method, Own: true, Value: v, Setting: setting,
				Dataset: s.nth(datasets, k, n), Metric: singular(s.nth(metrics, k, n)),
			})
		}
	}
	return scores
}

// clauseOf returns the words that may name the setting of the ith series, which has some datasets.
func (s statement) clauseOf(i int, datasets []name) string {
	from, to := s.series[i].End, s.series[i].End
	if len(datasets) > 0 {
		from, to = min(from, datasets[0].Start), max(to, datasets[len(datasets)-1].End)
	}
	if len(s.series) == 1 {
		from = 0
	}
	if end := clauseEnd.FindStringIndex(s.text[to:]); end != nil {
		return s.text[from : to+end[0]]
	}
	return s.text[from:]
}

var clauseEnd = regexp.MustCompile(`[,;]| and | (which|while) |\d\.\d`)

// nth returns the name for the kth of n numbers, from a list of one or of n.
func (s statement) nth(list []name, k, n int) string {
	if len(list) != 1 && len(list) != n {
		return ""
	}
	written := list[k%len(list)]
	return strings.TrimRight(names.Trim(written.kind, written.Of(s.text)), ".")
}

// withStated appends the stated scores that have a dataset and a metric, unless a table or an earlier sentence has them.
func (l *lexicon) withStated(scores, stated []Score) []Score {
	for _, s := range stated {
		isSame := func(other Score) bool {
			return other.Number == s.Number && other.Own && overlap(other.Dataset, s.Dataset) &&
				(overlap(other.Metric, s.Metric) || l.shortKey(other.Metric) == l.shortKey(s.Metric))
		}
		if s.Dataset != "" && s.Metric != "" && s.isPlausible() && !isUnusual(s.Dataset, s.Metric) && !slices.ContainsFunc(scores, isSame) {
			scores = append(scores, s)
		}
	}
	return scores
}

// overlap reports whether one name holds the other.
func overlap(a, b string) bool {
	a, b = names.Fold(a), names.Fold(b)
	return a != "" && b != "" && (strings.Contains(a, b) || strings.Contains(b, a))
}
