package markers

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/markergraph/markergraph/graph/internal/corrections"
	"github.com/markergraph/markergraph/internal/marker"
	"github.com/markergraph/markergraph/internal/text/names"
)

// mendScore drops or changes a score, as in "score a.pdf | ZorbNet | 91.2 => metric: F1; setting: dev".
// A paper may print one score in several tables, and all of those change.
func (e *editor) mendScore(c *corrections.Line) error {
	parts := strings.Split(c.Name, "|")
	for i := range parts {
		parts[i] = corrections.Unquote(parts[i])
	}
	const needed = 3 // further parts tell equal scores apart
	if len(parts) < needed {
		return c.Verb.Usage()
	}
	p, err := e.paper(parts[0])
	if err != nil {
		return err
	}
	found, err := e.findScores(p, parts[1], parts[2], parts[needed:])
	for _, i := range found {
		mended := scoreEdit{score: p.scores[i]}
		if err := e.edit(&mended, c.Target); err != nil {
			return err
		}
		mended.store(p, i)
	}
	return err
}

// findScores returns the indexes of a paper's scores of a method that have a value. Each hint is a dataset, a metric or a table's number.
func (e *editor) findScores(p *paper, method, printed string, hints []string) (found []int, err error) {
	value, err := parseValue(printed)
	if err != nil {
		return nil, err
	}
	folded := func(t text) string { return names.Fold(e.glossary.texts[t]) }
	for i, s := range p.scores {
		misses := func(hint string) bool {
			hint = names.Fold(hint)
			return !strings.HasPrefix(folded(s.Dataset), hint) && folded(s.Metric) != hint && folded(s.Table) != strings.TrimPrefix(hint, "table")
		}
		if s.Value == value && folded(s.Method) == names.Fold(method) && !slices.ContainsFunc(hints, misses) {
			found = append(found, i)
		}
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("that paper has no such score of %s for %.100q", printed, method)
	}
	first := p.scores[found[0]]
	another := func(i int) bool {
		return folded(p.scores[i].Dataset) != folded(first.Dataset) || folded(p.scores[i].Metric) != folded(first.Metric)
	}
	if slices.ContainsFunc(found, another) {
		return nil, fmt.Errorf("%d scores fit; after the value, add | and the dataset, the metric or the table's number", len(found))
	}
	return found, nil
}

// parseValue reads a number as people type it: 91.2, 91,2 or 91.2%.
func parseValue(typed string) (float64, error) {
	value, err := strconv.ParseFloat(plainDigits(typed), 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return 0, fmt.Errorf("%.40q is no number", typed)
	}
	return value, nil
}

var plainDigits = strings.NewReplacer("%", "", " ", "", ",", ".", "−", "-").Replace

// scoreEdit is a score as a correction wants it.
type scoreEdit struct {
	score
	movedTo *draft // its new dataset, if it gets one
}

func (s *scoreEdit) store(p *paper, i int) {
	p.scores[i] = s.score
	if s.movedTo == nil {
		return
	}
	if p.movedScores == nil {
		p.movedScores = map[int]*draft{}
	}
	p.movedScores[i] = s.movedTo
}

// edit applies what follows the arrow: drop, keep, a number, or fields with their new values.
func (e *editor) edit(s *scoreEdit, changes string) error {
	s.mended = true
	if word := strings.ToLower(changes); word == "drop" || word == "keep" {
		s.dropped = word == "drop"
		return nil
	}
	for change := range strings.SplitSeq(strings.TrimRight(changes, "; "), ";") {
		field, value, named := strings.Cut(change, ":")
		if !named {
			field, value = "value", change
		}
		if err := e.set(s, strings.ToLower(strings.TrimSpace(field)), corrections.Unquote(value)); err != nil {
			return err
		}
	}
	return nil
}

var yesOrNo = map[string]bool{"yes": true, "true": true, "no": false, "false": false}

func (e *editor) set(s *scoreEdit, field, value string) (err error) {
	switch field {
	case "value":
		s.Value, err = parseValue(value)
		s.Printed = e.glossary.place(plainDigits(value))
	case "method":
		s.Method = e.glossary.place(value)
	case "metric":
		s.Metric, s.Direction = e.glossary.place(value), Unstated
	case "setting":
		s.Setting = e.glossary.place(value)
	case "dataset":
		name, _ := withoutSplit(value)
		s.Dataset = e.glossary.place(value)
		s.movedTo, err = findDraft(e.drafts, marker.Dataset.String(), name)
	case "own":
		var known bool
		if s.Own, known = yesOrNo[strings.ToLower(value)]; !known {
			err = fmt.Errorf("own is yes or no, not %.40q", value)
		}
	default:
		err = fmt.Errorf("a score has no field %.40q: write value, method, dataset, metric, setting or own", field)
	}
	return err
}
