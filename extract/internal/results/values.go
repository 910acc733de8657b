package results

import (
	"slices"
	"strings"

	"github.com/markergraph/markergraph/extract/internal/results/evidence"
	"github.com/markergraph/markergraph/internal/text/pattern"
	"github.com/markergraph/markergraph/internal/vocab"
)

// forValue returns the score of the ith of several values in a cell, as in "31.2 / 0.89" under "PSNR/SSIM".
// If nothing lists as many things, it is doubtful.
func (r *reader) forValue(n *number, i, values int) Score {
	s := n.Score
	for _, field := range []*string{&s.Metric, &s.Dataset, &s.Split, &s.Method} {
		if item, lists := itemOf(*field, i, values); lists {
			*field = item
			s.Split = splitName(s.Split)
			return s
		}
	}
	for _, l := range n.labels {
		text := r.Nodes[l.Node].Text
		if item, lists := itemOf(text, i, values); lists {
			s.Conditions = slices.DeleteFunc(slices.Clone(s.Conditions), func(c string) bool { return strings.Contains(c, "/") })
			if split, known := vocab.ParseSplit(item); known {
				s.Split = split
			} else {
				s.Conditions = append(s.Conditions, r.conditionOf(item, l.Head, s.Task).Name)
			}
			return s
		}
	}
	s.Probability = 0
	return s
}

// itemOf returns the ith item of a list with slashes. The items share what opens the first, unless they can stand alone:
// "MNLI-m/mm" lists "MNLI-mm", and "ROUGE-1/2/L" lists "ROUGE-L", but "Top-1/F1" lists "F1".
func itemOf(list string, i, items int) (item string, lists bool) {
	const marks = "-@( "
	all := strings.Split(list, "/")
	if len(all) != items {
		return "", false
	}
	first, item := strings.TrimSpace(all[0]), evidence.Tidy(all[i])
	metric, isMetric := vocab.ParseMetric(item)
	if alone := isMetric && !metric.Ambiguous || strings.ContainsAny(item, marks); i > 0 && !alone {
		item = first[:strings.LastIndexAny(first, marks)+1] + item
	}
	if strings.Count(item, "(") > strings.Count(item, ")") {
		item += ")"
	}
	return item, true
}

// cutoff is a label that fills in the K of a metric such as "Recall@K".
var cutoff = pattern.MustCompile(`^(?:([KkNn]) ?= ?|@)?(\d{1,4})$`)

// fillCutoff makes "Recall@50" of the metric "Recall@K" and the head "K=50" or "50".
func (r *reader) fillCutoff(n *number) {
	base, letter, has := strings.Cut(n.Metric, "@")
	if letter = strings.TrimSpace(letter); !has || !strings.EqualFold(letter, "k") && !strings.EqualFold(letter, "n") {
		return
	}
	for _, l := range slices.Backward(n.labels) {
		node := r.Nodes[l.Node]
		m := cutoff.FindStringSubmatch(node.Text)
		if m != nil && !n.used[l.Node] && (strings.EqualFold(m[1], letter) || m[1] == "" && node.Side == evidence.OfColumns) {
			n.Metric, n.used[l.Node], n.chosen[l.Node] = base+"@"+m[2], true, true
			return
		}
	}
}
